"""Messages with an Undo button, and redirects that also work from HTMX."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django_htmx.http import HttpResponseClientRedirect


def done(request: HttpRequest, text: str, undo_address: str) -> None:
    context = {"text": text, "address": undo_address}
    messages.success(request, render_to_string("admin/undo.html", context))


def go(request: HttpRequest, address: str) -> HttpResponse:
    """Redirects the whole page, also from an HTMX request."""
    if request.headers.get("HX-Request"):
        return HttpResponseClientRedirect(address)
    return redirect(address)
