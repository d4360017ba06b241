"""Every service, built once. Discord, the terminal and the web page are each handed this."""

from collections.abc import Callable
from pathlib import Path
from random import Random

from bot.games.catalogue import GAMES
from bot.games.coach.service import Coach
from bot.games.league.service import League
from bot.games.moderation.service import Moderation
from bot.games.privacy.service import Privacy
from bot.games.privacy.sweeper import Sweeper
from bot.games.settings.service import VenueSettings
from bot.games.shared.days import Days
from bot.games.shared.game import Games, Shared
from bot.games.shared.guard import Guard
from bot.games.shared.roster import Roster
from bot.games.touch_board.links import Links
from bot.games.touch_board.rooms import Rooms
from bot.games.touch_board.seats import Seats
from bot.runtime.background import Background
from bot.runtime.clock import Clock
from bot.runtime.listeners import Listeners
from bot.runtime.workers import Workers
from bot.storage.database import Database
from bot.tools.meanings import open_wordnet
from bot.tools.service import Tools


class App:
    def __init__(
        self,
        database: Database,
        *,
        wordnet_folder: Path | None = None,
        clock: Clock | None = None,
        new_random: Callable[[], Random] = Random,
    ) -> None:
        self.database = database
        self.listeners = Listeners()
        self.clock = clock or Clock()
        self.background = Background()
        self.workers = Workers()
        self.games = Games()
        self.roster = Roster(database, self.clock)
        self.shared = shared = Shared(
            database=database,
            clock=self.clock,
            new_random=new_random,
            listeners=self.listeners,
            background=self.background,
            workers=self.workers,
            wordnet=open_wordnet(wordnet_folder),
            roster=self.roster,
            days=Days(database, self.clock, new_random),
            guard=Guard(database, self.clock, self.games),
            games=self.games,
        )
        for game in GAMES:
            self.games.add(game(shared))
        self.venue_settings = VenueSettings(shared)
        self.tools = Tools(shared)
        self.league = League(shared)
        self.coach = Coach(shared)
        self.moderation = Moderation(shared)
        self.rooms = Rooms(shared, self.venue_settings)
        self.seats = Seats(shared, self.rooms)
        self.links = Links(shared, self.rooms)
        self.privacy = Privacy(shared)
        self.sweeper = Sweeper(shared)

    async def resume(self) -> None:
        """Pick up whatever was under way. Call it once front ends are listening."""
        await self.venue_settings.resume()
        await self.roster.resume()
        await self.shared.guard.resume()
        await self.sweeper.resume()
        await self.league.resume()
        for game in self.games:
            await game.resume()

    async def close(self) -> None:
        self.workers.close()
        await self.background.close()
