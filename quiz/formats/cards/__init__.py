"""Two-sided cards: Anki and Quizlet."""
