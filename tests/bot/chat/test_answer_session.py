import asyncio

import aiohttp
import pytest

from bot.chat.internals import answer_session as module


async def test_an_answer_that_meets_silence_is_given_up(monkeypatch):
    hurried = aiohttp.ClientTimeout(sock_read=module._TIMEOUT.sock_read / 10_000)
    monkeypatch.setattr(module, "_TIMEOUT", hurried)

    async def stay_silent(reader, writer):
        await reader.read()
        writer.close()

    async with (
        await asyncio.start_server(stay_silent, "127.0.0.1") as server,
        aiohttp.TCPConnector() as connector,
        asyncio.timeout(60),
    ):
        session, port = module.AnswerSession(connector), server.sockets[0].getsockname()[1]
        with pytest.raises(aiohttp.SocketTimeoutError):
            await session.request("POST", f"http://127.0.0.1:{port}/", data="{}", params=None)
        await session.close()
