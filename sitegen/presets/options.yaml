# Values for options that a spec names and a product type does not know. `other` serves any other name.
size: Small | Medium | Large | +18%
length: Short | Regular | Long
width: Narrow | Standard | Wide
height: Low | Standard | Tall | +10%
waist: 28 | 30 | 32 | 34 | 36
fit: Slim | Regular | Relaxed
material: Standard grade | Premium grade | +20%
finish: Matte | Satin | Gloss
style: Classic | Modern | Heritage
capacity: Small | Medium | Large | +20%
volume: 250 ml | 500 ml | 1 L | +55%
weight: 250 g | 500 g | 1 kg | +70%
pack: Single | Pack of 2 | Pack of 4 | +85%
quantity: Single | Pack of 2 | Pack of 4 | +85%
set: Set of 2 | Set of 4 | Set of 6 | +55%
flavour: Original | Vanilla | Chocolate | Berry
flavor: Original | Vanilla | Chocolate | Berry
scent: Cedar | Citrus | Lavender | Fig
shade: Light | Medium | Tan | Deep
grind: Whole bean | Filter | Espresso
format: Standard | Deluxe | +35%
storage: 128 GB | 256 GB | 512 GB | +18%
hand: Right-handed | Left-handed
side: Left | Right
other: Standard | Plus | Premium | +12%
