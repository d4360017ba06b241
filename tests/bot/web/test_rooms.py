"""A party's rooms, and the command that opens one."""

import asyncio
import re
import signal
import sys
from asyncio.subprocess import PIPE
from types import SimpleNamespace

import ifaddr
import pytest

from bot.games.touch_board import rooms, seats
from bot.settings import Settings
from bot.web.limits import WRONG_CODES_A_MINUTE
from bot.web.site import EVERYWHERE, LOOPBACK, Site, lan_address
from core.errors import Refusal
from tests.support.waiting import BOUND_SECONDS
from tests.support.web.host import Guest

in_the_hosts_loop = pytest.mark.asyncio(loop_scope="module")


@in_the_hosts_loop
async def test_the_first_player_present_leads(host):
    code = await host.app.rooms.open()
    ann, ben = await host.join(code, "Ann"), await host.join(code, "Ben")
    for kind in ("start", "gather"):
        assert "leader" in await ben.ask(kind)
    for wrong in ({"rounds": 11}, {"seconds": 0}, {"dice": "loaded"}, {"size": 9}):
        assert await ann.ask("choose", choices=wrong)
    await ann.socket.close()
    await ben.next("view", party={"leader": "Ben", "youLead": True})
    for _ in range(2):
        await ben.send(type="start", game=ben.view["key"])
    await ben.next("view", view="round")
    assert "in play" in await ben.ask("gather")
    assert host.rows("SELECT count(*) FROM rounds") == [(1,)]


@in_the_hosts_loop
async def test_a_restart_announces_the_room_in_play_until_it_closes(host):
    code = await host.app.rooms.open()
    for name in ("Ann", "Ben"):
        token = (await host.knock(code, name))["token"]
    host.skipped_seconds = 60
    await host.knock(None, "Stray")
    assert await host.app.rooms.open(again=True) == code

    host.skipped_seconds += rooms.IDLE_HOURS * 3600
    assert "has closed" in (await host.knock(code, "Cy"))["refusal"]
    assert await host.app.rooms.open(again=True) != code
    assert host.rows("SELECT count(*) FROM links") == [(0,)]
    late = Guest(await host.socket())
    await late.send(token=token, room=code)
    assert (await late.next("goodbye", isFinal=True))["text"] == "That room has closed."


@in_the_hosts_loop
async def test_seats_last_while_the_room_is_used(host):
    code, idle_seconds = await host.app.rooms.open(), rooms.IDLE_HOURS * 3600
    ann = await host.join(code, "Ann")
    host.skipped_seconds = idle_seconds - 60
    await host.knock(code, "Ben")
    host.skipped_seconds += idle_seconds - 60
    assert await ann.ask("look") is None
    host.skipped_seconds += 60
    await ann.send(type="start", game=ann.view["key"])
    assert "has closed" in (await ann.next("goodbye", isFinal=True))["text"]
    assert not host.rows("SELECT 1 FROM rounds")


@in_the_hosts_loop
async def test_what_the_door_refuses(host, monkeypatch):
    monkeypatch.setattr(rooms, "MAX_ROOMS", 1)
    monkeypatch.setattr(seats, "MAX_PLAYERS", 1)
    for name, cause in {"": "Type a name", "\u202e \n": "Type a name", "x" * 17: "at most"}.items():
        assert cause in (await host.knock(None, name))["refusal"]
    assert "could not read" in (await host.knock(None, 5))["refusal"]
    code = (await host.knock(None, "Zoë 👩‍🚀"))["code"]
    assert host.rows("SELECT name FROM links") == [("Zoë 👩‍🚀",)]
    assert "open already" in (await host.knock(None, "Ben"))["refusal"]
    assert "full" in (await host.knock(code, "Ben"))["refusal"]
    guesses = [host.knock("AAAAAA", "Ben") for _ in range(WRONG_CODES_A_MINUTE + 5)]
    assert "Too many" in str(await asyncio.gather(*guesses))


@pytest.mark.skipif(sys.platform == "win32", reason="It sends a POSIX signal.")
@in_the_hosts_loop
async def test_the_command_needs_no_token_and_opens_the_browser(
    host, tmp_path, monkeypatch, german
):
    monkeypatch.setenv("TUMBLEWORD_DATABASE", str(tmp_path / "party.sqlite3"))
    monkeypatch.setenv("BROWSER", "echo browser %s")

    def party(port, language="de"):
        command = [sys.executable, "-m", "bot", "party", f"--port={port}", f"--language={language}"]
        return asyncio.create_subprocess_exec(*command, stdout=PIPE, stderr=PIPE, cwd=tmp_path)

    refused = await party(host.site.port)
    assert b"choose another with --port" in (await refused.communicate())[1]
    assert refused.returncode == 2

    assert b"no language" in (await (await party(0, "xx")).communicate())[1]

    child = await party(0)
    try:
        async with asyncio.timeout(BOUND_SECONDS):
            while not (line := await child.stdout.readline()).startswith(b"browser"):
                assert line
        port, code = re.search(r"127.0.0.1:(\d+)/#room=(\w+)", line.decode()).groups()
        host.site = Site(LOOPBACK, int(port))
        view = (await host.join(code, "Ann")).view
        assert (view["code"], view["choices"]["language"]) == (code, german.code)
    finally:
        child.send_signal(signal.SIGTERM)
    assert (await child.communicate())[1] == b""
    assert child.returncode == 0


def test_the_address_for_phones_is_that_of_the_home_network(monkeypatch):
    def with_interfaces(**addresses):
        adapters = [
            SimpleNamespace(nice_name=name, ips=[ifaddr.IP(address, 24, name)])
            for name, address in addresses.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        return lan_address()

    assert with_interfaces(lo=LOOPBACK) is None
    assert with_interfaces(lo=LOOPBACK, virbr0="192.168.122.1", wlan0="10.0.0.7") == "10.0.0.7"
    assert with_interfaces(eth0="10.0.0.7", wlan0="192.168.1.9") == "192.168.1.9"
    assert Site(EVERYWHERE, 80).answers_to("192.168.1.9:80")
    assert not Site(EVERYWHERE, 80).answers_to("elsewhere.example")
    assert not Site(LOOPBACK, 80).answers_to("192.168.1.9:80")


def test_the_pages_address_is_tidied_or_refused():
    for typed in ("https://Words.example/play", " https://words.example:443/play/ "):
        assert Settings(_env_file=None, web_url=typed).web_url == "https://words.example/play/"
    for typed in ("words.example", "ftp://words.example", "https://words.example/#a"):
        with pytest.raises(Refusal, match="TUMBLEWORD_WEB_URL"):
            Settings(_env_file=None, web_url=typed)
