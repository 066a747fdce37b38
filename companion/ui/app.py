"""The Kivy application."""

import signal

from kivy.app import App
from kivy.base import ExceptionHandler, ExceptionManager
from kivy.clock import Clock
from kivy.core.window import Window

from companion.ui.appliance import Appliance
from companion.ui.chores import calm_the_collector, do_chores
from companion.ui.evening import Evening
from companion.ui.play_screen import Guide
from companion.ui.rescue import carry_on
from companion.ui.shell import Shell


class CompanionApp(App):
    title = "Tabletop companion"

    def __init__(self, evening: Evening, guide: Guide | None = None) -> None:
        super().__init__()
        self._evening, self._guide = evening, guide

    def build(self) -> Shell:
        self._appliance = Appliance(self._evening)  # first, since it may turn the window
        shell = Shell(self._evening, self.stop, self._guide)
        do_chores()  # the next launch gets this map, even if no quiet moment comes
        calm_the_collector()
        ExceptionManager.add_handler(_CarryOn(shell))
        for ending in (signal.SIGTERM, signal.SIGHUP):  # or the strip would stay lit
            signal.signal(ending, lambda *_signal: self.stop())
        return shell

    def on_start(self) -> None:
        self._appliance.start()
        Window.bind(on_flip=self._on_first_frame)

    def _on_first_frame(self, _window: object) -> None:
        Window.unbind(on_flip=self._on_first_frame)
        Clock.schedule_once(lambda _dt: self._evening.wake_devices())

    def on_stop(self) -> None:
        self._appliance.close()

    def open_settings(self, *_arguments: object) -> None:
        """F1 would open Kivy's own."""


class _CarryOn(ExceptionHandler):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    def handle_exception(self, error: BaseException) -> int:
        if not isinstance(error, Exception):
            return int(ExceptionManager.RAISE)
        carry_on(self._shell, error)
        return int(ExceptionManager.PASS)
