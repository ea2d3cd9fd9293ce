"""Draws the starter deck's illustrations: a development tool that the product never imports."""
