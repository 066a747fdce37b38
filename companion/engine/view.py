"""What a game shows. The screen and the lights get this, and never the state."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import field
from typing import Literal, TypeAlias

from companion.engine.dice import D6, Die
from companion.engine.forecast import Forecast
from companion.engine.inputs import Act
from companion.engine.questions import Option, Source, Typing
from companion.engine.tracks import Colour, Gauge, Track
from companion.frozen import frozen
from companion.text import Text


@frozen
class Offer:
    """A button: it makes a report, or opens a menu that narrows one down."""

    label: Text
    then: Then
    detail: Text | None = None
    icon: str | None = None
    colour: Colour | None = None
    place: str | None = None  # also offered by a tap there on the map
    extras: tuple[Offer, ...] = ()  # small buttons beside it, for its rarer uses
    refusal: Text | None = None  # the rule that forbids it now: it is dimmed, and a tap says this
    stays: bool = False  # its menu is opened afresh afterwards, as for a switch


@frozen
class Several:
    """Some options ticked and then reported at once, in the order in which they were ticked."""

    title: Text
    options: tuple[Option, ...]  # two copies of a card are two options with one id
    then: Callable[[list[str]], Act]
    least: int
    most: int
    ticked: tuple[str, ...] = ()  # to begin with
    ordered: bool = False  # the order matters, so it is shown
    deck: str | None = None  # its cards are also ticked by laying them out, in reading order


@frozen
class Menu:
    title: Text
    offers: tuple[Offer, ...]
    notes: tuple[Text, ...] = ()

    @property
    def every_offer(self) -> tuple[Offer, ...]:
        return self.offers


# A menu that stays open is asked for again after each input, so this reads the state afresh.
Opens: TypeAlias = Callable[[], Menu]
Then: TypeAlias = Act | Opens | Several | Typing


@frozen
class Fact:
    """A row of an overview."""

    label: Text
    value: Text | None = None  # a figure or a word, at the right
    detail: Text | None = None
    icon: str | None = None
    colour: Colour | None = None
    share: float | None = None  # a bar, from 0 to 1
    status: Literal["open", "now", "done", "failed"] | None = None  # in a list to go through
    places: tuple[str, ...] = ()  # ringed on the map
    then: Then | None = None  # or else a tap shows its places


@frozen
class Section:
    title: Text | None
    facts: tuple[Fact, ...]


@frozen(kw_only=True)
class Overview(Menu):
    """Rows to read, beside the map if they name places. A few offers stand under them."""

    sections: tuple[Section, ...]

    @property
    def facts(self) -> tuple[Fact, ...]:
        return tuple(fact for section in self.sections for fact in section.facts)

    @property
    def every_offer(self) -> tuple[Offer, ...]:
        return (*self.offers, *(Offer(fact.label, fact.then) for fact in self.facts if fact.then))


@frozen
class Place:
    """A place on the world map. A path takes the shorter way round the globe."""

    id: str
    name: Text
    short: Text  # what fits beside its dot
    latitude: float
    longitude: float
    colour: Colour | None = None
    shape: str = "disc"  # the icon of its dot, so that its colour is never alone


@frozen
class Spot:
    """A place on a board that is only a diagram, about 5 wide by 3 high."""

    id: str
    name: Text
    short: Text
    x: float  # rightwards, in any unit: the diagram is stretched to fit
    y: float  # downwards
    colour: Colour | None = None
    icon: str | None = None  # printed on the board there, such as a bus station


@frozen
class Region:
    """Spots that belong together, drawn on one patch of colour."""

    name: Text
    colour: Colour
    places: tuple[str, ...]


@frozen
class Piece:
    """Something on the map. The first piece on a place takes its centre."""

    place: str
    icon: str
    colour: Colour
    count: int | None = None  # shown instead of the icon
    hollow: bool = False  # a lesser piece, which must not be mistaken for a threat
    # A site takes the place of the dot, a heap is small like pieces to count, a pawn stands above.
    form: Literal["token", "site", "heap", "pawn"] = "token"


@frozen
class SideBoard:
    """A diagram one tap from the map. Its pieces and paths are listed with the board's own."""

    name: Text  # a word or two
    icon: str
    colour: Colour
    spots: tuple[Spot, ...]


@frozen
class Board:
    places: tuple[Place, ...] | tuple[Spot, ...]
    paths: tuple[tuple[str, str], ...]
    pieces: tuple[Piece, ...]
    regions: tuple[Region, ...] = ()
    routes: tuple[tuple[str, ...], ...] = ()  # the ways that pieces will go, place by place
    sides: tuple[SideBoard, ...] = ()  # up to three
    barred: tuple[tuple[str, str], ...] = ()  # paths that are crossed out
    marked: tuple[tuple[str, Colour], ...] = ()  # places with a lasting ring, such as targets

    @property
    def is_world(self) -> bool:
        return any(isinstance(place, Place) for place in self.places)

    @property
    def everywhere(self) -> tuple[Place | Spot, ...]:
        return (*self.places, *(spot for side in self.sides for spot in side.spots))


NO_BOARD = Board((), (), ())


@frozen
class Heap:
    """Like pieces on a place, as a large button that takes one off, with another to clear them."""

    place: str
    icon: str
    colour: Colour
    count: int
    less: Act
    clear: Act


@frozen
class Badge:
    """An icon, with a number or without, that says how a player stands."""

    icon: str
    count: int | None = None
    colour: Colour | None = None
    alarming: bool = False


@frozen
class Player:
    """Always in view. A tap opens their menu: their hand, and what can be reported of them."""

    name: Text
    icon: str
    colour: Colour
    opens: Opens
    detail: Text | None = None  # a word or two, such as where they are
    active: bool = False
    sanity: int | None = None
    hand: tuple[Option, ...] | None = None  # None where it is not tracked
    short: Text | None = None  # for when the name does not fit
    badges: tuple[Badge, ...] = ()  # as many as fit, from the first


@frozen
class Tile:
    """A player on the scoreboard, which takes the place of the map in a game that has none."""

    name: Text
    score: Gauge  # list it in `View.tracks` too, for the lights
    offers: tuple[Offer, ...] = ()  # a tap on the tile takes the first; two more fit under it
    held: tuple[Option, ...] = ()  # small chips, with a letter or two each
    detail: Text | None = None
    active: bool = False


@frozen
class Turn:
    """The active player's actions, where the companion follows the whole game."""

    actions_left: int
    actions: int  # 0 where they are not counted
    offers: tuple[Offer, ...]  # what can be done on the spot, and with a refusal what cannot
    steps: Mapping[str, Act] = field(default_factory=dict)  # by place: one tap there goes there


@frozen
class Figure:
    label: Text
    value: Text


@frozen
class Check:
    """One stop of Check table: what should be there, and how to say otherwise."""

    title: Text
    lines: tuple[Text, ...]
    fix: Opens
    places: tuple[str, ...] = ()


@frozen
class Threshold:
    """The lowest face that is a success, for a player in some state."""

    label: Text
    face: int


@frozen
class View:
    title: Text
    subtitle: Text
    tracks: tuple[Track, ...]
    figures: tuple[Figure, ...]
    board: Board
    reports: tuple[Offer, ...]  # always in view
    fixes: Opens
    checks: Callable[[], tuple[Check, ...]]
    thresholds: tuple[Threshold, ...] = ()  # the usual one first
    dice_source: Source = "companion"  # which the free tray follows too
    die: Die = D6  # what the camera looks for in the tray, until a rule asks for another
    rolled: Callable[[str], Menu] | None = None  # what its face may mean when nobody asked for it
    heaps: tuple[Heap, ...] = ()
    players: tuple[Player, ...] = ()
    turn: Turn | None = None
    at_place: Callable[[str], tuple[Offer, ...]] | None = None  # what a tap on the map offers
    tiles: tuple[Tile, ...] = ()  # two to four, with NO_BOARD
    shared: tuple[Offer, ...] = ()  # a row under the tiles, for what lies between the players
    pinned: Section | None = None  # a few short rows that stay on the page, such as objectives
    laid: Opens | None = None  # what cards laid under the camera open, while no draw is asked for
    forecast: Callable[[], Forecast] | None = None  # while the game is being played
    review: Offer | None = None  # something to read once the game is over, such as its score
