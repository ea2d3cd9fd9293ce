"""A teacher with her sample class, her laptop and a phone, in one language."""

import io
import random
from contextlib import contextmanager
from unittest import mock

from django.utils import translation
from PIL import Image

from games.lessons.demo.sample import add_sample_class
from quiz.bank.models import QuestionSet
from tests.browser.screens import PHONE
from tests.cast import client_of, make_teacher
from vedaclass.folders import DOCS
from vedaclass.rooms.models import Room

LAPTOP = (1280, 720)
NAMES = {"ru": "Учитель", "en": "Teacher"}
GAP = 24

_ALL_DRAWN = """async () => {
  for (const each of document.images) each.loading = "eager";
  await Promise.all([document.fonts.ready, ...[...document.images].map((each) => each.decode())]);
  document.activeElement?.blur();
  await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
}"""


class Studio:
    def __init__(self, browser, server, language):
        self.browser, self.server, self.language = browser, server, language
        with _seeded(language), translation.override(language):
            self.teacher = make_teacher(NAMES[language])
            self.school_class, _ = add_sample_class(self.teacher, language)
        self.astronomy = QuestionSet.objects.starter().get(key="astronomy-8-11", language=language)
        self.laptop = self._device(LAPTOP, client_of(self.teacher))
        self.phone = self._device(PHONE)

    def take(self, name, scene):
        """A scene returns a picture, or several to stand side by side."""
        with _seeded(f"{self.language} {name}"), translation.override(self.language):
            taken = scene(self)
        picture = _side_by_side(taken) if isinstance(taken, list) else taken
        file = DOCS / "images" / self.language / f"{name}.webp"
        file.parent.mkdir(parents=True, exist_ok=True)
        picture.save(file, quality=80, method=6)
        return f"{self.language}/{file.name}: {file.stat().st_size // 1024} KB"

    def open(self, address, height=LAPTOP[1]):
        self.laptop.set_viewport_size({"width": LAPTOP[0], "height": height})
        return _visit(self.laptop, address)

    def on_laptop(self, address, height=LAPTOP[1]):
        return picture_of(self.open(address, height))

    def on_phone(self, address, client):
        self.phone.context.clear_cookies()
        self._sign_in(self.phone.context, client)
        return picture_of(_visit(self.phone, address))

    def on_board(self, room):
        return self.on_laptop(held_still(room).get_absolute_url())

    def _device(self, size, client=None):
        context = self.browser.new_context(
            base_url=self.server.url,
            viewport={"width": size[0], "height": size[1]},
            locale=self.language,
            reduced_motion="reduce",
        )
        if client:
            self._sign_in(context, client)
        return context.new_page()

    def _sign_in(self, context, client):
        cookies = ({"name": name, "value": each.value} for name, each in client.cookies.items())
        context.add_cookies([{**each, "url": self.server.url} for each in cookies])


def held_still(room):
    """No timer moves the game on while its picture is taken."""
    Room.objects.filter(pk=room.pk).update(due_at=None)
    return room


def picture_of(page):
    page.evaluate(_ALL_DRAWN)
    return Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")


def _visit(page, address):
    response = page.goto(address)
    assert response.ok, (address, response.status)
    return page


def _side_by_side(pictures):
    width, height = pictures[0].size
    sheet = Image.new("RGBA", ((width + GAP) * len(pictures) - GAP, height))
    for number, picture in enumerate(pictures):
        sheet.paste(picture, ((width + GAP) * number, 0))
    return sheet


@contextmanager
def _seeded(seed):
    """Codes, teams and shuffles come out the same on every run, whichever scenes are taken."""
    chance = random.Random(seed)
    with mock.patch.multiple(
        "secrets",
        SystemRandom=lambda: chance,
        randbelow=chance.randrange,
        token_hex=lambda length: chance.randbytes(length).hex(),
    ):
        yield
