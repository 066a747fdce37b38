"""Pictures made fit to pass for a camera's."""

from functools import cache
from typing import cast

from companion.arrays import cv2, np
from companion.devices.pace import CAPTURE_WIDTH, HEIGHT, WIDTH
from companion.vision.readings import Picture

TABLE_GREY = 48


@cache
def empty_table() -> Picture:
    """What a recording shows between pictures. It is one object, and known by that."""
    return np.full((HEIGHT, WIDTH, 3), TABLE_GREY, np.uint8)


def camera_sized(picture: Picture) -> Picture:
    """Shrink a large picture, which would be too heavy to preview ten times a second."""
    height, width = picture.shape[:2]
    scale = CAPTURE_WIDTH / max(height, width)
    if scale >= 1:
        return picture
    size = max(1, round(width * scale)), max(1, round(height * scale))
    return cast(Picture, cv2.resize(picture, size, interpolation=cv2.INTER_AREA))
