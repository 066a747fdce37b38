"""USB sticks. Raspberry Pi OS Lite mounts none by itself, so udisks is asked for each use."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from companion.devices.programs import output_of
from companion.errors import DeviceError
from companion.frozen import frozen
from companion.text import Text, _

LSBLK, UDISKSCTL = "lsblk", "udisksctl"
COLUMNS = "NAME,PATH,TRAN,FSTYPE,LABEL,MODEL,SIZE,MOUNTPOINTS"
FILE_SYSTEMS = ("vfat", "exfat", "ntfs", "ext2", "ext3", "ext4")
SYSTEM_FOLDERS = {"/", "/boot", "/boot/firmware"}
PATIENCE_SECONDS = 60


@frozen
class Stick:
    device: str
    name: str
    folder: Path | None  # if it is mounted


def plugged_in() -> list[Stick]:
    """The largest volume of each USB disk, but for one that the computer runs from."""
    command = (LSBLK, "--json", "--bytes", "--output", COLUMNS)
    sticks = []
    for disk in json.loads(output_of(command, _unusable))["blockdevices"]:
        parts = [disk, *disk.get("children", ())]
        mounted = {folder for part in parts for folder in part["mountpoints"]}
        volumes = [part for part in parts if part["fstype"] in FILE_SYSTEMS]
        if disk["tran"] == "usb" and volumes and not mounted & SYSTEM_FOLDERS:
            sticks.append(_stick(disk, max(volumes, key=lambda volume: volume["size"])))
    return sticks


@contextmanager
def opened(stick: Stick) -> Iterator[Path]:
    """Its folder. If it was not mounted, it can be pulled out once this ends without an error."""
    if folder := _folder_now(stick):
        yield folder
        return
    _udisks("mount", stick)
    try:
        if not (folder := _folder_now(stick)):
            raise DeviceError(_unusable(stick.device))
        yield folder
    except BaseException:
        with suppress(DeviceError):  # the first failure says more
            _udisks("unmount", stick)
        raise
    _udisks("unmount", stick)


def _stick(disk: dict[str, Any], volume: dict[str, Any]) -> Stick:
    folder = next(filter(None, volume["mountpoints"]), None)
    name = volume["label"] or (disk["model"] or "").strip() or volume["name"]
    return Stick(volume["path"], name, Path(folder) if folder else None)


def _folder_now(stick: Stick) -> Path | None:
    for found in plugged_in():
        if (found.device, found.name) == (stick.device, stick.name):
            return found.folder
    raise DeviceError(_("The USB stick was pulled out"))


def _udisks(verb: str, stick: Stick) -> None:
    command = (UDISKSCTL, verb, "--no-user-interaction", "--block-device", stick.device)
    output_of(command, _unusable, PATIENCE_SECONDS)


def _unusable(cause: str) -> Text:
    return _("The USB stick cannot be used: {cause}", cause=cause)
