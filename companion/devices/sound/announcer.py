"""Plays lines and sounds in order, on a thread of its own. No call waits for it, or fails."""

import logging
import threading
from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TypeAlias

from companion.devices.settings import DeviceSettings
from companion.devices.sound.audio import Audio
from companion.devices.sound.cues import Cue, sound_of
from companion.devices.sound.speaker import Speaker
from companion.devices.sound.voices import Voices
from companion.errors import DeviceError
from companion.text import Language, Text, _

Job: TypeAlias = Callable[[], Audio | None]

log = logging.getLogger(__name__)


class Announcer:
    def __init__(self, data_folder: Path, settings: DeviceSettings, language: Language) -> None:
        self.voices = Voices(data_folder)
        self.problem: Text | None = None
        self.busy = False
        self._settings, self._language = settings, language
        self._speaker, self._speaker_works = Speaker(), False
        self._jobs = deque[Job]()
        self._changed = threading.Condition()
        self._hushes = 0  # a line that was being made at a hush is never played
        self._closed = False
        self._thread = threading.Thread(target=self._work, name="announcer", daemon=True)
        self._thread.start()

    def use(self, settings: DeviceSettings, language: Language) -> None:
        self._settings, self._language = settings, language
        self.prepare()

    def prepare(self) -> None:
        """Load the voice and try the speaker, before there is anything to say."""
        if self._settings.voice:
            self._add([partial(self.voices.prepare, self._language)])

    def say(self, lines: Iterable[str]) -> None:
        if self._settings.voice:
            speed = self._settings.voice_speed / 100
            self._add(partial(self.voices.speak, line, self._language, speed) for line in lines)

    def sound(self, cue: Cue) -> None:
        if self._settings.sounds:
            self._add([partial(sound_of, cue)])

    def hush(self) -> None:
        with self._changed:
            self._jobs.clear()
            self._hushes += 1
            self._speaker.stop()

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self.hush()
            self._changed.notify()
        self._thread.join(timeout=2)

    def _add(self, jobs: Iterable[Job]) -> None:
        with self._changed:
            self._jobs.extend(jobs)
            self.busy = self.busy or bool(self._jobs)
            self._changed.notify()

    def _work(self) -> None:
        while True:
            with self._changed:
                self.busy = bool(self._jobs)
                self._changed.wait_for(lambda: self._jobs or self._closed)
                if self._closed:
                    return
            try:
                self._play_all()
            except DeviceError as error:
                self._give_up(error.text)
            except Exception as error:  # the game goes on in silence
                log.exception("The voice failed")
                self._give_up(_("The voice has failed: {cause}", cause=repr(error)))

    def _play_all(self) -> None:
        """Each line is made while the one before is heard, and none if nobody would hear it."""
        if not self._speaker_works:
            self._speaker.check()
        self._speaker_works, problem = True, None
        while True:
            with self._changed:
                if not self._jobs:
                    break
                job, hushes = self._jobs.popleft(), self._hushes
            try:
                audio = job()
            except DeviceError as error:  # with no voice, the sounds still play
                audio, problem = None, error.text
            if audio:
                self._speaker.wait()
                with self._changed:
                    if hushes == self._hushes:
                        self._speaker.start(audio, (self._settings.volume / 100) ** 2)
        self._speaker.wait()
        self.problem = problem

    def _give_up(self, problem: Text) -> None:
        """Until the next line, which finds a speaker that has been plugged in meanwhile."""
        self.problem, self._speaker_works = problem, False
        self.hush()
