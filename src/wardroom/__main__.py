"""`python -m wardroom`."""

from wardroom.cli.main import app

app(prog_name="wardroom")
