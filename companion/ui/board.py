"""The map, with its pieces."""

import math
from collections import defaultdict
from collections.abc import Callable, Collection

from kivy.graphics import Color, Rectangle
from kivy.input import MotionEvent

from companion.engine.view import Board, Piece
from companion.text import Translator
from companion.ui.atlas import Point, backdrop, positions
from companion.ui.kit import theme
from companion.ui.kit.boxes import Box, scale
from companion.ui.kit.buttons import Tappable
from companion.ui.kit.shapes import draw_icon, draw_panel
from companion.ui.kit.words import Words, width_of

REACH = 30  # of a tap
CLEARLY_NEARER = 12
PIECE, BADGE = 26, 19
BADGE_PLACES = ((13, 12), (-13, 12), (14, -11), (-14, -11), (0, 18), (18, 0), (-18, 0), (0, -18))
ENOUGH_ROOM = 27


class BoardMap(Tappable):
    def __init__(
        self,
        box: Box,
        board: Board,
        say: Translator,
        ringed: Collection[str] = (),
        on_tap: Callable[[list[str]], None] | None = None,
        *,
        all_names: bool = False,
    ) -> None:
        """`on_tap` gets the places within reach of a finger, the nearest first."""
        super().__init__(box, theme.NIGHT)
        self._box, self._on_tap = box, on_tap
        at = positions(board.places, box.width, box.height)
        self.points = {place: (box.x + x, box.y + y) for place, (x, y) in at.items()}
        pieces = defaultdict(list)
        for piece in board.pieces:
            pieces[piece.place].append(piece)
        with self.canvas:
            Color(*theme.WHITE)
            world = backdrop(board.places, board.paths, (box.width, box.height), scale())
            Rectangle(texture=world, **box.pixels)
        self._taken = [
            Box.around(*point, PIECE if place in pieces else 12)
            for place, point in self.points.items()
        ]
        for place in board.places:
            point, short = self.points[place.id], say(place.short)
            with self.canvas:
                if place.id in ringed:
                    ring = 38 if place.id in pieces else 26
                    draw_icon(Box.around(*point, ring), "disc", theme.GOLD)
                    draw_icon(Box.around(*point, ring - 4), "disc", theme.NIGHT)
                if len(short) > 2:
                    draw_icon(Box.around(*point, 9), "disc", theme.MUTED)
                else:
                    draw_icon(Box.around(*point, 19), "disc", theme.PANEL)
            if len(short) <= 2 and place.id not in pieces:
                self.add_widget(
                    Words(Box.around(*point, 24), short, 14, ink=theme.MUTED, align="centre")
                )
        for place_id, here in pieces.items():
            self._pieces(self.points[place_id], here)
        for place in sorted(board.places, key=lambda place: place.id not in ringed):
            named = len(short := say(place.short)) > 2
            if place.id in pieces or (named and (all_names or place.id in ringed)):
                self._name(self.points[place.id], short, place.id in ringed)

    def _pieces(self, point: Point, pieces: list[Piece]) -> None:
        for number, piece in enumerate(pieces):
            box = self._badge(point) if number else Box.around(*point, PIECE)
            shape = "disc" if piece.count is None else "tile"
            with self.canvas:
                draw_icon(box.inset(-1.5), shape, theme.NIGHT)
                draw_icon(box, shape, theme.COLOURS[piece.colour])
                if piece.hollow:
                    draw_icon(box.inset(2), shape, theme.NIGHT)
                if piece.count is None:
                    ink = theme.COLOURS[piece.colour] if piece.hollow else theme.NIGHT
                    draw_icon(box.middle(box.width * 0.7), piece.icon, ink)
            if piece.count is not None:
                self.add_widget(
                    Words(box.inset(-3), str(piece.count), 14, theme.BOLD, theme.NIGHT, "centre")
                )

    def _badge(self, point: Point) -> Box:
        """Whichever side of a piece is the least crowded."""
        others = [box.centre for box in self._taken if math.dist(box.centre, point) > 1]

        def room(spot: Point) -> float:
            return min(ENOUGH_ROOM, *(math.dist(spot, other) for other in others))

        spots = [(point[0] + dx, point[1] + dy) for dx, dy in BADGE_PLACES]
        self._taken.append(Box.around(*max(spots, key=room), BADGE))
        return self._taken[-1]

    def _name(self, point: Point, name: str, ringed: bool) -> None:
        """Wherever it hides no piece and no other name. A name with no room is left out."""
        width, frame = width_of(name, 14, theme.BOLD) + 2, self._box
        sides = [
            offset
            for gap in (7, 14, 23)
            for offset in (
                (0, -gap - 9),
                (0, gap + 9),
                (width / 2 + gap + 1, 0),
                (-width / 2 - gap - 1, 0),
            )
        ]
        for dx, dy in sides:
            x = min(max(point[0] + dx, frame.x + width / 2), frame.x + frame.width - width / 2)
            box = Box.around(x, point[1] + dy, width, 17)
            inside = frame.y <= box.y <= frame.y + frame.height - box.height
            if inside and not any(box.overlaps(other) for other in self._taken):
                self._taken.append(box)
                with self.canvas:
                    draw_panel(box.inset(-2, 0), (*theme.NIGHT[:3], 0.75), 0)
                self.add_widget(
                    Words(
                        box, name, 14, theme.BOLD, theme.TEXT if ringed else theme.MUTED, "centre"
                    )
                )
                return

    def tapped(self, touch: MotionEvent) -> None:
        finger = touch.x / scale(), touch.y / scale()
        far = {place: math.dist(point, finger) for place, point in self.points.items()}
        limit = min(REACH, min(far.values()) + CLEARLY_NEARER)
        if self._on_tap and (
            near := sorted((p for p in far if far[p] <= limit), key=far.__getitem__)
        ):
            self._on_tap(near)
