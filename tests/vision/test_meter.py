import cv2
import numpy as np
import pytest

from companion.vision.meter import BLURRED, DIM, GLARING, SHARP, meter
from tests.dice_pictures import scattered, tray

DICE = tray(scattered("256"))


@pytest.mark.parametrize(
    "picture", [DICE, DICE // 2, tray(scattered("1"))], ids=["three", "dim", "one"]
)
def test_blur_is_measured_alike_in_any_light_and_on_any_number_of_dice(picture):
    blurs = [meter(cv2.GaussianBlur(picture, (0, 0), sigma)).blur for sigma in (0.3, 2, 3, 5)]
    assert blurs == sorted(blurs)
    assert blurs[0] < SHARP < BLURRED < blurs[-1]


def test_noise_does_not_pass_for_focus():
    noise = np.random.default_rng(0).normal(0, 4, DICE.shape)
    assert (
        meter((cv2.GaussianBlur(DICE, (0, 0), 5) + noise).clip(0, 255).astype(np.uint8)).blur
        > SHARP
    )


@pytest.mark.parametrize(
    "picture",
    [tray(), DICE[:1, :1], np.zeros((3, 4000, 3), np.uint8)],
    ids=["felt", "pixel", "sliver"],
)
def test_focus_is_not_judged_with_nothing_to_see(picture):
    assert meter(picture).blur is None


def test_dice_on_black_felt_are_well_lit_until_the_lamp_dims_or_glares():
    lit = tray(scattered("2"), felt=(15, 15, 15))
    assert meter(lit // 4).light < DIM < meter(lit).light
    assert (
        meter(lit).glare < GLARING < meter(cv2.circle(lit, (600, 300), 120, (255,) * 3, -1)).glare
    )
