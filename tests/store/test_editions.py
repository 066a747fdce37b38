import pickle

import pytest

from companion.engine.snapshots import pack
from companion.errors import UnreadableFile
from companion.games import all_games, find_game
from companion.store.editions import bound_once


def never(_name, _content):
    pytest.fail("Its content was checked again")


@pytest.mark.parametrize("name", all_games())
def test_a_game_comes_back_whole_from_the_cache(name):
    shipped = find_game(name)
    bound_once(find_game, name, pack(shipped.content))
    again = bound_once(never, name, pack(shipped.content))
    assert type(again) is type(shipped)
    assert (again.content, again.components) == (shipped.content, shipped.components)


def test_other_content_is_not_taken_for_the_cached_one():
    content = find_game("eldritch-horror").content
    for last in (20, 25):
        game = bound_once(find_game, "eldritch-horror", pack({**content, "last_doom_space": last}))
        assert game.components.last_doom_space == last


def test_a_fault_of_the_cache_does_not_keep_a_game_from_opening(monkeypatch):
    monkeypatch.setattr(pickle, "loads", lambda _pickled: 1 / 0)
    assert bound_once(find_game, "pandemic", pack(find_game("pandemic").content)).id == "pandemic"


def test_content_with_a_mistake_is_still_refused_by_its_cause():
    with pytest.raises(UnreadableFile, match="last_doom_space"):
        bound_once(find_game, "eldritch-horror", pack({}))
