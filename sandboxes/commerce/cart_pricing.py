"""What a cart comes to: discounts, then shipping and fees, then tax, then gift cards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal

from shoptwin.core.money import prorate, split_proportionally
from shoptwin.core.seeded_random import stable_digest
from shoptwin.sandboxes.commerce.cart_rules import ResolvedCartLine, resolve_cart_lines
from shoptwin.sandboxes.commerce.commerce_records import Address, Charge, CheckoutDetails, Payment, ShippingMethod
from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState
from shoptwin.sandboxes.commerce.form_validator import FormValidator
from shoptwin.sandboxes.commerce.postal_addresses import address_format_of, read_country, read_postcode
from shoptwin.sandboxes.commerce.promotion_rules import AppliedPromotion, apply_promotions
from shoptwin.sandboxes.commerce.shipping_rules import (
    ShippingOption,
    find_shipping_option,
    shipping_options,
    shipping_rates_for,
)
from shoptwin.sandboxes.shop import Shop
from shoptwin.specgen.checkout_policy_spec import Fee, ShippingRates, Tax, Zone


@dataclass(frozen=True)
class CartQuote:
    """A priced cart. The templates of stored shops use these attributes by name."""

    lines: tuple[ResolvedCartLine, ...]
    line_discounts: tuple[int, ...]
    line_paid: tuple[int, ...]
    """What each line costs after discounts, and with tax."""
    subtotal: int
    discounts: tuple[Charge, ...]
    code: str | None
    """The shopper's discount code, if it applies."""
    code_fault: str | None
    """Why the shopper's discount code does not apply."""
    services: tuple[ShippingOption, ...]
    """The shipping services on offer, the standard one first."""
    service: ShippingOption
    """The shipping service that the total includes."""
    to_free_shipping: int | None
    """What is left to spend, or None if the shop never ships there free."""
    fees: tuple[Charge, ...]
    tax_percent: Decimal
    tax: int
    tax_included: bool
    total: int
    gift_cards: tuple[Payment, ...]
    credit: int
    """All that the entered gift cards could pay."""
    address: Address | None

    @property
    def shipping(self) -> int:
        """The price of the chosen shipping service."""
        return self.service.price

    @property
    def goods(self) -> int:
        """The price of the goods after discounts."""
        return self.subtotal - sum(self.line_discounts)

    @property
    def due(self) -> int:
        """What a card has to pay."""
        return self.total - sum(payment.amount for payment in self.gift_cards)

    @property
    def seal(self) -> str:
        """A digest that is equal for two quotes if they charge the same for the same goods, by any one service.

        A checkout form sends it back, so that no order is placed at a price that the shopper has not seen.
        """
        lines = [(line.variant.sku, line.quantity, line.total) for line in self.lines]
        shipping_prices = [service.price for service in self.services]
        fee_amounts = [fee.amount for fee in self.fees]
        added_tax_percent = 0 if self.tax_included else float(self.tax_percent)
        charges = [self.line_discounts, shipping_prices, fee_amounts]
        return stable_digest([lines, charges, added_tax_percent, self.credit])[:16]

    @property
    def full_seal(self) -> str:
        """A `seal` that also covers the address and the service, for a page that no longer asks for them."""
        return stable_digest([self.seal, self.service.method, self.address])[:16]


def quote_cart(shop: Shop, state: CommerceState, method: ShippingMethod | None = None) -> CartQuote:
    """Price the cart, by `method` or else the checkout's. Without an address it goes to the shop's own country."""
    lines = resolve_cart_lines(shop, state)
    address = _delivery_address(state)
    country = address.country if address else shop.country

    promotions, code_fault = apply_promotions(shop, state, lines)
    line_discounts = _discounts_by_line(promotions, len(lines))
    line_nets = [line.total - discount for line, discount in zip(lines, line_discounts, strict=True)]
    goods = sum(line_nets)

    ships_free = any(applied.promotion.free_shipping for applied in promotions)
    services = shipping_options(shop, country, goods, state.now, free=ships_free)
    service = find_shipping_option(services, method or state.checkout.method) or services[0]
    rates = shipping_rates_for(shop, country)
    fees = _fees(shop, lines, goods)
    fees_total = sum(fee.amount for fee in fees)

    tax = shop.spec.policies.tax or Tax()
    tax_percent = _tax_percent(shop, tax, address, rates)
    taxed_extras = fees_total + service.price if tax.on_shipping else fees_total
    tax_amount, added_taxes = _tax_on([*line_nets, taxed_extras], tax_percent, is_included=tax.included)

    total = goods + fees_total + service.price + sum(added_taxes)
    balances = _gift_card_balances(state)
    return CartQuote(
        lines=lines,
        line_discounts=tuple(line_discounts),
        line_paid=tuple(net + added for net, added in zip(line_nets, added_taxes, strict=False)),
        subtotal=sum(line.total for line in lines),
        discounts=tuple(Charge(name=applied.promotion.name, amount=sum(applied.amounts)) for applied in promotions),
        code=None if code_fault else state.code,
        code_fault=code_fault,
        services=tuple(services),
        service=service,
        to_free_shipping=_left_to_free_shipping(shop, rates, services[0], goods),
        fees=tuple(fees),
        tax_percent=tax_percent,
        tax=tax_amount,
        tax_included=tax.included,
        total=total,
        gift_cards=_gift_card_payments(balances, total),
        credit=sum(balances.values()),
        address=address,
    )


def estimate_shipping(shop: Shop, state: CommerceState, form: Mapping[str, str]) -> tuple[ShippingOption, ...]:
    """The services by which the cart could go to a form's country. Nothing of it is kept for the checkout."""
    validator = FormValidator(form)
    country = read_country(shop, validator)
    postcode = read_postcode(address_format_of(country), validator, required=False)
    validator.raise_if_invalid()
    destination = Address(name="", street="", city="", postcode=postcode, country=country)
    return quote_cart(shop, state.with_changes(checkout=CheckoutDetails(address=destination))).services


def _delivery_address(state: CommerceState) -> Address | None:
    """The address that was entered at the checkout, or else the account's default."""
    if state.checkout.address:
        return state.checkout.address
    return next(iter(state.address_book), None)


def _discounts_by_line(promotions: Sequence[AppliedPromotion], line_count: int) -> list[int]:
    discounts = [0] * line_count
    for applied in promotions:
        for position, amount in enumerate(applied.amounts):
            discounts[position] += amount
    return discounts


def _fees(shop: Shop, lines: Sequence[ResolvedCartLine], goods: int) -> list[Charge]:
    charges = []
    for fee in shop.spec.policies.fees or ():
        if amount := _fee_amount(shop, fee, lines, goods):
            charges.append(Charge(name=fee.name, amount=amount))
    return charges


def _fee_amount(shop: Shop, fee: Fee, lines: Sequence[ResolvedCartLine], goods: int) -> int:
    if fee.under is not None and goods >= shop.to_minor_units(fee.under):
        return 0
    handles = shop.collection_handles(fee.collections)
    if handles:
        lines = [line for line in lines if not handles.isdisjoint(line.product.collections)]
    item_count = sum(line.quantity for line in lines)
    times = item_count if fee.per == "item" else min(1, item_count)
    return shop.to_minor_units(fee.amount) * times


def _tax_percent(shop: Shop, tax: Tax, address: Address | None, rates: ShippingRates) -> Decimal:
    if isinstance(rates, Zone) and not rates.taxed:
        return Decimal(0)
    if address and address.country == shop.country:
        return tax.regions.get(address.region, tax.percent)
    return tax.percent


def _tax_on(amounts: list[int], percent: Decimal, *, is_included: bool) -> tuple[int, list[int]]:
    """The tax on the sum of the amounts, and what it adds to each of them."""
    if is_included:
        return prorate(sum(amounts), percent, 100 + percent), [0] * len(amounts)
    # Rounded once, and then shared out, so that refunds of the lines can never add up to more.
    tax = prorate(sum(amounts), percent, 100)
    return tax, split_proportionally(tax, amounts)


def _left_to_free_shipping(shop: Shop, rates: ShippingRates, standard: ShippingOption, goods: int) -> int | None:
    if rates.free_over is None or not rates.fee:
        return None
    if not standard.price:
        return 0
    return shop.to_minor_units(rates.free_over) - goods


def _gift_card_balances(state: CommerceState) -> dict[str, int]:
    """The balances of the checkout's gift cards that have not expired, by code."""
    balances = {}
    for code in state.checkout.gift_cards:
        credit = state.gift_cards[code]
        if not credit.has_expired(state.now.date()):
            balances[code] = credit.balance
    return balances


def _gift_card_payments(balances: Mapping[str, int], total: int) -> tuple[Payment, ...]:
    """Each card in turn pays as much of the total as it can."""
    payments = []
    unpaid = total
    for code, balance in balances.items():
        if amount := min(unpaid, balance):
            payments.append(Payment(kind="gift_card", reference=code, amount=amount))
            unpaid -= amount
    return tuple(payments)
