"""A pupil signs in: the class code, a name, four pictures."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from vedaclass.school import access
from vedaclass.school.entry import (
    class_by_code,
    class_by_key,
    class_by_old_card,
    class_key,
    knows_password,
)
from vedaclass.school.passwords import LENGTH, PICTURES
from vedaclass.school.ratelimit import MustWait


def ask_for_code(request: HttpRequest) -> HttpResponse:
    typed, problem = request.POST.get("code", "")[:40], ""
    if request.method == "POST":
        try:
            if found := class_by_code(request, typed):
                return redirect("practice:names", class_key(found))
            problem = _("No class has this code. Check the digits on your card.")
        except MustWait as wait:
            problem = wait.message
    return render(request, "practice/code.html", {"typed": typed, "problem": problem})


@never_cache
def names(request: HttpRequest, key: str) -> HttpResponse:
    school_class = class_by_key(key)
    if school_class is None:
        problem = _("That link is old. Type the code, or ask your teacher for a new card.")
        try:
            if moved := class_by_old_card(request, key):
                return redirect("practice:names", class_key(moved))
        except MustWait as wait:
            problem = wait.message
        return render(request, "practice/code.html", {"problem": problem}, status=404)
    pupil = access.signed_in_pupil(request)
    context = {"school_class": school_class, "key": key, "pupil": pupil}
    return render(request, "practice/names.html", context)


@never_cache
def password(request: HttpRequest, key: str, pk: int) -> HttpResponse:
    if (school_class := class_by_key(key)) is None:
        raise Http404
    pupil = get_object_or_404(school_class.pupils, pk=pk)
    problem = ""
    if request.method == "POST":
        try:
            if knows_password(request, pupil, request.POST.get("pictures", "")):
                access.sign_in_pupil(request, pupil)
                return redirect("practice:home")
            problem = _("Not those. Look at your card and try again.")
        except MustWait as wait:
            problem = wait.message
    context = {"name": pupil.name, "class_key": key, "problem": problem}
    keypad = {"pictures": PICTURES.items(), "places": range(1, LENGTH + 1)}
    return render(request, "practice/password.html", context | keypad)


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    pupil = access.signed_in_pupil(request)
    if pupil is None:
        return redirect("practice:home")
    access.sign_out(request)
    # The next child at this tablet is most likely a classmate.
    return redirect("practice:names", class_key(pupil.school_class))
