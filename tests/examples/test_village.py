"""The Box2D example, played without a window."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

SOURCE = Path(__file__).resolve().parents[2]
VILLAGE = os.environ.get("VILLAGE", str(SOURCE / "build" / "bin" / "village"))


class VillageTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def run_village(self, *arguments, status=0):
        done = subprocess.run(
            [VILLAGE, *map(str, arguments)], cwd=self.folder, capture_output=True, text=True
        )
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def report(self, *arguments):
        return dict(line.split(": ", 1) for line in self.run_village(*arguments).stdout.splitlines())


class Playing(VillageTest):
    def test_people_use_the_games_bodies_rays_and_tickets(self):
        report = self.report("--seconds", 600, "--svg", "village.svg")
        for line in ("rays clear", "rays blocked", "greet done", "drink_water done", "drink_water failed"):
            self.assertGreater(int(report[line]), 0, line)
        self.assertFalse([line for line in report if "gave_up" in line or "timed out" in line])
        self.assertTrue(ElementTree.parse(self.folder / "village.svg").getroot().tag.endswith("svg"))

    def test_the_games_threads_change_nothing(self):
        self.assertEqual(*(self.report("--seconds", 60, "--threads", count) for count in (1, 8)))


class Saving(VillageTest):
    def test_the_games_own_file_holds_the_world(self):
        saved = self.report("--seconds", 90, "--save", "one.sav")
        self.assertEqual(self.report("--seconds", 0, "--load", "one.sav")["hash"], saved["hash"])
        later = self.report("--seconds", 300, "--load", "one.sav")
        self.assertTrue([line for line in later if line.endswith(" done")])
        self.assertFalse([line for line in later if "gave_up" in line or "timed out" in line])

    def test_a_file_that_is_cut_short_is_refused(self):
        self.report("--seconds", 1, "--save", "one.sav")
        file = self.folder / "one.sav"
        file.write_bytes(file.read_bytes()[:-10])
        self.assertIn("truncated", self.run_village("--load", file, status=1).stderr)


class Guide(unittest.TestCase):
    def test_every_line_that_it_quotes_is_in_the_example(self):
        def lines(text):
            return {line.strip() for line in text.splitlines()}

        code = "".join(file.read_text() for file in (SOURCE / "examples" / "box2d").glob("*pp"))
        quotes = re.findall(r"```cpp\n(.*?)```", (SOURCE / "docs" / "embedding.md").read_text(), re.DOTALL)
        self.assertTrue(quotes)
        self.assertEqual(lines("".join(quotes)) - lines(code), set())
