"""The pupil's pages of a test, and the teacher's."""
