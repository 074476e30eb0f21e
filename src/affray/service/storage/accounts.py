"""Users, login sessions and API tokens. The database holds only hashes of their secrets."""

import hashlib
import secrets
import threading
from datetime import timedelta
from functools import cache
from pathlib import Path

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import delete, select
from sqlalchemy.orm import Session

from affray.errors import NotFoundError
from affray.service.storage.data_directory import DataDirectory, generate_secret
from affray.service.storage.database import Database
from affray.service.storage.tables import SessionRow, TokenRow, UserRow
from affray.utils.filesystem import write_atomically
from affray.utils.time import get_utc_now

FIRST_USER = "admin"
SESSION_LIFETIME = timedelta(days=30)

_HASHER = PasswordHasher()
_HASH_LOCK = threading.Lock()
"""Each hash uses 64 MB and a core, so concurrent logins would starve the cameras."""


def hash_password(password: str) -> str:
    with _HASH_LOCK:
        return _HASHER.hash(password)


def generate_password() -> str:
    return secrets.token_urlsafe(15)


def verify_password(database: Database, name: str, password: str) -> bool:
    """Return whether `password` is correct. An unknown `name` takes as long as a wrong password."""
    with database.begin_read() as session:
        stored_hash = session.scalar(select(UserRow.password_hash).filter_by(name=name))
    expected_hash = stored_hash or _get_dummy_hash()
    try:
        with _HASH_LOCK:
            return _HASHER.verify(expected_hash, password) and bool(stored_hash)
    except VerificationError:
        return False


def get_user(session: Session, name: str) -> UserRow:
    if row := session.get(UserRow, name):
        return row
    raise NotFoundError(f"There is no user {name}.")


def set_password(session: Session, name: str, password_hash: str) -> None:
    """Store `password_hash` for the user `name`, and end that user's login sessions."""
    get_user(session, name).password_hash = password_hash
    session.execute(delete(SessionRow).filter_by(user=name))


def reset_password(session: Session, data_directory: DataDirectory, name: str) -> Path:
    """Generate a password for `name`, and return the owner-only file that contains it.

    `FIRST_USER` is created as an admin if it does not exist.
    """
    password = generate_password()
    if name == FIRST_USER:
        session.merge(UserRow(name=name, role="admin", password_hash=""))
    set_password(session, name, hash_password(password))
    path = data_directory.get_password_path(name)
    write_atomically(path, f"{password}\n".encode())
    data_directory.set_owner(path)
    return path


def has_any_user(session: Session) -> bool:
    return session.scalar(select(UserRow.name).limit(1)) is not None


def open_session(session: Session, name: str) -> str:
    """Create a login session for the user `name`, and return its cookie's value."""
    session.execute(delete(SessionRow).where(SessionRow.expires_at < get_utc_now()))
    secret, expires_at = generate_secret(), get_utc_now() + SESSION_LIFETIME
    session.add(SessionRow(digest=compute_digest(secret), user=name, expires_at=expires_at))
    return secret


def close_session(session: Session, secret: str) -> None:
    session.execute(delete(SessionRow).filter_by(digest=compute_digest(secret)))


def find_user_by_session(session: Session, secret: str) -> UserRow | None:
    conditions = SessionRow.digest == compute_digest(secret), SessionRow.expires_at > get_utc_now()
    return session.scalar(select(UserRow).join(SessionRow).where(*conditions))


def create_token(session: Session, name: str, role: str) -> str:
    """Store a new API token, and return its secret."""
    secret = f"affray_{generate_secret()}"
    digest = compute_digest(secret)
    session.add(TokenRow(name=name, role=role, digest=digest, created_at=get_utc_now()))
    return secret


def find_token(session: Session, secret: str) -> TokenRow | None:
    return session.scalar(select(TokenRow).filter_by(digest=compute_digest(secret)))


def compute_digest(secret: str) -> str:
    """Return the SHA-256 of `secret`, which is long and random, and so needs no slow hash."""
    return hashlib.sha256(secret.encode()).hexdigest()


@cache
def _get_dummy_hash() -> str:
    return hash_password(generate_password())
