import csv
import json
import statistics
import subprocess
import sys

from plugin import SENTENCES
from program import DATA, KITH, SOURCE, ProgramTest, needs_data


class Recall(ProgramTest):
    def recall(self, pack, person, questions, *more):
        said = self.kith(
            "recall", pack, person, "--queries", "-", "--json", *more, stdin="\n".join(questions)
        )
        return [
            [memory["id"] for memory in json.loads(line)["memories"]] for line in said.stdout.splitlines()
        ]

    def write_memories(self, pack, rows):
        self.write(f"{pack}/pack.yaml", "extends: base\n")
        self.write(f"{pack}/people.csv", "name\nZoë\n")
        with (self.folder / pack / "memories.csv").open("w", encoding="utf-8", newline="") as file:
            csv.writer(file).writerows([("person", "id", "text"), *(("Zoë", *row) for row in rows)])

    def test_answers_a_line_for_each_question_whatever_it_holds(self):
        self.write_memories(
            "p", [("a", "I sold 50% of the {apples}/pears."), ("b", 'She said "go", and I went.')]
        )
        found = self.recall("p", "Zoë", ["who sells apples/pears at 50%?", "", "../said"], "--top", "1")
        self.assertEqual(found, [["a"], ["b"]])
        self.assertIn("did you mean", self.kith("recall", "p", "Zoe", "--queries", "-", status=1).stderr)

    def test_a_memory_of_nobody_gives_its_line(self):
        self.write_memories("p", [])
        self.write("p/memories.csv", "person,text\nZoë,Hello\nZed,Hello\n")
        self.assertIn("memories.csv:3: ", self.kith("check", "p", status=1).stderr)

    @needs_data("locomo")
    def test_finds_the_evidence_in_long_conversations(self):
        shares = {"off": [], "embeddings": []}
        self.write("embeddings.yaml", json.dumps({"embedding": SENTENCES}))
        for number, item in enumerate(json.loads((DATA / "locomo/locomo_dev5.json").read_bytes())):
            turns = [
                turn for part in item["conversation"].values() if isinstance(part, list) for turn in part
            ]
            self.write_memories(f"p{number}", [(t["dia_id"], f"{t['speaker']}: {t['text']}") for t in turns])
            asked = [qa for qa in item["qa"] if qa["evidence"]]
            for kind, models in (("off", "off"), ("embeddings", "embeddings.yaml")):
                found = self.recall(f"p{number}", "Zoë", [qa["question"] for qa in asked], "--models", models)
                for qa, ids in zip(asked, found, strict=True):
                    shares[kind].append(len(set(qa["evidence"]) & set(ids)) / len(set(qa["evidence"])))
        plain, fused = map(statistics.mean, shares.values())
        print(
            f"recall@10 is {plain:.3f}, and {fused:.3f} with embeddings, over {len(shares['off'])} questions"
        )
        self.assertGreater(plain, 0.68)
        self.assertGreater(fused, plain)


@needs_data("smallville")
class Party(ProgramTest):
    def medians(self, *options):
        script = [sys.executable, SOURCE / "examples/smallville/party.py", self.folder / "p", "--kith", KITH]
        table = subprocess.run([*script, *options], check=True, capture_output=True, text=True).stdout
        return {line[:16].strip(): float(line[16:].split()[0]) for line in table.splitlines()[1:]}

    def test_word_gets_round_and_guests_come_unless_talk_is_off(self):
        convert = SOURCE / "examples/smallville/convert.py"
        subprocess.run([sys.executable, convert, DATA / "smallville", self.folder / "p"], check=True)
        ours = self.medians("--seeds", "7")
        self.assertTrue(9 <= ours["party"] <= 20, ours)
        self.assertGreaterEqual(ours["guests"], 4)
        self.assertGreater(ours["density after"], ours["density before"] + 0.2)

        self.write("p/silence.yaml", "talk: {on: false}\n")
        silent = self.medians("--seeds", "1")
        self.assertEqual((silent["party"], silent["candidacy"], silent["guests"]), (1, 1, 0))
