import re
import sys

import typer

import affray
from affray.cli.commands.train import train
from affray.training import recipes
from affray.training.recipes import base

RECIPE_MODULE_SOURCE = """
from dataclasses import dataclass
from types import SimpleNamespace

from affray.training.config import Recipe, apply_options
from affray.training.recipes.base import RecipeRun, register_recipe

@dataclass
class Config:
    factor: int = 1

@register_recipe
class ExampleRun(RecipeRun):
    name = "example"

    def resolve_recipe(self):
        return apply_options(Recipe(self.name, Config()), self.request.options)

    def load_dataset(self):
        return self.request.data.read_text()

    def describe_inputs(self):
        return {"data": self.dataset}

    def write_model(self, directory, tasks, task_weights, record):
        directory.mkdir()
        (directory / "model.txt").write_text(self.dataset * self.recipe.training.factor)
        return SimpleNamespace(name=self.name, training=record)
"""


def test_train_help_names_every_registered_recipe():
    app = typer.Typer()
    app.command()(train)
    parameters = {parameter.name: parameter for parameter in typer.main.get_command(app).params}
    help_words = set(re.findall(r"[\w-]+", parameters["recipe"].help))
    assert {"default", "verifier"} < set(base.list_recipe_names()) <= help_words


def test_train_recipe_in_one_new_module_is_discovered_and_run(tmp_path, monkeypatch):
    base.list_recipe_names()  # Register the built-in recipes before the registry is copied.
    monkeypatch.setattr(base, "_RUN_CLASSES", dict(base._RUN_CLASSES))
    monkeypatch.setattr(recipes, "__path__", [*recipes.__path__, str(tmp_path)])
    (tmp_path / "example.py").write_text(RECIPE_MODULE_SOURCE)
    (data_path := tmp_path / "data.txt").write_text("a")
    card = affray.train(data_path, tmp_path / "model", recipe="example", options={"factor": "3"})
    del sys.modules["affray.training.recipes.example"], recipes.example
    assert (tmp_path / "model/model.txt").read_text() == "aaa"
    assert (card.training["recipe"], card.training["fitting"]) == ("example", {"factor": 3})
