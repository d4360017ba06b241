"""Whether a word is playable, and what it means."""
