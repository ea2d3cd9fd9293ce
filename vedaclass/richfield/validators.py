from django.core.exceptions import ValidationError
from django.utils.translation import gettext

from vedaclass.pictures.store import is_stored
from vedaclass.richtext.checking import problems
from vedaclass.richtext.markup import pictures_in


def problems_in(text: str) -> list[str]:
    """What would keep a text from a form from being shown as it was meant."""
    if all(map(is_stored, pictures_in(text))):
        return problems(text)
    return [*problems(text), gettext("A picture is no longer here. Remove it and add it again.")]


def validate_rich(text: str) -> None:
    if found := problems_in(text):
        raise ValidationError([*found])
