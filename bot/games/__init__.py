"""Game services, shared by the cogs and the terminal game. Nothing here imports discord."""
