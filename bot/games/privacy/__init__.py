"""Handing people their data, and deleting it."""
