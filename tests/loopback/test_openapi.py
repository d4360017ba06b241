"""The check of request bodies can fail."""

from types import SimpleNamespace

import pytest

from tests.support.loopback.openapi import SPEC, violations

pytestmark = pytest.mark.skipif(not SPEC, reason="DISCORD_OPENAPI is not set")


def suggestions(number):
    choices = [{"name": "word", "value": "word"}] * number
    return "POST", "/interactions/1/token/callback", {"type": 8, "data": {"choices": choices}}


def card_text(length):
    box = {"type": 17, "components": [{"type": 10, "content": "a" * length}]}
    return "PATCH", "/webhooks/1/token/messages/@original", {"components": [box]}


def alt_text(length):
    picture = {"id": 0, "filename": "0.png", "description": "a" * length}
    return "POST", "/channels/1/messages", {"attachments": [picture]}


def option_description(length):
    option = {"type": 3, "name": "words", "description": "a" * length}
    return "PUT", "/applications/1/commands", [{"name": "w", "options": [option]}]


@pytest.mark.parametrize(
    ("make", "limit"),
    [(suggestions, 25), (card_text, 4000), (alt_text, 1024), (option_description, 100)],
)
def test_a_body_just_over_a_limit_is_caught(make, limit):
    def faults(size):
        method, path, body = make(size)
        return violations([SimpleNamespace(method=method, path=path, json=body)])

    assert not faults(limit)
    assert faults(limit + 1)
