"""Reading YAML as plain text values, with the line of each.

YAML's implicit typing is not used. It would read the password 0123 as 83, a camera named `no`
as false, and 22:00 as 1320. The schema converts each value to its type.
"""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

import yaml

from affray.errors import SettingsError

MAX_FILE_BYTES = 256_000
MAX_VALUE_COUNT = 50_000
MAX_DEPTH = 12

KeyPath = tuple[str | int, ...]

_NULL_SCALARS = {"", "~", "null", "Null", "NULL"}
_VARIABLE_PATTERN = re.compile(r"\$(\$?)\{([^{}]*)\}")
_QUOTE_ADVICE = "put the value in 'single quotes'"
_CURLY_QUOTES = "\u2018\u2019\u201c\u201d\u201e"

# PyYAML's own messages quote the text, which may be a password.
_SYNTAX_ADVICE = {
    "character '`'": f"remove the ``` lines of a code block; if ` starts a value, {_QUOTE_ADVICE}",
    r"'\\t'": "it has a tab; indent with spaces",
    "escape": f"a backslash is special in double quotes; {_QUOTE_ADVICE}",
    "quoted scalar": "a quotation mark is never closed",
    "flow (mapping|sequence|node)": "a bracket or comma is missing, or a value such as "
    f"${{NAME}} or a URL needs quotes inside brackets; {_QUOTE_ADVICE}",
    "mapping values are not allowed": "check the indentation, and that the key above has "
    f"a colon and then a space; if the value itself holds ': ', {_QUOTE_ADVICE}",
    "could not find expected ':'": "a key needs a colon and then a space",
    "alias|anchor|tag|cannot start any token|block scalar|directive": "a value starts with "
    f"one of * & ! % @ | >, which are special; {_QUOTE_ADVICE}",
}


@dataclass
class YamlDocument:
    name: str
    values: object = None
    lines: dict[KeyPath, int] = field(default_factory=dict)

    def format_error(self, key_path: KeyPath, message: str) -> str:
        """Return a message such as `affray.yaml, line 7: cameras.lobby.threshold: ...`."""
        prefixes = (key_path[:length] for length in range(len(key_path), 0, -1))
        line = next((self.lines[part] for part in prefixes if part in self.lines), None)
        key = "".join(
            f"[{part + 1}]" if isinstance(part, int) else f".{part}" for part in key_path
        ).lstrip(".")
        location = f"{self.name}, line {line}" if line else self.name
        return ": ".join(filter(None, [location, key, message]))


def read_yaml(path: Path) -> YamlDocument:
    document = YamlDocument(str(path))
    try:
        with path.open("rb") as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise SettingsError(f"Cannot read {path}: {error.strerror}.") from error
    if len(content) > MAX_FILE_BYTES:
        raise SettingsError(f"{path} is over {MAX_FILE_BYTES // 1000} kB, the limit for settings.")
    try:
        _check_depth(content, path)
        documents = [node for node in yaml.compose_all(content, yaml.BaseLoader) if node.value]
    except yaml.MarkedYAMLError as error:
        raise SettingsError(_format_syntax_error(error, content, path)) from None
    except (ValueError, OverflowError):
        raise SettingsError(
            f"{path} has a \\U escape that is no character; {_QUOTE_ADVICE}"
        ) from None
    except yaml.reader.ReaderError as error:
        line = content[: error.position].count(b"\n") + 1
        raise SettingsError(f"{path}, line {line}: it is not UTF-8 text; save it as that") from None
    if len(documents) > 1:
        line = documents[1].start_mark.line + 1
        raise SettingsError(f"{path}, line {line}: a second document begins; remove the ---")
    if not documents:
        raise SettingsError(f"{path} is empty. It needs at least `cameras:`.")
    document.values = _NodeConverter(document).convert_node(documents[0], ())
    return document


def expand_environment_variables(text: str) -> str:
    """Replace each ${NAME} in `text` by that environment variable, and each $${ by ${."""

    def substitute_variable(match: re.Match[str]) -> str:
        if match[1]:
            return match[0][1:]
        if not match[2].isidentifier():
            raise ValueError("a variable is written ${NAME}; for the text itself, write $${")
        if match[2] not in os.environ:
            raise ValueError(f"the environment variable {match[2]} is not set")
        return os.environ[match[2]]

    return _VARIABLE_PATTERN.sub(substitute_variable, text)


def _check_depth(content: bytes, path: Path) -> None:
    """Check the nesting depth of `content` iteratively, because composing it recurses."""
    depth = 0
    for event in yaml.parse(content, yaml.BaseLoader):
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DEPTH:
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise SettingsError(
                f"{path}, line {line}: it is nested over {MAX_DEPTH} deep, the limit"
            )


def _format_syntax_error(error: yaml.MarkedYAMLError, content: bytes, path: Path) -> str:
    parser_message = f"{error.context} {error.problem}"
    advice = next(
        (text for pattern, text in _SYNTAX_ADVICE.items() if re.search(pattern, parser_message)),
        None,
    )
    is_unclosed = re.search("quoted scalar|simple key", parser_message)
    mark = error.context_mark if is_unclosed else error.problem_mark
    line = mark.line + 1 if mark else 1
    preceding_bytes, no_break_space, _ = content.partition("\u00a0".encode())
    if no_break_space and preceding_bytes.count(b"\n") < line:
        line = preceding_bytes.count(b"\n") + 1
        advice = "it has no-break spaces, as text from a web page does; use plain ones"
    return f"{path}, line {line}: {advice or 'check the indentation, and the quotes'}"


class _NodeConverter:
    def __init__(self, document: YamlDocument) -> None:
        self._document = document
        self._value_count = 0

    def convert_node(self, node: yaml.Node, key_path: KeyPath) -> object:
        self._value_count += 1
        if self._value_count > MAX_VALUE_COUNT or len(key_path) > MAX_DEPTH:
            limit = f"{MAX_VALUE_COUNT} values and {MAX_DEPTH} levels"
            raise self._create_error(
                key_path[:1], f"its aliases take the file past the limit of {limit}"
            )
        self._document.lines.setdefault(key_path, node.start_mark.line + 1)
        if not node.tag.startswith("tag:yaml.org,2002:"):
            advice = f"use ${{NAME}} for a secret; if ! is part of it, {_QUOTE_ADVICE}"
            raise self._create_error(key_path, advice)
        if isinstance(node, yaml.MappingNode):
            return self._convert_mapping(node, key_path)
        if isinstance(node, yaml.SequenceNode):
            return [
                self.convert_node(item, (*key_path, index)) for index, item in enumerate(node.value)
            ]
        assert isinstance(node, yaml.ScalarNode)
        return self._convert_scalar(node, key_path)

    def _convert_scalar(self, node: yaml.ScalarNode, key_path: KeyPath) -> str | None:
        if node.style is None and node.value in _NULL_SCALARS:
            return None
        if node.style is None and node.value[0] in _CURLY_QUOTES:
            raise self._create_error(key_path, "it is in curly quotes; use straight ones")
        if re.search("[\0\ud800-\udfff]", node.value):
            raise self._create_error(
                key_path, f"it has an escape for a NUL or a surrogate; {_QUOTE_ADVICE}"
            )
        try:
            return expand_environment_variables(node.value)
        except ValueError as error:
            raise self._create_error(key_path, str(error)) from None

    def _convert_mapping(self, node: yaml.MappingNode, key_path: KeyPath) -> dict[str, object]:
        inherited: dict[str, object] = {}
        explicit: dict[str, object] = {}
        for key, value in node.value:
            line = key.start_mark.line + 1
            if not isinstance(key, yaml.ScalarNode):
                raise self._create_error(
                    key_path, f"line {line} has brackets where a key belongs; {_QUOTE_ADVICE}"
                )
            if key.value == "<<":
                for parent in value.value if isinstance(value, yaml.SequenceNode) else [value]:
                    values = self.convert_node(parent, (*key_path, "<<"))
                    if not isinstance(values, dict):
                        raise self._create_error((*key_path, "<<"), "it must name keys and values")
                    inherited = values | inherited
                continue
            if node.flow_style and value.start_mark.index == key.end_mark.index:
                # Such a "key" is the rest of a value, and so perhaps of a password.
                raise self._create_error(
                    key_path,
                    "inside brackets, a colon needs a space after it, and a comma ends a value; "
                    f"write decimals with a point, or {_QUOTE_ADVICE}",
                )
            child_path = (*key_path, key.value)
            first_line, self._document.lines[child_path] = (
                self._document.lines.get(child_path),
                line,
            )
            if "\u00a0" in key.value[:1]:
                raise self._create_error(
                    child_path, "it is indented with no-break spaces; use plain ones"
                )
            if key.value in explicit:
                raise self._create_error(
                    child_path, f"it is on line {first_line} too; keep one of them"
                )
            explicit[key.value] = self.convert_node(value, child_path)
        return inherited | explicit

    def _create_error(self, key_path: KeyPath, message: str) -> SettingsError:
        return SettingsError(self._document.format_error(key_path, message))
