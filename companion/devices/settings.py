"""What the owner has wired up, and how it should look. The store keeps these with its own."""

from typing import Literal, Self, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, PositiveInt

StripKind: TypeAlias = Literal["none", "apa102", "ws2812", "arduino", "wled"]
ColourOrder: TypeAlias = Literal["RGB", "RBG", "GRB", "GBR", "BRG", "BGR"]
# A share of the tracks, a copy of them all, nothing, or the game's track of that number.
Shows: TypeAlias = Literal["share", "all", "dark"] | PositiveInt

MOST_LEDS = 1000
MOST_SEGMENTS = 6


class Segment(BaseModel):
    """A stretch of the strip, such as one side of the board. The last one runs to the end."""

    model_config = ConfigDict(frozen=True)

    length: int = Field(default=1, ge=1)
    backwards: bool = False
    shows: Shows = "share"

    def but(self, **changes: object) -> Self:
        return self.model_copy(update=changes)


class DeviceSettings(BaseModel, defer_build=True):
    strip: StripKind = "none"
    strip_length: int = Field(default=30, ge=1, le=MOST_LEDS)
    strip_backwards: bool = False
    strip_on_screen: bool = False
    segments: tuple[Segment, ...] = Field((Segment(),), min_length=1, max_length=MOST_SEGMENTS)
    colour_order: ColourOrder | None = None  # None: the usual one for the kind of strip
    rgbw: bool = False  # each LED has a white one too
    colour_blind: bool = False
    brightness: int = Field(default=40, ge=1, le=100)  # per cent
    gamma: float = Field(default=2.2, ge=1, le=3)
    max_milliamps: int = Field(default=1000, ge=100)  # leaves a 2 A supply a margin
    voice: bool = True
    voice_speed: int = Field(default=100, ge=50, le=200)  # per cent
    sounds: bool = True
    volume: int = Field(default=80, ge=1, le=100)  # per cent
    gpio_buttons: bool = False
    dim_minutes: int = Field(default=10, ge=0)  # 0: never
    screen_upside_down: bool = False
