goods: goods for adults
words: adult | mature | adults only
fallback: adult product
suffixes: Supply | Trading | Merchants
taglines: For adults, without fuss | Plainly described and discreetly packed
origin: in a small shop on a side street
test: checked by our own buyers
# Facts that several types take by alias.
shared:
  origin: &origin Made in {:}. | The country of origin is {:}. | Portugal | Germany | Italy | Taiwan | Canada | ?
  recyclable: &recyclable
    values: Yes | Yes | No | ?
    says:
      Yes: The packaging can be recycled. | All the packaging is recyclable.
      No: The packaging cannot be recycled.
defaults:
  packaging: Plum | Navy | Charcoal | Burgundy
  use: adult customers | those who know what they like
  titles: >-
    {line} {noun} | {brand} {noun} | {brand} {line} {noun} | {brand} {grade} {noun} | {line} {noun}, {size}
  phrases: >-
    For adults only. | Keep out of reach of children. | Read the label before use. |
    From a maker we have stocked for years. | Store somewhere cool and dry.
  praise: Just as described. | Good quality. | Discreetly packed. | I have ordered again.
  gripes: Dearer than my usual. | The packaging is hard to open. | The print is tiny.
  facts:
    made in: *origin
    recyclable packaging: *recyclable
groups:
  intimacy:
    fallback: adult product
    words: sexual wellness | sexual health
    types:
      adult product:
        also: adult toy | adult novelty | intimate massager | adult game
        broad: true
        shape: pouch
        price: 30
      condoms:
        also: condom
        shape: condom_pack
        price: 11
        size: count
        unit_price: true
        facts:
          count: There are {} in a pack. | 6 | 12 | 24 | +70%
          latex free:
            values: No | No | Yes
            says:
              Yes: They are latex free.
              No: They are made of latex.
      personal lubricant:
        also: intimate gel | lube
        shape: pump
        price: 12
        size: volume
        unit_price: true
        facts:
          volume: The bottle holds {}. | 50 ml | 100 ml | 250 ml | +55%
          base: The formula is {}. | Water-based | Silicone-based
  tobacco:
    fallback: smoking product
    words: smoking | vaping | tobacconist
    phrases: For adults only. | Nicotine is addictive. | Keep out of reach of children. | Read the warnings on the pack.
    types:
      smoking product:
        also: pipe tobacco | rolling tobacco | cigarettes | rolling papers | smoking pipe | humidor | cigar cutter
        broad: true
        shape: smoking_pipe
        price: 18
      cigars:
        also: cigar | cigarillos
        shape: cigars
        price: 45
        size: count
        unit_price: true
        facts:
          count: There are {} in a box. | 3 | 5 | 10 | +70%
          strength: The strength is {}. | Mild | Medium | Full
      vape kit:
        also: vape | e-cigarette | vape pen | vaporizer | e-liquid | vape pods
        shape: vape
        price: 30
        grams: 70
        colours: Black | Silver | Navy | Teal
        facts:
          battery: The battery holds {}. | 650 mAh | 1000 mAh | 1500 mAh | +20%
          refillable:
            values: Yes | No | ?
            says:
              Yes: The pod is refillable.
              No: It takes pre-filled pods.
  shooting:
    fallback: shooting accessory
    words: shooting sports | airsoft | hunting and shooting
    types:
      shooting accessory:
        also: gun case | gun cleaning kit | shooting targets | holster | airgun pellets | gun safe
        broad: true
        shape: paper_target
        price: 28
        use: the range | target practice
