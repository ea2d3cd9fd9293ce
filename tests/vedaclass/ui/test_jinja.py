from django.template import engines
from django.utils import translation

from vedaclass.ui.jinja import cached


def test_phrases_are_translated_and_what_people_typed_stays_text():
    points = '{{ ngettext("%(score)s point", "%(score)s points", 3, score=typed) }} {{ typed }}'
    with translation.override("ru"):
        shown = engines["jinja2"].from_string(points).render({"typed": "<b>"})
    assert shown == "&lt;b&gt; очка &lt;b&gt;"


def test_a_cached_macro_is_drawn_once_for_each_language_and_arguments():
    drawn = []

    def macro(name):
        drawn.append(f"{translation.get_language()} {name}")
        return drawn[-1]

    for language, name in [("ru", "a"), ("en", "a"), ("ru", "b")] * 2:
        with translation.override(language):
            assert cached(macro, name) == f"{language} {name}"
    assert len(drawn) == 3
