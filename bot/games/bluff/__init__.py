"""Bluff, and the dictionary that it gives a server."""
