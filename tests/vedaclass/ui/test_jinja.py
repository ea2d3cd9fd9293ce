from django.template import engines
from django.utils import translation


def test_phrases_are_translated_and_what_people_typed_stays_text():
    points = '{{ ngettext("%(score)s point", "%(score)s points", 3, score=typed) }} {{ typed }}'
    with translation.override("ru"):
        shown = engines["jinja2"].from_string(points).render({"typed": "<b>"})
    assert shown == "&lt;b&gt; очка &lt;b&gt;"
