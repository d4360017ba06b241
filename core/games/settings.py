"""How a venue likes to play."""

from dataclasses import dataclass
from datetime import date, datetime
from zoneinfo import ZoneInfo

from core.dice import DEFAULT_DICE
from core.games.rounds.modes import Mode
from core.language import DEFAULT_LANGUAGE, Language


@dataclass(frozen=True, slots=True)
class ServerSettings:
    guild_id: int
    dice: str = DEFAULT_DICE
    seconds: int | None = None
    mode: Mode = Mode.CLASSIC
    rare_words: bool = True
    vulgar_words: bool = True
    penalty: int = 0
    timezone: str = "UTC"
    daily_channel_id: int | None = None
    chosen_language: Language | None = None
    """Of its words, and of its public messages if the bot speaks it."""

    @property
    def language(self) -> Language:
        return self.chosen_language or DEFAULT_LANGUAGE

    def day(self, at: float) -> date:
        return datetime.fromtimestamp(at, ZoneInfo(self.timezone)).date()
