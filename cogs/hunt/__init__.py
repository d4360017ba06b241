"""The hunt's buttons and cards."""
