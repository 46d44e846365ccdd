"""Runs the kith program in a scratch folder."""

import json
import os
import resource
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
DATA = Path(os.environ.get("KITH_DATA", SOURCE.parent / "shared" / "data"))
KITH = os.environ.get("KITH", str(SOURCE / "build" / "bin" / "kith"))


def needs_data(name):
    return unittest.skipUnless((DATA / name).exists(), f"the data set '{name}' is absent")


def gift(key, amount=1, good="coin"):
    """A line for --commands."""
    command = {"command": "transfer", "key": key, "good": good, "amount": amount}
    return json.dumps(command | {"from": {"source": "treasury"}, "to": 0}) + "\n"


class ProgramTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.environment = {}

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())

    def launch(self, arguments, most_file_bytes=None):
        """What subprocess needs. With a limit on the size of files, the disk seems to fill."""

        def limit():
            resource.setrlimit(resource.RLIMIT_FSIZE, (most_file_bytes, most_file_bytes))

        return {
            "args": [KITH, *map(str, arguments)],
            "cwd": self.folder,
            "env": {
                **os.environ,
                "KITH_CACHE": str(self.folder / "cache"),
                "KITH_MODELS": str(self.folder / "models"),
                **self.environment,
            },
            "preexec_fn": limit if most_file_bytes else None,
        }

    def kith(self, *arguments, status=0, stdin="", **limits):
        done = subprocess.run(**self.launch(arguments, **limits), input=stdin, capture_output=True, text=True)
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def start(self, *arguments):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        process = subprocess.Popen(**self.launch(arguments), **pipes, bufsize=0)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def json(self, *arguments, status=0):
        return json.loads(self.kith(*arguments, "--json", status=status).stdout)
