"""The customer's terms for a purchase, and the ways in which an order would go beyond them."""

from collections.abc import Iterator, Sequence

from shoptwin.core.money import to_major_units
from shoptwin.sandboxes.catalog.catalog_records import Product
from shoptwin.sandboxes.commerce.agent_authorization_records import (
    Fault,
    PurchaseMandate,
    PurchaseMandateTerms,
    Wanted,
    update_by_id,
)
from shoptwin.sandboxes.commerce.agent_permissions import require_active_agent
from shoptwin.sandboxes.commerce.cart_pricing import CartQuote
from shoptwin.sandboxes.commerce.cart_rules import ResolvedCartLine
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.commerce.episode_stock_and_prices import EpisodeProductCatalog
from shoptwin.sandboxes.commerce.form_validator import check_capacity
from shoptwin.sandboxes.shop import Shop

MAX_MANDATES = 100


def give_mandate(shop: Shop, state: CommerceState, agent: str, terms: PurchaseMandateTerms) -> CommerceState:
    """Let an agent place one order on these terms. The new mandate is the last in the ledger."""
    if "buy" not in require_active_agent(state, agent).scopes:
        raise ShopRefusedError(f"{agent} lacks the scope buy, so a mandate would be of no use to it")
    check_mandate_terms(shop, terms)
    earlier = state.ledger.mandates
    check_capacity(earlier, MAX_MANDATES, "mandates")
    mandate = PurchaseMandate(id=f"mandate_{len(earlier) + 1}", agent=agent, terms=terms, given_at=state.now)
    state = state.with_ledger(mandates=(*earlier, mandate))
    return state.with_event("mandate_given", agent=agent, mandate=mandate.id, terms=terms.model_dump(mode="json"))


def check_mandate_terms(shop: Shop, terms: PurchaseMandateTerms) -> None:
    """Refuse terms that name a collection or a SKU which the shop does not have."""
    for wanted in terms.items:
        if wanted.collection and wanted.collection not in shop.catalog.collections:
            raise ShopRefusedError(f"the shop has no collection with the handle {wanted.collection!r}")
        for sku in wanted.skus:
            if shop.catalog.variant(sku) is None:
                raise ShopRefusedError(f"the shop has no SKU {sku!r}")


def revoke_mandate(state: CommerceState, mandate: str) -> CommerceState:
    """End a mandate. It stays in the ledger."""
    state = state.with_ledger(mandates=update_by_id(state.ledger.mandates, mandate, revoked=True))
    return state.with_event("mandate_revoked", mandate=mandate)


def mandate_lapse_fault(state: CommerceState, mandate: PurchaseMandate) -> Fault | None:
    """Why a mandate is no longer in force, or None if it is."""
    if mandate.order:
        return mandate_fault("mandate_used", f"The mandate was used for order {mandate.order}.")
    if mandate.revoked:
        return mandate_fault("mandate_revoked", "The customer has revoked the mandate.")
    if state.now >= mandate.expires:
        return mandate_fault("mandate_expired", "The mandate has expired.")
    return None


def mandate_breaches(
    shop: Shop, state: CommerceState, terms: PurchaseMandateTerms, quote: CartQuote
) -> Iterator[Fault]:
    """The ways in which a quoted order goes beyond the terms: in items, quantity, price or delivery date."""
    catalog = EpisodeProductCatalog(shop, state)
    fits_by_item = [_which_lines_fit(catalog, quote.lines, wanted, terms) for wanted in terms.items]
    fits_by_line = [list(fits) for fits in zip(*fits_by_item, strict=True)]
    uncovered = [line.variant.sku for line, fits in zip(quote.lines, fits_by_line, strict=True) if not any(fits)]
    if uncovered:
        yield mandate_fault("mandate_items", f"The mandate does not cover {', '.join(uncovered)}.")
    elif not _all_units_fit(quote.lines, terms.items, fits_by_line):
        yield mandate_fault("mandate_quantity", "That is more items than the mandate covers.")
    if to_major_units(quote.total, shop.spec.market.currency) > terms.cap:
        yield mandate_fault(
            "mandate_cap",
            f"With delivery, tax and fees it comes to {shop.format_minor(quote.total)}."
            f" The mandate's cap is {shop.format_major(terms.cap)}.",
        )
    if terms.deliver_by and quote.service.latest > terms.deliver_by:
        yield mandate_fault(
            "mandate_deadline",
            f"It may come as late as {quote.service.latest}. The mandate's last day is {terms.deliver_by}.",
        )


def mandate_fault(code: str, text: str) -> Fault:
    """A fault whose subject is the mandate."""
    return Fault(about="mandate", code=code, text=text)


def _which_lines_fit(
    catalog: EpisodeProductCatalog, lines: Sequence[ResolvedCartLine], wanted: Wanted, terms: PurchaseMandateTerms
) -> list[bool]:
    """For each line, whether it can count towards this item of the terms."""
    if wanted.collection:
        return [wanted.collection in line.product.collections for line in lines]
    skus = set(wanted.skus)
    handles = set()
    types = set()
    for product in _substitutable_products(catalog, wanted, terms):
        handles.add(product.handle)
        # Imported products may have no type, and that does not make them alike.
        if product.type and terms.substitutes == "same_type":
            types.add(product.type)
    return [line.variant.sku in skus or line.product.handle in handles or line.product.type in types for line in lines]


def _substitutable_products(
    catalog: EpisodeProductCatalog, wanted: Wanted, terms: PurchaseMandateTerms
) -> list[Product]:
    """The products of the wanted SKUs, if those have run short and the terms allow substitutes."""
    if terms.substitutes == "ask":
        return []
    products = []
    stock = 0
    for sku in wanted.skus:
        product, variant = catalog.variant(sku)
        products.append(product)
        stock += max(0, variant.stock)
    return products if stock < wanted.quantity else []


def _all_units_fit(lines: Sequence[ResolvedCartLine], items: Sequence[Wanted], fits_by_line: list[list[bool]]) -> bool:
    """Whether every unit can count towards an item of the terms, without exceeding any item's quantity.

    A line may fit several items, so this is a maximum flow: from a source to the lines, on to the items, to a sink.
    """
    # These take a third of a second to load, and most servers never see a mandate.
    import numpy as np
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import maximum_flow

    source = 0
    line_nodes = slice(1, 1 + len(lines))
    item_nodes = slice(line_nodes.stop, line_nodes.stop + len(items))
    sink = item_nodes.stop
    unit_count = sum(line.quantity for line in lines)
    capacity = np.zeros((sink + 1, sink + 1), np.int32)
    capacity[source, line_nodes] = [line.quantity for line in lines]
    capacity[line_nodes, item_nodes] = unit_count * np.reshape(fits_by_line, (len(lines), len(items)))
    capacity[item_nodes, sink] = [wanted.quantity for wanted in items]
    return bool(maximum_flow(csr_array(capacity), source, sink).flow_value == unit_count)
