"""The choices made before a game. A later one may depend on the earlier ones."""

import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TypeAlias

from companion.engine.questions import Choose, Option, Phrase
from companion.errors import IllegalInput
from companion.files import unknown
from companion.frozen import frozen
from companion.text import Text, _, labelled

# A setting's value as a person writes it.
Written: TypeAlias = str | int | bool | Sequence[str]
Offered: TypeAlias = Callable[[Mapping[str, str]], Iterable[str]]

MOST_TRIES = 1000


@frozen
class Setting:
    """One choice made at setup. Its first option is the default, unless `default` is given."""

    id: str
    label: Text
    options: tuple[Option, ...]
    default: str | None = None
    advanced: bool = False
    several: bool = False  # any number of ticks, none by default. `ticked` reads its value
    longest: int | None = None  # it has no options, but is typed, in up to so many letters
    # The ids on offer, given the earlier settings. With none it is hidden, and keeps its default.
    offered: Offered | None = None

    def options_after(self, earlier: Mapping[str, str]) -> tuple[Option, ...]:
        if self.offered is None:
            return self.options
        ids = set(self.offered(earlier))
        return tuple(option for option in self.options if option.id in ids)

    def is_shown(self, earlier: Mapping[str, str]) -> bool:
        return self.offered is None or bool(list(self.offered(earlier)))

    def phrase(self, start: str = "") -> Phrase:
        longest = self.longest or 0
        return Phrase(key=self.id, prompt=self.label, longest=longest, start=start, optional=True)

    def usual(self, earlier: Mapping[str, str]) -> str:
        if self.longest:
            return self.default or ""
        ids = [option.id for option in self.options_after(earlier) or self.options]
        if self.several:
            return ",".join(id_ for id_ in ticked(self.default or "") if id_ in ids)
        return self.default if self.default in ids else ids[0]

    def read(self, value: Written, earlier: Mapping[str, str]) -> str:
        if isinstance(value, bool):
            value = "yes" if value else "no"
        words = str(value) if isinstance(value, str | int) else ",".join(value)
        if words == self.usual(earlier):
            return words
        if not self.is_shown(earlier):
            raise IllegalInput(_("it does not go with the other choices"))
        if self.longest:
            return self.phrase().option(words).id
        choice = Choose(key=self.id, prompt=self.label, options=self.options)
        named = [choice.option(name) for name in (ticked(words) if self.several else [words])]
        offered = self.options_after(earlier)
        for option in named:
            if option not in offered:
                raise IllegalInput(
                    _("{name} does not go with the other choices", name=option.label)
                )
        return ",".join(option.id for option in offered if option in named)


def ticked(value: str) -> tuple[str, ...]:
    """The ids in the value of a setting with several ticks."""
    return tuple(filter(None, (name.strip() for name in value.split(","))))


def given(settings: Iterable[Setting], settled: Mapping[str, str]) -> Iterator[Setting]:
    """Those that are left to choose, once some are settled."""

    def knowing(offered: Offered) -> Offered:
        return lambda earlier: offered({**settled, **earlier})

    for setting in settings:
        if setting.id not in settled:
            yield replace(setting, offered=setting.offered and knowing(setting.offered))


def completed(settings: Sequence[Setting], chosen: Mapping[str, Written]) -> dict[str, str]:
    """A value for every setting, from the choices made and the defaults."""
    _refuse_unknown(settings, chosen)
    setup: dict[str, str] = {}
    for setting in settings:
        setup[setting.id] = _read(setting, chosen.get(setting.id, setting.usual(setup)), setup)
    return setup


def nearest(settings: Sequence[Setting], wished: Mapping[str, str]) -> dict[str, str]:
    """The same, but a choice that is no longer on offer gives way to the default."""
    setup: dict[str, str] = {}
    for setting in settings:
        wish = wished.get(setting.id, setting.usual(setup))
        if setting.several:
            wish = ",".join(o.id for o in setting.options_after(setup) if o.id in ticked(wish))
        try:
            setup[setting.id] = setting.read(wish, setup)
        except IllegalInput:
            setup[setting.id] = setting.usual(setup)
    return setup


def at_random(
    settings: Sequence[Setting], dice: random.Random, fixed: Mapping[str, Written]
) -> dict[str, str]:
    """Any setup that goes with the fixed choices."""
    _refuse_unknown(settings, fixed)
    for setting in settings:
        if setting.id in fixed:  # what no setup offers is not worth a thousand tries
            _read(replace(setting, offered=None), fixed[setting.id], {})
    for _try in range(MOST_TRIES):
        setup: dict[str, str] = {}
        try:
            for setting in settings:
                value = fixed[setting.id] if setting.id in fixed else _any(setting, setup, dice)
                setup[setting.id] = _read(setting, value, setup)
        except IllegalInput as error:
            refusal = error
        else:
            return setup
    raise refusal


def _any(setting: Setting, earlier: Mapping[str, str], dice: random.Random) -> str:
    if not (options := setting.options_after(earlier)):
        return setting.usual(earlier)
    if setting.several:
        return ",".join(option.id for option in options if dice.random() < 0.5)
    return dice.choice(options).id


def _read(setting: Setting, value: Written, earlier: Mapping[str, str]) -> str:
    try:
        return setting.read(value, earlier)
    except IllegalInput as refusal:
        raise IllegalInput(labelled(setting.id, refusal.text)) from None


def _refuse_unknown(settings: Sequence[Setting], names: Iterable[str]) -> None:
    known = [setting.id for setting in settings]
    for name in names:
        if name not in known:
            raise IllegalInput(unknown(name, known))
