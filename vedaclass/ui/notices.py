from django.http import HttpResponse


def notice(text: object, status: int = 200) -> HttpResponse:
    """Answers an HTMX request with a passing message, and leaves the page as it is."""
    headers = {"HX-Reswap": "none", "X-Notice": "1"}
    return HttpResponse(str(text), "text/plain; charset=utf-8", status, headers=headers)
