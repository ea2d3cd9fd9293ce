"""A deck's card in ordinary pages."""
