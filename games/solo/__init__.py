"""Games that a pupil plays alone with an assigned set. Nothing in them is logged."""
