"""Rules that more than one game follows."""
