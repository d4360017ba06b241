"""A game night: when it is, and how its games add up."""
