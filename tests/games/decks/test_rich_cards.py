import pytest
from django.core.exceptions import ValidationError
from django.utils.html import strip_tags

from games.decks.duplicates import Faces, tidy
from games.decks.faces import Face
from games.decks.forms.cards import name_field
from games.decks.lettering import WHOLE_CARD, size_for
from games.decks.models import Card
from games.decks.templatetags.decks import card
from games.packs.fields import Fields


def test_a_name_is_sized_by_what_is_seen():
    assert size_for("⟦i⟧Mars⟦/i⟧", WHOLE_CARD) == size_for("Mars", WHOLE_CARD)
    assert size_for(r"\(\alpha\)", WHOLE_CARD) > size_for(r"\(\frac{a+b+c}{2}\)", WHOLE_CARD) >= 14


def test_a_card_draws_its_formula():
    html = card(Face("object", r"\(\overrightarrow{AB}\)"))
    assert 'aria-label="vector A B"' in html
    assert "overrightarrow" not in strip_tags(html)


def test_two_pairs_may_not_look_alike_whatever_their_marks():
    faces = Faces([])
    faces.add({"name": "H⟦sub⟧2⟦/sub⟧O"})
    assert faces.rival_of({"name": r"\(\ce{H2O}\)"}) == "H₂O"


def test_a_tables_rows_outlast_tidying():
    assert tidy(" ⟦table⟧a\nb⟦/table⟧ ") == "⟦table⟧a\nb⟦/table⟧"


def test_a_cards_limit_counts_what_is_seen():
    name = r"\(F_{\text{тяж}}=\gamma\frac{m_{1}\cdot m_{2}}{\left(R+h\right)^{2}}\cdot\sin\alpha\)"
    assert len(name) > 80 and name_field().clean(name) == name
    assert Card._meta.get_field("name").clean(name, None) == name
    assert Fields({"name": name}).rich_line("name", 80) == name
    for too_long in ("a" * 81, f"⟦b⟧{'a' * 81}⟦/b⟧", "⟦b⟧a⟦/b⟧" * 70):
        with pytest.raises(ValidationError):
            name_field().clean(too_long)
