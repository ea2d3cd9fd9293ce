import logging

from django.db import InterfaceError, OperationalError, connection

log = logging.getLogger(__name__)


def report(what: str, error: Exception) -> None:
    """For work that is tried again. A database server that is away gets a line, no traceback."""
    if connection.vendor == "postgresql" and isinstance(error, OperationalError | InterfaceError):
        log.error("%s: %s", what, str(error).partition("\n")[0])
    else:
        log.error(what, exc_info=error)
