"""`kith interior`."""

import json
from xml.etree import ElementTree

from program import DATA, ProgramTest, needs_data


def collection(**rings):
    features = [
        {
            "type": "Feature",
            "properties": {"name": name},
            "geometry": {"type": "Polygon", "coordinates": [ring]},
        }
        for name, ring in rings.items()
    ]
    return '{"type": "FeatureCollection", "features": [\n' + ",\n".join(map(json.dumps, features)) + "]}"


HOUSE = [[0, 0], [12, 0], [12, 8], [0, 8], [0, 0]]


class Interior(ProgramTest):
    def test_repairs_or_names_bad_footprints_and_plans_the_rest(self):
        bow = [[20, 0], [44, 12], [44, 0], [20, 12], [20, 0]]
        rings = {"House": HOUSE, "Bow": bow, "Line": [[0, 0], [5, 5], [9, 9]], "Dot": [[1, 1]]}
        self.write("f.geojson", collection(**rings, Box=[[0, 0], [1, 0], [1, 1], [0, 1]]))
        done = self.kith("interior", "base", "--footprints", "f.geojson", "--json")
        answer = json.loads(done.stdout)
        self.assertEqual([plan["name"] for plan in answer["plans"]], ["House", "Bow", "Bow"])
        self.assertEqual((answer["unreachable"], answer["overlaps"]), (0, 0))
        self.assertEqual(answer["rooms"], sum(plan["rooms"] for plan in answer["plans"]))
        for complaint in (
            "3: 'Bow' crosses itself",
            "4: 'Line' has no area",
            "5: this has only 1",
            "6: 'Box': ",
        ):
            self.assertIn("f.geojson:" + complaint, done.stderr)

    def test_draws_a_plan_and_a_model_that_can_be_read_as_a_level(self):
        name = "../<b>Ada & Bo</b>"
        self.write("f.geojson", collection(**{name: HOUSE}))
        files = ("--footprints", "f.geojson", "--svg", "out", "--gltf", "out")
        [plan] = self.json("interior", "base", *files, "--storeys", 2, "--taste", "soldier")["plans"]
        self.assertEqual((self.folder / plan["svg"]).resolve().parent, (self.folder / "out").resolve())
        words = set(ElementTree.parse(self.folder / plan["svg"]).getroot().itertext())
        self.assertLessEqual({name, "Ground floor", "Floor 1", "armoury", "weapon rack"}, words)

        level = self.json("query", plan["gltf"], "level", "--population", 0)
        xs, ys, zs = zip(*level["vertices"], strict=True)
        sizes = [max(axis) - min(axis) for axis in (xs, ys, zs)]
        self.assertEqual([round(size, 1) for size in sizes], [12, 6, 8])

    def test_says_what_is_wrong(self):
        self.write("f.geojson", collection(House=HOUSE))
        self.write("empty.geojson", collection())
        self.write("cut.geojson", collection(House=HOUSE)[:60])
        for arguments, status, complaint in (
            (["missing.geojson"], 1, "missing.geojson"),
            (["cut.geojson"], 1, "cut.geojson:2"),
            (["empty.geojson"], 1, "no footprint in it"),
            (["f.geojson", "--taste", "welth=1"], 2, "wealth"),
            (["f.geojson", "--taste", "wealth=lots"], 2, "no number"),
            (["f.geojson", "--kind", "castle"], 2, "tavern"),
        ):
            with self.subTest(arguments):
                done = self.kith("interior", "base", "--footprints", *arguments, status=status)
                self.assertIn(complaint, done.stderr)


class HelsinkiInteriors(ProgramTest):
    @needs_data("osm")
    def test_every_building_wide_enough_to_enter_has_a_sound_inside(self):
        answer = self.json("interior", "town", "--footprints", DATA / "osm" / "helsinki_buildings.geojson")
        self.assertEqual((answer["unreachable"], answer["overlaps"]), (0, 0))
        [refused] = answer["warnings"]
        self.assertIn("too narrow", refused["problem"])
        self.assertEqual(answer["buildings"], 445)
        floor, solid = (sum(plan[key] for plan in answer["plans"]) for key in ("floor_area", "solid_area"))
        self.assertLess(solid, floor / 200)
