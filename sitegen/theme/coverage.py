"""What a spec can ask for that the theme does not build, so that the shop can say so."""

from specgen.model import Spec

_FEATURES = (
    "predictive_search", "cart_drawer", "cookie_banner",
    "mega_menu", "popup", "quick_add", "personalization", "upsells", "shipping_estimate", "chat_bubble",
    "age_gate", "locale_switcher", "currency_switcher",
)  # fmt: skip
_BUILT_LAYOUTS = {
    "menu": ("plain", "dropdown"),
    "search_trigger": ("field",),
    "collection_layout": ("grid",),
    "pagination_kind": ("numbered",),
    "filter_position": ("sidebar",),
    "gallery": ("single", "thumbnails"),
    "description_layout": ("plain",),
    "cart_type": ("page",),
}


def not_built(spec: Spec) -> list[str]:
    layouts = ((name, getattr(spec.layout, name)) for name in _BUILT_LAYOUTS)
    return [name for name in _FEATURES if getattr(spec.features, name)] + [
        f"{name}: {value}" for name, value in layouts if value not in _BUILT_LAYOUTS[name]
    ]
