"""What decks, question sets and word lists have in common: a language and an owner."""

from typing import Self, TypeVar

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from vedaclass.database import writing
from vedaclass.school.models import Teacher

LONGEST_TITLE = 120


class Content(models.Model):
    title = models.CharField(_("Title"), max_length=LONGEST_TITLE)
    description = models.TextField(_("Description"), blank=True, max_length=1000)
    language = models.CharField(_("Language"), max_length=2, choices=settings.LANGUAGES)
    # Starter content has no owner and a stable key; a teacher's has an owner and no key.
    owner = models.ForeignKey(Teacher, models.CASCADE, null=True, editable=False, related_name="+")
    key = models.CharField(max_length=60, blank=True, editable=False)
    shared = models.BooleanField(_("Shared with colleagues"), default=False)
    archived = models.BooleanField(_("Archived"), default=False)
    # Deleting only sets this, so that it can be undone.
    deleted_at = models.DateTimeField(null=True, editable=False)
    changed_at = models.DateTimeField(_("Changed"), auto_now=True)

    class Meta:
        abstract = True
        ordering = ["title"]
        constraints = [
            models.UniqueConstraint(
                fields=["key", "language"], condition=Q(owner=None), name="%(class)s_starter_key"
            )
        ]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        """Its page in "My materials"."""
        return reverse(
            f"admin:{self._meta.app_label}_{self._meta.model_name}_change", args=[self.pk]
        )

    @property
    def is_starter(self) -> bool:
        return self.owner_id is None

    def copy_for(self, teacher: Teacher) -> Self:
        """Her own private copy. A model with rows extends this. It takes the write lock itself."""
        copy = type(self)._default_manager.get(pk=self.pk)
        copy.pk, copy._state.adding = None, True
        mark = f" ({gettext('copy')})"
        copy.title = f"{self.title[: LONGEST_TITLE - len(mark)]}{mark}"
        copy.owner, copy.key, copy.deleted_at = teacher, "", None
        copy.shared = copy.archived = False
        with writing():
            copy.save()
        return copy

    def touch(self) -> None:
        """Notes that one of its rows has changed."""
        self.save(update_fields=["changed_at"])


ContentType = TypeVar("ContentType", bound=Content)


class ContentQuerySet(models.QuerySet[ContentType]):
    def visible_to(self, teacher: Teacher) -> Self:
        """Her own, her colleagues' shared, and the starter content."""
        theirs = Q(owner=None) | Q(shared=True, archived=False)
        return self.filter(Q(owner=teacher) | theirs, deleted_at=None)

    def offered_to(self, teacher: Teacher) -> Self:
        """The content that a picker lists."""
        return self.visible_to(teacher).filter(archived=False)

    def owned_by(self, teacher: Teacher) -> Self:
        return self.filter(owner=teacher, deleted_at=None)

    def binned_by(self, teacher: Teacher) -> Self:
        return self.filter(owner=teacher, deleted_at__isnull=False)

    def starter(self) -> Self:
        return self.filter(owner=None)
