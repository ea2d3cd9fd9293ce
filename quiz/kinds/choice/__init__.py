"""One right option among several."""
