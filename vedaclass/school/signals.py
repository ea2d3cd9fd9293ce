from django.dispatch import Signal

# Sent with `instance`, while writing, just before a deck, set or list is unshared, archived or put
# in the bin. A colleague's work that depends on it can then take a copy.
leaving_colleagues = Signal()

# Sent while writing, after something in the bin was deleted for good. Copies of it that nothing
# needs any more can then go too.
deleted_for_good = Signal()
