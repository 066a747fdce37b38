"""Seeded 720p frames of cards on a table, as a cheap camera would see them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from companion.vision.geometry import whole
from companion.vision.readings import Picture

WIDTH, HEIGHT = SIZE = (1280, 720)
_Y, _X = np.mgrid[:HEIGHT, :WIDTH].astype(np.float32)


@dataclass(frozen=True)
class Conditions:
    """The worst that a frame may draw; each frame draws its own, from none up to these."""

    length: int = 500  # of a card, in pixels
    blur: float = 1.2  # sigma, in pixels
    noise: float = 6  # sigma, in grey levels
    glare: float = 0.45  # the share of the print that the brightest spot washes out
    tilt: float = 0.2  # how much nearer one side of the frame is than its middle


GOOD = Conditions()
HARD = Conditions(length=300, blur=1.5, noise=8, glare=0.75)


@dataclass(frozen=True)
class Laid:
    picture: Picture
    centre: tuple[float, float]
    length: float
    degrees: float


@dataclass(frozen=True)
class Scene:
    frame: Picture
    corners: list[np.ndarray]  # of each piece, clockwise from its top left
    table: str


def one_card(card: Picture, rng: Generator, conditions: Conditions = GOOD) -> Scene:
    reach = conditions.length * 0.64
    centre = (rng.uniform(reach, WIDTH - reach), rng.uniform(reach, HEIGHT - reach))
    return photograph([Laid(card, centre, conditions.length, rng.uniform(0, 360))], rng, conditions)


def bare(scan: Picture) -> Scene:
    return Scene(scan, [whole(scan)], "none")


def scattered(cards: Sequence[Picture], rng: Generator) -> Scene:
    """Three cards, 360 px long, each at its own angle."""
    places = [(x, rng.uniform(250, 470)) for x in (235, 640, 1045)]
    laid = [Laid(c, at, 360, rng.uniform(0, 360)) for c, at in zip(cards, places, strict=True)]
    return photograph(laid, rng, Conditions(blur=1, tilt=0.08))


def edge_to_edge(cards: Sequence[Picture], rng: Generator, columns: int, length: int) -> Scene:
    height, width = (side * length / max(cards[0].shape) for side in cards[0].shape[:2])
    rows = len(cards) // columns
    degrees = rng.uniform(-2, 2) + rng.choice([0, 180])
    turn = cv2.getRotationMatrix2D((0, 0), degrees, 1)[:, :2]
    laid = []
    for place, card in enumerate(cards):
        row, column = divmod(place, columns)
        x, y = turn @ ((column - (columns - 1) / 2) * width, (row - (rows - 1) / 2) * height)
        laid.append(Laid(card, (WIDTH / 2 + x, HEIGHT / 2 + y), length, degrees))
    return photograph(laid, rng, Conditions(blur=0.9, tilt=0.04), sleeves=0)


def with_token(card: Picture, token: Picture, rng: Generator, *, on_top: bool) -> Scene:
    """A token beside a card, or on its lower half, where it leaves the title in view."""
    degrees = rng.uniform(0, 360)
    centre = np.array([rng.uniform(400, 500), 360])
    down = np.array([np.sin(np.radians(degrees)), np.cos(np.radians(degrees))])
    x, y = centre + down * 165 if on_top else (rng.uniform(950, 1080), rng.uniform(190, 530))
    laid = [
        Laid(card, (centre[0], centre[1]), 500, degrees),
        Laid(token, (x, y), rng.uniform(167, 190 if on_top else 250), rng.uniform(0, 360)),
    ]
    return photograph(laid, rng, GOOD)


def photograph(
    pieces: Sequence[Laid], rng: Generator, conditions: Conditions, sleeves: float = 0.4
) -> Scene:
    table = str(rng.choice(list(TABLES)))
    frame = TABLES[table](rng).astype(np.float32)
    view = _view(rng, conditions.tilt)
    corners = [
        _lay(frame, piece, view, rng, sleeved=place == 0 and rng.random() < sleeves)
        for place, piece in enumerate(pieces)
    ]
    if corners and rng.random() < 0.5:
        x, y = rng.dirichlet(np.ones(4)) @ corners[0]
        spot = np.exp(-((_X - x) ** 2 + (_Y - y) ** 2) / (2 * rng.uniform(30, 90) ** 2))
        frame += (275 - frame) * (spot * rng.uniform(0.4, 1) * conditions.glare)[..., None]
    return Scene(_expose(frame, rng, conditions), corners, table)


def _view(rng: Generator, tilt: float) -> np.ndarray:
    """The perspective of a camera that is not quite overhead."""
    lean = np.eye(3)
    lean[2, :2] = rng.uniform(-tilt, tilt, 2) / (WIDTH / 2, HEIGHT / 2) * 0.7
    centred = np.array([[1, 0, -WIDTH / 2], [0, 1, -HEIGHT / 2], [0, 0, 1]])
    return np.linalg.inv(centred) @ lean @ centred


def _lay(
    frame: np.ndarray, piece: Laid, view: np.ndarray, rng: Generator, *, sleeved: bool
) -> np.ndarray:
    height, width = piece.picture.shape[:2]
    scale = piece.length / max(height, width)
    move = cv2.getRotationMatrix2D((width / 2, height / 2), piece.degrees, scale)
    move[:, 2] += np.array(piece.centre) - (width / 2, height / 2)
    warp = view @ np.vstack([move, (0, 0, 1)])
    box = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float64)

    def project(points: np.ndarray) -> np.ndarray:
        return cv2.perspectiveTransform(points[None], warp)[0]

    def cover(points: np.ndarray) -> np.ndarray:
        mask = np.zeros((HEIGHT, WIDTH), np.uint8)
        cv2.fillConvexPoly(mask, (points * 16).astype(np.int32), 255, cv2.LINE_AA, 4)
        return (mask / np.float32(255))[..., None]

    corners = project(box)
    shadow = cv2.blur(cover(corners + rng.uniform(-3, 3, 2)), (7, 7))
    frame *= 1 - rng.uniform(0, 0.35) * shadow[..., None]
    sleeve = cover(project(box * 1.06 - box[2] * 0.03))
    if sleeved and rng.random() < 0.5:  # an opaque back shows as a rim
        frame += (rng.uniform(10, 160, 3).astype(np.float32) - frame) * sleeve
    source = cv2.GaussianBlur(piece.picture, (0, 0), 0.3 / scale) if scale < 1 else piece.picture
    laid = cv2.warpPerspective(
        source, warp, SIZE, flags=cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE
    )
    frame += (laid - frame) * cover(corners)
    if sleeved:
        frame += (235 - frame) * sleeve * rng.uniform(0.04, 0.16)
    return corners


def _expose(frame: np.ndarray, rng: Generator, conditions: Conditions) -> Picture:
    warmth = rng.uniform(-0.08, 0.16)
    light = rng.uniform(0.55, 1.08) * (1 + 0.1 * _clouds(rng, 3, 2))
    if rng.random() < 0.25:  # someone leans over the table
        light *= 1 - 0.3 / (1 + np.exp(-(_along(rng) + rng.uniform(-200, 200)) / 25))
    frame = frame * light[..., None] * np.float32([1 - warmth, 1, 1 + warmth / 2])
    frame = cv2.GaussianBlur(frame, (0, 0), rng.uniform(0.4, conditions.blur))
    frame += rng.standard_normal(frame.shape, np.float32) * rng.uniform(1, conditions.noise)
    quality = (cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(65, 95)))
    _, jpeg = cv2.imencode(".jpg", frame.clip(0, 255).astype(np.uint8), quality)
    return cv2.imdecode(jpeg, cv2.IMREAD_COLOR)


def _clouds(rng: Generator, across: int, down: int) -> np.ndarray:
    noise = rng.standard_normal((down, across), np.float32)
    return cv2.resize(noise, SIZE, interpolation=cv2.INTER_CUBIC)


def _along(rng: Generator, angle: float | None = None) -> np.ndarray:
    """Each pixel's distance from a line through the middle of the frame."""
    angle = rng.uniform(0, 2 * np.pi) if angle is None else angle
    return (_X - WIDTH / 2) * float(np.cos(angle)) + (_Y - HEIGHT / 2) * float(np.sin(angle))


def _light(rng: Generator) -> np.ndarray:
    tone = rng.uniform(205, 245) + rng.uniform(-8, 8, 3)
    return tone + 2 * _clouds(rng, 40, 24)[..., None]


def _dark(rng: Generator) -> np.ndarray:
    return rng.uniform(15, 50, 3) + 3 * _clouds(rng, 200, 120)[..., None]


def _felt(rng: Generator) -> np.ndarray:
    return rng.uniform(30, 140, 3) + rng.uniform(4, 12) * _clouds(rng, 640, 360)[..., None]


def _wood(rng: Generator) -> np.ndarray:
    across = _along(rng)
    rings = np.sin((across + 14 * _clouds(rng, 6, 4)) / rng.uniform(2, 7))
    seams = across % rng.uniform(180, 420) < 3
    grain = 1 + 0.1 * rings + 0.05 * _clouds(rng, 24, 300) - 0.4 * seams
    return np.array([70, 115, 165]) * rng.uniform(0.5, 1.4) * grain[..., None]


def _checks(rng: Generator) -> np.ndarray:
    angle, pitch = rng.uniform(0, np.pi), rng.uniform(30, 160)
    dye = sum(_along(rng, angle + turn) % pitch < pitch / 2 for turn in (0, np.pi / 2)) / 2
    return 230 + (rng.uniform(20, 190, 3) - 230) * dye[..., None]


def _flowers(rng: Generator) -> np.ndarray:
    cloth = np.full((HEIGHT, WIDTH, 3), rng.uniform(40, 230, 3), np.uint8)
    dyes = rng.uniform(20, 245, (4, 3)).tolist()
    for _ in range(int(rng.integers(60, 500))):
        centre, axes = rng.integers(0, SIZE).tolist(), rng.integers(4, 36, 2).tolist()
        dye, stroke = dyes[rng.integers(4)], int(rng.choice([-1, -1, 3]))
        cv2.ellipse(cloth, centre, axes, rng.uniform(0, 180), 0, 360, dye, stroke, cv2.LINE_AA)
    return cloth


TABLES: dict[str, Callable[[Generator], np.ndarray]] = {
    "light": _light,
    "dark": _dark,
    "felt": _felt,
    "wood": _wood,
    "checks": _checks,
    "flowers": _flowers,
}
