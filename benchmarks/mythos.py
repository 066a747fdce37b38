"""Real Mythos scans, drawn tokens and an invented French deck, laid on invented tables."""

import csv
import tomllib
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from importlib.resources import files
from pathlib import Path

from numpy.random import Generator

from benchmarks import scenes
from benchmarks.scenes import Scene
from benchmarks.tally import Figure, Stopwatch, Tally, reading_of
from companion.recognition import candidates
from companion.text import fold
from companion.vision.pictures import load_picture
from companion.vision.reader import CardReader, likeness_of
from companion.vision.readings import Candidate, Picture
from companion.vision.samples import draw_card, draw_token

HERE = Path(__file__).parent
FONTS = [
    Path(str(files("companion") / "ui" / "fonts" / name))
    for name in ("EBGaramond12-Regular.otf", "Inter-Regular.otf", "Inter-SemiBold.otf")
]
Deal = tuple[Scene, Sequence[str]]


@dataclass(frozen=True)
class Box:
    scans: dict[str, Picture]
    listed: list[Candidate]  # all that the app offers the reader, with the scans' cards expected

    @classmethod
    def open(cls, folder: Path) -> "Box":
        with (HERE / "scans.csv").open(encoding="utf-8") as labels:
            scans = {
                row["card"]: load_picture(folder / row["file"]) for row in csv.DictReader(labels)
            }
        listed = candidates("eldritch-horror")
        return cls(scans, [replace(card, expected=card.id in scans) for card in listed])

    def singly(self, rng: Generator, conditions: scenes.Conditions = scenes.GOOD) -> Iterator[Deal]:
        for card, scan in self.scans.items():
            yield scenes.one_card(scan, rng, conditions), [card]

    def together(
        self, rng: Generator, count: int, lay: Callable[[list[Picture], Generator], Scene]
    ) -> Iterator[Deal]:
        for _ in range(10):
            cards = [str(card) for card in rng.permutation(list(self.scans))[:count]]
            yield lay([self.scans[card] for card in cards], rng), cards

    def without(self, cards: Sequence[str]) -> list[Candidate]:
        return [card for card in self.listed if card.id not in cards]


def score(deals: Iterable[Deal], listed: Sequence[Candidate], reader: CardReader) -> Tally:
    tally = Tally()
    for scene, cards in deals:
        tally.by_place(scene, cards, tally.watch.time(reader.read, scene.frame, listed))
    return tally


def titles(box: Box, rng: Generator) -> Iterator[Figure]:
    deals = [deal for _ in range(4) for deal in box.singly(rng)]
    tally = score(deals, box.listed, CardReader())
    met = tally.right >= 0.98 * tally.cards and not tally.wrong and tally.watch.median <= 120
    yield Figure("500 px (98% sure, none wrong, 120 ms)", str(tally), met)
    yield unlisted(
        "500 px, not in the list", deals[: 2 * len(box.scans)], box.without, CardReader()
    )


def against_rapidocr(box: Box, rng: Generator) -> Iterator[Figure]:
    from rapidocr import RapidOCR

    threads = {f"EngineConfig.onnxruntime.{kind}_op_num_threads": 1 for kind in ("intra", "inter")}
    peer = RapidOCR(params={"Global.log_level": "error", **threads})
    reader, ours, theirs = CardReader(), Stopwatch(), Stopwatch()
    for scene, _cards in box.singly(rng):
        ours.time(reader.read, scene.frame, box.listed)
        theirs.time(peer, scene.frame)
    ratio = theirs.median / ours.median
    measured = f"{ratio:.1f} times as fast: ours {ours}; rapidocr's {theirs}"
    yield Figure("against rapidocr's pipeline (4 times)", measured, ratio >= 4)


def harder(box: Box, rng: Generator) -> Iterator[Figure]:
    row = partial(scenes.edge_to_edge, columns=3, length=500)
    dozen = partial(scenes.edge_to_edge, columns=6, length=320)
    trials = {
        "300 px, strong glare": (x for _ in range(2) for x in box.singly(rng, scenes.HARD)),
        "three apart, 360 px": box.together(rng, 3, scenes.scattered),
        "three edge to edge, 500 px": box.together(rng, 3, row),
        "twelve edge to edge, 320 px": box.together(rng, 12, dozen),
        "a card and a token beside it": _with_tokens(box, rng, on_top=False),
        "a card and a token on it": _with_tokens(box, rng, on_top=True),
        "bare scans": ((scenes.bare(scan), [card]) for card, scan in box.scans.items()),
        "bare tables": ((scenes.photograph([], rng, scenes.GOOD), []) for _ in range(60)),
    }
    for what, deals in trials.items():
        tally = score(deals, box.listed, CardReader())
        yield Figure(what, str(tally), not tally.wrong)


def pictures(box: Box, rng: Generator) -> Iterator[Figure]:
    """Teach each card from one frame, and know it in another with no title to go by."""
    reader = CardReader()
    for scene, (card,) in box.singly(rng):
        if reading := reading_of(scene, reader.read(scene.frame, [])):
            reader.remember(likeness_of(card, reading))
    untitled = [Candidate(card) for card in box.scans]
    deals = list(box.singly(rng))
    tally = score(deals, untitled, reader)
    yield Figure("500 px, by picture alone", str(tally), not tally.wrong)
    hard = list(box.singly(rng, scenes.HARD))
    tally = score(hard, box.listed, reader)
    yield Figure("300 px, strong glare, taught", str(tally), not tally.wrong)
    yield unlisted("taught, but not in the list", deals + hard, box.without, reader)


def french(box: Box, rng: Generator) -> Iterator[Figure]:
    deck = tomllib.loads((HERE / "french_deck.toml").read_text(encoding="utf-8"))
    reader, watch = CardReader(), Stopwatch()
    places, learnt, wrong = [], [], 0
    for font in FONTS[:2]:
        for card in (card for card in box.listed if card.expected):
            title, text = deck["cards"][card.id.removeprefix("mythos/")]
            drawn = draw_card(title, text, card.colour, font, str(rng.choice(deck["flavours"])))
            scene = scenes.one_card(drawn, rng)
            readings = watch.time(reader.read, scene.frame, box.listed)
            wrong += sum(reading.card not in (None, card.id) for reading in readings)
            reading = reading_of(scene, readings)
            places.append(reading.guesses.index(card.id) if reading else len(box.scans))
            if reading and reading.title:
                learnt.append(fold(reading.title) == fold(title))
    first, three = (sum(place < limit for place in places) for limit in (1, 3))
    share = f"{three} of {len(places)} ({three / len(places):.1%})"
    measured = f"{share}, {first} first, {wrong} wrong; {watch}"
    yield Figure(
        "French, in the first three (90%)", measured, three >= 0.9 * len(places) and not wrong
    )
    yield Figure("French, titles offered to learn", f"{len(learnt)}, of which {sum(learnt)} exact")


def _with_tokens(box: Box, rng: Generator, *, on_top: bool) -> Iterator[Deal]:
    monsters = [card for card in box.listed if card.id.startswith("monster")]
    for place, (monster, card) in enumerate(
        zip(monsters, rng.permutation(list(box.scans)), strict=False)
    ):
        token = draw_token(monster.titles[0], FONTS[place % len(FONTS)])
        yield scenes.with_token(box.scans[card], token, rng, on_top=on_top), [str(card), monster.id]


def unlisted(
    what: str,
    deals: Sequence[Deal],
    without: Callable[[Sequence[str]], list[Candidate]],
    reader: CardReader,
) -> Figure:
    readings = (x for scene, cards in deals for x in reader.read(scene.frame, without(cards)))
    accepted = sum(reading.card is not None for reading in readings)
    return Figure(what, f"{accepted} of {len(deals)} accepted", not accepted)
