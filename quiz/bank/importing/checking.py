"""An upload as the teacher has corrected and mended it so far."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from django.conf import settings
from django.http import HttpRequest, QueryDict
from django.urls import reverse
from django.utils.http import urlencode

from quiz.bank.importing.corrections import corrections_in
from quiz.bank.importing.destination import language_of
from quiz.bank.importing.entries import Entry, Mend, State, with_mends
from quiz.bank.importing.listing import sections
from quiz.bank.importing.uploads import Upload
from quiz.bank.models import QuestionSet
from quiz.formats import Reading
from quiz.questions import Question
from vedaclass.admin.access import trail_to
from vedaclass.files import UnreadableFile


class Checking:
    def __init__(self, request: HttpRequest, upload: Upload, sent: QueryDict | None = None) -> None:
        """`sent` is the preview's form, by default as it was last sent. May raise `Busy`."""
        self.request, self.upload = request, upload
        self.sent = upload.choices() if sent is None else sent
        self.corrections = corrections_in(self.sent)
        self.error: UnreadableFile | None = None
        try:
            self.reading, self._as_read = upload.read(self.corrections)
        except UnreadableFile as error:
            self.reading, self._as_read = Reading("", [], [], {}, encoding="?"), []
            self.error = error
        self.mends = upload.mends()
        self.entries = with_mends(self._as_read, self.mends)

    def keep(self, changed: Mapping[str, Mend]) -> None:
        self.upload.keep_mends(changed)
        self.entries = with_mends(self._as_read, self.upload.mends())

    def having(self, state: State) -> list[Entry]:
        return [each for each in self.entries.values() if each.state is state]

    def questions(self) -> list[Question]:
        """Those that would be imported now."""
        return [each.question for each in self.having(State.READY) if each.question]

    def language(self) -> str:
        """That of the set which the questions are going to."""
        named = re.findall("^[0-9]{1,15}$", self.sent.get("into", self.request.GET.get("set", "")))
        sets = QuestionSet.objects.filter(pk__in=named, owner_id=self.request.user.pk)
        chosen = (
            self.sent.get("language")
            if self.sent.get("language") in dict(settings.LANGUAGES)
            else ""
        )
        return (
            sets.values_list("language", flat=True).first() or chosen or language_of(self.reading)
        )

    def address(self, anchor: str, **changed: object) -> str:
        """The preview's, with the same set and pages except for those `changed`."""
        query = {**self.request.GET.dict(), "at": None, **changed}
        kept = urlencode({name: str(value) for name, value in query.items() if value})
        return f"{reverse('bank:import_preview', args=[self.upload.token])}?{kept}#{anchor}"

    def address_of(self, name: str) -> str:
        return self.address(f"entry-{name}", at=name)

    def page_context(self, at: str = "", repeats: Collection[str] = ()) -> dict[str, Any]:
        """For `bank/import_frame.html`, open at the entry named `at`."""
        listed = sections(self.entries, self.request.GET, at, repeats)
        for each in listed:
            name, number = each["name"], each["page"].number
            each["previous"] = self.address(name, **{f"{name}_page": number - 1})
            each["next"] = self.address(name, **{f"{name}_page": number + 1})
        return {
            "upload": self.upload,
            "sections": listed,
            "language": self.language(),
            "trail": trail_to(QuestionSet),
        }
