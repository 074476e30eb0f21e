"""The health check and the Prometheus metrics."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest

from affray.service.web.dependencies import AppStateDep

router = APIRouter()


@router.get("/healthz")
@router.head("/healthz", include_in_schema=False)
async def get_health(app_state: AppStateDep) -> Response:
    """Return the service's health, without camera names.

    A camera fault leaves the status code at 200, because a restart would not fix it.
    """
    health = app_state.supervisor.get_health()
    return JSONResponse(health, 503 if health["status"] == "stalled" else 200)


@router.get("/metrics")
def get_metrics(request: Request) -> Response:
    """Return the metrics in Prometheus's text format."""
    content = generate_latest(request.app.state.metrics_registry)
    return Response(content, media_type=CONTENT_TYPE_PLAIN_0_0_4)
