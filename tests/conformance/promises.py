"""What every game promises at every decision. Each function checks one promise and changes nothing."""

import json
import pickle

import wardroom
from conformance.secrecy import a_seats_record_loads_to_its_view, secrets_do_not_show
from wardroom import games


def everything(game):
    """All that anyone can learn from a game."""
    return {
        "waiting": game.waiting,
        "outcome": (game.over, game.scores, game.winners),
        "legal": {seat: game.legal(seat) for seat in game.seats},
        "views": {seat: game.view(seat) for seat in (None, *game.seats)},
        "logs": {seat: game.log(seat) for seat in (None, *game.seats)},
        "records": {seat: game.record(seat) for seat in (None, *game.seats)},
    }


def assert_same(one, other):
    ours, theirs = everything(one), everything(other)
    for part in ours:
        assert ours[part] == theirs[part], f"{part} differ"


def someone_can_act(game):
    assert game.over != bool(game.waiting)
    for seat in game.seats:
        question = game.view(seat)["question"]
        assert bool(game.legal(seat)) == bool(question) == (seat in game.waiting)
        if question:
            assert question["prompt"]
            game.copy().apply(seat, question["default"])


def legal_orders_apply_and_parse_back(game):
    before = everything(game)
    for seat in game.waiting:
        legal = game.legal(seat)
        assert len(set(legal)) == len(legal)
        for order in legal:
            read = game._rules.notation.read_order(str(order))
            assert (read, read.verb, read.args) == (order, order.verb, order.args)
            game.copy().apply(seat, order)
    assert everything(game) == before, "playing a copy changed the original"


def the_record_loads_as_the_same_game(game):
    assert_same(game, wardroom.load(game.record()))


def views_and_logs_are_json(game):
    for seat in (None, *game.seats):
        shown = [game.view(seat), game.log(seat)]
        assert json.loads(json.dumps(shown, allow_nan=False)) == shown
        assert [entry["id"] for entry in shown[1]] == list(range(len(shown[1])))


def a_view_is_enough_to_rebuild_the_game(game):
    for seat in game.waiting:
        view = json.loads(json.dumps(game.view(seat)))
        imagined = wardroom.Game(*games.definition(game.name).imagine(view, 1))
        assert imagined.view(seat) == view
        assert imagined.legal(seat) == game.legal(seat)


def a_pickle_is_the_same_game(game):
    assert_same(game, pickle.loads(pickle.dumps(game)))


PROMISES = (
    someone_can_act,
    legal_orders_apply_and_parse_back,
    the_record_loads_as_the_same_game,
    views_and_logs_are_json,
    a_view_is_enough_to_rebuild_the_game,
    a_pickle_is_the_same_game,
    secrets_do_not_show,
    a_seats_record_loads_to_its_view,
)
