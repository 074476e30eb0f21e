"""Retries, ordering, expiry and paging, against HTTP servers on loopback."""

import threading
import time
from contextlib import ExitStack, closing

import pytest
from standardwebhooks.webhooks import Webhook as SignatureVerifier

from affray.service.alerts import delivery, queue
from affray.service.alerts.dispatcher import AlertDispatcher
from affray.service.settings.alert_targets import WebhookSettings
from affray.service.storage import outbox
from affray.service.storage.writer import DatabaseWriter
from tests.support.alerts import UNSAFE_CAMERA_NAME, make_event, make_status_server
from tests.support.servers import WebhookReceiver, wait_until


@pytest.fixture(autouse=True)
def shorten_backoff(monkeypatch):
    monkeypatch.setattr(delivery, "_MIN_BACKOFF_SECONDS", 0.005)
    monkeypatch.setattr(delivery, "_POLL_INTERVAL_SECONDS", 0.05)


@pytest.fixture
def completed_events():
    return []


@pytest.fixture
def dispatcher(data_directory, completed_events):
    with ExitStack() as stack:
        dispatcher = AlertDispatcher(
            data_directory, lambda _, event: completed_events.append(event)
        )
        stack.callback(dispatcher.close, 0)
        yield dispatcher


def start_worker(dispatcher, url, events, **settings):
    dispatcher.configure_targets([WebhookSettings(webhook=url, **settings)])
    (worker,) = dispatcher.workers.values()
    worker.add_events(events)
    return worker


def get_accepted_ids(receiver):
    return [event["event_id"] for event in receiver.accepted_events]


def test_worker_retries_keep_event_id_and_valid_signature(start_server, dispatcher, data_directory):
    statuses = iter([503, 302, 200])
    receiver = start_server(WebhookReceiver(lambda event: next(statuses)))
    event = make_event(age_seconds=100, camera=UNSAFE_CAMERA_NAME)
    start_worker(dispatcher, receiver.url, [event])
    wait_until(lambda: receiver.accepted_events)
    assert (len(receiver.posts), receiver.heartbeat_count) == (3, 0)
    for headers, body in receiver.posts:
        payload = SignatureVerifier(data_directory.get_webhook_secret()).verify(body, headers)
        assert payload["event_id"] == headers["webhook-id"] == event.id
        assert payload["camera"] == UNSAFE_CAMERA_NAME and payload["late_by"] >= 100


def test_worker_backlog_after_outage_is_delivered_in_order(start_server, dispatcher):
    statuses = iter([503])
    receiver = start_server(WebhookReceiver(lambda event: next(statuses, 200)))
    events = [make_event(str(index)) for index in range(5)]
    start_worker(dispatcher, receiver.url, events)
    wait_until(lambda: len(receiver.accepted_events) == 5)
    assert get_accepted_ids(receiver) == [event.id for event in events]


@pytest.mark.parametrize(("status", "headers"), [(410, {}), (500, {"Retry-After": "3600"})])
def test_worker_gone_or_retry_after_sends_nothing_until_resumed(
    status, headers, start_server, dispatcher
):
    server = start_server(make_status_server(status, headers))
    worker = start_worker(dispatcher, server.url, [make_event("1")])
    wait_until(lambda: worker.failure_count)
    worker.add_events([make_event("2", age_seconds=90)])
    worker.wait_until_idle(time.monotonic() + 60)
    assert (worker.failure_count, worker.pending_count) == (1, 2)
    assert str(status) in worker.last_error
    dispatcher.configure_targets([worker.target])
    wait_until(lambda: worker.failure_count == 2)


def test_worker_backlog_sends_live_incident_first_and_keeps_its_order(start_server, dispatcher):
    receiver = start_server(WebhookReceiver())
    backlog = [make_event(str(index), age_seconds=4000) for index in range(3)]
    long_incident = [make_event("long", age_seconds=3000), make_event("long", "incident.end")]
    live_incident = [make_event("live"), make_event("live", "incident.end")]
    start_worker(dispatcher, receiver.url, backlog + long_incident + live_incident)
    wait_until(lambda: len(receiver.accepted_events) == 7)
    expected = live_incident + backlog + long_incident
    assert get_accepted_ids(receiver) == [event.id for event in expected]


@pytest.mark.parametrize("status", [400, 500])
def test_worker_event_always_rejected_delivers_later_events_of_its_camera(
    status, start_server, dispatcher
):
    receiver = start_server(
        WebhookReceiver(lambda event: status if event["event"] == "camera.fault" else 200)
    )
    kinds = ["camera.fault", "camera.fault", "camera.offline", "camera.online"]
    events = [make_event(None, kind) for kind in kinds]
    worker = start_worker(dispatcher, receiver.url, events)
    wait_until(lambda: worker.pending_count == 2)
    assert get_accepted_ids(receiver) == [event.id for event in events[2:]]
    assert str(status) in worker.last_error


def test_worker_expiry_while_failing_is_logged_and_counted(
    start_server, dispatcher, completed_events, caplog
):
    receiver = start_server(WebhookReceiver(lambda event: 503))
    old_event, future_event = make_event("1", age_seconds=100), make_event("2", age_seconds=-1000)
    worker = start_worker(dispatcher, receiver.url, [old_event, future_event], expire_after=1)
    assert worker.oldest_age >= 100
    wait_until(lambda: "expired undelivered" in caplog.text)
    assert (completed_events, worker.expired_count, worker.pending_count) == ([old_event], 1, 1)
    assert old_event.id in caplog.text


def test_worker_old_event_after_brief_failure_is_delivered(start_server, dispatcher):
    statuses = iter([503, 500])
    receiver = start_server(WebhookReceiver(lambda event: next(statuses, 200)))
    worker = start_worker(dispatcher, receiver.url, [make_event(age_seconds=50 * 365 * 86400)])
    wait_until(lambda: not worker.pending_count)
    assert (worker.delivered_count, worker.expired_count) == (1, 0)


def test_dispatcher_hung_target_and_rejected_event_do_not_delay_incident(
    start_server, dispatcher, monkeypatch
):
    # With a short back-off, the rejected event would soon stop blocking `camera.online`.
    monkeypatch.setattr(delivery, "_MIN_BACKOFF_SECONDS", 15.0)
    release_event = threading.Event()
    hung_receiver = start_server(WebhookReceiver(lambda event: release_event.wait() and 200))
    rejecting_receiver = start_server(
        WebhookReceiver(lambda event: 400 if event["event"] == "camera.offline" else 200)
    )
    receivers = hung_receiver, rejecting_receiver
    dispatcher.configure_targets([WebhookSettings(webhook=receiver.url) for receiver in receivers])
    events = [make_event(None, "camera.offline"), make_event(None, "camera.online"), make_event()]
    for target_key in dispatcher.workers:
        dispatcher.send_events(target_key, events)
    wait_until(lambda: rejecting_receiver.accepted_events)
    assert get_accepted_ids(rejecting_receiver) == [events[2].id]
    assert hung_receiver.accepted_events == []
    release_event.set()


def test_dispatcher_changed_settings_replace_only_that_worker(start_server, dispatcher):
    urls = [start_server(WebhookReceiver()).url for _ in range(2)]
    unchanged_target, old_target = (WebhookSettings(webhook=url) for url in urls)
    new_target = WebhookSettings(webhook=urls[1], expire_after=60)
    dispatcher.configure_targets([unchanged_target, old_target])
    old_workers = dispatcher.workers
    dispatcher.configure_targets([unchanged_target, new_target])
    assert dispatcher.workers[unchanged_target.key] is old_workers[unchanged_target.key]
    assert dispatcher.workers[old_target.key].target == new_target


def test_dispatcher_backlog_over_page_size_delivers_each_event_once(
    start_server, data_directory, database, monkeypatch
):
    monkeypatch.setattr(outbox, "PAGE_SIZE", 8)
    monkeypatch.setattr(queue, "PAGE_SIZE", 8)
    is_available, entry_counts = threading.Event(), []

    def get_status(event):
        entry_counts.append(len(worker._queue.entries))
        return 200 if is_available.is_set() else 503

    def read_page(target_key):
        with database.begin_read() as session:
            return outbox.read_page(session, target_key)

    receiver = start_server(WebhookReceiver(get_status))
    target = WebhookSettings(webhook=receiver.url)
    backlog = [make_event(None, "camera.offline", age_seconds=4000) for _ in range(50)]
    stored_fight, new_fight = make_event("1"), make_event("2")
    new_camera_event = make_event(None, "camera.online")
    with database.begin_write() as session:
        for event in [*backlog, stored_fight]:
            outbox.enqueue_event(session, event, [target.key])
    dispatcher = AlertDispatcher(
        data_directory, lambda key, event: writer.mark_delivered(key, event), read_page
    )
    dispatcher.configure_targets([target])
    worker = dispatcher.workers[target.key]
    with closing(DatabaseWriter(database, dispatcher.send_events, print)) as writer:
        writer.start([target.key])
        writer.emit_camera_event(new_camera_event)
        writer.emit_camera_event(new_fight)
        wait_until(lambda: worker.pending_count == 53 and new_fight.id in worker._queue.entries)
        is_available.set()
        worker.resume_delivery()
        wait_until(lambda: len(receiver.accepted_events) >= 53)
        dispatcher.close(5)
    expected = [stored_fight, new_fight, *backlog, new_camera_event]
    assert get_accepted_ids(receiver) == [event.id for event in expected]
    assert max(entry_counts) <= 16
    assert read_page(target.key) == ([], 0)
