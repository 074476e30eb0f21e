"""Authentication before routing, so that every route requires it unless it is listed here."""

from collections.abc import Awaitable, Callable
from pathlib import Path

from fastapi import Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import HTMLResponse, JSONResponse

from affray.errors import StorageError
from affray.service.storage.audit import Actor
from affray.service.web.dependencies import AppState, get_client_address

STATIC_DIRECTORY = Path(__file__).parent / "static"

_PUBLIC_ROUTES = {
    ("GET", "/healthz"),
    ("HEAD", "/healthz"),
    ("POST", "/api/session"),
    *(("GET", f"/page/{name}") for name in ("login.js", "style.css", "icon.svg")),
}
_MONITOR_ROUTES = {("GET", "/metrics"), ("GET", "/api/incidents")}

_SECURITY_HEADERS = {
    "content-security-policy": "default-src 'self'; media-src 'self' blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cross-origin-resource-policy": "same-origin",
    "cache-control": "no-store",
}


async def authenticate_request(
    request: Request, call_next: Callable[[Request], Awaitable[Response]]
) -> Response:
    response = await _check_access(request) or await call_next(request)
    response.headers.update(_SECURITY_HEADERS)
    return response


async def _check_access(request: Request) -> Response | None:
    """Return an error response, or None if `request` may proceed. Set `request.state.actor`."""
    route = request.method, request.scope["path"]
    if route in _PUBLIC_ROUTES:
        return None
    try:
        actor = await run_in_threadpool(_find_actor, request.app.state.app_state, request)
    except StorageError:
        return JSONResponse({"detail": "The database cannot be read."}, 503)
    if actor is None:
        challenge = {"www-authenticate": "Bearer"}
        if route == ("GET", "/"):
            return HTMLResponse((STATIC_DIRECTORY / "login.html").read_bytes(), 401, challenge)
        detail = "Log in, or send a token as `Authorization: Bearer TOKEN`."
        return JSONResponse({"detail": detail}, 401, challenge)
    if actor.role == "monitor" and route not in _MONITOR_ROUTES:
        detail = "A token with the monitor role can only read /metrics and /api/incidents."
        return JSONResponse({"detail": detail}, 403)
    request.state.actor = actor
    return None


def _find_actor(app_state: AppState, request: Request) -> Actor | None:
    scheme, _, secret = request.headers.get("authorization", "").partition(" ")
    address = get_client_address(request)
    if scheme.lower() == "bearer":
        return app_state.store.tokens.find_actor(secret, address)
    if cookie := request.cookies.get(app_state.session_cookie):
        return app_state.sessions.find_actor(cookie, address)
    return None
