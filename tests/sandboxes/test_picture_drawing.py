"""Pictures show the right colour at the right size."""

import re

import numpy as np
import pytest
from PIL import Image

from shoptwin.core.colours import to_rgb
from shoptwin.sandboxes.picture_drawing.drawing_shape_parser import load_shape, load_shape_sources
from shoptwin.sandboxes.picture_drawing.picture_recipes import PicturedProductAppearance, ProductPictureRecipe
from shoptwin.sandboxes.picture_drawing.picture_renderer import draw_all_pictures, draw_picture
from shoptwin.sandboxes.picture_drawing.product_picture_shading import SHADINGS
from shoptwin.sandboxes.picture_drawing.shape_shading_layers import BRIGHTNESS_BY_ROLE, MATERIAL_BY_ROLE, TINTED_ROLES
from shoptwin.specgen.shop_spec_model import CatalogSpec, CollectionSpec, Design, Spec
from tests.sitegen.invented import invent


def content_of(noun, products, ratio=1.0, **collection_fields):
    """The invented content of a shop that has so many products of one type."""
    collection = CollectionSpec(title="Goods", products=products, types=[noun], **collection_fields)
    design = Design(picture_ratio=ratio, accent="#101040")
    spec = Spec(design=design, catalog=CatalogSpec(products=products, collections=[collection]))
    return invent(spec, 1)


def test_every_shape_has_known_roles_and_shadings():
    for name in load_shape_sources():
        for part in load_shape(name).parts:
            is_colour = re.fullmatch(r"#[0-9a-f]{6}", part.role)
            assert is_colour or part.role in (*TINTED_ROLES, *BRIGHTNESS_BY_ROLE, *MATERIAL_BY_ROLE), name
            assert part.shading in (*SHADINGS, "soft"), name
            assert all(len(figure.points) > 1 for figure in part.outlines), name


@pytest.mark.parametrize(("ratio", "size"), [(0.5, (320, 640)), (2, (640, 320))])
@pytest.mark.parametrize("noun", ["olive oil", "violin", "家具"])
def test_every_file_is_written_at_the_ratio_of_the_spec(tmp_path, noun, ratio, size):
    content = content_of(noun, 1, ratio)
    reports = []
    draw_all_pictures(content.pictures, tmp_path, lambda _, done, total: reports.append((done, total)))
    assert {path.relative_to(tmp_path).as_posix() for path in tmp_path.rglob("*.jpg")} == set(content.pictures)
    assert reports[-1] == (6, 6)
    for path in content.products[0].pictures:
        with Image.open(tmp_path / path) as picture:
            assert picture.size == size


def test_each_variant_is_shown_in_its_swatch_colour():
    content = content_of("t-shirt", 6, options={"colour": 1})
    plain = [product for product in content.products if product.attributes["pattern"] == "Plain"]
    assert plain
    for product in plain:
        for variant in product.variants:
            pixels = np.asarray(draw_picture(content.pictures[variant.picture]))
            chest_colour = pixels[300:400, 280:360].mean(axis=(0, 1))
            swatch = content.identity.swatches[variant.options["colour"]]
            assert chest_colour == pytest.approx(to_rgb(swatch), abs=22)


def test_products_of_one_type_and_material_still_look_different():
    products = content_of("grater", 30).products
    assert len({product.look.shot(product.pictures[0], (9, 9)) for product in products}) == 30


def test_the_banner_is_light_and_calm_on_the_left_even_with_a_dark_accent():
    content = content_of("sofa", 5)
    banner = np.asarray(draw_picture(content.pictures[content.identity.banner]).convert("L"))
    assert banner.shape == (600, 1600)
    assert banner[:, :800].min() > 195
    assert banner[:, 800:].std() > 3 * banner[:, :800].std()


def test_a_label_is_printed():
    def draw_carton(label):
        carton = PicturedProductAppearance("carton", "matte", "#27365a", "#2c2c2e", label=label)
        return np.asarray(draw_picture(ProductPictureRecipe(carton, "front", 0, "#f1f1f1", (320, 320))))

    differs = draw_carton(None) != draw_carton(("Maker", "Spark Plug"))
    assert differs.sum() > 500
