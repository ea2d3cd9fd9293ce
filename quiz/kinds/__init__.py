"""A folder for each kind of question, and what the kinds share."""
