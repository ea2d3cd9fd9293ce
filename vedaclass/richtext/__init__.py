"""Text with formulas, emphasis, tables and pictures: as plain text, as HTML and for paper."""
