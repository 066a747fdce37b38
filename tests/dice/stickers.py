"""Dice that bear our own stickers, as the camera would see them."""

import cv2

from companion.vision.dice.drawings import ink
from tests.dice_pictures import scattered, tray


def printed(face):
    grey = cv2.convertScaleAbs(255 - ink(face, 256), None, 0.8, 28)
    return cv2.cvtColor(grey, cv2.COLOR_GRAY2BGR)


def rolled(*faces, seed=0):
    """Each face is a sticker's name, or a number of pips."""
    return tray(scattered([printed(f) if isinstance(f, str) else f for f in faces], seed))
