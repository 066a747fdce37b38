"""Our own icons, as strokes on a 24-unit square with y running down."""

import math
from typing import Literal, TypeAlias

# line, fill and cut: x, y, x, y... dot and hole: x, y, radius. arc: x, y, radius, from°, to°.
Stroke: TypeAlias = tuple[
    Literal["line", "fill", "cut", "dot", "hole", "arc", "tile"], *tuple[float, ...]
]


def _ring(x: float, y: float, radius: float) -> Stroke:
    return ("arc", x, y, radius, 0, 360)


def _star(points: int, outer: float, inner: float) -> Stroke:
    corners = [(math.pi * n / points, inner if n % 2 else outer) for n in range(2 * points)]
    return (
        "fill",
        *(c for a, r in corners for c in (12 + r * math.sin(a), 12.6 - r * math.cos(a))),
    )


def _spokes(count: int) -> list[tuple[float, float]]:
    return [(math.cos(math.tau * n / count), math.sin(math.tau * n / count)) for n in range(count)]


def _die(face: int) -> list[Stroke]:
    pairs = [(1, 1)] * (face >= 2) + [(1, -1)] * (face >= 4) + [(1, 0)] * (face == 6)
    pips = [(s * x, s * y) for x, y in pairs for s in (1, -1)] + [(0, 0)] * (face % 2)
    return [("tile",), *(("hole", 12 + 5.6 * x, 12 - 5.6 * y, 2.15) for x, y in pips)]


_SKIRT: Stroke = ("fill", 10, 9, 14, 9, 19.5, 23, 4.5, 23)
_HOOD: list[Stroke] = [
    ("fill", 12, 0.5, 18, 8, 17.5, 13, 21.5, 23, 2.5, 23, 6.5, 13, 6, 8),
    ("hole", 12, 9.5, 3.1),
]
_SPIRAL: list[Stroke] = [
    ("arc", 12, 12, 10, 0, 180),
    ("arc", 10, 12, 8, 180, 360),
    ("arc", 12.5, 12, 5.5, 0, 180),
    ("arc", 10, 12, 3, 180, 360),
]

# Solid, with room for a number. One for each colour of a set, so that colour is never alone.
PLATES: dict[str, list[Stroke]] = {
    "disease-blue": [("fill", 2, 2, 22, 2, 22, 22, 2, 22)],
    "disease-yellow": [("fill", 12, 0, 24, 9.5, 19.5, 23, 4.5, 23, 0, 9.5)],
    "disease-black": [("fill", 12, -1, 25, 12, 12, 25, -1, 12)],
    "disease-red": [("dot", 12, 12, 11)],
    "town-green": [("fill", 12, 1, 23.5, 22, 0.5, 22)],
    "town-yellow": [("fill", 12, 0, 24, 12, 12, 24, 0, 12)],
    "town-blue": [("fill", 2.5, 2.5, 21.5, 2.5, 21.5, 21.5, 2.5, 21.5)],
    "town-red": [("dot", 12, 12, 10.5)],
}

ICONS: dict[str, list[Stroke]] = {
    **PLATES,
    "disc": [("dot", 12, 12, 11.8)],
    "tile": [("tile",)],
    "comet": [("dot", 8.5, 15.5, 4.6), ("fill", 5.4, 12.1, 21, 3, 11.9, 18.6)],
    "constellation": [
        ("dot", x, y, 2.3) for x, y in ((5, 16), (9, 7), (14, 13), (20, 7), (16, 20))
    ],
    "eclipse": [("dot", 12, 12, 8.5), ("hole", 13.2, 11.2, 5.4)],
    "gate": [*(("arc", 12, 12, 9, a, a + 85) for a in (0, 120, 240)), _ring(12, 12, 3.8)],
    "monster": [
        ("dot", 12, 10, 8),
        ("fill", 4, 10, 20, 10, 21, 22, 16.5, 17.5, 12, 23, 7.5, 17.5, 3, 22),
        ("hole", 8.7, 10.5, 2),
        ("hole", 15.3, 10.5, 2),
    ],
    "clue": [_ring(10, 10, 6), ("line", 14.7, 14.7, 20.5, 20.5)],
    "mystery": [
        ("arc", 12, 8, 4.8, 180, 420),
        ("line", 14.4, 12.2, 12, 13.8, 12, 15.6),
        ("dot", 12, 20.3, 1.7),
    ],
    "rumor": [
        ("line", 4, 4.5, 20, 4.5, 20, 16, 12, 16, 7, 20.5, 7, 16, 4, 16, 4, 4.5),
        ("dot", 9, 10.3, 1.4),
        ("dot", 15, 10.3, 1.4),
    ],
    "doom": [
        ("line", 6, 3, 18, 3, 18, 6, 6, 18, 6, 21, 18, 21, 18, 18, 6, 6, 6, 3),
        ("fill", 12, 13, 18, 20, 6, 20),
    ],
    "investigator": [("dot", 12, 7, 4.2), ("arc", 12, 21, 7.5, 180, 360)],
    "eldritch": [_star(5, 10.5, 4.3)],
    "card": [("line", 6, 3, 18, 3, 18, 21, 6, 21, 6, 3), ("line", 9.5, 9, 14.5, 9)],
    "move": [("line", 4, 12, 20, 12), ("line", 14, 6, 20, 12, 14, 18)],
    "discard": [("line", 6, 6, 18, 18), ("line", 18, 6, 6, 18)],
    "plus": [("line", 5, 12, 19, 12), ("line", 12, 5, 12, 19)],
    "minus": [("line", 5, 12, 19, 12)],
    "check": [("line", 4.5, 13, 9.5, 18, 19.5, 6.5)],
    "more": [("dot", x, 12, 2) for x in (5, 12, 19)],
    "menu": [("line", 4, y, 20, y) for y in (6, 12, 18)],
    "fix": [("line", 4, 20, 5, 15, 16, 4, 20, 8, 9, 19, 4, 20)],
    "undo": [
        ("line", 9, 4, 4, 9, 9, 14),
        ("line", 4, 9, 14.5, 9),
        ("arc", 14.5, 14.5, 5.5, 270, 450),
        ("line", 14.5, 20, 10, 20),
    ],
    "redo": [
        ("line", 15, 4, 20, 9, 15, 14),
        ("line", 20, 9, 9.5, 9),
        ("arc", 9.5, 14.5, 5.5, 90, 270),
        ("line", 9.5, 20, 14, 20),
    ],
    "left": [("line", 15, 5, 8, 12, 15, 19)],
    "right": [("line", 9, 5, 16, 12, 9, 19)],
    "down": [("line", 5, 9, 12, 16, 19, 9)],
    "history": [_ring(12, 12, 9), ("line", 12, 7, 12, 12, 16, 14)],
    "language": [
        _ring(12, 12, 9),
        ("line", 3, 12, 21, 12),
        ("arc", 19, 12, 11.4, 128, 232),
        ("arc", 5, 12, 11.4, -52, 52),
    ],
    "camera": [
        ("line", 3, 7, 8, 7, 9.5, 4.5, 14.5, 4.5, 16, 7, 21, 7, 21, 19, 3, 19, 3, 7),
        _ring(12, 13, 3),
    ],
    "lights": [_ring(12, 9.5, 6.5), ("line", 9.5, 16, 9.5, 21, 14.5, 21, 14.5, 16)],
    "power": [("arc", 12, 13, 8, -50, 230), ("line", 12, 3, 12, 12)],
    "map": [
        ("line", 3, 6, 9, 4, 15, 6, 21, 4, 21, 18, 15, 20, 9, 18, 3, 20, 3, 6),
        ("line", 9, 4, 9, 18),
        ("line", 15, 6, 15, 20),
    ],
    "list": [
        ("fill", x, y, x + 8, y, x + 8, y + 5, x, y + 5) for x in (3, 13) for y in (3, 9.5, 16)
    ],
    "pawn": [("dot", 12, 6, 5), _SKIRT],
    # One for each seat, so that pawns differ by more than colour.
    "pawn-1": [("dot", 12, 6, 5.6), _SKIRT],
    "pawn-2": [("fill", 5.5, 1, 18.5, 1, 18.5, 10, 5.5, 10), _SKIRT],
    "pawn-3": [("fill", 12, -1, 20, 11, 4, 11), _SKIRT],
    "pawn-4": [("fill", 3.5, 0, 12, 5, 20.5, 0, 16, 11, 8, 11), _SKIRT],
    "cube": [
        ("fill", 12, 2, 20.5, 6.5, 12, 11, 3.5, 6.5),
        ("fill", 3, 8, 11.2, 12.4, 11.2, 22.5, 3, 18),
        ("fill", 21, 8, 12.8, 12.4, 12.8, 22.5, 21, 18),
    ],
    "station": [
        ("fill", 12, 1, 23, 10, 21, 10, 21, 22.5, 3, 22.5, 3, 10, 1, 10),
        ("cut", 10.5, 9, 13.5, 9, 13.5, 19.5, 10.5, 19.5),
        ("cut", 6.8, 12.7, 17.2, 12.7, 17.2, 15.7, 6.8, 15.7),
    ],
    "cure": [
        ("line", 8, 3, 16, 3),
        ("line", 9.5, 3, 9.5, 9, 4, 21, 20, 21, 14.5, 9, 14.5, 3),
        ("fill", 7, 15, 17, 15, 20, 21, 4, 21),
    ],
    "treat": [
        ("fill", 9, 3, 15, 3, 15, 21, 9, 21),
        ("fill", 3, 9, 21, 9, 21, 15, 3, 15),
    ],
    "event": [("fill", 14.5, 1, 4.5, 14, 11, 14, 9.5, 23, 19.5, 9.5, 13, 9.5)],
    "epidemic": [_star(9, 11.5, 7), ("hole", 12, 12.6, 4.4), ("dot", 12, 12.6, 2)],
    "outbreak": [
        ("dot", 12, 12, 4),
        *(("line", 12 + 7 * x, 12 + 7 * y, 12 + 10 * x, 12 + 10 * y) for x, y in _spokes(8)),
    ],
    "cards": [("line", 4, 7, 15, 7, 15, 21, 4, 21, 4, 7), ("line", 9, 3, 20, 3, 20, 17)],
    "share": [
        ("line", 4, 7.5, 20, 7.5),
        ("line", 16, 3.5, 20, 7.5, 16, 11.5),
        ("line", 4, 16.5, 20, 16.5),
        ("line", 8, 12.5, 4, 16.5, 8, 20.5),
    ],
    "flight": [
        ("line", 12, 2.5, 12, 20),
        ("fill", 12, 7, 23, 14, 23, 16, 12, 13, 1, 16, 1, 14),
        ("fill", 12, 18, 17, 22.5, 7, 22.5),
    ],
    "cultist": _HOOD,
    "shoggoth": [
        ("dot", 12, 10, 8),
        ("dot", 6, 16, 5.5),
        ("dot", 18, 16, 5.5),
        ("dot", 12, 18, 5),
        ("hole", 9, 8.5, 2.2),
        ("hole", 15.5, 11, 1.8),
        ("hole", 7, 16, 1.7),
        ("hole", 14, 17, 2.3),
    ],
    "seal": [_ring(12, 12, 10), ("line", 7.5, 12.5, 11, 16, 16.5, 8.5)],
    "elder-sign": [_ring(12, 12.4, 10.4), _star(5, 8.6, 3.5)],
    "bus": [
        ("fill", 4, 3, 20, 3, 20, 19, 4, 19),
        ("cut", 6.5, 6, 17.5, 6, 17.5, 12, 6.5, 12),
        *(("dot", x, 20, 2.2) for x in (7.5, 16.5)),
        *(("hole", x, 15.5, 1.4) for x in (7.5, 16.5)),
    ],
    "relic": [("line", 7, 4, 17, 4, 21.5, 10, 12, 21, 2.5, 10, 7, 4), ("line", 2.5, 10, 21.5, 10)],
    "sanity": _SPIRAL,
    "blank": [("line", 4, 4, 20, 4, 20, 20, 4, 20, 4, 4)],
    "delusional": _SPIRAL,
    "psychotic": [
        ("arc", 7, 7, 5, 0, 290),
        ("dot", 7, 7, 1.6),
        ("arc", 17, 17, 5, 0, 290),
        ("dot", 17, 17, 1.6),
    ],
    "paranoid": _HOOD,
    "old-one": [("arc", 12, 19, 13, 213, 327), ("arc", 12, 5, 13, 33, 147), ("dot", 12, 12, 3.4)],
    "dice": _die(5),
    **{f"die-{face}": _die(face) for face in range(1, 7)},
}
