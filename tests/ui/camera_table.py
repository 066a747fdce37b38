"""The space under the camera: rendered cards on the left, and the dice tray on the right."""

import numpy as np

from tests.ui.finger import Finger

# isort: split
from companion.text import Translator
from companion.ui.sample_cards import face_of
from companion.vision import mockups
from companion.vision.areas import Area
from tests.dice.stickers import printed
from tests.dice_pictures import scattered, tray


class CameraTable:
    def __init__(self, finger: Finger, language="en", lying=()):
        self.finger, self._say = finger, Translator(language)
        self.cards, self._tray, self._throws = list(lying), tray(), 0
        finger.evening.set("card_area", Area(right=0.5))
        finger.evening.set("tray_area", Area(left=0.5))
        finger.show(self._frame())

    def lay(self, *keys):
        """Each beside the last, by the reader's names for them, such as "infection/paris"."""
        self.cards += keys
        self.finger.show(self._frame())
        self._catch_up()

    def clear(self):
        if self.cards:
            self.cards = []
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

    def _frame(self):
        known = self.finger.shell.play.catalogue.cards
        faces = [face_of(known[key], self._say) for key in self.cards]
        return np.hstack([mockups.side_by_side(faces), self._tray])
