"""Rooms: join codes, who is connected, and pushing fragments to their screens."""
