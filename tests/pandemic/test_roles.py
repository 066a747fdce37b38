"""The seven roles. The Scientist is in the worked example of test_actions."""

import pytest

from tests.pandemic.table import CITIES, EXPERT, PLANNER, SPECIALIST, both_depths, table, whole

BLUE = CITIES["blue"]


@pytest.mark.rule("PA-35")
def test_any_city_card_passes_from_the_researcher_but_not_to_her():
    t = whole("researcher", "medic").holding("researcher", "paris", "cairo", "forecast")
    t.do("give-card", card="paris", player="medic")
    assert "card of another city" in t.refusal("take-card", card="paris", player="medic")
    assert "Only City cards" in t.refusal("give-card", card="forecast", player="medic")
    t.do("set-turn", player="medic").do("take-card", card="cairo", player="researcher")
    assert t.hand("medic") == ["cairo", "paris"]
    assert "card of another city" in t.refusal("give-card", card="paris", player="researcher")


@pytest.mark.rule("PA-36", "PA-U6")
def test_the_expert_builds_without_a_card_even_the_seventh_station():
    t = whole(EXPERT).at(EXPERT, "lima").holding(EXPERT, "lima").do("build")
    assert (t.stations, t.hand(EXPERT), t.actions_left) == (["atlanta", "lima"], ["lima"], 3)
    t.with_stations(*BLUE[1:5]).do("drive", to="santiago").do("build", moving="lima")
    assert ("santiago" in t.stations, "lima" in t.stations) == (True, False)


@pytest.mark.rule("PA-37")
def test_the_expert_flies_from_a_station_for_any_card_once_a_turn():
    t = whole(EXPERT).with_stations("tokyo").holding(EXPERT, "paris", "cairo")
    t.do("operations-flight", to="tokyo", card="paris")
    assert (t.city(EXPERT), t.hand(EXPERT)) == ("tokyo", ["cairo"])
    assert "only once a turn" in t.refusal("operations-flight", to="lima", card="cairo")
    t.infect("essen", "milan").infect("osaka", "seoul").at(EXPERT, "osaka")
    assert "from a research station" in t.refusal("operations-flight", to="lima", card="cairo")
    t.at(EXPERT, "tokyo")
    assert t.touch(t.view.at_place("lima"), "Expert's flight", "Cairo").city(EXPERT) == "lima"


@pytest.mark.rule("PA-37")
def test_the_dispatcher_cannot_use_the_experts_flight():
    t = whole("dispatcher", EXPERT).holding("dispatcher", "paris")
    refusal = t.refusal("operations-flight", to="lima", card="paris", pawn=EXPERT)
    assert refusal == "Only this role can: Operations Expert"


@pytest.mark.rule("PA-38")
def test_the_medic_treats_every_cube_of_one_colour():
    t = whole("medic").put(3, "atlanta").put(1, "atlanta", disease="red")
    t.do("treat", disease="blue")
    assert (t.cubes, t.actions_left) == ({"atlanta": {"red": 1}}, 3)


@pytest.mark.rule("PA-39")
@pytest.mark.parametrize(
    ("active", "move"), [("medic", "drive"), ("dispatcher", "drive"), ("dispatcher", "airlift")]
)
def test_the_medic_clears_cured_cubes_however_he_arrives(active, move):
    t = whole("medic", "dispatcher").put(3, "chicago", "paris").put(1, "chicago", disease="red")
    t.cured("blue").holding(active, "airlift").do("set-turn", player=active)
    t.do(move, pawn="medic", to="chicago")
    assert t.last[-1] == "Chicago: remove 3 blue cubes, for the Medic is there"
    assert (t.cubes["chicago"], t.actions_left) == ({"red": 1}, 4 if move == "airlift" else 3)


@pytest.mark.rule("PA-39", "PA-18", "PA-U4")
def test_the_medic_clears_his_city_the_moment_another_finds_the_cure():
    t = whole("scientist", "medic").at("medic", "paris").put(2, "paris")
    t.holding("scientist", *BLUE[:4]).do("discover-cure", disease="blue")
    assert (t.cubes, t.cures["blue"]) == ({}, "eradicated")


@pytest.mark.rule("PA-40")
@both_depths
def test_no_cured_cube_is_placed_on_the_medic(depth):
    t = table("medic", depth=depth).at("medic", "paris").put(3, "essen", "algiers").cured("blue")
    assert t.infect("paris").last[-1] == "Paris: no cube, thanks to the Medic in Paris"
    assert t.infect("essen").last[-1] == "Paris: no cube, thanks to the Medic in Paris"
    assert "paris" not in t.cubes
    assert t.infect("algiers").cubes["paris"] == {"black": 1}  # which is not cured


@pytest.mark.rule("PA-41")
def test_the_planner_stores_one_discarded_event_which_then_leaves_the_game():
    t = whole(PLANNER).holding(PLANNER, *BLUE[:5], "airlift", "one-quiet-night")
    assert t.refusal("store-event", event="airlift") == "Airlift is not in the discard pile"
    t.do("airlift", pawn=PLANNER, to="lima").do("one-quiet-night").holding(PLANNER, *BLUE[5:7])
    t.do("store-event", event="airlift")
    assert (t.stored_event, len(t.hand(PLANNER)), t.actions_left) == ("airlift", 7, 3)
    assert t.key == "player"  # it is outside the hand limit
    assert "only 1 Event at a time" in t.refusal("store-event", event="one-quiet-night")
    t.do("airlift", pawn=PLANNER, to="tokyo")
    assert (t.stored_event, t.events_removed) == (None, ["airlift"])
    assert "not in the discard pile" in t.refusal("store-event", event="airlift")
    t.do("set-turn", player="dispatcher")
    assert "Only this role" in t.refusal("store-event", event="one-quiet-night")


@pytest.mark.rule("PA-42")
def test_the_dispatcher_brings_pawns_together_and_moves_another_as_his_own():
    t = whole("dispatcher", "medic", "scientist").at("medic", "tokyo").put(1, "osaka")
    assert "a city that holds another" in t.refusal("dispatch", pawn="scientist", to="lima")
    t.do("dispatch", pawn="scientist", to="tokyo").do("drive", pawn="medic", to="osaka")
    assert t.refusal("treat") == "Atlanta has no cube to treat"
    t.do("dispatch", to="osaka")
    assert [player["city"] for player in t.players] == ["osaka", "osaka", "tokyo"]
    assert t.actions_left == 1


@pytest.mark.rule("PA-42")
def test_nobody_else_moves_another_pawn():
    t = whole("medic", "scientist").at("scientist", "tokyo")
    assert "Only the Dispatcher" in t.refusal("drive", pawn="scientist", to="osaka")
    assert t.refusal("dispatch", to="tokyo") == "Only this role can: Dispatcher"


@pytest.mark.rule("PA-43")
def test_the_dispatcher_pays_from_his_own_hand():
    t = whole("dispatcher", "medic").at("medic", "tokyo").holding("medic", "tokyo", "lima")
    t.holding("dispatcher", "atlanta", "paris")
    assert "Tokyo is not in this hand" in t.refusal("charter-flight", pawn="medic", to="essen")
    assert "Lima is not in this hand" in t.refusal("direct-flight", pawn="medic", to="lima")
    t.do("direct-flight", pawn="medic", to="paris").holding("dispatcher", "paris")
    t.do("charter-flight", pawn="medic", to="cairo")
    assert (t.city("medic"), t.city("dispatcher")) == ("cairo", "atlanta")
    assert (t.hand("dispatcher"), t.hand("medic")) == (["atlanta"], ["lima", "tokyo"])


@pytest.mark.rule("PA-45")
@both_depths
def test_the_specialist_keeps_cubes_and_outbreaks_from_her_city_and_its_neighbours(depth):
    t = table(SPECIALIST, depth=depth).put(3, "chicago", "montreal")
    assert t.infect("atlanta").last[-1] == "Atlanta: no cube, thanks to the Specialist in Atlanta"
    assert t.infect("chicago").last == ["Chicago: no outbreak, thanks to the Specialist in Atlanta"]
    assert t.infect("montreal").last[-4:] == [
        "Montréal: outbreak. Marker to 1",
        "New York: add 1 blue cube",
        "Washington: no cube, thanks to the Specialist in Atlanta",
        "Chicago: no outbreak, thanks to the Specialist in Atlanta",
    ]
    assert (t.of("blue"), t.outbreaks) == ({"chicago": 3, "montreal": 3, "new-york": 1}, 1)
