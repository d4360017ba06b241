"""`tumbleword`, with discord.py pointed at 127.0.0.1: launcher.py PORT [FLAG...] [-- COMMAND]

The command is `run` unless another is given.

--tls    speaks HTTPS to the port
--hurry  shortens quizzes and the pauses between retries, and lengthens shutdown's wait, so
         that a test neither sits the first out nor races the last; and keeps workers
         at the usual priority, where other tests cannot starve them
--brief-lobbies  lets a lobby lapse after three seconds
--brief-games  makes the games of a night, and the pauses in it and in Bluff, last a few seconds
--clock  sets the time ahead by the seconds in the file `clock`, which may change as it runs
--bare   runs a discord.py bot that only acknowledges, for benchmarks to compare with
"""

import os
import signal
import sys
import threading
import time
from pathlib import Path
from types import SimpleNamespace

HURRIED_SECONDS = 0.05
CLOCK_FILE = "clock"


def point_at_loopback(port, scheme):
    # Imported here, since worker processes import this file and must stay as light as they are.
    import discord
    from yarl import URL

    discord.http.Route.BASE = f"{scheme}://127.0.0.1:{port}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://127.0.0.1:{port}/")


async def hurried_sleep(seconds):
    import asyncio

    await asyncio.sleep(HURRIED_SECONDS if seconds >= 1 else seconds)


def replace(module, **values):
    """Unlike an assignment, it fails once the module has no such name."""
    for name, value in values.items():
        getattr(module, name)
        setattr(module, name, value)


def shorten_lobbies():
    from bot.games.rounds.starting import lobbies

    replace(lobbies, OPEN_SECONDS=3)


def shorten_games():
    import dataclasses

    from bot.games.bluff import service as bluffs
    from bot.games.night import runner, steps
    from bot.games.quiz import service as quizzes
    from bot.games.rounds.playing import engine
    from bot.games.rounds.starting import request
    from core.games.bluff import rules

    replace(runner, LOBBY_SECONDS=1, BREAK_SECONDS=0.5, LOOK_SECONDS=0.2)
    replace(steps, COUNTDOWN_SECONDS=1, GRACE_SECONDS=0, LOOK_SECONDS=0.2, _ANSWER_SECONDS=0.2)
    replace(engine, GRACE_SECONDS=0)
    replace(request, MIN_SECONDS=1)
    replace(quizzes, SECONDS=2)
    replace(bluffs, _LOOK_SECONDS=0.2)
    steps.OWN_STEPS["boggle"] = dataclasses.replace(steps.OWN_STEPS["boggle"], seconds=4)
    rules.SECONDS[rules.Phase.BREAK] = 0.2
    rules.LAST_CALL_SECONDS.update(dict.fromkeys(rules.LAST_CALL_SECONDS, 0.2))


def hurry():
    import asyncio

    import discord

    from bot.games.quiz import service as quizzes
    from bot.runtime import background, retry
    from bot.runtime.processes import pool, worker

    replace(quizzes, SECONDS=1)
    replace(background, FINISH_SECONDS=50)
    replace(pool, Worker=lambda niceness: worker.Worker(0))
    replace(retry, sleep=hurried_sleep)
    # These call asyncio.sleep themselves, so each is given an asyncio with ours in its place.
    hurried = SimpleNamespace(**vars(asyncio) | {"sleep": hurried_sleep})
    for module in (discord.client, discord.http, discord.shard, discord.webhook.async_):
        replace(module, asyncio=hurried)


def shifted_time(path):
    import mmap

    with Path(path).open("rb") as file:
        ahead = memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)).cast("d")
    return lambda: time.time_ns() / 1e9 + ahead[0]


def exit_with_the_test():
    os.read(0, 1)
    os._exit(1)


def run_bare():
    import discord

    client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), max_messages=None)

    @client.event
    async def on_interaction(interaction):
        await interaction.response.send_message("ok", ephemeral=True)

    client.run(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    _, port, *flags = sys.argv
    point_at_loopback(int(port), "https" if "--tls" in flags else "http")
    threading.Thread(target=exit_with_the_test, daemon=True).start()
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job ignores it.
    if "--clock" in flags:
        replace(time, time=shifted_time(CLOCK_FILE))
    if "--hurry" in flags:
        hurry()
    if "--brief-lobbies" in flags:
        shorten_lobbies()
    if "--brief-games" in flags:
        shorten_games()
    if "--bare" in flags:
        run_bare()
    else:
        from bot.cli import main

        sys.argv = ["tumbleword", *(flags[flags.index("--") + 1 :] if "--" in flags else ["run"])]
        main()
