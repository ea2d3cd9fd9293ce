"""What other pages say of rooms."""
