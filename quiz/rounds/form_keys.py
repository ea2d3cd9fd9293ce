"""A key for each opening of a set-up page, so that sending it twice starts nothing twice."""

import re
import secrets
from collections.abc import Mapping
from typing import Any


def form_key(data: Mapping[str, Any]) -> str:
    """The key that the page sent back, or a new one."""
    sent = str(data.get("form_key", ""))
    return sent if re.fullmatch("[0-9a-f]{16}", sent) else secrets.token_hex(8)
