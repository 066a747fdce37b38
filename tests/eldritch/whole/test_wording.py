"""How the lines and buttons of a whole game read, above all in French."""

import pytest

from companion.text import Translator, _, english
from tests.eldritch.whole.table import new_whole, whole


def french(text):
    return Translator("fr")(text).replace("\u00a0", " ")


def told(t):
    return [french(line.text) for line in t.lines]


def test_the_ancient_ones_rule_has_one_colon():
    t = new_whole(ancient_one="cthulhu").go_on().answer("lily-chen", "silas-marsh", "done").set_up()
    assert (
        "Cthulhu · Entering a space with an Eldritch token: become Delayed and lose 1 Sanity"
        in t.page
    )


def test_a_monsters_rule_is_set_apart_without_a_colon():
    t = whole("lily-chen").facing("byakhee").answer("fight byakhee")
    assert any(line.startswith("Byakhee · Whoever defeats it") for line in t.page)


def test_a_change_on_a_sheet_has_one_colon():
    t = whole()
    assert told(t.do("adjust", token="clue", by=1))[0] == "Lily · Indices : +1"
    assert told(t.do("improve", skill="will"))[0] == "Lily · Volonté : +1"


@pytest.mark.parametrize(
    ("what", "prompt"),
    [
        ("artifact", "Lily · piochez une carte : Artéfact"),
        ("spell", "Lily · piochez sous le paquet : Sort"),
        ("madness", "Lily · cherchez depuis le dessous du paquet : Folie"),
    ],
)
def test_a_draw_has_one_colon(what, prompt):
    assert french(whole().do("gain", what=what).question.prompt) == prompt


def test_a_reckoning_that_reaches_nobody_says_so():
    t = whole(ancient_one="cthulhu").mythos().reckon()
    assert "Aucun investigateur sur une case Mer" in told(t)


def test_no_capital_follows_the_name_of_who_rolls():
    t = whole().holding("dark-pact").mythos().reckon()
    assert french(t.question.prompt) == "Lily : lancez un dé pour Sombre Pacte"


@pytest.mark.parametrize(("fall", "said"), [("defeat", "terrassé"), ("devour", "dévoré")])
def test_a_fall_needs_no_gender(fall, said):
    assert f"Investigateur {said} : Lily Chen" in told(whole().do(f"{fall}-investigator"))


def test_lily_sees_what_each_recovery_costs():
    t = whole().having(health=5, sanity=5).do("component-action")
    assert told(t) == ["Lily : actions", "Lily : Capacité"]
    assert {english(o.label): english(o.detail) for o in t.question.options} == {
        "1 Health": "for 1 Sanity",
        "1 Sanity": "for 1 Health",
    }
    assert told(t.answer("1 sanity"))[0] == "Lily : retirer 1 Vie (→ 4)"


@pytest.mark.parametrize(
    ("deed", "said"),
    [
        (_("discard how many {things}?", things=_("Clues")), "combien d'Indices défausser ?"),
        (
            _("discard {things}, {n} in all", things=_("Clues"), n=3),
            "défausser 3 au total (Indices)",
        ),
    ],
)
def test_what_follows_a_name_has_no_colon_of_its_own(deed, said):
    assert french(deed) == said
