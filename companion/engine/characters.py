"""A character's sheet, which stays open while its counters are tapped."""

from companion.engine.inputs import Act
from companion.engine.tracks import Colour
from companion.engine.view import Menu, Offer
from companion.frozen import frozen
from companion.text import Text


@frozen
class Counter:
    """A number between a minus and a plus. A side with no act is dimmed."""

    label: Text
    icon: str
    value: int
    less: Act | None
    more: Act | None
    most: int | None = None  # shown as 3/5
    colour: Colour | None = None


@frozen
class Skill:
    label: Text
    icon: str
    printed: int
    change: int = 0  # an improvement or, under 0, an impairment
    tap: Offer | None = None  # such as a test of it
    colour: Colour | None = None


@frozen
class Shelf:
    """Things of one kind that the character has, such as conditions."""

    title: Text
    chips: tuple[Offer, ...]
    add: Offer | None = None


@frozen(kw_only=True)
class Character(Menu):
    """Its offers are the character's actions, and its notes stand beside the name."""

    icon: str = "investigator"
    colour: Colour = "white"
    counters: tuple[Counter, ...] = ()  # up to eight
    skills: tuple[Skill, ...] = ()  # up to five
    shelves: tuple[Shelf, ...] = ()

    @property
    def every_offer(self) -> tuple[Offer, ...]:
        steps = (Offer(c.label, act) for c in self.counters for act in (c.less, c.more) if act)
        tests = (skill.tap for skill in self.skills if skill.tap)
        held = (offer for shelf in self.shelves for offer in (*shelf.chips, shelf.add) if offer)
        return (*self.offers, *steps, *tests, *held)
