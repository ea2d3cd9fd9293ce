"""Pairs to put together."""
