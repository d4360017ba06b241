"""The real-or-fake quiz."""
