"""A party's room, between games."""

from functools import lru_cache

import segno

from bot.games.rounds.wording import MODE_NAMES, MODE_RULES
from bot.games.touch_board.rooms import Rooms
from bot.web.site import Site
from bot.web.views.verdicts import Json
from core.games.rounds.modes import Mode
from core.games.touch_board import Room, RoomScore
from core.i18n import tr
from core.language import EN, languages


async def room_view(rooms: Rooms, room: Room, player: int, site: Site) -> Json:
    scores = await rooms.scores(room)
    return {
        "view": "room",
        "key": f"room-{room.id}",
        **invitation_view(room.code, site),
        "choices": room.choices,
        "languages": [
            (code, language.label)
            for code, language in sorted(
                languages().items(), key=lambda each: EN.fold(each[1].label)
            )
            # One whose pack has gone stays until the leader has chosen another.
            if language.is_installed or code == room.choices.language
        ],
        "modes": [(mode, tr(MODE_NAMES[mode]), tr(MODE_RULES[mode])) for mode in Mode],
        "players": [
            each | {"score": scores.get(each["id"], RoomScore())._asdict()}
            for each in _players(rooms, room, player)
        ],
    }


def room_summary(rooms: Rooms, room: Room, player: int, site: Site) -> Json:
    """For the menu, which is there in every game."""
    return invitation_view(room.code, site) | {"players": _players(rooms, room, player)}


def invitation_view(code: str, site: Site) -> Json:
    qr = _qr_code(site.invitation(code)) if site.lan_url else None
    return {"code": code, "address": site.lan_url, "qr": qr}


def _players(rooms: Rooms, room: Room, player: int) -> list[Json]:
    """Those who are here come first."""
    here = rooms.present(room)
    return [
        {
            "id": each,
            "name": room.players[each],
            "you": each == player,
            "isHere": each in here,
            "leads": each in here[:1],
        }
        for each in sorted(room.players, key=lambda each: each not in here)
    ]


@lru_cache(maxsize=64)
def _qr_code(url: str) -> str:
    return segno.make_qr(url).svg_data_uri(border=2, light="white", omitsize=True)
