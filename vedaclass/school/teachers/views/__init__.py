"""Signing in, a teacher's own settings, and the first teacher's pages about colleagues."""
