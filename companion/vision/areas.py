"""The part of the camera's picture where the dice or the cards lie."""

from companion.frozen import frozen
from companion.vision.readings import Picture, Point

SMALLEST = 0.1  # of the frame's width or height


@frozen
class Area:
    """Edges as fractions of the frame, from its top left corner, so any resolution will do."""

    left: float = 0.0
    top: float = 0.0
    right: float = 1.0
    bottom: float = 1.0

    def __post_init__(self) -> None:
        for start, end in ((self.left, self.right), (self.top, self.bottom)):
            if not (start >= 0 and end <= 1 and round(end - start, 6) >= SMALLEST):
                raise ValueError("an area lies in the frame, and spans a tenth of it or more")

    @classmethod
    def between(cls, one: Point, other: Point) -> "Area":
        """From any two opposite corners, kept in the frame and grown if it is too small."""
        (left, right), (top, bottom) = map(_span, one, other)
        return cls(left, top, right, bottom)

    def crop(self, frame: Picture) -> Picture:
        """A view of the frame, not a copy. The whole frame is given back as the same object."""
        if self == WHOLE_FRAME:
            return frame
        height, width = frame.shape[:2]
        left, top = self.origin(frame)
        right, bottom = round(self.right * width), round(self.bottom * height)
        return frame[top : max(bottom, top + 1), left : max(right, left + 1)]

    def origin(self, frame: Picture) -> tuple[int, int]:
        """The frame's pixel at which the crop begins."""
        height, width = frame.shape[:2]
        return int(self.left * width), int(self.top * height)


WHOLE_FRAME = Area()


def _span(one: float, other: float) -> tuple[float, float]:
    start, end = sorted(min(max(edge, 0.0), 1.0) for edge in (one, other))
    length = max(end - start, SMALLEST)
    start = min(max((start + end - length) / 2, 0.0), 1 - length)
    return start, min(start + length, 1.0)
