"""A question to a row: spreadsheets, CSV, and the templates of quiz sites."""
