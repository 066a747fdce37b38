"""Infecting cities, and outbreaks. Both depths run the same rules."""

import pytest

from tests.pandemic.table import CITIES, both_depths, table

pytestmark = both_depths


@pytest.mark.rule("PA-28")
@pytest.mark.parametrize(("space", "rate"), [(1, 2), (3, 2), (4, 3), (5, 3), (6, 4), (7, 4)])
def test_as_many_cards_as_the_rate_each_add_one_cube(depth, space, rate):
    t = table(depth=depth).do("set-rate", space=space).draw()
    cards = ["paris", "lima", "cairo", "tokyo"][:rate]
    for number, card in enumerate(cards, 1):
        assert (t.turn, t.question.row.number, t.question.row.of) == (1, number, rate)
        assert sum(t.answer(card).cubes[card].values()) == 1
    assert (t.turn, t.step, t.infection_discards) == (2, "actions", cards)


@pytest.mark.rule("PA-29", "PA-30")
def test_a_fourth_cube_is_an_outbreak_into_every_neighbour_whatever_its_colour(depth):
    t = table(depth=depth).put(3, "algiers", "paris").put(3, "algiers", disease="blue")
    t.infect("algiers")
    assert t.of("black") == {"algiers": 3, "cairo": 1, "istanbul": 1, "madrid": 1, "paris": 1}
    assert (t.outbreaks, t.cubes["paris"]) == (1, {"blue": 3, "black": 1})
    assert t.lines[-2].arrows == tuple(
        ("algiers", city) for city in ("cairo", "istanbul", "madrid", "paris")
    )


@pytest.mark.rule("PA-29")
def test_cubes_of_another_colour_leave_room(depth):
    t = table(depth=depth).put(3, "paris", disease="black").put(2, "paris").infect("paris")
    assert (t.last[-1], t.outbreaks) == ("Paris: add 1 blue cube (now 3)", 0)


@pytest.mark.rule("PA-E6", "PA-17", "PA-19", "PA-31", "PA-32")
def test_seoul_paris_and_algiers(depth):
    t = table(depth=depth).do("set-rate", space=4).put(1, "paris").put(3, "algiers", "cairo")
    t.cured("red", to="eradicated").cured("black").infect("seoul", "paris", "algiers")
    assert t.page[-6:] == [
        "Seoul: no cube, as the red disease is eradicated",
        "Paris: add 1 blue cube (now 2)",
        "Algiers: outbreak. Marker to 1",
        "Istanbul, Madrid and Paris: add 1 black cube to each",
        "Cairo: chain outbreak. Marker to 2",
        "Baghdad, Istanbul, Khartoum and Riyadh: add 1 black cube to each",
    ]
    ones = dict.fromkeys(("madrid", "paris", "baghdad", "riyadh", "khartoum"), 1)
    assert t.of("black") == {"algiers": 3, "cairo": 3, "istanbul": 2, **ones}
    assert (t.of("blue"), t.of("red"), t.outbreaks) == ({"paris": 2}, {}, 2)
    assert (t.infection_discards, t.turn) == (["seoul", "paris", "algiers"], 2)


@pytest.mark.rule("PA-31", "PA-32", "PA-U3")
def test_three_full_cities_that_touch_outbreak_once_each(depth):
    t = table(depth=depth).put(3, "osaka", "taipei").put(3, "tokyo", "shanghai").infect("osaka")
    assert t.outbreaks == 4
    assert (t.of("red")["seoul"], t.of("red")["hong-kong"]) == (2, 2)


@pytest.mark.rule("PA-31")
def test_a_city_filled_by_one_outbreak_breaks_out_at_the_next(depth):
    t = table(depth=depth).put(3, "algiers", "cairo").put(2, "istanbul").infect("algiers")
    assert [line for line in t.last if "outbreak" in line] == [
        "Algiers: outbreak. Marker to 1",
        "Cairo: chain outbreak. Marker to 2",
        "Istanbul: chain outbreak. Marker to 3",
    ]


@pytest.mark.rule("PA-32")
def test_the_next_card_can_make_the_same_cities_outbreak_again(depth):
    t = table(depth=depth).put(3, "santiago", "lima").infect("santiago", "lima")
    assert (t.outbreaks, t.of("yellow")["bogota"]) == (4, 2)


@pytest.mark.rule("PA-U6")
def test_an_empty_infection_deck_is_made_again_from_its_discards(depth):
    others = [city for cities in CITIES.values() for city in cities if city != "paris"]
    t = table(depth=depth).do("set-infection-discards", cards=others).infect("paris")
    assert t.prompt == "The Infection deck has run out"
    assert (len(t.answer("done").options), t.infection_discards) == (48, [])
    assert t.answer("paris").turn == 2
