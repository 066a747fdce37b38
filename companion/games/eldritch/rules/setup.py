"""The choices before a game, the state that they give, and the guided setup."""

from collections import Counter
from collections.abc import Iterator, Mapping

from companion.engine.decks import Deck, Group
from companion.engine.game import Setting
from companion.engine.lines import heading, instruction, title
from companion.engine.procedures import Procedure, confirm
from companion.engine.questions import Option, Source
from companion.engine.state import Randomness
from companion.games.eldritch.components import AncientOne, CardColour, Content, MythosCard
from companion.games.eldritch.nouns import counted
from companion.games.eldritch.rules.clues import spawn_clues
from companion.games.eldritch.rules.draws import REMOVED
from companion.games.eldritch.rules.gates import spawn_gates
from companion.games.eldritch.rules.mysteries import next_mystery
from companion.games.eldritch.rules.mythos import play_rumor_from_box
from companion.games.eldritch.state import Difficulty, EldritchState, Holder, Setup, Stream
from companion.games.eldritch.table import Table
from companion.text import Joined, Text, _, all_of, labelled

STAGES = ("I", "II", "III")
STAGED = {"easy": _("easy cards"), "normal": _("normal cards"), "hard": _("hard cards")}

DIFFICULTIES = (
    Option("normal", _("Normal"), _("All cards")),
    Option("easier", _("Easier"), _("No hard cards")),
    Option("harder", _("Harder"), _("No easy cards")),
    Option("staged", _("Staged"), _("Easy, then hard")),
)
SOURCES: dict[Source, Text] = {
    "camera": _("Camera"),
    "touch": _("Touch"),
    "companion": _("Companion"),
}
CHANCE: dict[Stream, tuple[Text, tuple[Source, ...]]] = {
    "mythos": (_("Mythos cards"), ("camera", "touch", "companion")),
    "monsters": (_("Monsters"), ("camera", "touch", "companion")),
    "mysteries": (_("Mysteries"), ("camera", "touch", "companion")),
    "gates": (_("Gates"), ("companion", "touch")),
    "clues": (_("Clues"), ("companion", "touch")),
    "die": (_("Dice"), ("touch", "companion")),
}


def settings(content: Content) -> tuple[Setting, ...]:
    ancient_ones = [
        Option(one.id, one.name, _("Doom {doom}", doom=one.doom)) for one in content.ancient_one
    ]
    players = [Option(str(card.players), str(card.players)) for card in content.reference]
    no_or_yes = (Option("no", _("No")), Option("yes", _("Yes")))
    return (
        Setting("ancient_one", _("Ancient One"), tuple(ancient_ones)),
        Setting("players", _("Investigators"), tuple(players), default="4"),
        Setting("difficulty", _("Difficulty"), DIFFICULTIES),
        Setting("starting_rumor", _("Starting Rumor"), no_or_yes, advanced=True),
        *(
            Setting(stream, label, tuple(Option(s, SOURCES[s]) for s in sources), advanced=True)
            for stream, (label, sources) in CHANCE.items()
        ),
    )


def new_state(content: Content, chosen: Mapping[str, str], seed: int) -> EldritchState:
    plain = {name: value for name, value in chosen.items() if name not in CHANCE}
    setup = Setup.model_validate({**plain, "sources": {name: chosen[name] for name in CHANCE}})
    ancient_one = content.ancient_ones[setup.ancient_one]
    card = next(card for card in content.reference if card.players == setup.players)
    monsters = Counter({kind.id: kind.copies for kind in content.monster if not kind.epic})
    return EldritchState(
        randomness=Randomness(seed=seed),
        setup=setup,
        reference={"gates": card.gates, "clues": card.clues, "surge": card.surge},
        doom=ancient_one.doom,
        omen_tokens=ancient_one.omen_tokens,
        sheet=Holder(card=ancient_one.id),
        mythos_deck=_mythos_deck(content, ancient_one, setup.difficulty),
        mystery_deck=Deck.shuffled(
            m.id for m in content.mystery if m.ancient_one == ancient_one.id
        ),
        gate_stack=Deck.shuffled(content.gates),
        clue_pool=Deck.shuffled(content.spaces),
        cup=Deck.shuffled((monsters - Counter(ancient_one.set_aside)).elements()),
        set_aside=list(ancient_one.set_aside),
    )


def _mythos_deck(content: Content, ancient_one: AncientOne, difficulty: Difficulty) -> Deck:
    deck = Deck()
    for card in content.mythos:
        if not card.blank:
            deck.box.setdefault(kind_of(card, difficulty), []).append(card.id)
    for stage, level in zip(ancient_one.stages, STAGED, strict=True):
        suffix = f"-{level}" if difficulty == "staged" else ""
        deck.groups.append(Group(unseen={colour + suffix: n for colour, n in stage.items()}))
    return deck


def kind_of(card: MythosCard, difficulty: Difficulty) -> str:
    """The pile that a card is in while the deck is being built."""
    if (difficulty, card.difficulty) in (("easier", "hard"), ("harder", "easy")):
        return REMOVED
    return f"{card.colour}-{card.difficulty}" if difficulty == "staged" else card.colour


def set_up(table: Table) -> Procedure[None]:
    state = table.state
    yield from confirm("table", _("Set out the table"), _("The table is ready"), *_table(table))
    yield from confirm("deck", _("Build the Mythos deck"), _("The deck is ready"), *_recipe(table))
    yield title(_("Setup"))
    yield from spawn_gates(table)
    yield from spawn_clues(table)
    yield from next_mystery(table)
    if state.setup.starting_rumor:
        yield from play_rumor_from_box(table, with_icons=False)
    state.phase = "investigators"
    yield heading(_("Round {round}", round=state.round))
    yield instruction(_("Play the Action and Encounter phases, then draw the Mythos card"))
    if table.side.rule:
        yield instruction(table.side.rule)


def _table(table: Table) -> Iterator[Text]:
    ancient_one, sources = table.ancient_one, table.state.setup.sources
    yield _("Choose a Lead. Each takes an investigator, with possessions, Health and Sanity")
    if table.state.setup.players == 1:
        yield _("Alone: remove every Teamwork component")
    yield _(
        "{name}: take the sheet, and only its own Mystery and encounter cards",
        name=ancient_one.name,
    )
    if aside := Counter(ancient_one.set_aside):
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
    yield _("Shuffle the decks. Lay 4 Assets in the reserve, and place the Active Expedition token")
    tracks = _("Doom on {doom}, the Omen on the comet", doom=table.state.doom)
    if tokens := table.state.omen_tokens:
        tracks = _("{tracks}, with {tokens}", tracks=tracks, tokens=counted("eldritch", tokens))
    yield tracks


def _recipe(table: Table) -> Iterator[Text]:
    setup = table.state.setup
    if setup.sources["mythos"] == "companion":
        yield _("The companion holds the deck. Keep the cards at hand, for those that stay in play")
        return
    if setup.difficulty == "easier":
        yield _("Remove the hard cards (red tentacles)")
    elif setup.difficulty == "harder":
        yield _("Remove the easy cards (blue sigil)")
    elif setup.difficulty == "staged":
        yield _("Sort the cards: easy (blue sigil), normal, and hard (red tentacles)")
    yield _("Sort by colour, shuffle each pile, and deal each stage face down")
    for name, stage, level in zip(STAGES, table.ancient_one.stages, STAGED.values(), strict=True):
        cards = colours(stage)
        if setup.difficulty == "staged":
            cards = _("{cards}, from the {level}", cards=cards, level=level)
        yield labelled(_("Stage {stage}", stage=name), cards)
    yield _("Shuffle each stage. Stack I on II on III, and box the rest unseen")


def colours(stage: Mapping[CardColour, int]) -> Text:
    return all_of(counted(colour, number) for colour, number in stage.items() if number)
