"""Runs the program with the real speech models that `make test` has pulled."""

import json
import subprocess
import wave
from array import array

from plugin import MODELS
from program import ProgramTest

SPEECH = ("whisper-base", "piper-john", "piper-kristin")


def words_in(text):
    return "".join(letter for letter in text.lower() if letter.isalnum() or letter == " ").split()


class SpeechTest(ProgramTest):
    def setUp(self):
        super().setUp()
        (self.folder / "models").mkdir()
        for name in SPEECH:
            self.assertTrue((MODELS / name).exists(), "the tiny preset is missing; run make test")
            (self.folder / "models" / name).symlink_to(MODELS / name)

    def flite(self, text, voice="rms"):
        file = self.folder / f"{voice}-{'-'.join(words_in(text))}.wav"
        subprocess.run(["flite", "-voice", voice, "-t", text, "-o", file], check=True)
        return file

    def piper(self, lines, voice, person="Commander"):
        self.write("voice.yaml", f"speech: {{voices: [piper-{voice}]}}")
        options = ("--lines", "-", "--wav-out", voice, "--models", "voice.yaml")
        return self.each("speak", "breach", person, *options, stdin="\n".join(lines))

    def each(self, *arguments, **options):
        return [json.loads(line) for line in self.kith(*arguments, "--json", **options).stdout.splitlines()]

    def orders(self, files, pack="breach", **options):
        return self.each("order", pack, "--wav", *files, **options)

    def samples_of(self, file):
        with wave.open(str(self.folder / file)) as sound:
            return array("h", sound.readframes(sound.getnframes())), sound.getframerate()

    def wav(self, name, samples, rate=16000, channels=1):
        with wave.open(str(self.folder / name), "wb") as out:
            out.setparams((channels, 2, rate, 0, "NONE", ""))
            out.writeframes(array("h", (round(max(-32767, min(32767, one))) for one in samples)).tobytes())
        return name
