"""The settings page, changing her password, and the language switch of every page."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.utils import translation
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from vedaclass import __version__
from vedaclass.database import writing
from vedaclass.school.access import teacher_of, teachers_only
from vedaclass.school.models import Teacher
from vedaclass.school.ratelimit import password_refusal
from vedaclass.school.signals import devices_signed_out
from vedaclass.school.teachers.accounts import changing_accounts, first_teacher
from vedaclass.school.teachers.forms import NewPasswordForm, ProfileForm
from vedaclass.school.teachers.views.auth import remember_language


@teachers_only
@never_cache
def own_settings(request: HttpRequest) -> HttpResponse:
    teacher = teacher_of(request)
    initial = {"name": teacher.username, "language": translation.get_language()}
    form = ProfileForm(teacher, request.POST if request.method == "POST" else None, initial=initial)
    if form.is_bound and _saved(form):
        with translation.override(teacher.language):
            messages.success(request, gettext("Your settings are saved."))
        response = redirect("teachers:settings")
        remember_language(response, teacher.language)
        return response
    first = first_teacher()
    context: dict[str, object] = {"form": form, "first": first, "version": __version__}
    if teacher == first:
        context |= {
            "is_first": True,
            "colleagues": Teacher.objects.exclude(pk=teacher.pk).count(),
            "data": settings.DATA,
            "database": connection.display_name,
        }
    return render(request, "teachers/settings.html", context)


def _saved(form: ProfileForm) -> bool:
    with changing_accounts():
        if form.is_valid():
            form.fill_in()
            form.teacher.save(update_fields=["username", "language"])
    return form.is_valid()


@teachers_only
@never_cache
def change_password(request: HttpRequest) -> HttpResponse:
    teacher = teacher_of(request)
    form = NewPasswordForm(teacher, request.POST if request.method == "POST" else None)
    if form.is_valid():
        if refusal := password_refusal(request, teacher, form.cleaned_data["current"]):
            form.refuse_current(refusal)
        else:
            teacher.set_password(form.cleaned_data["password"])
            with writing():
                teacher.save(update_fields=["password"])
                update_session_auth_hash(request, teacher)
            devices_signed_out.send(Teacher, teacher=teacher)
            done = gettext("Your password is changed. Your other devices are signed out.")
            messages.success(request, done)
            return redirect("teachers:settings")
    return render(request, "teachers/change_password.html", {"form": form})


@require_POST
def choose_language(request: HttpRequest) -> HttpResponse:
    language = request.POST.get("language", "")
    if language not in dict(settings.LANGUAGES):
        return HttpResponseBadRequest()
    if isinstance(request.user, Teacher):
        Teacher.objects.filter(pk=request.user.pk).update(language=language)
    response = HttpResponseClientRefresh()
    remember_language(response, language)
    return response
