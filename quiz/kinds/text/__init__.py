"""An answer typed in words."""
