"""Each venue's settings and its own words."""
