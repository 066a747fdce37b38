"""The three networks, and how wrong each one is about a batch."""

import torch
from torch import nn
from torch.nn.functional import (
    binary_cross_entropy_with_logits,
    cross_entropy,
    interpolate,
    pixel_shuffle,
    smooth_l1_loss,
)

from companion.vision.dice.networks import KINDS


def _layer(inputs: int, outputs: int, stride: int = 1, size: int = 3) -> nn.Module:
    """Plain convolutions: on a processor they are quicker than their lighter kinds."""
    convolution = nn.Conv2d(inputs, outputs, size, stride, (size - 1) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class _Residual(nn.Sequential):
    def __init__(self, width: int) -> None:
        super().__init__(_layer(width, width))

    def forward(self, x):
        return x + super().forward(x)


def _stage(inputs: int, outputs: int, depth: int = 1) -> nn.Module:
    """Halves the resolution."""
    return nn.Sequential(_layer(inputs, outputs, 2), *(_Residual(outputs) for _ in range(depth)))


def _head(inputs: int, outputs: int) -> nn.Module:
    hidden = nn.Linear(inputs, 128, bias=False), nn.BatchNorm1d(128), nn.ReLU()
    return nn.Sequential(nn.Flatten(), *hidden, nn.Linear(128, outputs))


def _doubled(x):
    return interpolate(x, scale_factor=2.0)


class Finder(nn.Module):
    """For each cell of a picture: is a top face here, where and how large, and is this a hand?"""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(_layer(3, 16, 2, 4), _stage(16, 24), _stage(24, 48))
        self.middle, self.coarse = _stage(48, 64, 2), _stage(64, 64, 2)
        self.narrow = _layer(64, 48, size=1)
        self.merge, self.answer = _layer(48, 48), nn.Conv2d(48, 5, 1)
        self.answer.bias.data = torch.tensor([-3.0, 0, 0, 0, -3])

    def forward(self, x):
        fine = self.fine(x)
        middle = self.middle(fine)
        middle = middle + _doubled(self.coarse(middle))
        return self.answer(self.merge(fine + _doubled(self.narrow(middle))))

    def losses(self, picture, answers):
        said = self(picture)
        die, weight, place, placed, hand, telling = answers.split([1, 1, 3, 1, 1, 1], dim=1)
        found = binary_cross_entropy_with_logits(said[:, :1], die, weight, reduction="sum")
        off = smooth_l1_loss(said[:, 1:4], place, reduction="none", beta=0.05) * placed
        return {
            "die": found / (4 * len(picture)),
            "place": off.sum() / (2 * len(picture)),
            "hand": 8 * binary_cross_entropy_with_logits(said[:, 4:], hand, telling),
        }


class Poser(nn.Module):
    """For the surroundings of a find: is it a die, its kind of face, its pose and its lean."""

    def __init__(self) -> None:
        super().__init__()
        stages = _layer(3, 32, 2, 4), _Residual(32), _stage(32, 64), _stage(64, 96, 2)
        self.body = nn.Sequential(*stages, _layer(96, 96, 2), _head(96 * 9, 1 + KINDS + 9))

    def forward(self, x):
        return self.body(x)

    def losses(self, crop, kind, pose):
        said, die = self(crop), kind >= 0
        off = smooth_l1_loss(said[die, 1 + KINDS :], pose[die], reduction="none", beta=0.03)
        return {
            "die": 2 * binary_cross_entropy_with_logits(said[:, 0], die.float()),
            "kind": cross_entropy(said[die, 1 : 1 + KINDS], kind[die]),
            "pose": off.mean(0) @ torch.tensor([3, 3, 2, 2, 2, 0.5, 0.5, 1, 1]),
        }


class Inker(nn.Module):
    """For a flattened face: its kind, its blur, and which of its pixels are ink."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(_layer(3, 32, 2, 4), _Residual(32))
        self.middle, self.coarse = _stage(32, 48), _stage(48, 80, 2)
        self.head = nn.Sequential(_layer(80, 80, 2), _head(80 * 9, KINDS + 1))
        self.to_middle = _layer(80, 48, size=1)
        self.to_fine = _layer(48, 32)
        self.ink = nn.Sequential(_layer(32, 16), nn.Conv2d(16, 4, 3, padding=1))

    def forward(self, x):
        fine = self.fine(x)
        middle = self.middle(fine)
        coarse = self.coarse(middle)
        middle = middle + _doubled(self.to_middle(coarse))
        ink = pixel_shuffle(self.ink(fine + _doubled(self.to_fine(middle))), 2)
        return torch.cat([self.head(coarse), ink.flatten(1)], dim=1)

    def losses(self, crop, kind, blur, ink):
        said = self(crop)
        return {
            "kind": cross_entropy(said[:, :KINDS], kind),
            "blur": 0.5 * smooth_l1_loss(said[:, KINDS], 10 * blur, beta=0.1),
            "ink": 10 * binary_cross_entropy_with_logits(said[:, KINDS + 1 :], ink.flatten(1)),
        }
