"""Items to sort into named groups."""
