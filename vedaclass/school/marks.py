"""Marks tell a pupil or a class from every other, in any backup, and say nothing about them.

A row's id cannot do that, since another laptop, or a new database, gives the same ids out again.
"""

import hashlib
import secrets
from datetime import datetime


def new_marks() -> str:
    return secrets.token_hex(12)


def derived_marks(joined: datetime, place: str, name: str, secret: str) -> str:
    """Two marks for a row that was stored without any. Stored data depends on this exact sum.

    `joined` is when its teacher's account was made, and `place` holds its ids. The same place may
    have gone to another child, so the name or the password (a class's code) must agree as well.
    Only one byte of the name's digest is used, from which no name can be recovered.
    """
    row = f"{joined.timestamp():.6f} {place}"
    return f"{_digest(f'{row} name {_digest(name)[:2]}')} {_digest(f'{row} secret {secret}')}"


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:24]
