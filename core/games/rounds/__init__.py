"""Timed rounds on a board or on a scramble's letters."""
