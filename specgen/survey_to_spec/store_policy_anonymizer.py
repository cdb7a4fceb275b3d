"""Makes shipping and returns policies that are shaped like a store's, with numbers that are not its own."""

from collections.abc import Iterable
from decimal import Decimal
from random import Random

from shoptwin.core.money import round_to_currency, to_major_units, to_minor_units
from shoptwin.explorer.survey.store_survey_records import SurveyedPolicies
from shoptwin.specgen.checkout_policy_spec import Policies, Returns, Shipping

_RETURN_WINDOWS_DAYS = (10, 14, 20, 21, 25, 28, 30, 35, 40, 45, 50, 60, 75, 90, 100, 120, 180, 270, 365)
_MAX_AMOUNT = Decimal(10**9)
"""A fee that is made from this much still fits in a spec."""
_MAX_DRAWS = 50
_MIN_EXPRESS_FACTOR = Decimal("1.8")
# What a store that does not say is taken to have.
_DEFAULT_MIN_DAYS = 3
_DEFAULT_MAX_DAYS = 5
_DEFAULT_RETURN_DAYS = 30
_DEFAULT_REFUND_DAYS = 8


def anonymize_policies(facts: SurveyedPolicies, typical_price: Decimal, currency: str, rng: Random) -> Policies:
    """Policies with each number near the store's. What the store does not state is made up to suit its prices."""
    numbers = _PolicyNumberAnonymizer(facts, currency, rng)
    shipping = _anonymize_shipping(facts, typical_price, numbers)
    returns = _anonymize_returns(facts, numbers)
    return Policies(shipping=shipping, returns=returns)


class _PolicyNumberAnonymizer:
    """Draws numbers near given ones, avoiding every number of the store's policies and those already drawn."""

    def __init__(self, facts: SurveyedPolicies, currency: str, rng: Random) -> None:
        self._taken = {value for _, value in facts}
        self._currency = currency
        self._rng = rng

    def amount(self, value: Decimal, digits: int) -> Decimal:
        """An amount within about a third of `value`, rounded to 0 or 5 in its `digits`-th figure. Zero stays zero."""
        value = min(value, _MAX_AMOUNT)
        for _ in range(_MAX_DRAWS):
            direction = self._rng.choice((-1, 1))
            change = self._rng.uniform(0.1, 0.35)
            shifted = value * Decimal(direction * change + 1)
            step = Decimal(1).scaleb(shifted.adjusted() - digits + 1) * 5
            amount = round_to_currency((shifted / step).to_integral_value() * step, self._currency)
            if amount and amount not in self._taken:
                self._taken.add(amount)
                return amount
        if not value:
            return value
        return self._next_free_amount(value)

    def days(self, value: int, choices: Iterable[int]) -> int:
        """One of the two free `choices` that are nearest to `value`."""
        free = [choice for choice in choices if choice not in self._taken] or [value + 1]
        free.sort(key=lambda choice: abs(choice - value))
        chosen = self._rng.choice(free[:2])
        self._taken.add(chosen)
        return chosen

    def _next_free_amount(self, value: Decimal) -> Decimal:
        """The next amount up that is not taken, for a value so small that no draw differs from it after rounding."""
        minor_unit = to_major_units(1, self._currency)
        minor_units = to_minor_units(value, self._currency) + 1
        while minor_units * minor_unit in self._taken:
            minor_units += 1
        return minor_units * minor_unit


def _anonymize_shipping(facts: SurveyedPolicies, typical_price: Decimal, numbers: _PolicyNumberAnonymizer) -> Shipping:
    store_fee = facts.shipping_fee if facts.shipping_fee is not None else typical_price / 7
    fee = numbers.amount(store_fee, digits=3)
    store_min_days = facts.min_days or _DEFAULT_MIN_DAYS
    min_days = numbers.days(min(store_min_days, 60), range(1, 70))
    free_over = numbers.amount(facts.free_over, digits=2) if facts.free_over else None

    max_days = min_days
    spread_days = (facts.max_days or _DEFAULT_MAX_DAYS) - store_min_days
    if spread_days > 0:
        max_days = numbers.days(min_days + min(spread_days, 60), range(min_days + 1, 140))

    # A store that states its terms and has no express delivery keeps having none.
    states_terms = facts.shipping_fee is not None or facts.free_over is not None
    store_express_fee = facts.express_fee if states_terms else fee * 2
    express_fee = None
    if store_express_fee:
        express_fee = numbers.amount(max(store_express_fee, fee * _MIN_EXPRESS_FACTOR), digits=3)
    return Shipping(fee=fee, free_over=free_over, min_days=min_days, max_days=max_days, express_fee=express_fee)


def _anonymize_returns(facts: SurveyedPolicies, numbers: _PolicyNumberAnonymizer) -> Returns:
    days = numbers.days(facts.return_days or _DEFAULT_RETURN_DAYS, _RETURN_WINDOWS_DAYS)
    fee = numbers.amount(facts.return_fee, digits=3) if facts.return_fee else Decimal(0)
    store_refund_days = facts.refund_days or _DEFAULT_REFUND_DAYS
    refund_days = numbers.days(min(store_refund_days, 30), range(3, 40))
    return Returns(days=days, fee=fee, refund_days=refund_days)
