"""What every page shares: the frames, colours, icons and translations."""
