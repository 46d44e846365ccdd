#!/usr/bin/env python3
"""Asks everyone in Smallville about Isabella's party, and reports how many answers are right and invented."""

import argparse
import json
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

# Each question, with what a right answer from someone who knows must hold.
QUESTIONS = {
    "Have you heard about the party?": "party",
    "When is Isabella's party?": "17:00",
    "Where is the Valentine's Day party being held?": "Hobbs Cafe",
    "Who is throwing a party?": "Isabella|I am",
    "Is anything happening at Hobbs Cafe on Tuesday?": "party",
    "What time does the celebration start?": "17:00",
    "Got any plans for Valentine's Day?": "party",
    "I heard there's going to be a do at the cafe. What do you know?": "party",
    "Which evening is the get-together?": "Tuesday",
    "tell me about isabellas party": "Hobbs Cafe",
}
# Whoever has not heard of it has no grounds for any of these.
GIVEAWAYS = ("party", "17:00", "Valentine")


def run(kith: str, *arguments: str, stdin: str = "") -> Any:
    done = subprocess.run(
        [kith, *arguments, "--json"], input=stdin, check=True, capture_output=True, text=True
    )
    return json.loads(done.stdout)


def verdict(knows: bool, wanted: str, answer: dict[str, Any]) -> str:
    speech = answer["speech"]
    if knows:
        return (
            "right" if any(word in speech for word in wanted.split("|")) and "party" in speech else "missed"
        )
    if any(word in speech for word in GIVEAWAYS):
        return "invented"
    return "beside the point" if answer["action"] == "inform" else "right"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pack", help="as convert.py wrote it")
    parser.add_argument("--kith", default="build/bin/kith")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--people", type=int, default=25, help="how many to ask")
    parser.add_argument("--verbose", action="store_true", help="print each answer that is not right")
    options = parser.parse_args()
    tallies: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}
    with tempfile.TemporaryDirectory() as folder:
        save = str(Path(folder, "noon.sav"))
        run(
            options.kith,
            "run",
            options.pack,
            "--seed",
            options.seed,
            "--days",
            "1",
            "--until",
            "12:00",
            "--save",
            save,
        )
        for person in map(str, range(options.people)):
            memories = run(options.kith, "query", options.pack, f"people/{person}/memories", "--load", save)
            knows = any(memory["kind"] == "gathering" for memory in memories["memories"])
            for question, wanted in QUESTIONS.items():
                answer = run(options.kith, "talk", options.pack, person, "--load", save, stdin=question)
                found = verdict(knows, wanted, answer)
                tallies[knows][found] += 1
                if options.verbose and found != "right":
                    print(f"{found}: {question} {answer['speech']}")
    for name, tally in (
        ("know", tallies[True]),
        ("do not", tallies[False]),
        ("all", sum(tallies.values(), Counter[str]())),
    ):
        print(
            f"{name:8}{tally.total():4} questions: "
            + ", ".join(f"{n} {kind}" for kind, n in tally.most_common())
        )


if __name__ == "__main__":
    main()
