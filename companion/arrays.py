"""NumPy and OpenCV, loaded at their first use: they would be a sixth of the wait for a game.

OpenCV always comes from here, since two threads must not load it at once. So does NumPy in the
modules that a launch imports, which use both only inside functions.
"""

import sys
import threading
from functools import cache
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, TypeAlias

__all__ = ["Bytes", "Doubles", "Indices", "NDArray", "Singles", "cv2", "import_without_numpy", "np"]

_loading = threading.Lock()  # OpenCV swaps its own module for another as it loads


@cache
def _loaded(library: str) -> ModuleType:
    with _loading:
        return import_module(library)


class _Library:
    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, member: str) -> Any:
        return getattr(_loaded(self._name), member)


def import_without_numpy(library: str) -> None:
    """For one that would load it only because it is there. Call it before any thread starts."""
    if "numpy" not in sys.modules:
        sys.modules["numpy"] = None  # type: ignore[assignment]  # so that importing it fails
        try:
            import_module(library)
        finally:
            del sys.modules["numpy"]


if TYPE_CHECKING:
    import cv2
    import numpy as np
    from numpy.typing import NDArray

    Bytes: TypeAlias = NDArray[np.uint8]
    Indices: TypeAlias = NDArray[np.intp]
    Singles: TypeAlias = NDArray[np.float32]
    Doubles: TypeAlias = NDArray[np.float64]
else:
    cv2, np = _Library("cv2"), _Library("numpy")
    NDArray = Bytes = Indices = Singles = Doubles = Any
