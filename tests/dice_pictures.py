"""Seeded drawings of dice on a felt tray, as a camera above it would see them.

tray(scattered("256"))                              # three light dice
tray([Die(5, 400, 300, dark=True)], hand=(600, 380))
tray([Die(swirl, 640, 360, angle=40)])              # any square picture as a face
"""

import math
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

WIDTH, HEIGHT = 1280, 720
SIDE = 70
FELT = (62, 92, 44)
IVORY, EBONY = (222, 232, 236), (34, 30, 30)
SKIN = (128, 158, 212)

_FACE = 256  # pixels of a face as it is drawn, before it is shrunk onto the tray


@dataclass(frozen=True, eq=False)
class Die:
    face: object  # 1 to 6 pips, 0 for a blank, or a square BGR picture of the whole face
    x: float
    y: float
    angle: float = 0  # degrees
    dark: bool = False
    side: float = SIDE
    smear: int = 0  # pixels of motion blur, for a die that is still tumbling


def scattered(faces, seed=0, *, dark=False, side=SIDE, within=(0, 0, WIDTH, HEIGHT)):
    """Dice at random, clear of each other and of the edges of (left, top, right, bottom)."""
    rng = np.random.default_rng(seed)
    left, top, right, bottom = within
    dice = []
    for face in faces:
        while True:
            x, y = rng.uniform(
                (left + 1.4 * side, top + 1.4 * side), (right - 1.4 * side, bottom - 1.4 * side)
            )
            if all(math.dist((x, y), (die.x, die.y)) > 1.9 * side for die in dice):
                break
        shown = int(face) if isinstance(face, str) else face
        dice.append(Die(shown, x, y, rng.uniform(0, 360), dark, side))
    return dice


def tray(dice=(), *, hand=None, seed=0, felt=FELT, under=None):
    """A 720p frame. `hand` is where a palm is, and `seed` only changes the sensor's noise.

    `under` is a frame to draw on in place of the felt.
    """
    frame = _felt(felt).copy() if under is None else under.astype(np.float32)
    for die in dice:
        _lay(frame, die)
    if hand is not None:
        _reach(frame, *hand)
    noise = np.random.default_rng(seed).standard_normal((*frame.shape[:2], 1), np.float32)
    return (frame + 1.5 * noise).clip(0, 255).astype(np.uint8)


def pips(number, *, dark=False):
    """The picture of a pipped face."""
    body, ink = (EBONY, IVORY) if dark else (IVORY, EBONY)
    face = np.full((_FACE, _FACE, 3), body, np.uint8)
    pairs = [(1, 1)] * (number >= 2) + [(1, -1)] * (number >= 4) + [(1, 0)] * (number == 6)
    places = [(s * x, s * y) for x, y in pairs for s in (1, -1)] + [(0, 0)] * (number % 2)
    for x, y in places:
        centre = round(_FACE * (0.5 + 0.255 * x)), round(_FACE * (0.5 + 0.255 * y))
        cv2.circle(face, centre, round(0.092 * _FACE), ink, -1, cv2.LINE_AA)
    return face


def worn():
    """A light five with a corner pip rubbed off, which is none of the six layouts."""
    face = pips(5)
    face[: _FACE * 3 // 8, : _FACE * 3 // 8] = IVORY
    return face


@cache
def _felt(colour):
    rng = np.random.default_rng(1)
    nap = cv2.GaussianBlur(rng.standard_normal((HEIGHT, WIDTH), np.float32), (0, 0), 1.2)
    ys, xs = np.mgrid[-1 : 1 : HEIGHT * 1j, -1 : 1 : WIDTH * 1j]
    light = 1 + 0.12 * nap - 0.1 * (xs**2 + ys**2)
    return (light[..., None] * colour).astype(np.float32)


@cache
def _outline():
    """How much of each pixel a rounded face covers, and how brightly it is lit there."""
    ys, xs = np.mgrid[-1 : 1 : _FACE * 1j, -1 : 1 : _FACE * 1j]
    inside = 0.26 - np.hypot(np.maximum(abs(xs) - 0.73, 0), np.maximum(abs(ys) - 0.73, 0))
    cover = (inside * _FACE / 2).clip(0, 1)
    light = (0.72 + 0.28 * np.sqrt((inside / 0.14).clip(0, 1))) * (1 - 0.03 * (xs + ys))
    return cover.astype(np.float32), light.astype(np.float32)


def _lay(frame, die):
    face = pips(die.face, dark=die.dark) if isinstance(die.face, int) else die.face
    cover, light = _outline()
    lit = cv2.resize(face, (_FACE, _FACE), interpolation=cv2.INTER_AREA) * light[..., None]
    layer = np.dstack([lit * cover[..., None], cover])
    layer = cv2.GaussianBlur(layer, (0, 0), 0.45 * _FACE / die.side)

    reach = round(1.2 * die.side) + die.smear
    left, top = max(0, round(die.x) - reach), max(0, round(die.y) - reach)
    patch = frame[top : max(0, round(die.y) + reach), left : max(0, round(die.x) + reach)]
    if not patch.size:
        return
    move = cv2.getRotationMatrix2D((_FACE / 2, _FACE / 2), die.angle, die.side / _FACE)
    move[:, 2] += np.array([die.x - left, die.y - top]) - _FACE / 2
    layer = cv2.warpAffine(layer, move, patch.shape[1::-1])
    if die.smear:
        layer = cv2.blur(layer, (die.smear, 1))
    _cover(patch, layer[..., :3], layer[..., 3], 0.09 * die.side)


def _reach(frame, x, y):
    """A right hand, palm down, whose forearm comes in from the bottom of the frame."""

    def at(across, down):
        return round(x + across), round(y + down)

    mask = np.zeros(frame.shape[:2], np.uint8)
    cv2.line(mask, at(20, 120), at(260, 1100), 255, 200)
    cv2.ellipse(mask, at(0, 0), (135, 155), -10, 0, 360, 255, -1)
    cv2.line(mask, at(-90, 70), at(-235, -45), 255, 66)
    for knuckle, tip, length in ((-100, -175, 315), (-40, -85, 365), (25, 5, 350), (85, 100, 280)):
        cv2.line(mask, at(knuckle, -90), at(tip, -length), 255, 56)
    depth = cv2.distanceTransform(mask, cv2.DIST_L2, 3)
    light = 0.68 + 0.32 * np.sqrt((depth / 45).clip(0, 1))
    cover = cv2.GaussianBlur(mask.astype(np.float32) / 255, (0, 0), 2)
    _cover(frame, (light * cover)[..., None] * np.float32(SKIN), cover, 14)


def _cover(frame, colour, cover, height):
    """Lay something on the frame, over its own soft shadow."""
    cast = np.float32([[1, 0, height], [0, 1, height]])
    shadow = cv2.GaussianBlur(cv2.warpAffine(cover, cast, cover.shape[::-1]), (0, 0), 0.8 * height)
    frame *= ((1 - 0.5 * shadow) * (1 - cover))[..., None]
    frame += colour
