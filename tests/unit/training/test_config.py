from dataclasses import replace

import pytest

from affray.errors import AffrayError
from affray.training.config import apply_options
from affray.training.recipes.classifier import DEFAULT_RECIPE, PAPER_RECIPE


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"colour": "red"}, "no option 'colour'"),
        ({"epochs": "many"}, "epochs"),
        ({"epochs": 0}, "epochs must be at least 1, got 0"),
        ({"tsm_blocks": "2,4,7,10"}, "requires groups >= 7, but groups=5"),
        ({"preprocessing": "rgb"}, "preprocessing"),
        ({"zoom": True}, "--recipe boxes"),
    ],
)
def test_apply_options_invalid_option_is_rejected(options, message):
    with pytest.raises(AffrayError, match=message):
        apply_options(DEFAULT_RECIPE, options)


def test_apply_options_strings_are_converted_to_field_types():
    options = {"tsm": "off", "ltma_blocks": "3,4", "auxiliary_weight": "0.3"}
    recipe = apply_options(PAPER_RECIPE, options | {"gray_weights": "0,1,0"})
    assert recipe.architecture == replace(PAPER_RECIPE.architecture, tsm=False, ltma_blocks=(3, 4))
    assert (recipe.training.auxiliary_weight, recipe.input.gray_weights) == (0.3, (0, 1, 0))


def test_classifier_recipe_changed_input_sets_the_networks_preprocessing():
    recipe = replace(PAPER_RECIPE, input=DEFAULT_RECIPE.input)
    assert recipe.architecture.preprocessing == "differences"
