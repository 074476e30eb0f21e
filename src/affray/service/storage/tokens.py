"""Verifying and revoking API tokens, including the `monitor` token in the file `api-token`.

The file defines that token. Each start stores its digest as an ordinary row, and creates the file
if it is missing. Deleting the file therefore replaces the token at the next start. Deleting the
row also deletes the file, so that a revoked token never returns.
"""

import logging

from sqlalchemy import delete

from affray.errors import NotFoundError, StorageError
from affray.service.storage.accounts import compute_digest, find_token
from affray.service.storage.audit import Actor
from affray.service.storage.data_directory import DataDirectory
from affray.service.storage.database import Database
from affray.service.storage.tables import TokenRow
from affray.utils.time import get_utc_now

log = logging.getLogger(__name__)

FILE_TOKEN_NAME = "api-token"
"""The name of the file's token. No other token may use it."""
_FILE_TOKEN_ROLE = "monitor"


class TokenStore:
    def __init__(self, data_directory: DataDirectory, database: Database) -> None:
        self._data_directory, self._database = data_directory, database
        # Cached, because `/metrics` must report a full disk or an unreadable database.
        self._file_token_digest: str | None = None

    def load_file_token(self) -> None:
        """Store the file's token as a row. A failure is logged, and the next start repeats this."""
        try:
            digest = self._file_token_digest = compute_digest(self._data_directory.get_api_token())
            with self._database.begin_read() as session:
                row = session.get(TokenRow, FILE_TOKEN_NAME)
            if row is None or row.digest != digest:
                self._save_file_token(digest)
        except (StorageError, OSError) as error:
            path = self._data_directory.api_token_path
            log.warning("Cannot register the token in %s until the next start: %s", path, error)

    def find_actor(self, secret: str, address: str) -> Actor | None:
        """Return the actor that the token `secret` authenticates, or None."""
        if compute_digest(secret) == self._file_token_digest:
            return Actor(f"token:{FILE_TOKEN_NAME}", _FILE_TOKEN_ROLE, address)
        with self._database.begin_read() as session:
            row = find_token(session, secret)
        # The file token's row is outdated if the file changed while the database was unwritable.
        if row is None or row.name == FILE_TOKEN_NAME:
            return None
        return Actor(f"token:{row.name}", row.role, address)

    def delete_token(self, name: str, actor: Actor) -> None:
        """Revoke the token `name` at once, and record `actor` in the audit log."""
        with self._database.begin_write() as session:
            if (row := session.get(TokenRow, name)) is None:
                raise NotFoundError(f"There is no token {name}.")
            if name == FILE_TOKEN_NAME:
                # Before the commit, so that a crash cannot leave a file that restores the row.
                self._data_directory.api_token_path.unlink(missing_ok=True)
                self._file_token_digest = None
            session.delete(row)
            actor.record_action(session, "removed token", name)

    def _save_file_token(self, digest: str) -> None:
        row = TokenRow(
            name=FILE_TOKEN_NAME, role=_FILE_TOKEN_ROLE, digest=digest, created_at=get_utc_now()
        )
        with self._database.begin_write() as session:
            # Digests are unique. A token that was pasted into the file becomes the file's token.
            session.execute(delete(TokenRow).filter_by(digest=digest))
            session.merge(row)
