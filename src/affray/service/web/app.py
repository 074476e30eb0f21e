"""The web application: its routers, middleware and exception handlers."""

import logging
import re
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import FileResponse, JSONResponse
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import Headers
from starlette.middleware.body_limit import RequestBodyLimitMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette_csrf.middleware import CSRFMiddleware

from affray.errors import AffrayError, NotFoundError, StorageError
from affray.service.metrics import create_registry
from affray.service.web.auth_middleware import STATIC_DIRECTORY, authenticate_request
from affray.service.web.dependencies import AppState
from affray.service.web.routes import (
    accounts,
    auth,
    cameras,
    health,
    incidents,
    media,
    models,
    rejected_candidates,
    reports,
)
from affray.service.web.uploads import MAX_UPLOAD_BYTES
from affray.utils.validation_errors import format_validation_errors

log = logging.getLogger(__name__)

_MAX_JSON_BYTES = 256_000
_ROUTE_MODULES = (
    *(health, auth, cameras, reports, incidents),
    *(media, models, accounts, rejected_candidates),
)


def create_app(app_state: AppState) -> FastAPI:
    # FastAPI's documentation pages load scripts from the internet, and it can export traces.
    app = FastAPI(
        title="Affray",
        version=version("affray"),
        openapi_url="/api/openapi.json",
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        telemetry={"auto_configure": False},
    )
    app.state.app_state = app_state
    app.state.metrics_registry = create_registry(app_state.supervisor)
    for module in _ROUTE_MODULES:
        app.include_router(module.router)
    app.add_api_route(
        "/", lambda: FileResponse(STATIC_DIRECTORY / "index.html"), include_in_schema=False
    )
    app.mount("/page", StaticFiles(directory=STATIC_DIRECTORY))
    app.add_exception_handler(AffrayError, _handle_affray_error)
    app.add_exception_handler(RequestValidationError, _handle_validation_error)
    app.add_exception_handler(Exception, _handle_internal_error)
    # Middleware runs in the reverse of the order in which it is added.
    app.add_middleware(_BodyLimitMiddleware)
    app.add_middleware(
        _JsonCSRFMiddleware,
        secret=app_state.csrf_secret,
        sensitive_cookies={app_state.session_cookie},
        # A login must be JSON, which a browser does not send across origins without a preflight.
        exempt_urls=[re.compile("/api/session$")],
        cookie_name=app_state.csrf_cookie,
        cookie_samesite="strict",
    )
    app.middleware("http")(authenticate_request)
    return app


class _BodyLimitMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_upload = scope.get("path") == cameras.UPLOAD_ROUTE
        max_bytes = MAX_UPLOAD_BYTES if is_upload else _MAX_JSON_BYTES
        app: ASGIApp = RequestBodyLimitMiddleware(self._app, max_bytes)
        # Starlette's middleware rejects an excessive Content-Length in plain text, not JSON.
        headers = Headers(raw=scope.get("headers", []))
        if int(headers.get("content-length", 0)) > max_bytes:
            app = JSONResponse({"detail": f"The request body exceeds {max_bytes:,} bytes."}, 413)
        await app(scope, receive, send)


class _JsonCSRFMiddleware(CSRFMiddleware):
    def _get_error_response(self, request: Request) -> Response:
        detail = "The X-CSRFToken header is missing or invalid. Reload the page."
        return JSONResponse({"detail": detail}, 403)


async def _handle_affray_error(request: Request, error: Exception) -> Response:
    status_code = (
        404 if isinstance(error, NotFoundError) else 503 if isinstance(error, StorageError) else 422
    )
    detail = str(error)
    if not hasattr(request.state, "actor"):  # The message may contain a path.
        log.error("%s", error)
        detail = "The request failed. See the service's log."
    return JSONResponse({"detail": detail}, status_code)


async def _handle_internal_error(_request: Request, _error: Exception) -> Response:
    return JSONResponse({"detail": "An internal error occurred. See the service's log."}, 500)


async def _handle_validation_error(_request: Request, error: Exception) -> Response:
    """Replace FastAPI's default response, which echoes the input and so may contain a password."""
    assert isinstance(error, RequestValidationError)
    # A location starts with "body" or "query".
    detail = format_validation_errors(error.errors(), lambda location: location[1:] or location)
    return JSONResponse({"detail": detail.encode(errors="replace").decode()}, 422)
