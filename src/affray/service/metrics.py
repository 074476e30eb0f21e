"""The service's counts, as Prometheus metrics."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import accumulate
from typing import TypeVar

from prometheus_client import CollectorRegistry, Metric, ProcessCollector
from prometheus_client.core import CounterMetricFamily as Counter
from prometheus_client.core import GaugeMetricFamily as Gauge
from prometheus_client.core import HistogramMetricFamily as Histogram
from prometheus_client.registry import Collector

from affray.service.alerts.courier import Courier
from affray.service.cameras.camera import WatchedCamera
from affray.service.cameras.vitals import LAG_BOUNDS
from affray.service.watcher import Watcher

T = TypeVar("T")
_Row = tuple[type[Counter] | type[Gauge], str, str, Callable[[T], float | None]]


def _is_main_stream_online(camera: WatchedCamera) -> bool | None:
    link = camera.main_link
    return None if link is None else link.heard is not None and link.get_outage() is None


_OF_CAMERAS: list[_Row[WatchedCamera]] = [
    (Gauge, "online", "Whether it sends video", lambda c: c.state.online),
    (Gauge, "fault", "Whether it has a fault", lambda c: bool(c.state.fault)),
    (Gauge, "main_stream_online", "Whether main_url sends video", _is_main_stream_online),
    (Counter, "unscored_seconds", "Motion that got no score", lambda c: c.vitals.too_slow),
    (Gauge, "score", "Its last score", lambda c: c.vitals.score if c.state.online else None),
    (Counter, "packets", "Packets received", lambda c: c.link.packets),
    (Counter, "dropped_packets", "Packets shed under overload", lambda c: c.vitals.dropped),
    (Counter, "judged_seconds", "Video that got a score", lambda c: c.vitals.judged),
    (Counter, "reconnects", "Attempts to connect again", lambda c: c.link.reconnects),
    (Counter, "incidents", "Incidents raised", lambda c: c.vitals.incidents),
]
_OF_TARGETS: list[_Row[Courier]] = [
    (Gauge, "pending", "Alerts that it has yet to take", lambda c: c.pending),
    (Counter, "delivered", "Alerts that it took", lambda c: c.delivered),
    (Counter, "failures", "Attempts that failed", lambda c: c.failures),
    (Counter, "expired", "Alerts that expired undelivered", lambda c: c.expired_count),
    (Gauge, "oldest_age_seconds", "Age of its oldest pending alert", lambda c: c.oldest_age),
]


def registry_for(watcher: Watcher) -> CollectorRegistry:
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    registry.register(_Service(watcher))
    return registry


class _Service(Collector):
    """Reads the counts when it is asked, so a camera that is removed leaves nothing behind."""

    def __init__(self, watcher: Watcher) -> None:
        self._watcher = watcher

    def collect(self) -> Iterator[Metric]:
        cameras, couriers = self._watcher.cameras, self._watcher.dispatcher.couriers
        yield from _families("camera", "camera", _OF_CAMERAS, cameras)
        yield from _families("alerts", "target", _OF_TARGETS, couriers)
        lag = Histogram(
            "affray_camera_lag_seconds",
            "From a group's last packet to its score",
            labels=["camera"],
        )
        bounds = [*map(str, LAG_BOUNDS), "+Inf"]
        for name, camera in cameras.items():
            buckets = list(zip(bounds, accumulate(camera.vitals.lags), strict=True))
            lag.add_metric([name], buckets, camera.vitals.total_lag)
        yield lag
        verifications = Counter("affray_verifications", "Verifications", labels=["outcome"])
        for outcome, count in self._watcher.verifier_queue.counts.items():
            verifications.add_metric([outcome], count)
        yield verifications
        yield Gauge("affray_storage_ok", "Whether there is room", self._watcher.storage_ok)


def _families(
    prefix: str, label: str, table: Sequence[_Row[T]], owners: Mapping[str, T]
) -> Iterator[Metric]:
    for kind, name, meaning, read in table:
        family = kind(f"affray_{prefix}_{name}", meaning, labels=[label])
        for key, owner in owners.items():
            if (value := read(owner)) is not None:
                family.add_metric([key], float(value))
        yield family
