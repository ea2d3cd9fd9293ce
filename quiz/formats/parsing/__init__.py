"""What every reader builds on: the opened file, headings, option labels, keys, numbers, HTML."""
