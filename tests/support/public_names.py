"""Collecting the names that users' programs depend on, through the public interfaces alone."""

import dataclasses
import inspect
import json
import subprocess
import sys
from pathlib import Path

import onnx
import typer
from safetensors import safe_open

import affray
from affray.cli.main import app
from tests.support.paths import RELEASED_DIRECTORY

_LISTING_ROUTES = ("audit", "cameras", "incidents", "learning", "models", "session", "statistics")


def list_key_paths(prefix, value):
    """Return `prefix.key[].key` for every key of the JSON `value`, at any depth."""
    if isinstance(value, list):
        return {path for item in value for path in list_key_paths(f"{prefix}[]", item)}
    if not isinstance(value, dict):
        return set()
    paths = {f"{prefix}.{key}" for key in value}
    return paths.union(*(list_key_paths(f"{prefix}.{key}", value[key]) for key in value))


def collect_python_names():
    names = set()
    for name in affray.__all__:
        value = getattr(affray, name)
        names.add(f"python {name}")
        if dataclasses.is_dataclass(value):
            names |= {f"python {name}.{field.name}" for field in dataclasses.fields(value)}
        elif name != "AffrayError":
            for index, parameter in enumerate(inspect.signature(value).parameters.values()):
                names.add(f"python {name}({parameter.name}=)")
                if parameter.kind is parameter.POSITIONAL_OR_KEYWORD:
                    names.add(f"python {name}({index}: {parameter.name})")
        if inspect.isclass(value):
            names |= {f"python {name}.{key}" for key in vars(value) if not key.startswith("_")}
    return names


def collect_option_names():
    return {
        f"cli {name} {option}"
        for name, command in typer.main.get_command(app).commands.items()
        for parameter in command.params
        for option in parameter.opts
        if option.startswith("-")
    }


def collect_settings_names():
    schema = json.loads(_run_command("watch", "--schema"))

    def list_paths(prefix, node):
        if "$ref" in node:
            node = schema["$defs"][node["$ref"].rpartition("/")[2]]
        children = [(f"{prefix}.{key}", child) for key, child in node.get("properties", {}).items()]
        children += [(prefix, child) for key in ("anyOf", "oneOf") for child in node.get(key, ())]
        children += [(prefix, node.get(key)) for key in ("items", "additionalProperties")]
        return {prefix}.union(*(list_paths(*pair) for pair in children if type(pair[1]) is dict))

    return list_paths("settings ", schema)


def collect_output_names(fixtures: Path, output_directory: Path):
    """Return the JSON keys and CSV columns that the commands give for the files in `fixtures`."""
    video, model = fixtures / "clips/fight/0.mp4", f"--model={fixtures / 'models/causal'}"
    csv_path = output_directory / "scan.csv"
    commands = {
        "scan": ["scan", video, model, "--threshold=0.1", f"--csv={csv_path}"],
        "eval": ["eval", fixtures / "clips", model],
        "eval-boxes": ["eval", fixtures / "boxes", model, "--split=train"],
        "calibrate": ["calibrate", fixtures / "clips/calm", model, "--alarms-per-day=100000"],
    }
    names = set()
    for name, arguments in commands.items():
        names |= list_key_paths(f"{name} ", json.loads(_run_command(*arguments, "--json")))
    header = csv_path.read_text("utf-8-sig").splitlines()[0]
    return names | {f"scan-csv {index} {column}" for index, column in enumerate(header.split(","))}


def list_port_names(directory: Path):
    """Return the names of the inputs and outputs of a model directory's graph, in order."""
    graph = onnx.load(directory / "graph.onnx").graph
    return [port.name for port in [*graph.input, *graph.output]]


def list_released_port_names(model_type: str):
    return list_port_names(RELEASED_DIRECTORY / "0.2.0/models" / model_type)


def collect_model_names(directory: Path):
    """Return the card's keys and the tensor keys of a model directory."""
    names = list_key_paths("card ", json.loads((directory / "card.json").read_text()))
    for path in directory.glob("*.safetensors"):
        with safe_open(path, "numpy") as tensors:
            names |= {f"{path.name} {key}" for key in tensors.keys()}  # noqa: SIM118
    return names


def collect_service_names(service, events):
    """Return the routes, response keys and metrics of `service`, and the keys of `events`."""
    client = service.log_in()
    names = set()
    for path, operations in client.get("/api/openapi.json").json()["paths"].items():
        route = "/".join("ID" if part.startswith("{") else part for part in path.split("/"))
        for method, operation in operations.items():
            names.add(f"route {method} {route}")
            parameters = [item for item in operation.get("parameters", ()) if item["in"] == "query"]
            names |= {f"route {method} {route} ?{item['name']}" for item in parameters}
    for path in ["/healthz", *(f"/api/{name}" for name in (*_LISTING_ROUTES, "tokens", "users"))]:
        names |= list_key_paths(f"response {path} ", client.get(path).json())
    oldest_id = client.get("/api/incidents").json()[-1]["id"]
    names |= list_key_paths("response incident ", client.get(f"/api/incidents/{oldest_id}").json())
    header = client.get("/api/incidents.csv").content.decode("utf-8-sig").splitlines()[0]
    names |= {f"incidents-csv {index} {column}" for index, column in enumerate(header.split(","))}
    for sample in service.get_samples():
        if sample.name.startswith("affray_"):
            names |= {f"metric {sample.name} {label}".strip() for label in ["", *sample.labels]}
    return names.union(*(list_key_paths(f"event {event['event']} ", event) for event in events))


def _run_command(*arguments):
    command = [sys.executable, "-m", "affray", *map(str, arguments)]
    result = subprocess.run(command, capture_output=True, text=True)
    assert result.stdout, result.stderr
    return result.stdout
