"""A stretch of sound."""

from __future__ import annotations

import io
import wave

from companion.arrays import NDArray, np
from companion.frozen import frozen

FULL_SCALE = 2**15 - 1


@frozen
class Audio:
    samples: NDArray[np.floating]  # one channel, from -1 to 1
    rate: int

    @classmethod
    def from_wav(cls, data: bytes) -> Audio:
        """Of one channel and 16 bits."""
        with wave.open(io.BytesIO(data)) as wav:
            frames = wav.readframes(wav.getnframes())
            return cls(np.frombuffer(frames, "<i2") / FULL_SCALE, wav.getframerate())

    def as_wav(self, gain: float = 1) -> bytes:
        data = io.BytesIO()
        with wave.open(data, "wb") as wav:
            wav.setparams((1, 2, self.rate, 0, "NONE", ""))
            wav.writeframes((self.samples.clip(-1, 1) * gain * FULL_SCALE).astype("<i2").tobytes())
        return data.getvalue()
