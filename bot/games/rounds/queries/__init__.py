"""The SQL of rounds."""
