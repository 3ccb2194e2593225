"""`wardroom`, with one more route for load.py to measure against: it commits one row and does nothing else."""

import sqlalchemy as sa
from fastapi import FastAPI, Response

from wardroom.cli.main import app
from wardroom.server.hosting import listen

ADD_ROW = sa.text("INSERT INTO bare VALUES (1)")
make_app = listen.make_app


def with_a_bare_route(engine: sa.Engine, **settings: object) -> FastAPI:
    served = make_app(engine, **settings)

    @served.post("/bare")
    def bare() -> Response:
        with engine.begin() as connection:
            connection.execute(ADD_ROW)
        return Response(b"{}")

    served.router.routes.insert(0, served.router.routes.pop())  # so that it is found at once
    return served


listen.make_app = with_a_bare_route  # workers import this module too

if __name__ == "__main__":
    app()
