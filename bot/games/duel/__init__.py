"""Duels: two players on one secret board, each at their own time."""
