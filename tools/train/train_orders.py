#!/usr/bin/env python3
"""Trains the classifier of orders, on labelled lines and on examples that are drawn from the pack's grammar.

The program cuts each line into parts and gives their features and embeddings, so they are those that it will
see in play.
"""

import argparse
import json
import subprocess
import textwrap
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from labelled import KITH, LINES, SOURCE, Json, plain, read_lines, readings_of
from linear import train_dense, train_sparse

NONE = "none"
DRAWN_FOR_EACH_INTENT = 80
# Of the words' weights, the largest are kept.
MOST_WEIGHTS = 18_000
MOST_TARGET_WEIGHTS = 1_200


@dataclass
class Case:
    part: Json
    embedding: list[float]
    intent: str
    target: str


def drawn_lines(kith: Path, pack: str) -> list[Json]:
    command = [
        str(kith),
        "query",
        pack,
        f"orders/examples/{DRAWN_FOR_EACH_INTENT}",
        "--models",
        "off",
        "--json",
    ]
    examples = json.loads(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)["examples"]
    return [{"text": example["text"], "steps": [example]} for example in examples]


def steps_for(parts: list[Json], steps: list[Json]) -> list[Json | None]:
    """The step that each part says, an empty one if it is no order, or None if there is no telling."""
    if not steps:
        return [{} if not part["intent"] or len(parts) == 1 else None for part in parts]
    if len(parts) == 1:
        return [steps[0] if len({step["intent"] for step in steps}) == 1 else None]
    if len(parts) == len(steps):
        return list(steps)
    found = {part["intent"] for part in parts}
    is_all_found = all(step["intent"] in found for step in steps)
    return [{} if is_all_found and not part["intent"] and not part["settled"] else None for part in parts]


def cases_of(line: Json, reading: Json) -> Iterable[Case]:
    parts = reading["parts"]
    for index, step in enumerate(steps_for(parts, line["steps"])):
        if step is not None:
            embedding = reading["embeddings"][index] if reading.get("embeddings") else []
            yield Case(parts[index], embedding, step.get("intent", NONE), step.get("target") or "")


def word_cases(case: Case) -> list[tuple[list[str], int]]:
    """Whether each word is in the target. A drawn target has its article, which a labelled one lacks."""
    words = [plain(word) for word in case.part["words"]]
    wanted = plain(case.target)
    spans = [range(first, end) for end in range(len(words) + 1) for first in range(end)]
    span = next((one for one in spans if " ".join(words[at] for at in one) == wanted), range(0))
    if case.intent == NONE or (wanted and not span):
        return []
    return [(features, int(at in span)) for at, features in enumerate(case.part["word_features"])]


def tenths(weight: float) -> str:
    return str(round(10 * weight))


def largest(tables: list[dict[str, float]], most: int) -> list[list[str]]:
    sizes = sorted((abs(weight) for table in tables for weight in table.values()), reverse=True)
    least = max(sizes[min(most, len(sizes) - 1)], 0.05)
    return [
        [f"{feature} {tenths(weight)}" for feature, weight in sorted(table.items()) if abs(weight) > least]
        for table in tables
    ]


def block(key: str, items: list[str], depth: int) -> str:
    indent = " " * (depth + 2)
    lines = textwrap.wrap(" ".join(items), 130, break_long_words=False, break_on_hyphens=False)
    return f"{' ' * depth}{key}: |\n" + "".join(f"{indent}{line}\n" for line in lines)


def weights_of(cases: list[Case], embedder: str) -> str:
    intents = sorted({case.intent for case in cases})
    labels = [intents.index(case.intent) for case in cases]
    features = [case.part["features"] for case in cases]
    words = largest(train_sparse(list(zip(features, labels, strict=True)), len(intents), 0.3), MOST_WEIGHTS)
    outside, inside = train_sparse([one for case in cases for one in word_cases(case)], 2, 0.2)
    [targets] = largest([{key: inside[key] - outside[key] for key in inside}], MOST_TARGET_WEIGHTS)
    text = "# Written by tools/train/train_orders.py, from model-written and model-labelled lines.\n"
    text += "orders:\n  weights:\n" + block("targets", targets, 4) + "    words:\n"
    text += "".join(block(intent, items, 6) for intent, items in zip(intents, words, strict=True))
    if embedder:
        rows = train_dense(list(zip((case.embedding for case in cases), labels, strict=True)), len(intents))
        text += f"    embedder: {json.dumps(embedder)}\n    meanings:\n"
        text += "".join(block(one, list(map(tenths, row)), 6) for one, row in zip(intents, rows, strict=True))
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    shipped = sorted(LINES.glob("training-*.jsonl"))
    parser.add_argument("files", nargs="*", type=Path, default=shipped, help="lines with `text` and `steps`")
    parser.add_argument("--kith", type=Path, default=KITH)
    parser.add_argument("--pack", default=str(LINES))
    parser.add_argument("--models", default="embeddings", help="off, to train on the words alone")
    parser.add_argument("--out", type=Path, default=SOURCE / "packs" / "squad" / "orders-weights.yaml")
    given = parser.parse_args()

    # What people might say counts for twice what is drawn.
    lines = read_lines(given.files) * 2 + drawn_lines(given.kith, given.pack)
    texts = sorted({line["text"] for line in lines})
    found = readings_of(texts, given.kith, given.pack, "--explain", "--models", given.models)
    readings = dict(zip(texts, found, strict=True))
    cases = [case for line in lines for case in cases_of(line, readings[line["text"]])]
    given.out.write_text(weights_of(cases, max(reading.get("embedder", "") for reading in found)))
    print(
        f"{given.out}: {given.out.stat().st_size // 1000} KB, from {len(cases)} parts of {len(texts)} lines"
    )


if __name__ == "__main__":
    main()
