"""Winter Olympics: starships skate for points on an icy rink.

Rule numbers such as 3.2, and names such as "turning", are the headings of the rulebook, which begins
at docs/rules/olympics.md.
"""
