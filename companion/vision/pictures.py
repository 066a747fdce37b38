"""Reading picture files, with a plain cause for each one that cannot be used."""

import stat
import struct
import warnings
from pathlib import Path
from typing import BinaryIO

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from companion.errors import UnreadableFile
from companion.text import _
from companion.vision.readings import Picture

MAX_MEGAPIXELS = 64
MAX_MEGABYTES = 50
_FORMATS = ("JPEG", "PNG", "WEBP")
_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, struct.error)  # what Pillow's parsers raise


def load_picture(path: Path) -> Picture:
    """The picture as a viewer shows it: upright, 8 bits deep, any transparency over white."""
    try:
        _check_file(path)
        with path.open("rb") as file:
            return _decode(file)
    except (FileNotFoundError, NotADirectoryError):
        raise UnreadableFile(_("there is no such file")) from None
    except PermissionError:
        raise UnreadableFile(_("permission to read it is denied")) from None
    except OSError as error:
        cause = error.strerror or str(error)
        raise UnreadableFile(_("it cannot be read: {cause}", cause=cause)) from None


def _check_file(path: Path) -> None:
    found = path.stat()
    if stat.S_ISDIR(found.st_mode):
        raise UnreadableFile(_("it is a folder, not a picture"))
    if not stat.S_ISREG(found.st_mode):  # opening a pipe would wait for ever
        raise UnreadableFile(_("it is not an ordinary file"))
    if found.st_size == 0:
        raise UnreadableFile(_("the file is empty"))
    if found.st_size > MAX_MEGABYTES * 2**20:
        raise UnreadableFile(_("the file is over the limit of {limit} MB", limit=MAX_MEGABYTES))


def _decode(file: BinaryIO) -> Picture:
    too_large = _("the picture is over the limit of {limit} megapixels", limit=MAX_MEGAPIXELS)
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Pillow warns of sizes that we refuse, and of odd EXIF
            image = Image.open(file, formats=_FORMATS)  # reads the header only
            # Rounded as cameras are sold: a "64 MP" sensor has 9248 x 6944 pixels.
            if round(image.width * image.height / 1e6) > MAX_MEGAPIXELS:
                raise UnreadableFile(too_large)
            ImageOps.exif_transpose(image, in_place=True)
            return np.ascontiguousarray(np.asarray(_as_rgb(image))[:, :, ::-1])
    except Image.DecompressionBombError:
        raise UnreadableFile(too_large) from None
    except UnidentifiedImageError:
        raise UnreadableFile(_("it is not a JPEG, PNG or WebP picture")) from None
    except _DAMAGE:
        raise UnreadableFile(_("the picture is damaged or cut short")) from None


def _as_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit grey, which Pillow would clip rather than scale
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image if image.mode == "RGB" else image.convert("RGB")
