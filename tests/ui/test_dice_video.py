"""A video of rolls, played through the video camera and the real window into a game."""

import threading
from dataclasses import replace

import cv2
import numpy as np

from tests.ui.finger import PATIENCE, Finger

# isort: split
from companion.devices.pace import FRAMES_A_SECOND
from companion.devices.video_camera import VideoCamera
from companion.engine.inputs import act
from companion.text import english
from tests.devices.stand_ins import InstantClock
from tests.dice_pictures import HEIGHT, WIDTH, Die, tray

STILL = 8  # frames: twice as long as the companion waits


class FrameByFrame(InstantClock):
    """The camera gives a frame only when the test says so, however busy the machine is."""

    def __init__(self):
        super().__init__()
        self._ready, self._go = threading.Semaphore(0), threading.Semaphore(0)

    def sleep(self, seconds):
        self._ready.release()
        self._go.acquire()
        super().sleep(seconds)

    def next_frame(self):
        assert self._ready.acquire(timeout=PATIENCE)
        self._go.release()
        assert self._ready.acquire(timeout=PATIENCE)
        self._ready.release()

    def let_go(self):
        self._go.release(10**6)


def rest(dice, hand=None):
    return [(dice, hand)] * STILL


def reach(before, after, x, y):
    """A hand comes in, rests long enough to be looked at, and leaves."""
    way = [(x, y + down) for down in (420, 210)]
    coming, going = [(before, at) for at in way], [(after, at) for at in way[::-1]]
    return [*coming, *rest(before, (x, y)), *going]


def throw(lying, *dice):
    """They come in from the left, showing other faces on the way."""
    frames = []
    for left in (4, 3, 2, 1):
        tumbling = [
            replace(
                d, face=(d.face + left) % 6 + 1, x=d.x - 60 * left, angle=47 * left, smear=6 * left
            )
            for d in dice
        ]
        frames.append(([*lying, *tumbling], None))
    return [*frames, *rest([*lying, *dice])]


def film(path, frames):
    video = cv2.VideoWriter(
        str(path), cv2.VideoWriter.fourcc(*"MJPG"), FRAMES_A_SECOND, (WIDTH, HEIGHT)
    )
    noise = np.random.default_rng(0).integers(0, 4, (3, HEIGHT, WIDTH, 1), np.uint8)
    drawn, picture = None, None
    for number, frame in enumerate(frames):
        if frame != drawn:
            drawn, picture = frame, tray(frame[0], hand=frame[1])
        video.write(np.minimum(picture, 250) + noise[number % 3])
    video.release()


def test_a_video_of_rolls_is_played_into_a_game(home, tmp_path):
    stale, first, second = Die(1, 640, 330, 15), Die(2, 820, 260, 40), Die(2, 500, 420, 75)
    five, three, four = Die(5, 420, 200, 5), Die(3, 700, 400, 30), Die(4, 980, 220, 65)
    reckoning = [
        *rest([stale]),
        *reach([stale], [stale], 660, 400),  # it passes over
        *rest([stale]),
        *reach([stale], [], 660, 400),
        *throw([], first),
        *reach([first], [first], 800, 380),
        *rest([first]),
        *reach([first], [], 800, 380),
        *throw([], second),  # the same face again
    ]
    test = [
        *reach([second], [], 520, 460),
        *throw([], five, three, four),
        *reach([five, three, four], [five, four], 700, 520),
        *throw([five, four], Die(6, 760, 540, 20)),
    ]
    film(tmp_path / "rolls.avi", [*reckoning, *test])

    clock = FrameByFrame()
    camera = VideoCamera(tmp_path / "rolls.avi", clock)
    with Finger(home, camera, now=clock.monotonic) as finger:
        scanner, log = finger.evening.scanner, lambda: finger.session.log

        def play_until(condition, frames):
            for _frame in range(3 * len(frames)):  # it waits at each still, until that is read
                clock.next_frame()
                finger.wait_until(lambda: scanner.scene and not scanner.lookout.busy)
                finger.shell.poll()
                if condition():
                    return

        try:
            finger.tap("2", "Start", "The table is ready", "The deck is ready")
            finger.tap("Pick it", "Star Spawn", "Pick it", "Occult Research")
            finger.shell.sends(act("put-monster", monster="star-spawn", space="rome"))()
            finger.tap("Pick it", "Yellow", "Rally the People")
            start, touches = log().position, finger.touches

            play_until(lambda: finger.buttons("Reckonings done"), reckoning)
            assert (finger.board["doom"], finger.touches) == (13, touches)
            finger.tap("Dice")
            play_until(lambda: finger.shows("2 successes"), test)
        finally:
            clock.let_go()

        told = [english(log().entry(n + 1).label) for n in range(start, log().position)]
        assert told == ["Rolled 2", "Rolled 2", "Rolled 5 3 4", "Rerolled 3 into 6"]
        assert sorted(finger.evening.dice.counts("d6", real=True).elements()) == list("223456")
