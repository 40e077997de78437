#!/usr/bin/env python3
"""Times the judge of two builds of `life`, and prints the new one's share of the old one's time.

Usage: tests/bench/judging.py OLD NEW [ROUNDS]

The two take turns, so that a busy machine slows both alike. Each figure is a median.
The cache is one of its own. It is full, except in the rows for a first check.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

EXTENSIONS = {"cpp": "cpp", "java": "java", "javascript": "js", "python": "py", "rust": "rs"}
VERDICTS = ["accepted", "wrong-answer"]
FILES_IN_A_FOLDER = 20
SAVES = 3

Work = Callable[[str, Path], float]


def source(life: str, language: str, verdict: str) -> str:
    """`window-sum`, or the same without its mask on a neighbour."""
    command = [life, "show", "window-sum", "--lang", language]
    text = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    return text if verdict == "accepted" else text.replace("[c] & 1", "[c]")


def check(name: str, text: str, verdict: str, copies: int, life: str, folder: Path) -> float:
    names = [f"s{copy}{name}" for copy in range(copies)]
    for copy in names:
        (folder / copy).write_text(text)
    start = time.perf_counter()
    output = subprocess.run([life, "check", "--json", *names], cwd=folder, capture_output=True)
    seconds = time.perf_counter() - start
    reports = json.loads(output.stdout)
    assert all(report["verdict"] == verdict for report in (reports if copies > 1 else [reports]))
    return seconds


def first_check(name: str, text: str, verdict: str, life: str, folder: Path) -> float:
    shutil.rmtree(os.environ["LIFE_CACHE_DIR"], ignore_errors=True)
    return check(name, text, verdict, 1, life, folder)


def watch(name: str, text: str, verdict: str, life: str, folder: Path) -> float:
    """From a save to its report, after the first report."""
    file = folder / name
    file.write_text(text)
    command = [life, "check", "--json", "--watch", file]
    times = []
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as watcher:
        try:
            watcher.stdout.readline()
            for save in range(1, SAVES + 1):
                file.write_text(text + "\n" * save)
                start = time.perf_counter()
                assert json.loads(watcher.stdout.readline())["verdict"] == verdict
                times.append(time.perf_counter() - start)
        finally:
            watcher.terminate()
    return statistics.median(times)


def all_work(life: str) -> dict[str, Work]:
    work: dict[str, Work] = {}
    for language, extension in EXTENSIONS.items():
        for verdict in VERDICTS:
            file = (f"solution.{extension}", source(life, language, verdict), verdict)
            if language in ("cpp", "java"):
                # The new build goes last, and so leaves the cache full for the next rows.
                work[f"{language}, {verdict}, first check"] = partial(first_check, *file)
                work[f"{language}, {verdict}, --watch"] = partial(watch, *file)
            work[f"{language}, {verdict}"] = partial(check, *file, 1)
            if (language, verdict) == ("cpp", "accepted"):
                work[f"cpp, {FILES_IN_A_FOLDER} files"] = partial(check, *file, FILES_IN_A_FOLDER)
    return work


def main() -> None:
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    builds = [str(Path(build).resolve()) for build in sys.argv[1:3]]
    rounds = int(sys.argv[3]) if len(sys.argv) == 4 else 3
    print(f"{'work':32}{'old s':>8}{'new s':>8}{'share':>8}")
    for title, work in all_work(builds[1]).items():
        times = [[], []]
        for _ in range(rounds):
            for life, own_times in zip(builds, times):
                with tempfile.TemporaryDirectory() as folder:
                    own_times.append(work(life, Path(folder)))
        old, new = map(statistics.median, times)
        print(f"{title:32}{old:8.2f}{new:8.2f}{new / old:8.2f}", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as cache:
        os.environ["LIFE_CACHE_DIR"] = cache
        main()
