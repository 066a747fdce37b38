"""Runs the app, or a bare Kivy window, and prints what it has cost.

python -m benchmarks.speed.probe app|bare IDLE_SECONDS

It imports nothing that its subject would not.
"""

import os
import sys
import time

SETTLING_SECONDS = 2


def watch(idle_seconds: float) -> None:
    from kivy.clock import Clock
    from kivy.core.window import Window

    def first_frame(_window: object) -> None:
        Window.unbind(on_flip=first_frame)
        print(time.process_time(), flush=True)
        if not idle_seconds:
            os._exit(0)
        Clock.schedule_once(rest, SETTLING_SECONDS)

    def rest(_dt: float) -> None:
        cpu, wall = time.process_time(), time.monotonic()

        def end(_dt: float) -> None:
            print((time.process_time() - cpu) / (time.monotonic() - wall), flush=True)
            os._exit(0)

        Clock.schedule_once(end, idle_seconds)

    Window.bind(on_flip=first_frame)


def bare(idle_seconds: float) -> None:
    os.environ.update(KIVY_NO_ARGS="1", KIVY_NO_CONFIG="1", KIVY_NO_FILELOG="1")
    os.environ.update(KCFG_GRAPHICS_HEIGHT="480", KCFG_GRAPHICS_MULTISAMPLES="0")
    from kivy.app import App

    watch(idle_seconds)
    App().run()


def app(idle_seconds: float) -> None:
    from companion.cli.main import main
    from companion.ui import window

    def open_and_watch(opens=window.open_window) -> None:
        opens()
        watch(idle_seconds)
        from kivy.core.window import Window

        Window.bind(on_draw=insist_on_a_game)

    def insist_on_a_game(window: object) -> None:
        if not window.children[-1].evening.play:
            print("No game was resumed", file=sys.stderr, flush=True)
            os._exit(1)

    window.open_window = open_and_watch
    main(["--camera", "/dev/no-camera"])


if __name__ == "__main__":
    {"app": app, "bare": bare}[sys.argv[1]](float(sys.argv[2]))
