"""A set's pages: its list, the editor, import, export and printing."""
