"""A photo straight from a phone into a stored picture. Only its pixels are kept."""

import io
import warnings
from contextlib import suppress
from typing import IO

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from pi_heif import register_heif_opener
from PIL import Image, ImageCms, ImageOps, ImageStat

from vedaclass.pictures.store import keep
from vedaclass.work_queue import Busy, heavy_work

MOST_MEGABYTES = 20
MOST_MEGAPIXELS = 60
CARD_SIDE = 640
LONGEST_SIDE = 1200
# Windows does not count HEIC among images unless its codec was bought.
ACCEPTED = "image/*,.heic,.heif"

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF", "HEIF")
_REFUSALS = {
    "too_big": _("“%(name)s” is larger than %(megabytes)s MB. Choose a smaller picture."),
    "too_many_pixels": _(
        "“%(name)s” has more than %(megapixels)s megapixels. Choose a smaller picture."
    ),
    "unreadable": _(
        "“%(name)s” cannot be read as a picture. Save it as JPEG or PNG and try again."
    ),
}

register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


class BadPicture(ValidationError):
    """`.messages[0]` names the file and says what to do."""


def keep_upload(file: IO[bytes] | bytes, name: str, *, square: bool = False) -> str:
    """Returns the stored picture's name, or raises `BadPicture`. Slow: call it before writing."""
    return keep(encode(file, name, square=square))


def encode(file: IO[bytes] | bytes, name: str, *, square: bool = False) -> bytes:
    """As `keep_upload`, but returns the WebP and stores nothing."""
    source = io.BytesIO(file) if isinstance(file, bytes) else file
    if source.seek(0, io.SEEK_END) > MOST_MEGABYTES * 2**20:
        raise _refusal("too_big", name)
    source.seek(0)
    try:
        with heavy_work(), warnings.catch_warnings(action="ignore"):
            picture = _shrunk(source, square)
            # A new image has no place, time, camera or comment to carry over.
            bare = Image.frombytes("RGB", picture.size, picture.tobytes())
            bare.save(webp := io.BytesIO(), "WEBP", quality=82)
    except Busy as busy:
        raise BadPicture(str(busy), "busy") from None
    except Image.DecompressionBombError:
        raise _refusal("too_many_pixels", name) from None
    except Exception as error:  # Each of Pillow's decoders fails in its own way.
        raise _refusal("unreadable", name) from error
    return webp.getvalue()


def _refusal(code: str, name: str) -> BadPicture:
    limits = {"megabytes": MOST_MEGABYTES, "megapixels": MOST_MEGAPIXELS}
    return BadPicture(_REFUSALS[code], code, {"name": name, **limits})


def _shrunk(source: IO[bytes], square: bool) -> Image.Image:
    Image.init()
    picture: Image.Image = Image.open(source, formats=[f for f in _FORMATS if f in Image.OPEN])
    if picture.width * picture.height > MOST_MEGAPIXELS * 10**6:
        raise Image.DecompressionBombError
    picture.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
    picture.load()
    with suppress(Exception):  # Damaged notes are no reason to refuse a good photo.
        ImageOps.exif_transpose(picture, in_place=True)
    profile = picture.info.get("icc_profile")
    picture = _in_eight_bits(picture)
    if square:
        side = min(CARD_SIDE, *picture.size)
        picture = ImageOps.fit(picture, (side, side), Image.Resampling.LANCZOS)
    else:
        picture.thumbnail((LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.LANCZOS)
    return _in_screen_colours(_opaque(picture), profile)


def _in_eight_bits(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I"):
        return picture.convert("I").point(lambda value: value / 257).convert("L")
    if picture.has_transparency_data:
        return picture if picture.mode == "RGBA" else picture.convert("RGBA")
    return picture if picture.mode in ("RGB", "CMYK", "L") else picture.convert("RGB")


def _opaque(picture: Image.Image) -> Image.Image:
    """On white, so that a black drawing shows at night; a white drawing goes on dark."""
    if picture.mode != "RGBA":
        return picture
    drawn = ImageStat.Stat(picture.convert("L"), picture.getchannel("A"))
    is_white = drawn.count[0] and drawn.extrema[0][0] > 200
    ground = Image.new("RGBA", picture.size, "#161d47" if is_white else "white")
    return Image.alpha_composite(ground, picture).convert("RGB")


def _in_screen_colours(picture: Image.Image, profile: bytes | None) -> Image.Image:
    if profile:
        with suppress(ImageCms.PyCMSError):
            screen = ImageCms.createProfile("sRGB")
            converted = ImageCms.profileToProfile(
                picture, io.BytesIO(profile), screen, outputMode="RGB"
            )
            picture = converted or picture
    return picture.convert("RGB")


def is_bare_webp(data: bytes) -> bool:
    """Whether it is one still image with no metadata, so that it may be stored unchanged."""
    in_all, in_image = (int.from_bytes(data[at : at + 4], "little") for at in (4, 16))
    is_one_image = data[:4] + data[8:16] in (b"RIFFWEBPVP8 ", b"RIFFWEBPVP8L")
    if not is_one_image or not len(data) == 8 + in_all == 20 + in_image + in_image % 2:
        return False
    try:
        with Image.open(io.BytesIO(data), formats=["WEBP"]) as picture:
            if max(picture.size) > LONGEST_SIDE:
                return False
            picture.load()
    except (OSError, ValueError, EOFError, Image.DecompressionBombError):
        return False
    return True
