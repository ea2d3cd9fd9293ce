"""Several right options among wrong ones."""
