"""Getting a round under way: what is asked for, who gathers, and the deal."""
