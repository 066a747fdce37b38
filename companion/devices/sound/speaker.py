"""The system's usual sound output, through ALSA's aplay, which can be stopped at any instant."""

import subprocess
import tempfile

from companion.arrays import np
from companion.devices.sound.audio import Audio
from companion.errors import DeviceError
from companion.text import _

PLAYER = ("aplay", "--quiet")  # of a WAV file on standard input
LONGEST_SECONDS = 90  # a player that takes longer is stuck


class Speaker:
    def __init__(self) -> None:
        self._player: subprocess.Popen[bytes] | None = None

    def check(self) -> None:
        """Raises DeviceError if there is none."""
        self.start(Audio(np.zeros(220), 22050))
        self.wait()

    def start(self, audio: Audio, gain: float = 1) -> None:
        try:
            with tempfile.TemporaryFile() as file:  # a pipe would hold us up until it is played
                file.write(audio.as_wav(gain))
                file.seek(0)
                self._player = subprocess.Popen(
                    PLAYER, stdin=file, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
                )
        except FileNotFoundError as error:
            raise DeviceError(_("{program} is not installed", program=PLAYER[0])) from error
        except OSError as error:
            raise _no_speaker(str(error)) from error

    def wait(self) -> None:
        """Until what was started is over, or stopped."""
        if not (player := self._player):
            return
        try:
            complaint = player.communicate(timeout=LONGEST_SECONDS)[1]
        except subprocess.TimeoutExpired as error:
            player.kill()
            player.communicate()
            raise _no_speaker(str(error)) from error
        finally:
            self._player = None
        if player.returncode > 0:
            raise _no_speaker(complaint.decode(errors="replace").strip().rpartition("\n")[2])

    def stop(self) -> None:
        """From any thread."""
        if player := self._player:
            player.kill()


def _no_speaker(cause: str) -> DeviceError:
    return DeviceError(_("No speaker was found ({cause})", cause=cause))
