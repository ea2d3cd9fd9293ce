"""A pupil's own album, which fills with cards of the astronomy deck as she learns."""
