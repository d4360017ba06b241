"""Timed rounds, their lobbies and their matches."""
