"""The two things that we need from inside an ONNX file, without the large onnx package."""

from collections.abc import Iterator

import numpy as np

# Field numbers, from onnx.proto.
_GRAPH, _METADATA = 7, 14  # of a model
_WEIGHTS = 5  # of a graph
_TYPE, _RAW_DATA = 2, 9  # of a tensor
_FLOAT = 1


def metadata(model: bytes) -> dict[str, str]:
    entries = (_fields(entry) for entry in _parts(memoryview(model), _METADATA))
    pairs = ([bytes(text).decode() for _, text in entry] for entry in entries)
    return {key: "".join(value) for key, *value in pairs}


def without_denormals(model: bytes) -> bytes:
    """Zero the weights that are too small to matter and too small for fast arithmetic.

    A tenth of the detector's are, and on x86 they make it three times slower. onnxruntime's own
    switch for this works only in the thread that opens a process's first model.
    """
    patched = bytearray(model)
    for graph in _parts(memoryview(patched), _GRAPH):
        for tensor in _parts(graph, _WEIGHTS):
            fields = dict(_fields(tensor))
            if fields.get(_TYPE) == _FLOAT and isinstance(
                data := fields.get(_RAW_DATA), memoryview
            ):
                weights = np.frombuffer(data, np.float32)
                weights[np.abs(weights) < 1e-30] = 0
    return bytes(patched)


def _parts(message: memoryview, wanted: int) -> Iterator[memoryview]:
    for number, value in _fields(message):
        if number == wanted and isinstance(value, memoryview):
            yield value


def _fields(message: memoryview) -> Iterator[tuple[int, int | memoryview]]:
    """The fields of a protobuf message that holds only integers, strings and other messages."""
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
        tag, value = integer(), integer()
        if tag & 7 == 2:  # the value is a length
            yield tag >> 3, message[at : at + value]
            at += value
        else:
            yield tag >> 3, value
