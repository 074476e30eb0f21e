"""The routes' dependencies: the shared application state, the current actor and role checks."""

import hashlib
import time
from typing import Annotated, Any

from fastapi import Depends, HTTPException, Query, Request
from pydantic import BaseModel, ConfigDict

from affray.service.storage.audit import Actor
from affray.service.storage.tables import AuditRow
from affray.service.supervisor import ServiceSupervisor
from affray.service.training_process import TrainingProcess
from affray.service.web.rate_limit import LoginRateLimiter
from affray.service.web.sessions import SessionStore
from affray.service.web.uploads import UploadQueue

_VIEW_DEDUPLICATION_SECONDS = 600.0


class AppState:
    """The state that all requests share."""

    def __init__(self, supervisor: ServiceSupervisor, *, synthetic: bool) -> None:
        self.supervisor, self.is_synthetic = supervisor, synthetic
        self.store, self.database = supervisor.store, supervisor.store.database
        self.csrf_secret = self.store.data_directory.get_csrf_secret()
        # Cookies are not scoped by port, so two services on one host need different cookie names.
        suffix = hashlib.sha256(self.csrf_secret.encode()).hexdigest()[:8]
        self.session_cookie, self.csrf_cookie = f"affray_{suffix}", f"affray_csrf_{suffix}"
        self.rate_limiter = LoginRateLimiter()
        self.sessions, self.uploads = SessionStore(self.database), UploadQueue(self.store)
        self.training_process = TrainingProcess(self.store.data_directory)
        self._logged_views: set[tuple[Actor, str, str]] = set()
        self._views_reset_time = time.monotonic()

    def log_action(self, actor: Actor, action: str, subject: str = "", **details: Any) -> None:
        """Queue the audit entry of a read-only `action`, which must succeed on a full disk too."""
        self.store.writer.append_row(
            AuditRow, **actor.build_audit_entry(action, subject, **details)
        )

    def log_view(self, actor: Actor, action: str, subject: str = "") -> None:
        """Call `log_action`, at most once in `_VIEW_DEDUPLICATION_SECONDS` for equal arguments."""
        if time.monotonic() - self._views_reset_time > _VIEW_DEDUPLICATION_SECONDS:
            self._logged_views, self._views_reset_time = set(), time.monotonic()
        if (actor, action, subject) not in self._logged_views:
            self._logged_views.add((actor, action, subject))
            self.log_action(actor, action, subject)


class RequestModel(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, use_attribute_docstrings=True)


def get_client_address(request: Request) -> str:
    return request.client.host if request.client else ""


def require_admin(actor: Actor) -> Actor:
    if actor.role != "admin":
        raise HTTPException(403, f"This requires the admin role, not {actor.role}.")
    return actor


async def _get_app_state(request: Request) -> AppState:
    app_state: AppState = request.app.state.app_state
    return app_state


async def _get_current_actor(request: Request) -> Actor:
    actor: Actor = request.state.actor
    return actor


async def _get_admin_actor(request: Request) -> Actor:
    return require_admin(request.state.actor)


AppStateDep = Annotated[AppState, Depends(_get_app_state)]
CurrentActor = Annotated[Actor, Depends(_get_current_actor)]
AdminActor = Annotated[Actor, Depends(_get_admin_actor)]
PageLimit = Annotated[int, Query(ge=1, le=1000)]
