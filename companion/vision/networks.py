"""The OCR networks that rapidocr bundles, run in onnxruntime or, failing that, in OpenCV."""

import os
import platform
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Literal, TypeAlias

import cv2
import numpy as np
from numpy.typing import NDArray

from companion.errors import CompanionError
from companion.text import _

Tensor: TypeAlias = NDArray[np.float32]
Network: TypeAlias = Callable[[Tensor], Tensor]
Engine: TypeAlias = Literal["onnxruntime", "opencv"]

DETECTOR = "PP-OCRv6_det_small.onnx"
RECOGNISER = "PP-OCRv6_rec_small.onnx"
TURN_CLASSIFIER = "ch_ppocr_mobile_v2.0_cls_mobile.onnx"


def engine() -> Engine:
    """COMPANION_OCR picks one; otherwise onnxruntime, which is faster, wherever it works."""
    match os.environ.get("COMPANION_OCR"):
        case "opencv":
            return "opencv"
        case "onnxruntime":
            return "onnxruntime"
    return "onnxruntime" if _onnxruntime_works() else "opencv"


def run(model: str, batch: Tensor) -> Tensor:
    return _network(model, engine())(batch)


@cache
def alphabet() -> list[str]:
    """The recogniser's classes, blank first. OpenCV cannot read a model's metadata, so we do."""
    for number, field in _protobuf_fields(memoryview(_path(RECOGNISER).read_bytes())):
        if number == 14:  # ModelProto.metadata_props: a key and a value
            key, value = (bytes(part).decode() for _number, part in _protobuf_fields(field))
            if key == "character":
                return ["", *value.removesuffix("\n").split("\n"), " "]
    raise _not_installed()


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
    return _in_opencv(_path(model)) if engine == "opencv" else _in_onnxruntime(_path(model))


def _in_onnxruntime(path: Path) -> Network:
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the screen needs the other cores
    options.log_severity_level = 3
    # The detector is full of denormal numbers, which make it three times slower on x86.
    options.add_session_config_entry("session.set_denormal_as_zero", "1")
    session = onnxruntime.InferenceSession(str(path), options, ["CPUExecutionProvider"])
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
    raise _not_installed()


def _not_installed() -> CompanionError:
    return CompanionError(_("The text models are missing: install rapidocr 3.10.0."))


def _protobuf_fields(message: memoryview) -> Iterator[tuple[int, memoryview]]:
    """The strings and sub-messages of a message whose other fields are all integers."""
    at = 0

    def integer() -> int:
        nonlocal at
        value = shift = 0
        while True:
            byte = message[at]
            value, shift, at = value | (byte & 0x7F) << shift, shift + 7, at + 1
            if byte < 0x80:
                return value

    while at < len(message):
        tag, size = integer(), integer()
        if tag & 7 == 2:
            yield tag >> 3, message[at : at + size]
            at += size
