"""Tests as teachers type them, in Word or as text, and Aiken."""
