"""The game's shapes, where the server looks for them."""

from wardroom.core.shapes import Shapes
from wardroom.squadrons.shapes.catalog import Catalog, Menu
from wardroom.squadrons.shapes.view import Entry, Frame, View

SHAPES = Shapes(
    view=View,
    frame=Frame,
    entry=Entry,
    catalog=Catalog,
    menu=Menu,
    constant=("edition", "battle", "options", "squadrons", "fleet", "cards"),
)
