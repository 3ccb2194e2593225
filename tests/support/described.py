"""Holds real answers to the OpenAPI document. It is stricter than the document: a field that is not described fails."""

import json
import re
from functools import cache

import jsonschema_rs

from wardroom import games
from wardroom.server.app import Routes

DESCRIBED_GAMES = games.NAMES


@cache
def document():
    return Routes().openapi()


def closed(schema):
    if isinstance(schema, list):
        return [closed(part) for part in schema]
    if not isinstance(schema, dict):
        return schema
    copy = {key: closed(part) for key, part in schema.items()}
    return copy | {"additionalProperties": False} if "properties" in schema else copy


@cache
def validator(schema_text):
    return jsonschema_rs.Draft202012Validator(
        json.loads(schema_text) | {"components": closed(document()["components"])}
    )


def faults(schema, data):
    errors = validator(json.dumps(schema)).iter_errors(data)
    return [fault for error in errors for fault in causes(error)]


def causes(error):
    """Where no choice of a union fits, the faults of the one that comes nearest."""
    if choices := getattr(error.kind, "context", None):
        return min(([fault for inner in choice for fault in causes(inner)] for choice in choices), key=len)
    return [f"{'/'.join(map(str, error.instance_path))}: {error.message[-200:]}"]


def check_shape(name, data):
    found = faults({"$ref": f"#/components/schemas/{name}"}, json.loads(json.dumps(data)))
    assert not found, f"This is no {name}: {found}"


def operation_for(method, path):
    for template, methods in document()["paths"].items():
        if method in methods and re.fullmatch(re.sub(r"\{\w+\}", "[^/]+", template), path):
            return methods[method]
    return None


def check_answer(response):
    request = response.request
    operation = operation_for(request.method.lower(), request.url.path)
    if response.status_code != 200 or operation is None or games.NAMES != DESCRIBED_GAMES:
        return
    kind = response.headers["content-type"].partition(";")[0]
    schema, text = operation["responses"]["200"]["content"][kind]["schema"], response.read().decode()
    bodies = {"application/json": [text], "text/event-stream": re.findall("^data: (.*)", text, re.MULTILINE)}
    for body in bodies.get(kind, ()):
        found = faults(
            schema, json.loads(re.sub(r"\\ud[89a-f]..", "?", body))
        )  # it cannot read half a surrogate pair
        assert not found, f"{operation['operationId']} does not answer as it is described: {found}"


def checked(client):
    """The same client, which from here on fails a test at any answer that differs from its description."""
    client.event_hooks["response"].append(check_answer)
    return client
