"""The game that a page's link leads to now: its view, and the moves that are made in it."""

from collections.abc import Awaitable, Callable

from bot.app import App
from bot.games.daily.service import DailyGames
from bot.games.hunt.service import Hunts
from bot.games.puzzle.moves import AttemptState
from bot.games.puzzle.service import Puzzles
from bot.games.rounds.playing.scene import Scene
from bot.games.rounds.service import Rounds
from bot.games.touch_board.links import DAY_IS_OVER, Expired
from bot.games.touch_board.rooms import NO_SEAT
from bot.games.touch_board.seats import MOVE_MINUTES
from bot.storage.unavailable import DatabaseUnavailable, report
from bot.web.messages import (
    Action,
    Choose,
    HuntHint,
    OtherSeat,
    OwnSeat,
    Press,
    Rename,
    SeatAction,
    Word,
)
from bot.web.site import Site
from bot.web.views import rounds as views
from bot.web.views.coach import lesson_view
from bot.web.views.hunt import hunt_verdict, hunt_view
from bot.web.views.puzzle import make_move, puzzle_view
from bot.web.views.room import invitation_view, room_summary, room_view
from bot.web.views.verdicts import Json, too_late
from core.errors import Refusal
from core.games.rounds.round import Round
from core.games.touch_board import GameKind, Link, Target
from core.i18n import tr
from core.venue import Asker


class PageGame:
    def __init__(
        self, app: App, site: Site, token: str, link: Link, tell: Callable[[Json], Awaitable[None]]
    ) -> None:
        self._app = app
        self._site = site
        self._token = token
        self.link = link
        self._tell = tell
        self._target: Target | None = None
        self._round: Round | None = None
        self._words_told = 0

    @property
    def asker(self) -> Asker:
        return self.link.asker

    @property
    def is_hunt(self) -> bool:
        return self._target is not None and self._target.kind is GameKind.HUNT

    async def check_link(self) -> None:
        try:
            link = await self._app.links.open(self._token)
        except Expired:
            if self.link.target.kind is not GameKind.ROOM:
                raise
            await self._app.rooms.read(self.asker)  # It says so if the room has closed.
            raise Refusal(tr(NO_SEAT)) from None
        if link.asker.id != self.asker.id:  # Another seat has been moved to this browser.
            raise Refusal(tr(NO_SEAT))
        self.link = link

    async def enter(self, message: Word, shown_key: object) -> Json:
        """A word goes only to the game that the link has led to."""
        app, round_, target = self._app, self._round, self._target
        if target is None or message.game != shown_key:
            return too_late()
        try:
            if not message.word.isalpha():
                raise Refusal(tr("Not just letters"))
            # Nobody can delete their data while in a round, so there a link can only expire.
            if target.kind is GameKind.HUNT or app.clock() >= self.link.expires_at:
                await self.check_link()
            if target.kind is GameKind.HUNT:
                hunted = await app.games[Hunts].enter(self.asker, target.day, message.word)
                return hunt_verdict(hunted)
            if round_ is None:
                return too_late()
            receipt = await app.games[Rounds].enter(
                self.asker, round_.id, message.word, with_grace=True
            )
        except Refusal as refusal:
            return {"verdict": "refused", "reason": str(refusal)}
        except DatabaseUnavailable as error:
            return {"verdict": "refused", "reason": report(error)}
        verdict = views.verdict_of(receipt)
        self._words_told += verdict["verdict"] == "accepted"
        return verdict

    async def act(self, message: Action, shown_key: object) -> AttemptState | None:
        app, target = self._app, self._target
        if isinstance(message, SeatAction):
            await self._change_seat(message)
        elif message.game != shown_key:
            return None
        elif isinstance(message, Choose):
            await app.rooms.choose(self.asker, message.choices)
        elif isinstance(message, Press):
            await self._press(message)
        elif isinstance(message, HuntHint):
            if target and target.kind is GameKind.HUNT:
                hunt = await app.games[Hunts].state(self.asker, target.day)
                if hunt and hunt.hints_left == message.hints_left:
                    await app.games[Hunts].hint(self.asker, target.day)
        elif target and target.kind is GameKind.PUZZLE:
            return await make_move(app.games[Puzzles], self.asker, target.id, message)
        return None

    async def _change_seat(self, message: SeatAction) -> None:
        seats, asker = self._app.seats, self.asker
        match message:
            case Rename():
                await seats.rename(asker, message.name)
            case OtherSeat(type="remove"):
                await seats.remove(asker, message.player)
            case OtherSeat():
                await seats.hand_over(asker, message.player)
            case OwnSeat(type="leave"):
                await seats.leave(asker)
            case OwnSeat():
                offer = invitation_view(await seats.offer_move(asker), self._site)
                await self._tell({"type": "move", "minutes": MOVE_MINUTES} | offer)

    async def _press(self, press: Press) -> None:
        links = self._app.links
        match press.type, self._round:
            case "start", None:
                await links.start(self.link)
            case "gather", _:
                await self._app.rooms.gather(self.asker)
            case "next", Round() as round_:
                await links.go_on(self.link, round_)
            case "stop", Round() as round_:
                await links.stop(self.link, round_)
            case "hand_in", Round() as round_:
                await self._app.games[Rounds].hand_in(self.asker, round_.id)
            case "coach", Round(is_attempt=False) as round_:
                if lesson := (await self._app.coach.on_round(self.asker, round_.id)).lesson:
                    told = {"type": "lesson", "key": views.key_of(round_)}
                    await self._tell(told | lesson_view(lesson))

    async def view(self, state: AttemptState | None) -> Json:
        app, player = self._app, self.asker.id
        await self.check_link()
        if self.link.target.kind is not GameKind.ROOM:
            return await self._game_view(self.link.target, state) | {"party": None}
        room = await app.rooms.read(self.asker)
        if room.playing:
            view = await self._game_view(room.playing, state)
        else:
            self._target = self._round = None
            view = await room_view(app.rooms, room, player, self._site)
        leader = next(iter(app.rooms.present(room)), player)
        party = {"leader": room.players.get(leader), "youLead": leader == player}
        summary = room_summary(app.rooms, room, player, self._site)
        return view | {"party": party, "room": summary, "mayStop": leader == player}

    async def _game_view(self, target: Target, state: AttemptState | None) -> Json:
        app, asker = self._app, self.asker
        if target.kind in (GameKind.MATCH, GameKind.DAILY_BOARD):
            self._target, self._round = target, await app.links.current_round(asker, target)
            return (
                await self._round_view(self._round) if self._round else views.ready_view(target.day)
            )
        if target.kind is GameKind.HUNT:
            # A room goes on to the next day's hunt; a link is for one day's.
            day = target.day
            if self.link.target.kind is GameKind.ROOM:
                day = (await app.shared.days.today(asker.venue.id)).day
            hunt = await app.games[Hunts].join(asker, day)
            if hunt is None:
                raise Refusal(tr(DAY_IS_OVER))
            self._target, self._round = Target(GameKind.HUNT, hunt.day.toordinal()), None
            return hunt_view(hunt, (await app.games[DailyGames].my_day(asker)).results, asker.id)
        puzzle_id: int | None = target.id
        if target.kind is GameKind.DAILY_PUZZLE:
            puzzle_id = await app.games[DailyGames].puzzle(asker, target.day)
        if puzzle_id is None:
            raise Refusal(tr(DAY_IS_OVER))
        self._target, self._round = Target(GameKind.PUZZLE, puzzle_id), None
        if state is None or state.set_puzzle.id != puzzle_id:
            state = await app.games[Puzzles].begin(asker.venue.id, puzzle_id, asker.player)
        return await puzzle_view(app.games[Puzzles], state)

    async def _round_view(self, round_: Round) -> Json:
        app, asker = self._app, self.asker
        if (mine := app.games[Rounds].attend(asker, round_.id)) and (
            scene := app.games[Rounds].scene(round_.id)
        ):
            self._words_told = len(mine.words)
            view = views.progress(scene, asker.id) | views.round_view(scene, mine)
            return view | {"mayStop": round_.may_be_stopped_by(asker)}
        return await self._ended_view(round_)

    async def _ended_view(self, round_: Round) -> Json:
        app, asker = self._app, self.asker
        if round_.scored_at is None:
            return {"view": "scoring", "key": views.key_of(round_)}
        archive = app.games[Rounds].archive
        read = archive.attempt if round_.is_attempt else archive.results
        return views.results_view(await read(asker, round_.id), asker.id)

    async def send_progress(self, scene: Scene) -> None:
        progress = {"type": "progress", "key": views.key_of(scene.round)}
        progress |= views.progress(scene, self.asker.id)
        # Words typed in chat, or swiped on another page, are the same list.
        mine = self._app.games[Rounds].own_list(self.asker, scene.round.id)
        if mine and (mine.team or len(mine.words) != self._words_told):
            self._words_told = len(mine.words)
            progress |= views.own_list(mine, scene)
        await self._tell(progress)
