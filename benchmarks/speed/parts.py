"""The parts of the benchmark. Each is a module with a function `figures(folder, seed)`."""

import os
import tempfile
from importlib import import_module
from pathlib import Path

from platformdirs import user_cache_path

from benchmarks.tally import Figure, use_one_core

PARTS = ("launch", "inputs", "touches", "history", "idle", "memory", "disk", "cards")


def measure(part: str, seed: int) -> list[Figure]:
    use_one_core()
    with tempfile.TemporaryDirectory() as folder:
        # Our own cache starts empty. The graphics driver keeps its compiled shaders.
        os.environ.setdefault("MESA_SHADER_CACHE_DIR", str(user_cache_path()))
        os.environ["XDG_CACHE_HOME"] = str(Path(folder) / "cache")
        return [*import_module(f"benchmarks.speed.{part}").figures(Path(folder), seed)]
