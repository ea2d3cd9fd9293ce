"""Look-ups of content that check access, and its addresses."""

from typing import Any

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils.text import capfirst

from vedaclass.school.access import teacher_of
from vedaclass.school.content import Content, ContentQuerySet, ContentType


def visible_or_404(request: HttpRequest, model: type[ContentType], pk: int) -> ContentType:
    return get_object_or_404(ContentQuerySet(model).visible_to(teacher_of(request)), pk=pk)


def owned_or_404(request: HttpRequest, model: type[ContentType], pk: int) -> ContentType:
    return get_object_or_404(ContentQuerySet(model).owned_by(teacher_of(request)), pk=pk)


def admin_address(model: Content | type[Content], view: str, *arguments: Any) -> str:
    return reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_{view}", args=arguments)


def trail_to(item: Content | type[Content]) -> list[tuple[str, str]]:
    """The pages above an editor, as labels and addresses: the list, then the item's own."""
    trail = [(str(capfirst(item._meta.verbose_name_plural)), admin_address(item, "changelist"))]
    return [*trail, (item.title, item.get_absolute_url())] if isinstance(item, Content) else trail
