"""An answer in the pupil's own words, which the teacher marks."""
