"""What is slow to work out at each launch, kept in the user's cache folder."""

import os
import sys
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, partial
from hashlib import sha256
from operator import call
from pathlib import Path

from platformdirs import user_cache_path

MOST_FILES = 100


def cached(
    source: bytes, make: Callable[[], bytes], when: Callable[[Callable[[], None]], object] = call
) -> bytes:
    """What `make` makes of `source`. `when` is given the writing of it, which it may put off."""
    path = user_cache_path("tabletop-companion") / sha256(source).hexdigest()
    with suppress(OSError, zlib.error):  # zlib's checksum shows up a file that is cut or spoilt
        return zlib.decompress(path.read_bytes())
    made = make()
    when(partial(_write, path, made))
    return made


def _write(path: Path, made: bytes) -> None:
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        files = sorted(filter(Path.is_file, path.parent.iterdir()), key=os.path.getmtime)
        for old in files[: 1 - MOST_FILES]:
            old.unlink()
        path.write_bytes(zlib.compress(made, zlib.Z_BEST_SPEED))


@cache
def this_program() -> bytes:
    """For the source of what our code makes: it changes with any upgrade or edit."""
    files = sorted(_files(str(Path(__file__).parent)))
    return sha256(repr((sys.version, files)).encode()).digest()


def _files(folder: str) -> Iterator[tuple[str, int, int]]:
    for entry in os.scandir(folder):  # it runs at each launch, and pathlib is slower
        if entry.name.endswith((".py", ".json")):
            yield entry.path, entry.stat().st_mtime_ns, entry.stat().st_size
        elif entry.is_dir() and entry.name != "__pycache__":
            yield from _files(entry.path)
