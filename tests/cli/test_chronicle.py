"""`kith chronicle`."""

import re

from program import ProgramTest


class Chronicle(ProgramTest):
    def test_tells_stories_lives_and_history_from_one_save(self):
        told = self.kith("chronicle", "town", "--population", 120, "--years", 3, "--save", "town.sav").stdout
        saved = ("chronicle", "town", "--load", "town.sav")
        self.assertEqual(self.kith(*saved).stdout, told)
        stories = self.json(*saved, "--top", 3)["stories"]
        self.assertEqual(len(stories), 3)
        for event in stories[0]["events"]:
            self.assertIn(f"{event['text']} #{event['id']}", told)

        event = next(event for story in stories for event in story["events"] if event["people"])
        self.assertIn(event["text"], self.kith(*saved, "--event", event["id"]).stdout)
        name = event["people"][0]["name"]
        life = self.kith(*saved, "--person", name).stdout
        self.assertTrue(life.startswith(name), life)
        self.assertIn(event["text"], life)
        self.assertRegex(self.kith(*saved, "--history").stdout, re.compile(r"^price\.food +[▁-█]+ ", re.M))

    def test_says_what_is_wrong(self):
        for arguments, status, complaint in (
            (["base"], 1, "this world has no society"),
            (["town", "--days", 1, "--person", "Nobody Atall"], 1, "Nobody Atall"),
            (["town", "--days", 1, "--event", 99999], 1, "keeps no event"),
            (["town", "--years", "nan"], 2, "--years"),
        ):
            with self.subTest(arguments):
                self.assertIn(complaint, self.kith("chronicle", *arguments, status=status).stderr)
