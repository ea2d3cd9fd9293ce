"""Writing a question, with a preview in which to try it."""
