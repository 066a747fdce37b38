import importlib
import sys
import threading
from types import SimpleNamespace

import pytest
from gpiozero import Device
from gpiozero.exc import BadPinFactory

from companion.devices.strips import MAX_LENGTH, Apa102, Lights, Ws2812
from companion.engine.tracks import Dial, Gauge, Symbol
from companion.errors import DeviceError
from companion.text import english
from tests.devices.spi import capture_spi, decode_apa102, decode_ws2812, lit
from tests.devices.stand_ins import eventually

DARK, WHITE = (0, 0, 0), (255, 255, 255)
both_drivers = pytest.mark.parametrize(
    ("driver", "decode"), [(Apa102, decode_apa102), (Ws2812, decode_ws2812)]
)


def doom(value):
    return Gauge("Doom", value, 20, "red")


@pytest.fixture
def wire():
    with capture_spi() as wire:
        yield wire


class Kernel:
    """The lgpio calls that gpiozero's real Pi backend makes for SPI."""

    def __init__(self):
        self.spi_is_on = True
        self.hertz = None
        self.transfers = []
        self.writing = threading.Event()
        self.may_write = threading.Event()
        self.may_write.set()

    def spi_open(self, port, device, hertz, flags):
        if not self.spi_is_on:
            raise OSError("can not open SPI device")
        self.hertz = hertz
        return 1

    def spi_write(self, handle, data):
        self.writing.set()
        self.may_write.wait(30)
        if not self.spi_is_on:
            return -1
        self.transfers.append(bytes(data))
        return len(data)

    def spi_close(self, handle):
        self.hertz = None

    def lit(self):
        return lit(decode_apa102(self.transfers[-1])) if self.transfers else None


@pytest.fixture
def kernel(monkeypatch):
    kernel = Kernel()
    lgpio = SimpleNamespace(
        spi_open=kernel.spi_open,
        spi_write=kernel.spi_write,
        spi_close=kernel.spi_close,
        gpiochip_open=lambda chip: 0,
        gpiochip_close=lambda handle: None,
        SET_PULL_NONE=0,
        BOTH_EDGES=3,
        RISING_EDGE=1,
        FALLING_EDGE=2,
    )
    monkeypatch.setitem(sys.modules, "lgpio", lgpio)
    backend = importlib.import_module("gpiozero.pins.lgpio")
    monkeypatch.setattr(backend.LGPIOFactory, "_get_revision", lambda factory: 0xC03111)  # a Pi 4
    with backend.LGPIOFactory() as factory:
        monkeypatch.setattr(Device, "pin_factory", factory)
        yield kernel
    del sys.modules["gpiozero.pins.lgpio"]


@both_drivers
def test_colours_reach_the_wire_and_closing_darkens_them(wire, driver, decode):
    with driver(4) as strip:
        strip.show([(255, 0, 0), (0, 255, 0), (0, 128, 255)])
        assert decode(wire.transfers[-1]) == [(255, 0, 0), (0, 255, 0), (0, 56, 255), DARK]
    strip.close()
    assert [decode(data) for data in wire.transfers[1:]] == [[DARK] * 4]


@pytest.mark.parametrize(
    ("brightness", "levels"),
    [
        (0.5, [(128, 0, 0), (6, 0, 0)]),
        (0.01, [(3, 0, 0), (1, 0, 0)]),
        (0, [DARK, DARK]),
        (7, [(255, 0, 0), (12, 0, 0)]),
    ],
)
def test_brightness_dims_but_keeps_a_faint_led_alight(wire, brightness, levels):
    with Apa102(2, brightness) as strip:
        strip.show([(255, 0, 0), (63, 0, 0)])
        assert decode_apa102(wire.transfers[-1]) == levels


@both_drivers
def test_a_white_strip_is_held_to_one_amp(kernel, driver, decode):
    with driver(60) as strip:
        strip.show([WHITE] * 60)
        assert decode(kernel.transfers[-1]) == [(70, 70, 70)] * 60  # 60 x 60 mA x 70/255 = 988 mA


@both_drivers
def test_the_longest_strip_fits_one_transfer_and_a_longer_one_is_refused(kernel, driver, decode):
    most = MAX_LENGTH[driver.name.lower()]
    driver(most).close()
    [data] = kernel.transfers
    assert len(data) <= 4096
    assert decode(data) == [DARK] * most
    for length in (0, most + 1):
        with pytest.raises(DeviceError, match=f"{driver.name} can have 1 to {most} LEDs, not"):
            driver(length)


def test_ws2812_pulses_are_right_at_the_rate_asked_for_and_at_a_pi_4s(kernel):
    with Ws2812(1) as strip:
        strip.show([(255, 0, 128)])
        for hertz in (kernel.hertz, 6_250_000):
            assert decode_ws2812(kernel.transfers[-1], hertz) == [(255, 0, 56)]
    assert kernel.hertz is None


def test_software_spi_is_refused(kernel):
    kernel.spi_is_on = False
    with pytest.raises(DeviceError, match=r"switched on\? \(can not open SPI device\)"):
        Ws2812(30)


@pytest.mark.parametrize(("kind", "decode"), [("apa102", decode_apa102), ("ws2812", decode_ws2812)])
def test_lights_show_doom_and_omen_and_go_dark(wire, kind, decode):
    omen = Dial("Omen", (Symbol("comet", "green"), Symbol("eclipse", "red")), 1)
    with Lights(kind, 24, 0.5) as lights:
        lights.show([doom(15), omen])
        leds = decode(wire.wait_for(lambda data: lit(decode(data)) > 0))
        assert leds == [(128, 0, 0)] * 15 + [DARK] * 6 + [(0, 6, 1), (128, 0, 0), DARK]
        assert lights.problem is None
    lights.close()
    assert decode(wire.transfers[-1]) == [DARK] * 24


def test_a_slow_strip_holds_nobody_up_and_skips_to_the_latest(kernel):
    kernel.may_write.clear()
    with Lights("apa102", 20, 0.5, repaint=600) as lights:
        assert kernel.writing.wait(30)
        for value in (15, 14, 13):
            lights.show([doom(value)])
        kernel.may_write.set()
        eventually(lambda: kernel.lit() == 13)
    assert [lit(decode_apa102(data)) for data in kernel.transfers] == [0, 13, 0]


def test_lights_come_back_by_themselves(kernel):
    kernel.spi_is_on = False
    with Lights("apa102", 20, 0.5, repaint=0.01) as lights:
        for value in (15, 9):  # missing at the start, then lost in mid-game
            kernel.spi_is_on = False
            eventually(lambda: lights.problem)
            lights.show([doom(value)])
            kernel.spi_is_on = True
            eventually(lambda value=value: kernel.lit() == value and lights.problem is None)


def test_a_strip_that_lost_power_is_repainted(kernel):
    with Lights("apa102", 20, 0.5, repaint=0.01) as lights:
        lights.show([doom(15)])
        eventually(lambda: [lit(decode_apa102(data)) for data in kernel.transfers].count(15) > 2)


def test_a_computer_without_pins_is_a_problem_not_a_crash(monkeypatch):
    def no_pins():
        raise BadPinFactory

    monkeypatch.setattr(Device, "pin_factory", None)
    monkeypatch.setattr(Device, "_default_pin_factory", staticmethod(no_pins))
    with Lights("ws2812", 30, 0.5) as lights:
        eventually(lambda: lights.problem)
        assert english(lights.problem) == "This computer has no GPIO pins that can be used."


def test_no_strip_touches_no_pin(wire):
    with Lights("none", 30, 0.5) as lights:
        lights.show([doom(15)])
    assert (lights.problem, wire.transfers) == (None, [])
