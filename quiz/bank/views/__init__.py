"""A set's pages: its list, import, export and printing."""
