"""Writing rich text: a toolbar, a what-you-see field and a formula builder for any form."""
