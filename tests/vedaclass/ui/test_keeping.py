import pytest
from django.template import engines
from django.utils import translation
from django.utils.safestring import mark_safe

from vedaclass.ui import keeping
from vedaclass.ui.keeping import kept, on_one_line

TEMPLATE = """<p title="{{ name }}">
  {% translate "Teams" %} {{ size }}{% if name %}: {{ name }}{% endif %}
</p>"""


@pytest.fixture(autouse=True)
def renderings(monkeypatch):
    made = []

    def render(name, context):
        made.append(name)
        return engines["django"].from_string(TEMPLATE).render(context)

    monkeypatch.setattr(keeping, "render_to_string", render)
    keeping._pieces.cache_clear()
    with translation.override("en"):
        yield made
    keeping._pieces.cache_clear()


def test_one_rendering_serves_every_text_in_a_gap(renderings):
    assert kept("t", {"name": "Io"}, size=2) == '<p title="Io"> Teams 2: Io </p>'
    assert kept("t", {"name": "Ян"}, size=2) == '<p title="Ян"> Teams 2: Ян </p>'
    assert len(renderings) == 1


def test_an_empty_gap_is_false_to_the_template():
    kept("t", {"name": "Io"}, size=2)
    assert kept("t", {"name": ""}, size=2) == '<p title=""> Teams 2 </p>'


def test_values_and_languages_are_kept_apart():
    shown = [kept("t", size=size) for size in (1, True, 2)]
    with translation.override("ru"):
        shown.append(kept("t", size=1))
    assert len(set(shown)) == 4


def test_typed_text_stays_text_in_a_gap_and_in_a_value():
    shown = kept("t", {"name": '"><gap:name>'}, size="<gap:name>")
    assert shown.count("&lt;gap:name&gt;") == 3 and shown.count("&quot;&gt;") == 2


def test_html_in_a_gap_stays_html():
    assert ": <b>Io</b>" in kept("t", {"name": mark_safe("<b>Io</b>")})


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_no_line_break_is_left_to_end_an_event(newline):
    assert on_one_line(f"<p>{newline}  a  b{newline * 2}</p>") == "<p> a  b </p>"
