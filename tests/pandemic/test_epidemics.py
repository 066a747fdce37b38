"""Drawing Player cards, and Epidemics."""

import pytest

from tests.pandemic.table import SPECIALIST, both_depths, table, whole


@pytest.mark.rule("PA-21")
def test_both_player_cards_are_drawn_before_either_is_resolved():
    t = whole("medic").answer("epidemic")
    assert (t.key, t.infection_rate_space) == ("player", 1)
    t.answer("paris")
    assert (t.key, t.infection_rate_space, t.hand("medic")) == ("bottom", 2, ["paris"])


@pytest.mark.rule("PA-21")
def test_a_discarded_player_card_never_comes_back():
    t = whole("medic").holding("medic", "paris").do("direct-flight", to="paris").epidemic("lima")
    t.answer("lima", "essen")
    assert (t.key, "paris" in t.options, "paris" in t.player_discards) == ("player", False, True)


@pytest.mark.rule("PA-22", "PA-23", "PA-25", "PA-26")
@both_depths
def test_an_epidemic_increases_infects_and_intensifies(depth):
    t = table(depth=depth).put(3, "lima", disease="blue").infect("paris", "cairo")
    left = t.player_cards_left
    t.epidemic("lima")
    told = [line for line in t.page if line.startswith(("In", "Lima"))]
    assert told == [
        "Increase: advance the rate marker. The rate is still 2",
        "Lima: add 3 yellow cubes",
        "Intensify: shuffle the Infection discards onto the deck",
    ]
    assert (t.infection_rate_space, t.outbreaks, t.infection_discards) == (2, 0, [])
    assert (t.options, len(t.infection_deck[1])) == (["cairo", "lima", "paris"], 45)
    assert (t.player_cards_left, t.epidemics_left) == (left - 2, 3)
    assert "epidemic" not in t.player_discards


@pytest.mark.rule("PA-22")
@both_depths
def test_the_third_epidemic_raises_the_rate_for_this_very_turn(depth):
    t = table(depth=depth).do("set-rate", space=3).epidemic("lima")
    assert "Increase: advance the rate marker. The rate is now 3" in t.page
    assert t.question.row.of == 3


@pytest.mark.rule("PA-23")
@both_depths
def test_the_bottom_card_is_none_of_those_put_back_on_top(depth):
    t = table(depth=depth).do("put-infection-card", card="paris", where="discards")
    t.epidemic("lima").do("set-turn", player="dispatcher").between_two_piles()
    t.do("set-player-deck", epidemics=4).draw(epidemics=1)
    assert len(t.options) == 46 and not {"paris", "lima"} & set(t.options)


@pytest.mark.rule("PA-24")
@both_depths
@pytest.mark.parametrize("already", [1, 2, 3])
def test_a_city_that_has_cubes_is_filled_and_outbreaks_once(depth, already):
    t = table(depth=depth).put(already, "santiago").epidemic("santiago")
    assert (t.of("yellow"), t.outbreaks) == ({"santiago": 3, "lima": 1}, 1)


@pytest.mark.rule("PA-19", "PA-U5")
@both_depths
@pytest.mark.parametrize("city", ["tokyo", "chicago", "lima"])
def test_an_epidemic_that_places_nothing_still_increases_and_intensifies(depth, city):
    t = table(SPECIALIST, "medic", depth=depth).at("medic", "lima").put(2, "chicago", "lagos")
    t.cured("red", to="eradicated").cured("yellow").epidemic(city)
    assert (sorted(t.cubes), t.of("blue"), t.outbreaks) == (["chicago", "lagos"], {"chicago": 2}, 0)
    assert (t.infection_rate_space, t.options) == (2, [city])


def after_the_first_of_two(depth, *events):
    t = table(SPECIALIST, depth=depth).holding(SPECIALIST, *events).between_two_piles()
    return t.do("put-infection-card", card="paris", where="discards").draw(2).answer("lima")


def second_epidemic(t, bottom):
    return t.answer(*(["epidemic"] if t.depth == "upkeep" else []), bottom)


@pytest.mark.rule("PA-27")
@both_depths
def test_after_two_epidemics_the_second_city_is_infected_first_and_outbreaks(depth):
    t = second_epidemic(after_the_first_of_two(depth), "osaka")
    assert (t.infection_rate_space, t.epidemics_left) == (3, 2)
    assert t.infection_deck[:2] == [["osaka"], ["lima", "paris"]]
    assert (t.options, t.question.instead) == (["osaka"], ())
    assert (t.answer("osaka").outbreaks, t.options) == (1, ["lima", "paris"])
    assert t.complaints == []


@pytest.mark.rule("PA-27", "PA-34")
@both_depths
def test_an_event_can_be_played_between_two_epidemics(depth):
    t = after_the_first_of_two(depth, "airlift").do("airlift", pawn=SPECIALIST, to="tokyo")
    assert "osaka" not in second_epidemic(t, "osaka").answer("osaka").cubes
