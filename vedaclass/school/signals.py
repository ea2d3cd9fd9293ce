from django.dispatch import Signal

# Sent with `instance`, while writing, just before a deck, set or list is unshared, archived or put
# in the bin. A colleague's work that depends on it can then take a copy.
leaving_colleagues = Signal()

# Sent while writing, after something in the bin was deleted for good. Copies of it that nothing
# needs any more can then go too.
deleted_for_good = Signal()

# Sent with `teacher` when her other devices are to be signed out.
devices_signed_out = Signal()

# Sent with `pupil` and the new `name`, while writing.
pupil_renamed = Signal()

# Sent with `subject`, a pupil or a class, while writing, just before it is deleted.
pre_erase = Signal()

# Sent once the erasure is committed. A receiver returns whether its own copies are gone too.
post_erase = Signal()
