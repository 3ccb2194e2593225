"""A printed page. Lengths are in millimetres."""

from wardroom.core.svg import PAPER, picture, tag, text

WIDTH, HEIGHT = 256, 190
"""Sideways, it fits both A4 and US Letter."""
GREY = "#5a6778"
OLYMPICS = "Winter Olympics is by Twirling Aces."
SQUADRONS = "The movement rule is by Tyrone Newby."


def page(title: str, credit: str, *children: str) -> str:
    footer = f"{title}. From Wardroom, an unofficial fan project. {credit} Print at actual size."
    paper = tag("rect", width=WIDTH, height=HEIGHT, fill=PAPER)
    return picture(
        title, WIDTH, HEIGHT, paper, *children, text(footer, WIDTH / 2, HEIGHT - 3, 2.6, fill=GREY), unit="mm"
    )
