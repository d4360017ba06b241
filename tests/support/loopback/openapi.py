"""Checking request bodies against Discord's OpenAPI file, if $DISCORD_OPENAPI names it."""

import json
import os
import re
from functools import cache
from pathlib import Path

from jsonschema_rs import Draft202012Validator

SPEC = os.environ.get("DISCORD_OPENAPI")


def violations(requests):
    """A line for each fault in these requests, which have `method`, `path` and `json`."""
    if not SPEC:
        return []
    faults = (
        _check(request.method.lower(), _template(request.path), json.dumps(request.json))
        for request in requests
        if request.json is not None
    )
    return list(dict.fromkeys(filter(None, faults)))


@cache
def _spec():
    return json.loads(Path(SPEC).read_text(encoding="utf-8"))


@cache
def _routes():
    """The most literal first, so that `messages/@original` wins over `messages/{message_id}`."""
    templates = sorted(_spec()["paths"], key=lambda template: template.count("{"))
    return [(re.compile(re.sub(r"{\w+}", "[^/]+", each)), each) for each in templates]


def _template(path):
    return next((template for pattern, template in _routes() if pattern.fullmatch(path)), path)


@cache
def _validator(method, template):
    try:
        schema = _spec()["paths"][template][method]["requestBody"]["content"]["application/json"]
    except KeyError:
        return None
    return Draft202012Validator(schema["schema"] | {"components": _spec()["components"]})


@cache
def _check(method, template, body):
    if (validator := _validator(method, template)) is None:
        return f"{method} {template} takes no body"
    document = json.loads(body, object_hook=_with_text_ids)
    if validator.is_valid(document):
        return None
    fault = _cause(next(validator.iter_errors(document)))
    return f"{method} {template} at {fault.instance_path}: {fault.message[-300:]} in {body[:1000]}"


def _cause(fault):
    """Where no alternative fits, the one of the right `type` that got furthest was meant."""

    def distance(faults):
        is_another_type = any(each.instance_path[-1:] == ["type"] for each in faults)
        return is_another_type, -max(len(each.instance_path) for each in faults), len(faults)

    alternatives = list(filter(None, getattr(fault.kind, "context", ())))
    return _cause(min(alternatives, key=distance)[0]) if alternatives else fault


def _with_text_ids(part):
    """discord.py itself sends these ids as integers, where the schema has only strings."""
    if "parse" in part and "users" in part:  # Allowed mentions.
        return part | {"users": list(map(str, part["users"]))}
    is_default_value = part.get("type") == "channel"
    key = "id" if "filename" in part or is_default_value else "recipient_id"
    return part | {key: str(part[key])} if key in part else part
