"""All that a program can be written against, as lines of text: routes, fields, flags and public names."""

import inspect
from importlib import import_module

import typer.main

import wardroom
from wardroom.cli.main import app

PUBLIC_MODULES = ("wardroom", "wardroom.bots", "wardroom.envs")


def routes(openapi):
    for path, methods in openapi["paths"].items():
        for method, operation in methods.items():
            route = f"route {method.upper()} {path}"
            yield route
            for parameter in operation.get("parameters", ()):
                yield f"{route} {parameter['in']} {parameter['name']}"
            body = operation.get("requestBody", {}).get("content", {}).get("application/json", {})
            for field in fields_of(body.get("schema", {}), openapi):
                yield f"{route} body {field}"


def fields_of(schema, openapi):
    if "$ref" in schema:
        schema = openapi["components"]["schemas"][schema["$ref"].rpartition("/")[2]]
    yield from schema.get("properties", ())
    for choice in schema.get("anyOf", ()):
        yield from fields_of(choice, openapi)


def flags(command=None, name="wardroom"):
    command = command or typer.main.get_command(app)
    yield f"command {name}"
    for parameter in command.params:
        for flag in (*parameter.opts, *parameter.secondary_opts):
            yield f"command {name} {flag if flag.startswith('-') else 'ARGUMENT'}"
    for word, subcommand in getattr(command, "commands", {}).items():
        yield from flags(subcommand, f"{name} {word}")


def arguments(name, thing):
    """An argument that can be given by position must keep its place too."""
    yield f"name {name}"
    if inspect.isfunction(thing):
        for place, parameter in enumerate(inspect.signature(thing).parameters.values()):
            by_position = parameter.kind in (parameter.POSITIONAL_ONLY, parameter.POSITIONAL_OR_KEYWORD)
            yield f"name {name}({parameter.name})" + (f" at {place}" if by_position else "")


def names():
    for module_name in PUBLIC_MODULES:
        module = import_module(module_name)
        for name in module.__all__:
            thing = getattr(module, name)
            yield from arguments(f"{module_name}.{name}", thing)
            for member, value in vars(thing).items() if inspect.isclass(thing) else ():
                if not member.startswith("_"):
                    yield from arguments(f"{module_name}.{name}.{member}", value)
    for game in ("olympics", "squadrons"):
        for bot in wardroom.bots.names(game):
            yield f"bot {game} {bot}"


def paths_in(value, prefix):
    """Every field of some JSON. The items of a list share one path."""
    yield prefix
    if isinstance(value, dict):
        for key, item in value.items():
            yield from paths_in(item, f"{prefix}.{key}")
    elif isinstance(value, list | tuple):
        for item in value:
            yield from paths_in(item, f"{prefix}[]")


def view_fields(client):
    """What a seat is sent when it asks for its table with no arguments."""
    tables = {
        "olympics": {"ships": ["orion 0113 B"], "puck": "0214", "storms": False},
        "squadrons": {"squadrons": ["Red Iowa", "Blue Yamato"]},
    }
    for game, options in tables.items():
        table = client.post("/api/tables", json={"game": game, "seed": 1, **options}).json()
        token = {"Authorization": f"Bearer {table['seats']['Red']}"}
        yield from paths_in(client.get(f"/api/tables/{table['id']}", headers=token).json(), f"field {game}")


def surface(client):
    return {*routes(client.get("/openapi.json").json()), *flags(), *names(), *view_fields(client)}
