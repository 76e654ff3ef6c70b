"""Word lists of any size, and timing whole processes. Needs Linux or macOS."""

import csv
import os
import random
import re
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from yiyu_decks.core.resources import installed_folder

HERE = Path(__file__).parent.resolve()
YIYU = [sys.executable, "-m", "yiyu_decks"]
CATEGORIES = "动物 植物 食物 物品 职业 场所 自然 运动 成语 交通 艺术 科技".split()
# A child starts with its parent's peak memory, so a small go-between starts it and reports its own figures.
_GO_BETWEEN = """
import os, subprocess, sys, time
start = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=open("stderr", "w"))
_, status, usage = os.wait4(child.pid, 0)
print(time.perf_counter() - start, usage.ru_maxrss, os.waitstatus_to_exitcode(status))
"""


class Cost(NamedTuple):
    seconds: float
    megabytes: float


@cache
def _dictionary() -> list[str]:
    text = (installed_folder("jieba") / "dict.txt").read_text(encoding="utf-8")
    counts = {word: int(count) for word, count in re.findall(r"(?m)^([一-龥]{2,5}) (\d+)", text)}
    return sorted(counts, key=counts.__getitem__, reverse=True)


def word_list(path: Path, count: int) -> Path:
    """The commonest dictionary words, shuffled, each with a category and nothing else."""
    chance = random.Random(count)
    with path.open("w", encoding="utf-8", newline="") as stream:
        rows = [(word, chance.choice(CATEGORIES)) for word in chance.sample(_dictionary()[:count], count)]
        csv.writer(stream).writerows([("词语", "类别"), *rows])
    return path


def run(command: Sequence[object], expected: int = 0, **environment: str) -> Cost:
    between = [sys.executable, "-S", "-c", _GO_BETWEEN, *map(str, command)]
    seconds, peak, code = subprocess.check_output(between, env=os.environ | environment, text=True).split()
    if int(code) != expected:
        raise RuntimeError(f"{command} exited {code}:\n{Path('stderr').read_text()[-2000:]}")
    return Cost(float(seconds), int(peak) / (2**20 if sys.platform == "darwin" else 2**10))


def until_prompt(command: Sequence[object], prompt: bytes) -> Cost:
    start = time.perf_counter()
    with subprocess.Popen(list(map(str, command)), stdin=subprocess.PIPE, stdout=subprocess.PIPE) as child:
        assert child.stdout
        next(line for line in child.stdout if prompt in line)
        seconds = time.perf_counter() - start
        child.communicate()
    return Cost(seconds, 0)


def floor(words: Path) -> Cost:
    return run([sys.executable, HERE / "floor.py", words])


def side_by_side(ours: Callable[[], Cost], words: Path, repeats: int) -> tuple[Cost, Cost]:
    """The best of each, taken turn about, so that a busy moment on the machine favours neither."""
    pairs = [(ours(), floor(words)) for _ in range(repeats)]
    return min(pair[0] for pair in pairs), min(pair[1] for pair in pairs)
