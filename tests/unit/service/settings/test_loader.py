import json
import re
from copy import deepcopy
from datetime import datetime

import pytest
import yaml

from affray.errors import SettingsError
from affray.service.settings.loader import build_settings_from_urls, load_settings_file
from affray.service.settings.schedule import ArmingSchedule
from affray.service.settings.schema import Settings
from tests.support.paths import ROOT

VALID_SETTINGS = """\
data_dir: ./affray-data
web: {host: 127.0.0.1, port: 8470}
cameras:
  café:
    url: rtsp://127.0.0.1:8554/lobby
    username: viewer
    password: "${LOBBY_PASSWORD}"
    threshold: 0.5
    cooldown: 120
alerts:
  - webhook: http://127.0.0.1:9000/affray
"""


@pytest.fixture
def load_settings(tmp_path, monkeypatch):
    monkeypatch.setenv("LOBBY_PASSWORD", "hunter2@#/?% x")

    def write_and_load(content):
        path = tmp_path / "affray.yaml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load_settings_file(path)

    return write_and_load


def replace_text(old, new):
    assert old in VALID_SETTINGS
    return VALID_SETTINGS.replace(old, new)


def test_load_password_from_environment_is_encoded_once(load_settings, tmp_path):
    settings = load_settings(VALID_SETTINGS)
    camera = settings.get_camera("café")
    url = camera.add_credentials(camera.url).get_secret_value()
    assert url == "rtsp://viewer:hunter2%40%23%2F%3F%25%20x@127.0.0.1:8554/lobby"
    assert settings.data_dir == tmp_path / "affray-data"
    assert "hunter2" not in repr(settings)


@pytest.mark.parametrize("login", ["a:p%40ss", "a:p@ss"])
def test_load_credentials_in_url_are_encoded_once(login):
    settings = build_settings_from_urls([f"rtsp://{login}@127.0.0.1/x"], {})
    camera = settings.get_camera("camera1")
    assert camera.add_credentials(camera.url).get_secret_value() == "rtsp://a:p%40ss@127.0.0.1/x"
    assert settings.web.host == "127.0.0.1"


@pytest.mark.parametrize(
    "content",
    [
        VALID_SETTINGS.replace("\n", "\r\n"),
        VALID_SETTINGS.encode("utf-8-sig"),
        VALID_SETTINGS.encode("utf-16"),
        f"# The site\n\n---\n{VALID_SETTINGS}\n---\n",
        replace_text("120", "2 min"),
        replace_text("0.5", "'.50'"),
        replace_text("rtsp:", "RTSP:"),
        replace_text("  - webhook", "  webhook"),
        "x-usual: &usual {threshold: 0.5}\n" + replace_text("threshold: 0.5", "<<: *usual"),
    ],
    ids=range(9),
)
def test_load_equivalent_file_gives_same_settings(content, load_settings):
    assert load_settings(content) == load_settings(VALID_SETTINGS)


@pytest.mark.parametrize("text", ["0123", "no", "1e3", "22:00", "2026-01-01", "a$b"])
def test_load_scalar_keeps_its_text(text, load_settings):
    camera = load_settings(
        replace_text('"${LOBBY_PASSWORD}"', text).replace("café", text)
    ).get_camera(text)
    assert camera.password.get_secret_value() == text


def test_get_camera_own_value_overrides_default(load_settings):
    camera = load_settings(
        VALID_SETTINGS + "defaults: {threshold: 0.9, min_duration: 2s}"
    ).get_camera("café")
    assert (camera.threshold, camera.min_duration) == (0.5, 2)


PASSWORD = '"${LOBBY_PASSWORD}"'
INVALID_SETTINGS = [
    (
        replace_text("threshold", "treshold"),
        "line 8: cameras.café.treshold: .* did you mean threshold",
    ),
    (replace_text("cameras", "Cameras"), "line 3: .* did you mean cameras"),
    (replace_text("0.5", "0,5"), "line 8: .* decimal point"),
    (replace_text("0.5", "50"), "line 8: .* 1 or less"),
    (replace_text("0.5", "nan"), "line 8: .* finite"),
    (replace_text("120", "2 fortnights"), "line 9: .* such as"),
    (replace_text("cooldown: 120", "threshold: 0.6"), "line 9: .* on line 8 too"),
    (replace_text("    threshold", "\tthreshold"), "line 8: .* tab"),
    (replace_text("    threshold", "\u00a0\u00a0threshold"), "line 8: .* no-break"),
    (
        replace_text("    url: rtsp://127.0.0.1:8554/lobby\n", ""),
        "line 4: cameras.café.url: .* missing",
    ),
    (replace_text("LOBBY_PASSWORD", "UNSET_NAME"), "line 7: .* UNSET_NAME is not set"),
    (replace_text(PASSWORD, "#hunter2"), "line 7: .*single quotes"),
    (replace_text(PASSWORD, "*hunter2"), "line 7: .*single quotes"),
    (replace_text(PASSWORD, "!hunter2"), "line 7: .*single quotes"),
    (replace_text(PASSWORD, "&hunter2"), "line 7: .*single quotes"),
    (replace_text(PASSWORD, "@hunter2"), "line 7: .*single quotes"),
    (replace_text(PASSWORD, '"\\hunter2"'), "line 7: .* backslash"),
    (replace_text(PASSWORD, "\u201chunter2\u201d"), "line 7: .* curly"),
    ("cameras:\n  a: {url: 'rtsp://h', password: x,hunter2}", "line 2: .* comma"),
    ("cameras:\n  a: {url: 'rtsp://h', password: ${A}}", "line 2: .* quotes"),
    ("cameras:\n  a: rtsp://a:12/hunter2@h/x", "line 2: .* username and password"),
    ("cameras:\n  a: a:hunter2@h/x", "line 2: .* starts with rtsp"),
    ("cameras:\n  rtsp://a:hunter2@h/x:", "name is 1 to 64"),
    ("cameras:\n  - rtsp://a:hunter2@h/x", "line 1: cameras: .* no dashes"),
    (replace_text("rtsp://", "rtsp://a:hunter2@"), "line 7: .* keep one"),
    (replace_text("rtsp://", "ftp://"), "line 5: .* must start with rtsp://"),
    (replace_text("cooldown: 120", "ignore: [[0, 0, 320, 40]]"), "line 9: .* divide pixels"),
    (
        replace_text("cooldown: 120", "armed: {hours: 22:00-06:00}"),
        "line 9: .*timezone: .* missing",
    ),
    (replace_text("cooldown: 120", "armed: {hours: Sat, timezone: Oslo}"), "mean Europe/Oslo"),
    (replace_text("cooldown: 120", "armed: {hours: 25-3, timezone: UTC}"), "no such time of day"),
    (replace_text("webhook", "webhok"), r"line 11: alerts\[1\].webhok: .* did you mean webhook"),
    (VALID_SETTINGS + "    secret: hunter2", "line 12: .*openssl"),
    (VALID_SETTINGS + "  - apprise: nothing://hunter2", "line 12: .* Apprise does not accept"),
    (VALID_SETTINGS + "  - {mqtt: 'mqtt://h', ca_file: a.pem}", "line 12: .* mqtts://"),
    (replace_text("./affray-data", "C:\\data"), "line 1: .* Windows path"),
    (replace_text("./affray-data", "~affray-data"), "line 1: data_dir: .* unknown user"),
    (replace_text("./affray-data", r'"\UFFFFFFFF"'), "escape"),
    (replace_text("host: 127.0.0.1", "host: '127.0.0.1:80'"), "line 2: web.host: .* no port"),
    (
        "cameras:\n" + "".join(f"  c{index}: rtsp://h\n" for index in range(257)),
        "more than 256 items",
    ),
    (VALID_SETTINGS.encode("cp1252"), "line 4: .* UTF-8"),
    ("# nothing", "is empty"),
    (VALID_SETTINGS + "#" * 300_000, "256 kB"),
    ("a: " + "[" * 100_000, "nested over 12"),
    ("x-a: &a [*a]", "aliases"),
    (
        "a0: &a0 x\n"
        + "".join(f"a{index + 1}: &a{index + 1} [{f'*a{index},' * 9}]\n" for index in range(9)),
        "aliases",
    ),
]


@pytest.mark.parametrize(("content", "message"), INVALID_SETTINGS, ids=range(len(INVALID_SETTINGS)))
def test_load_invalid_file_reports_line_and_fix_without_secret(content, message, load_settings):
    with pytest.raises(SettingsError, match=message) as error_info:
        load_settings(content)
    assert "hunter2" not in str(error_info.value)


@pytest.mark.parametrize(
    ("hours", "utc", "armed"),
    [
        ("22:00-06:00", "2026-01-14 02:59", False),
        ("22:00-06:00", "2026-01-14 03:00", True),
        ("22:00-06:00", "2026-07-14 02:00", True),  # Summer time.
        ("10pm to 6 am", "2026-01-14 10:59", True),
        ("22.00 \u2013 06.00", "2026-01-14 11:00", False),
        ("Mon-Fri 18:00-07:00", "2026-01-17 08:00", True),  # Friday's night.
        ("Mon-Fri 18:00-07:00", "2026-01-19 08:00", False),  # Sunday's.
        ("Sunday 22-2", "2026-01-19 06:00", True),
        (["Mon 9-10", "Sat, Sun"], "2026-01-18 17:00", True),
    ],
)
def test_schedule_local_time_gives_expected_arming(hours, utc, armed):
    schedule = ArmingSchedule(timezone="America/New_York", hours=hours)
    assert schedule.is_armed_at(datetime.fromisoformat(f"{utc}Z")) is armed


def test_schema_published_file_is_current(run_cli):
    published = json.loads((ROOT / "docs/settings.schema.json").read_text())
    assert json.loads(run_cli("watch", "--schema").stdout) == published


def test_docs_name_every_key_and_examples_load(load_settings, monkeypatch):
    pages = "".join(
        (ROOT / f"docs/reference/{page}.md").read_text() for page in ("settings", "alerts")
    )
    schema = Settings.model_json_schema()
    keys = {key for part in (schema, *schema["$defs"].values()) for key in part["properties"]}
    assert {key for key in keys if not re.search(rf"[`.]{key}[`.]", pages)} == set()
    for name in re.findall(r"\$\{(\w+)\}", pages):
        monkeypatch.setenv(name, "whsec_" + "a" * 44)
    for example in re.findall(r"```yaml\n(.*?)```", pages, re.DOTALL):
        cameras = "" if "cameras:" in example else "cameras: {a: 'rtsp://127.0.0.1/a'}\n"
        assert load_settings(cameras + example).cameras


INVALID_VALUES = [
    *("", " ", "~nobody-here/x", "a\0b", "\ud800", "x" * 5000, "a/" * 3000, "/dev/null/x", "nan"),
    *("1e999", "-1", "9" * 5000, "\u0663", "\u00b2", "${", "${}", "a\nb", "://", "{0}", "%s"),
    *("rtsp://[", "http://[::1", "http://h:99999", "http://..", "mqtt://a\u2100b", "mailto://%"),
    *(None, [], [[]], [None], [{}], [["a"]], ["1", ["2"]], {}, {"": ""}, {"a": {"b": []}}),
]


def list_key_paths(schema, node, prefix=()):
    """Yield the path of every key in the JSON Schema, so that a new key is covered too."""
    node = schema["$defs"][node["$ref"].rpartition("/")[2]] if "$ref" in node else node
    for key, child in node.get("properties", {}).items():
        yield (*prefix, key)
        yield from list_key_paths(schema, child, (*prefix, key))
    for child in node.get("anyOf", []):
        yield from list_key_paths(schema, child, prefix)
    for index, child in enumerate(node.get("items", {}).get("oneOf", [])):
        yield from list_key_paths(schema, child, (*prefix, index))
    if isinstance(child := node.get("additionalProperties"), dict):
        yield from list_key_paths(schema, child, (*prefix, "a"))


def test_loader_any_invalid_value_raises_settings_error_naming_the_key(load_settings, monkeypatch):
    monkeypatch.setattr("affray.service.settings.schedule.available_timezones", lambda: {"UTC"})
    armed = {"timezone": "UTC", "hours": "Sat"}
    sections = {
        "cameras": {"a": {"url": "rtsp://127.0.0.1/a"}},
        "alerts": [
            {"webhook": "http://127.0.0.1/"},
            {"mqtt": "mqtts://127.0.0.1"},
            {"apprise": "json://127.0.0.1"},
        ],
        "heartbeat": {"url": "http://127.0.0.1/"},
    }
    schema = Settings.model_json_schema()
    key_paths = set(list_key_paths(schema, schema))
    assert {("alerts", 1, "ca_file"), ("cameras", "a", "armed", "hours")} <= key_paths
    # A camera has every key of `defaults`.
    for *parents, key in (path for path in key_paths if path[0] != "defaults" or len(path) == 1):
        for value in INVALID_VALUES:
            names = {"cameras", *parents[:1]} & sections.keys()
            document = parent = {name: deepcopy(sections[name]) for name in names}
            for name in parents:
                default = dict(armed) if name == "armed" else {}
                parent = parent[name] if isinstance(name, int) else parent.setdefault(name, default)
            parent[key] = value
            try:
                load_settings(yaml.safe_dump(document))
            except SettingsError as error:
                assert key in str(error), (parents, key, value)
                assert "None" not in str(error)


def test_data_dir_default_under_systemd_is_the_state_directory(
    load_settings, monkeypatch, tmp_path
):
    monkeypatch.setenv("STATE_DIRECTORY", str(tmp_path / "state"))
    content = replace_text("data_dir: ./affray-data\n", "")
    assert load_settings(content).data_dir == tmp_path / "state"
    assert load_settings(VALID_SETTINGS).data_dir == tmp_path / "affray-data"
    (tmp_path / "affray-data").mkdir()
    assert load_settings(content).data_dir == tmp_path / "affray-data"
