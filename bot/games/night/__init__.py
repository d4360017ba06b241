"""Game nights, which the bot runs with nobody at the controls."""
