"""Listing users and API tokens, and creating and deleting users."""

from typing import Any

from sqlalchemy import select
from sqlalchemy.orm import Session

from affray.service.storage.accounts import get_user
from affray.service.storage.incidents import serialize_row
from affray.service.storage.tables import TokenRow, UserRow


def list_users(session: Session) -> list[dict[str, Any]]:
    statement = select(UserRow.name, UserRow.role).order_by(UserRow.name)
    return [serialize_row(row) for row in session.execute(statement).mappings()]


def find_user(session: Session, name: str) -> UserRow | None:
    return session.get(UserRow, name)


def has_admin(session: Session) -> bool:
    return session.scalar(select(UserRow.name).filter_by(role="admin").limit(1)) is not None


def create_user(session: Session, name: str, role: str, password_hash: str) -> None:
    session.add(UserRow(name=name, role=role, password_hash=password_hash))


def delete_user(session: Session, name: str) -> None:
    session.delete(get_user(session, name))


def list_tokens(session: Session) -> list[dict[str, Any]]:
    statement = select(TokenRow.name, TokenRow.role, TokenRow.created_at).order_by(TokenRow.name)
    return [serialize_row(row) for row in session.execute(statement).mappings()]


def has_token(session: Session, name: str) -> bool:
    return session.get(TokenRow, name) is not None
