"""The space under the camera: rendered cards on the left, and the dice tray on the right."""

import numpy as np

from tests.ui.finger import Finger

# isort: split
from companion.text import Translator
from companion.ui.kit import theme
from companion.vision import mockups
from companion.vision.areas import Area
from tests.dice.stickers import printed
from tests.dice_pictures import scattered, tray

LOOK = mockups.Look(theme.BOLD, theme.REGULAR)
SMALL_PRINT = "Something happens, and each of you had better be ready for it."


def face_of(card, language="en", look=LOOK):
    """Our own picture of a `Printed`."""
    name = Translator(language)(card.name).rstrip("*")
    if card.shape == "landscape":
        return mockups.draw_infection(name, card.colour, look)
    if card.colour is None or card.effect or card.id == "epidemic":
        return mockups.draw_worded(name, SMALL_PRINT, look)
    if card.shape == "portrait":
        return mockups.draw_city(name, card.colour, look, "Country")
    return mockups.draw_place(name, card.colour, look)


class CameraTable:
    def __init__(self, finger: Finger, language="en", look=LOOK):
        self.finger, self.language, self.look = finger, language, look
        self.cards, self._faces, self._tray, self._throws = [], [], tray(), 0
        finger.evening.set("card_area", Area(right=0.5))
        finger.evening.set("tray_area", Area(left=0.5))
        finger.camera.show(self._frame())
        finger.wait_until(lambda: self._is_seen() and finger.evening.scanner.stills_taken)

    def lay(self, *keys):
        """Each beside the last, by the reader's names for them, such as "infection/paris"."""
        known = self.finger.shell.play.catalogue.cards
        self.cards += keys
        self._faces += [face_of(known[key], self.language, self.look) for key in keys]
        self.finger.show(self._frame())
        self._catch_up()

    def clear(self):
        if self.cards:
            self.cards, self._faces = [], []
            self.finger.show(self._frame())

    def roll(self, face):
        """Our printed sanity die, somewhere new."""
        self._throws += 1
        self._tray = tray(scattered([printed(face)], self._throws))
        self.finger.roll(self._frame())

    def _catch_up(self):
        """Until a whole row has been taken."""
        token = None
        while token != (token := self.finger.session.token):
            self.finger.settle()

    def _is_seen(self):
        frame = self.finger.evening.scanner.frame
        return frame is not None and frame.shape[1] == 2 * self._tray.shape[1]

    def _frame(self):
        return np.hstack([mockups.side_by_side(self._faces), self._tray])
