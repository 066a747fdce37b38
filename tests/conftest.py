import os

import pytest

from companion.devices import display, power, sticks
from companion.devices.sound import speaker

os.environ.setdefault("SDL_VIDEODRIVER", "offscreen")


@pytest.fixture(autouse=True)
def home(tmp_path, tmp_path_factory, monkeypatch):
    """No test sees the real data folder or cache, or the machine's language."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.getbasetemp() / "cache"))
    monkeypatch.setenv("COMPANION_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def switched_off(tmp_path, monkeypatch):
    """No test shuts the machine down, or resets a real board. This file appears instead."""
    monkeypatch.setattr(power, "COMMAND", ("touch", str(tmp_path / "switched-off")))
    monkeypatch.setattr(power, "MODEL", tmp_path / "model")
    monkeypatch.setenv("COMPANION_PORT", str(tmp_path / "port"))
    return tmp_path / "switched-off"


@pytest.fixture(autouse=True)
def cut_off(tmp_path, monkeypatch):
    """No test sees a real display, disk or speaker, or speaks to a real systemd."""
    monkeypatch.setattr(display, "ROOT", tmp_path / "pi")
    monkeypatch.setattr(sticks, "LSBLK", str(tmp_path / "lsblk"))
    monkeypatch.setattr(sticks, "UDISKSCTL", str(tmp_path / "udisksctl"))
    monkeypatch.setattr(speaker, "PLAYER", (str(tmp_path / "aplay"),))
    monkeypatch.delenv("NOTIFY_SOCKET", raising=False)
