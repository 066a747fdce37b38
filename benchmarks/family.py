"""Read our own drawings of the cards of Pandemic and Reign of Cthulhu, on one core."""

import re
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from importlib.util import find_spec
from itertools import cycle, islice
from pathlib import Path

import click
import cv2
import numpy as np
from numpy.random import Generator

from benchmarks import scenes
from benchmarks.mythos import FONTS, Deal, unlisted
from benchmarks.tally import Figure, Tally, reading_of, report, use_one_core
from companion.engine.game import Printed
from companion.games import find_game
from companion.recognition import candidates, card_key
from companion.text import Language, Translator, fold
from companion.vision.mockups import Look, draw_city, draw_infection, draw_place, draw_worded
from companion.vision.reader import CardReader, likeness_of
from companion.vision.readings import Candidate, Picture

COUNTRIES = tomllib.loads((Path(__file__).parent / "countries.toml").read_text(encoding="utf-8"))
FACES = [*FONTS, Path(find_spec("kivy").origin).parent / "data" / "fonts" / "Roboto-Bold.ttf"]
# Each text ends with another card's name, alone on its line.
TEXTS = {
    "en": "Play this card when you like, and do as it says, even in the middle of an\n{other}",
    "fr": "Jouez cette carte quand vous le voulez, et faites ce qu'elle dit, même en\n{other}.",
}
STEPS = {"en": ("INCREASE", "INFECT", "INTENSIFY"), "fr": ("ACCÉLÉRER", "INFECTER", "INTENSIFIER")}
TOWNS = {"green": "Arkham", "yellow": "Dunwich", "red": "Kingsport"}


@dataclass(frozen=True)
class Edition:
    """A box in one language and one look."""

    tongue: Language
    look: Look

    @classmethod
    def any(cls, rng: Generator, tongue: Language | None = None) -> "Edition":
        return cls(tongue or ("en", "fr")[rng.integers(2)], Look.any(rng, FACES))

    def draw(self, card: Printed, rng: Generator) -> Picture:
        french, look = self.tongue == "fr", self.look
        title = card.name.fr if french else card.name.en
        gaps = [gap.end() for gap in re.finditer("[ -]", title)]
        if gaps and rng.random() < (0.3 if len(title) < 20 else 1):
            at = gaps[len(gaps) // 2]
            title = f"{title[:at].strip()}\n{title[at:]}"
        if card.deck == "infection":
            return draw_infection(title, card.colour, look)
        if card.deck == "summoning":
            town = TOWNS.get(card.colour or "", "Innsmouth") if rng.random() < 0.5 else ""
            return draw_place(title, card.colour, look, town)
        if card.id in ("epidemic", "evil-stirs"):
            step = TEXTS[self.tongue].partition("\n")[0]
            steps = (f"{n} - {name}\n{step}" for n, name in enumerate(STEPS[self.tongue], 1))
            return draw_worded(title, "\n".join(steps), look)
        if card.layout == "headline":
            if card.copies > 1:
                return draw_place(title, card.colour, look)
            text = Translator(self.tongue)(card.wording)
            return draw_worded(title, f"{text}\n{TEXTS[self.tongue].format(other='Cthulhu')}", look)
        if card.colour:
            country = COUNTRIES.get(card.id, ("United States", "États-Unis"))[french]
            people = f"Population {rng.integers(500, 26_000):,},000"
            return draw_city(title, card.colour, look, f"{country}\n{people}")
        text = TEXTS[self.tongue].format(other=("epidemic", "épidémie")[french])
        return draw_worded(title, text, look, ("Event", "Événement")[french])


def key(card: Printed) -> str:
    return card_key(card.deck, card.id)


def some(cards: Sequence[Printed], count: int, rng: Generator) -> list[Printed]:
    return [cards[at] for at in islice(cycle(rng.permutation(len(cards))), count)]


def singly(
    cards: Iterable[Printed], rng: Generator, conditions: scenes.Conditions = scenes.GOOD
) -> Iterator[Deal]:
    for card in cards:
        edition = Edition.any(rng, "en" if card.name.translated else None)
        yield scenes.one_card(edition.draw(card, rng), rng, conditions), [key(card)]


def scans(cards: Iterable[Printed], rng: Generator, length: int) -> Iterator[Deal]:
    for card in cards:
        drawn = Edition.any(rng, "en" if card.name.translated else None).draw(card, rng)
        fit = length / max(drawn.shape)
        scan = cv2.resize(drawn, None, fx=fit, fy=fit, interpolation=cv2.INTER_AREA)
        yield scenes.bare(scan), [key(card)]


def touching(deck: Sequence[Printed], count: int, rng: Generator) -> Deal:
    """Three in a row, or a dozen in two rows or three."""
    cards = some(deck, count, rng)
    edition = Edition.any(rng, "en" if any(card.name.translated for card in cards) else None)
    drawn = [edition.draw(card, rng) for card in cards]
    wide = drawn[0].shape[1] > drawn[0].shape[0]
    columns, length = (3, 400) if count == 3 else (4, 300) if wide else (6, 285)
    return scenes.edge_to_edge(drawn, rng, columns, length), [*map(key, cards)]


def pandemic(rng: Generator) -> Iterator[Figure]:
    box = [card for card in find_game("pandemic").printed() if card.deck != "roles"]
    yield from _trials("pandemic", box, ("infection", "player"), rng)
    yield _look_alikes([card for card in box if card.deck == "infection"], rng)


def cthulhu(rng: Generator) -> Iterator[Figure]:
    box = [card for card in find_game("reign-of-cthulhu").printed() if card.deck != "investigators"]
    yield from _trials("reign-of-cthulhu", box, ("summoning",), rng)
    listed, unknown = candidates("reign-of-cthulhu"), [x for x in box if x.name.translated] * 3
    first = learnt = wrong = 0
    for card in unknown:
        scene = scenes.one_card(Edition.any(rng, "fr").draw(card, rng), rng)
        readings = CardReader().read(scene.frame, listed)
        wrong += sum(reading.card not in (None, key(card)) for reading in readings)
        if reading := reading_of(scene, readings):
            first += reading.guesses[0] == key(card)
            learnt += fold(reading.title or "") == fold(card.name.fr)
    measured = f"{first} of {len(unknown)} guessed first, {learnt} titles to learn, {wrong} wrong"
    yield Figure("reign-of-cthulhu: French names that we only guess", measured, not wrong)


def _trials(
    game: str, box: Sequence[Printed], decks: Sequence[str], rng: Generator
) -> Iterator[Figure]:
    listed = candidates(game)
    CardReader().read(Edition.any(rng).draw(box[0], rng), listed)  # loads the models
    trials: dict[str, Iterable[Deal]] = {
        "500 px": singly(some(box, 2 * len(box), rng), rng),
        "bare scans": scans(some(box, 50, rng), rng, 880),
        "bare scans, 220 px": scans(some(box, 50, rng), rng, 220),
        "300 px, strong glare": singly(some(box, 50, rng), rng, scenes.HARD),
    }
    for what, deals in trials.items():
        yield _scored(f"{game}: {what}", deals, listed)
    for deck in decks:
        for count in (3, 12):
            cards = [card for card in box if card.deck == deck]
            deals = (touching(cards, count, rng) for _ in range(10))
            yield _scored(f"{game}: {count} {deck} cards edge to edge", deals, listed)

    def without(cards: Sequence[str]) -> list[Candidate]:
        titles = {card.titles for card in listed if card.id in cards}
        return [card for card in listed if card.titles not in titles]

    deals = list(singly(some(box, 50, rng), rng))
    yield unlisted(f"{game}: not in the list", deals, without, CardReader())


def _scored(what: str, deals: Iterable[Deal], listed: Sequence[Candidate]) -> Figure:
    """A city is named rightly in either deck, and the slips of deck are counted apart."""
    tally, disordered, other_deck = Tally(), 0, 0
    for scene, cards in deals:
        readings = tally.watch.time(CardReader().read, scene.frame, listed)
        laid = {card.partition("/")[2]: card for card in cards}
        named = [
            replace(x, card=x.card and laid.get(x.card.partition("/")[2], x.card)) for x in readings
        ]
        other_deck += sum(x.card != y.card for x, y in zip(readings, named, strict=True))
        tally.by_place(scene, cards, named)
        places = [cards.index(reading.card) for reading in named if reading.card in cards]
        disordered += places not in (sorted(places), sorted(places, reverse=True))
    measured = f"{tally}; {other_deck} of the other deck, {disordered} pictures out of order"
    return Figure(what, measured, not tally.wrong)


def _look_alikes(cards: Sequence[Printed], rng: Generator) -> Figure:
    """Half of one colour's cards are taught by picture. The others must not be taken for them."""
    blue, wrong, count = [card for card in cards if card.colour == "blue"], 0, 0
    for _ in range(4):
        edition, reader, dealt = Edition.any(rng), CardReader(), some(blue, len(blue), rng)
        untitled = [Candidate(key(card), layout=card.layout) for card in dealt]
        for at, card in enumerate(dealt):
            scene = scenes.one_card(edition.draw(card, rng), rng)
            if at >= len(dealt) / 2:
                count += 1
                wrong += sum(x.card is not None for x in reader.read(scene.frame, untitled))
            elif reading := reading_of(scene, CardReader().read(scene.frame, untitled)):
                reader.remember(likeness_of(key(card), reading))
    return Figure(
        "pandemic: look-alikes of taught cards", f"{wrong} of {count} accepted", not wrong
    )


GAMES = {"pandemic": pandemic, "reign-of-cthulhu": cthulhu}


@click.command(help=__doc__)
@click.option("--seed", default=2027, show_default=True, help="Chooses the looks and the tables.")
@click.option("--only", multiple=True, type=click.Choice(list(GAMES)), help="Read this game.")
def main(seed: int, only: tuple[str, ...]) -> None:
    use_one_core()
    report(
        figure
        for number, (game, trial) in enumerate(GAMES.items())
        if game in only or not only
        for figure in trial(np.random.default_rng([seed, number]))
    )


if __name__ == "__main__":
    main()
