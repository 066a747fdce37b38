import os
import shutil

import pytest

from companion import cache
from companion.cache import MOST_FILES, cached


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    return tmp_path / "tabletop-companion"


def test_what_is_made_of_a_source_is_made_once(folder):
    assert cached(b"flour", lambda: b"bread") == b"bread"
    assert cached(b"flour", lambda: b"cake") == b"bread"
    assert cached(b"milk", lambda: b"cheese") == b"cheese"


@pytest.mark.parametrize(
    "spoil",
    [lambda _kept: b"", lambda kept: kept[:-1], lambda kept: kept[:4] + b"\0" + kept[5:]],
    ids=["empty", "cut", "changed"],
)
def test_a_spoilt_file_is_made_again(folder, spoil):
    cached(b"flour", lambda: b"stale bread")
    (kept,) = folder.iterdir()
    kept.write_bytes(spoil(kept.read_bytes()))
    assert cached(b"flour", lambda: b"bread") == b"bread"
    assert cached(b"flour", lambda: b"cake") == b"bread"


def test_a_folder_that_cannot_be_written_is_done_without(folder):
    folder.touch()
    assert cached(b"flour", lambda: b"bread") == b"bread"


def test_the_writing_can_be_put_off(folder):
    chores = []
    cached(b"flour", lambda: b"bread", chores.append)
    assert not folder.exists()
    chores[0]()
    assert cached(b"flour", lambda: b"cake") == b"bread"


def test_the_oldest_file_makes_room(folder):
    cached(b"first", lambda: b"old")
    os.utime(next(folder.iterdir()), (0, 0))
    for number in range(MOST_FILES):
        cached(b"%d" % number, bytes)
    assert len([*folder.iterdir()]) == MOST_FILES
    assert cached(b"first", lambda: b"new") == b"new"


def test_an_edit_anywhere_in_the_code_makes_another_program(tmp_path, monkeypatch):
    (tmp_path / "games").mkdir()
    monkeypatch.setattr(cache, "__file__", shutil.copy(cache.__file__, tmp_path))
    (rule := tmp_path / "games" / "rule.py").write_text("DOOM = 15")
    program = cache.this_program.__wrapped__
    before = program()
    assert program() == before
    rule.write_text("DOOM = 12")
    os.utime(rule, (0, 0))
    assert program() != before
