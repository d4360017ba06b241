"""A card as discord.py's objects, beside the JSON that is sent."""

from bot.chat.cards.actions import button, select
from bot.chat.cards.card import Card, Picture, TextFile


def outline(component):
    nested = [*component.get("components", ()), *filter(None, [component.get("accessory")])]
    own = (component.get(key) for key in ("type", "content", "custom_id", "label"))
    return [*own, *map(outline, nested)]


async def test_a_built_card_is_the_one_that_is_sent():
    card = Card(
        "Heading",
        Picture(b"png", "A board"),
        Picture(b"png", "A board", beside="Beside it"),
        TextFile("words.txt", "cat"),
        [button("Next", "page", 2), None],
        [select("pick", options={"a": "A"})],
    )
    view, files = card.build(attach=True)
    [built] = view.to_components()
    assert [each["type"] for each in built["components"]] == [10, 12, 9, 13, 1, 1]
    assert outline(built) == outline(card._as_json(attach=True)[0])
    assert [file.filename for file in files] == ["0.png", "1.png", "words.txt"]
