"""Describes each route's answer in OpenAPI, from the shape in its annotation, such as `Answer[MadeTable]`.

It is done when `/openapi.json` is first asked for, so neither starting the server nor a request pays for it.
"""

import ast
import inspect
import sys
from collections.abc import Iterable, Iterator
from functools import cache, reduce
from itertools import pairwise
from operator import or_
from types import ModuleType, UnionType
from typing import Annotated, Any, NotRequired, Union, get_args, get_origin, get_type_hints, is_typeddict

import typing_extensions
from fastapi.routing import APIRoute
from pydantic import Field, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema
from starlette.routing import BaseRoute

from wardroom import games
from wardroom.core.rules import Json
from wardroom.core.shapes import BaseEntry, BaseView, ByGame, shapes_of
from wardroom.server.http import lean
from wardroom.server.http.answers import CatalogFields, LeanFields
from wardroom.tables.model.shapes import TableFields

SHARED = (BaseView, BaseEntry, CatalogFields, LeanFields, TableFields)
"""No route answers with these alone, but a client that serves every game is written against them."""


def describe_answers(document: Json, routes: Iterable[BaseRoute]) -> None:
    answers = [
        (route, get_type_hints(route.endpoint)["return"]) for route in routes if isinstance(route, APIRoute)
    ]
    shaped = [(route, answer) for route, answer in answers if hasattr(answer, "shape")]
    shapes = {route.name: answer.shape for route, answer in shaped}
    shapes |= {shape.__name__: shape for shape in SHARED}
    schemas, components = TypeAdapter.json_schemas(
        [(name, "serialization", TypeAdapter(_for_pydantic(shape))) for name, shape in shapes.items()],
        ref_template="#/components/schemas/{model}",
        schema_generator=_WithoutFieldTitles,
    )
    for route, answer in shaped:
        for method in route.methods or ():
            success = document["paths"][route.path][method.lower()]["responses"]["200"]
            success["content"] = {answer.media_type: {"schema": schemas[route.name, "serialization"]}}
    known = document["components"]["schemas"]
    if shared := known.keys() & components["$defs"].keys():
        raise TypeError(f"A request's body and an answer's shape have the same name: {sorted(shared)}")
    known |= components["$defs"]


class _WithoutFieldTitles(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False


def _for_pydantic(shape: Any) -> Any:
    """The same shape in terms that Pydantic takes. On Python 3.11 it refuses the standard library's TypedDict."""
    origin, arguments = get_origin(shape), get_args(shape)
    if is_typeddict(shape):
        return _rebuilt(shape)
    if origin is Annotated:
        note = arguments[1]
        return _either(_of_every_game(note.part)) if isinstance(note, ByGame) else _for_pydantic(note)
    if origin is NotRequired:
        return _for_pydantic(arguments[0])
    if origin in (Union, UnionType):
        return _either(map(_for_pydantic, arguments))
    if origin in (list, dict, tuple):
        return origin[tuple(map(_for_pydantic, arguments))]
    return shape


def _either(choices: Iterable[Any]) -> Any:
    return reduce(or_, choices)


def _of_every_game(part: str) -> Iterator[Any]:
    for game in games.NAMES:
        shapes = shapes_of(game)
        if part == "table":
            yield from _tables_of(game)
        elif part == "catalog":
            yield _catalog_of(game)
        elif part == "preview":
            yield from map(_rebuilt, shapes.previews)
        else:
            yield _rebuilt(getattr(shapes, part))


@cache
def _tables_of(game: str) -> tuple[Any, Any]:
    """The whole view of a table of this game, and the lean one."""
    shapes = shapes_of(game)
    whole = _fields(shapes.view) | _fields(TableFields) | {"log": list[_rebuilt(shapes.entry)]}  # type: ignore[misc]
    constant = _typed_dict(f"{game.title()}Constant", {name: whole[name] for name in shapes.constant})
    left_out = (*shapes.constant, *lean.NEVER_SENT)
    kept = {name: field for name, field in whole.items() if name not in left_out}
    entry = _fields(shapes.entry)
    entry |= {name: NotRequired[entry[name]] for name in lean.SENT_UNLESS_EMPTY}
    kept["log"] = list[_typed_dict(f"{game.title()}LeanEntry", entry)]  # type: ignore[misc]
    lean_fields = kept | _fields(LeanFields) | {"constant": NotRequired[constant]}
    return _typed_dict(f"{game.title()}Table", whole), _typed_dict(f"{game.title()}LeanTable", lean_fields)


@cache
def _catalog_of(game: str) -> Any:
    fields = _fields(shapes_of(game).catalog) | _fields(CatalogFields)
    return _typed_dict(f"{game.title()}Catalog", fields)


@cache
def _rebuilt(shape: type) -> Any:
    """A game's own shape has the game's name before its own, as in `OlympicsView`."""
    package = shape.__module__.split(".")[1]
    prefix = package.title() if package in games.NAMES else ""
    return _typed_dict(prefix + shape.__name__, _fields(shape), shape.__doc__)


def _typed_dict(name: str, fields: Json, about: str | None = None) -> Any:
    make: Any = typing_extensions.TypedDict
    made = make(name, fields)
    made.__doc__ = about
    return made


def _fields(shape: Any) -> Json:
    notes, fields = _docstrings(shape), {}
    for name, annotation in get_type_hints(shape, include_extras=True).items():
        field: Any = Annotated[_for_pydantic(annotation), Field(description=notes.get(name))]
        fields[name] = field if name in shape.__required_keys__ else NotRequired[field]
    return fields


def _docstrings(shape: type) -> dict[str, str]:
    """The text under each field, with those that it inherits. Python keeps none of it, so the source is read."""
    module = sys.modules[shape.__module__]
    source = _classes_in(module)[shape.__name__]
    notes: dict[str, str] = {}
    for base in source.bases:
        if is_typeddict(parent := getattr(module, ast.unparse(base), None)):
            notes |= _docstrings(parent)  # type: ignore[arg-type]
    for lines in pairwise(source.body):
        match lines:
            case ast.AnnAssign(target=ast.Name(id=name)), ast.Expr(value=ast.Constant(value=str(text))):
                notes[name] = inspect.cleandoc(text)
    return notes


@cache
def _classes_in(module: ModuleType) -> dict[str, ast.ClassDef]:
    statements = ast.parse(inspect.getsource(module)).body
    return {statement.name: statement for statement in statements if isinstance(statement, ast.ClassDef)}
