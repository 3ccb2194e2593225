from pathlib import Path

FIXTURES = Path(__file__).parents[1] / "fixtures" / "records"
HEADING = "game: olympics\nship: Red orion 0113 B\npuck: 0113\nstorms: off\n"
SKATING = HEADING + "1.00 Red energy speed 31, tractor 1\n"
"""Five lines, so the first line added to it is line 6."""

TYPED = """\
game: olympics
seed: 7
ship: Zoë orion 0115 B
puck: 0214

1.00 Zoë energy speed 31, double, het 1, tractor 1, reinforce 1=10 2=5 6=5
1.00 snow 0612 1808
1.01 Zoë tractor puck
1.04 Zoë slip right
1.05 Zoë left
1.05 roll ice Zoë 4
1.20 Zoë route ahead 2, right
1.32
"""
