"""Bluff: everyone writes a meaning for a strange word, and votes for another's."""
