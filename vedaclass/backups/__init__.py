"""Everything in one file, which any later release can restore into SQLite or PostgreSQL."""
