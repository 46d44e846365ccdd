"""Drives a plug-in through its C table, and finds the real models that `make test` has pulled."""

import ctypes as c
import json
import os
import subprocess
from pathlib import Path

from program import KITH

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "kith"
MODELS = CACHE / "test-models"
CHAT = MODELS / "smollm2-135m/model.gguf"
SENTENCES = {
    "file": str(MODELS / "minilm/onnx/model_quantized.onnx"),
    "vocabulary": str(MODELS / "minilm/vocab.txt"),
}

Report = c.CFUNCTYPE(None, c.c_void_p, c.c_uint64, c.c_char_p)
MayGoOn = c.CFUNCTYPE(c.c_bool, c.c_void_p, c.c_bool)


class Host(c.Structure):
    _fields_ = (
        ("user", c.c_void_p),
        ("report", Report),
        ("may_go_on", MayGoOn),
        ("report_audio", c.c_void_p),
    )


class Table(c.Structure):
    _fields_ = (
        ("version", c.c_uint32),
        ("introduce", c.c_void_p),
        ("open", c.CFUNCTYPE(c.c_void_p, c.c_char_p, c.c_void_p)),
        ("close", c.CFUNCTYPE(None, c.c_void_p)),
        ("begin", c.CFUNCTYPE(None, c.c_void_p, c.c_uint64, c.c_char_p)),
        ("cancel", c.CFUNCTYPE(None, c.c_void_p, c.c_uint64)),
        ("work", c.CFUNCTYPE(None, c.c_void_p)),
    )


def plugin_file(name):
    return Path(KITH).parents[1] / "lib/kith" / f"{name}.so"


def exported_by(name):
    listed = subprocess.run(["nm", "-D", "--defined-only", plugin_file(name)], capture_output=True, text=True)
    return [line.split()[-1] for line in listed.stdout.splitlines()]


class Engine:
    """Its own reports are under job 0."""

    def __init__(self, test, name, **settings):
        library = c.CDLL(str(plugin_file(name)))
        library.kith_backend_table.restype = c.POINTER(Table)
        self.table = library.kith_backend_table().contents
        self.jobs = {0: {}}
        self.finished = []
        self.waits = 0
        self.host = Host(None, Report(self.hear), MayGoOn(self.may_go_on))
        self.engine = self.table.open(json.dumps(settings, default=str).encode(), c.addressof(self.host))
        if self.engine:
            test.addCleanup(self.table.close, self.engine)

    def hear(self, _, job, text):
        news = json.loads(text)
        self.jobs[job].update(news)
        if "piece" in news:
            self.jobs[job].setdefault("pieces", []).append(news["piece"])
        if "done" in news:
            self.finished.append(job)

    def may_go_on(self, _, may_wait):
        self.waits += may_wait
        return True

    def begin(self, job):
        assert self.engine, self.jobs[0]
        number = len(self.jobs)
        self.jobs[number] = {}
        self.table.begin(self.engine, number, json.dumps(job).encode())
        return self.jobs[number]

    def work(self):
        self.table.work(self.engine)

    def answer(self, *jobs):
        results = [self.begin(job) for job in jobs]
        while not all("done" in result for result in results):
            self.work()
        return results[0] if len(jobs) == 1 else results


def asking(question, system="You are brief.", **more):
    return {
        "messages": [{"role": "system", "content": system}, {"role": "user", "content": question}],
        **more,
    }


def capital_of(country, **more):
    options = [" Madrid", " Paris", " Rome"]
    question = f"What is the capital of {country}?"
    return asking(question, options=options, opening=f"The capital of {country} is", owner=country, **more)


def greeting(**more):
    fields = [{"name": "speech", "options": []}, {"name": "emotion", "options": ["joy", "anger"]}]
    return asking("Say hello in three words.", fields=fields, most_tokens=80, **more)
