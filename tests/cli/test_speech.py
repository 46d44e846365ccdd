"""Hearing and speaking with real models. Orders are spoken by Flite, and by Piper through `kith speak`."""

import math
import random
from itertools import pairwise

from plugin import MODELS, exported_by
from program import DATA, needs_data
from speech import SpeechTest, words_in


class Speech(SpeechTest):
    def test_orders_in_four_voices_give_the_steps_that_their_text_does(self):
        lines = [
            "Alpha, stack up on the front door.",
            "Bravo, flank left.",
            "Everyone, hold fire.",
            "Charlie, move to the barn.",
            "Weapons free.",
        ]
        typed = self.each("order", "breach", "--lines", "-", stdin="\n".join(lines))
        files = [self.flite(line, voice) for voice in ("rms", "slt") for line in lines]
        files += [said["wav"] for voice in ("john", "kristin") for said in self.piper(lines, voice)]
        heard = self.orders(files)
        wrong = [
            one["heard"]
            for one, wanted in zip(heard, typed * 4, strict=True)
            if one["steps"] != wanted["steps"]
        ]
        self.assertLessEqual(len(wrong), 2, wrong)

    def test_a_lone_go_is_heard_at_any_rate_and_a_no_is_not_taken_for_it(self):
        go, _ = self.samples_of(self.flite("Go!"))
        files = [
            self.wav("low.wav", go[::2], 8000),
            self.wav("high.wav", (one for one in go for _ in range(12)), 96000, 2),
            self.wav("faint.wav", (one / 20 for one in go)),
            self.flite("No."),
        ]
        heard = self.orders(files, "squad")
        self.assertEqual(
            [[step["intent"] for step in one["steps"]] for one in heard], [["signal"]] * 3 + [[]]
        )

    def test_clipped_speech_is_still_heard_and_is_said_to_be_clipped(self):
        file = self.flite("Alpha, breach and clear.")
        samples, _ = self.samples_of(file)
        sound, loud = self.orders([file, self.wav("loud.wav", (one * 8 for one in samples))], "squad")
        self.assertEqual((sound["clipped"], loud["clipped"]), (False, True))
        self.assertEqual([step["intent"] for step in loud["steps"]], ["breach_and_clear"])

    def test_what_is_no_speech_gives_no_words_and_what_is_no_audio_an_error(self):
        chance = random.Random(1)
        bangs = [chance.gauss(0, 20000) * math.exp(-(at % 6000) / 700) for at in range(30000)]
        speech, _ = self.samples_of(self.flite("Alpha, stack up on the front door."))
        self.write("cut.wav", self.flite("Alpha, stack up on the front door.").read_bytes()[:30_000])
        self.write("text.wav", "RIFF, but not really")
        files = [
            self.wav("silence.wav", [0] * 16000),
            self.wav("bangs.wav", bangs),
            self.wav("empty.wav", []),
        ]
        files += [
            self.wav("endless.wav", speech * 16),
            "text.wav",
            "none.wav",
            self.wav("slow.wav", speech, 4000),
            "cut.wav",
        ]
        heard = self.orders(files, status=1)
        self.assertEqual([(one["heard"], one["steps"]) for one in heard], [("", [])] * len(files))
        self.assertEqual([one["status"] for one in heard[:3]], ["no_speech", "no_speech", "empty"])
        for one, fault in zip(
            heard[3:], ("too long", "no sound file", "no such file", "4000 Hz", "cut short"), strict=True
        ):
            self.assertIn(fault, one["error"])

    def test_our_speech_says_what_was_meant_and_its_mouth_keeps_time(self):
        lines = ["Yes.", "No.", "Negative.", "Clear.", "Sorry.", "I don't know anything about that."]
        for voice in ("john", "kristin"):
            said = self.piper(lines, voice)
            heard = self.orders([one["wav"] for one in said], "squad")
            wrong = [
                one["heard"]
                for one, line in zip(heard, lines, strict=True)
                if words_in(one["heard"]) != words_in(line)
            ]
            self.assertLessEqual(len(wrong), 1, wrong)

        [said] = self.piper(["My father saw a puppy."], "john")
        samples, rate = self.samples_of(said["wav"])
        power = {}
        for (begins, shape), (ends, _) in pairwise(said["visemes"]):
            self.assertLessEqual(begins, ends)
            power.setdefault(shape, []).extend(
                one * one for one in samples[int(begins * rate) : int(ends * rate)]
            )
        self.assertGreater(sum(power["aa"]) / len(power["aa"]), 2 * sum(power["FF"]) / len(power["FF"]))

    def test_a_pronunciation_changes_what_is_said(self):
        listed = "{Xq: kitchen, Zv: /wˈɪndoʊ/}"  # noqa: RUF001
        self.write("mine/pack.yaml", f"extends: town\nvoice: {{pronunciations: {listed}}}")
        [said] = self.each(
            "speak", "mine", 3, "--lines", "-", "--wav-out", ".", stdin="Open the Xq Zv, please."
        )
        self.assertIn("kitchen window", self.orders([said["wav"]])[0]["heard"])

    def test_a_spoken_conversation_is_answered_aloud_and_replays_from_its_transcript(self):
        turns = ("--wav", self.flite("How old are you?"), self.wav("silence.wav", [0] * 9000))
        asked, silent = self.each(
            "talk", "town", 3, *turns, "--wav-out", "out", "--record", "talk.rec", status=1
        )
        self.assertEqual(asked["understood"]["about"], "age")
        self.assertIn("silence", silent["error"])
        self.assertIn(words_in(asked["speech"])[-1], self.orders([asked["wav"]])[0]["heard"])
        self.environment["KITH_PLUGINS"] = self.environment["KITH_MODELS"] = "nowhere"
        self.assertIsNone(self.json("replay", "talk.rec")["diverged_at"])

    def test_without_a_model_text_still_works_and_the_doctor_says_what_to_do(self):
        report = self.json("doctor")
        self.assertEqual({part["state"] for part in report["speech"].values()}, {"ready"})
        self.assertTrue(report["plugins"]["whisper"]["vectorised"])
        for plugin in ("whisper", "silero", "piper"):
            self.assertEqual(exported_by(plugin), ["kith_backend_table"])

        self.write("cut.bin", (MODELS / "whisper-base/model.bin").read_bytes()[:2_000_000])
        self.write("own.yaml", "speech: {hearing: {file: cut.bin}, voices: [{file: cut.bin}]}")
        self.assertRegex(
            self.kith("doctor", "--models", "own.yaml", status=1).stdout, "(?s)cut short.*no Piper voice"
        )
        (self.folder / "models/whisper-base").unlink()
        self.assertIn("models pull voice", self.kith("doctor").stdout)
        self.assertIn(
            "models pull voice", self.kith("order", "breach", "--wav", self.flite("Go!"), status=1).stderr
        )
        self.assertIn("cease_fire", self.kith("order", "breach", "--lines", "-", stdin="Cease fire").stdout)


@needs_data("audio")
class Recordings(SpeechTest):
    def test_real_noise_gives_no_words_and_real_people_no_orders(self):
        audio = DATA / "audio"
        noises = [*audio.glob("gunfire/*.wav"), audio / "picovoice/noise_kitchen_20s.wav"]
        people = [audio / "jfk/jfk.wav", *audio.glob("picovoice/0*.wav"), *audio.glob("fsdd/*.wav")]
        heard = self.orders(noises + people)
        self.assertEqual([one["heard"] for one in heard if one["steps"]], [])
        self.assertEqual([one["heard"] for one in heard[:3]], [""] * 3)
        self.assertIn("what your country can do for you", heard[3]["heard"])
