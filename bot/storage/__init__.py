"""SQLite storage. One module for each group of tables; nothing here imports discord."""
