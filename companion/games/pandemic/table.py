"""The state and the components together, and what can be read off them."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.engine.components import find
from companion.engine.questions import Option
from companion.errors import IllegalInput
from companion.games.family.draws import Dealer
from companion.games.family.hands import HAND_LIMIT, Player, pawn_icon
from companion.games.pandemic import nouns
from companion.games.pandemic.components import (
    DISEASES,
    EPIDEMIC,
    MEDIC,
    PLANNER,
    SPECIALIST,
    Content,
    Disease,
)
from companion.games.pandemic.state import PandemicState
from companion.text import Name, Text, _, all_of

INTRODUCTORY = 4  # Epidemics


@dataclass(frozen=True)
class Table:
    state: PandemicState
    content: Content

    @property
    def whole(self) -> bool:
        """Whether pawns and hands are tracked."""
        return self.state.setup.depth == "whole"

    # The board

    def city(self, name: str) -> str:
        """The id of a city named in any language."""
        return find(name, self.content.cities).id

    def colour(self, city: str) -> Disease:
        return self.content.cities[city].colour

    def links(self, city: str) -> tuple[str, ...]:
        return self.content.cities[city].links

    def cubes_in(self, city: str) -> dict[Disease, int]:
        return {d: count for d in DISEASES if (count := self.state.cubes[d].at(city))}

    def is_cured(self, disease: Disease) -> bool:
        return self.state.cures[disease] != "none"

    @property
    def rate(self) -> int:
        return self.content.infection_rates[self.state.rate_space]

    def guard(self, city: str, disease: Disease) -> Player | None:
        """The player who keeps that disease out of that city."""
        specialist, medic = self.playing(SPECIALIST), self.playing(MEDIC)
        if specialist and (city == specialist.place or city in self.links(specialist.place)):
            return specialist
        return medic if medic and medic.place == city and self.is_cured(disease) else None

    # The players

    @property
    def active(self) -> Player:
        return self.state.players[self.state.turn.seat]

    def playing(self, role: str) -> Player | None:
        return next((player for player in self.state.players if player.role == role), None)

    def player(self, name: str) -> Player:
        """By their role, named in any language."""
        role = find(name, self.content.roles)
        if (player := self.playing(role.id)) is None:
            raise IllegalInput(_("Nobody plays this role: {role}", role=role.name))
        return player

    def tracked(self) -> list[Player]:
        """Those whose place is kept. At upkeep only, no other pawn ever matters."""
        return [p for p in self.state.players if self.whole or p.role in (MEDIC, SPECIALIST)]

    def over_the_limit(self) -> Player | None:
        return next((p for p in self.state.players if len(p.hand) > HAND_LIMIT), None)

    @property
    def open_hands(self) -> bool:
        return self.state.setup.hands == "open" or self.state.setup.epidemics == INTRODUCTORY

    # The cards

    def pile_with(self, card: str) -> list[str] | None:
        """The hand or pile that a Player card is known to be in."""
        state, deck = self.state, self.state.player_deck
        hands = (player.hand for player in state.players)
        piles = (*hands, deck.discards, state.stored, state.boxed, deck.unseen)
        return next((pile for pile in piles if card in pile), None)

    def may_be_held(self, event: str) -> bool:
        state = self.state
        if self.whole:
            return event in state.stored or any(event in player.hand for player in state.players)
        played = event in state.player_deck.discards
        return event not in state.boxed and (not played or self.playing(PLANNER) is not None)

    @property
    def dealer(self) -> Dealer:
        source = self.state.setup.sources["infection"]
        return Dealer(self.state.infection_deck, "infection", source, self.option)

    # Names

    def name(self, card: str) -> Name:
        """Of a city, an Event or an Epidemic."""
        return self.content.epidemic.name if card == EPIDEMIC else self.content.cards[card].name

    def names(self, cards: Iterable[str]) -> Text:
        return all_of(map(self.name, cards))

    def who(self, player: Player) -> Name:
        role = self.content.roles[player.role]
        return role.short or role.name

    def pawn(self, player: Player) -> str:
        return pawn_icon(self.state.players, player)

    def option(self, card: str) -> Option:
        if card == EPIDEMIC:
            return Option(card, self.name(card), icon="epidemic", deck="player")
        if city := self.content.cities.get(card):
            icon = nouns.icon(city.colour)
            return Option(card, city.name, place=card, colour=city.colour, icon=icon)
        return Option(card, self.name(card), self.content.events[card].effect, icon="event")
