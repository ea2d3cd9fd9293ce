"""A number, perhaps with a tolerance and a unit."""
