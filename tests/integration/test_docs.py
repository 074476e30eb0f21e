"""The manual agrees with the code: its examples, links, options, signatures and messages."""

import ast
import inspect
import re
import shlex
import shutil
from pathlib import Path

import pytest
import typer

import affray
from affray.cli.main import app
from affray.service.settings.loader import load_settings_file
from affray.video.synthetic import draw_scene
from tests.support.paths import ROOT

DOCS = ROOT / "docs"
PACKAGE = ROOT / "src/affray"
PAGES = [*sorted(ROOT.glob("*.md")), ROOT / "labels/README.md", *sorted(DOCS.rglob("*.md"))]
ONNX_PAGE = DOCS / "reference/model-files.md"

# For each page, a regular expression for the whole output of each of its Python examples.
EXPECTED_OUTPUTS = {
    "README.md": [r"recordings/lobby\.mp4 ok \[Incident\(label='fight', .*\)\]"],
    "docs/guides/training-a-model.md": [r"default-\w{6} AUC 1\.0 None"],
    "docs/reference/python-api.md": [
        r"recordings/lobby\.mp4 ok\n  fight from 0\.\d+ to [23]\.\d+ s",
        r"report/index\.html\nannotated/lobby-annotated\.mp4",
        r"recall 1\.0 false alarm rate 0\.0\nevaluation/index\.html",
    ],
}

# Values in the form that each service requires, for the variables in the example settings.
ENVIRONMENT = {
    "CAMERA_PASSWORD": "secret",
    "MAIL_PASSWORD": "secret",
    "NTFY_TOKEN": "tk_" + "a" * 29,
    "PUSHOVER_USER_KEY": "u" * 30,
    "PUSHOVER_APP_TOKEN": "a" * 30,
    "TELEGRAM_BOT_TOKEN": "123456789:" + "a" * 35,
    "TELEGRAM_CHAT_ID": "-1001234567890",
}


def get_page_id(page):
    return page.relative_to(ROOT).as_posix()


def read_code_blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


def read_prose(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.DOTALL)


def read_links(page):
    """Return the file and the anchor of each relative link on `page`."""
    targets = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", read_prose(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in targets]


def read_anchors(page):
    """Return the anchors that GitHub generates for the headings of `page`."""
    headings = re.findall(r"^#+ (.*)", read_prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def run_example(code, capsys):
    capsys.readouterr()
    exec(code, {})
    return capsys.readouterr().out.strip()


def copy_video(source, destination):
    Path(destination).parent.mkdir(parents=True)
    shutil.copy(source, destination)


@pytest.fixture(scope="module")
def calm_video(tmp_path_factory):
    path = tmp_path_factory.mktemp("calm") / "calm.mp4"
    draw_scene(path, 3, None)
    return path


@pytest.fixture(scope="module")
def fight_video(tmp_path_factory):
    """A video that shows a fight from its first frame."""
    path = tmp_path_factory.mktemp("fight") / "fight.mp4"
    draw_scene(path, 3, (0.0, 3.0))
    return path


@pytest.fixture(autouse=True)
def change_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_python_examples_all_have_an_expected_output():
    example_counts = {
        get_page_id(page): len(examples)
        for page in PAGES
        if page != ONNX_PAGE and (examples := read_code_blocks(page, "python"))
    }
    assert example_counts == {name: len(outputs) for name, outputs in EXPECTED_OUTPUTS.items()}


@pytest.mark.parametrize(
    ("page_id", "index"),
    [(name, index) for name, outputs in EXPECTED_OUTPUTS.items() for index in range(len(outputs))],
)
def test_python_example_prints_expected_output(page_id, index, fight_video, calm_video, capsys):
    copy_video(fight_video, "recordings/lobby.mp4")
    copy_video(fight_video, "clips/fight/lobby.mp4")
    copy_video(calm_video, "clips/calm/yard.mp4")
    output = run_example(read_code_blocks(ROOT / page_id, "python")[index], capsys)
    assert re.fullmatch(EXPECTED_OUTPUTS[page_id][index], output), output


def test_onnx_example_matches_first_window_of_scan(calm_video, fight_video, capsys):
    (code,) = read_code_blocks(ONNX_PAGE, "python")
    affray.export(out="affray.onnx")
    Path("recordings").mkdir()
    scores = []
    for video in (calm_video, fight_video):
        shutil.copy(video, "recordings/lobby.mp4")
        (result,) = affray.scan(video, backend="openvino-f32", verifier="none")
        scores.append(float(run_example(code, capsys)))
        assert scores[-1] == pytest.approx(result.timeline.scores[0], abs=0.02)
    assert scores[1] > scores[0] + 0.3


@pytest.mark.parametrize("page", PAGES, ids=get_page_id)
def test_links_have_existing_files_and_anchors(page):
    broken_links = [
        f"{path}#{anchor}"
        for path, anchor in read_links(page)
        if not path.exists() or (anchor and anchor not in read_anchors(path))
    ]
    assert broken_links == []


def test_readme_links_to_every_page():
    linked_paths = {path for path, _ in read_links(ROOT / "README.md")}
    assert set(DOCS.rglob("*.md")) - linked_paths == set()


@pytest.mark.parametrize("page", PAGES, ids=get_page_id)
def test_documented_commands_use_existing_options(page):
    commands = typer.main.get_command(app).commands
    text = page.read_text().replace("\\\n", " ")
    for name, arguments in re.findall(r"(?:^|`)affray ([a-z][a-z-]*)([^`\n#]*)", text, re.M):
        options = {option for parameter in commands[name].params for option in parameter.opts}
        used_options = {word for word in shlex.split(arguments) if word.startswith("--")}
        assert used_options <= options | {"--help"}, f"affray {name}{arguments}"


@pytest.mark.parametrize("name", ["setting-up-a-site", "hardware-sizing", "deployment"])
def test_example_settings_in_guides_load(name, monkeypatch):
    for variable, value in ENVIRONMENT.items():
        monkeypatch.setenv(variable, value)
    for file_name in ("fullchain.pem", "key.pem"):
        Path(file_name).touch()
    examples = read_code_blocks(DOCS / f"guides/{name}.md", "yaml")
    assert examples
    for example in examples:
        cameras = "" if "cameras:" in example else "cameras: {a: 'rtsp://127.0.0.1/a'}\n"
        Path("affray.yaml").write_text(cameras + example)
        settings = load_settings_file(Path("affray.yaml"))
        assert len(settings.alerts) == len(re.findall(r"- (?:webhook|mqtt|apprise):", example))


@pytest.mark.parametrize(
    "page", [ROOT / "CONTRIBUTING.md", *sorted(DOCS.glob("internals/*.md"))], ids=get_page_id
)
def test_source_paths_in_developer_pages_exist(page):
    paths = re.findall(r"`(\w+/[\w/]*(?:\.py)?)`", read_prose(page))
    assert [p for p in paths if not ((PACKAGE / p).exists() or (ROOT / p).exists())] == []


def test_python_api_page_covers_every_public_name():
    text = (DOCS / "reference/python-api.md").read_text()
    assert sorted(re.findall(r"^### `(\w+)`", text, re.MULTILINE)) == sorted(affray.__all__)


def test_python_api_page_has_actual_signatures():
    text = (DOCS / "reference/python-api.md").read_text()
    signatures = dict(re.findall(r"^`(\w+)(\(.*\))`$", text, re.MULTILINE))
    function_names = {name for name in affray.__all__ if name.islower()}
    assert signatures.keys() == function_names | {"Scanner"}
    for name, documented in signatures.items():
        # A default that is too long to print is documented as `...`.
        parameters = [
            parameter.replace(
                annotation=parameter.empty,
                default=... if f"{parameter.name}=..." in documented else parameter.default,
            )
            for parameter in inspect.signature(getattr(affray, name)).parameters.values()
        ]
        actual = str(inspect.Signature(parameters)).replace("Ellipsis", "...").replace("'", '"')
        assert documented == actual, name


def test_troubleshooting_page_quotes_messages_from_source():
    """In a quoted message, `...` stands for a value that varies."""
    literals = "\n".join(
        node.value
        for path in PACKAGE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    )
    text = (DOCS / "guides/troubleshooting.md").read_text()
    first_cells = re.findall(r"^\| (`.*?`) \|", text, re.MULTILINE)
    messages = [message for cell in first_cells for message in re.findall(r"`(.*?)`", cell)]
    fragments = [fragment.strip() for message in messages for fragment in message.split("...")]
    assert len(messages) >= 30
    assert [fragment for fragment in fragments if fragment not in literals] == []
