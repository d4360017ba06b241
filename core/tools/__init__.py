"""The word tools: a rack's words, made-up words and definitions."""
