"""Logging in and out, and changing the current user's password."""

from typing import Annotated, Any

from fastapi import APIRouter, HTTPException, Request, Response
from pydantic import StringConstraints

from affray.service.storage.account_management import find_user
from affray.service.storage.accounts import (
    SESSION_LIFETIME,
    hash_password,
    open_session,
    set_password,
    verify_password,
)
from affray.service.storage.audit import Actor
from affray.service.web.dependencies import (
    AppState,
    AppStateDep,
    CurrentActor,
    RequestModel,
    get_client_address,
)

router = APIRouter(prefix="/api")

Password = Annotated[str, StringConstraints(min_length=1, max_length=256)]


class LoginRequest(RequestModel):
    name: Annotated[str, StringConstraints(strip_whitespace=True, to_lower=True, max_length=64)]
    password: Password


class PasswordChangeRequest(RequestModel):
    old: Password
    new: Annotated[str, StringConstraints(min_length=12, max_length=256)]


@router.post("/session", status_code=204)
def create_session(
    body: LoginRequest, app_state: AppStateDep, request: Request, response: Response
) -> None:
    """Log in, and set the session cookie."""
    _check_password(app_state, request, body.name, body.password, failure_status=401)
    secret = app_state.sessions.open_session(body.name)
    app_state.log_action(Actor(body.name, "", get_client_address(request)), "logged in")
    _set_session_cookie(app_state, request, response, secret)


@router.get("/session")
async def get_session(app_state: AppStateDep, actor: CurrentActor) -> dict[str, Any]:
    """Return the current user.

    With a session cookie, each write must repeat the cookie named `csrf_cookie` in `X-CSRFToken`.
    """
    return {"name": actor.name, "role": actor.role, "csrf_cookie": app_state.csrf_cookie}


@router.post("/logout", status_code=204)
def delete_session(
    app_state: AppStateDep, actor: CurrentActor, request: Request, response: Response
) -> None:
    app_state.sessions.close_session(request.cookies.get(app_state.session_cookie, ""))
    app_state.log_action(actor, "logged out")
    response.delete_cookie(app_state.session_cookie)


@router.put("/password", status_code=204)
def change_password(
    body: PasswordChangeRequest,
    app_state: AppStateDep,
    actor: CurrentActor,
    request: Request,
    response: Response,
) -> None:
    """Change the current user's password, and end that user's other sessions."""
    _check_password(app_state, request, actor.name, body.old, failure_status=403)
    password_hash = hash_password(body.new)
    with app_state.database.begin_write() as session:
        set_password(session, actor.name, password_hash)
        secret = open_session(session, actor.name)
        actor.record_action(session, "changed password")
    app_state.store.data_directory.get_password_path(actor.name).unlink(missing_ok=True)
    _set_session_cookie(app_state, request, response, secret)


def _check_password(
    app_state: AppState, request: Request, user_name: str, password: str, *, failure_status: int
) -> None:
    address = get_client_address(request)
    app_state.rate_limiter.record_attempt(user_name, address)
    if not verify_password(app_state.database, user_name, password):
        # An unknown `user_name` is not logged, because it may be a password in the wrong field.
        with app_state.database.begin_read() as session:
            logged_name = user_name if find_user(session, user_name) else "(unknown)"
        app_state.log_action(Actor(logged_name, "", address), "failed to log in")
        raise HTTPException(failure_status, "The name or the password is wrong.")
    app_state.rate_limiter.record_success(user_name, address)


def _set_session_cookie(
    app_state: AppState, request: Request, response: Response, secret: str
) -> None:
    response.set_cookie(
        app_state.session_cookie,
        secret,
        max_age=int(SESSION_LIFETIME.total_seconds()),
        secure=request.url.scheme == "https",
        httponly=True,
        samesite="strict",
    )
