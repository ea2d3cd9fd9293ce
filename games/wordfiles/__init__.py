"""Reading a typed or uploaded list of words and their clues. No Django."""
