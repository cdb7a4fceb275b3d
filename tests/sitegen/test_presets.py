"""The data files agree with each other."""

import pytest

from sandboxes.pictures.outlines import sources
from shopcore.colours import contrast
from shopcore.errors import InputError
from sitegen.catalog.matching import Matcher
from sitegen.catalog.tree import plan
from sitegen.presets import preset_names, preset_spec
from sitegen.presets.goods import materials, palettes, swatches, trades

NAMES = "apparel beauty books electronics footwear furniture grocery hardware kitchen outdoor pets toys"


def test_the_presets_are_listed_and_an_unknown_one_is_refused():
    assert " ".join(preset_names()) == NAMES
    with pytest.raises(InputError, match="apparel, beauty"):
        preset_spec("../wording")


@pytest.mark.parametrize("name", NAMES.split())
def test_a_preset_is_a_readable_shop_of_its_own_trade(name):
    spec = preset_spec(name)
    assert 180 <= spec.catalog.products <= 220
    assert min(contrast(ink, spec.design.background) for ink in (spec.design.text, spec.design.accent)) >= 4.5
    nodes = plan(spec.catalog)
    matcher = Matcher(nodes)
    assert matcher.trade.name == name
    assert all(goods.kind.shapes for node in nodes if node.count for goods in matcher.goods(node))


def test_types_name_only_shapes_materials_and_colours_that_exist():
    assert {colour for palette in palettes().values() for colour in palette} <= set(swatches())
    for kind in (kind for trade in trades().values() for kind in trade.kinds):
        assert kind.shapes and set(kind.shapes) <= set(sources()), kind.noun
        assert set(kind.materials) <= set(materials()), kind.noun
        assert {*kind.colours, *kind.packaging} <= set(swatches()), kind.noun
        assert kind.uses and kind.phrases and kind.praise and kind.gripes, kind.noun
        assert all(not value[0].islower() for scale in kind.facts.values() for value in scale.values), kind.noun
