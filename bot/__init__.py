"""The application: settings, command line, Discord client, games, storage and pictures."""
