"""The five Events, and when they can be played."""

import pytest

from companion.errors import IllegalInput
from companion.text import english
from tests.pandemic.table import (
    PLANNER,
    SPECIALIST,
    both_depths,
    labelled,
    labels,
    table,
    whole,
)

TOO_LATE = "No Event can be played between drawing a card and resolving it"
SIX = ["tokyo", "paris", "lima", "cairo", "essen", "osaka"]


def holding(event, depth, **setup):
    """It is the Specialist's turn, and the Medic holds the Event."""
    return table(SPECIALIST, "medic", depth=depth, **setup).holding("medic", event)


@pytest.mark.rule("PA-33")
def test_anyone_plays_an_event_for_no_action_and_it_is_discarded():
    t = holding("government-grant", "whole").do("government-grant", city="lima")
    assert (t.stations, t.actions_left, t.hand("medic")) == (["atlanta", "lima"], 4, [])
    assert t.player_discards[-1] == "government-grant"
    assert t.refusal("government-grant", city="paris") == "Nobody holds Government Grant"


@pytest.mark.rule("PA-33", "PA-41")
def test_at_upkeep_only_an_event_is_played_once_or_twice_with_the_planner():
    t = table("medic", "scientist").do("airlift", pawn="medic", to="lima")
    assert t.refusal("airlift", pawn="medic", to="paris") == "Airlift has already been played"
    t = table("medic", PLANNER).do("airlift", pawn="medic", to="lima")
    assert t.do("airlift", pawn="medic", to="paris").events_removed == ["airlift"]
    assert "already been played" in t.refusal("airlift", pawn="medic", to="lima")


@pytest.mark.rule("PA-34", "PA-E7")
@both_depths
def test_an_airlift_cannot_stop_the_outbreak_of_a_card_revealed_but_can_stop_the_next(depth):
    t = holding("airlift", depth).put(3, "santiago", "osaka")
    # A card waits between its revealing and its resolving only while it is queried.
    t.do("put-infection-card", card="santiago", where="discards").infect("santiago")
    assert t.refusal("airlift", pawn=SPECIALIST, to="santiago") == TOO_LATE
    assert t.answer("yes").outbreaks == 1
    t.do("airlift", pawn=SPECIALIST, to="tokyo").answer("osaka")
    assert (t.outbreaks, t.turn) == (1, 2)


@pytest.mark.rule("PA-34")
@both_depths
def test_no_event_is_played_during_an_epidemic(depth):
    t = holding("one-quiet-night", depth).draw(epidemics=1)
    assert t.refusal("one-quiet-night") == TOO_LATE
    assert labels(labelled(t.view.reports, "Event").then().offers) == []
    assert t.answer("lima").do("one-quiet-night").quiet_night


@pytest.mark.rule("PA-34")
def test_an_event_just_drawn_waits_for_the_second_card():
    t = whole().answer("one-quiet-night")
    assert t.refusal("one-quiet-night") == TOO_LATE
    assert t.answer("paris").do("one-quiet-night").quiet_night


@both_depths
def test_one_quiet_night_skips_one_infection_and_the_cards_are_still_drawn(depth):
    t = holding("one-quiet-night", depth)
    left = t.player_cards_left
    t.do("one-quiet-night").draw().answer("End the turn")
    assert t.last[-1] == "One Quiet Night: no city is infected this turn"
    assert (t.turn, t.player_cards_left, t.infection_discards) == (2, left - 2, [])
    assert t.infect("paris").of("blue") == {"paris": 1}


@both_depths
def test_one_quiet_night_does_not_stop_an_epidemic(depth):
    t = holding("one-quiet-night", depth).do("one-quiet-night").epidemic("lima")
    assert (t.answer("End the turn").turn, t.cubes) == (2, {"lima": {"yellow": 3}})


@both_depths
def test_one_quiet_night_in_mid_infection_skips_the_next_turns(depth):
    t = holding("one-quiet-night", depth).infect("paris").do("one-quiet-night")
    assert t.answer("lima").infection_discards == ["paris", "lima"]
    assert t.draw().key == "quiet-night"


@both_depths
def test_resilient_population_takes_a_discard_out_of_the_game(depth):
    t = holding("resilient-population", depth).infect("paris", "lima")
    refusal = t.refusal("resilient-population", card="tokyo")
    assert refusal == "Tokyo is not in the Infection discard pile"
    t.touch(t.view.at_place("paris"), "Resilient Population").epidemic("osaka")
    assert (t.infection_removed, t.options) == (["paris"], ["lima", "osaka"])


@pytest.mark.rule("PA-34", "PA-U2")
@both_depths
def test_resilient_population_reaches_the_epidemics_own_card_with_no_stop_for_it(depth):
    t = holding("resilient-population", depth).infect("paris", "lima").epidemic("osaka")
    assert (t.key, t.last[-1]) == ("infection", "Resilient Population can be played first")
    t.do("resilient-population", card="osaka")
    assert (t.options, t.cubes["osaka"]) == (["lima", "paris"], {"red": 3})


@both_depths
def test_resilient_population_no_longer_reaches_them_once_a_card_is_drawn(depth):
    t = holding("resilient-population", depth).infect("paris", "lima").epidemic("osaka")
    assert "not in the Infection" in t.answer("lima").refusal("resilient-population", card="osaka")


@both_depths
def test_forecast_fixes_the_next_six_cards(depth):
    t = holding("forecast", depth).do("forecast").answer(*SIX[:2])
    assert t.refusal("airlift", pawn="medic", to="lima") == TOO_LATE
    with pytest.raises(IllegalInput, match="Tokyo has already been entered"):
        t.answer("tokyo")
    assert t.answer(*SIX[2:]).last == ["From the top: Tokyo, Paris, Lima, Cairo, Essen, Osaka"]
    assert (t.draw().options, t.cubes) == (["tokyo"], {})
    assert t.answer("tokyo").options == ["paris"]


def test_forecast_expects_all_of_a_small_top_group_and_only_enough_others():
    t = table().infect("tokyo", "paris").epidemic("lima").do("forecast")
    assert len(t.options) == 48
    assert t.answer("cairo", "tokyo", "essen", "osaka").options == ["lima", "paris"]


def test_forecast_on_the_companions_deck_shows_six_cards_to_order():
    t = table(infection="companion").do("forecast")
    order = t.options[::-1]
    t.answer(*order[:5])
    assert t.infection_deck[:6] == [[card] for card in order]


def test_the_companion_draws_on_unless_an_event_may_be_held():
    assert whole(infection="companion").draw().turn == 2
    t = holding("airlift", "whole", infection="companion").draw()
    assert (t.turn, t.infection_discards) == (1, [])
    assert len(t.answer(None).infection_discards) == 1


def test_a_grant_with_every_station_built_moves_one():
    t = holding("government-grant", "whole").with_stations(*SIX[:5])
    t.touch(t.view.reports, "Event", "Government Grant", "Osaka", "Paris")
    assert t.stations == ["atlanta", "cairo", "essen", "lima", "osaka", "tokyo"]


def test_an_event_that_nobody_holds_is_dimmed_with_the_reason():
    events = labelled(holding("airlift", "whole").view.reports, "Event").then().offers
    assert labels(events) == ["Airlift"]
    assert english(labelled(events, "Forecast").refusal) == "Nobody holds Forecast"


@pytest.mark.rule("PA-7")
def test_an_event_in_a_hidden_hand_is_played_from_that_hand():
    t = holding("one-quiet-night", "whole", epidemics=5)
    assert labels(labelled(t.view.reports, "Event").then().offers) == ["Specialist", "Medic"]
    assert t.touch(t.view.reports, "Event", "Medic", "One Quiet Night").quiet_night


def test_at_upkeep_only_resilient_population_takes_two_touches_from_the_event_button():
    t = table("medic", "scientist").infect("paris", "lima").put(3, "lima")
    assert labels(labelled(t.view.reports, "Event").then().offers)[5:] == ["Lima", "Paris"]
    assert t.touch(t.view.reports, "Event", "Paris").infection_removed == ["paris"]
    assert "Lima" not in labels(labelled(t.view.reports, "Event").then().offers)
