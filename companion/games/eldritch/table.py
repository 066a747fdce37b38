"""The state and the components together, and what can be read off them."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeAlias

from companion.engine.maps import Map
from companion.engine.procedures import Procedure
from companion.engine.questions import Option
from companion.frozen import frozen
from companion.games.eldritch.components import CULTIST, Content, SideBoard, Way
from companion.games.eldritch.effects import Amount, Effects
from companion.games.eldritch.effects.amounts import count
from companion.games.eldritch.investigators.components import Combat
from companion.games.eldritch.state import EldritchState, Holder, InPlay, Monster, Placed
from companion.games.eldritch.threats import AncientOne, MysteryCard, Omen, Prelude, Side, Twist
from companion.text import Name

# Where something is to be put, asked afresh after each report. None once its reason has gone.
Site: TypeAlias = Callable[[], str | None]

USUAL_NEEDS = ("half-investigators", "investigators", "twice-investigators")


@frozen
class Cause:
    """What an effect belongs to. It holds ids, since anything may change across a question."""

    id: str
    name: Name
    monster: int | None = None
    card: int | None = None
    sheet: bool = False
    mystery: bool = False
    number: int | None = None  # the toughness or answer that the effect before it found
    gates: tuple[str, ...] = ()  # those that advanced Doom
    who: str | None = None  # the investigator among whose deeds the effect stands
    space: str | None = None  # where the thing that it follows has happened


class Table:
    def __init__(
        self,
        state: EldritchState,
        content: Content,
        resolver: Callable[[Table, Effects, Cause], Procedure[None]],
    ) -> None:
        self.state = state
        self.all_content = content  # of every box
        # Rules resolve effects and effects call on rules, so one of the two is handed in.
        self._resolver = resolver

    @property
    def content(self) -> Content:
        """Only what this game's boxes and side boards hold."""
        return self.all_content.within(self.state.setup.boxes, self.state.boards)

    def resolve(self, effects: Effects, cause: Cause) -> Procedure[None]:
        return self._resolver(self, effects, cause)

    # The Ancient One

    @property
    def ancient_one(self) -> AncientOne:
        return self.content.ancient_ones[self.state.setup.ancient_one]

    @property
    def side(self) -> Side:
        return self.ancient_one.back if self.state.awake else self.ancient_one.front

    @property
    def sheet(self) -> Cause:
        return Cause(self.ancient_one.id, self.ancient_one.name, sheet=True)

    @property
    def mystery(self) -> MysteryCard | None:
        return self.content.mysteries[self.state.mystery.card] if self.state.mystery else None

    @property
    def solved(self) -> list[str]:
        return self.state.mystery_deck.discards

    @property
    def enough_solved(self) -> bool:
        return len(self.solved) >= self.ancient_one.mysteries

    @property
    def mystery_needs(self) -> int | None:
        """None if nothing is counted, or if the players have yet to say how much."""
        if (mystery := self.mystery) is None or not mystery.counted:
            return None
        if "needs" not in mystery.unread:
            return self.count(mystery.needs)
        needs = self.state.facts.get(f"mystery/{mystery.id}/needs")
        return self.count(needs) if needs in USUAL_NEEDS else None

    @property
    def clues_held(self) -> int:
        """On sheets and cards, in the whole game. Their tokens lie among the pool's discards."""
        state, held = self.state, 0
        if team := state.party:
            held = sum(owner.has("clue") for owner in (*team.sheets, *team.fallen))
            held += sum(card.clues for card in state.cards)
            if state.mystery and self.mystery:
                held += state.mystery.clues + state.mystery.tokens * (self.mystery.token == "clue")
        return held

    @property
    def clues_left(self) -> int:
        pool = self.state.clue_pool
        return max(0, pool.size + len(pool.discards) - self.clues_held)

    @property
    def mystery_spaces(self) -> list[str]:
        """Where the active Mystery's tokens lie."""
        if (mystery := self.mystery) is None:
            return []
        told = self.state.facts.get(f"mystery/{mystery.id}/space")
        spaces = (mystery.space or told, mystery.second_space)
        return [space for space in spaces if space and space in self.content.spaces]

    @property
    def final_space(self) -> str | None:
        return self.ancient_one.final.space if self.state.awake else None

    @property
    def doom_runs(self) -> bool:
        return not self.state.awake or self.ancient_one.doom_ends_game

    @property
    def eliminates(self) -> bool:
        """Whether a player whose investigator falls is out of the game."""
        return self.state.awake and not self.side.spares_players

    @property
    def corrupts(self) -> bool:
        return self.side.corrupts or any(prelude.corrupts for prelude in self.preludes)

    # What this game is set up with

    @property
    def preludes(self) -> list[Prelude]:
        return [self.all_content.preludes[prelude] for prelude in self.state.preludes]

    def twists_of(self, prelude: Prelude) -> tuple[Twist, Twist]:
        own = prelude.ancient_one == self.state.setup.ancient_one
        return prelude, prelude.against if own else prelude.otherwise

    @property
    def twists(self) -> list[Twist]:
        return [self.ancient_one, *(t for card in self.preludes for t in self.twists_of(card))]

    @property
    def side_boards(self) -> list[SideBoard]:
        return [self.content.side_boards[board] for board in self.state.boards]

    @property
    def kept_aside(self) -> Counter[str]:
        """The Monsters that never go in the cup."""
        kept: Counter[str] = Counter()
        sources: list[Twist | SideBoard] = [*self.twists, *self.side_boards]
        for source in sources:
            kept |= Counter(source.set_aside)
        return kept

    # The board

    @property
    def omen(self) -> Omen:
        return self.content.omen[self.state.omen]

    def space(self, space: str) -> Name:
        return self.content.spaces[space].name

    def space_type(self, space: str) -> str | None:
        return None if space in self.state.devastated else self.content.spaces[space].type

    @property
    def ways(self) -> tuple[Way, ...]:
        portals = self.state.portals.items()
        return (*self.content.path, *(Way(between=ends, type="local") for ends in portals))

    @property
    def map(self) -> Map:
        return Map(way.between for way in self.ways) if self.state.portals else self.content.map

    def spaces_of(self, kind: str) -> list[str]:
        return [space for space in self.content.spaces if self.space_type(space) == kind]

    def space_options(self, spaces: Iterable[str]) -> list[Option]:
        return [Option(space, self.space(space), place=space) for space in dict.fromkeys(spaces)]

    def matching_gates(self) -> list[Placed]:
        omens, omen = self.content.gates, self.omen
        return [gate for gate in self.state.gates if omens[gate.token] == omen]

    def gate(self, token: str | None) -> Placed | None:
        return next((gate for gate in self.state.gates if gate.token == token), None)

    def monster(self, uid: int | None) -> Monster | None:
        return next((monster for monster in self.state.monsters if monster.uid == uid), None)

    def monsters_of(self, *kinds: str | None) -> list[Monster]:
        return [monster for monster in self.state.monsters if monster.kind in kinds]

    def monster_name(self, kind: str) -> Name:
        return self.all_content.monsters[kind].name

    def is_epic(self, kind: str) -> bool:
        return self.content.monsters[kind].epic

    def fact_about(self, kind: str, what: str) -> str:
        """The key under which a figure of this Monster is asked and remembered."""
        side = f"/{self.ancient_one.id}/{'back' if self.state.awake else 'front'}"
        return f"monster/{kind}{side if kind == CULTIST else ''}/{what}"

    def printed_toughness(self, kind: str) -> int | None:
        """None until the players have told one that the content lacks."""
        monster, players = self.content.monsters[kind], self.state.setup.players
        changed = (twist.toughness[kind] for twist in self.twists if kind in twist.toughness)
        amount = self.side.cultist_toughness if kind == CULTIST else next(changed, None)
        if amount is not None:
            return self.count(amount)
        if monster.toughness is not None:
            return monster.toughness + players * monster.plus_investigators
        told = self.state.facts.get(self.fact_about(kind, "toughness"), "")
        number = told.removeprefix("n+")
        return int(number) + players * (number != told) if number.isdecimal() else None

    def toughness(self, kind: str) -> int:
        held, mystery = self.state.mystery, self.mystery
        lowered = held.health if held and mystery and mystery.defeat == kind else 0
        return max(0, (self.printed_toughness(kind) or 0) - lowered)

    def combat(self, kind: str) -> Combat | None:
        return self.side.cultist if kind == CULTIST else self.content.monsters[kind].combat

    def reckoning_of(self, kind: str) -> Effects:
        if self.state.facts.get(self.fact_about(kind, "icons")) in ("none", "spawn"):
            return ()
        if kind == CULTIST:
            return self.side.cultist_reckoning
        changed = (twist.reckonings[kind] for twist in self.twists if kind in twist.reckonings)
        return next(changed, self.content.monsters[kind].reckoning)

    def reckoning_monsters(self) -> list[Monster]:
        return [monster for monster in self.state.monsters if self.reckoning_of(monster.kind)]

    # Mythos cards

    def card(self, uid: int | None) -> InPlay | None:
        return next((card for card in self.state.cards if card.uid == uid), None)

    def in_play(self) -> list[InPlay]:
        return [card for card in self.state.cards if not card.resolving]

    def rumors(self) -> list[InPlay]:
        return [card for card in self.in_play() if self.content.cards[card.card].trait == "rumor"]

    def reckoning_cards(self) -> list[InPlay]:
        return list(filter(self.reckons, self.in_play()))

    def reckons(self, card: InPlay) -> bool:
        return card.reckons and bool(self.content.cards[card.card].reckoning)

    # Causes

    def cause(self, piece: Monster | InPlay) -> Cause:
        if isinstance(piece, Monster):
            return Cause(piece.kind, self.monster_name(piece.kind), monster=piece.uid)
        return Cause(piece.card, self.content.cards[piece.card].name, card=piece.uid)

    def is_present(self, cause: Cause) -> bool:
        if cause.monster is not None:
            monster = self.monster(cause.monster)
            return monster is not None and monster.kind == cause.id  # a fix may have renamed it
        if cause.mystery:
            return self.state.mystery is not None and self.state.mystery.card == cause.id
        return cause.card is None or self.card(cause.card) is not None

    def holder(self, cause: Cause) -> Holder | None:
        return self.state.sheet if cause.sheet else self.card(cause.card)

    def here(self, cause: Cause) -> str | None:
        """A Monster's space, a card's Rumor token's, or that of the Ancient One in person."""
        if cause.sheet:
            return next((monster.space for monster in self.monsters_of(cause.id)), None)
        piece = self.monster(cause.monster) or self.card(cause.card)
        return piece.space if piece and self.is_present(cause) else None

    def count(self, amount: Amount, cause: Cause | None = None) -> int:
        return count(self, amount, cause or self.sheet)
