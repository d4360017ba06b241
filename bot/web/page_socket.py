"""The WebSocket of one page."""

from contextlib import suppress

import orjson
from aiohttp import WSMsgType, web

from bot.web import limits
from bot.web.connections import Connection
from bot.web.views.verdicts import Json

FOR_GOOD, FOR_NOW = 4000, 4001
"""Close codes. After the second, a page connects again by itself."""


class PageSocket(web.WebSocketResponse):
    def __init__(self, connection: Connection) -> None:
        super().__init__(
            timeout=1,
            heartbeat=limits.HEARTBEAT_SECONDS,
            autoping=False,  # Or pings would be answered without counting against any limit.
            compress=False,
            max_msg_size=limits.MAX_MESSAGE_BYTES,
        )
        self.connection = connection

    async def tell(self, message: Json) -> None:
        with suppress(ConnectionError):  # Its reader is about to find that out.
            await self.send_frame(orjson.dumps(message, default=list), WSMsgType.TEXT)

    async def turn_away(self, code: int, sentence: str) -> None:
        self.connection.end_soon()
        await self.tell({"type": "goodbye", "text": sentence, "isFinal": code == FOR_GOOD})
        await self.close(code=code)
