"""The HTTP session for answers to interactions, which are half the cost of an entry."""

from typing import Any

import aiohttp
from yarl import URL

# The default's figures, but on the socket: a limit on the whole request costs more to keep.
_TIMEOUT = aiohttp.ClientTimeout(sock_connect=30, sock_read=300)


class AnswerSession:
    """What discord.py's webhook code uses of a session, less the steps that answers can skip.

    They need no pacing and no cookies, and their addresses are escaped already.
    """

    def __init__(self, connector: aiohttp.BaseConnector) -> None:
        self._session = aiohttp.ClientSession(
            connector=connector,
            connector_owner=False,
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=_TIMEOUT,
        )

    def request(
        self, method: str, url: str, *, data: Any, params: dict[str, Any] | None, **options: Any
    ) -> Any:
        if params:
            url += "?" + "&".join(f"{name}={value}" for name, value in params.items())
        if isinstance(data, str):
            data = aiohttp.BytesPayload(data.encode(), content_type="application/json")
        return self._session.request(method, URL(url, encoded=True), data=data, **options)

    async def close(self) -> None:
        await self._session.close()
