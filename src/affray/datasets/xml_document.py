"""A parser for untrusted XML in bounded time and memory, with the line number of each element."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from affray.errors import DatasetError

MAX_XML_BYTES = 50_000_000
MAX_DEPTH = 32
"""CVAT's exports are seven levels deep."""
MAX_ELEMENT_COUNT = 1_000_000
MAX_NAME_COUNT = 1000
"""The limit on distinct element and attribute names."""
MAX_TAG_BYTES = 100_000
"""Expat allocates all attributes of a tag before any handler can count them."""


@dataclass(frozen=True)
class XmlDocument:
    path: Path
    root: Element
    line_numbers: Mapping[Element, int]

    @contextmanager
    def locate_errors(self, element: Element) -> Iterator[None]:
        """Convert a ValueError to a DatasetError with the line and frame of `element`."""
        try:
            yield
        except ValueError as error:
            frame = element.get("frame", "")
            location = f"line {self.line_numbers[element]}"
            location += f", frame {frame}" if frame.isdigit() else ""
            raise DatasetError(f"{self.path}, {location}: {error}.") from error


def parse_xml(path: Path) -> XmlDocument:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_XML_BYTES + 1)
    except OSError as error:
        raise DatasetError(f"Cannot read {path}: {error.strerror}.") from error
    if len(content) > MAX_XML_BYTES:
        raise DatasetError(f"{path} exceeds the limit of {MAX_XML_BYTES // 10**6} MB for XML.")
    if content.startswith(b"PK"):
        raise DatasetError(f"{path} is a ZIP archive. Use the annotations.xml inside it.")
    try:
        return _build_document(path, content)
    except expat.ExpatError as error:
        reason = expat.ErrorString(error.code)
        raise DatasetError(f"{path}, line {error.lineno}: malformed XML ({reason}).") from error
    except (LookupError, ValueError) as error:
        raise DatasetError(
            f"{path}, line 1: its encoding is not supported. Save it as UTF-8."
        ) from error


def _build_document(path: Path, content: bytes) -> XmlDocument:
    names: dict[str, str] = {}
    parser, builder = expat.ParserCreate(intern=names), TreeBuilder()
    line_numbers: dict[Element, int] = {}
    depth = 0

    def check_limit(value: int, limit: int, unit: str) -> None:
        if value > limit:
            raise DatasetError(
                f"{path}, line {parser.CurrentLineNumber}: "
                f"the XML exceeds the limit of {limit:,} {unit}."
            )

    def start_element(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        depth += 1
        check_limit(depth, MAX_DEPTH, "levels")
        line_numbers[builder.start(tag, attributes)] = parser.CurrentLineNumber

    def end_element(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag)

    # Entities can only be declared in a DTD, so this handler runs before any is expanded.
    def reject_dtd(*_: object) -> None:
        raise DatasetError(
            f"{path}, line {parser.CurrentLineNumber}: a DTD or entity is not accepted, "
            "and CVAT writes none. Remove the DOCTYPE."
        )

    parser.buffer_text = True
    parser.StartElementHandler = start_element
    parser.EndElementHandler = end_element
    parser.CharacterDataHandler = builder.data
    parser.StartDoctypeDeclHandler = reject_dtd
    for offset in range(0, len(content), MAX_TAG_BYTES):
        parser.Parse(content[offset : offset + MAX_TAG_BYTES], False)
        check_limit(offset - parser.CurrentByteIndex, MAX_TAG_BYTES, "bytes in one tag")
        check_limit(len(line_numbers), MAX_ELEMENT_COUNT, "elements")
        check_limit(len(names), MAX_NAME_COUNT, "distinct names")
    parser.Parse(b"", True)
    return XmlDocument(path, builder.close(), line_numbers)
