"""Ready-made specs, and the data on product types from which catalogs are invented."""

from shoptwin.sitegen.presets.preset_specs import preset_names, preset_spec

__all__ = ["preset_names", "preset_spec"]
