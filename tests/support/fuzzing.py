"""Schemathesis against a real server. Most requests get a real table and token, and so go past the door."""

import random
from collections import Counter
from contextlib import contextmanager

import hypothesis
import requests
import schemathesis

from support.serving import HURRIED, PATIENCE, Server
from support.sitting import BATTLE, STORMY, bearer

GENEROUS = """from wardroom.server.limits import RATES
RATES.update({name: rate._replace(amount=10**9) for name, rate in RATES.items()})
"""
AWKWARD = ["\0", "a\0b", "\u202e", " ", "9" * 5000, 2**31, 2**63, -1, 1e308]
SOUND_BODIES = {
    "/api/meets/{meet_id}/attempts": [{"ship": "orion"}, {"ship": "gorn 4210 E", "number": 1}],
    "/api/continuations": [
        {"record": "game: olympics\nship: Red orion\n"},
        {"record": "game: squadrons\n\n2\n", "bots": {"Blue": "random"}},
    ],
}
"""For routes at which so much must fit together that chance alone seldom gets through."""
SOUND_EVERY = 3
DUEL = {"game": "squadrons", **BATTLE}


@contextmanager
def fuzzed_server(database, *flags, **popen):
    """A club with no allowances, whose coach thinks little."""
    *python, script = HURRIED
    with Server(
        *python, GENEROUS + script, "serve", "--club", "--port", "0", "--database", database, *flags, **popen
    ) as server:
        yield server


class Scene:
    """Two players, and a table of theirs in each state."""

    def __init__(self, session, url):
        def post(path, token=None, **body):
            answer = session.post(f"{url}/api/{path}", json=body, headers=token and bearer(token))
            answer.raise_for_status()
            return answer.json()

        def online(started, choices="fixed", **body):
            terms = {"seats": {"Blue": "open"}, "listed": True, "choices": choices}
            table = post("tables", ann, **body, online=terms)["id"]
            if started:
                post(f"tables/{table}/ready", ann, contribution="a")
                post(f"tables/{table}/join", ben, contribution="b")
            return table

        self.tokens = ann, ben = [post("players", name=name)["token"] for name in ("Ann", "Ben")]
        self.tables = [
            online(False, **DUEL),
            online(False, "hidden", **DUEL),
            online(False, "open", game="olympics", ships=["orion", "gorn"], budget=300),
            online(True, **DUEL),
            online(True, game="olympics", ships=["Red orion", "Blue klingon"]),
            post("tables", ann, game="olympics", **STORMY)["id"],
            online(True, **DUEL),
        ]
        post(f"tables/{self.tables[-1]}/resign", ben)
        self.meets = []
        for body in ({"game": "olympics", "attempts": 9}, {"game": "squadrons", "final": True}):
            meet = post("meets", ann, name="Cup", **body)
            for token in self.tokens:
                post(f"meets/{meet['id']}/join", token, invitation=meet["invitation"])
            post(f"meets/{meet['id']}/start", ann)
            self.meets.append(meet["id"])
        self.tables.append(post(f"meets/{self.meets[0]}/attempts", ann, ship="orion")["id"])

    def request(self, case, url, chooser):
        """With real values in most of the places where a made-up one would be refused at once."""
        real = {
            "table_id": self.tables,
            "meet_id": self.meets,
            "player_id": ["me"],
            "number": [1, 2],
            "ship": ["orion", "gorn with", "Blue isc 0113 B"],
            "game": ["olympics", "squadrons"],
            "name": ["energy", "routes", "plan", "reach", "shots", "actions"],
            "day": ["today"],
            "seat": ["Red", "Blue"],
            "decision": [1, 2],
            "order": ["energy speed 8", "pass", "route coast"],
            "bot": ["random"],
            "record": [
                "game: squadrons\n\n2\n",
                "game: olympics\nship: Red orion\n",
                "game: squadrons\n1 draw Red ?",
            ],
            "bots": [{}, {"Blue": "random"}],
            "choice": [["East", "North"], ["gorn", "orion with"], ["kzinti"], ["\0"]],
            "service": ["mail"],
        }

        def ground(part, awkward):
            for name in list(part) if isinstance(part, dict) else ():
                if name in real and chooser.random() < 0.85:
                    part[name] = chooser.choice(real[name])
                elif awkward and chooser.random() < 0.25:
                    part[name] = chooser.choice(awkward)

        ground(case.path_parameters, [])
        request = case.as_transport_kwargs(base_url=url)
        ground(request.get("params"), AWKWARD)
        ground(request.get("json"), [*AWKWARD, "\ud800"])  # which no URL can hold
        request["headers"].pop("Authorization", None)
        if chooser.random() < 0.9:
            request["headers"].update(bearer(chooser.choice([self.tokens[0], *self.tokens])))
        return request

    def sound_request(self, operation, url, chooser):
        path = operation.path.format(meet_id=self.meets[0])
        return {
            "method": operation.method,
            "url": url + path,
            "json": chooser.choice(SOUND_BODIES[operation.path]),
            "headers": bearer(chooser.choice(self.tokens)),
        }


def fuzz(url, examples, seed, leave_out=()):
    """Each route's count of each status, and the requests that got a 5xx."""
    chooser, statuses, faults = random.Random(seed), {}, []
    with requests.Session() as session:
        session.trust_env = False
        schema = schemathesis.openapi.from_dict(session.get(f"{url}/openapi.json").json())
        scene = Scene(session, url)
        for operation in (each.ok() for each in schema.get_all_operations()):
            if operation.path.endswith(leave_out):
                continue
            counts = statuses[operation.label] = Counter()
            for number, case in enumerate(_cases(operation, examples, seed)):
                if operation.path in SOUND_BODIES and number % SOUND_EVERY == 0:
                    request = scene.sound_request(operation, url, chooser)
                else:
                    request = scene.request(case, url, chooser)
                with session.request(
                    **request, stream=True, allow_redirects=False, timeout=PATIENCE
                ) as answer:
                    counts[answer.status_code] += 1
                    if answer.status_code >= 500:
                        sent = request.get("params"), request.get("json")
                        faults.append(f"{operation.label} {sent!a:.500}: {answer.text}")
                    elif "event-stream" not in answer.headers.get("content-type", ""):
                        _ = answer.content  # an answer that breaks off raises
                if answer.ok and operation.path.endswith(
                    ("/token", "/resign", "/leave", "/cancel", "/join", "/sit", "/bots", "/close", "/remove")
                ):
                    scene = Scene(session, url)
    return statuses, faults


def _cases(operation, examples, seed):
    cases = []

    @hypothesis.seed(seed)
    @hypothesis.settings(
        max_examples=examples,
        database=None,
        deadline=None,
        phases=[hypothesis.Phase.generate],
        suppress_health_check=list(hypothesis.HealthCheck),
    )
    @hypothesis.given(
        hypothesis.strategies.one_of(
            operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode
        )
    )
    def collect(case):
        cases.append(case)

    collect()
    return cases
