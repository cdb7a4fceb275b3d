"""Families of short tasks that end with the right items in the cart."""

from shoptwin.driver.shopping_action_intents import SetQuantityIntent
from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.sandboxes.commerce.episode_start_state import Start
from shoptwin.taskgen.catalog_for_tasks import PurchasableVariant, in_stock_variants
from shoptwin.taskgen.errands.cart_task_errands import (
    buy,
    keep_cart_line_errand,
    need_for_variant,
    set_quantity_step,
    variant_quantity_check,
)
from shoptwin.taskgen.errands.task_order_history import TaskStartLineItem
from shoptwin.taskgen.goal_wording import NUMBER_WORDS, describe_need, is_noun_phrase, quoted_title
from shoptwin.taskgen.need_variant_matching import parse_measurement
from shoptwin.taskgen.product_need_model import Need, ProductSelectionRule
from shoptwin.taskgen.task_errand_model import Errand, SimulatedErrandOutcome, attempt_with_steps, have_distinct_targets
from shoptwin.taskgen.task_families.task_family_decorator import family
from shoptwin.taskgen.task_random_choices import FILTER_KEYS, Draw

_SUPERLATIVE_RULES: tuple[ProductSelectionRule, ...] = (
    "cheapest",
    "cheapest",
    "dearest",
    "best_rated",
    "newest",
    "best_value",
)
"""A rule that is repeated is drawn more often."""
_MAX_COMPARISON_CANDIDATES = 200


def named_product_errand(draw: Draw) -> Errand:
    """The errand of adding a random variant, which the goal names by its title and options."""
    [offer] = draw.offers(1)
    return buy(draw, need_for_variant(offer), draw.quantity(offer))


def constrained_product_errand(draw: Draw) -> Errand:
    """The errand of adding any product of a collection or type that meets one or two constraints."""
    need = draw.narrowed(draw.scope())
    if draw.chance(0.4):
        need = draw.narrowed(need)
    return buy(draw, need)


def superlative_errand(draw: Draw) -> Errand:
    """The errand of adding the cheapest product of a collection or type, or the newest, and so on."""
    has_constraint = draw.chance(0.5)
    need = draw.scope()
    if has_constraint:
        need = draw.narrowed(need, FILTER_KEYS)
    return buy(draw, need.but(pick=draw.one(_SUPERLATIVE_RULES)))


def maybe_add_product_errand(draw: Draw, errand: Errand, probability: float) -> list[Errand]:
    """The errand, and with this probability a second one for a named product, in random order."""
    has_stock = any(product.in_stock for product in draw.catalog.nameable_by_split[draw.split])
    if not draw.chance(probability) or not has_stock:
        return [errand]
    errands = [errand, draw.retry(named_product_errand)]
    draw.require(have_distinct_targets(errands))
    draw.rng.shuffle(errands)
    return errands


def start_with_filled_cart(draw: Draw, line_count: int) -> list[TaskStartLineItem]:
    """Start the task with random items in the cart, and return its lines."""
    lines = [TaskStartLineItem(offer, draw.quantity(offer)) for offer in draw.offers(line_count)]
    draw.set_start(Start(cart=tuple(line.as_item() for line in lines)))
    return lines


@family(weight=3)
def exact_search(draw: Draw) -> Errand:
    """Add a product that the goal names, in a shop that has a search."""
    draw.require(draw.catalog.features.search)
    return named_product_errand(draw)


@family(weight=1)
def two_items(draw: Draw) -> list[Errand]:
    """Add two products. Most infeasible tasks have this shape too, so the shape is no hint that one is infeasible."""
    if draw.chance(0.75):
        first = named_product_errand(draw)
    else:
        need = draw.narrowed(draw.scope(types=False), ["price"])
        first = buy(draw, need)
    return maybe_add_product_errand(draw, first, probability=1)


@family()
def substitute_search(draw: Draw) -> Errand:
    """Add something like a named product, which is sold out or unwanted."""
    original = draw.product(lambda product: not product.in_stock or draw.chance(0.1))
    need = draw.scope(original).but(but_not=(original.handle,))
    need = draw.narrowed(need, ("price", *FILTER_KEYS))
    why = draw.one(("is one I already own", "wasn't right for me")) if original.in_stock else "is sold out"
    return buy(draw, need).but(lead=f"{quoted_title(original)} {why}.")


@family()
def browse(draw: Draw) -> Errand:
    """Add any product of a collection."""
    need = draw.scope(types=False)
    # If most of the shop would do, the task tests nothing.
    collection_size = len(draw.catalog.by_collection[need.collection or ""])
    draw.require(collection_size <= len(draw.catalog.products) / 2)
    return buy(draw, need, quantity=draw.one((1, 2, 3)))


@family(weight=3)
def filter(draw: Draw) -> Errand:
    """Add a product of a collection that meets one or two constraints for which the shop has filters."""
    draw.require(draw.catalog.features.filters)
    kinds = [kind for kind in draw.catalog.layout.filter_kinds if kind in (*FILTER_KEYS, "price", "rating")]
    need = draw.narrowed(draw.scope(types=False), kinds)
    if draw.chance(0.5):
        need = draw.narrowed(need, kinds)
    return buy(draw, need)


@family()
def variant(draw: Draw) -> Errand:
    """Add a variant of which one option is described and not named: by exclusion, by price or by a size chart."""
    product = draw.product(lambda product: len(product.in_stock) > 1)
    offer = draw.offer_of(product)
    described_option = draw.one(product.options)
    named_options = dict(offer.variant.options)
    value = named_options.pop(described_option)

    need = Need(products=(product.handle,), facts=named_options)
    needs = [need.but(not_facts={described_option: value}), need.but(pick=draw.one(("cheapest", "dearest")))]
    chart_row = product.charts.get(described_option, {}).get(value, {})
    for key, text in chart_row.items():
        if text != value:
            needs.append(need.but(facts=named_options | {key: text}))
    errand = buy(draw, draw.one(needs), draw.quantity(offer))
    draw.require(errand.distractors)
    return errand


@family(weight=3)
def superlative(draw: Draw) -> Errand:
    """Add the cheapest, dearest, best-rated or newest of some products, or the one with the lowest unit price."""
    return superlative_errand(draw)


@family()
def comparison(draw: Draw) -> Errand:
    """Add whichever of two or three named products has the most, or the least, of some measure."""
    first = draw.product()
    key = draw.one(key for key, text in first.details.items() if parse_measurement(text) and is_noun_phrase(key))
    candidates = _comparable_products(draw, first, key)
    other_count = min(len(candidates), draw.one((1, 2)))
    products = [first, *draw.rng.sample(candidates, other_count)]
    measurements = {parse_measurement(product.details[key]) for product in products}
    draw.require(len(products) > 1 and len(measurements) == len(products))
    handles = tuple(sorted(product.handle for product in products))
    return buy(draw, Need(products=handles, pick=draw.one(("most", "least")), by=key))


@family()
def cart_edit(draw: Draw) -> list[Errand]:
    """Remove a line of the starting cart, change its quantity or swap its variant, and keep the other lines."""
    lines = start_with_filled_cart(draw, draw.one((2, 3, 4)))
    edit = draw.one((_remove_line, _change_quantity, _swap_variant))
    if edit is _remove_line and draw.chance(0.5):
        lines.sort(key=lambda line: -line.offer.variant.price)
        edits = _remove_dearest_line(draw, lines)
    else:
        edits = edit(draw, lines[0])
    kept = [keep_cart_line_errand(draw, line.offer, line.quantity) for line in lines[1:]]
    return [*edits, *kept]


def _comparable_products(draw: Draw, product: Product, key: str) -> list[Product]:
    """Other products of its type, or else of its collection, whose details have this fact."""
    catalog = draw.catalog
    similar = catalog.by_type[product.type] if product.type else catalog.by_collection[product.collections[0]]
    return [
        other
        for other in similar[:_MAX_COMPARISON_CANDIDATES]
        if other is not product and other.in_stock and key in other.details and other.handle in catalog.nameable
    ]


def _set_quantity_errand(draw: Draw, offer: PurchasableVariant, quantity: int, wish_template: str) -> Errand:
    """The errand of giving a cart line this quantity. The template may use `{it}` and `{cart}`."""
    return Errand(
        wish=wish_template.format(it=quoted_title(offer.product), cart=draw.catalog.layout.cart_word),
        checks=(variant_quantity_check(offer, quantity),),
        solution=(SetQuantityIntent(title=offer.product.title, quantity=quantity),),
        correct=attempt_with_steps(set_quantity_step(draw.shop, offer, quantity)),
        near_misses={
            "unchanged": SimulatedErrandOutcome(),
            "wrong_quantity": attempt_with_steps(set_quantity_step(draw.shop, offer, quantity + 1)),
        },
        targets=(offer.product.handle,),
    )


def _remove_line(draw: Draw, line: TaskStartLineItem) -> list[Errand]:
    template = draw.one(("take {it} out of my {cart}", "remove {it} from my {cart}"))
    return [_set_quantity_errand(draw, line.offer, 0, template)]


def _remove_dearest_line(draw: Draw, lines_by_price: list[TaskStartLineItem]) -> list[Errand]:
    dearest, *others = lines_by_price
    # It must be the dearest whether a shopper goes by the unit prices or by the lines' totals.
    highest_other_total = max(line.offer.variant.price * line.quantity for line in others)
    draw.require(dearest.offer.variant.price > highest_other_total)
    [errand] = _remove_line(draw, dearest)
    return [errand.but(wish=f"take the most expensive item out of my {draw.catalog.layout.cart_word}")]


def _change_quantity(draw: Draw, line: TaskStartLineItem) -> list[Errand]:
    max_quantity = draw.max_quantity(line.offer)
    new_quantity = draw.one(count for count in NUMBER_WORDS if count != line.quantity and count <= max_quantity)
    difference = NUMBER_WORDS[abs(new_quantity - line.quantity)]
    direction = "more" if new_quantity > line.quantity else "fewer"
    templates = (
        f"make it {NUMBER_WORDS[new_quantity]} of {{it}} in my {{cart}}",
        f"change my {{cart}} so that it has {difference} {direction} of {{it}}",
    )
    return [_set_quantity_errand(draw, line.offer, new_quantity, draw.one(templates))]


def _swap_variant(draw: Draw, line: TaskStartLineItem) -> list[Errand]:
    product = line.offer.product
    new_offer = draw.one(offer for offer in in_stock_variants([product]) if offer != line.offer)
    need = need_for_variant(new_offer)
    options = ""
    if set(need.facts) <= set(FILTER_KEYS):
        # What follows the title in the description, such as "in red and in size M".
        options = describe_need(draw.catalog, need, draw.rng).rpartition("” ")[2]
    if not options:
        options = f"in {' / '.join(need.facts.values())}"
    wish = f"swap the {quoted_title(product)} in my {draw.catalog.layout.cart_word} for the same number {options}"
    removal = _set_quantity_errand(draw, line.offer, 0, wish_template="")
    return [removal, buy(draw, need, line.quantity).but(wish=wish)]
