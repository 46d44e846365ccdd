import json
import os
import signal
import time

from program import ProgramTest, gift

GIFT = "command: transfer, good: coin, amount: 9, from: {source: treasury}, to: 1"
SMALL = ("base", "--population", "20")


class Saves(ProgramTest):
    def test_a_run_in_two_halves_is_the_run_in_one(self):
        times = ("", "at: '5:00',", "at: '6:00',", "day: 1, at: '7:00',", "tick: 50000,")
        self.write("s.yaml", "".join(f"- {{{when} {GIFT}}}\n" for when in times))
        scenario = ("--scenario", "s.yaml")
        whole = self.json("run", "town", "--until", "8:00", "--observer", "0,0,0", *scenario)
        half = self.json("run", "town", "--until", "6:00", "--observer", "0,0,0", "--save", "a", *scenario)
        self.assertEqual(self.json("query", "town", "hash", "--load", "a")["hash"], half["hash"])
        self.assertEqual(len(self.json("query", "town", "tiers", "--load", "a")["observers"]), 1)

        further = ("--ticks", whole["ticks"] - half["ticks"], "--load", "a", "--save", "a")
        rest = self.kith("run", "town", *further, *scenario, "--json")
        self.assertEqual(json.loads(rest.stdout)["hash"], whole["hash"])
        self.assertIn("left out 2 commands that the world has had already", rest.stderr)
        later = self.kith("run", "town", "--days", "1", "--load", "a", "--seed", "3", *scenario, "--json")
        self.assertEqual(json.loads(later.stdout)["ticks"], whole["ticks"] + 518400)
        self.assertIn("left out 2 commands whose time has passed", later.stderr)
        self.assertIn("keeps its own seed", later.stderr)

    def test_what_a_changed_pack_dropped_is_said(self):
        self.write("p/pack.yaml", "extends: base\ngoods: {gem: {per_person: 3}}\n")
        self.kith("run", "p", "--ticks", "100", "--save", "a")
        self.write("p/pack.yaml", "extends: base\n")
        self.assertIn("gem", self.kith("run", "p", "--ticks", "100", "--load", "a").stderr)
        self.assertIn("gem", str(self.json("check", "p", "--load", "a")["warnings"]))

    def test_a_bad_save_is_refused_by_cause(self):
        self.kith("run", *SMALL, "--ticks", "10", "--save", "a")
        save = (self.folder / "a").read_bytes()
        causes = {
            "truncated": save[:-9],
            "altered": save[:-1] + bytes([save[-1] ^ 1]),
            "not a Kith": b"hello",
        }
        for cause, content in causes.items():
            self.write("b", content)
            self.assertRegex(self.kith("run", "base", "--load", "b", status=1).stderr, f"^b: .*{cause}")
        self.assertIn("gone: it cannot be read", self.kith("run", "base", "--load", "gone", status=1).stderr)

    def test_a_full_disk_leaves_the_earlier_save_whole(self):
        self.kith("run", *SMALL, "--ticks", "10", "--save", "saves.kith")
        before = (self.folder / "saves.kith").read_bytes()
        again = ("run", "base", "--load", "saves.kith", "--save", "saves.kith")
        self.assertIn("saves.kith", self.kith(*again, status=1, most_file_bytes=1000).stderr)
        self.assertEqual((self.folder / "saves.kith").read_bytes(), before)
        self.assertEqual([path.name for path in self.folder.glob("saves*")], ["saves.kith"])

    def test_files_are_checked_before_a_long_run(self):
        long = ("run", "town", "--days", "100000")
        for option in ("--save", "--record", "--store"):
            self.assertIn("no/a: ", self.kith(*long, option, "no/a", status=1).stderr)
            self.kith(*long, option, ".", status=1)
            self.kith(*long, option, "", status=2)
        self.assertIn(
            "both --save and --record", self.kith(*long, "--save", "a", "--record", "./a", status=2).stderr
        )
        self.kith(*long, "--record", "a", "--load", "a", status=2)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_ctrl_c_saves_and_ends_the_recording(self):
        run = self.start("run", *SMALL, "--days", "100000", "--save", "a", "--record", "r", "--json")
        while not (self.folder / "r").exists() and run.poll() is None:
            time.sleep(0.01)
        run.send_signal(signal.SIGINT)
        output, errors = run.communicate()
        self.assertEqual(run.returncode, 1)
        self.assertIn(b"the run was stopped at tick", errors)
        replayed = self.json("replay", "r")
        self.assertEqual((replayed["hash"], replayed["cut_short"]), (json.loads(output)["hash"], False))
        self.assertEqual(self.json("query", "base", "hash", "--load", "a")["hash"], replayed["hash"])


class Replays(ProgramTest):
    def record(self, *more):
        self.write("p/pack.yaml", "extends: base\npopulation: 20\n")
        self.write("s.yaml", f"- {{at: '7:00', {GIFT}}}\n")
        watched = ("--until", "9:00", "--observer", "0,0,0", "--scenario", "s.yaml")
        return self.json("run", "p", *watched, "--record", "r", *more)

    def test_the_file_alone_is_enough(self):
        run = self.record()
        os.remove(self.folder / "p/pack.yaml")
        for way in ((), ("--threads", "1", "--simd", "scalar")):
            again = self.json("replay", "r", *way)
            self.assertEqual((again["ticks"], again["hash"]), (run["ticks"], run["hash"]))
            self.assertEqual((again["diverged_at"], again["inputs"]), (None, 2))
        self.assertIn("It ran as it was recorded", self.kith("replay", "r").stdout)

    def test_a_difference_is_named_and_the_world_before_it_can_be_had(self):
        self.record()
        self.write("p/pack.yaml", "extends: base\npopulation: 20\ncrowd: {foresight: 0.7}\n")
        found = self.json("replay", "r", "--pack", "p", status=1)
        told = self.kith("replay", "r", "--pack", "p", status=1).stdout
        self.assertIn(f"diverged at tick {found['diverged_at']:,}, in '{found['subsystem']}'", told)
        self.assertIn(found["difference"], told)
        self.kith("replay", "r", "--to", found["agreed_at"], "--save", "before")
        self.assertEqual(self.json("query", "p", "clock", "--load", "before")["tick"], found["agreed_at"])
        self.kith("replay", "r", "--save", "r", status=2)

    def test_a_long_recording_keeps_its_end(self):
        run = self.record("--record-limit", "0.1")
        again = self.json("replay", "r")
        self.assertGreater(again["first_tick"], run["ticks"] / 2)
        self.assertEqual((again["hash"], again["diverged_at"]), (run["hash"], None))

    def test_a_killed_run_replays_as_far_as_it_was_answered(self):
        run = self.start("run", *SMALL, "--record", "r", "--commands", "-")
        run.stdin.write(b'{"step": 500}\n')
        run.stdout.readline()
        run.kill()
        run.wait()
        again = self.kith("replay", "r", "--json")
        self.assertIn("r: the recording is cut short", again.stderr)
        self.assertEqual(json.loads(again.stdout)["ticks"], 500)

    def test_a_run_that_fails_leaves_a_whole_recording(self):
        self.write("s.yaml", "- {tick: 70, command: emit, fact: unheard_of, subject: 0}\n")
        self.kith("run", *SMALL, "--scenario", "s.yaml", "--record", "r", status=1)
        again = self.json("replay", "r")
        self.assertEqual((again["ticks"], again["cut_short"]), (70, False))


class Driving(ProgramTest):
    def drive(self, lines, *more):
        done = self.kith("run", *SMALL, "--commands", "-", "--json", *more, stdin=lines)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def test_each_line_is_answered_in_order(self):
        lines = (
            "\ufeff" + gift("a") + '\r\n{"step": 30}\r\n' + gift("a") + gift("a", 2) + '{"query": "clock"}'
        )
        given, stepped, repeated, clashed, asked, account = self.drive(lines, "--ticks", "100")
        self.assertEqual(given, {"line": 1, "key": "a", "status": "done", "tick": 0})
        self.assertEqual(stepped, {"line": 3, "status": "done", "tick": 30})
        self.assertEqual(repeated, given | {"line": 4, "repeated": True})
        self.assertEqual(clashed["status"], "refused")
        self.assertEqual((asked["answer"]["tick"], account["ticks"]), (30, 100))

    def test_a_bad_line_is_answered_and_changes_nothing(self):
        bad = [
            "nonsense",
            "[]",
            '{"step": -1}',
            '{"step": 1e30}',
            '{"command": "dance"}',
            '{"query": "what"}',
        ]
        bad += [gift("a").strip() + "\0 more", "[" * 100_000, "x" * 2_000_000, gift("b", good="gold").strip()]
        *answers, account = self.drive("\n".join(bad), "--ticks", "10")
        self.assertEqual([bool(answer["error"]) for answer in answers], [True] * len(bad))
        self.assertEqual(account["hash"], self.json("run", *SMALL, "--ticks", "10")["hash"])
        self.kith("run", "base", "--commands", "gone", status=1)

    def test_real_time_is_never_faster_and_ends_with_its_input(self):
        began = time.monotonic()
        self.assertEqual(self.json("run", *SMALL, "--realtime", "--ticks", "30")["ticks"], 30)
        self.assertGreaterEqual(time.monotonic() - began, 0.5)
        self.assertEqual(self.drive(gift("a"), "--realtime")[0]["status"], "done")
