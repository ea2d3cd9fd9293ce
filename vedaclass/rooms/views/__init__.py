"""What a teacher or a pupil does with a room."""
