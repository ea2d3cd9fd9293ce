from django.http import HttpResponse
from django.utils.http import content_disposition_header


def attachment(data: bytes | str, media_type: str, file_name: str) -> HttpResponse:
    """A file for the browser to save."""
    disposition = content_disposition_header(True, file_name)
    return HttpResponse(data, media_type, headers={"Content-Disposition": disposition})
