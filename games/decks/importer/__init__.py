"""A deck in one step: a table, a question set and pictures become a draft, and that a plan."""
