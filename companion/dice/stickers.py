"""Our faces as printable stickers. `python -m companion.dice.stickers hardware` writes them."""

import sys
from collections.abc import Iterator
from pathlib import Path

from companion.dice.kinds import BUILT_IN, DieKind
from companion.vision.dice.drawings import DRAWINGS, Mark

# Every length is in millimetres.
DIE_SIZES = (16, 19)
STICKER = 7 / 8  # of the die's side: the rest is its rounded edge
WIDTH, HEIGHT = 180, 180  # within the margins of both A4 and Letter
MARGIN, PITCH, SCALE_BAR = 10, 26, 100
COPIES = 2


def sheets() -> dict[str, str]:
    """SVG, by file name."""
    return {f"{die.id}-die.svg": "\n".join(_sheet(die)) + "\n" for die in BUILT_IN if die.drawn}


def _sheet(die: DieKind) -> Iterator[str]:
    yield (
        f'<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'width="{WIDTH}mm" height="{HEIGHT}mm" viewBox="0 0 {WIDTH} {HEIGHT}" '
        'font-family="sans-serif" stroke-linecap="round" stroke-linejoin="round">'
    )
    yield "<defs>"
    for face in die.faces:
        yield f'<g id="{face}">'
        yield (
            f'<rect x="{-STICKER}" y="{-STICKER}" width="{2 * STICKER}" height="{2 * STICKER}" '
            'rx="0.15" fill="none" stroke="#ccc" stroke-width="0.015"/>'
        )
        yield from map(_mark, DRAWINGS[face])
        yield "</g>"
    yield "</defs>"
    yield f'<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>'
    yield _words(14, f"{die.name.en} · {die.name.fr}", 6)
    y = 26.0
    for size in DIE_SIZES:
        yield _words(y, f"For a {size} mm die · Pour un dé de {size} mm")
        for _copy in range(COPIES):
            y += size + 5
            for place, face in enumerate(die.sides):
                at = f"{MARGIN + PITCH * (place + 0.5):g} {y - size / 2:g}"
                yield f'<use xlink:href="#{face}" transform="translate({at}) scale({size / 2})"/>'
        y += 12
    ticks = "".join(f"M{MARGIN + x} {y:g}v-2" for x in range(0, SCALE_BAR + 1, 10))
    yield f'<path d="M{MARGIN} {y:g}h{SCALE_BAR}{ticks}" stroke="#000" stroke-width="0.25"/>'
    yield _words(y + 7, f"Print at 100%: this bar is {SCALE_BAR} mm long.")
    yield _words(y + 13, f"Imprimez à 100 % : cette barre mesure {SCALE_BAR} mm.")
    yield "</svg>"


def _mark(mark: Mark) -> str:
    # Adding zero turns -0.0 into 0.0, whichever way a machine's sine rounds.
    points = " ".join(f"{round(x, 3) + 0:g},{round(y, 3) + 0:g}" for x, y in mark.points)
    ink = "#000" if mark.inked else "#fff"
    if mark.width:
        return (
            f'<polyline points="{points}" fill="none" stroke="{ink}" stroke-width="{mark.width}"/>'
        )
    return f'<polygon points="{points}" fill="{ink}"/>'


def _words(y: float, words: str, size: float = 3.5) -> str:
    return f'<text x="{MARGIN}" y="{y:g}" font-size="{size}">{words}</text>'


if __name__ == "__main__":
    for name, sheet in sheets().items():
        Path(sys.argv[1], name).write_text(sheet, encoding="utf-8")
