"""Runs the kith program in a scratch folder."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
DATA = Path(os.environ.get("KITH_DATA", SOURCE.parent / "shared" / "data"))
KITH = os.environ.get("KITH", str(SOURCE / "build" / "bin" / "kith"))


def needs_data(name):
    return unittest.skipUnless((DATA / name).exists(), f"the data set '{name}' is absent")


class ProgramTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())

    def kith(self, *arguments, status=0):
        done = subprocess.run(
            [KITH, *map(str, arguments)],
            cwd=self.folder,
            env={**os.environ, "KITH_CACHE": str(self.folder / "cache")},
            capture_output=True,
            text=True,
        )
        self.assertEqual(done.returncode, status, done.stderr)
        return done

    def json(self, *arguments, status=0):
        return json.loads(self.kith(*arguments, "--json", status=status).stdout)
