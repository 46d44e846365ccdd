#!/usr/bin/env python3
"""Runs Smallville's two days over many seeds, and reports how far its two pieces of news have spread."""

import argparse
import json
import statistics
import subprocess
import tempfile
from pathlib import Path
from typing import Any

PAPER = {"party": 13, "candidacy": 8, "guests": 5, "density before": 0.167, "density after": 0.74}
HOST = "Isabella Rodriguez"


def ask(kith: str, pack: str, path: str, *options: str) -> Any:
    command = [kith, "query", pack, path, "--json", "--models", "off", *options]
    return json.loads(subprocess.run(command, check=True, capture_output=True, text=True).stdout)


def measure(kith: str, pack: str, seed: int, options: list[str]) -> dict[str, float]:
    """Those who know include the one whose news it is, as in the paper. The host is no guest."""
    with tempfile.TemporaryDirectory() as folder:
        save, events = Path(folder, "end.sav"), Path(folder, "events.jsonl")
        run = [kith, "run", pack, "--seed", str(seed), "--days", "2", *options]
        subprocess.run([*run, "--save", save, "--events", events], check=True, capture_output=True)
        rumours = ask(kith, pack, "rumours", "--load", str(save))["rumours"]
        told = {rumour["kind"]: rumour["told"] for rumour in rumours}
        facts = [json.loads(line) for line in events.read_text(encoding="utf-8").splitlines()]
        came = {fact["subject"] for fact in facts if fact["fact"] == "attended"}
        return {
            "party": 1 + told.get("gathering", 0),
            "candidacy": 1 + told.get("announcement", 0),
            "guests": len(came - {ask(kith, pack, f"people/{HOST}")["id"]}),
            "density before": ask(kith, pack, "acquaintance", "--seed", str(seed))["density"],
            "density after": ask(kith, pack, "acquaintance", "--load", str(save))["density"],
        }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other options go to `kith run`.")
    parser.add_argument("pack", help="as convert.py wrote it")
    parser.add_argument("--kith", default="build/bin/kith")
    parser.add_argument("--seeds", type=int, default=20)
    arguments, options = parser.parse_known_args()
    runs = [measure(arguments.kith, arguments.pack, seed, options) for seed in range(1, arguments.seeds + 1)]
    print(f"{'':16}{'median':>8}{'least':>8}{'most':>8}{'paper':>8}")
    for name, theirs in PAPER.items():
        ours = [run[name] for run in runs]
        print(f"{name:16}{statistics.median(ours):8.3g}{min(ours):8.3g}{max(ours):8.3g}{theirs:8.3g}")


if __name__ == "__main__":
    main()
