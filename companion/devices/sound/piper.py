"""A Piper voice: a network that turns espeak-ng's phonemes into more natural speech."""

import re
import unicodedata
from pathlib import Path
from typing import Literal

from pydantic import AliasPath, BaseModel, Field

from companion.arrays import np
from companion.devices.sound import espeak
from companion.devices.sound.audio import Audio

PEAK = 0.9
PAUSE_SECONDS = 0.2  # after a line
START, GAP, END = "^", "_", "$"


class Description(BaseModel, defer_build=True):
    """What we need of the NAME.onnx.json that comes with each NAME.onnx."""

    rate: int = Field(validation_alias=AliasPath("audio", "sample_rate"), gt=0)
    espeak_voice: str = Field(validation_alias=AliasPath("espeak", "voice"), pattern=r"^\w[\w-]*$")
    noise: float = Field(0.667, validation_alias=AliasPath("inference", "noise_scale"))
    length: float = Field(1, validation_alias=AliasPath("inference", "length_scale"))
    unevenness: float = Field(0.8, validation_alias=AliasPath("inference", "noise_w"))
    phoneme_type: Literal["espeak"] = "espeak"
    phoneme_id_map: dict[str, list[int]]
    num_speakers: int = 1

    @classmethod
    def of(cls, model: Path) -> "Description":
        return cls.model_validate_json(Path(f"{model}.json").read_text(encoding="utf-8-sig"))

    @property
    def language(self) -> str:
        return self.espeak_voice.split("-")[0]


class Piper:
    def __init__(self, model: Path, description: Description) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 2  # the screen and the camera keep a core each
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._network = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
        self._about, self.name = description, model.stem

    def speak(self, words: str, speed: float) -> Audio:
        about, ids = self._about, self._ids(words)
        scales = (about.noise, about.length / speed, about.unevenness)
        inputs = {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array(scales, np.float32),
        }
        if about.num_speakers > 1:
            inputs["sid"] = np.zeros(1, np.int64)
        samples = self._network.run(None, inputs)[0].ravel()
        samples = samples * PEAK / max(0.01, np.abs(samples).max())
        return Audio(np.pad(samples, (0, int(about.rate * PAUSE_SECONDS))), about.rate)

    def _ids(self, words: str) -> list[int]:
        """espeak-ng drops the punctuation, which the network needs for its pauses."""
        known, voice = self._about.phoneme_id_map, self._about.espeak_voice
        clauses = re.findall(r"([^,.?!]+)([,.?!]?)", words)
        sounds = " ".join(espeak.phonemes(clause, voice) + mark for clause, mark in clauses)
        heard = [sound for sound in unicodedata.normalize("NFD", sounds) if sound in known]
        return [id_ for sound in (*GAP.join((START, *heard)), GAP, END) for id_ in known[sound]]
