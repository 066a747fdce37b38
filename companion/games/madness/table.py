"""The state with the game's cards, and what the rules and the screen ask of the two."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

from companion.engine.components import find
from companion.engine.questions import Option
from companion.engine.tracks import Colour
from companion.errors import IllegalInput
from companion.files import unknown
from companion.frozen import frozen
from companion.games.madness.components import STARTING_HAND, Content, Location, Portal
from companion.games.madness.state import MadnessState, Player, Round
from companion.text import Text, _, all_of, dotted, goes_by

Who: TypeAlias = int | str  # a seat or a name
Card: TypeAlias = int | str  # a value or a name

COLOURS: tuple[Colour, ...] = ("blue", "orange", "green", "pink")  # by seat


@frozen
class Table:
    state: MadnessState
    content: Content

    @property
    def whole(self) -> bool:
        return self.state.setup.depth == "whole"

    @property
    def round(self) -> Round:
        return self.state.round

    @property
    def players(self) -> list[Player]:
        return self.state.players

    # Players

    def at(self, seat: int) -> Player:
        return self.players[seat - 1]

    def player(self, who: Who) -> Player:
        """As a record or a button names them."""
        seats = {str(player.seat): player for player in self.players}
        if seated := seats.get(str(who)):
            return seated
        named = [player for player in self.players if goes_by(str(who), self.name(player))]
        if len(named) > 1:
            raise IllegalInput(_('Two players are called "{name}": give the seat', name=who))
        if not named:
            known = [player.name or seat for seat, player in seats.items()]
            raise IllegalInput(unknown(str(who), known))
        return named[0]

    def clockwise(self, seat: int) -> list[Player]:
        """Everyone, from this seat on."""
        return self.players[seat - 1 :] + self.players[: seat - 1]

    def opponents(self, player: Player) -> list[Player]:
        return self.clockwise(player.seat)[1:]

    def name(self, player: Player) -> Text:
        return player.name or _("Player {number}", number=player.seat)

    def names(self, players: Iterable[Player]) -> Text:
        return all_of(map(self.name, players))

    def colour(self, player: Player) -> Colour:
        return COLOURS[player.seat - 1]

    def option(self, player: Player) -> Option:
        return Option(str(player.seat), self.name(player), colour=self.colour(player))

    # Cards

    @property
    def values(self) -> list[int]:
        return list(self.content.locations)

    @property
    def full_deck(self) -> int:
        return self.content.cards - STARTING_HAND * len(self.players)

    def value(self, card: Card) -> int:
        """Of a Location or its Portal."""
        if not str(card).isdecimal():
            either: tuple[Location | Portal, ...] = (*self.content.location, *self.content.portal)
            return find(str(card), {known.id: known for known in either}).value
        if str(card) not in map(str, self.values):
            raise IllegalInput(
                _(
                    "No card has the value {value}: they go from {least} to {most}",
                    value=card,
                    least=self.values[0],
                    most=self.values[-1],
                )
            )
        return int(card)

    def seen(self) -> Counter[int]:
        """The copies of each value that are known to be in no hidden hand, nor in the deck."""
        return Counter(card for player in self.players for card in player.face_up + player.shown)

    def unseen(self) -> dict[int, int]:
        seen = self.seen()
        return {value: max(0, value - seen[value]) for value in self.values}

    def portal(self, card: Card) -> Portal:
        return self.content.portals[self.value(card)]

    def portal_name(self, value: int) -> Text:
        return dotted(str(value), self.content.portals[value].name)

    def holder(self, value: int) -> Player | None:
        return self.at(seat) if (seat := self.round.portals.get(value)) else None

    def portals_of(self, player: Player) -> list[int]:
        return [value for value in self.values if self.holder(value) is player]
