"""Holding every message in a server to its readers' language: the user's only if it is private."""

from bot.chat.cards.card import ACCENT, Card
from core.i18n import current_locale

_EPHEMERAL = 64
_FOR_THE_USER = ACCENT.value + 1


def watch_audiences(world, env, monkeypatch):
    """A list that fills with faults. A card's locale travels as the last bit of its colour."""
    make, build, faults = Card.__init__, Card.as_json, []

    def made(card, *parts, **options):
        make(card, *parts, **options)
        card.is_for_the_user = current_locale() == world.user_locale.value

    def built(card, attach):
        box, files = build(card, attach)
        return box | {"accent_color": _FOR_THE_USER} if card.is_for_the_user else box, files

    def watched(change):
        def changed(*arguments, **options):
            message = change(*arguments, **options)
            guild_id = env.backend.get_channel(message.channel_id).guild_id
            if (
                guild_id
                and env.backend.guilds[guild_id].preferred_locale != world.user_locale.value
            ):
                for box in message.components or ():
                    is_private = bool(message.flags & _EPHEMERAL)
                    if "accent_color" in box and is_private != (
                        box["accent_color"] == _FOR_THE_USER
                    ):
                        faults.append(f"{'private' if is_private else 'public'}: {str(box)[:300]}")
            return message

        return changed

    monkeypatch.setattr(Card, "__init__", made)
    monkeypatch.setattr(Card, "as_json", built)
    for name in ("create_message", "edit_message"):
        monkeypatch.setattr(env.backend, name, watched(getattr(env.backend, name)))
    return faults
