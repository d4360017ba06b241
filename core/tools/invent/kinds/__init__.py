"""Names for an errand, built from the patterns and parts in `data/invent/CODE.toml`."""
