"""The button that leads to the touch board, for any game's card."""

from bot.chat.cards.actions import button
from bot.chat.cards.card import Card
from bot.settings import Settings
from core.games.touch_board import Kind
from core.i18n import tr


def with_touch(card: Card, settings: Settings, kind: Kind, target: int) -> Card:
    """The card as it is, unless the host serves the page."""
    if settings.web_url is None:
        return card
    row = [button("👆 " + tr("Touch board"), "touch", kind, target)]
    return Card(*card.parts, row, notice=card.notice)
