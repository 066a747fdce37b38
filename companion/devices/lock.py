"""A camera's automatic controls, held still so that a passing hand does not change the picture."""

from typing import TypeAlias

EXPOSURE, WHITE_BALANCE, FOCUS = CONTROLS = ("exposure", "white-balance", "focus")
SETTLING_FRAMES = 25  # a camera that has just started is still finding its exposure and focus

Held: TypeAlias = dict[str, list[float]]  # each control's values, in the camera's own units
Kept: TypeAlias = dict[str, Held]  # by camera


class Lock:
    """The screen gives an order by replacing `kept`. The camera's thread obeys, and fills it in.

    None leaves the camera automatic. A camera that is named goes back to those values, and any
    other is held at the ones that it has found for itself.
    """

    def __init__(self) -> None:
        self.kept: Kept | None = None
        self.camera = ""  # the one that last gave pictures

    @property
    def held(self) -> Held | None:
        """None while unlocked or still locking. Empty if the camera lets nothing be held."""
        return (self.kept or {}).get(self.camera)
