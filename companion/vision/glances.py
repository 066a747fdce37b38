"""Tiny copies of a frame, which are enough to tell what has changed."""

from __future__ import annotations

from companion.arrays import NDArray, cv2, np
from companion.vision.comparison import Map
from companion.vision.readings import Picture

GLANCE_SIZE = (128, 72)  # a token covers a hundred pixels, and sensor noise averages out
_CHANGE = 7  # grey levels, beyond the noise
_BURNT_OUT = 245


def glance_at(frame: Picture) -> Map:
    width, height = GLANCE_SIZE
    sampled = cv2.resize(frame, (4 * width, 4 * height), interpolation=cv2.INTER_LINEAR)
    return np.asarray(cv2.resize(sampled, GLANCE_SIZE, interpolation=cv2.INTER_AREA), np.float32)


def changes(before: Map, after: Map) -> NDArray[np.bool_]:
    """The pixels that differ by more than a drift of exposure or white balance explains."""
    gain = np.median((after[::4, ::4] + 8) / (before[::4, ::4] + 8), axis=(0, 1))
    drift = np.abs(np.log(gain)).max()
    if drift > 0.4:  # a lamp went on or off, so a reading may now differ
        return np.ones(before.shape[:2], np.bool_)
    expected = np.minimum((before + 8) * gain - 8, 255)
    change = np.abs(after - expected)
    change[(before > _BURNT_OUT) & (after > expected)] = 0  # it was whiter than it looked
    worst = np.maximum.reduce(cv2.split(change))
    # The median noise, told from the quietest quarter: a hand may fill half the picture.
    noise = 1.4 * np.quantile(worst[::4, ::4], 0.25)
    return np.asarray(worst > _CHANGE + 3 * noise + 120 * drift)  # no sensor is quite linear
