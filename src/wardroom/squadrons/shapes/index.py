"""The game's shapes, where the server looks for them."""

from wardroom.core.shapes import Shapes
from wardroom.squadrons.shapes.catalog import Catalog
from wardroom.squadrons.shapes.view import Entry, Frame, View

SHAPES = Shapes(
    view=View,
    frame=Frame,
    entry=Entry,
    catalog=Catalog,
    constant=("edition", "battle", "options", "squadrons", "fleet", "cards"),
)
