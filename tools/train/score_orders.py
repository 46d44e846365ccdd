#!/usr/bin/env python3
"""Scores `kith order` on labelled lines. An order is right if every key of every step is."""

import argparse
import json
import time
from collections import Counter
from pathlib import Path

from labelled import KITH, LINES, Json, essence, plain, read_lines, readings_of


def outcome_of(line: Json, reading: Json) -> str:
    wanted, given = ([essence(step) for step in steps] for steps in (line["steps"], reading["steps"]))
    if not wanted:
        return "taken" if given else "queried" if reading["guess"] else "ignored"
    if not given:
        return "asked" if reading["guess"] else "missed"
    return "right" if given == wanted else "wrong"


def has_right_intents(line: Json, reading: Json) -> bool:
    wanted, given = ([essence(step)[:2] for step in steps] for steps in (line["steps"], reading["steps"]))
    return bool(wanted) and given == wanted


def summary_of(lines: list[Json], readings: list[Json]) -> Json:
    counts = Counter(map(outcome_of, lines, readings))
    counts["team_and_intent"] = sum(map(has_right_intents, lines, readings))
    orders = sum(bool(line["steps"]) for line in lines)
    chatter = len(lines) - orders

    def shares(total: int, *keys: str) -> Json:
        return {"lines": total} | {key: round(100 * counts[key] / max(total, 1), 1) for key in keys}

    return {
        "orders": shares(orders, "right", "wrong", "asked", "missed", "team_and_intent"),
        "chatter": shares(chatter, "taken", "queried"),
        "routes": Counter(reading["route"] for reading in readings if reading["steps"]),
    }


def written(steps: list[Json]) -> str:
    return "; ".join(" ".join(word for word in essence(step) if word not in ("", "now")) for step in steps)


def print_mistakes(lines: list[Json], readings: list[Json]) -> None:
    for line, reading in zip(lines, readings, strict=True):
        if (outcome := outcome_of(line, reading)) not in ("right", "ignored"):
            given = written(reading["steps"] or reading["guess"])
            print(f"{outcome} ({reading['route']}): {line['text']} => {given}, not {written(line['steps'])}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="lines of JSON, with `text` and `steps`")
    parser.add_argument("--kith", type=Path, default=KITH)
    parser.add_argument("--pack", default=str(LINES))
    parser.add_argument("--models", default="off")
    parser.add_argument("--route", help="use only this one")
    parser.add_argument("--without", nargs="+", type=Path, default=[], help="leave out lines that these have")
    parser.add_argument("--every", type=int, default=1, help="take only every so many lines")
    parser.add_argument("--mistakes", action="store_true", help="list them")
    given = parser.parse_args()

    seen = {plain(line["text"]) for line in read_lines(given.without)}
    lines = [line for line in read_lines(given.files) if plain(line["text"]) not in seen][:: given.every]
    options = ["--models", given.models, *(["--route", given.route] if given.route else [])]
    began = time.monotonic()
    readings = readings_of([line["text"] for line in lines], given.kith, given.pack, *options)
    ms_a_line = round(1000 * (time.monotonic() - began) / max(len(lines), 1), 2)
    if given.mistakes:
        print_mistakes(lines, readings)
    print(json.dumps(summary_of(lines, readings) | {"ms_a_line": ms_a_line}))


if __name__ == "__main__":
    main()
