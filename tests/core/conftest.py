import pytest

import toy
import wardroom


@pytest.fixture
def game():
    """A new toy game. Until the test ends, toy records load too."""
    with toy.installed():
        yield wardroom.new("toy", seed=1)
