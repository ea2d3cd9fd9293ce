"""Restoring where no teacher can sign in: on a new laptop, or after the database was lost.

The address holds the first run's token, so it opens only until there is a teacher.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial, wraps

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_POST

from vedaclass.backups import loss, storage
from vedaclass.backups.archive import BadBackup, open_backup
from vedaclass.backups.manifest import Manifest
from vedaclass.backups.restore import SIGN_IN_AS_THEN
from vedaclass.backups.views.pages import check_and_restore, receive_backup
from vedaclass.school.middleware import teachers_allowed
from vedaclass.school.teachers.accounts import (
    first_run_path,
    first_run_token,
    is_first_run,
    opens_first_run,
)
from vedaclass.system.data_folder import has_noted_loss
from vedaclass.system.trouble import Trouble
from vedaclass.work_queue import heavy_view

View = Callable[[HttpRequest], HttpResponseBase]


def is_data_lost() -> bool:
    """The database lost its data, and she has neither restored it nor begun afresh."""
    return has_noted_loss() and is_first_run()


def recovery_path() -> str:
    return reverse("backups:recover", args=[first_run_token()])


def with_the_link(view: View) -> Callable[[HttpRequest, str], HttpResponseBase]:
    @wraps(view)
    def checked(request: HttpRequest, token: str) -> HttpResponseBase:
        if opens_first_run(token) and teachers_allowed(request):
            return view(request)
        return redirect("teachers:sign_in")

    return checked


@never_cache
@with_the_link
@heavy_view
def recover(request: HttpRequest) -> HttpResponseBase:
    # A second press waits here for its turn, while the first one restores.
    if not is_first_run():
        return redirect("teachers:sign_in")
    if not (name := request.POST.get("backup") or request.GET.get("backup")):
        return _page(request)
    kept = storage.kept_as(name)
    if kept is None:
        return _page(request, gettext("That backup is no longer here. Choose another."))
    try:
        contents = check_and_restore(request, kept)
    except Trouble as trouble:
        return _page(request, trouble)
    if request.method != "POST":
        return _page(request, chosen=(kept, contents))
    messages.success(request, SIGN_IN_AS_THEN)
    return redirect("teachers:sign_in")


@csrf_exempt
@never_cache
@with_the_link
@require_POST
def upload(request: HttpRequest) -> HttpResponseBase:
    def offer(name: str) -> HttpResponse:
        return redirect(f"{recovery_path()}?backup={name}")

    return receive_backup(request, offer, partial(_page, request))


def _page(
    request: HttpRequest,
    refusal: object = None,
    chosen: tuple[storage.Kept, Manifest] | None = None,
) -> HttpResponse:
    others = list(loss.backups_with_teachers())
    while others and not chosen:
        kept, contents = others.pop(0)
        with suppress(BadBackup, OSError), open_backup(kept.file) as backup:
            backup.check()
            chosen = kept, contents
    context = {
        "is_lost": has_noted_loss(),
        "set_aside": storage.set_aside() and storage.folder(),
        "kept": chosen and chosen[0],
        "backup": chosen and chosen[1],
        "others": [each for each in others if each != chosen],
        "refusal": refusal,
        "token": first_run_token(),
        "afresh": first_run_path(),
    }
    return render(request, "backups/recover.html", context, status=400 if refusal else 200)
