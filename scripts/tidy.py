"""Runs clang-tidy on translation units in parallel, skipping those that are known to be clean.

A clean result is remembered by a hash of the tool, its configuration, the compile command, and the
contents of the file and every header that it included. The checkout's own path is left out of the
hash, so all checkouts share one cache.
"""

import argparse
import functools
import hashlib
import json
import os
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# -H lists each included header on stderr. The compile commands may hold warning options of g++.
TIDY = ["clang-tidy", "--quiet", "--extra-arg=-H", "--extra-arg=-Wno-unknown-warning-option"]
INCLUDED_HEADER = re.compile(r"^\.+ (.*)\n", re.MULTILINE)
UNITY_MEMBER = re.compile(r'^#include "(.*)"$', re.MULTILINE)
SILENCED_COUNT = re.compile(r"^\d+ warnings? generated\.\n", re.MULTILINE)


def digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()


def portable(text: str) -> str:
    return text.replace(f"{ROOT}/", "./").replace(f'{ROOT}\\"', '.\\"')


@functools.cache
def content_digest(file: str) -> str:
    try:
        return hashlib.sha256((ROOT / file).read_bytes()).hexdigest()
    except OSError:
        return "absent"


class Checker:
    def __init__(self, builds: list[Path], cache: Path) -> None:
        self.first_build = builds[0].resolve()
        self.cache = cache
        self.started = time.time()
        self.version = subprocess.check_output([TIDY[0], "--version"], text=True).split("Host CPU")[0]
        rows = [row for build in builds for row in json.loads((build / "compile_commands.json").read_text())]
        self.commands: dict[Path, str] = {Path(row["file"]).resolve(): row["command"] for row in rows}
        self.builds = {Path(row["file"]).resolve(): Path(row["directory"]) for row in rows}
        cache.mkdir(parents=True, exist_ok=True)

    def build_of(self, source: Path) -> Path:
        return self.builds.get(source, self.first_build)

    def recipe(self, source: Path) -> str:
        """All but the contents of the sources."""
        folders = [folder for folder in source.parents if folder.is_relative_to(ROOT)]
        configurations = [content_digest(str(folder / ".clang-tidy")) for folder in folders]
        command = self.commands.get(source, "")
        return digest(self.version, *TIDY, *configurations, portable(str(source)), portable(command))

    def inputs_file(self, source: Path) -> Path:
        return self.cache / f"{self.recipe(source)}.inputs"

    def stamp_file(self, source: Path, inputs: list[str]) -> Path:
        return self.cache / f"{digest(self.recipe(source), *inputs, *map(content_digest, inputs))}.clean"

    def is_known_clean(self, source: Path) -> bool:
        listed = self.inputs_file(source)
        return listed.exists() and self.stamp_file(source, listed.read_text().splitlines()).exists()

    def remember(self, source: Path, headers: list[str]) -> None:
        files = {source, *(self.build_of(source) / header for header in headers)}
        # What was saved during the run may not be what was checked.
        if all(file.exists() and file.stat().st_mtime < self.started for file in files):
            inputs = sorted(portable(str(file)) for file in files)
            self.inputs_file(source).write_text("\n".join(inputs))
            self.stamp_file(source, inputs).touch()

    def check(self, source: Path) -> bool:
        command = [*TIDY, "-p", str(self.build_of(source)), str(source)]
        run = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
        is_clean = run.returncode == 0
        if is_clean:
            self.remember(source, INCLUDED_HEADER.findall(run.stderr))
        remarks = run.stdout + SILENCED_COUNT.sub("", INCLUDED_HEADER.sub("", run.stderr))
        verdict = f"{'clean ' if is_clean else 'FAULTY'} {os.path.relpath(source, ROOT)}\n"
        print(verdict + ("" if is_clean else remarks), end="", flush=True)
        return is_clean


def sources_of(unit: Path) -> set[Path]:
    is_unity = unit.parent.name == "Unity"
    return {Path(name).resolve() for name in UNITY_MEMBER.findall(unit.read_text())} if is_unity else {unit}


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--build", type=Path, action="append", required=True, help="a folder with compile_commands.json"
    )
    parser.add_argument("--cache", type=Path, required=True, help="where clean results are remembered")
    parser.add_argument("--jobs", type=int, default=usable_cores())
    parser.add_argument("files", type=Path, nargs="+", help="headers are checked through their includers")
    arguments = parser.parse_args()

    checker = Checker(arguments.build, arguments.cache)
    sources = {file.resolve() for file in arguments.files if file.suffix in (".c", ".cpp")}
    units = [unit for unit in checker.commands if sources_of(unit) & sources]
    units += sorted(sources.difference(*map(sources_of, units)))
    stale = [unit for unit in units if not checker.is_known_clean(unit)]
    with ThreadPoolExecutor(arguments.jobs) as pool:
        faulty = list(pool.map(checker.check, stale)).count(False)
    print(f"clang-tidy: {len(stale)} checked, {faulty} faulty, {len(units) - len(stale)} known to be clean")
    return 1 if faulty else 0


if __name__ == "__main__":
    sys.exit(main())
