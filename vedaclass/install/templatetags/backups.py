from typing import Any

from django import template

from vedaclass.backups import daily, storage
from vedaclass.school.teachers.accounts import first_teacher

register = template.Library()


@register.inclusion_tag("install/warning.html", takes_context=True)
def backup_warning(context: template.Context) -> dict[str, Any]:
    """Tells the teacher who looks after the backups that they are in trouble."""
    warning = daily.warning()
    return {"warning": warning} if warning and context.get("user") == first_teacher() else {}


@register.inclusion_tag("install/restore_link.html")
def restore_link(token: str) -> dict[str, Any]:
    """For the first-run page."""
    return {"token": token, "is_lost": storage.has_noted_loss()}
