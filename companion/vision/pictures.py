"""Reading picture files, with a plain cause for each one that cannot be used."""

import stat
import struct
import warnings
from pathlib import Path
from typing import BinaryIO

from PIL import Image, ImageOps, UnidentifiedImageError

from companion.arrays import cv2, np
from companion.errors import UnreadableFile
from companion.text import _
from companion.vision.readings import Picture

MAX_MEGAPIXELS = 64
MAX_MEGABYTES = 50
_STRIP = 256  # rows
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
            image: Image.Image = Image.open(file, formats=_FORMATS)  # reads the header only
            # Rounded as cameras are sold: a "64 MP" sensor has 9248 x 6944 pixels.
            if round(image.width * image.height / 1e6) > MAX_MEGAPIXELS:
                raise UnreadableFile(too_large)
            if image.format == "WEBP" and not getattr(image, "is_animated", False):
                info = image.info
                del image  # Pillow would hold four copies of it
                image = _webp_in(file)
                image.info = info
            ImageOps.exif_transpose(image, in_place=True)
            return _as_picture(image)
    except MemoryError:
        raise UnreadableFile(_("there is not enough memory to read it")) from None
    except Image.DecompressionBombError:
        raise UnreadableFile(too_large) from None
    except UnidentifiedImageError:
        raise UnreadableFile(_("it is not a JPEG, PNG or WebP picture")) from None
    except _DAMAGE:
        raise UnreadableFile(_("the picture is damaged or cut short")) from None


def _webp_in(file: BinaryIO) -> Image.Image:
    file.seek(0)
    pixels = cv2.imdecode(np.frombuffer(file.read(), np.uint8), cv2.IMREAD_UNCHANGED)
    if pixels is None:
        raise ValueError("damaged")
    order = cv2.COLOR_BGRA2RGBA if pixels.shape[2] == 4 else cv2.COLOR_BGR2RGBA
    return Image.fromarray(cv2.cvtColor(pixels, order))


def _as_picture(image: Image.Image) -> Picture:
    """Strip by strip, since each whole copy of the largest takes 256 MB."""
    picture = np.empty((image.height, image.width, 3), np.uint8)
    for top in range(0, image.height, _STRIP):
        strip = image.crop((0, top, image.width, min(top + _STRIP, image.height)))
        picture[top : top + _STRIP] = np.asarray(_as_rgb(strip))[:, :, ::-1]
    return picture


def _as_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16-bit grey, which Pillow would clip rather than scale
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image if image.mode == "RGB" else image.convert("RGB")
