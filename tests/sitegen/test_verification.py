import json

import pytest

from shopcore.errors import CheckError
from sitegen.build import build
from sitegen.presets import preset_spec
from sitegen.verification.verify import verify
from tests.small_shop import write_small_shop

# The file, what to replace in it, and the check that must notice. Each set is planted in one shop.
DEFECTS = [
    [
        ("templates/parts/listing.html", 'name="{{ kind }}"', 'name="dead"', "filters"),
        ("templates/parts/listing.html", 'name="sort"', 'name="order"', "sorting"),
        ("templates/parts/header.html", 'name="q"', 'name="query"', "search"),
        ("templates/cart.html", "line.total | money", "0 | money", None),
        ("templates/cart.html", "quote.subtotal | money", "0 | money", "cart"),
        ("templates/topics/returns.html", "{{ rules.days }}", "99", "policies"),
        ("templates/pieces/footer.html", "</footer>", '<a href="/gone">Gone</a></footer>', "links"),
        ("assets/shop.js", "const buyForm", "undefined.x; const buyForm", "console"),
    ],
    [
        ("templates/pieces/card.html", "parts.price(lead)", "parts.price(product.variants[0])", "collections"),
        ("templates/product.html", '<option value="{{ value }}"', '<option value="{{ values[0] }}"', "cart"),
        ("templates/topics/terms.html", "{{ shop.name }}", "{{ shop.name }", "pages"),
    ],
]


def test_a_sound_shop_passes_every_check(shop):
    verification = verify(shop)
    assert verification.findings == ()
    assert {"collections", "filters", "sorting", "search", "cart", "policies"} <= set(verification.checks)


@pytest.mark.parametrize("defects", DEFECTS, ids=["controls", "content"])
def test_planted_defects_are_found_by_their_checks(tmp_path, defects):
    shop = write_small_shop(tmp_path / "shop")
    for name, old, new, _ in defects:
        path = shop.folder / "theme" / name
        assert old in path.read_text(encoding="utf-8")
        path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    verification = verify(shop)
    assert not verification.passed
    assert {finding.check for finding in verification.findings} >= {check for *_, check in defects if check}


def test_build_writes_a_verified_shop_and_says_what_it_left_out(cli, tmp_path):
    spec = tmp_path / "spec.yaml"
    spec.write_text(
        "market: {currency: JPY, locale: ja_JP}\nfeatures: {age_gate: true}\nlayout: {variant_picker: buttons}\n"
        "catalog: {products: 90, collections: [{title: Violins, products: 9, options: {size: 0.5}}]}\n"
    )
    done = cli("build", spec, "-o", tmp_path / "shop", "--products", 12, "--json")
    assert (done.status, done.json["verified"], done.json["products"], done.json["rounds"]) == (0, True, 12, 1)
    record = json.loads((tmp_path / "shop/verification.json").read_text())
    assert (record["not_built"], record["leak_scan"]) == (["age_gate"], "not scanned")
    assert (tmp_path / "shop" / record["screenshots"][0]).stat().st_size > 5000
    cli("build", spec, "-o", tmp_path / "shop").refused("--force")
    next((tmp_path / "shop/media/banners").rglob("*.jpg")).unlink()
    verified = cli("verify", tmp_path / "shop", "--json")
    assert (verified.status, verified.json["passed"], verified.json["findings"][0]["check"]) == (1, False, "pictures")


def test_a_shop_that_leaks_is_not_written(tmp_path):
    class Suspicious:
        def identifies(self, text):
            return False

        def leaks_in(self, folder):
            return [f"{folder}/shop.json: name 'X'"]

    spec = preset_spec("books")
    spec = spec.model_copy(update={"catalog": spec.catalog.model_copy(update={"products": 2})})
    with pytest.raises(CheckError, match=f"{tmp_path}/shop/shop.json"):
        build(spec, tmp_path / "shop", leak_check=Suspicious())
    assert list(tmp_path.iterdir()) == []
