"""What the host runs: the bot, a party, the checks and the export."""
