"""What other apps' pages show about backups."""

from typing import Any

from django import template

from vedaclass.backups import daily, storage
from vedaclass.school.teachers.accounts import first_teacher
from vedaclass.system.data_folder import has_noted_loss

register = template.Library()
register.simple_tag(storage.latest_daily, name="last_daily_backup")
register.simple_tag(storage.set_aside, name="damaged_databases")


@register.inclusion_tag("backups/warning.html", takes_context=True)
def backup_warning(context: template.Context, link: bool = True) -> dict[str, Any]:
    """Tells the teacher who looks after the backups that they are in trouble."""
    warning = daily.warning()
    is_shown = warning and context.get("user") == first_teacher()
    return {"warning": warning, "link": link} if is_shown else {}


@register.inclusion_tag("backups/restore_link.html")
def restore_link(token: str) -> dict[str, Any]:
    """For the first-run page."""
    return {"token": token, "is_lost": has_noted_loss()}
