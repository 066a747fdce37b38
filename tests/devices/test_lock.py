import threading
from contextlib import closing
from itertools import islice

import cv2
import pytest

from companion.devices import usb_feed
from companion.devices.lock import SETTLING_FRAMES, Lock
from companion.devices.pi_controls import options, reported
from companion.devices.pi_feed import pi_feed
from tests.devices.computer import STREAM, Computer

AUTOMATIC = {cv2.CAP_PROP_AUTO_EXPOSURE: 3, cv2.CAP_PROP_AUTO_WB: 1, cv2.CAP_PROP_AUTOFOCUS: 1}
FOUND = {cv2.CAP_PROP_EXPOSURE: 156, cv2.CAP_PROP_WB_TEMPERATURE: 4100, cv2.CAP_PROP_FOCUS: 60}
REPORT = (
    "ExposureTime=19994\nAnalogueGain=2.000000\nDigitalGain=1.250000\n"
    "ColourGains=[ 1.900000, 1.650000 ]\nLensPosition=4.500000\n"
)


@pytest.fixture
def computer(tmp_path, monkeypatch):
    monkeypatch.setattr(usb_feed, "FRAME_SECONDS", 0)
    computer = Computer(tmp_path, monkeypatch)
    computer.settings |= AUTOMATIC | FOUND
    return computer


def webcam(computer, lock, name="video0", model="Table Cam"):
    device = computer.plug_in(name, grey=10)
    (computer.root / "sys" / name / "name").write_text(f"{model}\n")
    return closing(usb_feed.usb_feed(device, threading.Event(), lock))


def run(pictures, frames=SETTLING_FRAMES + 3):
    assert len(list(islice(pictures, frames))) == frames


def switches(computer):
    return [computer.settings.get(switch) for switch in AUTOMATIC]


def test_a_usb_camera_is_held_where_it_is_and_let_go(computer):
    with webcam(computer, lock := Lock()) as pictures:
        run(pictures)
        assert (switches(computer), lock.held) == ([3, 1, 1], None)
        lock.kept = {}
        run(pictures, 1)
        assert switches(computer) == [1, 0, 0]
        assert lock.held == {"exposure": [156, -1], "white-balance": [4100], "focus": [60]}
        lock.kept = None
        run(pictures, 1)
        assert switches(computer) == [3, 1, 1]


def test_its_values_come_back_under_another_number_but_go_to_no_other_camera(computer):
    lock = Lock()
    lock.kept = {"Table Cam": {"exposure": [300, 8], "focus": [25]}}
    with webcam(computer, lock, "video4") as pictures:
        run(pictures, 1)
        assert [computer.settings[which] for which in FOUND] == [300, 4100, 25]
    assert switches(computer) == [3, 1, 1]
    computer.settings |= FOUND
    with webcam(computer, lock, model="Another") as pictures:
        run(pictures, 1)
        assert (switches(computer), lock.held) == ([3, 1, 1], None)  # it has yet to settle
        run(pictures)
        assert lock.held["focus"] == [60]


def test_only_what_the_camera_obeys_is_said_to_be_held(computer):
    computer.lacks = {cv2.CAP_PROP_AUTOFOCUS, cv2.CAP_PROP_AUTO_WB}
    with webcam(computer, lock := Lock()) as pictures:
        lock.kept = {}
        run(pictures)
        assert list(lock.held) == ["exposure"]


def test_a_pi_camera_is_measured_then_started_with_what_it_chose(computer):
    computer.install_rpicam(f'case "$*" in *--metadata*) printf "{REPORT}" >&2;; esac; {STREAM}')
    arguments, lock = computer.root / "args", Lock()
    with closing(pi_feed(threading.Event(), lock=lock)) as pictures:
        run(pictures, 1)
        automatic = arguments.read_text().strip()
        lock.kept = {}
        run(pictures)
        assert arguments.read_text().removeprefix(automatic).strip() == (
            "--shutter 19994 --gain 2.5 --awbgains 1.9,1.65 "
            "--autofocus-mode manual --lens-position 4.5"
        )
        assert list(lock.held) == ["exposure", "white-balance", "focus"]
        lock.kept = None
        run(pictures, 1)
        assert arguments.read_text().strip() == automatic


def test_a_report_that_is_partial_or_cut_short_gives_only_whole_controls():
    log = b"ExposureTime=100\nAnalogueGain=2.0\nColourGains=[ 1.9 ]\nExposureTime=2"
    assert reported(log) == {"exposure": [100, 2]}
    assert options({"focus": [], "zoom": [2]}) == []
