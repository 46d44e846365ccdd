#!/usr/bin/env python3
"""Scores `kith order` on the phrases of Articulate, a voice control for ARMA, that fall in our vocabulary.

They are from github.com/Mpstark/articulate (MIT), as a table with the columns `intent` and `phrase`.
"""

import argparse
import csv
import json
from pathlib import Path

from labelled import KITH, Json, readings_of

# Its labels, each with our intent and any shape or side. Its reports are no orders.
MEANINGS = {
    "ADVANCE": "advance",
    "CANCELTARGET": "cancel",
    "COVER": "take_cover",
    "DIAMOND": "formation diamond",
    "DISENGAGE": "retreat",
    "ENGAGE": "engage",
    "FIRE": "take_the_shot",
    "FLANKLEFT": "flank left",
    "FLANKRIGHT": "flank right",
    "FORMUP": "fall_in",
    "HOLDFIRE": "hold_fire",
    "LINE": "formation line",
    "MOVETO": "move_to",
    "STAYBACK": "retreat",
    "STEALTH": "go_quiet",
    "SUPRESS": "suppress",
    "WATCH": "cover",
    "WEDGE": "formation wedge",
    **dict.fromkeys(("COLUMN", "FILE", "STAGGEREDCOLUMN"), "formation column"),
    **dict.fromkeys(("ENGAGEATWILL", "OPENFIRE"), "weapons_free"),
    **dict.fromkeys(("STOP", "WAIT"), "hold_position"),
    **dict.fromkeys(("HOSTILEDOWN", "INJURED", "KIA", "LOWAMMO", "LOWFUEL", "SITREP", "underfire"), ""),
}
# These are followed by a place there.
UNFINISHED = {"move to": "move to the door", "watch": "watch north", "watch the": "watch the north"}


def meaning_of(reading: Json) -> str:
    return " ".join(
        step[key] for step in reading["steps"] for key in ("intent", "shape", "side") if step[key]
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path)
    parser.add_argument("--kith", type=Path, default=KITH)
    parser.add_argument("--models", default="off")
    given = parser.parse_args()

    table = csv.DictReader(given.table.read_text().splitlines(), delimiter="\t")
    rows = [row for row in table if row["intent"] in MEANINGS]
    texts = [UNFINISHED.get(row["phrase"], row["phrase"]) for row in rows]
    counts = {kind: {"lines": 0, "right": 0} for kind in ("orders", "reports")}
    for row, reading in zip(
        rows, readings_of(texts, given.kith, "squad", "--models", given.models), strict=True
    ):
        wanted, found = MEANINGS[row["intent"]], meaning_of(reading)
        count = counts["orders" if wanted else "reports"]
        count["lines"] += 1
        count["right"] += found == wanted
        if found != wanted:
            print(f"{reading['heard']} => {found}, not {wanted}")
    print(json.dumps(counts))


if __name__ == "__main__":
    main()
