"""A text with several gaps to fill."""
