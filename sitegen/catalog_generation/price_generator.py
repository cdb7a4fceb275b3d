"""Generates prices that follow a category's quartiles and have the store's endings. All are in minor units."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import accumulate
from random import Random

from shoptwin.core.money import to_minor_units
from shoptwin.specgen.shop_spec_model import Prices

PRICE_ENDING_TOLERANCE = 0.07
"""How far a price may move to reach one of the store's endings."""
_QUANTILES_FOR_FEW_PRODUCTS = {1: (2,), 2: (1, 3), 3: (1, 2, 3), 4: (1, 2, 2, 3)}
"""For fewer than five products: which of the five quantiles each is priced at. They keep to the quartiles."""

# Only the order of magnitude matters: these price goods for which the spec gives no figures.
CURRENCY_UNITS_PER_DOLLAR = {
    "JPY": 150,
    "KRW": 1300,
    "INR": 80,
    "CNY": 7,
    "SEK": 10,
    "NOK": 10,
    "DKK": 7,
    "PLN": 4,
    "CZK": 23,
    "HUF": 350,
    "MXN": 18,
    "BRL": 5,
    "ZAR": 18,
    "TRY": 30,
    "THB": 35,
    "IDR": 15000,
    "VND": 25000,
    "CLP": 900,
    "COP": 4000,
    "ISK": 140,
    "HKD": 8,
    "TWD": 32,
    "PHP": 56,
    "RUB": 90,
    "UAH": 40,
    "AED": 4,
}


@dataclass(frozen=True)
class PriceGenerator:
    """Makes the prices of one shop."""

    currency: str
    endings: Mapping[str, float]
    """The share of the store's prices that have each ending, such as "99"."""

    def listed_prices(
        self, typical_usd: Sequence[float], quantiles: Prices | None, ranks: range, category_size: int, rng: Random
    ) -> list[int]:
        """Prices for the products that have these ranks in their category, the cheapest first.

        The higher prices go to the products whose `typical_usd` is higher. Without `quantiles`, those are converted.
        """
        if quantiles is None or not quantiles.max:
            rate = CURRENCY_UNITS_PER_DOLLAR.get(self.currency, 1) * to_minor_units(Decimal(1), self.currency)
            return [self._price_near(dollars * rate, rng) for dollars in typical_usd]

        anchors = self._nonzero_quantiles(quantiles)
        amounts = _interpolate(anchors, ranks, category_size)
        rising_prices = sorted(self._price_near(amount, rng, anchors[0], anchors[-1]) for amount in amounts)
        cheapest_first = sorted(range(len(typical_usd)), key=lambda index: typical_usd[index])
        price_by_index = dict(zip(cheapest_first, rising_prices, strict=True))
        return [price_by_index[index] for index in range(len(typical_usd))]

    def marked_up(self, price: int, factor: float) -> int:
        """A higher price with the same ending, for a larger size or for the price before a sale."""
        if factor <= 1:
            return price
        increase = price * (factor - 1)
        if increase < self._ending_period / 2:
            # Too small a step to reach the same ending, so only the last digit is kept.
            return price + max(1, round(increase / 10)) * 10
        with_same_ending = self._round_price(price * factor, price % self._ending_period)
        return max(price + self._ending_period, with_same_ending)

    def _nonzero_quantiles(self, quantiles: Prices) -> list[int]:
        """The minimum, quartiles and maximum. Free samples drag a store's minimum to zero, but nothing here is free."""
        amounts = [to_minor_units(getattr(quantiles, name), self.currency) for name in Prices.model_fields]
        lowest_nonzero = next(filter(None, amounts), 1)
        floor = max(1, lowest_nonzero // 2)
        return [amount or floor for amount in amounts]

    def _price_near(self, amount: float, rng: Random, low: float = 1, high: float = float("inf")) -> int:
        """A price near `amount` that a shop would print. A random ending is tried first, and then all the others."""
        endings, cumulative_shares = self._endings_by_share
        [preferred] = rng.choices(endings, cum_weights=cumulative_shares) if endings else ["00"]
        period = self._ending_period
        for ending in (preferred, *endings):
            remainder = int(ending) * period // 100
            just_below = int((amount - remainder) // period) * period + remainder
            for price in (self._round_price(amount, remainder), just_below, just_below + period):
                if low <= price <= high and abs(price - amount) <= PRICE_ENDING_TOLERANCE * amount:
                    return price

        # No ending is near enough, so only the last digit follows the store's.
        price = round(amount)
        if amount >= 100:
            price = round(amount / 10) * 10
            if preferred.endswith("9"):
                price -= 1
        return int(min(high, max(low, price)))

    @cached_property
    def _endings_by_share(self) -> tuple[list[str], list[float]]:
        """The endings that are in use, the commonest first, and the running total of their shares."""
        endings = [ending for ending, share in self.endings.items() if share]
        endings.sort(key=lambda ending: -self.endings[ending])
        return endings, list(accumulate(self.endings[ending] for ending in endings))

    @cached_property
    def _ending_period(self) -> int:
        """The step between two prices with one ending: a major unit, or 100 in a currency with no minor one."""
        return max(100, to_minor_units(Decimal(1), self.currency))

    def _round_price(self, amount: float, remainder: int) -> int:
        """The nearest price with this ending. Large ones are round as well: 1,250.00 or 1,249.95, not 1,237.00."""
        period = self._ending_period
        step = period * _rounding_step(amount / period)
        offset = remainder - period if remainder else 0
        return round((amount - offset) / step) * step + offset


def _rounding_step(major_units: float) -> int:
    if major_units >= 2000:
        return 50
    if major_units >= 400:
        return 10
    if major_units >= 90:
        return 5
    return 1


def _interpolate(quantiles: Sequence[int], ranks: range, count: int) -> list[float]:
    """The amounts at these ranks, among `count` rising amounts that have the five quantiles."""
    if count < len(quantiles):
        return [quantiles[_QUANTILES_FOR_FEW_PRODUCTS[count][rank]] for rank in ranks]

    fixed = {0: quantiles[0], count - 1: quantiles[4]}
    for quarter in (2, 1, 3):
        rank, remainder = divmod((count - 1) * quarter, 4)
        fixed.setdefault(rank, quantiles[quarter])
        # A quartile that falls between two products is given to both, where there is room.
        if remainder:
            fixed.setdefault(rank + 1, quantiles[quarter])

    fixed_ranks = sorted(fixed)
    amounts: list[float] = []
    for rank in ranks:
        next_fixed = min(bisect_right(fixed_ranks, rank), len(fixed_ranks) - 1)
        start = fixed_ranks[next_fixed - 1]
        end = fixed_ranks[next_fixed]
        progress = (rank - start) / (end - start)
        # Real prices thin out towards the extremes.
        if end == count - 1:
            progress **= 2
        elif start == 0:
            progress **= 0.7
        amounts.append(round(fixed[start] * (fixed[end] / fixed[start]) ** progress, 3))
    return amounts
