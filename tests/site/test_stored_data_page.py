"""The page that says what is stored leaves nothing out, and names nothing that has gone."""

import re

from django.conf import settings
from django.db import connection

from quiz.practice.learners import LEARNT_COOKIE, PLACE_COOKIE
from tests.site.rows import models_by_table
from vedaclass.folders import ROOT
from vedaclass.rooms.access import DEVICE_COOKIE

PAGE = (ROOT / "docs" / "stored-data.md").read_text(encoding="utf-8")
NAMED = set(re.findall(r"`([^`]+)`", PAGE))


def test_every_table_is_named(db):
    assert set(connection.introspection.table_names()) - NAMED == set()


def test_every_column_is_listed():
    rows = re.findall(r"^\| `([a-z]+_[a-z]+)` \| [^|]+ \| ([a-z_, ]+) \|$", PAGE, re.MULTILINE)
    listed = {table: set(columns.split(", ")) for table, columns in rows}
    assert listed == {
        table: {field.name for field in model._meta.fields} - {"id"}
        for table, model in models_by_table().items()
        if table == "django_session"
        or not (model._meta.auto_created or model.__module__.startswith("django."))
    }


def test_every_cookie_is_named():
    sources = [
        file.read_text(encoding="utf-8")
        for part in ("vedaclass", "quiz", "games")
        for kind in ("*.py", "*.html")
        for file in (ROOT / part).rglob(kind)
    ]
    set_as = re.findall(r'(?:set_(?:signed_)?cookie\(\s*|data-switch=)"?([\w.]+)', "".join(sources))
    constants = {
        "DEVICE_COOKIE": DEVICE_COOKIE,
        "LEARNT_COOKIE": LEARNT_COOKIE,
        "PLACE_COOKIE": PLACE_COOKIE,
        "settings.LANGUAGE_COOKIE_NAME": settings.LANGUAGE_COOKIE_NAME,
        "_cookie": "known-N",
    }
    djangos = {settings.SESSION_COOKIE_NAME, settings.CSRF_COOKIE_NAME}
    assert ({constants.get(name, name) for name in set_as} | djangos) - NAMED == set()
