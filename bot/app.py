"""Every service, built once. Discord, the terminal and the web page are each handed this."""

from pathlib import Path

from bot.games.daily.dailies import Dailies
from bot.games.daily.posts import DailyPosts
from bot.games.daily.service import DailyPlay
from bot.games.hunt.service import Hunts
from bot.games.league.service import Leaderboards
from bot.games.moderation.service import Moderation
from bot.games.privacy.service import Privacy
from bot.games.privacy.sweeper import Sweeper
from bot.games.puzzle.service import Puzzles
from bot.games.quiz.service import Quizzes
from bot.games.rounds.archive import Archive
from bot.games.rounds.dealer import Dealer
from bot.games.rounds.engine import Rounds
from bot.games.rounds.lobbies import Lobbies
from bot.games.rounds.service import Play
from bot.games.settings.service import VenueSettings
from bot.games.shared.guard import Secrets
from bot.games.shared.roster import Roster
from bot.games.touch_board.links import Links
from bot.games.touch_board.rooms import Rooms
from bot.games.touch_board.rounds import TouchRounds
from bot.runtime.background import Background
from bot.runtime.clock import Clock
from bot.runtime.workers import Workers
from bot.storage.database import Database
from bot.tools.meanings import open_wordnet
from bot.tools.service import Lookups
from core.lexicon import shipped_lexicon


class App:
    def __init__(
        self,
        database: Database,
        path: Path,
        *,
        wordnet_folder: Path | None = None,
        clock: Clock | None = None,
    ) -> None:
        """`path` is the database's file, which long reads open for themselves."""
        self.database = database
        self.clock = clock = clock or Clock()
        self.lexicon = lexicon = shipped_lexicon()
        self.background = background = Background()
        self.workers = workers = Workers()
        wordnet = open_wordnet(wordnet_folder)

        self.roster = roster = Roster(database)
        self.rounds = rounds = Rounds(database, lexicon, clock, background)
        self.dealer = dealer = Dealer(database, rounds, workers, clock)
        self.archive = archive = Archive(database, lexicon)
        self.lobbies = Lobbies(database, clock, background, roster)
        self.quizzes = Quizzes(database, lexicon, wordnet, clock, background, roster, workers)
        self.puzzles = Puzzles(database, workers, background, clock, roster)
        self.dailies = dailies = Dailies(database, dealer, lexicon, clock)
        self.secrets = secrets = Secrets(database, rounds, self.quizzes, clock)

        self.play = Play(database, clock, rounds, dealer, archive, secrets, roster)
        self.daily_play = DailyPlay(database, dailies, rounds, self.puzzles, archive, roster)
        self.hunts = Hunts(database, clock, dailies, secrets, roster)
        self.links = Links(database, clock, self.play, self.puzzles, roster)
        self.venue_settings = VenueSettings(database)
        self.rooms = Rooms(
            database, clock, rounds, self.play, self.puzzles, self.hunts, self.venue_settings
        )
        self.touch_rounds = TouchRounds(database, rounds, self.play, self.daily_play, self.rooms)
        self.daily_posts = DailyPosts(database, dailies, self.daily_play, clock, background)
        self.lookups = Lookups(database, wordnet, clock, workers, dealer, secrets)
        self.leaderboards = Leaderboards(database, clock)
        self.moderation = Moderation(database, clock, background, archive, roster)
        self.privacy = Privacy(
            database, path, clock, background, rounds, archive, roster, self.venue_settings
        )
        self.sweeper = Sweeper(database, path, clock, background)

    async def resume(self) -> None:
        """Pick up whatever was under way. Call it once front ends are listening."""
        games = self.rounds, self.lobbies, self.quizzes, self.puzzles
        for service in (self.roster, self.sweeper, self.moderation, *games):
            await service.resume()

    async def close(self) -> None:
        self.workers.close()
        await self.background.close()
