"""Code asks what a kind can do, and never which kind it is."""

import re

from quiz.questions import Kind
from tests.test_style import sources

VALUES, MEMBERS = "|".join(Kind), "|".join(Kind.__members__)
MEMBER = re.compile(rf"(?<![\w.])Kind\.({MEMBERS})\b")
BUILT = re.compile(rf"Question\(\s*{MEMBER.pattern}")
OTHERWISE = re.compile(
    rf"""\bkind(__in)?\s*(==?|!=|(not )?in)\s*[(\[{{]?["']({VALUES})["']"""
    rf"""|\bkind-({VALUES})\b|\bkinds(\.| import )({VALUES})\b|["']({VALUES})/\w+\.html"""
)
# They say what they hold, or what they build.
MAY_NAME = (
    *("quiz/formats/", "quiz/bank/importing/entries.py"),
    *("quiz/asking/choices.py", "games/decks/questions.py"),
)
# A file's kind may be "text" too.
NO_QUESTIONS = ("vedaclass/",)


def test_no_kind_is_named_outside_its_folder():
    homes = (*MAY_NAME, *NO_QUESTIONS, *(f"quiz/kinds/{kind}/" for kind in Kind))
    named = [
        f"{file}: {found[0]}"
        for pattern in ("*.py", "*.html", "*.css", "*.js")
        for file, text in sources(pattern)
        if not file.as_posix().startswith(homes) and "migrations" not in file.parts
        for found in (*MEMBER.finditer(BUILT.sub("", text)), *OTHERWISE.finditer(text))
    ]
    assert named == []
