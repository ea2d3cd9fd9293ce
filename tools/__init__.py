"""What builds the product and is not part of it."""
