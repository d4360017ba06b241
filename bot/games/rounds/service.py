"""Playing rounds. Every front end comes in here, saying who asks and where."""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.games.rounds.archive import OUT_OF_DATE, Archive
from bot.games.rounds.dealer import Dealer, Request
from bot.games.rounds.engine import TOO_LATE, Rounds
from bot.games.rounds.live import GRACE_SECONDS, LONGEST_COUNTDOWN_SECONDS, LiveRound
from bot.games.rounds.queries import outcomes, seats
from bot.games.rounds.queries import rounds as stored
from bot.games.settings.queries import read_house_rules, read_settings
from bot.games.shared.guard import Secrets
from bot.games.shared.lifecycle import Present
from bot.games.shared.roster import Roster
from bot.runtime.clock import Clock
from bot.storage.database import Database, Reader
from core.errors import Refusal
from core.games.rounds.modes import Mode
from core.games.rounds.receipt import RoundReceipt
from core.games.rounds.round import Round, RoundKind
from core.games.shared.referee import Referee
from core.i18n import tr
from core.venue import Asker, Player

COUNTDOWN_SECONDS = LONGEST_COUNTDOWN_SECONDS
LATE_SECONDS = 120
"""How long after a round a stray list is still taken to be meant for it."""


class Runner(NamedTuple):
    id: int
    name: str
    words: int
    points: int | None
    """None in a mode where scores are secret."""


class Scene(NamedTuple):
    """All that anyone may know of a round in play."""

    round: Round
    runners: list[Runner]
    """The leader first."""
    team_words: list[str]
    """In co-op, the latest first."""
    is_revealed: bool
    is_ending: bool
    seconds_left: float


class Play:
    def __init__(
        self,
        database: Database,
        clock: Clock,
        rounds: Rounds,
        dealer: Dealer,
        archive: Archive,
        secrets: Secrets,
        roster: Roster,
    ) -> None:
        self._database = database
        self._clock = clock
        self._rounds = rounds
        self._dealer = dealer
        self._archive = archive
        self._secrets = secrets
        self._roster = roster

    async def start(self, asker: Asker, request: Request) -> Round:
        """The caller passes it to `show`."""
        self._roster.check(asker.venue.id, asker.id)
        language = (
            request.language or (await read_settings(self._database, asker.venue.id)).language
        )
        request = replace(
            request,
            guild_id=asker.venue.id,
            channel_id=asker.channel_id,
            user_id=asker.id,
            language=language,
        )
        # Otherwise a board's words could be read from a quick second round on a copy of it.
        screen = partial(self._secrets.check_board, asker, language=language, unless_typed=True)
        return (await self._dealer.start(request, screen)).round

    async def following(self, asker: Asker, round_id: int) -> Request:
        """What comes after a round: the next of its match, or the same again on fresh tiles."""
        last = await stored.read_round(self._database, round_id)
        if last.channel_id is None or not last.is_visible_to(asker):
            raise Refusal(tr(OUT_OF_DATE))
        request = Request.after(last, last.channel_id, asker.id)
        if last.ends_match:
            return request
        players = {*await seats.read_players(self._database, last.id)}
        by_dm = await self._archive.dm_players(last)
        if asker.id not in {*players, *by_dm, last.started_by} and not asker.moderates:
            raise Refusal(tr("Only the match's players can move it on: join in on its next board."))
        has_company = bool(players - {asker.id} or by_dm)
        return replace(request, players=tuple(players), countdown=COUNTDOWN_SECONDS * has_company)

    async def show(self, round_: Round, present: Present) -> None:
        await self._rounds.show(round_.id, present)

    def running(self, asker: Asker) -> Scene | None:
        """The round of the asker's channel."""
        live = self._rounds.in_channel(asker.channel_id)
        if live and not self._rounds.is_open(live):
            raise Refusal(tr("This channel's round is being scored: try again in a few seconds."))
        return self.scene(live.round.id) if live else None

    def scene(self, round_id: int) -> Scene | None:
        """None once the round has closed. It holds nothing that its players may not see."""
        if (live := self._rounds.find(round_id)) is None or live.closed:
            return None
        round_, runners = live.round, []
        for player, name in live.players.items():
            words = live.words_of(player)
            points = None
            if round_.mode is Mode.RACE:
                points = max(0, round_.scoring.total(words) - live.fine_of(player))
            runners.append(Runner(player, name, len(words), points))
        return Scene(
            round_,
            sorted(runners, key=lambda runner: (-(runner.points or 0), -runner.words)),
            list(reversed(live.first_finders)) if round_.mode is Mode.COOP else [],
            self._rounds.is_revealed(live),
            self._rounds.is_ending(live),
            round_.ends_at - self._clock(),
        )

    def dm_players(self, round_id: int) -> list[int]:
        live = self._rounds.find(round_id)
        return sorted(live.dm_players) if live else []

    def is_in_play(self, round_id: int) -> bool:
        live = self._rounds.find(round_id)
        return bool(live and not live.closed)

    async def find(self, asker: Asker, round_id: int) -> Round:
        """In play or over."""
        if live := self._reachable(asker, round_id):
            return live.round
        return await self._archive.round(asker, round_id)

    def open_box(self, asker: Asker, round_id: int) -> tuple[Round, float] | None:
        """Note that the asker is typing. Gives the seconds left, or None if there are none."""
        live = self._reachable(asker, round_id)
        if live is None or not self._rounds.is_open(live, at=asker.at):
            return None
        self._roster.check(live.round.guild_id, asker.id)
        self._rounds.join(live, self._as_known_in(live, asker))
        self._rounds.check_revealed(live)
        live.typing.add(asker.id)
        return live.round, live.round.ends_at - self._clock()

    def attend(self, asker: Asker, round_id: int) -> RoundReceipt | None:
        """Join a round without a word. Gives the asker's list, or None once it has closed."""
        if (live := self._reachable(asker, round_id)) is None or live.closed:
            return None
        self._roster.check(live.round.guild_id, asker.id)
        if self._rounds.is_open(live):
            self._rounds.join(live, self._as_known_in(live, asker))
        return live.receipt(asker.id)

    async def move_to_dms(
        self, asker: Asker, round_id: int, send: Callable[[Scene], Awaitable[None]]
    ) -> bool:
        """`send` shows them the round there, or refuses. False if the round takes no more."""
        live, scene = self._reachable(asker, round_id), self.scene(round_id)
        if live is None or scene is None or not self._rounds.is_open(live):
            return False
        self._roster.check(live.round.guild_id, asker.id)
        await self._rounds.seat_in_dms(live, asker.player, partial(send, scene))
        return True

    async def enter(
        self, asker: Asker, round_id: int, text: str, *, with_grace: bool
    ) -> RoundReceipt:
        """Returns once the words are committed. A late list is judged, but not kept."""
        live = self._reachable(asker, round_id)
        grace = GRACE_SECONDS if live and with_grace and asker.id not in live.told_late else 0
        if not (live and self._rounds.is_open(live, grace, asker.at)):
            return await self._judge_late(asker, round_id, text)
        self._roster.check(live.round.guild_id, asker.id)
        if asker.id not in live.dm_players:
            live.typing.discard(asker.id)
        return await self._rounds.enter(
            round_id,
            self._as_known_in(live, asker),
            text,
            with_grace=with_grace,
            at=asker.at,
            is_hushed=self._hush(asker),
        )

    async def round_at_hand(self, asker: Asker) -> int | None:
        """Where words go that name no round: the open one that came up last, or one just over."""
        rounds = self._rounds
        near = [rounds.private_to(asker.venue.id, asker.id), rounds.in_channel(asker.channel_id)]
        if asker.is_alone:
            near += [live for live in rounds.in_play() if asker.id in live.dm_players]
        live = max(
            filter(None, near),
            key=lambda live: (rounds.is_open(live, at=asker.at), live.round.id),
            default=None,
        )
        if live:
            return live.round.id
        lately = self._clock() - LATE_SECONDS, self._clock()
        here = await outcomes.last_scored(self._database, asker, *lately)
        by_dm = (
            await seats.last_scored_by_dm(self._database, asker.id, *lately)
            if asker.is_alone
            else 0
        )
        return max(here, by_dm) or None

    async def stop(self, asker: Asker, round_id: int | None = None) -> Round | None:
        """The channel's round, unless one is named. It is returned if scoring has to wait."""
        live = (
            self._rounds.find(round_id) if round_id else self._rounds.in_channel(asker.channel_id)
        )
        if live is None or not live.round.is_visible_to(asker):
            raise Refusal(tr("There is no round in this channel to stop."))
        if not live.round.may_be_stopped_by(asker):
            raise Refusal(tr("Only whoever started the round, or a moderator, can stop it."))
        live.typing.discard(asker.id)
        return None if await self._rounds.stop(live) else live.round

    def _reachable(self, asker: Asker, round_id: int) -> LiveRound | None:
        if (live := self._rounds.find(round_id)) is None:
            return None
        if live.round.is_visible_to(asker) or (asker.is_alone and asker.id in live.players):
            return live
        raise Refusal(tr(OUT_OF_DATE))

    def _as_known_in(self, live: LiveRound, asker: Asker) -> Player:
        """A direct message does not carry someone's name in the server."""
        if asker.venue == live.round.venue:
            return asker.player
        return Player(asker.id, live.players[asker.id])

    def _hush(self, asker: Asker) -> Callable[[str], bool]:
        return partial(self._secrets.hints_at_a_quiz, asker)

    async def _judge_late(self, asker: Asker, round_id: int, text: str) -> RoundReceipt:
        round_ = await self.find(asker, round_id)
        if round_.game is RoundKind.DAILY and self._clock() > round_.ends_at + LATE_SECONDS:
            raise Refusal(tr(TOO_LATE))  # Others have yet to play that board.
        if live := self._rounds.find(round_id):
            live.told_late.add(asker.id)
            referee, mine, found = live.referee, live.words_of(asker.id), live.known_finds
        else:
            results = await self._archive.read(round_id)
            round_, found = results.round, results.found
            mine = [w for s in results.standings if s.player == asker.id for w in s.words]
            referee = await stored_referee(self._database, round_)
        return RoundReceipt(
            round=round_,
            language=round_.language,
            verdicts=referee.judge(text, self._hush(asker)).verdicts(mine),
            words=mine,
            is_late=True,
            found_by_others=found,
        )


async def stored_referee(reader: Reader, round_: Round) -> Referee:
    settings = await read_settings(reader, round_.guild_id)
    house = await read_house_rules(reader, settings, round_.language)
    solution, lexicon = (
        await stored.read_solution(reader, round_.id),
        round_.language.lexicon_or_empty,
    )
    return Referee(round_.board, solution, round_.scoring.min_length, lexicon, house)
