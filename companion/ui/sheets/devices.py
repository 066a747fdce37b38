"""The camera's picture, the cards that it has been taught, and the lights' settings."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

import cv2
import numpy as np
from kivy.uix.widget import Widget

from companion.devices.strips import MAX_LENGTH
from companion.text import Text, _, ngettext
from companion.ui.kit import theme
from companion.ui.kit.boxes import Box
from companion.ui.kit.buttons import Item, row, tone_if
from companion.ui.kit.grid import Shape
from companion.ui.kit.words import Words
from companion.ui.preview import Preview
from companion.ui.sheets.menus import ListSheet
from companion.ui.stage import Sheet


class CameraView(Sheet):
    gives_way = True

    def draw(self, box: Box) -> Iterator[Widget]:
        scanner = self.stage.evening.scanner
        if scanner.frame is None:
            problem = scanner.problem or _("Waiting for the camera")
            yield Words(box.inset(60), self.stage.say(problem), 18, align="centre")
        else:
            yield Preview(box, scanner.frame)


class TaughtCards(ListSheet):
    shape = Shape(2, 3)

    def title(self) -> Text:
        return _("Taught cards")

    def items(self) -> Sequence[Item]:
        stage, play, on_a_page = self.stage, self.stage.play, 6
        items = []
        for place, key in enumerate(play.catalogue.taught_cards()):
            lessons = play.catalogue.lessons_of(key)
            photo = None
            if abs(place // on_a_page - self.page) <= 1:
                photo = cv2.imdecode(
                    np.frombuffer(lessons[-1].picture, np.uint8), cv2.IMREAD_REDUCED_COLOR_2
                )
            forget = partial(stage.attempt, partial(play.lessons.forget, lessons), [*stage.sheets])
            name = play.catalogue.cards[key].name
            pictures = ngettext(
                "{n} picture. Tap to forget", "{n} pictures. Tap to forget", len(lessons)
            )
            # Our own name for it, not the one learnt: that is what shows a wrong lesson up.
            ours = name.fr if stage.say.language == "fr" else name.en
            items.append(
                Item(
                    ours,
                    forget,
                    pictures,
                    photo=None if photo is None else np.asarray(photo, np.uint8),
                )
            )
        return items


class LightSettings(Sheet):
    def draw(self, box: Box) -> Iterator[Widget]:
        say, evening = self.stage.say, self.stage.evening
        settings = evening.settings
        longest = MAX_LENGTH[settings.strip]
        steps = [
            (f"{step:+}", min(max(settings.strip_length + step, 1), longest))
            for step in (-10, -1, 1, 10)
        ]
        rows = {
            say(_("Strip")): self._choices(
                "strip", ((_("None"), "none"), ("APA102", "apa102"), ("WS2812", "ws2812"))
            ),
            say(ngettext("{n} LED", "{n} LEDs", settings.strip_length)): [
                Item(label, self._sets("strip_length", length), repeats=True)
                for label, length in steps
            ],
            say(_("Brightness")): self._choices(
                "brightness", ((f"{n} %", n) for n in (10, 20, 40, 70, 100))
            ),
            say(_("Drawn on screen")): self._choices(
                "strip_on_screen", ((_("No"), False), (_("Yes"), True))
            ),
        }
        title, box = box.cut_top(40)
        problem, box = box.cut_bottom(40)
        yield Words(title.inset(4, 0), say(_("Lights")), 26, theme.SERIF)
        yield Words(problem.inset(4, 0), say(evening.lights.problem or ""), 15, ink=theme.GOLD)
        for line, (name, items) in zip(box.rows(len(rows)), rows.items(), strict=True):
            label, options = line.cut_left(150)
            yield Words(label.inset(4, 0), name, 15, ink=theme.MUTED)
            yield from row(options, items, say)

    def _choices(self, name: str, values: Iterable[tuple[Text, object]]) -> list[Item]:
        now = getattr(self.stage.evening.settings, name)
        return [
            Item(label, self._sets(name, value), tone=tone_if(value == now))
            for label, value in values
        ]

    def _sets(self, name: str, value: object) -> partial[None]:
        stage = self.stage
        return partial(stage.attempt, partial(stage.evening.set, name, value), [*stage.sheets])
