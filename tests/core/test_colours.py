"""Contrast between colours."""

from hypothesis import given
from hypothesis import strategies as st

from shoptwin.core.colours import contrast_ratio, readable_shade, text_colour_for, to_hex

colours = st.builds(to_hex, *[st.integers(0, 255)] * 3)


@given(colours, colours)
def test_any_colour_can_be_made_readable(colour, background):
    assert contrast_ratio(readable_shade(colour, background), background) >= 4.5
    assert contrast_ratio(text_colour_for(background), background) >= 4.5
