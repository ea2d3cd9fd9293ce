"""A homework as one HTML file that loads nothing."""

import base64
import json
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from django.contrib.staticfiles import finders
from django.utils import translation
from django.utils.safestring import SafeString

from quiz.homework.codes import LETTERS
from quiz.homework.models import Homework
from vedaclass.pictures.store import path_of
from vedaclass.richtext.html import as_html
from vedaclass.ui.jinja import render

# In bytes, without pictures.
HEAVIEST = 200_000


def homework_file(homework: Homework, *, pictures: bool = True) -> bytes:
    picture_url: Callable[[str], str] = cache(_embedded) if pictures else lambda name: ""
    rich = partial(as_html, picture_url=picture_url)
    with translation.override(homework.language):
        keys = [
            [
                [each if isinstance(each, int) else rich(each) for each in task.key()],
                rich(task.question.explanation),
            ]
            for task in homework.tasks
        ]
        written = json.dumps(keys, ensure_ascii=False, separators=(",", ":"))
        context = {
            "homework": homework,
            "tasks": homework.tasks,
            "rich": rich,
            "embedded": picture_url,
            "letters": LETTERS,
            # Not a secret, but no preview shows it and no search of the page finds it.
            "keys": base64.b64encode(written.encode()).decode(),
            "source": _source,
        }
        return render("homework/file.html", context).encode()


def _embedded(name: str) -> str:
    try:
        return f"data:image/webp;base64,{base64.b64encode(path_of(name).read_bytes()).decode()}"
    except OSError:
        return "data:,"


def _source(name: str) -> SafeString:
    return SafeString(Path(str(finders.find(name))).read_text(encoding="utf-8"))
