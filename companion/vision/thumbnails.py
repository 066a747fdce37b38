"""Small copies of faces, which align quickly, and compare with hundreds in one product."""

import numpy as np

from companion.arrays import cv2
from companion.vision.comparison import Map
from companion.vision.geometry import Quad, as_quad, box, cut_out, grey, mapped
from companion.vision.readings import Picture

_TINY = (36, 54)
_SMALL = (72, 108)


def thumbnail(face: Picture) -> Map:
    """A row of unit length. Reversed, it is the face upside down."""
    shapes = _shapes(face, _TINY)[3:-3, 3:-3].ravel()
    return np.asarray(shapes / (np.linalg.norm(shapes) or 1), np.float32)


def thumbnail_at(picture: Picture, quad: Quad) -> Map:
    return thumbnail(cut_out(picture, quad, *_SMALL))


def fitted(face: Picture, picture: Picture, quad: Quad) -> Quad:
    """Where the face lies exactly: an outline may be a sleeve's, or a shadow's."""
    ours, theirs = (_shapes(x, _SMALL) for x in (face, cut_out(picture, quad, *_SMALL)))
    warp = np.eye(3, dtype=np.float32)
    until = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 20, 1e-3)
    try:
        cv2.findTransformECC(ours, theirs, warp, cv2.MOTION_HOMOGRAPHY, until)
    except cv2.error:  # it gives up on pictures that are not alike
        return quad
    corners = cv2.perspectiveTransform(box(*_SMALL)[None], warp)
    return as_quad(mapped(as_quad(corners), box(*_SMALL), quad))


def _shapes(face: Picture, size: tuple[int, int]) -> Map:
    """With the lighting taken out."""
    levels = np.sqrt(cv2.resize(grey(face), size, interpolation=cv2.INTER_AREA).astype(np.float32))
    return np.asarray(levels - cv2.GaussianBlur(levels, (0, 0), size[0] / 8), np.float32)
