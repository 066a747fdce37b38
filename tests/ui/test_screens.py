"""Every screen can be read and touched. `python -m tests.ui.tour` takes every size and language."""

import pytest

from tests.ui.finger import Finger, resize
from tests.ui.tour import SIZES, TOURS

# isort: split
from companion.games import all_games, find_game
from companion.text import Message, _
from companion.ui.kit.boxes import Box
from companion.ui.kit.buttons import Item, PushButton
from companion.ui.kit.words import Words, width_of, wrap
from companion.ui.sheets import shapes  # noqa: F401  # the only sheets that are imported late
from companion.ui.stage import Sheet
from tests.ui.explorer import depths_of
from tests.ui.inspection import faults, untranslated
from tests.ui.monkey import sitting

# The small screen is the tighter and French the longer, so two tours are enough for the other pair.
WALKS = [
    *((tour, SIZES[0], "fr") for tour in TOURS),
    *((tour, SIZES[1], "en") for tour in ("upkeep", "shapes")),
]
# The sheets that each tour must come to. Any other is due from "upkeep", so none goes unseen.
DUE = {
    "appliance": "ScreenSettings UsbStick WholeBackups",
    "dice": "AskedRoll ReadRoll",
    "dice_setup": "CameraSetup DiceList FairnessPage NewDie TaughtDie TeachDie",
    "eldritch_campaign": "NewCampaign _OptionList",
    "family": "Ticking",
    "forecast": "ForecastSheet",
    "hardware": "HardwareTest LightSettings TouchTest",
    "keeping": "Backups CampaignList CampaignSheet ContentPacks NextGame Past Recovery "
    "RememberedValues InputsLost NothingSaved",
    "madness": "PilesSheet",
    "pandemic": "AtPlace",
    "shapes": "CharacterSheet Keyboard MisreadPool NumberPad OverviewSheet PoolScreen",
    "story": "Replay Stories Story VoiceSettings",
}


def kinds_of(sheet):
    """A base is seen through any sheet that is built on it."""
    for kind in sheet.__subclasses__():
        if kind.__module__.startswith("companion."):
            yield from kinds_of(kind) if kind.__subclasses__() else [kind.__name__]


def due_from(tour):
    if tour == "upkeep":
        return {*kinds_of(Sheet)} - {*" ".join(DUE.values()).split()}
    return {*DUE.get(tour, "").split()}


@pytest.mark.parametrize(("tour", "size", "language"), WALKS, ids=str)
def test_nothing_is_clipped_too_small_or_untranslated(home, tour, size, language):
    resize(size)
    found, unseen = [], due_from(tour)
    for screen, finger in TOURS[tour](home, language):
        found += faults(screen, finger, size) + untranslated(screen, finger)
        unseen.discard(type((finger.shell.sheets or [finger.shell._game_screen()])[-1]).__name__)
    assert (found, unseen) == ([], set())


def test_the_longest_name_of_an_ancient_one_fits_in_the_header(home):
    resize(SIZES[0])
    game = find_game("eldritch-horror")
    one = max(game.components.ancient_one, key=lambda one: len(one.name.fr))
    with Finger(home, language="fr") as finger:
        finger.shell.attempt(
            lambda: finger.evening.start(game, {"boxes": one.box, "ancient_one": one.id})
        )
        assert finger.shows(one.name.fr)
        assert faults("", finger, SIZES[0]) == []


def button(label, x=100, width=200):
    return lambda say: PushButton(Box(x, 200, width, 60), Item(label, None), say)


def words(text, x=100, width=200):
    return lambda say: Words(Box(x, 220, width, 20), say(text))


@pytest.mark.parametrize(
    ("widgets", "fault"),
    [
        ([button(_("Saved games"), width=60)], "'Parties enregistrées' is cut short"),
        ([words(_("Saved games"), x=700)], "'Parties enregistrées' is off the screen"),
        ([words(_("Voice")), words(_("Menu"), x=110)], "'Voix' overlaps 'Menu'"),
        ([button(_("Voice")), words(_("Menu"))], "'Voix' overlaps 'Menu'"),
        ([button("1", width=46)], "'1' is only 46 by 60"),
        ([button(Message("Quibble"))], "'Quibble' is not French: quibble"),
        ([button("Saved games")], "'Saved games' is not French: games, saved"),
    ],
)
def test_each_kind_of_fault_is_found(home, widgets, fault):
    resize(SIZES[0])
    with Finger(home, language="fr") as finger:
        sheet = Sheet(finger.shell)
        sheet.draw = lambda _box: (widget(finger.shell.say) for widget in widgets)
        finger.shell.open(sheet)
        found = faults("spoilt", finger, SIZES[0]) + untranslated("spoilt", finger)
    assert found == [f"spoilt: {fault}"]


def test_markup_stays_text():
    plain, marked = (Words(Box(0, 0, 40, 20), text) for text in ("x", "[b][/b][b]x[/b]"))
    assert (plain.clipped, marked.clipped) == (False, True)


@pytest.mark.parametrize("game_id", all_games())
def test_random_touches_raise_nothing_and_leave_a_way_out(home, game_id):
    game = find_game(game_id)
    assert sitting(home, game, depths_of(game)[-1], seed=6, touches=50) == set()


def test_a_newline_in_a_text_begins_a_line():
    assert wrap("one\ntwo words\n", 400, 14) == ("one", "two words")


@pytest.mark.parametrize(
    "lines", [("Then comes", "Player 3"), ("Then we add", "3 cubes"), ("Allez sur la", "case 8")]
)
def test_a_number_stays_with_what_it_names_or_counts(lines):
    text = " ".join(lines)
    assert wrap(text, width_of(text, 14) - 1, 14) == lines
