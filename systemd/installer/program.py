"""Debian's packages, and the app in an environment of its own."""

import hashlib
import re
import shutil
from contextlib import suppress
from pathlib import Path

from installer.system import PROJECT, Failure, System

FOLDER = "/opt/companion"
CURRENT = f"{FOLDER}/current"
# A Pi that has just booted may still be updating itself, so apt waits for its lock.
APT_INSTALL = "apt-get install -y -qq --no-install-recommends -o DPkg::Lock::Timeout=300"
PIP_INSTALL = "-m pip install --quiet --disable-pip-version-check --prefer-binary"
TRIAL = "import companion.cli.app, cv2, gpiozero"  # the app loads these only later


def install_packages(system: System) -> None:
    def make() -> None:
        with suppress(Failure):  # the lists at hand may do
            system.run("apt-get", "update", "-qq")
        system.run(*APT_INSTALL.split(), *missing)

    listed = re.findall(r"(?m)^(?:app|pi|box) ([^#\n]*)", _text("scripts/packages.txt"))
    wanted = " ".join(listed).split()
    if not system.at("/usr/bin/rpicam-vid").exists():  # the desktop's package has another name
        wanted.append("rpicam-apps-lite")
    installed = _installed(system)
    if missing := [package for package in wanted if package not in installed]:
        system.change(f"install the packages {' '.join(missing)}", make)


def install_app(system: System) -> str:
    """Beside the release in use, which stays in use if this fails. Gives the new one's folder."""
    sources = _sources()
    digest = hashlib.sha256(system.read("/etc/os-release").encode())  # for its Python
    for source in sources:
        digest.update(bytes(source) + hashlib.sha256((PROJECT / source).read_bytes()).digest())
    release = f"{FOLDER}/{digest.hexdigest()[:12]}"
    if not system.at(f"{release}/complete").exists():
        words = f"install the app in {release}, which takes a few minutes"
        system.change(words, lambda: _build(system, release, sources))
    return release


def remove_all_but(system: System, release: str) -> None:
    for path in sorted(system.at(FOLDER).glob("*")):
        if (other := f"{FOLDER}/{path.name}") not in (release, CURRENT):
            system.remove(other)


def _installed(system: System) -> set[str]:
    """With the names that they stand in for: Trixie's libmtdev1 is called libmtdev1t64."""
    entries = system.read("/var/lib/dpkg/status").split("\n\n")
    present = "\n".join(entry for entry in entries if " ok installed\n" in f"{entry}\n")
    names = ",".join(re.findall(r"(?m)^(?:Package|Provides):(.*)", present))
    return {name.split()[0] for name in names.split(",") if name}


def _text(path: str) -> str:
    return (PROJECT / path).read_text(encoding="utf-8")


def _sources() -> list[Path]:
    files = [PROJECT / "pyproject.toml", PROJECT / "README.md", *PROJECT.glob("companion/**/*")]
    wanted = (file for file in files if file.is_file() and "__pycache__" not in file.parts)
    return sorted(file.relative_to(PROJECT) for file in wanted)


def _build(system: System, release: str, sources: list[Path]) -> None:
    folder, python = system.at(release), f"{release}/bin/python"
    shutil.rmtree(folder, ignore_errors=True)  # what a power cut left
    try:
        for source in sources:
            (copy := folder / "source" / source).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(PROJECT / source, copy)
        system.run("/usr/bin/python3", "-m", "venv", "--system-site-packages", release)  # lgpio
        system.run(python, *PIP_INSTALL.split(), f"{release}/source")
        shutil.rmtree(folder / "source")
        system.run(python, "-c", TRIAL)
        system.run("sync", "--file-system", release)
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
    (folder / "complete").touch()
