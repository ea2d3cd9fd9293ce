from django.dispatch import Signal

# Sent with `instance`, while writing, just before a deck, set or list is unshared, archived or put
# in the bin. A colleague's work that depends on it can then take a copy.
leaving_colleagues = Signal()
