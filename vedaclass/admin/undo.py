"""Saying what was done, with a way back."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html
from django.utils.translation import pgettext
from django_htmx.http import HttpResponseClientRedirect


def done(request: HttpRequest, text: str, undo_address: str) -> None:
    button = '{} <button class="button" hx-post="{}" hx-swap="none">{}</button>'
    undo = pgettext("deleting", "Bring it back")
    messages.success(request, format_html(button, text, undo_address, undo))


def go(request: HttpRequest, address: str) -> HttpResponse:
    if request.headers.get("HX-Request"):
        return HttpResponseClientRedirect(address)
    return redirect(address)
