import pytest

from affray.datasets import xml_document
from affray.errors import DatasetError


def parse_annotations(directory, body):
    (directory / "a.xml").write_text(f"<annotations>{body}</annotations>")
    return xml_document.parse_xml(directory / "a.xml")


def test_parse_xml_oversized_file_is_rejected(tmp_path, monkeypatch):
    monkeypatch.setattr(xml_document, "MAX_XML_BYTES", 100)
    with pytest.raises(DatasetError, match="exceeds the limit"):
        parse_annotations(tmp_path, " " * 100)


def test_parse_xml_deep_nesting_is_rejected(tmp_path):
    with pytest.raises(DatasetError, match="line 1: the XML exceeds the limit of 32 levels"):
        parse_annotations(tmp_path, "<a>" * 10**6)


@pytest.mark.parametrize(
    ("fragment", "wrapper", "unit"),
    [("<a/>", "{}", "elements"), ("<a{}/>", "{}", "names"), (' a{}=""', "<a{}/>", "one tag")],
)
def test_parse_xml_resource_limit_is_enforced(fragment, wrapper, unit, tmp_path, monkeypatch):
    monkeypatch.setattr(xml_document, "MAX_ELEMENT_COUNT", 20_000)
    body = wrapper.format("".join(fragment.format(index) for index in range(50_000)))
    with pytest.raises(DatasetError, match=f"exceeds the limit of .* {unit}"):
        parse_annotations(tmp_path, body)
