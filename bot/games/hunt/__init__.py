"""The daily hunt, and hunts for practice."""
