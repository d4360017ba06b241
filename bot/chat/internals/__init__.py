"""All that leans on undocumented parts of discord.py, which is why its version is pinned."""
