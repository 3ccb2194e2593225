import pytest

import wardroom
from support import toy


@pytest.fixture
def game():
    """A new toy game. Until the test ends, toy records load too."""
    with toy.installed():
        yield wardroom.new("toy", seed=1)
