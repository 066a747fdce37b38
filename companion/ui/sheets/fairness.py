"""How each die has rolled, beside how a fair one would."""

from collections.abc import Callable, Iterator

from kivy.uix.widget import Widget

from companion.dice import DieKind
from companion.dice.fairness import LOADED, Fairness, Verdict
from companion.text import Text, _, dotted, labelled, ngettext
from companion.ui import formats
from companion.ui.kit import theme
from companion.ui.kit.boxes import Box
from companion.ui.kit.buttons import Item, PushButton
from companion.ui.kit.shapes import Panel
from companion.ui.kit.words import Words, width_of
from companion.ui.sheets.lists import if_sure, title_bar
from companion.ui.stage import Sheet

MOST_BARS = 8
KINDS = {True: _("Real"), False: _("Virtual")}
VERDICTS: dict[Verdict, tuple[Text, theme.Ink]] = {
    Verdict.FAIR: (_("Nothing unusual for a fair die"), theme.COLOURS["green"]),
    Verdict.ODD: (_("Unusual: a fair die does this less than 1 time in 100"), theme.GOLD),
    Verdict.LOADED: (
        _("Suspect: a fair die does this less than 1 time in 1,000"),
        theme.COLOURS["red"],
    ),
}


class FairnessPage(Sheet):
    """A page for the table's dice, and one for each other die that has been rolled."""

    def _dice(self) -> list[DieKind]:
        box = self.stage.evening.dice
        rolled = (die for die in box.dice if any(box.counts(die.id, real) for real in KINDS))
        return list(dict.fromkeys((box.pipped_set, *rolled)))

    def draw(self, box: Box) -> Iterator[Widget]:
        say, dice = self.stage.say, self._dice()
        self.page = min(self.page, len(dice) - 1)
        die = dice[self.page]
        top, box = box.cut_top(theme.SMALLEST_TARGET)
        legend, top = top.cut_right(100, 12)
        pager = self.pager(len(dice)) if len(dice) > 1 else []
        yield from title_bar(top, labelled(_("Fairness"), die.name), pager, say)
        rolled, expected = legend.inset(0, 4).rows(2, 0)
        for line, name, bar in ((rolled, _("rolled"), _thick), (expected, _("expected"), _thin)):
            sample, line = line.cut_left(24, 8)
            yield bar(sample)
            yield Words(line, say(name), 14, ink=theme.MUTED)
        for half, real in zip(box.columns(2), KINDS, strict=True):
            yield Panel(half)
            yield from self._half(half.inset(10, 4), die, real)

    def _half(self, box: Box, die: DieKind, real: bool) -> Iterator[Widget]:
        say = self.stage.say
        test = Fairness(die.sides, self.stage.evening.dice.counts(die.id, real))
        heading = dotted(KINDS[real], ngettext("{n} roll", "{n} rolls", test.rolls))
        top, box = box.cut_top(theme.SMALLEST_TARGET, 2)
        if test.rolls:
            place, top = top.cut_right(120)
            ask = self._asks_to_reset(die, real, heading)
            yield PushButton(place, Item(_("Reset"), ask), say)
        yield Words(top, say(heading), 18, theme.BOLD)
        verdict, box = box.cut_bottom(58, 2)
        if not test.rolls:
            yield Words(box, say(_("No rolls yet")), 18, ink=theme.MUTED, align="centre")
            return
        yield from self._bars(box, die, test)
        if test.verdict is Verdict.TOO_FEW:
            wait = _("Too few rolls to tell. It takes {n}", n=test.rolls_needed)
            words = wait if test.freedom > 0 else _("It takes two faces or more to tell")
            yield Words(verdict, say(words), 15, ink=theme.MUTED)
            return
        figures, verdict = verdict.cut_bottom(18, 0)
        plain, ink = VERDICTS[test.verdict]
        yield Words(verdict, say(plain), 15, theme.BOLD, ink)
        p = ("< " if test.p_value < LOADED else "= ") + self._number(max(test.p_value, LOADED), 3)
        chi_square = f"χ²({test.freedom}) = {self._number(test.chi_square, 1)}"
        yield Words(figures, say(dotted(chi_square, f"p {p}")), 14, ink=theme.MUTED)

    def _bars(self, box: Box, die: DieKind, test: Fairness) -> Iterator[Widget]:
        rolled, expected = test.rolled, test.expected
        # A die with more faces than there is room for shows those that stray furthest.
        furthest = sorted(rolled, key=lambda face: -abs(rolled[face] - expected[face]))[:MOST_BARS]
        names = {face: self.stage.say(die.face_name(face)) for face in rolled if face in furthest}
        name_width = min(110, max((width_of(name, 14) for name in names.values()), default=0) + 2)
        longest = max([1, *rolled.values(), *expected.values()])
        for line, face in zip(box.rows(len(names), 0, tallest=36), names, strict=True):
            name, line = line.cut_left(name_width, 8)
            figures, line = line.cut_right(92, 8)
            yield Words(name, names[face], 14)
            due = self._number(expected[face], 1 if expected[face] < 100 else 0)
            yield Words(figures, f"{rolled[face]} / {due}", 14)
            upper, lower = line.middle(line.width, 17).cut_top(11, 2)
            for place, count, bar in (
                (upper, rolled[face], _thick),
                (lower, expected[face], _thin),
            ):
                yield bar(place.cut_left(max(1, place.width * count / longest))[0])

    def _number(self, number: float, places: int) -> str:
        return formats.decimal(number, places, self.stage.say)

    def _asks_to_reset(self, die: DieKind, real: bool, heading: Text) -> Callable[[], None]:
        reset = self.does(self.stage.evening.dice.reset_counts, die.id, real)
        yes = Item(_("Start again from zero"), reset, icon="discard", colour="red")
        return if_sure(self.stage, dotted(die.name, heading), _("Keep the counts"), yes)


def _thick(box: Box) -> Widget:
    return Panel(box.middle(box.width, 11), theme.GOLD, 0)


def _thin(box: Box) -> Widget:
    return Panel(box.middle(box.width, 4), theme.MUTED, 0)
