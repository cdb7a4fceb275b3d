"""What a shopper answers to banners and chooses in switchers."""

from collections.abc import Mapping

from shoptwin.sandboxes.commerce.episode_commerce_state import CommerceState, ShopRefusedError
from shoptwin.sandboxes.currencies_and_locales import exchange_rates, offered_languages
from shoptwin.sandboxes.shop import Shop


def set_site_preferences(shop: Shop, state: CommerceState, form: Mapping[str, str]) -> CommerceState:
    """Store a form's choices. Refuses if it has none, or has one that the shop does not offer."""
    offered = _offered_choices(shop)
    chosen = {name: form[name] for name in offered if name in form}
    if not chosen or any(value not in offered[name] for name, value in chosen.items()):
        raise ShopRefusedError("Sorry, we do not offer that choice.")
    preferences = state.preferences.model_copy(update=chosen)
    return state.with_changes(preferences=preferences).with_event("preferred", **chosen)


def _offered_choices(shop: Shop) -> dict[str, tuple[str, ...]]:
    """The values that each field of `Preferences` can take in this shop."""
    features = shop.spec.features
    return {
        "currency": tuple(exchange_rates(shop.spec)),
        "language": tuple(offered_languages(shop.spec)),
        "cookies": ("all", "necessary") if features.cookie_banner else (),
        "of_age": ("yes", "no") if features.age_gate else (),
        "popup": ("closed",) if features.popup else (),
    }
