import json
import subprocess
import sys

from program import DATA, SOURCE, ProgramTest, needs_data


class Talk(ProgramTest):
    def talk(self, *arguments, lines, status=0):
        said = self.kith("talk", *arguments, "--json", stdin=lines, status=status)
        return [json.loads(line) for line in said.stdout.splitlines()]

    def test_a_conversation_is_saved_and_replays_to_the_same_hash(self):
        lines = (
            "\ufeffHello!\r\n\r\nCan you do 30 instead of 50?\r\nDeal.\r\nAny news?\r\nBye.\r\nHello again"
        )
        kept = ("--save", "end.sav", "--record", "talk.kithrec")
        answers = self.talk("town", 3, "--until", "12:00", *kept, lines=lines)
        self.assertEqual([answer["action"] for answer in answers[:3]], ["none", "name_price", "trade"])
        self.assertEqual(len(answers), 6)
        self.assertTrue(all(answer["speech"] and answer["emotion"] for answer in answers))
        replayed = self.json("replay", "talk.kithrec")
        self.assertIsNone(replayed["diverged_at"])
        self.assertEqual(replayed["hash"], self.json("query", "town", "hash", "--load", "end.sav")["hash"])
        again = self.talk("town", 3, "--load", "end.sav", lines="I'll sell you 2 lanterns")
        self.assertEqual(again[0]["action"], "name_price")

    def test_a_line_that_is_too_long_is_reported_and_the_talk_goes_on(self):
        answers = self.talk("town", 3, lines="la " * 400 + "\nWho are you?\n", status=1)
        self.assertIn("too long", answers[0]["error"])
        self.assertIn("I'm ", answers[1]["speech"])
        self.assertIn("Nobody", self.kith("talk", "town", "Nobody", status=1).stderr)

    @needs_data("smallville")
    def test_isabella_knows_of_her_party_and_others_do_not_claim_to(self):
        convert = SOURCE / "examples/smallville/convert.py"
        subprocess.run([sys.executable, convert, DATA / "smallville", self.folder / "p"], check=True)
        asked = "When is the party?\nDo you have a crush on anyone?"
        self.assertIn("Tuesday at 17:00", self.talk("p", "Isabella Rodriguez", lines=asked)[0]["speech"])
        self.assertEqual(
            [answer["action"] for answer in self.talk("p", "Francisco Lopez", lines=asked)], ["none"] * 2
        )
