"""The components, and what a mistake in them is called."""

import copy
from collections import Counter

import pytest

from companion.errors import UnreadableFile
from companion.games import find_game
from tests.pandemic.table import GAME, new_table


@pytest.mark.rule("PA-1")
def test_the_box_holds_what_the_rulebook_lists():
    printed, t = GAME.printed(), new_table()
    decks = Counter(card.deck for card in printed for _copy in range(card.copies))
    assert decks == {"infection": 48, "player": 59, "roles": 7}
    colours = Counter(card.colour for card in printed if card.deck == "infection")
    assert colours == {"blue": 12, "yellow": 12, "black": 12, "red": 12}
    assert t.supply == {"blue": 24, "yellow": 24, "black": 24, "red": 24}
    assert t.checklist[1] == "Put 1 research station in Atlanta, and 5 beside the board"


def test_the_map_has_93_lines_of_which_three_cross_the_pacific():
    board = new_table().view.board
    longitude = {place.id: place.longitude for place in board.places}
    pacific = {path for path in board.paths if abs(longitude[path[0]] - longitude[path[1]]) > 180}
    assert len(set(board.paths)) == 93
    assert pacific == {
        ("los-angeles", "sydney"),
        ("manila", "san-francisco"),
        ("san-francisco", "tokyo"),
    }


def test_cities_go_by_their_printed_french_names():
    t = new_table().answer("done", "Le Caire", "PEKIN", "calcutta", "Mexico", "saint petersbourg")
    assert t.infection_discards == ["cairo", "beijing", "kolkata", "mexico-city", "st-petersburg"]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda c: c["city"][0]["links"].append("gotham"), 'atlanta: links "gotham" is unknown'),
        (
            lambda c: c["city"][0]["links"].append("lima"),
            'lima: it does not link back to "atlanta"',
        ),
        (lambda c: c["city"].append(c["city"][0]), '"atlanta" is defined twice'),
        (lambda c: c["city"][0].update(colour="mauve"), "city.1.colour"),
        (lambda c: c["city"][0].update(colour="red"), "the colours do not have as many cities"),
        (lambda c: c.update(start="gotham"), 'start "gotham" is unknown'),
        (lambda c: c["event"].pop(0), 'event "airlift" is missing'),
        (lambda c: c["role"][0].update(id="pilot"), 'role "pilot" is unknown'),
        (lambda c: c.update(infection_rates=[]), "infection_rates"),
    ],
)
def test_a_mistake_in_the_content_is_named(spoil, cause):
    content = copy.deepcopy(GAME.content)
    spoil(content)
    with pytest.raises(UnreadableFile, match=cause):
        find_game("pandemic", content)
