import csv
import subprocess
import sys

from program import DATA, SOURCE, ProgramTest, needs_data


@needs_data("smallville")
class Smallville(ProgramTest):
    def test_everyone_sleeps_at_home_each_night_and_eats_each_day_under_an_observer(self):
        convert = SOURCE / "examples/smallville/convert.py"
        subprocess.run([sys.executable, convert, DATA / "smallville", self.folder / "p"], check=True)
        watched = ("--observer", "70,0,50")
        days = self.json("run", "p", "--days", "3", *watched)
        self.assertEqual((days["population"], days["stuck"], days["failed_trips"]), (25, 0, 0))
        self.assertEqual(sum(days["tiers"][:3]), 25)

        with (self.folder / "p/people.csv").open(encoding="utf-8") as file:
            homes = {row["name"]: row["home"].split(": ")[0] for row in csv.DictReader(file)}
        for day in (1, 2, 3):
            diaries = self.json("query", "p", "diaries", "--days", day, *watched)["diaries"]
            self.assertEqual([diary["name"] for diary in diaries], list(homes))
            for diary in diaries:
                done = [entry for entry in diary["done"] if entry["arrives"]]
                meals = [e for e in done if e["day"] == day and e["action"] in MEALS]
                self.assertGreaterEqual(len(meals), 2, diary["name"])
                night = diary["done"][-1]  # It is four in the morning.
                self.assertEqual((night["action"], night["place"]), ("sleep", homes[diary["name"]]))


MEALS = {"eat_at_home", "eat_packed_lunch", "dine_out"}


@needs_data("osm")
class Helsinki(ProgramTest):
    def test_a_hundred_thousand_live_a_day_while_an_observer_crosses_at_rush_hour(self):
        self.kith("new", "p", "--from", DATA / "osm/Helsinki.osm.pbf")
        crossing = ("--population", "100000", "--scenario", SOURCE / "examples/helsinki/crossing.yaml")
        rush = self.json("query", "p", "tiers", "--until", "8:20", *crossing)
        self.assertGreater(rush["counts"][2], 100)
        day = self.json("run", "p", "--days", "1", *crossing)
        self.assertEqual((day["population"], day["stuck"], day["failed_trips"]), (100000, 0, 0))
        self.assertIs(day["ledger_balanced"], True)
        self.assertGreater(day["time_use"]["work"], 0.1)


@needs_data("levels")
class EveryLevel(ProgramTest):
    def test_is_furnished_and_lived_in(self):
        patterns = ["levels/*/*.obj", "levels/*/*.gl*", "movingai/grid/*.map", "osm/*.pbf", "osm/*.geojson"]
        patterns += ["tiled/**/*.tmx", "tiled/**/map.json", "smallville/visuals/*"]
        levels = sorted(level for pattern in patterns for level in DATA.glob(pattern))
        self.assertGreater(len(levels), 30)
        for number, level in enumerate(levels):
            with self.subTest(level=str(level.relative_to(DATA))):
                self.assertTrue(self.json("new", f"p{number}", "--from", level)["assumed"])
                day = self.json("run", f"p{number}", "--days", "1")
                self.assertEqual((day["stuck"], day["failed_trips"]), (0, 0))
                self.assertGreater(day["time_use"]["sleep"], 0.3)
                self.assertGreater(day["time_use"]["work"], 0.05)
