"""The guided setup."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from companion.engine.lines import heading, instruction, title
from companion.engine.procedures import Procedure, confirm
from companion.engine.rulebook import follows, under
from companion.games.eldritch.investigators.play import seating
from companion.games.eldritch.mythos_cards import CardColour
from companion.games.eldritch.nouns import counted
from companion.games.eldritch.rules.clues import spawn_clues
from companion.games.eldritch.rules.gate_stack import set_up_portals
from companion.games.eldritch.rules.gates import spawn_gates
from companion.games.eldritch.rules.mysteries import next_mystery
from companion.games.eldritch.rules.mythos import play_rumor_from_box
from companion.games.eldritch.rules.preludes import draw_prelude, lay_out, resolve_prelude
from companion.games.eldritch.rules.settings import STAGED, level_of
from companion.games.eldritch.rules.sites import markers
from companion.games.eldritch.table import Table
from companion.text import Joined, Text, _, all_of, dotted, labelled

STAGES = ("I", "II", "III")
LEVELS = {"easy": _("easy cards"), "normal": _("normal cards"), "hard": _("hard cards")}


@follows("EH-12")
def set_up(table: Table) -> Procedure[None]:
    state = table.state
    yield from draw_prelude(table)
    lay_out(table)
    yield from confirm("table", _("Set out the table"), _("The table is ready"), *_table(table))
    yield from confirm("deck", _("Build the Mythos deck"), _("The deck is ready"), *_recipe(table))
    yield title(_("Setup"))
    if state.party:
        yield from seating.seat_everyone(table)
    yield from under("EH-1", table.resolve(table.ancient_one.setup, table.sheet))
    yield from set_up_portals(table)
    yield from spawn_gates(table)
    yield from spawn_clues(table)
    yield from next_mystery(table)
    for prelude in table.preludes:
        yield from resolve_prelude(table, prelude)
    if state.setup.starting_rumor:
        yield from under("EHX-42", play_rumor_from_box(table, with_icons=False))
    if state.party:
        yield from seating.finish_setup(table)
    state.phase = "investigators"
    yield heading(_("Round {round}", round=state.round)).citing("EH-13")
    if not state.party:
        text = _("Play the Action and Encounter phases, then draw the Mythos card")
        yield instruction(text).citing("EH-13")
        text = _(
            "Report each Gate closed, Monster defeated or Clue gained with the buttons under the "
            "map"
        )
        yield instruction(text).citing("EH-13")
    if table.side.rule:  # a sentence, which may have a colon of its own
        yield instruction(dotted(table.ancient_one.name, table.side.rule)).citing("EH-1")
    yield from (instruction(board.rule).citing("EH-1") for board in table.side_boards if board.rule)


def _table(table: Table) -> Iterator[Text]:
    ancient_one, sources = table.ancient_one, table.state.setup.sources
    if not table.state.party:
        yield _(
            "Choose a Lead. Each takes an investigator, with starting space, possessions and tokens"
        )
    if table.state.setup.players == 1:
        yield _("Alone: remove every Teamwork component")
    yield _(
        "{name}: take the sheet, and only its own Mystery and encounter cards",
        name=ancient_one.name,
    )
    yield from _expansions(table)
    if aside := table.kept_aside:
        names = all_of(Joined((str(n), table.monster_name(kind))) for kind, n in aside.items())
        yield _("Set aside {monsters}. The other non-Epic Monsters go in the cup", monsters=names)
    else:
        yield _("Put every non-Epic Monster in the cup")
    picked = sources["gates"] == "companion"
    yield (
        _("Keep the Gates face up: the companion picks them") if picked else _("Shuffle the Gates")
    )
    picked = sources["clues"] == "companion"
    yield _("Pool the Clues: any token will mark a space") if picked else _("Shuffle the Clues")
    yield _("Shuffle each deck: all Expeditions as one, Spells and Conditions front up")
    if table.state.party:
        yield _("Put the Active Expedition token on the space that the top Expedition card shows")
    else:
        yield _(
            "Lay 4 Assets in the reserve. The top Expedition card sets the Active Expedition token"
        )
    tracks = _("Doom on {doom}, the Omen on the comet", doom=table.state.doom)
    if tokens := table.state.omen_tokens:
        tracks = _("{tracks}, with {tokens}", tracks=tracks, tokens=counted("eldritch", tokens))
    yield tracks


def _expansions(table: Table) -> Iterator[Text]:
    if len(table.state.setup.boxes) > 1:
        yield _("Mix in your expansions' cards, Monsters and main-board Gates")
    for board in table.side_boards:
        yield _(
            "{board}: lay out the side board and its decks, and add its Clues and Gates",
            board=board.name,
        )
    if "ruins" in markers(table):
        yield _("Shuffle the Mystic Ruins deck, and place its token")
    for city in table.state.devastated:
        yield labelled(table.space(city), _("add a Devastation token"))
    yield from table.state.reminders


def _recipe(table: Table) -> Iterator[Text]:
    setup = table.state.setup
    for card in (twist.without_card for twist in table.twists if twist.without_card):
        yield _("Keep {card} out of the deck", card=table.content.cards[card].name)
    if setup.sources["mythos"] == "companion":
        yield _("The companion holds the deck. Keep the cards at hand, for those that stay in play")
        return
    if setup.difficulty == "easier":
        yield _("Remove the hard cards (red tentacles)")
    elif setup.difficulty == "harder":
        yield _("Remove the easy cards (blue sigil)")
    elif setup.difficulty == "insane":
        yield _("Keep only the hard cards (red tentacles)")
    elif setup.difficulty in STAGED:
        yield _("Sort the cards: easy (blue sigil), normal, and hard (red tentacles)")
    yield _("Sort by colour, shuffle each pile, and deal each stage face down")
    for number, name in enumerate(STAGES):
        yield labelled(
            _("Stage {stage}", stage=name), Joined(tuple(_stage(table, number)), _("; "))
        )
    yield _("Shuffle each stage. Stack I on II on III, and box the rest unseen")


def _stage(table: Table, number: int) -> Iterator[Text]:
    by_level: dict[str | None, dict[CardColour, int]] = defaultdict(dict)
    for colour, cards in table.ancient_one.stages[number].items():
        if cards:
            by_level[level_of(table.state.setup.difficulty, number, colour)][colour] = cards
    for level, stage in by_level.items():
        dealt = colours(stage)
        yield _("{cards}, from the {level}", cards=dealt, level=LEVELS[level]) if level else dealt


def colours(stage: Mapping[CardColour, int]) -> Text:
    return all_of(counted(colour, number) for colour, number in stage.items() if number)
