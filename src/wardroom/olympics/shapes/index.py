"""The game's shapes, where the server looks for them."""

from wardroom.core.shapes import Shapes
from wardroom.olympics.shapes import plans, previews
from wardroom.olympics.shapes.catalog import Catalog, Menu
from wardroom.olympics.shapes.lean import without_unread
from wardroom.olympics.shapes.view import Entry, Frame, View

SHAPES = Shapes(
    view=View,
    frame=Frame,
    entry=Entry,
    catalog=Catalog,
    menu=Menu,
    previews=(
        previews.EnergyPreview,
        previews.RouteMap,
        plans.Plan,
        plans.Reach,
        previews.ShotsPreview,
        previews.ActionList,
        previews.WorkedOutAction,
    ),
    constant=("options", "rink", "sheets"),
    without_unread=without_unread,
)
