"""Training a site model on the verdicts, and switching models."""

from importlib.util import find_spec
from typing import Any

from fastapi import APIRouter, HTTPException

from affray.service.model_registry import list_available_models
from affray.service.web.dependencies import AdminActor, AppStateDep, RequestModel

router = APIRouter(prefix="/api")


class SelectModelRequest(RequestModel):
    name: str


@router.get("/models")
def list_models(app_state: AppStateDep) -> list[dict[str, Any]]:
    """Return the configured model, and then the site models, newest first."""
    supervisor = app_state.supervisor
    models = list_available_models(supervisor.configured_model, app_state.store.data_directory)
    return [
        {
            "name": name,
            "active": name == supervisor.model.card.name,
            "site": model_directory.card.training.get("site"),
        }
        for name, model_directory in models.items()
    ]


@router.put("/models/active")
def switch_model(
    body: SelectModelRequest, app_state: AppStateDep, actor: AdminActor
) -> list[dict[str, Any]]:
    """Activate the model `name`. Every camera reconnects, which ends its open incident."""
    app_state.supervisor.switch_model(body.name, actor)
    return list_models(app_state)


@router.get("/learning")
def get_training_status(app_state: AppStateDep, _: AdminActor) -> dict[str, Any]:
    return app_state.training_process.get_status()


@router.post("/learning", status_code=202)
def start_training(app_state: AppStateDep, actor: AdminActor) -> dict[str, Any]:
    """Train a site model from the configured model and the verdicts, without activating it."""
    if find_spec("torch") is None:
        raise HTTPException(
            409,
            'Learning needs the train extra. Install it with pip install ".[train]", '
            "or build the Docker image with the argument EXTRAS=train.",
        )
    if not app_state.training_process.start(app_state.supervisor.configured_model):
        raise HTTPException(409, "A site model is being trained already. Wait until that ends.")
    app_state.log_action(actor, "started learning")
    return app_state.training_process.get_status()
