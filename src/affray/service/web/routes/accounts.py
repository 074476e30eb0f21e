"""Users, API tokens and the audit log. Every route requires the admin role."""

import re
from typing import Annotated, Any, Literal

from fastapi import APIRouter, HTTPException, Query
from pydantic import AfterValidator

from affray.service.storage import account_management, accounts, audit
from affray.service.storage.tokens import FILE_TOKEN_NAME
from affray.service.web.dependencies import AdminActor, AppStateDep, PageLimit, RequestModel

router = APIRouter(prefix="/api")


def _normalize_account_name(name: str) -> str:
    if not re.fullmatch(r"\w[\w.@-]{0,47}", name := name.strip().lower()):
        raise ValueError("use up to 48 letters, digits and . _ - @, with no spaces")
    return name


AccountName = Annotated[str, AfterValidator(_normalize_account_name)]


class CreateUserRequest(RequestModel):
    name: AccountName
    role: Literal["viewer", "admin"] = "viewer"


class CreateTokenRequest(RequestModel):
    name: AccountName
    role: Literal["monitor", "viewer", "admin"] = "monitor"


@router.get("/users")
def list_users(app_state: AppStateDep, _: AdminActor) -> list[dict[str, Any]]:
    with app_state.database.begin_read() as session:
        return account_management.list_users(session)


@router.post("/users", status_code=201)
def create_user(
    body: CreateUserRequest, app_state: AppStateDep, actor: AdminActor
) -> dict[str, str]:
    """Create a user. The response contains a generated `password`, which is not shown again."""
    password = accounts.generate_password()
    password_hash = accounts.hash_password(password)
    with app_state.database.begin_write() as session:
        if account_management.find_user(session, body.name):
            raise HTTPException(409, f"The user {body.name} exists already.")
        account_management.create_user(session, body.name, body.role, password_hash)
        actor.record_action(session, "added user", body.name, role=body.role)
    return {"name": body.name, "role": body.role, "password": password}


@router.delete("/users/{name}", status_code=204)
def delete_user(name: str, app_state: AppStateDep, actor: AdminActor) -> None:
    with app_state.database.begin_write() as session:
        account_management.delete_user(session, name)
        if not account_management.has_admin(session):
            raise HTTPException(409, f"{name} is the last admin, and cannot be removed.")
        actor.record_action(session, "removed user", name)
    app_state.store.data_directory.get_password_path(name).unlink(missing_ok=True)


@router.get("/tokens")
def list_tokens(app_state: AppStateDep, _: AdminActor) -> list[dict[str, Any]]:
    with app_state.database.begin_read() as session:
        return account_management.list_tokens(session)


@router.post("/tokens", status_code=201)
def create_token(
    body: CreateTokenRequest, app_state: AppStateDep, actor: AdminActor
) -> dict[str, str]:
    """Create an API token. The response contains the `token`, which is not shown again."""
    with app_state.database.begin_write() as session:
        if body.name == FILE_TOKEN_NAME or account_management.has_token(session, body.name):
            raise HTTPException(409, f"The token {body.name} exists already.")
        token = accounts.create_token(session, body.name, body.role)
        actor.record_action(session, "added token", body.name, role=body.role)
    return {"name": body.name, "role": body.role, "token": token}


@router.delete("/tokens/{name}", status_code=204)
def delete_token(name: str, app_state: AppStateDep, actor: AdminActor) -> None:
    app_state.store.tokens.delete_token(name, actor)


@router.get("/audit")
def list_audit_entries(
    app_state: AppStateDep,
    _: AdminActor,
    limit: PageLimit = 100,
    before: Annotated[int | None, Query(ge=0, lt=2**63)] = None,
) -> list[dict[str, Any]]:
    """Return audit entries, newest first. For the next page, pass the last `number` as `before`."""
    app_state.store.writer.flush()
    with app_state.database.begin_read() as session:
        return audit.list_audit_entries(session, limit, before)
