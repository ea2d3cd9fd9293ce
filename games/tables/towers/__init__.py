"""Topic Towers: a team picks a window of a topic, and everybody answers its question."""
