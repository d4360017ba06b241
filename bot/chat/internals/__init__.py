"""All that leans on undocumented parts of discord.py."""
