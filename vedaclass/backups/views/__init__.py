"""The first teacher's backup pages, and recovery when nobody can sign in."""
