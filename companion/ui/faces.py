"""A die's faces on screen: as keys, and as dice that tumble."""

import math
import random
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial

from kivy.animation import Animation
from kivy.graphics import Color, PopMatrix, PushMatrix, Rectangle, Rotate
from kivy.graphics.texture import Texture
from kivy.input import MotionEvent
from kivy.properties import NumericProperty
from PIL import Image

from companion.arrays import np
from companion.dice import DieKind
from companion.text import _
from companion.ui.dice_camera import real_kind
from companion.ui.kit import theme
from companion.ui.kit.boxes import Box
from companion.ui.kit.buttons import Item, Tappable, all_fit
from companion.ui.kit.icons import texture_of
from companion.ui.kit.shapes import draw_icon
from companion.ui.kit.words import Words, width_of
from companion.ui.sheets.lists import Choices
from companion.ui.stage import Stage
from companion.vision.dice.readings import PIPS

TUMBLE_SECONDS = 0.5
COUNTED = {"+": "check", "-": "minus"}  # a success or a failure, whose face was not given


def face_keys(
    stage: Stage, die: str, press: Callable[[str], object], room: Box, repeats: bool = False
) -> list[Item]:
    """A key for each face or, if they would not fit in a row there, one that lists them."""
    kind = real_kind(stage.evening.dice, die)

    def key(face: str, press: Callable[[str], object]) -> Item:
        symbol = None if _has_pips(kind, face) else stage.evening.dice.symbol(kind.id, face)
        return Item(
            kind.face_name(face),
            partial(press, face),
            icon=f"die-{face}" if _has_pips(kind, face) else None,
            icon_only=_has_pips(kind, face) or symbol is not None,
            photo=symbol,
            repeats=repeats,
        )

    keys = [key(face, press) for face in kind.faces]
    if all_fit(room, keys, stage.say, 3):
        return keys

    def back_and_press(face: str) -> None:
        stage.back()
        press(face)

    listed = Choices(stage, kind.name, lambda: [key(face, back_and_press) for face in kind.faces])
    return [Item(_("Choose the face"), partial(stage.open, listed))]


def _has_pips(kind: DieKind, face: str) -> bool:
    return face in PIPS and (kind.pipped or sorted(kind.sides) == list(PIPS))


@lru_cache(maxsize=16)  # a tray holds up to forty dice, with few faces between them
def _face(symbol: bytes, side: int, pixels: int) -> tuple[theme.Ink, Texture]:
    """The die's colour, and its symbol at this size."""
    edge = side // 12  # where the picture shows the die's own rounding
    face = np.frombuffer(symbol, np.uint8).reshape(side, -1, 3)[edge:-edge, edge:-edge, ::-1]
    red, green, blue = np.median(face[[0, -1]], axis=(0, 1)) / 255
    return (red, green, blue, 1), texture_of(Image.fromarray(face).resize((pixels, pixels)))


class Die(Tappable):
    tumble = NumericProperty(0)  # from 1, just thrown, to 0, at rest

    def __init__(
        self,
        stage: Stage,
        box: Box,
        kind: DieKind,
        face: str,
        press: Callable[[], None],
        *,
        success: bool,
        chosen: bool,
    ) -> None:
        super().__init__(box, theme.GOLD if chosen else theme.FELT)
        self.bind(tumble=self.on_tumble)
        self.face, self._pipped = face, _has_pips(kind, face)
        self._body, self._press, self._success = box.inset(box.width * 0.08), press, success
        self._spin = random.choice((-1, 1)) * random.uniform(200, 420)  # for the eye alone
        with self.canvas:
            PushMatrix()
            self._turn = Rotate(angle=0, origin=self.center)
        if not self._pipped:
            self._draw_symbol(stage, kind)
        self.on_tumble()

    def _draw_symbol(self, stage: Stage, kind: DieKind) -> None:
        room = self._body.inset(self._body.width * 0.14)
        if kind.pipped and self.face in COUNTED:
            with self.canvas:
                draw_icon(
                    self._body, "tile", theme.COLOURS["green"] if self._success else theme.TEXT
                )
                draw_icon(room.inset(room.width / 6), COUNTED[self.face], theme.NIGHT)
            return
        if (symbol := stage.evening.dice.symbol(kind.id, self.face)) is not None:
            ink, texture = _face(symbol.tobytes(), len(symbol), room.in_pixels()[2])
            with self.canvas:
                draw_icon(self._body, "tile", ink)
                Color(*theme.WHITE)
                Rectangle(texture=texture, **room.pixels)
            return
        with self.canvas:
            draw_icon(self._body, "tile", theme.TEXT)
        name = stage.say(kind.face_name(self.face))
        short = name if width_of(name, 14, theme.BOLD) <= room.width else name[:2]
        self.add_widget(Words(room, short, 20, theme.BOLD, theme.NIGHT, "centre"))

    def throw(self) -> None:
        self.tumble = 1
        Animation(tumble=0, duration=TUMBLE_SECONDS, transition="out_quad").start(self)

    def on_tumble(self, *_change: object) -> None:
        won, body = self._success and not self.tumble, self._body
        self._turn.angle = self.tumble * self._spin
        self.canvas.after.clear()
        with self.canvas.after:
            if self._pipped:
                face = (int(self.face) - 1 + math.ceil(self.tumble * 8)) % 6 + 1
                draw_icon(body.inset(2), "tile", theme.NIGHT)
                draw_icon(body, f"die-{face}", theme.COLOURS["green"] if won else theme.TEXT)
            PopMatrix()
            if won:
                corner = Box.around(
                    body.x + body.width * 0.92, body.y + body.height * 0.92, body.width * 0.32
                )
                draw_icon(corner, "disc", theme.TEXT)
                draw_icon(corner.inset(corner.width * 0.15), "check", theme.NIGHT)

    def tapped(self, _touch: MotionEvent) -> None:
        self._press()


def spread(felt: Box, dice: Sequence[object]) -> Iterator[Box]:
    """A square for each die, as large as they can be."""
    columns = max(min(len(dice), int(felt.width // 72)), math.ceil(math.sqrt(2 * len(dice))), 1)
    rows = max(1, math.ceil(len(dice) / columns))
    side = min(104, felt.width / columns, felt.height / rows)
    lines = felt.middle(side * columns, side * rows).rows(rows, 0)
    yield from [cell for line in lines for cell in line.columns(columns, 0)][: len(dice)]
