"""The quiz's time, points and length."""

SECONDS = 20
"""To answer one question."""
POINTS = 2
"""For a right answer."""
MAX_QUESTIONS = 10
