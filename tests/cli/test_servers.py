"""The HTTP plug-in: against mocks of both protocols, and against a real llama-server."""

import json
import socket
import subprocess
import threading
import time
import urllib.request

from mock_server import MockServer
from plugin import CACHE, CHAT, Engine, capital_of, greeting
from program import ProgramTest

KEY = "sk-test-0123456789"
SPEECH = '{"speech": "Good day!", "emotion": "joy"}'


def events(*items):
    stream = "".join(
        f"event: {item.get('type', 'chunk')}\r\ndata: {json.dumps(item)}\r\n\r\n" for item in items
    )
    return 200, {"Content-Type": "text/event-stream"}, stream.encode()


def completion(text):
    return events(
        *(
            {"choices": [{"delta": {"content": part}, "finish_reason": None}]}
            for part in (text[:5], text[5:])
        ),
        {"choices": [{"delta": {}, "finish_reason": "stop"}]},
        {"choices": [], "usage": {"prompt_tokens": 100, "completion_tokens": 10}},
    )


def message(text):
    """What the Messages API would refuse, it refuses."""

    def reply(request):
        body, headers = request["body"], request["headers"]
        if headers["x-api-key"] != KEY:
            return refusal(401, f"invalid x-api-key {headers['x-api-key']}")
        schema = body["output_config"]["format"]
        if not (
            request["path"] == "/v1/messages"
            and headers["anthropic-version"] == "2023-06-01"
            and {"model", "max_tokens", "messages", "stream"} <= body.keys()
            and {part["role"] for part in body["messages"]} <= {"user", "assistant"}
            and body["messages"][0]["role"] == body["messages"][-1]["role"] == "user"
            and (schema["type"], schema["schema"]["additionalProperties"]) == ("json_schema", False)
        ):
            return refusal(400, "invalid request")
        return events(
            {
                "type": "message_start",
                "message": {"content": [], "usage": {"input_tokens": 25, "output_tokens": 1}},
            },
            {"type": "content_block_start", "index": 0, "content_block": {"type": "text", "text": ""}},
            {"type": "ping"},
            *(
                {"type": "content_block_delta", "index": 0, "delta": {"type": "text_delta", "text": part}}
                for part in text
            ),
            {"type": "content_block_stop", "index": 0},
            {"type": "message_delta", "delta": {"stop_reason": "end_turn"}, "usage": {"output_tokens": 15}},
            {"type": "message_stop"},
        )

    return reply


def refusal(status, text, **headers):
    return status, headers, json.dumps({"type": "error", "error": {"message": text}}).encode()


class Servers(ProgramTest):
    def connect(self, *replies, **settings):
        self.server = MockServer(self, *replies)
        return Engine(self, "http", url=self.server.url + "/v1/", model="any", **settings)

    def talk(self, server, key=KEY, **settings):
        self.environment["TEST_KEY"] = key
        large = {
            "url": server.url + "/v1",
            "protocol": "anthropic",
            "model": "any",
            "key_variable": "TEST_KEY",
        }
        self.write("models.yaml", json.dumps({"large": large | settings}))
        files = ("--record", "talk.rec", "--save", "talk.sav")
        return self.kith("talk", "town", 3, "--models", "models.yaml", "--json", *files, stdin="Hello!\n")

    def test_a_conversation_through_anthropics_format(self):
        server = MockServer(self, message(SPEECH))
        said = self.talk(server)
        self.assertIn("Good day!", json.loads(said.stdout)["speech"], said.stderr)
        self.assertIn("small town", server.requests[0]["body"]["system"])

    def test_a_key_is_shown_and_kept_nowhere_even_if_the_server_repeats_it(self):
        said = self.talk(MockServer(self, message(SPEECH)), key="sk-wrong-0123456789")
        self.assertIn("answered 401: invalid x-api-key ...", said.stderr)
        self.assertNotIn("0123456789", said.stdout + said.stderr)
        answer = json.loads(said.stdout)
        self.assertEqual(answer["speech"], answer["draft"])

    def test_a_key_is_not_sent_unencrypted_or_in_a_url(self):
        for settings, fault in (
            ({"url": "http://models.invalid/v1", "key_variable": "HOME"}, "use https"),
            ({"url": "https://me:key@models.invalid/v1"}, "no key in it"),
            ({"url": "https://models.invalid/v1", "key_variable": "NO_SUCH_KEY"}, "set that variable"),
            ({"url": "file:///v1"}, "malformed"),
        ):
            self.assertIn(fault, Engine(self, "http", **settings).jobs[0]["error"])

    def test_streams_counts_and_caches(self):
        engine = self.connect(
            completion(SPEECH), prices=[1000, 2000], most_spent=100, extra={"temperature": None}
        )
        for _ in range(2):
            self.assertEqual("".join(engine.answer(greeting())["pieces"]), SPEECH)
        self.assertEqual(len(self.server.requests), 1)
        self.assertNotIn("temperature", self.server.requests[0]["body"])
        self.assertAlmostEqual(engine.jobs[0]["spent"], 0.12)

    def test_no_call_is_made_that_could_break_the_cap(self):
        engine = self.connect(completion(SPEECH), prices=[1000, 2000], most_spent=1, cached_replies=0)
        answers = [engine.answer(greeting()) for _ in range(12)]
        self.assertIn("raise 'most_spent'", answers[-1]["error"])
        self.assertEqual(len(self.server.requests), sum("error" not in answer for answer in answers))
        self.assertTrue(0 < engine.jobs[0]["spent"] <= 1)

    def test_an_account_carries_the_cap_from_one_run_to_the_next(self):
        terms = {"prices": [1000, 2000], "most_spent": 1, "account": str(self.folder / "spent.json")}
        answers = [self.connect(completion(SPEECH), **terms).answer(greeting()) for _ in range(12)]
        self.assertIn("raise 'most_spent'", answers[-1]["error"])
        paid = sum("error" not in answer for answer in answers)
        self.assertGreater(paid, 0)
        self.assertAlmostEqual(json.loads((self.folder / "spent.json").read_text())["spent"], 0.12 * paid)

    def test_no_call_is_made_that_the_account_could_not_count(self):
        engine = self.connect(completion(SPEECH), account=str(self.folder / "missing/spent.json"))
        self.assertIn("cannot be written", engine.answer(greeting())["error"])
        self.assertEqual(self.server.requests, [])
        for damaged in ("", "[]", '{"spent": -1, "tokens": 0}', '{"spent": 0}'):
            self.write("spent.json", damaged)
            engine = self.connect(completion(SPEECH), account=str(self.folder / "spent.json"))
            self.assertIn("is no account", engine.jobs[0]["error"])

    def test_several_people_are_reasoned_about_in_one_request(self):
        engine = self.connect(
            completion('{"choice_1": "Paris", "choice_2": "Oslo", "choice_3": "Madrid"}'), together=3
        )
        answers = engine.answer(*map(capital_of, ("France", "Italy", "Spain")))
        self.assertEqual([answer.get("choice") for answer in answers], [1, None, 0])
        self.assertIn("none of the options", answers[1]["error"])
        self.assertEqual(len(self.server.requests), 1)

    def test_a_deeply_nested_choice_is_only_a_wrong_one(self):
        engine = self.connect(
            completion(f'{{"a":{"[" * 300_000}{"]" * 300_000},"b":1,"c":2,"choice":"Oslo"}}')
        )
        self.assertIn("none of the options", engine.answer(capital_of("France"))["error"])

    def test_tries_again_after_a_429_and_rests_for_as_long_as_it_is_asked(self):
        engine = self.connect(
            refusal(429, "slow down"), completion(SPEECH), refusal(429, "later", **{"Retry-After": 600})
        )
        self.assertEqual(engine.answer(greeting())["text"], SPEECH)
        for country in ("France", "Italy"):
            self.assertIn("answered 429: later", engine.answer(capital_of(country))["error"])
        self.assertEqual(len(self.server.requests), 3)

    def test_dead_slow_and_senseless_servers_give_a_message(self):
        never = threading.Event()
        self.addCleanup(never.set)
        for reply, fault in (
            (lambda _: never.wait(), "did not answer within"),
            ((200, {}, b"<html>"), "did not stream a whole reply"),
            ((200, {}, b"data: " + b"[" * 100_000 + b"\n"), "did not stream a whole reply"),
            (events({"type": "error", "error": {"message": "Overloaded"}}), "broke off: Overloaded"),
            ((302, {"Location": "/elsewhere"}, b""), "answered 302"),
        ):
            self.assertIn(fault, self.connect(reply, timeout=0.5, retries=0).answer(greeting())["error"])
        engine = self.connect(completion(SPEECH), retries=1)
        self.server.close()
        self.assertIn("could not be reached", engine.answer(greeting())["error"])


class LlamaServer(ProgramTest):
    def test_chooses_and_writes(self):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        program = CACHE / "engines/llama-server/bin/llama-server"
        arguments = [program, "--model", CHAT, "--port", str(port), "--threads", "1", "--ctx-size", "1024"]
        server = subprocess.Popen(arguments, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self.addCleanup(server.wait)
        self.addCleanup(server.kill)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        while server.poll() is None:
            try:
                direct.open(f"http://127.0.0.1:{port}/health").close()
                break
            except OSError:
                time.sleep(0.1)

        engine = Engine(self, "http", url=f"http://127.0.0.1:{port}/v1", timeout=200)
        self.assertEqual(engine.answer(capital_of("France")).get("choice"), 1, engine.jobs)
        written = engine.answer(greeting())
        self.assertIn(json.loads(written["text"])["emotion"], ("joy", "anger"))
        self.assertGreater(len(written["pieces"]), 2)
        self.assertGreater(written["prompt_tokens"], 10)

        self.write("models.yaml", f"large: {{url: 'http://127.0.0.1:{port}/v1', timeout: 200, model: }}")
        said = self.kith("talk", "town", 3, "--models", "models.yaml", "--json", stdin="How old are you?\n")
        self.assertEqual(said.stderr, "")
        self.assertRegex(json.loads(said.stdout)["speech"], r"\d")
