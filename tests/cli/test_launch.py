"""The real app, from its command to its first frame and its camera's first picture."""

import subprocess
import sys
from contextlib import closing

import pytest
from PIL import Image

from companion.cli.app import demo_evening
from companion.devices.camera import StagedCamera
from companion.games import find_game

SLOW = {"numpy", "cv2", "babel", "gpiozero", "rapidfuzz", "companion.vision.reader"}
WATCHED = """
import sys
from companion.cli.main import main
from companion.ui import window

def open_and_watch(opens=window.open_window):
    opens()
    from kivy.app import App
    from kivy.clock import Clock
    from kivy.core.window import Window

    def first_frame(_window):
        Window.unbind(on_flip=first_frame)
        print(*sys.modules)
        Clock.schedule_interval(quit_at_a_picture, 0.05)

    def quit_at_a_picture(_dt):
        app = App.get_running_app()
        if app and app.root.evening.scanner.frame is not None:
            app.stop()

    Window.bind(on_flip=first_frame)

window.open_window = open_and_watch
main(sys.argv[1:])
"""


@pytest.mark.parametrize("name", ["eldritch-horror", "pandemic"])
def test_a_resumed_game_is_shown_before_anything_slow_loads(name, home, tmp_path):
    with closing(demo_evening(home, StagedCamera(), find_game(name))[0]):
        Image.new("RGB", (640, 480)).save(picture := tmp_path / "table.png")

    def loaded_by_the_first_frame():
        command = [sys.executable, "-c", WATCHED, "--camera", picture]
        return set(subprocess.check_output(command, text=True, timeout=120).split())

    loaded_by_the_first_frame()  # which caches the map
    loaded = loaded_by_the_first_frame()
    assert any(module.endswith(".shown.view") for module in loaded)
    assert SLOW & loaded == set()
