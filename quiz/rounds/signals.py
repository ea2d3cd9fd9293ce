"""What a quiz tells the activity that it interrupted."""

from django.dispatch import Signal

# Sent with `quiz`, under the room's lock, once the earlier activity is on the board again.
given_back = Signal()
