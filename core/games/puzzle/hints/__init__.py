"""Solving as a person does, and saying so a stage at a time."""
