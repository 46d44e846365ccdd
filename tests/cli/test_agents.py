from program import DATA, SOURCE, ProgramTest, needs_data

PACK = """extends: base
population: 4
agents: {Guard: {class: guard, position: [0, 0, 0]}}
classes: {guard: {do: Main, tier: 1, keys: {count: float}}}
"""


def trees(body, more=""):
    return f'<root BTCPP_format="4">\n{more}\n{body}\n</root>'


class Trees(ProgramTest):
    @needs_data("behavior_trees")
    def test_real_ones_parse_and_their_custom_nodes_are_listed(self):
        files = [path for path in (DATA / "behavior_trees").rglob("*") if path.suffix in (".xml", ".btproj")]
        self.assertGreaterEqual(len(files), 20)
        said = {path.name: str(self.json("check", path)["warnings"]) for path in files}
        self.assertIn("DriveOnHeading, Spin", said["odometry_calibration.xml"])
        self.assertIn("PipelineSequence", said["follow_point.xml"])
        self.assertIn("SayHello", said["subtree_test.xml"])
        self.assertIn("IsDetectEnemy", said["Project.btproj"])

    def test_includes_are_read_and_go_into_a_recording(self):
        self.write("mine/pack.yaml", PACK)
        main = '<BehaviorTree ID="Main"><SubTree ID="Add" to="{count}"/></BehaviorTree>'
        self.write("mine/trees/main.xml", trees(main, '<include path="../../common/add.xml"/>'))
        self.write("common/add.xml", trees('<BehaviorTree ID="Add"><Script code="to += 1"/></BehaviorTree>'))
        keys = self.json("query", "mine", "people/Guard/behaviour", "--ticks", "60")["keys"]
        self.assertIn(keys["count"]["value"], ("10", "11"))
        run = self.json("run", "mine", "--ticks", "600", "--record", "run.kithrec")
        (self.folder / "common/add.xml").unlink()
        self.assertEqual(self.json("replay", "run.kithrec")["hash"], run["hash"])
        self.assertIn("main.xml:2: cannot include", self.kith("check", "mine", status=1).stderr)

    def test_a_cycle_is_found_from_one_file_of_a_pack(self):
        self.write("mine/pack.yaml", PACK)
        self.write(
            "mine/trees/main.xml", trees('<BehaviorTree ID="Main"><SubTree ID="Main"/></BehaviorTree>')
        )
        said = self.kith("check", "mine/trees/main.xml", status=1).stderr
        self.assertIn("main.xml:3: subtrees call each other in a circle", said)

    def test_the_palette_has_our_leaves_and_the_packs(self):
        self.assertIn('<Action ID="MoveTo">', self.kith("reference", "nodes").stdout)
        self.assertIn('<Action ID="Hammer">', self.kith("reference", "nodes", "town").stdout)


class Examples(ProgramTest):
    def test_the_templates_pass_every_lint_and_fight(self):
        pack = SOURCE / "examples" / "skirmish"
        self.assertEqual(self.json("check", pack)["warnings"], [])
        facts = self.json("query", pack, "facts", "--ticks", "7200")["facts"]
        self.assertLessEqual({"shot", "struck", "reloaded"}, {fact["fact"] for fact in facts})

    def test_the_towns_watch_catches_someone_who_fires_a_shot(self):
        self.write(
            "shot.yaml",
            '- {at: "9:30", command: join, name: Pat, place: The Watch House}\n'
            '- {at: "9:40", command: emit, fact: fired_a_shot, subject: Pat}\n',
        )
        # Whether he is seen depends on where the watchmen happen to be.
        ask = ("query", "town", "facts", "--scenario", "shot.yaml", "--until", "9:55", "--seed")
        facts = (fact["fact"] for seed in range(1, 13) for fact in self.json(*ask, seed)["facts"])
        self.assertIn("collared", facts)
