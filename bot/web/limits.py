"""How much a visitor may ask for."""

import sys
from contextlib import suppress

MAX_MESSAGE_BYTES = 1024
MAX_SOCKETS = 800
MAX_CONNECTIONS = 2000
MAX_SOCKETS_A_PLAYER = 4
HTTP_SECONDS = 20
"""The whole life of a connection that does not become a socket."""
REUSE_SECONDS = IDLE_SECONDS = 5
"""Together they leave a connection's last request half of that."""
HELLO_SECONDS = 5
HEARTBEAT_SECONDS = 20
SILENT_SECONDS = 60
"""Between whole frames. A browser answers the heartbeat even while its page is asleep."""
UNREAD_SECONDS = 10
GOODBYE_SECONDS = 2
MESSAGES_A_SECOND, MESSAGES_AT_ONCE = 10, 80
WRONG_CODES_A_MINUTE = 10
_OTHER_FILES = 128


def most_connections() -> int:
    """As many as leave files for the rest of the bot, once the system has been asked for more."""
    if sys.platform == "win32":
        return MAX_CONNECTIONS
    import resource

    # A whole backlog can be accepted before any connection has made way.
    wanted = MAX_CONNECTIONS + 2 * MAX_SOCKETS + _OTHER_FILES
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    files, most = (wanted if n == resource.RLIM_INFINITY else min(n, wanted) for n in (soft, hard))
    if files < most:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
            files = most
    return min(MAX_CONNECTIONS, max(files - _OTHER_FILES, files // 4))
