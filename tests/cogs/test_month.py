"""A month in a server that was set up once. The bot is restarted to pass over its idle hours."""

from collections import Counter
from datetime import UTC, datetime
from random import Random
from typing import NamedTuple

from core.lexicon import FAMILIAR, shipped_lexicon
from tests.support.chat.dailies import HOUR, hub
from tests.support.chat.nights import now, saying, vote, wait_for, wait_for_tiles
from tests.support.chat.world import DAY, labels, text_of

FRIDAY = 4
DAYS = 33
"""From Thursday 1 January to the Monday after the month's end."""


class Habit(NamedTuple):
    finds: float
    """This share of a board's familiar words."""
    daily: float
    nights: float
    signs_up: bool = True


HABITS = {
    "Ada": Habit(0.60, 1, 1),
    "Bram": Habit(0.45, 0.3, 1),
    "Cleo": Habit(0.35, 0.5, 0.6),
    "Dev": Habit(0.30, 0, 1, signs_up=False),
    "Elif": Habit(0.25, 0.3, 0.8),
    "Finn": Habit(0.20, 0.1, 0.6),
    "Gus": Habit(0.16, 0.2, 0),
    "Hana": Habit(0.13, 0.2, 0.8),
    "Ivo": Habit(0.10, 0, 0.6, signs_up=False),
    "Jo": Habit(0.08, 0.7, 1),
    "Kit": Habit(0.06, 0.1, 0.5),
    "Lou": Habit(0.05, 0.1, 1),
}


class Month:
    def __init__(self, world):
        self.world, self.random = world, Random(1)
        self.players = {name: world.member(name) for name in HABITS}
        self.began = now() // DAY * DAY
        self.shots, self.winners = set(), []

    async def skip_to(self, day, hours):
        await self.world.restart(down_for=self.began + day * DAY + hours * HOUR - now())

    async def shoot(self, name, message):
        if name not in self.shots:
            self.shots.add(name)
            await self.world.screenshot(name, message, self.players["Lou"])

    def who(self, habit):
        return [name for name in HABITS if self.random.random() < getattr(HABITS[name], habit)]

    async def enter(self, name, words):
        count = max(1, round(len(words) * HABITS[name].finds * self.random.uniform(0.7, 1.3)))
        found = self.random.sample(words[: max(count * 3, 12)], min(count, len(words)))
        await self.players[name].slash(self.world.channel, "w", words=" ".join(found))

    async def play_the_daily(self):
        for name in self.who("daily"):
            player = self.players[name]
            board = await player.click(await hub(self.world, player), label="Play the board")
            await self.enter(name, self.world.familiar_words()[::-1])
            await player.click(board.response, label="Finish now")

    async def hold_the_night(self, day, week):
        world, coming = self.world, self.who("nights")
        invitation = saying(world, "I will mention you")[-1]
        for name in coming:
            if HABITS[name].signs_up:
                await self.players[name].click(invitation, label="I'm in")
        await self.shoot("1-invitation", saying(world, "I will mention you")[-1])
        await self.skip_to(day, 19.999)
        await self.shoot("2-lobby", await wait_for(world, "Game night is starting"))
        await self.play_a_round([name for name in coming if HABITS[name].signs_up])
        await wait_for(world, "After 1 of 4")
        if week:  # By now they have pars.
            await self.shoot("3-results", world.public()[-2])
        for number in (1, 2, 3):
            question = await wait_for(world, f"Real or fake? {number} of 3")
            for name in coming:
                rightly = self.random.random() < 0.3 + HABITS[name].finds / 2
                await vote(world, self.players[name], question, rightly=rightly)
        await self.shoot("4-score", await wait_for(world, "After 2 of 4"))
        await self.play_a_round(coming)
        if week % 2:
            await world.restart(down_for=20)
        await wait_for(world, "After 3 of 4")
        await self.play_a_round(coming)
        winner = await wait_for(world, "I'm in next week")
        await self.shoot(f"5-winner-{week // 4}", winner)
        self.winners.append(text_of(winner).partition("\n")[0])
        assert all(f"**{name}**" in text_of(winner) for name in coming)
        await self.players["Lou"].click(winner, label="I'm in next week")

    async def play_a_round(self, names):
        words = await wait_for_tiles(self.world)
        familiar = [word for word in words if shipped_lexicon().offers(word, FAMILIAR)]
        for name in names:
            await self.enter(name, familiar)


async def test_a_server_that_is_set_up_once_is_still_playing_a_month_later(world):
    month = Month(world)
    await world.mod.slash(world.channel, "settings", daily_channel=world.channel)
    await world.mod.slash(world.channel, "night", when="Fridays at 8pm")
    posts = {}
    for day in range(DAYS):
        seen = len(world.public())
        await month.skip_to(day, 12)
        date = datetime.fromtimestamp(now(), UTC).date()
        [post] = [m for m in world.public()[seen * bool(day) :] if "I'm in" not in labels(m)]
        await month.play_the_daily()
        posts[date] = text_of(post)
        if day in (11, 31):
            await world.env.advance_time(60)
            await month.shoot(f"6-post-{date}", next(m for m in world.public() if m.id == post.id))
        if date.weekday() == FRIDAY:
            await month.hold_the_night(day, day // 7)

    kinds = Counter(
        kind for kind in ("It has begun", "is starting", "the night!") for _ in saying(world, kind)
    )
    assert list(kinds.values()) == [5, 5, 5]
    assert len(set(month.winners)) > 1, "The strongest should not take every night"
    recaps = [date for date, post in posts.items() if "champion" in post]
    assert recaps == [date for date in posts if date.weekday() == 0 or date.day == 1][1:]
    table = await month.players["Lou"].slash(world.channel, "leaderboard", period="last_month")
    await month.shoot("7-month", table.response)
    assert "Ada" in text_of(table)
    assert world.rows("SELECT count(DISTINCT user_id) FROM league_results") == [(len(HABITS),)]
