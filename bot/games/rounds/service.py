"""Playing rounds."""

from collections.abc import Awaitable, Callable, Container, Iterable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from math import inf
from typing import Any, ClassVar

from bot.games.rounds.finished.archive import OUT_OF_DATE, Archive
from bot.games.rounds.finished.voiding import Voiding
from bot.games.rounds.playing.engine import TOO_LATE, RoundEngine
from bot.games.rounds.playing.live import COUNTDOWN_SECONDS, GRACE_SECONDS, LiveRound
from bot.games.rounds.playing.scene import Scene, runners_of
from bot.games.rounds.playing.traffic import Traffic
from bot.games.rounds.queries import outcomes, seats
from bot.games.rounds.queries import rounds as stored
from bot.games.rounds.queries.computers import read_records
from bot.games.rounds.queries.duels import read_whole
from bot.games.rounds.queries.matches import count_wins
from bot.games.rounds.starting.dealer import Dealer
from bot.games.rounds.starting.intervals import Intervals
from bot.games.rounds.starting.lobbies import Lobbies
from bot.games.rounds.starting.request import Request
from bot.games.rounds.wording import GAME_NAMES, RECORD_LABELS, say_record
from bot.games.settings.queries import read_house_rules, read_settings
from bot.games.shared.game import Game, OpenEntry, Pitch, Shared
from bot.games.shared.guard import OpenGame
from bot.games.shared.lifecycle import Present
from bot.storage.database import Reader
from core.errors import Refusal
from core.games.rounds.modes import Mode
from core.games.rounds.receipt import RoundReceipt
from core.games.rounds.round import Round, RoundKind
from core.games.shared.spoilers import Lookup
from core.i18n import mark, tr
from core.venue import Asker, Player

LATE_SECONDS = 120
"""How long after a round a stray list is still taken to be meant for it."""


class Rounds(Game):
    """The one door to rounds. Each call says who asks and where, and is checked against that."""

    tables: ClassVar = {kind: GAME_NAMES[kind] for kind in (RoundKind.BOGGLE, RoundKind.SCRAMBLE)}
    pitches: ClassVar = (
        Pitch(
            "boggle start",
            mark("Boggle"),
            mark("find words in a grid of letters, against the clock"),
        ),
        Pitch("scramble", mark("Scramble"), mark("words from seven letters")),
    )
    help: ClassVar = {
        "boggle start": mark(
            "also has bigger boards, friendly, race and co-op modes, matches and lobbies"
        ),
        "boggle stop": mark("ends a round early"),
    }
    stores = mark("I keep your team in a round, and the par that I work out from your scores.")

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._dealer = Dealer(shared)
        self._engine = RoundEngine(shared)
        self._traffic = Traffic()
        self.archive = Archive(shared)
        self.intervals = Intervals(shared, self.archive)
        self.lobbies = Lobbies(shared)
        self.voiding = Voiding(shared, self.archive)

    async def resume(self) -> None:
        for part in (self.voiding, self._engine, self.lobbies):
            await part.resume()

    async def open_games(self, asker: Asker, lookup: Lookup) -> Iterable[OpenGame]:
        return [
            OpenGame(live.round.key, live.round.ends_at, live.is_near(asker), secret)
            for live in self._engine.in_play()
            for secret in live.secrets
        ]

    def is_on_the_clock(self, user_id: int) -> bool:
        return any(
            live.round.ranked and live.is_played_by(user_id) for live in self._engine.in_play()
        )

    async def open_entry(self, asker: Asker, *, with_grace: bool) -> OpenEntry | None:
        """The open round that came up last, or else one that is just over."""
        near = [
            self._engine.private_to(asker.venue.id, asker.id),
            self._engine.in_channel(asker.channel_id),
        ]
        if asker.is_alone:
            near += [live for live in self._engine.in_play() if asker.id in live.dm_players]
        live = max(
            filter(None, near),
            key=lambda live: (self._engine.is_open(live, at=asker.at), live.round.id),
            default=None,
        )
        found: tuple[float, int] | None = (inf, live.round.id) if live else None
        lately = self._clock() - LATE_SECONDS, self._clock()
        if found := found or await outcomes.last_scored(self._database, asker, *lately):
            return OpenEntry(found[0], partial(self.enter, asker, found[1], with_grace=with_grace))
        return None

    def unscored_since(self, venue_id: int) -> float:
        rounds = (live.round for live in self._engine.in_play())
        return min(
            (r.started_at for r in rounds if r.guild_id == venue_id and r.ranked), default=inf
        )

    async def feats(self, venue_id: int, user_id: int) -> Mapping[str, int | str]:
        records = await read_records(self._database, venue_id, user_id)
        return {
            mark("Match wins"): await count_wins(self._database, venue_id, user_id),
            **{RECORD_LABELS[level]: say_record(*record) for level, record in records.items()},
        }

    async def unrank(self, venue_id: int, user_id: int, today: date) -> None:
        await self.voiding.unrank(venue_id, user_id)

    def check_may_erase(self, user_id: int) -> None:
        if any(live.involves(user_id) for live in self._engine.in_play()):
            raise Refusal(tr("You are in a round: press this again when it has ended."))

    async def export(self, reader: Reader, user_id: int) -> Mapping[str, Any]:
        return {"rounds_started": await stored.rounds_started(reader, user_id)}

    async def erase(self, user_id: int) -> None:
        await stored.disown_rounds(self._database, user_id)

    async def start(self, asker: Asker, request: Request) -> Round:
        """The caller passes it to `show`. If the asker has no channel, only they will see it."""
        self._roster.check(asker.venue.id, asker.id)
        if asker.channel_id is None:
            self.check_no_other_attempt(asker, request.duel_id)
        plan = await self._dealer.plan(asker, request)
        live = await self._engine.start(*plan, request.players, request.team_of)
        if live.round.mode is Mode.HANDICAP and not request.players:
            self._engine.join(live, asker.player)  # So that the board shows their par at once.
            await self._engine.show_pars(live)
        return live.round

    def check_no_other_attempt(self, asker: Asker, duel_id: int | None) -> None:
        if (own := self.private_to(asker)) and own.duel_id != duel_id:
            raise Refusal(tr("Your clock is running on another board: finish that one first."))

    async def following(self, asker: Asker, round_id: int) -> Request:
        """What comes after a round: the next of its match, or the same again on fresh tiles."""
        last = await stored.read_round(self._database, round_id)
        if last.channel_id is None or not last.is_visible_to(asker):
            raise Refusal(tr(OUT_OF_DATE))
        request = Request.after(last)
        if last.ends_match:
            return request
        players = {*await seats.read_players(self._database, last.id)}
        by_dm = await self.archive.dm_players(last)
        if asker.id not in {*players, *by_dm, last.started_by} and not asker.moderates:
            raise Refusal(tr("Only the match's players can move it on: join in on its next board."))
        has_company = bool(players - {asker.id} or by_dm)
        return replace(request, players=tuple(players), countdown=COUNTDOWN_SECONDS * has_company)

    async def show(self, round_: Round, present: Present) -> None:
        await self._engine.show(round_.id, present)

    def running(self, asker: Asker) -> Scene | None:
        """The round of the asker's channel."""
        live = self._engine.in_channel(asker.channel_id)
        if live and not self._engine.is_open(live):
            raise Refusal(tr("This channel's round is being scored: try again in a few seconds."))
        return self.scene(live.round.id) if live else None

    def scene(self, round_id: int) -> Scene | None:
        """None once the round has closed."""
        if (live := self._engine.find(round_id)) is None or live.closed:
            return None
        return Scene(
            live.round,
            runners_of(live),
            list(reversed(live.first_finders)) if live.round.mode is Mode.COOP else [],
            self._engine.is_revealed(live),
            self._engine.is_ending(live),
            live.round.ends_at - self._clock(),
        )

    def is_playing_in(self, channel_id: int) -> bool:
        return bool(self.in_channel(channel_id))

    def in_channel(self, channel_id: int | None) -> Round | None:
        """The round that holds the channel, as it does until it has been scored."""
        live = self._engine.in_channel(channel_id)
        return live.round if live else None

    def private_to(self, asker: Asker) -> Round | None:
        """Their own round that has yet to be scored, such as an attempt at the daily board."""
        live = self._engine.private_to(asker.venue.id, asker.id)
        return live.round if live else None

    def own_list(self, asker: Asker, round_id: int) -> RoundReceipt | None:
        live = self._engine.find(round_id)
        return live.receipt(asker.id) if live else None

    def is_rushed(self) -> bool:
        """Whether entries come so fast, in all venues together, that niceties should wait."""
        return self._traffic.is_rushed(self._clock())

    def dm_players(self, round_id: int) -> list[int]:
        live = self._engine.find(round_id)
        return sorted(live.dm_players) if live else []

    def is_in_play(self, round_id: int) -> bool:
        live = self._engine.find(round_id)
        return bool(live and not live.closed)

    async def find(self, asker: Asker, round_id: int) -> Round:
        """In play or over."""
        if live := self._reachable(asker, round_id):
            return live.round
        return await self.archive.round(asker, round_id)

    def open_box(self, asker: Asker, round_id: int) -> tuple[Round, float] | None:
        """Note that the asker is typing. Gives the seconds left, or None if there are none."""
        live = self._reachable(asker, round_id)
        if live is None or not self._engine.is_open(live, at=asker.at):
            return None
        self._roster.check(live.round.guild_id, asker.id)
        self._engine.join(live, self._as_known_in(live, asker))
        self._engine.check_revealed(live)
        live.typing.add(asker.id)
        return live.round, live.round.ends_at - self._clock()

    def attend(self, asker: Asker, round_id: int) -> RoundReceipt | None:
        """Join a round without a word. Gives the asker's list, or None once it has closed."""
        if (live := self._reachable(asker, round_id)) is None or live.closed:
            return None
        self._roster.check(live.round.guild_id, asker.id)
        if self._engine.is_open(live):
            self._engine.join(live, self._as_known_in(live, asker))
            live.attending[asker.id] = live.players[asker.id]
        return live.receipt(asker.id)

    async def move_to_dms(
        self, asker: Asker, round_id: int, send: Callable[[Scene], Awaitable[None]]
    ) -> bool:
        """`send` shows them the round there, or refuses. False if the round takes no more."""
        live, scene = self._reachable(asker, round_id), self.scene(round_id)
        if live is None or scene is None or not self._engine.is_open(live):
            return False
        self._roster.check(live.round.guild_id, asker.id)
        await self._engine.seat_in_dms(live, asker.player, partial(send, scene))
        return True

    async def enter(
        self, asker: Asker, round_id: int, text: str, *, with_grace: bool
    ) -> RoundReceipt:
        """Returns once the words are committed. A late list is judged, but not kept."""
        live = self._reachable(asker, round_id)
        grace = GRACE_SECONDS if live and with_grace and asker.id not in live.told_late else 0
        if not (live and self._engine.is_open(live, grace, asker.at)):
            return await self._judge_late(asker, round_id, text)
        self._roster.check(live.round.guild_id, asker.id)
        if asker.id not in live.dm_players:
            live.typing.discard(asker.id)
        self._traffic.hear(self._clock())
        return await self._engine.enter(
            round_id,
            self._as_known_in(live, asker),
            text,
            with_grace=with_grace,
            at=asker.at,
            is_hushed=partial(self._shared.guard.is_hushed, asker),
        )

    async def stop(self, asker: Asker, round_id: int | None = None) -> Round | None:
        """The channel's round, unless one is named. It is returned if scoring has to wait."""
        live = (
            self._engine.find(round_id) if round_id else self._engine.in_channel(asker.channel_id)
        )
        if live is None or not live.round.is_visible_to(asker):
            raise Refusal(tr("There is no round in this channel to stop."))
        if not live.round.may_be_stopped_by(asker):
            raise Refusal(tr("Only whoever started the round, or a moderator, can stop it."))
        live.typing.discard(asker.id)
        return None if await self._engine.stop(live) else live.round

    async def finish_attempt(self, asker: Asker, round_id: int) -> bool:
        """It waits for nobody. False if scoring waits for the database."""
        await self.archive.check_is_attempt(asker, round_id)
        if live := self._engine.find(round_id):
            await self._engine.stop(live, wait_for_typists=False)
        return self._engine.find(round_id) is None

    async def score_together(
        self, halves: Sequence[Round], channel_id: int, message_id: int | None
    ) -> None:
        await self._engine.score_together(halves, channel_id, message_id)

    async def outcome_of(self, asker: Asker, round_: Round) -> Round:
        """The round itself, or the whole of which it is half, once the asker can see that."""
        whole = await read_whole(self._database, round_) if round_.duel_id else None
        return whole if whole and whole.channel_id and whole.is_visible_to(asker) else round_

    async def hand_in(self, asker: Asker, round_id: int) -> None:
        """After time, they have no more words. If nobody else may have, the grace is cut short."""
        live = self._engine.find(round_id)
        if live is None or live.closed or (self._engine.is_open(live) and not live.is_stopped):
            return
        live.handed_in.add(asker.id)
        if (live.is_stopped or live.handed_in >= live.players.keys()) and not live.expects_words:
            await self._engine.stop(live)

    def _reachable(self, asker: Asker, round_id: int) -> LiveRound | None:
        if (live := self._engine.find(round_id)) is None:
            return None
        if live.round.is_visible_to(asker) or (asker.is_alone and asker.id in live.players):
            return live
        raise Refusal(tr(OUT_OF_DATE))

    def _as_known_in(self, live: LiveRound, asker: Asker) -> Player:
        """A direct message does not carry someone's name in the server."""
        if asker.venue == live.round.venue:
            return asker.player
        return Player(asker.id, live.players[asker.id])

    async def _judge_late(self, asker: Asker, round_id: int, text: str) -> RoundReceipt:
        round_ = await self.find(asker, round_id)
        if round_.is_attempt and self._clock() > round_.ends_at + LATE_SECONDS:
            raise Refusal(tr(TOO_LATE))  # Others have yet to play that board.
        if live := self._engine.find(round_id):
            live.told_late.add(asker.id)
            referee, mine = live.referee, live.words_of(asker.id)
            found: Container[str] = live.known_finds(asker.id)
        else:
            results = await self.archive.read(round_id)
            round_, found = results.round, results.found
            mine = [w for s in results.standings if s.player == asker.id for w in s.words]
            settings = await read_settings(self._database, round_.guild_id)
            house = await read_house_rules(self._database, settings, round_.language)
            solution = await stored.read_solution(self._database, round_id)
            referee = LiveRound.of(round_, solution, house).referee
        return RoundReceipt(
            round=round_,
            language=round_.language,
            verdicts=referee.judge(text, partial(self._shared.guard.is_hushed, asker)).verdicts(
                mine
            ),
            words=mine,
            is_late=True,
            found_by_others=found,
        )
