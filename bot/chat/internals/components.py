"""Components as JSON. Building discord.py's own views would be a tenth of the cost of an entry."""

from typing import Any

from discord import ui


def component_json(item: ui.Item[Any]) -> dict[str, Any]:
    return item.to_component_dict()


class JsonView(ui.LayoutView):
    """Just what discord.py asks of a view that it sends, around JSON that is already made."""

    timeout = None

    def __init__(self, box: dict[str, Any]) -> None:
        self._box = box

    def to_components(self) -> list[dict[str, Any]]:
        return [self._box]

    def has_components_v2(self) -> bool:
        return True

    def is_finished(self) -> bool:
        return True

    def is_dispatchable(self) -> bool:
        return False
