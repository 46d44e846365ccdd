#!/usr/bin/env python3
"""Scores `kith order --wav` on orders spoken by Piper's voices and Flite's, clean and in noise.

An order is right if it gives the very steps that its text does.
"""

import argparse
import json
import math
import random
import subprocess
import tempfile
import wave
from array import array
from pathlib import Path

from labelled import KITH, Json, essence, readings_of

RATE = 16000
Samples = list[float]


def read_wav(file: Path) -> Samples:
    """Mono at 16 kHz, by way of SoX."""
    command = ["sox", "-V1", "-G", str(file), "-t", "f32", "-r", str(RATE), "-c", "1", "-"]
    return list(array("f", subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout))


def write_wav(file: Path, samples: Samples) -> None:
    with wave.open(str(file), "wb") as out:
        out.setparams((1, 2, RATE, 0, "NONE", ""))
        out.writeframes(array("h", (round(32767 * max(-1, min(1, one))) for one in samples)).tobytes())


def at_level(samples: Samples, level: float) -> Samples:
    gain = level / math.sqrt(sum(one * one for one in samples) / len(samples))
    return [one * gain for one in samples]


def spoken(lines: list[str], voice: str, folder: Path, kith: Path) -> list[Samples]:
    """With no silence at either end. A voice is `flite-NAME`, or a model that has been pulled."""
    if voice.startswith("flite-"):
        for number, line in enumerate(lines, 1):
            command = ["flite", "-voice", voice.removeprefix("flite-"), "-t", line]
            subprocess.run([*command, "-o", folder / f"{number}.wav"], check=True)
    else:
        (folder / "voice.yaml").write_text(json.dumps({"speech": {"voices": [voice]}}))
        subprocess.run(
            [
                kith,
                "speak",
                "breach",
                "Commander",
                "--lines",
                "-",
                "--wav-out",
                folder,
                "--models",
                folder / "voice.yaml",
            ],
            input="\n".join(lines),
            text=True,
            check=True,
            stdout=subprocess.DEVNULL,
        )
    clips = []
    for number in range(1, len(lines) + 1):
        samples = read_wav(folder / f"{number}.wav")
        faint = max(samples) / 50
        heard = [at for at, one in enumerate(samples) if abs(one) > faint]
        clips.append(samples[heard[0] : heard[-1]])
    return clips


def din(length: int, noise: Samples, shots: list[Samples], chance: random.Random) -> Samples:
    """A stretch of the noise, and a shot or two a second, at equal power."""
    start = chance.randrange(len(noise) - length)
    fire = [0.0] * length
    at = chance.randrange(RATE // 4)
    while at < length:
        for offset, sample in enumerate(chance.choice(shots)[: length - at]):
            fire[at + offset] += sample
        at += chance.randrange(RATE // 3, RATE)
    return [a + b for a, b in zip(at_level(noise[start : start + length], 1), at_level(fire, 1), strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="an order a line")
    parser.add_argument(
        "--voices", nargs="+", default=["piper-john", "piper-kristin", "flite-slt", "flite-rms"]
    )
    parser.add_argument("--noise", type=Path, required=True, help="a WAV longer than any order")
    parser.add_argument("--shots", type=Path, nargs="+", required=True, help="WAVs of one shot each")
    parser.add_argument("--decibels", type=float, default=10, help="of the speech over the noise")
    parser.add_argument("--kith", type=Path, default=KITH)
    parser.add_argument("--pack", default="breach")
    parser.add_argument("--models", default="off")
    parser.add_argument("--mistakes", action="store_true", help="list them")
    given = parser.parse_args()

    level = 0.08
    lines = [line for line in given.file.read_text().splitlines() if line.strip()]
    typed = readings_of(lines, given.kith, given.pack, "--models", "off")
    noise, shots = read_wav(given.noise), [read_wav(file) for file in given.shots]
    chance = random.Random(1)
    scores: dict[str, Json] = {"clean": {}, "noisy": {}}
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        files = [folder / f"heard-{number}.wav" for number in range(len(lines))]
        for voice in given.voices:
            clips = spoken(lines, voice, folder, given.kith)
            for condition, noise_level in (("clean", 0), ("noisy", level / 10 ** (given.decibels / 20))):
                for file, clip in zip(files, clips, strict=True):
                    padded = [0.0] * (RATE // 3) + at_level(clip, level) + [0.0] * (RATE // 5)
                    added = at_level(din(len(padded), noise, shots, chance), noise_level)
                    write_wav(file, [a + b for a, b in zip(padded, added, strict=True)])
                command = [
                    given.kith,
                    "order",
                    given.pack,
                    "--json",
                    "--models",
                    given.models,
                    "--wav",
                    *files,
                ]
                output = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout
                right = 0
                for wanted, heard in zip(typed, map(json.loads, output.splitlines()), strict=True):
                    is_right = list(map(essence, heard["steps"])) == list(map(essence, wanted["steps"]))
                    right += is_right
                    if given.mistakes and not is_right:
                        print(
                            f"{voice}, {condition}: {wanted['heard']} => {heard['heard'] or heard['status']}"
                        )
                scores[condition][voice] = round(100 * right / len(lines), 1)
    for by_voice in scores.values():
        by_voice["all"] = round(sum(by_voice.values()) / len(by_voice), 1)
    print(json.dumps(scores))


if __name__ == "__main__":
    main()
