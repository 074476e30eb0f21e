import shutil
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from affray.service.events import Event
from affray.service.storage.alert_state import CameraAlertState
from affray.service.storage.database import Database
from affray.service.storage.writer import DatabaseWriter
from tests.support.storage import make_incident_columns


@contextmanager
def run_writer(database, targets):
    """Yield a started writer, and the events that it has sent to each of `targets`."""
    sent_events = {target: [] for target in targets}
    writer = DatabaseWriter(
        database, lambda target, events: sent_events[target].extend(events), print
    )
    with closing(writer):
        writer.start(targets)
        yield writer, sent_events


def test_start_open_incidents_are_closed_and_end_event_stays_pending_until_delivered(database):
    alerted_columns = make_incident_columns()
    with run_writer(database, ["a"]) as (writer, _):
        for columns in (alerted_columns, make_incident_columns(announced=False)):
            writer.save_incident(columns["id"], columns)
    with run_writer(database, ["a"]) as (_, sent_events):
        (end_event,) = sent_events["a"]
    assert end_event.incident_id == alerted_columns["id"]
    assert end_event.details["ended_by"] == "crash"
    with run_writer(database, ["a"]) as (writer, sent_events):
        writer.mark_delivered("a", end_event)
    assert sent_events == {"a": [end_event]}
    with run_writer(database, ["a"]) as (_, sent_events):
        assert sent_events == {"a": []}


def test_start_stored_alert_state_is_restored(database):
    with run_writer(database, []) as (writer, _):
        writer.emit_camera_event(Event("camera.offline", "a"), offline=True)
    with run_writer(database, []) as (writer, _):
        assert writer.get_alert_state("a") == CameraAlertState(offline=True)
        assert writer.get_alert_state("b") == CameraAlertState()


def test_start_replacement_target_of_same_kind_inherits_pending_events(database):
    event = Event("camera.offline", "a")
    with run_writer(database, ["webhook-wrong"]) as (writer, _):
        writer.emit_camera_event(event)
    with run_writer(database, ["mqtt-new", "webhook-correct"]) as (_, sent_events):
        assert sent_events == {"mqtt-new": [], "webhook-correct": [event]}


ACTIONS = st.sampled_from(["emit", "emit", "deliver a", "deliver b"])


# Each example uses its own copy of the fixture's empty database, which saves the migrations.
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(runs=st.lists(st.lists(ACTIONS, max_size=6), max_size=4))
def test_start_any_sequence_of_runs_sends_exactly_the_undelivered_events(database, runs):
    database.close()
    expected = {"a": [], "b": []}
    with (
        tempfile.TemporaryDirectory() as directory,
        closing(Database(Path(shutil.copy(database.path, directory)))) as database_copy,
    ):
        for actions in [*runs, []]:
            with run_writer(database_copy, list(expected)) as (writer, sent_events):
                assert sent_events == expected
                for action in actions:
                    if action == "emit":
                        writer.emit_camera_event(event := Event("camera.offline", "lobby"))
                        expected = {key: [*events, event] for key, events in expected.items()}
                    elif events := expected[target := action.removeprefix("deliver ")]:
                        writer.mark_delivered(target, events.pop(len(events) // 2))
