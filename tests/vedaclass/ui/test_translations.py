"""Every phrase in the source has its Russian in some `locale/*ru.po`, and nothing else does."""

import ast
import re
from collections import defaultdict
from functools import cache

import polib
from django.template import engines
from django.utils import translation
from django.utils.translation.template import templatize

from vedaclass.folders import ROOT
from vedaclass.ui.translations import INFORMAL_FILE, PACKAGES, catalogue_files

CALLS = re.compile(r"_|n?p?gettext(_lazy|_noop)?")
STRING = r"""u?(?:'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")"""
TEMPLATE_CALL = re.compile(rf"\b(?:_|n?p?gettext)\({STRING}(?:, {STRING})*")
PLACEHOLDER = re.compile(r"%\(\w+\)[sd]|\{\w+\}")


def phrases_in(code):
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Call) and CALLS.fullmatch(name := getattr(node.func, "id", "")):
            words = [each.value for each in node.args if isinstance(each, ast.Constant)]
            context = words.pop(0) if "pgettext" in name and words else None
            if words and isinstance(words[0], str):
                yield context, words[0]


@cache
def used():
    places = {}
    for file in (file for name in PACKAGES for file in (ROOT / name).rglob("*.*")):
        if file.suffix == ".py":
            code = file.read_text(encoding="utf-8")
        elif "jinja2" in file.parts:
            calls = engines["jinja2"].env.extract_translations(file.read_text(encoding="utf-8"))
            code = "\n".join(
                name + repr(words if isinstance(words, tuple) else (words,))
                for _, name, words in calls
            )
        elif file.suffix == ".html":
            calls = TEMPLATE_CALL.findall(templatize(file.read_text(encoding="utf-8")))
            code = "\n".join(f"{call})" for call in calls)
        else:
            continue
        places |= dict.fromkeys(phrases_in(code), file.relative_to(ROOT))
    return places


@cache
def entries():
    return [
        (file.relative_to(ROOT), entry)
        for file in catalogue_files()
        for entry in polib.pofile(str(file), encoding="utf-8")
    ]


def russian(entry):
    return tuple(entry.msgstr_plural.values()) if entry.msgid_plural else (entry.msgstr,)


def report(lines):
    assert not lines, "\n" + "\n".join(sorted(lines))


def test_every_phrase_has_its_russian():
    known = {(entry.msgctxt, entry.msgid) for _, entry in entries()}
    report([f"{file}: {phrase}" for phrase, file in used().items() if phrase not in known])


def test_no_translation_is_left_over():
    report([f"{file}: {e.msgid}" for file, e in entries() if (e.msgctxt, e.msgid) not in used()])


def test_a_phrase_is_translated_one_way():
    ways = defaultdict(dict)
    for file, entry in entries():
        ways[entry.msgctxt, entry.msgid][russian(entry)] = str(file)
    report([f"{phrase} needs a context: {way}" for phrase, way in ways.items() if len(way) > 1])


def test_translations_are_whole():
    def whole(entry):
        forms = russian(entry)
        wanted = set(PLACEHOLDER.findall(entry.msgid_plural or entry.msgid))
        return len(forms) == (3 if entry.msgid_plural else 1) and all(
            form and set(PLACEHOLDER.findall(form)) == wanted for form in forms
        )

    report([f"{file}: {entry.msgid}" for file, entry in entries() if not whole(entry)])


def test_each_informal_phrase_stands_for_a_polite_one():
    polite = {form for _, entry in entries() for form in russian(entry)}
    report([each.msgid for each in polib.pofile(str(INFORMAL_FILE)) if each.msgid not in polite])


def test_russian_plurals():
    with translation.override("ru"):
        words = [
            translation.ngettext("%(score)s point", "%(score)s points", n) % {"score": n}
            for n in (1, 3, 5, 11, 21, 112)
        ]
    assert words == ["1 очко", "3 очка", "5 очков", "11 очков", "21 очко", "112 очков"]


def test_the_language_follows_the_browser_until_it_is_chosen(client, db):
    assert client.get("/health/", headers={"Accept-Language": "ru"})["Content-Language"] == "ru"
    client.post("/language/", {"language": "en"})
    assert client.get("/health/", headers={"Accept-Language": "ru"})["Content-Language"] == "en"
