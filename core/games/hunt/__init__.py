"""The hunt: all day to find every common word on one board."""
