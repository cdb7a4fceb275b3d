"""A family of tasks. In this folder: shoptwin tasks SHOP -o tasks.jsonl --family gifts:gift"""

from shoptwin.tasks import Draw, Errand, buy, family


@family("short")
def gift(draw: Draw) -> Errand:
    need = draw.narrowed(draw.scope(), ["price"]).but(pick="dearest")
    return buy(draw, need).but(lead="I need a present.")
