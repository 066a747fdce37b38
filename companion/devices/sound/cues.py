"""Three quiet sounds, made of a few soft bell notes."""

from functools import cache
from typing import Literal, TypeAlias

from companion.arrays import np
from companion.devices.sound.audio import Audio

Cue: TypeAlias = Literal["read", "doubt", "threat"]

RATE = 22050
PEAK = 0.3  # well under the voice
ATTACK_SECONDS = 0.008  # any sharper would click
# Hertz and seconds. None is so low that a small speaker loses it.
NOTES: dict[Cue, tuple[tuple[float, float], ...]] = {
    "read": ((784, 0.07), (1175, 0.16)),
    "doubt": ((523, 0.13), (523, 0.2)),
    "threat": ((330, 0.2), (311, 0.2), (233, 0.45)),
}


@cache
def sound_of(cue: Cue) -> Audio:
    notes = []
    for pitch, seconds in NOTES[cue]:
        time = np.arange(int(RATE * seconds)) / RATE
        tone = np.sin(2 * np.pi * pitch * time) + 0.3 * np.sin(4 * np.pi * pitch * time)
        notes.append(tone * np.minimum(1, time / ATTACK_SECONDS) * (1 - time / seconds) ** 2)
    samples = np.concatenate(notes)
    return Audio(samples * PEAK / np.abs(samples).max(), RATE)
