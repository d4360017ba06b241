"""Slash commands and their views, one extension for each family."""
