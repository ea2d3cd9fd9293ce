"""Homework with no server: one file goes to the class's chat, and the replies come back as text."""
