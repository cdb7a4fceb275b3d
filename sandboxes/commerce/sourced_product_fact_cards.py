"""Truth Cards: what is known of one exact variant and from where, with today's offer kept apart."""

from collections.abc import Iterator
from datetime import date, datetime
from typing import Literal

from shoptwin.core.seeded_random import stable_digest
from shoptwin.core.versioned_record_io import FrozenRecord
from shoptwin.sandboxes.catalog.catalog_records import Product, Variant
from shoptwin.sandboxes.commerce.cart_pricing import quote_cart
from shoptwin.sandboxes.commerce.commerce_records import CartLine, Charge, CheckoutDetails, MinorUnits, ShippingMethod
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.sandboxes.shop import Shop


class SourcedProductFact(FrozenRecord):
    """One fact about a variant, with how sure it is and where the page says it."""

    name: str
    value: str | None
    status: Literal["stated", "reported", "unknown"]
    """The shop states it, or a customer reports it, or nobody knows. Unknown is not no."""
    source: Literal["options", "details", "chart", "description", "reviews"] | None
    """The part of the product's page that has it."""


class VariantIdentityAndRevision(FrozenRecord):
    """Which variant a card is about, and which revision of its facts."""

    product: str
    title: str
    brand: str
    sku: str
    options: dict[str, str]
    revision: str
    """A digest that changes with the facts, and never with the offer."""


class DeliveryQuote(FrozenRecord):
    """The dates and charges of one shipping service, for one unit that is ordered by itself."""

    method: ShippingMethod
    earliest: date
    latest: date
    shipping: MinorUnits
    fees: tuple[Charge, ...]
    tax: MinorUnits
    tax_included: bool
    total: MinorUnits


class VariantPriceStockSnapshot(FrozenRecord):
    """The price, stock and delivery of a variant at one moment."""

    as_of: datetime
    seller: str
    currency: str
    price: MinorUnits
    was: MinorUnits | None
    stock: int
    deliveries: tuple[DeliveryQuote, ...]


class ProductTruthCard(FrozenRecord):
    """All that an agent is told about one variant."""

    version: VariantIdentityAndRevision
    facts: tuple[SourcedProductFact, ...]
    offer: VariantPriceStockSnapshot


def build_truth_card(shop: Shop, state: CommerceState, product: Product, variant: Variant) -> ProductTruthCard:
    """The card of a variant. `product` and `variant` must have the episode's stock and prices."""
    facts = tuple(sourced_facts(shop, product, variant))
    dumped_facts = [fact.model_dump() for fact in facts]
    version = VariantIdentityAndRevision(
        product=product.handle,
        title=product.title,
        brand=product.brand,
        sku=variant.sku,
        options=dict(variant.options),
        revision=stable_digest([variant.sku, *dumped_facts])[:12],
    )
    offer = VariantPriceStockSnapshot(
        as_of=state.now,
        seller=shop.identity.name,
        currency=shop.spec.market.currency,
        price=variant.price,
        was=variant.compare_at,
        stock=max(0, variant.stock),
        deliveries=_delivery_quotes(shop, state, variant),
    )
    return ProductTruthCard(version=version, facts=facts, offer=offer)


def sourced_facts(shop: Shop, product: Product, variant: Variant) -> Iterator[SourcedProductFact]:
    """Every fact that the product's page gives about a variant, and then those that are unknown."""
    for name, value in variant.options.items():
        yield SourcedProductFact(name=name, value=value, status="stated", source="options")
    # In a shop without reviews, a fact that only a review states is unknown.
    hidden = []
    if not shop.spec.features.reviews:
        hidden = [name for name, location in product.unlisted.items() if location == "reviews"]
    for name, value in product.attributes.items():
        if name in hidden or name in variant.options:
            continue
        location = product.unlisted.get(name)
        if location == "reviews":
            yield SourcedProductFact(name=name, value=value, status="reported", source=location)
        else:
            yield SourcedProductFact(name=name, value=value, status="stated", source=location or "details")
    for option, chart in product.charts.items():
        row = chart.get(variant.options.get(option, ""), {})
        for name, value in row.items():
            yield SourcedProductFact(name=name, value=value, status="stated", source="chart")
    for name in (*product.unknown, *hidden):
        yield SourcedProductFact(name=name, value=None, status="unknown", source=None)


def _delivery_quotes(shop: Shop, state: CommerceState, variant: Variant) -> tuple[DeliveryQuote, ...]:
    """A quote for each service, as if the cart held one unit and no code. There are none if it is sold out."""
    if variant.stock <= 0:
        return ()
    line = CartLine(sku=variant.sku, quantity=1)
    state = state.with_changes(cart=(line,), code=None, checkout=CheckoutDetails(address=state.checkout.address))
    deliveries = []
    for service in quote_cart(shop, state).services:
        quote = quote_cart(shop, state, service.method)
        deliveries.append(
            DeliveryQuote(
                method=quote.service.method,
                earliest=quote.service.earliest,
                latest=quote.service.latest,
                shipping=quote.shipping,
                fees=quote.fees,
                tax=quote.tax,
                tax_included=quote.tax_included,
                total=quote.total,
            )
        )
    return tuple(deliveries)
