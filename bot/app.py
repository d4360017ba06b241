"""Every service, built once. Discord, the terminal and the web page are each handed this."""

from pathlib import Path

from bot.background import Background
from bot.clock import Clock
from bot.games._archive import Archive
from bot.games._daily_play import DailyPlay
from bot.games._daily_posts import DailyPosts
from bot.games._hunts import Hunts
from bot.games._leaderboards import Leaderboards
from bot.games._links import Links
from bot.games._lobbies import Lobbies
from bot.games._lookups import Lookups
from bot.games._moderation import Moderation
from bot.games._play import Play
from bot.games._privacy import Privacy
from bot.games._rooms import Rooms
from bot.games._roster import Roster
from bot.games._secrets import Secrets
from bot.games._setups import Setups
from bot.games._sweeper import Sweeper
from bot.games._touch_rounds import TouchRounds
from bot.games.dailies import Dailies
from bot.games.dealer import Dealer
from bot.games.puzzles import Puzzles
from bot.games.quizzes import Quizzes
from bot.games.rounds import Rounds
from bot.meanings import open_wordnet
from bot.storage.database import Database
from bot.workers import Workers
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
        self.setups = Setups(database)
        self.rooms = Rooms(
            database, clock, rounds, self.play, self.puzzles, self.hunts, self.setups
        )
        self.touch_rounds = TouchRounds(database, rounds, self.play, self.daily_play, self.rooms)
        self.daily_posts = DailyPosts(database, dailies, self.daily_play, clock, background)
        self.lookups = Lookups(database, wordnet, clock, workers, dealer, secrets)
        self.leaderboards = Leaderboards(database, clock)
        self.moderation = Moderation(database, clock, background, archive, roster)
        self.privacy = Privacy(
            database, path, clock, background, rounds, archive, roster, self.setups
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
