"""What a page is told of each game."""
