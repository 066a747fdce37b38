"""Whether two aligned faces show the same card.

Cards of one deck share a frame, so agreement on the whole proves nothing: it is the patch that
agrees least that tells them apart.
"""

from typing import TypeAlias

from companion.arrays import Singles, cv2, np
from companion.vision.geometry import grey
from companion.vision.readings import Picture

Map: TypeAlias = Singles

_CELL = 16  # pixels; a patch is two cells each way
_MARGIN = 0.07  # of a face, where the table or a sleeve may show
_SHIFTS = (-2, -1, 0, 1, 2)  # cards bend, and no alignment is exact
_BLANK = 0.025  # the variance below which a patch counts as bare paper


def patch_agreement(one: Picture, other: Picture, grain: float = 1) -> Map:
    """The correlation of each patch of two faces of one size. Two blank patches agree.

    `grain` is the size of the finest detail that counts; the default is that of small print.
    """
    height, width = one.shape[:2]
    rows, columns = (max(2, int(side * (1 - 2 * _MARGIN) / _CELL)) for side in (height, width))
    top, left = (height - rows * _CELL) // 2, (width - columns * _CELL) // 2

    def window(detail: Map, down: int = 0, across: int = 0) -> Map:
        return detail[top + down :, left + across :][: rows * _CELL, : columns * _CELL]

    def patch_mean(values: Map) -> Map:
        cells = cv2.resize(values, (columns, rows), interpolation=cv2.INTER_AREA)
        return np.asarray(cv2.blur(cells, (2, 2))[1:, 1:], np.float32)

    def levelled(face: Picture) -> tuple[Map, Map]:
        detail = _detail(face, grain)
        energy = patch_mean(window(detail) ** 2)
        boldest = max(float(np.percentile(energy, 90)), 1e-4)
        return detail / np.float32(np.sqrt(boldest)), energy / boldest

    (ours, our_energy), (theirs, their_energy) = levelled(one), levelled(other)
    shared = np.max(
        [patch_mean(window(ours) * window(theirs, y, x)) for y in _SHIFTS for x in _SHIFTS], axis=0
    )
    agreement = (shared + _BLANK) / np.sqrt((our_energy + _BLANK) * (their_energy + _BLANK))
    return np.asarray(agreement, np.float32)


def realigned(one: Picture, other: Picture) -> Picture:
    """The other face, shifted onto the first where features left a corner slightly off."""
    warp = np.eye(3, dtype=np.float32)
    until = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 12, 1e-3)
    try:
        cv2.findTransformECC(_detail(one, 2), _detail(other, 2), warp, cv2.MOTION_HOMOGRAPHY, until)
    except cv2.error:  # it gives up on pictures that are not alike
        return other
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    moved = cv2.warpPerspective(other, warp, one.shape[1::-1], None, flags, cv2.BORDER_REPLICATE)
    return np.asarray(moved, np.uint8)


def colour_gap(one: Picture, other: Picture) -> float:
    """How far the colours of some region differ, once the light's own colour is taken out."""

    def tints(face: Picture) -> Map:
        cells = np.log(cv2.resize(face, (12, 16), interpolation=cv2.INTER_AREA)[1:-1, 1:-1] + 40.0)
        tint = (cells - cells.mean(axis=2, keepdims=True)).reshape(-1, 3)
        return np.asarray(tint - np.median(tint, axis=0), np.float32)

    ours, theirs = tints(one), tints(other)
    # Cameras differ in saturation more than in hue, so allow either to be the more vivid.
    gaps = [
        np.linalg.norm(ours * gain - theirs / gain, axis=1) for gain in (0.7, 0.85, 1, 1.2, 1.4)
    ]
    return float(np.percentile(gaps, 95, axis=1).min())


def _detail(face: Picture, grain: float) -> Map:
    """Shapes of about one size: finer is noise and focus, and broader is lighting."""
    levels = np.sqrt(grey(face).astype(np.float32))
    fine, broad = (cv2.GaussianBlur(levels, (0, 0), sigma) for sigma in (grain, 2.2 * grain))
    return np.asarray(fine - broad, np.float32)
