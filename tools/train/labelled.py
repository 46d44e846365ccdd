"""Labelled orders, and the program's readings of them."""

import json
import subprocess
from pathlib import Path
from typing import Any

Json = dict[str, Any]

SOURCE = Path(__file__).resolve().parents[2]
KITH = SOURCE / "build" / "bin" / "kith"
# It is also a pack, which knows the names that they use.
LINES = SOURCE / "tools" / "train" / "orders"
KEYS = ("team", "intent", "shape", "side", "target", "when")


def read_lines(files: list[Path]) -> list[Json]:
    """Each line of a file is an object with `text` and `steps`."""
    return [json.loads(line) for file in files for line in file.read_text().splitlines() if line.strip()]


def plain(text: str) -> str:
    """In lower case, with no punctuation."""
    return " ".join("".join(letter if letter.isalnum() else " " for letter in text.lower()).split())


def essence(step: Json) -> tuple[str, ...]:
    """What must agree for a step to be right."""
    return tuple(plain(step.get(key) or ("now" if key == "when" else "")) for key in KEYS)


def readings_of(texts: list[str], kith: Path, pack: str, *options: str) -> list[Json]:
    done = subprocess.run(
        [str(kith), "order", pack, "--lines", "-", "--json", *options],
        input="".join(f"{text}\n" for text in texts),
        check=True,
        stdout=subprocess.PIPE,
        text=True,
    )
    return [json.loads(line) for line in done.stdout.splitlines()]
