from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

import cv2
import numpy as np
import pytest

from benchmarks import scenes
from companion.vision.reader import CardReader
from companion.vision.readings import Candidate, Picture, Reading
from companion.vision.samples import on_table
from companion.vision.sightings import Sightings, Stillness

Draw = Callable[..., Picture]
BARE = on_table([], 1)


def settles_at(frames: Iterable[Picture]) -> list[int]:
    """Ten frames a second."""
    stillness = Stillness()
    return [at for at, frame in enumerate(frames) if stillness.settled(frame, at / 10)]


def nudged(frame: Picture, pixels: int = 25) -> Picture:
    return np.roll(frame, pixels, axis=1)


def test_each_change_is_reported_once_when_it_has_come_to_rest(card: Draw, token: Draw) -> None:
    laid = on_table([card("Blood Flows")], 1)
    sliding = [nudged(laid, pixels) for pixels in range(60, 0, -10)]
    added = on_table([card("Blood Flows"), token("Gug")], 1)
    assert settles_at([BARE] * 10 + sliding + [laid] * 10 + [added] * 10) == [4, 20, 30]


def test_noise_and_drifting_exposure_are_not_changes(card: Draw) -> None:
    rng, laid = np.random.default_rng(0), on_table([card("Blood Flows")], 1)
    grain = [rng.standard_normal(laid.shape, np.float32) * 8 for _ in range(3)]
    gains = enumerate([*np.linspace(1, 1.25, 12), *np.linspace(1.25, 0.8, 12)])
    frames = ((laid * np.float32(gain) + grain[at % 3]).clip(0, 255) for at, gain in gains)
    assert settles_at(frame.astype(np.uint8) for frame in frames) == [4]


def test_a_dark_token_on_a_dark_table_is_a_change(token: Draw) -> None:
    dark = np.full_like(BARE, 36)
    laid = dark.copy()
    laid[300:427, 600:700] = cv2.resize(token("Gug"), (100, 127), interpolation=cv2.INTER_AREA)
    assert settles_at([dark] * 6 + [laid] * 6) == [4, 10]


@dataclass
class Camera:
    listed: list[Candidate]
    sightings: Sightings = field(default_factory=Sightings)

    def shows(self, frame: Picture) -> list[Reading]:
        self.sightings.see(CardReader().read(frame, self.listed), frame)
        return self.sightings.fresh()

    def counts(self, frame: Picture) -> list[str | None]:
        fresh = self.shows(frame)
        for reading in fresh:
            self.sightings.count(reading)
        return [reading.card or reading.title for reading in fresh]


@pytest.fixture
def camera(listed: list[Candidate]) -> Camera:
    return Camera(listed)


@pytest.mark.parametrize("title", ["Blood Flows", "Le sang coule"])
def test_a_card_counts_again_only_after_it_has_left(camera: Camera, card: Draw, title: str) -> None:
    laid = on_table([card(title)], 1)
    seen = [camera.counts(frame) for frame in (laid, nudged(laid), BARE, laid)]
    assert seen == [[title], [], [], [title]]


def test_two_identical_tokens_are_two_sightings(camera: Camera, token: Draw) -> None:
    assert camera.counts(on_table([token("Zombie")], 1)) == ["Zombie"]
    (second,) = camera.shows(on_table([token("Zombie")] * 2, 1))
    assert second.corners[0][0] > 900


def test_a_card_just_taught_is_still_counted(camera: Camera, card: Draw) -> None:
    laid = on_table([card("Le sang coule")], 1)
    assert camera.counts(laid) == ["Le sang coule"]
    camera.listed.append(Candidate("blood", ("Le sang coule",)))
    assert camera.shows(laid) == []


def test_a_guess_confirmed_late_counts_the_card_as_it_lies_now(camera: Camera, card: Draw) -> None:
    laid = on_table([card("Le sang coule")], 1)
    (first,) = camera.shows(laid)
    assert len(camera.shows(nudged(laid))) == 1
    camera.sightings.count(first)
    assert camera.sightings.fresh() == []


def test_cards_with_no_title_are_told_apart_by_their_faces(camera: Camera, card: Draw) -> None:
    one, other = (
        card("", "Chaque investigateur perd 3 Vies."),
        card("", "Fermez tous les Portails."),
    )
    frames = (on_table([one], 1), nudged(on_table([one], 1)), on_table([other], 1))
    assert [len(camera.counts(frame)) for frame in frames] == [1, 0, 1]


def test_a_token_does_not_make_the_card_under_it_new(
    camera: Camera, card: Draw, token: Draw
) -> None:
    laid = on_table([card("")], 1)
    assert camera.counts(laid) == [None]
    laid[420:600, 570:712] = cv2.resize(token("Cultist"), (142, 180), interpolation=cv2.INTER_AREA)
    assert camera.counts(laid) == ["Cultist"]


def test_a_card_uncovered_is_not_new(camera: Camera, card: Draw) -> None:
    under, over = (on_table([card(title)], 1) for title in ("Blood Flows", "Rising Terror"))
    seen = [camera.counts(frame) for frame in (under, over, under)]
    assert seen == [["Blood Flows"], ["Rising Terror"], []]


@pytest.mark.parametrize("seed", range(2))
def test_a_hand_is_not_the_bare_table(camera: Camera, card: Draw, seed: int) -> None:
    laid = scenes.one_card(card("Blood Flows"), np.random.default_rng(seed))
    hand, centre = laid.frame.copy(), laid.corners[0].mean(axis=0).astype(int).tolist()
    cv2.line(hand, centre, (0, 720), (130, 160, 215), 220)
    cv2.circle(hand, centre, 340, (130, 160, 215), -1)
    seen = [camera.counts(frame) for frame in (laid.frame, hand, laid.frame)]
    assert seen == [["Blood Flows"], [], []]
