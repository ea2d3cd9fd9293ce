"""Making a deck from a table, a question set or pictures."""
