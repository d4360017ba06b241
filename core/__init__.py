"""Words and rules. Synchronous, and usable as a library."""
