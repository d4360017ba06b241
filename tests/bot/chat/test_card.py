"""A card as the JSON that is sent."""

from bot.chat.cards.actions import button, select
from bot.chat.cards.card import Card, Picture, TextFile


async def test_each_part_becomes_its_component():
    card = Card(
        "Heading",
        Picture(b"png", "A board"),
        Picture(b"png", "A board", beside="Beside it"),
        TextFile("words.txt", "cat"),
        [button("Next", "page", 2), None],
        [select("pick", options={"a": "A"})],
    )
    built, files = card.as_json(attach=True)
    assert [each["type"] for each in built["components"]] == [10, 12, 9, 13, 1, 1]
    assert [row["components"][0]["custom_id"] for row in built["components"][-2:]] == [
        "page:2",
        "pick",
    ]
    assert [file.filename for file in files] == ["0.png", "1.png", "words.txt"]
