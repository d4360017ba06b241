"""What every cog uses to read input from Discord and to answer it."""
