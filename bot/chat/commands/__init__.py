"""Declaring slash commands, and telling Discord about them."""
