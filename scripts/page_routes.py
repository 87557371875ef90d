"""The page's routes with their bodies and answers, read off the server's routers for `page_types.py`."""

from typing_extensions import TypedDict

from kilowatt.server.alerts import routes as alerts
from kilowatt.server.clubs import routes as clubs
from kilowatt.server.editor import routes as editor
from kilowatt.server.ratings import routes as ratings
from kilowatt.server.shapes import Done
from kilowatt.server.study import reviews
from kilowatt.server.study import routes as study
from kilowatt.server.web import actions, forms, me

_ROUTES = [
    *alerts.router.routes,
    *forms.router.routes,
    *actions.router.routes,
    *me.router.routes,
    *clubs.router.routes,
    *ratings.router.routes,
    *reviews.router.routes,
    *study.router.routes,
    *editor.router.routes,
]

Gets = TypedDict("Gets", {route.path: route.response_model for route in _ROUTES if "GET" in route.methods})
Posts = TypedDict(
    "Posts",
    {
        route.path: tuple[route.endpoint.__annotations__.get("body", Done), route.response_model]
        for route in _ROUTES
        if "POST" in route.methods
    },
)
