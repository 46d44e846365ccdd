import contextlib
import http.client
import json
import os
import re
import signal
import socket
import time
import urllib.request
from unittest import mock

from program import ProgramTest

JSON = {"Content-Type": "application/json"}


class Inspect(ProgramTest):
    def inspect(self, *arguments, pack="town"):
        self.process = self.start("run", pack, "--population", "30", "--json", *arguments, "--inspect", "0")
        self.url = re.search(r"http://\S+", self.process.stderr.readline().decode()).group()
        self.port = int(re.search(r":(\d+)/", self.url).group(1))

    def request(self, path, body=None, headers=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        with contextlib.closing(connection):
            connection.request("GET" if body is None else "POST", path, body, headers or {})
            response = connection.getresponse()
            self.headers = response.headers
            return response.status, response.read().decode(errors="replace")

    def ask(self, path):
        return json.loads(self.request("/api/query/" + path)[1])

    def post(self, route, **fields):
        return json.loads(self.request("/api/" + route, json.dumps(fields), JSON)[1])

    def connect(self, first_bytes):
        connection = socket.create_connection(("127.0.0.1", self.port), timeout=30)
        self.addCleanup(connection.close)
        connection.sendall(first_bytes)
        return connection

    def wait_until(self, holds):
        deadline = time.monotonic() + 60
        while not holds():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.05)

    def stop(self):
        self.process.send_signal(signal.SIGINT)
        summary = json.loads(self.process.communicate(timeout=30)[0])
        self.assertEqual(self.process.returncode, 0)
        return summary

    def test_it_opens_in_mid_morning_and_watching_changes_no_hash(self):
        self.inspect()
        self.assertTrue(self.url.startswith("http://127.0.0.1:"))
        self.assertRegex(self.ask("clock")["time"], "^09:3")
        self.post("command", command="watch", person=3)
        self.post("pace", paused=False, scale=64)
        for _ in range(5):
            self.post("ask", paths=["view/-200,-200,200,200/0/1/2", "people/3/why", "people/3/history/0"])
        watched = self.stop()
        plain = self.json("run", "town", "--population", "30", "--ticks", watched["ticks"])
        self.assertEqual(watched["hash"], plain["hash"])

    def test_a_saved_file_is_an_input_that_replays_once_the_pack_has_gone(self):
        self.write("mine/pack.yaml", "extends: town\n")
        self.inspect("--record", "run.kithrec", "--from", "7:00", pack="mine")
        self.write("mine/hunger.yaml", "needs: {eat: {decay: 4}}\n")
        self.wait_until(lambda: self.ask("people/0/needs")["eat"]["decay"] == 4)
        self.write("mine/hunger.yaml", "needs: {eat: {decay: fast}}\n")
        self.wait_until(lambda: "error" in self.post("ask", paths=[])["inspector"]["last_edit"])
        self.assertIn("hunger.yaml:1: ", self.post("reload")["error"])
        self.post("step", ticks=600)
        self.assertIn("recorded", json.loads(self.load(b"any save"))["error"])
        summary = self.stop()
        (self.folder / "mine").rename(self.folder / "elsewhere")
        again = self.json("replay", "run.kithrec")
        self.assertEqual((again["diverged_at"], again["inputs"], again["hash"]), (None, 1, summary["hash"]))

    def test_a_store_resumes_after_a_crash_with_the_edit_played_at_its_tick(self):
        self.write("mine/pack.yaml", "extends: town\n")
        self.inspect("--store", "world.db", "--from", "4:30", pack="mine")
        self.post("pace", paused=True, scale=1)
        self.write("mine/pack.yaml", "extends: town\nneeds: {eat: {decay: 4}}\n")
        self.wait_until(lambda: self.ask("edition")["reloads"] == 1)
        self.post("step", ticks=600)
        wanted = self.ask("hash")
        self.process.kill()
        self.process.wait()
        self.assertEqual(
            self.json("run", "mine", "--store", "world.db", "--ticks", "0")["hash"], wanted["hash"]
        )

    def load(self, save):
        return self.request("/api/load", save, {"Content-Type": "application/octet-stream"})[1]

    def test_a_scenario_is_played_through_a_skip_and_again_after_a_load_whatever_is_refused(self):
        shot = "- {{at: '{}', command: emit, fact: shot_at, subject: {}}}\n"
        self.write("raid.yaml", shot.format("11:00", "nobody") + shot.format("12:00", 3))
        self.inspect("--scenario", "raid.yaml")
        with urllib.request.urlopen(self.url + "api/save") as response:
            save = response.read()

        def shots():
            return [fact["time"] for fact in self.ask("facts")["facts"] if fact["fact"] == "shot_at"]

        for _ in range(2):
            self.assertEqual(shots(), [])
            self.post("skip", hours=4)
            self.wait_until(lambda: self.ask("clock")["skip_ends"] is None)
            self.assertEqual(shots(), ["12:00"])
            self.load(save)

    def test_mending_a_pack_that_has_only_now_been_extended_is_noticed(self):
        self.write("mine/pack.yaml", "extends: town\n")
        self.write("parent/pack.yaml", "extends: town\nneeds: {eat: {decya: 4}}\n")
        self.inspect(pack="mine")
        self.write("mine/pack.yaml", "extends: ../parent\n")
        self.wait_until(lambda: self.post("ask", paths=[])["inspector"]["edits"] > 1)
        self.write("parent/pack.yaml", "extends: town\nneeds: {eat: {decay: 4}}\n")
        self.wait_until(lambda: self.ask("people/0/needs")["eat"]["decay"] == 4)

    def test_other_sites_and_names_are_refused(self):
        self.inspect()
        take = json.dumps({"command": "take", "person": 0})
        for host in (
            "other.invalid",
            "127.0.0.1.other.invalid",
            "localhost:80@other.invalid",
            "192.0.2.1",
            "",
        ):
            self.assertEqual(self.request("/api/query/clock", headers={"Host": host})[0], 403, host)
        for origin in ("http://other.invalid", "null", "http://127.0.0.1:1"):
            self.assertEqual(self.request("/api/command", take, JSON | {"Origin": origin})[0], 403, origin)
        self.assertEqual(self.request("/api/save", headers={"Sec-Fetch-Site": "cross-site"})[0], 403)
        self.assertEqual(self.request("/api/command", take, {"Content-Type": "text/plain"})[0], 415)
        self.assertEqual(self.ask("people/0")["control"], "own_mind")
        self.assertEqual(self.request("/", headers={"Host": f"localhost:{self.port}"})[0], 200)
        self.assertIn("default-src 'none'", self.headers["Content-Security-Policy"])

    def test_an_address_that_others_can_reach_needs_its_token(self):
        self.inspect("--inspect-address", "0.0.0.0")
        token = re.search(r"\?token=(\w{32})$", self.url).group(1)
        for path in ("/", "/page.js", "/api/query/clock", "/?token=" + token[:-1], "/?token="):
            self.assertEqual(self.request(path)[0], 401, path)
        self.assertEqual(self.request("/?token=" + token)[0], 200)
        cookie = self.headers["Set-Cookie"].split(";")[0]
        for proof in ({"Cookie": "other=1; " + cookie}, {"Authorization": "Bearer " + token}):
            self.assertEqual(self.request("/api/query/clock", headers=proof)[0], 200)

    def test_a_token_of_the_users_own_binds_loopback_too(self):
        with mock.patch.dict(os.environ, KITH_INSPECT_TOKEN="a-token-of-my-own-making"):
            self.inspect()
        self.assertEqual(self.request("/")[0], 401)
        self.assertEqual(self.request("/?token=a-token-of-my-own-making")[0], 200)

    def test_requests_are_bounded_and_bad_ones_are_told_why(self):
        self.inspect()
        for body, status, cause in (
            (" " * 70_000, 413, "too large"),
            ("[" * 30_000, 400, "nested"),
            ("{", 400, "not a JSON object"),
            ('{"paths": 3}', 400, "wrong type"),
            (json.dumps({"paths": ["clock"] * 65}), 400, "too many"),
        ):
            answer = self.request("/api/ask", body, JSON)
            self.assertEqual(answer[0], status)
            self.assertIn(cause, answer[1])
        self.assertEqual(self.request("/api/ask", iter([b"{}"]), JSON)[0], 411)
        self.assertEqual(self.request("/api/step", '{"ticks": 1e9}', JSON)[0], 400)
        self.assertEqual(self.request("/api/command", '{"command": "reload_pack"}', JSON)[0], 403)
        self.assertEqual(self.request("/../pack.yaml")[0], 404)
        self.assertEqual(self.request("/", headers={"Range": "bytes=999999-"})[0], 200)
        endless = self.connect(b"GET / HTTP/1.1\r\nHost: localhost\r\n" + b"More: and more\r\n" * 4000)
        self.assertIn(b" 400 ", endless.recv(100))

    def test_browsers_that_stall_or_vanish_hold_up_neither_the_world_nor_its_end(self):
        self.inspect()
        whole = b"GET /api/query/level HTTP/1.1\r\nHost: localhost\r\n\r\n"
        for _ in range(3):
            self.connect(whole[:20])
            self.connect(whole)
            self.connect(whole).close()
        stalled = self.connect(whole[:20])
        first = self.ask("clock")["tick"]
        self.wait_until(lambda: self.ask("clock")["tick"] > first + 30)
        # Those ticks ran while the server was still waiting for the rest of this.
        stalled.sendall(whole[20:])
        self.assertIn(b" 200 ", stalled.recv(100))
        self.assertGreater(self.stop()["ticks"], first + 30)

    def test_a_port_that_is_taken_or_is_no_port_is_reported(self):
        self.inspect()
        self.assertIn(
            "a port that is free", self.kith("run", "town", "--inspect", self.port, status=1).stderr
        )
        self.assertIn("not a port", self.kith("run", "town", "--inspect", "99999", status=2).stderr)
        self.assertIn("--inspect", self.kith("run", "town", "--from", "9:00", status=2).stderr)
