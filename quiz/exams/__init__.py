"""Tests that give marks. The code says "exam", since to a programmer "test" is something else."""
