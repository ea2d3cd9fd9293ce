"""Question sets and their questions: storing, importing, exporting and printing."""
