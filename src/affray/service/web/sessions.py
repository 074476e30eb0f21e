"""Login sessions, which are kept in memory while the database cannot be written."""

import logging
import secrets
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from affray.errors import StorageError
from affray.service.storage.account_management import find_user
from affray.service.storage.accounts import (
    SESSION_LIFETIME,
    close_session,
    find_user_by_session,
    get_user,
    open_session,
)
from affray.service.storage.audit import Actor
from affray.service.storage.database import Database
from affray.utils.time import get_utc_now

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _MemorySession:
    user_name: str
    password_hash: str
    """The hash at login. A new password ends the session, even if another process sets it."""
    expires_at: datetime


class SessionStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._memory_sessions: dict[str, _MemorySession] = {}
        self._revoked_secrets: set[str] = set()
        """The secrets of closed sessions whose rows are not deleted yet."""

    def open_session(self, user_name: str) -> str:
        """Return the secret of a new session of `user_name`, for the session cookie."""
        try:
            with self._database.begin_write() as session:
                secret = open_session(session, user_name)
        except StorageError as error:
            log.warning("The session of %s lasts only until a restart: %s", user_name, error)
            with self._database.begin_read() as session:
                password_hash = get_user(session, user_name).password_hash
            secret, expires_at = secrets.token_urlsafe(32), get_utc_now() + SESSION_LIFETIME
            self._memory_sessions[secret] = _MemorySession(user_name, password_hash, expires_at)
        else:
            self._delete_revoked_rows()
        return secret

    def close_session(self, secret: str) -> None:
        if self._memory_sessions.pop(secret, None) is None:
            self._revoked_secrets.add(secret)
            self._delete_revoked_rows()

    def find_actor(self, secret: str, address: str) -> Actor | None:
        if secret in self._revoked_secrets:
            return None
        with self._database.begin_read() as session:
            if (entry := self._memory_sessions.get(secret)) is None:
                user = find_user_by_session(session, secret)
            else:
                user = find_user(session, entry.user_name)
                if user and (
                    user.password_hash != entry.password_hash or entry.expires_at < get_utc_now()
                ):
                    return None
            return Actor(user.name, user.role, address) if user else None

    def _delete_revoked_rows(self) -> None:
        if revoked_secrets := self._revoked_secrets.copy():
            with suppress(StorageError):
                with self._database.begin_write() as session:
                    for secret in revoked_secrets:
                        close_session(session, secret)
                self._revoked_secrets -= revoked_secrets
