"""The processes behind `bot.runtime.workers`."""
