"""The models that draw strings, and what they learn from."""
