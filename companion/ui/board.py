"""The map, with its pieces."""

import itertools
import math
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from kivy.input import MotionEvent

from companion.engine.lines import Arrow
from companion.engine.view import Board, Piece, Place, Region, Spot
from companion.text import TRANSLATION_MARK, Translator
from companion.ui.arrows import draw_arrow, draw_route
from companion.ui.atlas import backdrop, positions
from companion.ui.cartography import Point, legs, tint_of
from companion.ui.kit import theme
from companion.ui.kit.boxes import Box, scale
from companion.ui.kit.buttons import Tappable
from companion.ui.kit.flat import Flat
from companion.ui.kit.words import Words, width_of
from companion.ui.pieces import Drawn

REACH = 30  # of a tap
CLEARLY_NEARER = 12
# A piece's size at the centre of a place, and beside it.
SIZES = {"token": (26, 19), "site": (23, 17), "heap": (22, 19), "pawn": (18, 18)}
BADGE_PLACES = ((13, 12), (-13, 12), (14, -11), (-14, -11), (0, 18), (18, 0), (-18, 0), (0, -18))
# On a diagram the name goes underneath, so pieces keep to the sides and the top.
BADGE_PLACES_IN_A_DIAGRAM = ((20, 2), (-20, 2), (12, 17), (-12, 17), (29, 17), (-29, 17), (0, 20))
ENOUGH_ROOM = 20
NEIGHBOURHOOD = 110  # across: nothing further off can crowd a badge or a name
NAME_HEIGHT = 15
ZOOMS = (2, 1.5)
CLOSE_UP_MARGIN = 24
WIDEST_GLOW = 28


class Chance(NamedTuple):
    """A glow on a place. The first have the first choice of room for their figures."""

    place: str
    share: float
    figure: str | None


class BoardMap(Tappable):
    on_tap: Callable[[list[str]], None] | None = None  # gets the places in reach, the nearest first

    def __init__(
        self,
        box: Box,
        board: Board,
        say: Translator,
        ringed: Collection[str] = (),
        *,
        all_names: bool = False,
        arrows: Iterable[Arrow] = (),
        reachable: Collection[str] = (),
        close_on: Iterable[str] = (),
        chances: Sequence[Chance] = (),
    ) -> None:
        """A world map closes in on the places `close_on`, if they lie together."""
        super().__init__(box, theme.CLEAR)
        self.box, self._is_world = box, board.is_world
        size = box.width, box.height
        at = positions(board.places, size)
        self.arrows = [arrow for arrow in dict.fromkeys(arrows) if at.keys() >= {*arrow}]
        window = _window(box, [at[place] for place in close_on if place in at and self._is_world])
        self.zoom = zoom = box.width / window.width
        self._at = {
            place: (box.x + (x - window.x) * zoom, box.y + (y - window.y) * zoom)
            for place, (x, y) in at.items()
        }
        inside = box.inset(SIZES["heap"][0] / 2)
        self.points = {p: xy for p, xy in self._at.items() if inside.overlaps(Box.around(*xy, 0))}
        places = [place for place in board.places if place.id in self.points]
        self._grounds = {place: tint_of(r) for r in board.regions for place in r.places}
        self._pieces = defaultdict[str, list[Piece]](list)
        for piece in sorted(board.pieces, key=_precedence):
            if piece.place in self.points:
                self._pieces[piece.place].append(piece)
        self._taken = [
            Box.around(*point, self._size_of(place)) for place, point in self.points.items()
        ]
        behind = backdrop(board.places, board.paths, board.regions, size, scale() * zoom)
        self._flat = Flat(box, behind.crop(_crop(window, box)))
        self._mark(board, chances)
        for place_id in {*ringed, *reachable} & self.points.keys():
            self._ring(place_id, theme.TEXT if place_id in reachable else theme.GOLD)
        for place in places:
            self._dot(place, say(place.short))
        for place_id, here in self._pieces.items():
            self._place_pieces(self.points[place_id], here)
        for start, end in self._legs(self.arrows) if zoom > 1 else ():
            self._taken += _along(start, end)
        for chance in chances:
            if chance.figure and chance.place in self.points:
                self._name(chance.place, chance.figure, lit=True)
        lit = {*ringed, *reachable}
        for place in sorted(places, key=lambda place: self._obscurity(place.id, lit)):
            named = len(short := say(place.short).removesuffix(TRANSLATION_MARK)) > 2
            wanted = all_names or zoom > 1 or not self._is_world or place.id in lit
            if self._centrepiece(place.id) or (named and (wanted or place.id in self._pieces)):
                self._name(place.id, short, place.id in lit)
        for region in board.regions:
            self._region_name(region, say(region.name))
        with self.canvas.before:
            self._flat.draw()
        with self.canvas.after:
            for start, end in self._legs(self.arrows):
                draw_arrow(start, end, box)

    def _mark(self, board: Board, chances: Sequence[Chance]) -> None:
        """What lies under the places: routes, barred ways, coloured rings and glows."""
        for route in board.routes:
            for start, end in self._legs(itertools.pairwise(route)):
                draw_route(start, end, self.box, self._flat.icon)
        for start, end in self._legs(way for way in board.barred if self._at.keys() >= {*way}):
            bar = Box.around((start[0] + end[0]) / 2, (start[1] + end[1]) / 2, 13)
            self._flat.icon(bar, "discard", theme.COLOURS["red"])
        for place, colour in board.marked:
            if place in self.points:
                self._ring(place, theme.mixed(theme.NIGHT, theme.COLOURS[colour], 0.75), 7)
        for chance in reversed(chances):
            if chance.place in self.points:
                self._glow(chance.place, chance.share)

    def _legs(self, ways: Iterable[Arrow]) -> list[tuple[Point, Point]]:
        width = self.box.width * self.zoom if self._is_world else None
        return [leg for a, b in ways for leg in legs(self._at[a], self._at[b], width)]

    def _centrepiece(self, place: str) -> Piece | None:
        here = self._pieces.get(place)
        return here[0] if here and here[0].form != "pawn" else None

    def _size_of(self, place: str) -> float:
        piece = self._centrepiece(place)
        return SIZES[piece.form][0] if piece else 12

    def _obscurity(self, place: str, lit: Collection[str]) -> tuple[bool, int]:
        """Names get the room in this order: what was just told, then the largest heaps."""
        heaps = [piece.count or 0 for piece in self._pieces.get(place, ()) if piece.form == "heap"]
        return place not in lit, -max(heaps, default=0)

    def _ring(self, place: str, ink: theme.Ink, margin: float = 13) -> None:
        point, ring = self.points[place], self._size_of(place) + margin
        self._flat.icon(Box.around(*point, ring), "disc", ink)
        self._flat.icon(Box.around(*point, ring - 4), "disc", self._grounds.get(place, theme.NIGHT))

    def _glow(self, place: str, strength: float) -> None:
        """Its size says as much as its colour."""
        ink = theme.mixed(theme.GOLD, theme.COLOURS["red"], min(1, 2 * strength))
        size = self._size_of(place) + 4 + WIDEST_GLOW * math.sqrt(strength)
        glow = Box.around(*self.points[place], size)
        self._flat.icon(glow, "disc", (*ink[:3], 0.3 + 0.4 * strength))

    def _dot(self, place: Place | Spot, short: str) -> None:
        point = self.points[place.id]
        ink = theme.COLOURS[place.colour] if place.colour else theme.MUTED
        icon = place.icon if isinstance(place, Spot) else None
        if icon:
            box = self._badge(point, 16) if self._centrepiece(place.id) else Box.around(*point, 18)
            self._flat.icon(box, "tile", self._grounds.get(place.id, theme.NIGHT))
            self._flat.icon(box, icon, ink)
        elif len(short) > 2 and isinstance(place, Place):
            size = 9 if place.shape == "disc" else 11
            self._flat.icon(Box.around(*point, size), place.shape, ink)
        elif len(short) > 2:
            self._flat.icon(Box.around(*point, 12), "disc", ink)
        else:
            self._flat.icon(Box.around(*point, 19), "disc", theme.PANEL)
        if len(short) <= 2 and not self._centrepiece(place.id):
            self.add_widget(Words(Box.around(*point, 24), short, 14, ink=ink, align="centre"))

    def _place_pieces(self, point: Point, pieces: list[Piece]) -> None:
        for number, piece in enumerate(pieces):
            large, small = SIZES[piece.form]
            central = number == 0 and piece.form != "pawn"
            box = Box.around(*point, large) if central else self._badge(point, small)
            self.add_widget(Drawn(box, piece, self._flat.icon))

    def _badge(self, point: Point, size: float) -> Box:
        """Whichever side of a place is the least crowded."""
        around = Box.around(*point, NEIGHBOURHOOD).overlapped(self._taken)
        others = [box.centre for box in around if math.dist(box.centre, point) > 1]
        frame = self.box.inset(size / 2)

        def room(spot: Point) -> float:
            inside = frame.overlaps(Box.around(*spot, 0))
            return inside * min([ENOUGH_ROOM, *(math.dist(spot, other) for other in others)])

        offsets = BADGE_PLACES if self._is_world else BADGE_PLACES_IN_A_DIAGRAM
        spots = [(point[0] + dx, point[1] + dy) for dx, dy in offsets]
        self._taken.append(Box.around(*max(spots, key=room), size))
        return self._taken[-1]

    def _name(self, place: str, name: str, lit: bool) -> None:
        """Wherever it hides no piece and no other name. A name with no room is left out."""
        font = theme.BOLD if lit or self._is_world else theme.REGULAR
        width, (x, y) = width_of(name, 14, font) + 2, self.points[place]
        near = self._size_of(place) / 2 + 0.5
        spots = [(x + dx, y + dy) for gap in (near, near + 9) for dx, dy in _around(gap, width)]
        box = self._room_among(spots, width, place)
        if box is None and (lit or not self._is_world):  # these are needed, however crowded
            box = self._room_among(spots, width)
        if box:
            ground = self._grounds.get(place, theme.NIGHT)
            self._flat.panel(box.inset(-1, 0), (*ground[:3], 0.75 if self._is_world else 0.35))
            ink = theme.TEXT if lit else theme.MUTED
            self.add_widget(Words(box.inset(0, -1), name, 14, font, ink, "centre"))

    def _region_name(self, region: Region, name: str) -> None:
        """As near its middle as there is room."""
        xs, ys = zip(*(self.points[place] for place in region.places), strict=True)
        middle = (min(xs) + max(xs)) / 2, (min(ys) + max(ys)) / 2
        spots = itertools.product(
            range(int(min(xs)), int(max(xs)) + 1, 14),
            range(int(min(ys)) - 16, int(max(ys)) + 20, 6),
        )
        nearest = sorted(spots, key=lambda spot: math.dist(spot, middle))
        if box := self._room_among(nearest, width_of(name, 18, theme.SERIF) + 8):
            ink = theme.COLOURS[region.colour]
            self.add_widget(Words(box.inset(0, -4), name, 18, theme.SERIF, ink, "centre"))

    def _room_among(self, spots: Sequence[Point], width: float, of: str = "") -> Box | None:
        frame = self.box
        least, most = frame.x + width / 2, frame.x + frame.width - width / 2
        xs, ys = [min(max(x, least), most) for x, _y in spots], [y for _x, y in spots]
        span = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
        in_the_way = span.inset(-width / 2, -NAME_HEIGHT / 2).overlapped(self._taken)
        for x, y in zip(xs, ys, strict=True):
            box = Box.around(x, y, width, NAME_HEIGHT)
            inside = frame.y <= box.y <= frame.y + frame.height - box.height
            free = inside and not any(map(box.overlaps, in_the_way))
            if free and (not of or self._is_plainly_of(box, of)):
                self._taken.append(box)
                return box
        return None

    def _is_plainly_of(self, name: Box, place: str) -> bool:
        """A name that could be taken for a neighbour's is worse than none."""
        middle, level = name.centre
        reach = NEIGHBOURHOOD / 2

        def gap(other: str) -> float:
            x, y = self.points[other]
            across = max(0, abs(x - middle) - name.width / 2)
            return math.hypot(across, y - level) - self._size_of(other) / 2

        near = [
            other
            for other, (x, y) in self.points.items()
            if abs(y - level) < reach and abs(x - middle) < reach + name.width / 2
        ]
        return gap(place) <= min(map(gap, near), default=math.inf) + 2

    def free_corner(self, width: float, height: float) -> Box:
        """Where a button hides the least, and no arrow if that can be helped."""
        rows = self.box.cut_bottom(height)[0], self.box.cut_top(height)[0]
        corners = [cut(width)[0] for row in rows for cut in (row.cut_right, row.cut_left)]
        ends = [Box.around(*self._at[end], 40) for arrow in self.arrows for end in arrow]
        return min(
            corners,
            key=lambda box: (any(map(box.overlaps, ends)), sum(map(box.overlaps, self._taken))),
        )

    def tapped(self, touch: MotionEvent) -> None:
        finger = touch.x / scale(), touch.y / scale()
        far = {place: math.dist(point, finger) for place, point in self.points.items()}
        limit = min(REACH, min(far.values()) + CLEARLY_NEARER)
        if self.on_tap and (
            near := sorted((p for p in far if far[p] <= limit), key=far.__getitem__)
        ):
            self.on_tap(near)


def _window(box: Box, points: list[Point]) -> Box:
    """The part of the map to show, from its bottom left: the least that holds these points."""
    for zoom in ZOOMS if points else ():
        (xs, ys), width, height = zip(*points, strict=True), box.width / zoom, box.height / zoom
        if (
            max(xs) - min(xs) + CLOSE_UP_MARGIN <= width
            and max(ys) - min(ys) + CLOSE_UP_MARGIN <= height
        ):
            x = min(max((min(xs) + max(xs) - width) / 2, 0), box.width - width)
            y = min(max((min(ys) + max(ys) - height) / 2, 0), box.height - height)
            return Box(x, y, width, height)
    return Box(0, 0, box.width, box.height)


def _crop(window: Box, box: Box) -> tuple[int, int, int, int]:
    """Of the window, in a picture of the whole map whose rows run downwards."""
    by, (_x, _y, width, height) = scale() * box.width / window.width, box.in_pixels()
    left, top = round(window.x * by), round((box.height - window.y - window.height) * by)
    return left, top, left + width, top + height


def _along(start: Point, end: Point) -> list[Box]:
    """The room that an arrow takes."""
    (x, y), steps = start, max(1, round(math.dist(start, end) / 10))
    dx, dy = (end[0] - x) / steps, (end[1] - y) / steps
    return [Box.around(x + n * dx, y + n * dy, 2) for n in range(1, steps)]


def _precedence(piece: Piece) -> int:
    return ("site", "token", "heap", "pawn").index(piece.form)


def _around(gap: float, width: float) -> list[Point]:
    """Where the middle of a name may be, from its place: under it for choice."""
    up, aside, shift = gap + NAME_HEIGHT / 2, gap + width / 2 + 1, max(0, width / 2 - 12)
    above_or_below = [
        (dx, dy) for dx in (0, shift / 2, -shift / 2, shift, -shift) for dy in (-up, up)
    ]
    return [*above_or_below[:2], (aside, 0), (-aside, 0), *above_or_below[2:]]
