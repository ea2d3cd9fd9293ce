"""Names as they are typed."""

import re

from django.utils.translation import gettext as _

from vedaclass.language.obscenity import is_obscene
from vedaclass.rooms.members import Refusal
from vedaclass.school.models import LONGEST_NAME
from vedaclass.school.names import tidy


def read_name(typed: str, longest: int = LONGEST_NAME) -> str:
    name = tidy(typed[: 20 * longest])
    if not any(sign.isalnum() for sign in name):
        raise Refusal(_("Type a name, with at least one letter."))
    if len(name) > longest:
        raise Refusal(_("That name is too long. The most letters: %(most)s.") % {"most": longest})
    return name


def read_own_name(typed: str) -> str:
    """The teacher may be approving it on the projector. Slow at first: call it outside a lock."""
    name = read_name(typed)
    if any(map(is_obscene, re.findall(r"[^\W\d_]+", name))):
        raise Refusal(_("That name will not do. Type the name that your teacher calls you."))
    return name
