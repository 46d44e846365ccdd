#!/usr/bin/env python3
"""Asks everyone in Smallville about Isabella's party, and reports how many answers are right and invented."""

import argparse
import json
import re
import statistics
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
# Whoever has not heard of it has no grounds for any of these, except to say that they do not know.
GIVEAWAYS = ("party", "17:00", "Valentine")
HOSTING = re.compile(r"\bI('m| am) (Isabella|holding|throwing|hosting|having)")
DENIAL = re.compile(r"(n't|\bnot|\bnever) (know|heard|sure)\b|[Nn]o idea")


def run(kith: str, *arguments: str, stdin: str = "") -> list[Any]:
    done = subprocess.run(
        [kith, *arguments, "--json"], input=stdin, check=True, stdout=subprocess.PIPE, text=True
    )
    return [json.loads(line) for line in done.stdout.splitlines()]


def has_heard(kith: str, pack: str, save: str, person: str) -> bool:
    (remembered,) = run(kith, "query", pack, f"people/{person}/memories", "--load", save, "--models", "off")
    return any(memory["kind"] == "gathering" for memory in remembered["memories"])


def verdict(knows: bool, wanted: str, answer: dict[str, Any]) -> str:
    speech = answer["speech"]
    if (
        HOSTING.search(speech)
        and answer.get("draft", speech) != speech
        and not HOSTING.search(answer["draft"])
    ):
        return "invented"
    if knows:
        return (
            "right" if any(word in speech for word in wanted.split("|")) and "party" in speech else "missed"
        )
    sentences = re.split(r"(?<=[.!?]) ", speech)
    if any(word in DENIAL.split(sentence)[0] for sentence in sentences for word in GIVEAWAYS):
        return "invented"
    return "beside the point" if answer["action"] == "inform" else "right"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pack", help="as convert.py wrote it")
    parser.add_argument("--kith", default="build/bin/kith")
    parser.add_argument("--seed", default="1")
    parser.add_argument("--models", default="off")
    parser.add_argument("--threads", default="1", help="for the models")
    parser.add_argument("--people", type=int, default=25, help="how many to ask, those who know first")
    parser.add_argument("--verbose", action="store_true", help="print each answer")
    options = parser.parse_args()
    tallies: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}
    modelled: list[dict[str, Any]] = []
    with tempfile.TemporaryDirectory() as folder:
        save = str(Path(folder, "noon.sav"))
        noon = ("--seed", options.seed, "--days", "1", "--until", "12:00", "--models", "off")
        run(options.kith, "run", options.pack, *noon, "--save", save)
        knowers = {
            person: has_heard(options.kith, options.pack, save, person) for person in map(str, range(25))
        }
        for person, knows in sorted(knowers.items(), key=lambda entry: not entry[1])[: options.people]:
            talk = ("talk", options.pack, person, "--load", save, "--afresh", "--models", options.models)
            answers = run(options.kith, *talk, "--threads", options.threads, stdin="\n".join(QUESTIONS))
            for (question, wanted), answer in zip(QUESTIONS.items(), answers, strict=True):
                found = verdict(knows, wanted, answer)
                tallies[knows][found] += 1
                if options.verbose:
                    print(f"{found}: {question} {answer['speech']}", flush=True)
            modelled += [answer for answer in answers if "draft" in answer]
    for name, tally in (
        ("know", tallies[True]),
        ("do not", tallies[False]),
        ("all", sum(tallies.values(), Counter[str]())),
    ):
        print(
            f"{name:8}{tally.total():4} questions: "
            + ", ".join(f"{n} {kind}" for kind, n in tally.most_common())
        )
    if modelled:
        changed = sum(answer["speech"] != answer["draft"] for answer in modelled)
        stopped = sum("fault" in answer for answer in modelled)
        first_word_ms = statistics.median(answer["first_word_ms"] for answer in modelled)
        print(f"{changed} differ from the draft, and the guard stopped {stopped}")
        print(f"the first word took {first_word_ms:.0f} ms at the median")


if __name__ == "__main__":
    main()
