"""The cards that the camera has been taught."""

from collections.abc import Sequence

from companion.arrays import cv2, np
from companion.text import Text, _, ngettext
from companion.ui.kit.buttons import Item
from companion.ui.kit.grid import Shape
from companion.ui.sheets.lists import ListSheet


class TaughtCards(ListSheet):
    shape = Shape(2, 3)

    def title(self) -> Text:
        return _("Taught cards")

    def notes(self) -> Sequence[Text]:
        nothing = _("None yet. The camera learns a card when you tell it which one it is")
        return () if self.stage.play.catalogue.taught_cards() else (nothing,)

    def items(self) -> Sequence[Item]:
        return self.lazily(self.stage.play.catalogue.taught_cards(), self._item)

    def _item(self, key: str) -> Item:
        play = self.stage.play
        lessons, name = play.catalogue.lessons_of(key), play.catalogue.cards[key].name
        encoded = np.frombuffer(lessons[-1].picture, np.uint8)
        photo = cv2.imdecode(encoded, cv2.IMREAD_REDUCED_COLOR_2)
        return Item(
            # Our own name for it, not the one learnt: that is what shows a wrong lesson up.
            name.fr if self.stage.say.language == "fr" else name.en,
            self.does(play.lessons.forget, lessons),
            ngettext("{n} picture. Tap to forget", "{n} pictures. Tap to forget", len(lessons)),
            photo=None if photo is None else np.asarray(photo, np.uint8),
        )
