"""Lists the type that each product of some catalog files or surveys is given, and counts how many are right.

    python -m benchmarks.product_types FILE_OR_SURVEY… [--sample N] [--seed S] [--labels FILE]

It prints a tab-separated line for each product, and the totals on standard error. Each input is classified whole,
as one shop, before the sample is drawn.

A labels file is tab-separated too, with the columns `source`, `number`, `right` and perhaps `carton`; the printed
table with those added will do. `right` lists the product's true types as `one | two`, and their group's and sector's
broader types count too. `carton` is `yes` for goods that really come as a box.
"""

import csv
import sys
from dataclasses import asdict, dataclass, fields
from pathlib import Path

from benchmarks.harness import benchmark_parser
from shoptwin.core.errors import InputError
from shoptwin.core.seeded_random import seeded_rng
from shoptwin.explorer.survey.store_survey_folder import read_survey
from shoptwin.pipeline.store_classification import StoreProductTypeClassifier
from shoptwin.sandboxes.picture_drawing.product_icons import ICON_PREFIX
from shoptwin.sitegen.catalog_generation.product_picture_planner import ProductLookGenerator
from shoptwin.sitegen.catalog_generation.product_type_matching import ProductTypeWithShopName
from shoptwin.sitegen.classifier.product_type_lexicon import ProductTypeGroup, fallback_type, group_of
from shoptwin.sitegen.imports import read_product_catalog
from shoptwin.sitegen.merchant_catalog.product_appearance_guessing import classify_imported_products, types_to_draw
from shoptwin.sitegen.presets.preset_files import split_on_pipes
from shoptwin.sitegen.presets.product_type_presets import general_product_type, product_types_by_noun
from shoptwin.specgen.shop_spec_model import CatalogSpec, CollectionSpec

NEUTRAL_CATALOG = CatalogSpec(
    products=1, collections=(CollectionSpec(title="Goods", products=1, types=(general_product_type().noun,)),)
)
"""A spec's catalog that gives an import no hint of its sector."""


@dataclass(frozen=True)
class ClassifiedProduct:
    """A row of the printed table."""

    source: str
    number: int
    title: str
    category: str
    type: str
    broad: bool
    recognised: bool
    shape: str
    """What its picture is drawn as."""


def classify(path):
    """Yield a `ClassifiedProduct` for each product of a survey's folder or a merchant's file."""
    if path.is_dir():
        surveyed = read_survey(path)
        verdicts = StoreProductTypeClassifier(surveyed).verdicts
        titles = [product.title for product in surveyed.products]
        categories = [product.category or "" for product in surveyed.products]
        drawn_types = [ProductTypeWithShopName(verdict.product_type.noun, verdict.product_type) for verdict in verdicts]
    else:
        export = read_product_catalog(path)
        verdicts = classify_imported_products(export)
        titles = [product.title for product in export.products]
        categories = [_deepest_category(product) for product in export.products]
        drawn_types = types_to_draw(export.products, verdicts, NEUTRAL_CATALOG)
    look_generator = ProductLookGenerator()
    rng = seeded_rng(0, "shapes")
    for index, verdict in enumerate(verdicts):
        look = look_generator.look(drawn_types[index], None, {}, None, ("", ""), rng.getrandbits(60))
        yield ClassifiedProduct(
            source=str(path),
            number=index + 1,
            title=" ".join(titles[index].split()),
            category=categories[index],
            type=verdict.product_type.noun,
            broad=verdict.product_type.broad,
            recognised=verdict.recognised,
            shape=look.item.shape,
        )


def _deepest_category(product):
    if product.categories:
        return " > ".join(max(product.categories, key=len))
    return product.type or ""


def true_types(label):
    """The labelled types and those broader than them. The most general type counts only if it is labelled."""
    nouns = set(split_on_pipes(label))
    unknown = nouns - set(product_types_by_noun())
    if unknown:
        raise InputError(f"the label {min(unknown)!r} is not a product type")
    broader = set()
    for noun in nouns:
        for kind in product_types_by_noun()[noun]:
            broader.add(fallback_type(group_of(kind)).noun)
            broader.add(fallback_type(ProductTypeGroup(kind.sector)).noun)
    broader.discard(general_product_type().noun)
    return nouns | broader


def is_carton(product):
    """Whether the product is drawn as a box, with or without an icon on it."""
    return product.shape == "carton" or product.shape.startswith(ICON_PREFIX)


def score(products, labels_path):
    """Count the products that have a label, those of them whose type is right, and those wrongly drawn as a box."""
    with labels_path.open(encoding="utf-8", newline="") as file:
        reader = csv.DictReader(file, delimiter="\t")
        missing = {"source", "number", "right"} - set(reader.fieldnames or ())
        if missing:
            raise InputError(f"{labels_path} has no column named {min(missing)}")
        labels = {(row["source"], row["number"]): row for row in reader}
    counts = {"labelled": 0, "right or truly broader": 0, "wrongly a carton": 0}
    for product in products:
        label = labels.get((product.source, str(product.number)))
        if not label:
            continue
        counts["labelled"] += 1
        if product.type in true_types(label["right"] or ""):
            counts["right or truly broader"] += 1
        if is_carton(product) and label.get("carton") != "yes":
            counts["wrongly a carton"] += 1
    return counts


def main(arguments=None):
    """Print the table of products, and the totals on standard error."""
    parser = benchmark_parser(__doc__)
    parser.add_argument("inputs", nargs="+", type=Path, metavar="FILE_OR_SURVEY")
    parser.add_argument("--sample", type=int, metavar="N", help="this many products, drawn from all the inputs")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--labels", type=Path, metavar="FILE")
    options = parser.parse_args(arguments)
    products = []
    for path in options.inputs:
        products += classify(path)
    if options.sample is not None and options.sample < len(products):
        indexes = seeded_rng(options.seed, "product types").sample(range(len(products)), options.sample)
        products = [products[index] for index in sorted(indexes)]
    columns = [field.name for field in fields(ClassifiedProduct)]
    writer = csv.DictWriter(sys.stdout, columns, delimiter="\t", lineterminator="\n")
    writer.writeheader()
    writer.writerows(map(asdict, products))
    totals = {
        "products": len(products),
        "not recognised": sum(not product.recognised for product in products),
        "broad": sum(product.broad and product.recognised for product in products),
        "cartons": sum(map(is_carton, products)),
    }
    if options.labels:
        totals |= score(products, options.labels)
    print(", ".join(f"{name}: {number}" for name, number in totals.items()), file=sys.stderr)


if __name__ == "__main__":
    try:
        main()
    except InputError as error:
        sys.exit(f"error: {error}")
