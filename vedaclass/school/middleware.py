"""On a laptop, a teacher is signed in only at that computer: its Wi-Fi carries plain text."""

from django.conf import settings
from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest

from vedaclass.system.addresses import is_from_this_computer


def teachers_allowed(request: HttpRequest) -> bool:
    return bool(settings.PUBLIC_URL) or is_from_this_computer(request)


class TeacherMiddleware(AuthenticationMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        super().process_request(request)
        if not teachers_allowed(request):
            request.user = AnonymousUser()
