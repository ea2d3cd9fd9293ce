"""Settings that come from the environment, checked before Django starts."""

import os
import re
import sys
import zoneinfo

import tzlocal


def public_url() -> str:
    given = os.environ.get("VEDACLASS_URL", "").strip().rstrip("/").lower()
    if given and not re.fullmatch(r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:[0-9]+)?", given):
        sys.exit(f"VEDACLASS_URL must look like https://class.example.org, with no path: {given}")
    return given


def time_zone() -> str:
    chosen = os.environ.get("VEDACLASS_TIME_ZONE", "")
    try:
        return zoneinfo.ZoneInfo(chosen or tzlocal.get_localzone_name() or "UTC").key
    except (LookupError, ValueError, OSError):
        if chosen:
            sys.exit(f"VEDACLASS_TIME_ZONE must be a name such as Europe/Moscow: {chosen}")
        return "UTC"
