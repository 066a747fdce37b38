"""The OCR networks that rapidocr bundles, run in onnxruntime or, failing that, in OpenCV."""

import os
import platform
import subprocess
import sys
from collections.abc import Callable
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from companion.arrays import cv2
from companion.errors import CompanionError
from companion.text import _
from companion.vision.onnx_files import metadata, without_denormals
from companion.vision.readings import Picture

Tensor: TypeAlias = NDArray[np.float32]
Network: TypeAlias = Callable[[Tensor], Tensor]
Engine: TypeAlias = Literal["onnxruntime", "opencv"]

DETECTOR = "PP-OCRv6_det_small.onnx"
RECOGNISER = "PP-OCRv6_rec_small.onnx"
TURN_CLASSIFIER = "ch_ppocr_mobile_v2.0_cls_mobile.onnx"

STRIDE = 32  # of the detector, in pixels
_MOST_AT_ONCE = 448 * 448


def engine() -> Engine:
    """COMPANION_OCR picks one; otherwise onnxruntime, which is faster, wherever it works."""
    match os.environ.get("COMPANION_OCR"):
        case "opencv":
            return "opencv"
        case "onnxruntime":
            return "onnxruntime"
    return "onnxruntime" if _onnxruntime_works() else "opencv"


def run(model: str, picture: Picture) -> Tensor:
    return _forward(model, _levels(picture))


def chance_of_print(picture: Picture) -> Tensor:
    """At each pixel. The sides must be multiples of `STRIDE`."""
    return _by_halves(_levels(picture))


def _by_halves(levels: Tensor) -> Tensor:
    """The detector takes 250 bytes for each pixel that it is given at once."""
    height, width = levels.shape[:2]
    if height * width <= _MOST_AT_ONCE:
        return np.asarray(_forward(DETECTOR, levels)[0])
    axis = int(width > height)
    middle = levels.shape[axis] // (2 * STRIDE) * STRIDE
    first = _by_halves(np.split(levels, [middle + STRIDE], axis)[0])
    second = _by_halves(np.split(levels, [middle - STRIDE], axis)[1])
    halves = np.split(first, [middle], axis)[0], np.split(second, [STRIDE], axis)[1]
    return np.concatenate(halves, axis)


def _levels(picture: Picture) -> Tensor:
    """The networks take levels from -1 to 1. Stretching them to that also lifts dim print."""
    levels = cv2.normalize(picture, np.empty(0), -1, 1, cv2.NORM_MINMAX, cv2.CV_32F)
    return np.asarray(levels, np.float32)


def _forward(model: str, levels: Tensor) -> Tensor:
    batch = np.ascontiguousarray(levels.transpose(2, 0, 1)[None])
    return np.asarray(_network(model, engine())(batch)[0])


@cache
def alphabet() -> list[str]:
    """The recogniser's classes, the blank first."""
    characters = metadata(_path(RECOGNISER).read_bytes())["character"]
    return ["", *characters.removesuffix("\n").split("\n"), " "]


def survives_import(module: str) -> bool:
    """Try it in a process of its own, because a segmentation fault cannot be caught."""
    try:
        probe = [sys.executable, "-c", f"import {module}"]
        return subprocess.run(probe, capture_output=True, timeout=60, check=False).returncode == 0
    except (OSError, subprocess.TimeoutExpired):
        return False


@cache
def _onnxruntime_works() -> bool:
    on_arm = platform.machine().lower().startswith(("arm", "aarch"))
    if on_arm and not survives_import("onnxruntime"):
        return False
    try:
        import onnxruntime  # noqa: F401
    except ImportError:
        return False
    return True


@cache
def _network(model: str, engine: Engine) -> Network:
    return load(_path(model), engine)


def load(path: Path, engine: Engine) -> Network:
    return _in_opencv(path) if engine == "opencv" else _in_onnxruntime(path)


def _in_onnxruntime(path: Path) -> Network:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the screen needs the other cores
    options.log_severity_level = 3
    options.enable_cpu_mem_arena = False  # it would keep what the largest picture took
    model = without_denormals(path.read_bytes())
    session = onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
    vars(session).pop("_model_bytes", None)  # a second copy, kept only to change provider
    return lambda batch: np.asarray(session.run(None, {"x": batch})[0])


def _in_opencv(path: Path) -> Network:
    net = cv2.dnn.readNetFromONNX(str(path))

    def forward(batch: Tensor) -> Tensor:
        net.setInput(batch)
        return np.array(net.forward(), np.float32)

    return forward


def _path(model: str) -> Path:
    package = find_spec("rapidocr")  # not imported: that is slow, and would load onnxruntime
    if package and package.origin:
        path = Path(package.origin).parent / "models" / model
        if path.is_file():
            return path
    raise CompanionError(_("The text models are missing: install rapidocr 3.10.0."))
