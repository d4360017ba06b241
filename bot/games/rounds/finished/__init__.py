"""A round after time: recording it, reading it back, and voiding it."""
