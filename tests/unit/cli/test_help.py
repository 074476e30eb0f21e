import json
import re
import shlex

import pytest
import typer

from affray.cli.main import app
from affray.inference.model_directory import DEFAULT_MODEL_DIRECTORY

COMMANDS = typer.main.get_command(app).commands


def parse_section(help_text, heading):
    """Return the lines under `heading`, without their first level of indentation."""
    return re.findall(r"(?m)^  (.*)", help_text.partition(f"\n{heading}:\n")[2].split("\n\n")[0])


def parse_example(example):
    """Return the command's name. Raise if its options or arguments are invalid."""
    program, name, *arguments = shlex.split(example)
    assert program == "affray"
    COMMANDS[name].make_context(name, arguments)
    return name


def test_root_help_lists_each_command_once_under_a_heading(run_cli):
    help_text = run_cli("--help").stdout
    *headings, _options, _examples = re.findall(r"(?m)^(\w[\w ]+):$", help_text)
    names = [[line.split()[0] for line in parse_section(help_text, item)] for item in headings]
    assert [group[0] for group in names] == ["scan", "watch", "train", "reproduce"]
    assert [name for group in names for name in group] == list(COMMANDS)
    assert "scan" in set(map(parse_example, parse_section(help_text, "Examples")))


@pytest.mark.parametrize("name", COMMANDS)
def test_command_help_has_valid_examples_of_that_command(name, run_cli):
    examples = parse_section(run_cli(name, "--help").stdout, "Examples")
    assert set(map(parse_example, examples)) == {name}


def test_parse_example_unknown_option_raises():
    with pytest.raises(Exception, match="--speed"):
        parse_example("affray scan a.mp4 --speed 2")


@pytest.mark.parametrize("name", COMMANDS)
def test_command_help_shows_flags_and_placeholders_but_no_python_types(name, run_cli):
    help_text = run_cli(name, "--help").stdout
    assert not re.search(r"[<>{}]|\[default|\bNone\b|\bFalse\b", help_text)
    for parameter in COMMANDS[name].params:
        assert re.fullmatch(r"[A-Z]\S*( \S+){3,}\.", parameter.help), parameter.name
        if parameter.param_type_name == "option":
            placeholder = "" if parameter.is_flag else " [A-Z=]+"
            assert re.search(rf"(?m)^  {parameter.opts[0]}{placeholder}  +[A-Z][a-z]", help_text)


def test_scan_help_states_the_built_in_threshold(run_cli):
    threshold = json.loads((DEFAULT_MODEL_DIRECTORY / "card.json").read_text())["threshold"]
    help_text = " ".join(run_cli("scan", "--help").stdout.split())
    assert f"{threshold:g} for the built-in model" in help_text
