import contextlib
import json
import random
import sqlite3
import threading
import time

from program import SOURCE, ProgramTest, gift

STORE = ("--store", "w.db")


class Store(ProgramTest):
    def setUp(self):
        super().setUp()
        # Nothing in the pack makes or moves a gem, so only commands account for them.
        self.write("p/pack.yaml", "extends: base\npopulation: 60\ngoods: {gem: {}}\n")

    def gems(self):
        return self.json("query", "p", "people/0", "--load", "w.db")["goods"]["gem"]

    def sql(self, *statements, file="w.db"):
        with contextlib.closing(sqlite3.connect(self.folder / file, isolation_level=None)) as database:
            return [database.execute(statement).fetchall() for statement in statements][-1]

    def crash_after(self, lines, *more):
        server = self.start("run", "p", *STORE, "--commands", "-", *more)
        server.stdin.write("".join(lines).encode())
        for _ in lines:
            self.assertEqual(json.loads(server.stdout.readline())["status"], "done")
        server.kill()
        server.wait()

    def test_a_finished_run_is_run_further(self):
        self.json("run", "p", "--ticks", "5000", *STORE, "--record", "r")
        further = self.json("run", "p", "--ticks", "5000", *STORE)
        self.assertEqual(further["hash"], self.json("run", "p", "--ticks", "10000")["hash"])
        replayed = self.json("replay", "w.db")
        self.assertEqual((replayed["hash"], replayed["diverged_at"]), (further["hash"], None))
        self.assertEqual(self.json("replay", "r")["ticks"], 5000)
        self.assertEqual([path.name for path in self.folder.glob("w.db*")], ["w.db"])

    def test_a_killed_run_is_finished_by_the_same_command_line(self):
        cue = "command: transfer, good: gem, amount: 1, from: {source: treasury}, to: 0"
        times = ("", "tick: 100,", "at: '4:10',", "at: '4:30',")
        self.write("s.yaml", "".join(f"- {{{when} {cue}}}\n" for when in times))
        asked = ("--ticks", "20000", "--scenario", "s.yaml", "--observer", "0,0,0")
        for ticks in (0, 100, 5000):
            self.crash_after([f'{{"step": {ticks}}}\n'], *asked)
        self.assertEqual(self.json("run", "p", *STORE, *asked)["hash"], self.json("run", "p", *asked)["hash"])
        self.assertEqual(self.gems(), 4)

    def test_a_save_begins_only_a_new_store(self):
        self.kith("run", "p", "--ticks", "70", "--save", "a")
        for ticks in (80, 90):
            self.assertEqual(self.json("run", "p", "--load", "a", *STORE, "--ticks", "10")["ticks"], ticks)

    def test_a_crashed_world_resumes_into_a_changed_pack(self):
        self.crash_after([gift("a", 5, "gem"), gift("b", 7000, "food"), '{"step": 100}\n'])
        self.write("p/pack.yaml", "extends: base\n")
        self.assertIn("gem", self.kith("run", "p", *STORE, "--ticks", "10").stderr)
        self.assertGreater(self.json("query", "p", "people/0", "--load", "w.db")["goods"]["food"], 7000)
        self.assertIsNone(self.json("replay", "w.db")["diverged_at"])

    def test_a_damaged_snapshot_is_made_up_for_and_a_damaged_journal_refused(self):
        self.kith("run", "p", *STORE, "--ticks", "50", "--commands", "-", stdin=gift("a", 5, "gem"))
        newest = "position = (SELECT max(position) FROM snapshots)"
        self.sql(f"UPDATE snapshots SET bytes = substr(bytes, 1, 500) || substr(bytes, 400) WHERE {newest}")
        self.assertEqual(self.gems(), 5)
        self.sql("UPDATE journal SET bytes = 'x' || bytes")
        self.assertIn("w.db: the recording is altered", self.kith("run", "p", *STORE, status=1).stderr)

    def test_no_snapshot_of_an_earlier_pack_stands_in_for_a_damaged_one(self):
        self.write("old/pack.yaml", "extends: base\npopulation: 60\n")
        self.kith("run", "old", *STORE, "--ticks", "50")
        self.crash_after([gift("a", 5, "gem")])
        self.sql("UPDATE snapshots SET bytes = 'x' WHERE position = (SELECT max(position) FROM snapshots)")
        self.assertIn("last snapshot is damaged", self.kith("run", "p", *STORE, status=1).stderr)

    def test_a_store_of_version_1_resumes(self):
        self.write("w.db", (SOURCE / "tests" / "save" / "kept" / "format-1.db").read_bytes())
        self.assertEqual(self.json("query", "town", "people/Zoë", "--load", "w.db")["goods"]["coin"], 1234)
        further = self.json("run", "town", *STORE, "--ticks", "600")
        self.assertEqual((further["population"], further["ticks"]), (31, 97560 + 600))

    def test_a_skip_that_was_under_way_is_not_held_to_real_time(self):
        self.write("s.yaml", "- {command: skip, hours: 48}\n")
        self.kith("run", "p", *STORE, "--ticks", "10", "--scenario", "s.yaml")
        self.assertEqual(self.json("query", "p", "clock", "--load", "w.db")["skip_ends"], 48 * 21600)
        self.assertEqual(self.json("run", "p", *STORE, "--realtime", "--days", "1")["clock"]["day"], 2)

    def test_a_second_program_is_refused(self):
        server = self.start("run", "p", *STORE, "--commands", "-", "--ticks", "1")
        server.stdin.write(gift("a", 1, "gem").encode())
        server.stdout.readline()
        self.assertIn("w.db: the store is in use", self.kith("run", "p", *STORE, status=1).stderr)
        server.communicate(gift("b", 1, "gem").encode())
        self.assertEqual((server.returncode, self.gems()), (0, 2))

    def test_a_file_that_is_not_ours_or_is_newer_is_left_untouched(self):
        self.write("notes.txt", "Do not lose this.")
        self.sql("PRAGMA journal_mode = WAL", "CREATE TABLE snapshots (photo)", file="other.db")
        self.kith("run", "p", *STORE, "--ticks", "1")
        self.sql("PRAGMA user_version = 2")
        for file, cause in {
            "notes.txt": "not a Kith store",
            "other.db": "not a Kith",
            "w.db": "newer",
        }.items():
            before = (self.folder / file).read_bytes()
            self.assertIn(cause, self.kith("run", "p", "--store", file, status=1).stderr)
            self.assertEqual((self.folder / file).read_bytes(), before)
            self.assertEqual(len(list(self.folder.glob(file + "*"))), 1)
        self.assertIn("would be lost", self.kith("run", "p", "--save", "w.db", status=1).stderr)

    def test_a_full_disk_acknowledges_only_what_it_kept(self):
        lines = "".join(gift(f"k{n}", 1, "gem") + '{"step": 1}\n' for n in range(400))
        serve = ("run", "p", *STORE, "--commands", "-", "--ticks", "0")
        failed = self.kith(*serve, stdin=lines, status=1, most_file_bytes=300_000)
        self.assertIn("the disk is full", failed.stderr)
        acknowledged = failed.stdout.count('"key"')
        self.assertGreater(acknowledged, 0)
        self.assertIn(self.gems(), (acknowledged, acknowledged + 1))
        self.assertEqual(self.sql("PRAGMA integrity_check"), [("ok",)])
        self.kith(*serve, stdin=lines)
        self.assertEqual(self.gems(), 400)


class SlowCrashes(ProgramTest):
    """A client gives gems to a server that keeps being killed, and sends again what was not acknowledged."""

    SERVE = ("run", "p", *STORE, "--commands", "-", "--realtime", "--observer", "0,0,0")

    def setUp(self):
        super().setUp()
        self.write("p/pack.yaml", "extends: base\npopulation: 300\ngoods: {gem: {}}\n")
        self.dice = random.Random(1)
        self.amounts = []  # By key.
        self.receipts = {}
        self.repeats = 0

    def unacknowledged(self):
        return [key for key in range(len(self.amounts)) if key not in self.receipts]

    def line(self, key):
        return gift(str(key), self.amounts[key], "gem")

    def acknowledge(self, line):
        answer = json.loads(line)
        self.assertEqual(answer["status"], "done", answer)
        self.repeats += "repeated" in answer
        self.assertEqual(self.receipts.setdefault(int(answer["key"]), answer["tick"]), answer["tick"])

    def serve_until_killed(self, from_start_s, after_answer_s):
        """The kill comes from another thread, so it falls anywhere in what the client is doing too."""
        server = self.start(*self.SERVE, "--snapshot-every", "0.01")
        killer = threading.Timer(after_answer_s if from_start_s is None else from_start_s, server.kill)
        if from_start_s is not None:
            killer.start()
        with contextlib.suppress(BrokenPipeError):
            while True:
                self.amounts += [self.dice.randint(1, 1000) for _ in range(3 - len(self.unacknowledged()))]
                keys = self.unacknowledged()
                server.stdin.write("".join(map(self.line, keys)).encode())
                answers = [line for line in (server.stdout.readline() for _ in keys) if line.endswith(b"\n")]
                for answer in answers:
                    self.acknowledge(answer)
                if len(answers) < len(keys):
                    break
                if killer.ident is None:
                    killer.start()
                time.sleep(self.dice.uniform(0, 0.01))
        errors = server.stderr.read().decode()
        self.assertEqual(server.wait(), -9, errors)
        self.assertNotIn("did not run as it was recorded", errors)

    def test_fifty_kills_lose_no_acknowledged_command_and_apply_none_twice(self):
        began = time.monotonic()
        self.kith("run", "p", "--ticks", "0", "--store", "timing.db")
        startup_s = time.monotonic() - began
        for kill in range(50):
            # The first few fall while the store is being made, and a third of the rest while it resumes.
            is_early = kill < 5 or kill % 3 == 0
            from_start_s = self.dice.uniform(0, 1.5 * startup_s) if is_early else None
            self.serve_until_killed(from_start_s, self.dice.uniform(0, 0.1))
        self.assertGreater(len(self.receipts), 100)

        def gems_after(keys):
            lines = "".join(map(self.line, keys)) + '{"query": "people/0"}\n'
            *answers, asked, _ = self.kith(*self.SERVE, "--json", stdin=lines).stdout.splitlines()
            for answer in answers:
                self.acknowledge(answer)
            return json.loads(asked)["answer"]["goods"]["gem"]

        self.assertEqual(gems_after(self.unacknowledged()), sum(self.amounts))
        self.assertEqual(gems_after(range(len(self.amounts))), sum(self.amounts))
        self.assertIsNone(self.json("replay", "w.db")["diverged_at"])
