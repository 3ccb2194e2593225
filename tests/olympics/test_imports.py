"""What a game does not use, it does not load."""

import subprocess
import sys


def test_a_game_that_a_script_plays_imports_no_preview():
    script = "import sys, wardroom; wardroom.new('olympics', ships=['orion']).view(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "wardroom.olympics.rules" in loaded
    assert [each for each in loaded if ".previews" in each] == []
