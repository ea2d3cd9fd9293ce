import io
from pathlib import Path

import pytest
from django import forms
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image, ImageCms, ImageOps

from tests.photos import photo, saved
from vedaclass.pictures.fields import PictureField
from vedaclass.pictures.uploads import BadPicture, encode, keep_upload


def taken(data, **more):
    return Image.open(io.BytesIO(encode(data, "photo.jpg", **more)))


def near(pixel, colour):
    return all(abs(a - b) < 30 for a, b in zip(pixel, colour, strict=True))


def refusal(data, name):
    with pytest.raises(BadPicture) as refused:
        encode(data, name)
    return refused.value.messages[0]


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "TIFF"])
@pytest.mark.parametrize("turn", range(1, 9))
def test_a_photo_is_turned_upright(turn, kind):
    sensor = Image.new("RGB", (120, 80), "blue")
    sensor.paste("red", (0, 0, 60, 40))
    sensor.getexif()[ExifTags.Base.Orientation] = turn
    upright, ours = (
        ImageOps.exif_transpose(sensor),
        taken(saved(sensor, kind, exif=sensor.getexif())),
    )
    assert ours.size == upright.size
    for corner in ((9, 9), (-9, 9), (9, -9), (-9, -9)):
        assert near(ours.getpixel(corner), upright.getpixel(corner))


def test_only_the_pixels_are_kept():
    exif = Image.Exif()
    exif[ExifTags.Base.Model] = "SECRET phone"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (55.0, 45.0, 0.0)
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    notes = {"exif": exif, "comment": "SECRET", "xmp": b"SECRET", "icc_profile": profile}
    webp = encode(saved(Image.new("RGB", (60, 60)), **notes) + b"SECRET", "a.jpg")
    assert b"SECRET" not in webp
    assert not {"exif", "xmp", "icc_profile"} & set(Image.open(io.BytesIO(webp)).info)


def test_a_photo_is_cropped_to_its_middle_and_shrunk():
    wide = Image.new("RGB", (2000, 1500), "red")
    wide.paste("blue", (240, 0, 1760, 1500))
    card = taken(saved(wide), square=True)
    assert (card.format, card.size) == ("WEBP", (640, 640))
    assert near(card.getpixel((3, 300)), (0, 0, 255))
    assert taken(saved(wide)).size == (1200, 900)


@pytest.mark.parametrize(
    ("mode", "colour", "kind", "seen"),
    [
        ("CMYK", (0, 255, 255, 0), "JPEG", (255, 0, 0)),
        ("I;16", 32896, "PNG", (128, 128, 128)),
        ("I;16B", 32896, "TIFF", (128, 128, 128)),
        ("1", 1, "BMP", (255, 255, 255)),
        ("P", (0, 0, 255), "GIF", (0, 0, 255)),
        ("RGBA", (0, 0, 0, 0), "PNG", (255, 255, 255)),
        ("LA", (0, 255), "PNG", (0, 0, 0)),
    ],
)
def test_every_kind_of_colour_comes_out_as_it_looked(mode, colour, kind, seen):
    assert near(taken(saved(Image.new(mode, (30, 20), colour), kind)).getpixel((5, 5)), seen)


def test_a_phones_photo_with_a_second_frame_gives_the_first():
    red, blue = (Image.new("RGB", (40, 40), colour) for colour in ("red", "blue"))
    two = saved(red, "MPO", save_all=True, append_images=[blue])
    assert near(taken(two).getpixel((5, 5)), (255, 0, 0))


def test_damaged_notes_do_not_spoil_a_good_photo():
    notes = {"exif": b"Exif\0\0rubbish", "icc_profile": b"rubbish"}
    assert taken(saved(Image.new("RGB", (40, 30)), **notes)).size == (40, 30)


def test_what_cannot_be_taken_is_refused_by_name():
    whole = saved(Image.effect_noise((200, 200), 50))
    assert "“big.jpg” is larger than 20 MB" in refusal(whole + bytes(20 * 2**20), "big.jpg")
    huge = saved(Image.new("1", (8000, 7501)), "PNG")
    assert "“huge.png” has more than 60 megapixels" in refusal(huge, "huge.png")
    for data in (b"", b"<svg/>", b"\0\0\0\x18ftypheic" + bytes(99), whole[: len(whole) // 2]):
        assert "“IMG 7” cannot be read" in refusal(data, "IMG 7")


def test_a_stored_picture_is_served_under_a_name_that_tells_nothing(client, db):
    name = keep_upload(photo("mars.jpg"), "mars.jpg")
    assert "mars" not in name
    assert client.get(f"/pictures/{name}.webp")["Content-Type"] == "image/webp"
    assert client.get(f"/pictures/{'0' * 32}.webp").status_code == 404


class Form(forms.Form):
    title = forms.CharField()
    picture = PictureField()


def test_a_picture_outlasts_other_mistakes_in_its_form():
    name = Form({}, {"picture": photo("a.jpg")})["picture"].value()
    again = Form({"title": "A", "picture-kept": name})
    assert again.is_valid() and again.cleaned_data["picture"] == name != ""
    spoilt = Form({"picture-kept": name}, {"picture": SimpleUploadedFile("b.jpg", b"no")})
    assert "b.jpg" in spoilt.errors["picture"][0] and spoilt["picture"].value() == name
    assert Form({"picture-kept": name, "picture-clear": "on"})["picture"].value() == ""
    assert Form({"picture-kept": "0" * 32})["picture"].value() == ""


def test_an_iphones_heic_is_turned_once_and_held_to_the_limits(monkeypatch):
    # 128 by 64 with a red top left quarter. Like an iPhone's, it notes its quarter turn twice.
    data = Path(__file__).with_name("sideways.heic").read_bytes()
    ours = taken(data)
    assert ours.size == (64, 128) and b"SECRET" not in encode(data, "IMG_1.HEIC")
    assert near(ours.getpixel((-9, 9)), (255, 0, 0)) and near(ours.getpixel((9, 9)), (0, 0, 255))
    assert "cannot be read" in refusal(data[: len(data) // 2], "IMG_1.HEIC")
    monkeypatch.setattr("vedaclass.pictures.uploads.MOST_MEGAPIXELS", 0.008)
    assert "megapixels" in refusal(data, "IMG_1.HEIC")
