"""The actions that every role has, in the whole game."""

import pytest

from tests.pandemic.table import CITIES, EXPERT, table, whole

BLUE, BLACK = CITIES["blue"], CITIES["black"]
ME, YOU = "dispatcher", "contingency-planner"
FIVE_STATIONS = ("paris", "lima", "cairo", "tokyo", "delhi")


@pytest.mark.rule("PA-8")
def test_a_turn_is_four_actions_two_cards_and_the_infection():
    t = whole(ME, YOU, "scientist")
    for city in ("chicago", "atlanta", "chicago", "atlanta"):
        t.do("drive", to=city)
    assert t.refusal("drive", to="miami") == "No action is left this turn"
    t.answer("paris", "cairo")
    assert (t.hand(ME), t.key) == (["cairo", "paris"], "infection")
    t.answer("lima", "tokyo")
    assert (t.active, t.actions_left, t.turn) == (YOU, 4, 2)
    assert t.infect("essen", "milan").infect("osaka", "seoul").active == ME


@pytest.mark.rule("PA-8")
def test_drawing_ends_the_actions_even_if_some_are_left():
    t = whole().answer("paris")
    assert t.refusal("drive", to="miami") == "Actions come before the Player cards are drawn"
    assert t.view.turn is None


@pytest.mark.rule("PA-9")
def test_driving_follows_a_line_even_round_the_edge():
    t = whole().at(ME, "sydney")
    assert t.refusal("drive", to="tokyo") == "No line joins Sydney to Tokyo"
    t.do("drive", to="los-angeles")
    assert (t.city(ME), t.actions_left) == ("los-angeles", 3)
    assert t.page == ["Dispatcher · Turn 1", "Dispatcher: drive to Los Angeles"]


@pytest.mark.rule("PA-10")
def test_a_direct_flight_takes_the_card_of_the_city_reached():
    t = whole().holding(ME, "tokyo")
    assert t.refusal("direct-flight", to="lima") == (
        "A direct flight takes the card of the city reached. Dispatcher: Lima is not in this hand"
    )
    t.do("direct-flight", to="tokyo")
    assert (t.city(ME), t.hand(ME), t.player_discards[-1]) == ("tokyo", [], "tokyo")


@pytest.mark.rule("PA-11")
def test_a_charter_flight_takes_the_card_of_the_city_left():
    t = whole().holding(ME, "atlanta", "lima").do("charter-flight", to="tokyo")
    assert (t.city(ME), t.hand(ME), t.last[-1]) == ("tokyo", ["lima"], "Discard Atlanta")
    assert "the card of the city left" in t.refusal("charter-flight", to="lima")


@pytest.mark.rule("PA-12")
def test_a_shuttle_joins_two_stations():
    t = whole().with_stations("tokyo")
    assert t.refusal("shuttle-flight", to="lima") == "A shuttle flight joins two research stations"
    assert t.do("shuttle-flight", to="tokyo").city(ME) == "tokyo"
    assert "two research stations" in t.at(ME, "lima").refusal("shuttle-flight", to="tokyo")


@pytest.mark.rule("PA-13", "PA-U6")
def test_building_takes_the_card_of_the_city():
    t = whole().at(ME, "lima")
    assert t.refusal("build").startswith("Building takes the card of the city")
    t.holding(ME, "lima").do("build")
    assert (t.stations, t.hand(ME), t.actions_left) == (["atlanta", "lima"], [], 3)
    assert t.holding(ME, "lima").refusal("build") == "Lima already has a research station"


@pytest.mark.rule("PA-13")
def test_a_seventh_station_is_one_that_the_player_moves():
    t = whole().at(ME, "essen").holding(ME, "essen")
    assert "only when none is left" in t.refusal("build", moving="atlanta")
    t.with_stations(*FIVE_STATIONS)
    assert t.refusal("build") == "Every station is built. Name the one to move"
    assert t.refusal("build", moving="milan") == "Milan has no research station"
    t.touch(t.view.turn.offers, "Build", "Lima")
    assert t.stations == ["atlanta", "cairo", "delhi", "essen", "paris", "tokyo"]


@pytest.mark.rule("PA-14")
def test_treating_takes_one_cube_or_all_of_a_cured_colour():
    t = whole().put(3, "atlanta", "paris").do("treat")
    assert (t.cubes["atlanta"], t.supply["blue"]) == ({"blue": 2}, 19)
    t.put(2, "atlanta", "lima", disease="yellow").cured("blue", "yellow")
    assert t.refusal("treat") == "Atlanta has several diseases. Name the one to treat"
    assert t.refusal("treat", disease="red") == "Atlanta has no cube of the red disease"
    assert t.do("treat", disease="blue").cubes["atlanta"] == {"yellow": 2}
    assert ("atlanta" in t.do("treat").cubes, t.actions_left) == (False, 1)
    assert t.refusal("treat") == "Atlanta has no cube to treat"


@pytest.mark.rule("PA-15", "PA-E1")
@pytest.mark.parametrize(("action", "giver", "taker"), [("give", ME, YOU), ("take", YOU, ME)])
def test_the_moscow_card_is_given_or_taken_in_moscow(action, giver, taker):
    t = whole().at(ME, "moscow").at(YOU, "moscow").holding(giver, "moscow")
    t.do(f"{action}-card", card="moscow", player=YOU)
    assert (t.hand(giver), t.hand(taker), t.actions_left) == ([], ["moscow"], 3)


@pytest.mark.rule("PA-15")
def test_only_the_card_of_the_city_that_both_are_in_is_shared():
    t = whole().holding(ME, "atlanta", "paris", "airlift")
    assert "card of another city" in t.refusal("give-card", card="paris", player=YOU)
    assert t.refusal("give-card", card="airlift", player=YOU) == "Only City cards can be shared"
    assert "Atlanta is not in this hand" in t.refusal("take-card", card="atlanta", player=YOU)
    assert "two players" in t.refusal("give-card", card="atlanta", player=ME)
    assert "the same city" in t.at(YOU, "miami").refusal("give-card", card="atlanta", player=YOU)


@pytest.mark.rule("PA-16", "PA-17")
def test_five_cards_cure_at_a_station_of_any_colour_and_the_cubes_stay():
    t = whole().put(2, "cairo").holding(ME, *BLACK[:4], "paris")
    assert "A cure takes 5 City cards" in t.refusal("discover-cure", disease="black")
    for cards in ([*BLACK[:4], "paris"], [*BLACK[:4], BLACK[0]], BLACK[:5]):
        assert "A cure takes 5" in t.refusal("discover-cure", disease="black", cards=cards)
    t.holding(ME, BLACK[4]).at(ME, "miami")
    assert "at a research station" in t.refusal("discover-cure", disease="black")
    t.at(ME, "atlanta").do("discover-cure", disease="black")
    assert (t.cures["black"], t.hand(ME), t.of("black")) == ("cured", ["paris"], {"cairo": 2})


@pytest.mark.rule("PA-16", "PA-U6")
def test_with_cards_to_spare_the_player_chooses_and_cures_only_once():
    t = whole().holding(ME, *BLUE[:6])
    assert t.refusal("discover-cure", disease="blue") == "Name the 5 cards to discard"
    t.submit(t.view.turn.offers[0].then.then(BLUE[1:6]))
    assert t.hand(ME) == BLUE[:1]
    t.holding(ME, *BLUE[6:10])
    assert t.refusal("discover-cure", disease="blue") == "The blue disease is already cured"


@pytest.mark.rule("PA-18")
def test_a_disease_both_cured_and_gone_is_eradicated_in_either_order():
    t = whole().put(1, "atlanta").do("treat")
    assert t.cures["blue"] == "none"
    t.holding(ME, *BLUE[:5]).do("discover-cure", disease="blue")
    assert t.last[-1] == "The blue disease is eradicated. Flip its marker"
    t.put(2, "atlanta", disease="red").cured("red").do("treat")
    assert (t.cures["blue"], t.cures["red"]) == ("eradicated", "eradicated")


@pytest.mark.rule("PA-20")
def test_a_card_received_off_turn_over_the_limit_is_discarded_at_once():
    t = whole().holding(YOU, *BLACK[:7]).holding(ME, "atlanta")
    t.do("give-card", card="atlanta", player=YOU)
    assert t.prompt == "Planner: over the hand limit of 7. Discard a card"
    assert t.refusal("drive", to="miami") == "Planner: first discard down to the hand limit"
    t.answer("cairo")
    assert (len(t.hand(YOU)), t.player_discards[-1], t.actions_left) == (7, "cairo", 3)


@pytest.mark.rule("PA-20")
def test_an_event_can_be_played_instead_of_discarding():
    t = whole().holding(ME, *BLACK[:6], "airlift").draw()
    t.do("airlift", pawn=YOU, to="paris")
    assert t.key == "hand-limit"
    assert (len(t.answer("cairo").hand(ME)), t.key) == (7, "infection")


@pytest.mark.rule("PA-20")
def test_the_limit_is_checked_only_after_the_epidemic():
    t = whole().holding(ME, *BLACK[:7]).answer("paris", "epidemic")
    assert t.key == "bottom"
    assert t.answer("lima").key == "hand-limit"


@pytest.mark.rule("PA-E2")
def test_alexis_drives_to_san_francisco_and_treats_twice():
    t = whole().put(3, "san-francisco")
    t.do("drive", to="chicago").do("drive", to="san-francisco").do("treat").do("treat")
    assert (t.city(ME), t.of("blue"), t.actions_left) == ("san-francisco", {"san-francisco": 1}, 0)


@pytest.mark.rule("PA-E3", "PA-E4", "PA-E5", "PA-44")
def test_cynthia_eradicates_red_and_cures_black():
    t = whole("scientist", EXPERT).put(3, "manila", "algiers").cured("red")
    t.at("scientist", "manila").holding("scientist", "manila", "cairo", "delhi", "tehran")
    t.at(EXPERT, "chennai").with_stations("chennai").holding(EXPERT, "chennai")

    t.do("treat")
    assert (t.of("red"), t.cures["red"], t.actions_left) == ({}, "eradicated", 3)

    t.do("charter-flight", to="chennai").do("take-card", card="chennai", player=EXPERT)
    t.do("discover-cure", disease="black")
    assert t.player_discards[-5:] == ["manila", "cairo", "delhi", "tehran", "chennai"]
    assert (t.cures["black"], t.actions_left) == ("cured", 0)

    t.answer("paris", "essen")
    assert (t.hand("scientist"), t.key) == (["essen", "paris"], "infection")


def test_each_depth_refuses_the_other_ones_acts():
    assert table().refusal("drive", to="miami") == "Actions are entered only in the whole game"
    assert "enter the action or use Fix table" in whole().refusal("cure", disease="red")


def test_a_misspelt_name_gets_a_suggestion():
    t = whole()
    assert t.refusal("drive", to="Chicgo") == '"Chicgo" is unknown here. Is it "chicago"?'
    assert t.refusal("drive", to="miami", pawn="medic") == "Nobody plays this role: Medic"
    assert t.refusal("drive", to="atlanta") == "Dispatcher: already in Atlanta"
    assert "to: Missing required argument" in t.refusal("drive")
