"""From the start of the process to the first frame of a resumed game."""

import os
import statistics
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks.speed.tables import saved_in, tables, under_way
from benchmarks.tally import Figure

TIMES_BARE = 3
PAIRS = 7


def probe(subject: str, home: Path, idle_seconds: float = 0, cache: Path | None = None) -> float:
    """Seconds to the first frame or, given time to idle, the share of a core that it then takes."""
    settings = {**os.environ, "COMPANION_HOME": str(home)}
    if cache:
        settings["XDG_CACHE_HOME"] = str(cache)
    settings.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed package is compiled
    command = [sys.executable, "-m", "benchmarks.speed.probe", subject, str(idle_seconds)]
    ran = subprocess.run(command, env=settings, capture_output=True, text=True, check=False)
    if ran.returncode:
        raise RuntimeError(ran.stderr)
    return float(ran.stdout.split()[-1])


def figures(folder: Path, seed: int) -> Iterator[Figure]:
    for table in tables():
        home = saved_in(folder / str(table), under_way(table.played(seed)))
        probe("app", home)  # the game was played here before
        first = probe("app", home, cache=folder / "no cache" / str(table))
        pairs = [(probe("app", home), probe("bare", home)) for _pair in range(PAIRS)]
        ours, bare = map(statistics.median, zip(*pairs, strict=True))
        measured = f"{ours:.2f} s, {ours / bare:.1f} times a bare window's {bare:.2f}"
        measured += f"; with an empty cache {first / bare:.1f} times"
        yield Figure(f"Launch ({TIMES_BARE} times), {table}", measured, ours <= TIMES_BARE * bare)
