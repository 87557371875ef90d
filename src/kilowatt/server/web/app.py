"""The parts put together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib import metadata

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Route
from starlette.types import ASGIApp, Receive, Scope, Send

from kilowatt.core.protocol import Json
from kilowatt.server.alerts import routes as alert_routes
from kilowatt.server.alerts.sender import Sender
from kilowatt.server.clubs import hooks as club_hooks
from kilowatt.server.clubs import routes as club_routes
from kilowatt.server.editor import routes as editor_routes
from kilowatt.server.live.abandoned import keep_clearing
from kilowatt.server.live.peers import Peers
from kilowatt.server.live.registry import Registry
from kilowatt.server.live.scheduler import Scheduler
from kilowatt.server.live.studies import Studies
from kilowatt.server.ratings import routes as rating_routes
from kilowatt.server.ratings.upkeep import Upkeep
from kilowatt.server.settings import Settings
from kilowatt.server.storage.store import Store
from kilowatt.server.study import reviews
from kilowatt.server.study import routes as study_routes
from kilowatt.server.web import actions, api, client, forms, me, sockets
from kilowatt.server.web.answers import explain_errors
from kilowatt.server.web.context import Context
from kilowatt.server.web.cookies import KeyCookie
from kilowatt.server.web.forwarded import ThroughTunnel, UnderPath
from kilowatt.server.web.guard import Guard
from kilowatt.server.web.rates import Rates
from kilowatt.server.web.shortcut import Shortcut


class _App(FastAPI):
    def openapi(self) -> Json:
        description = super().openapi()
        description["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        return description


class _PackBoards:
    """Compress the answers that hold a board. They are large, and they hold no secret that their size could betray."""

    def __init__(self, app: ASGIApp) -> None:
        self._plain = app
        self._packing = GZipMiddleware(app, compresslevel=6)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        large = scope.get("path", "").endswith(("/board", "/components", "/qr", "/land", "/page/study"))
        await (self._packing if large else self._plain)(scope, receive, send)


def create_app(store: Store, settings: Settings) -> ASGIApp:
    club_hooks.register(store.hooks)
    registry = Registry(store, settings.limits, settings.bots)
    cookie = KeyCookie(store.installation(), settings.site)
    upkeep, studies = Upkeep(registry.access), Studies(settings.limits.analyses)
    context = Context(settings, Rates(settings.limits), registry, Peers(registry), cookie, upkeep, studies)
    sender = Sender(registry, context.peers, settings)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        registry.spawn(Scheduler(registry).run())
        registry.spawn(context.peers.run())
        registry.spawn(sender.run())
        registry.spawn(sockets.end_jams(context))
        if days := settings.maintenance.abandoned_days:
            registry.spawn(keep_clearing(registry, context.peers, days))
        try:
            yield
        finally:
            studies.close()
            await registry.close()

    app = _App(
        title="Kilowatt",
        version=metadata.version("kilowatt"),
        description="Tables of Power Grid and Future Energy. A seat's token goes in `Authorization: Bearer`.",
        servers=[{"url": settings.site.path}] if settings.site.path else None,
        lifespan=lifespan,
        docs_url=None,  # those pages load scripts from elsewhere
        redoc_url=None,
        redirect_slashes=False,
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.context = context
    away_from_tables = forms, me, club_routes, rating_routes, alert_routes, study_routes, editor_routes
    for part in (api, actions, reviews, sockets, *away_from_tables, client):
        app.include_router(part.router)
    explain_errors(app)
    guarded: ASGIApp = Guard(Shortcut(app, _PackBoards(app)), settings.site, context.rates)
    if settings.maintenance.metrics:
        from kilowatt.server.web.metrics import Metrics

        metrics = Metrics(context, sender)
        app.router.routes.insert(0, Route("/metrics", metrics.answer))  # before the page's files, which take any name
        guarded = metrics.timing(guarded)
    if settings.site.tunnel_port:
        return ThroughTunnel(guarded, settings.site)
    return UnderPath(guarded, settings.site.path) if settings.site.path else guarded
