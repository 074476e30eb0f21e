import json
import shutil

import pytest

from affray.errors import ModelError
from affray.inference.model_directory import DEFAULT_MODEL_DIRECTORY, open_model_directory
from tests.support.paths import ROOT


def build_card_json(**changes):
    return json.dumps(json.loads((DEFAULT_MODEL_DIRECTORY / "card.json").read_text()) | changes)


@pytest.mark.parametrize("model_type", ["causal", "window", "localiser"])
def test_open_model_directory_card_without_model_type_derives_it(model_type):
    directory = ROOT / "tests/released/0.2.0/models" / model_type
    assert "model_type" not in (directory / "card.json").read_text()
    assert open_model_directory(directory).card.model_type == model_type


@pytest.mark.parametrize(
    ("content", "message"),
    [
        pytest.param("{", "Cannot read", id="syntax"),
        pytest.param("[]", "Cannot read", id="array"),
        pytest.param(build_card_json(format=2), "upgrade Affray", id="format"),
        pytest.param(build_card_json(threshold="high"), "threshold", id="threshold"),
        pytest.param(build_card_json(model_type="other"), "model_type", id="model type"),
        pytest.param(build_card_json(input=None), "input", id="input"),
    ],
)
def test_open_model_directory_invalid_card_raises(content, message, tmp_path):
    directory = shutil.copytree(DEFAULT_MODEL_DIRECTORY, tmp_path / "model")
    (directory / "card.json").write_text(content)
    with pytest.raises(ModelError, match=message):
        open_model_directory(directory)
