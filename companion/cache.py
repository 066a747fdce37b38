"""What is slow to work out at each launch, kept in the user's cache folder."""

import os
from collections.abc import Callable
from contextlib import suppress
from hashlib import sha256

from platformdirs import user_cache_path


def cached(name: str, source: bytes, make: Callable[[], bytes]) -> bytes:
    """What `make` makes of `source`. It is made again if the file is missing, stale or spoilt."""
    kept = user_cache_path("tabletop-companion") / name
    with suppress(OSError):
        stamp, _end, made = kept.read_bytes().partition(b"\n")
        if stamp == _stamp(source, made):
            return made
    made, draft = make(), kept.with_suffix(f".{os.getpid()}")
    with suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(_stamp(source, made) + b"\n" + made)
            draft.replace(kept)
        finally:
            draft.unlink(missing_ok=True)
    return made


def _stamp(source: bytes, made: bytes) -> bytes:
    return sha256(source + made).hexdigest().encode()
