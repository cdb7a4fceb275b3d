goods: religious and ceremonial goods
words: religious | ceremonial | spiritual | devotional | faith
fallback: ceremonial item
suffixes: Devotional | Keepsakes | Ceremony | Gifts
taglines: For the days that matter | Made with care and respect | Things to keep
origin: at a stall by a cathedral gate
test: looked over by hand
# Facts that several types take by alias.
shared:
  handmade: &handmade
    values: Yes | No | ?
    says:
      Yes: It is made by hand. | Each one is handmade.
      No: It is made by machine.
  gift box: &gift_box
    values: Yes | No | ?
    says:
      Yes: A gift box is included. | It comes in a gift box.
      No: No gift box is included.
  origin: &origin Made in {:}. | The country of origin is {:}. | Portugal | Germany | Italy | Taiwan | Canada | ?
  personalised: &personalised
    values: Yes | No | ?
    says:
      Yes: A name or date can be added.
      No: It cannot be personalised.
defaults:
  colours: White | Cream | Gold | Burgundy | Navy
  use: marking an occasion | a thoughtful present
  titles: >-
    {line} {noun} | {line} {material} {noun} | The {line} {noun} | {grade} {noun} by {brand} |
    {line} {noun} in {colour}
  phrases: >-
    Made with care in a small workshop. | Simple and dignified. | Meant to be kept. | Each is checked by hand. |
    The finish is quiet rather than showy.
  praise: Beautifully made. | Just right for the occasion. | It means a great deal to us. | Finer than in the pictures.
  gripes: Smaller than I pictured. | Marks easily. | The shade differs a little from the picture.
  facts:
    handmade: *handmade
    gift box: *gift_box
    made in: *origin
groups:
  devotion:
    fallback: ceremonial item
    words: religious items | prayer | worship | meditation
    use: prayer and reflection | a thoughtful present
    types:
      ceremonial item:
        also: >-
          religious item | altar set | menorah | crucifix | religious icon | religious statue | singing bowl |
          prayer card | chalice
        broad: true
        shape: candlestick
        price: 32
      prayer beads:
        also: rosary | mala beads | misbaha | tasbih
        shape: prayer_beads
        price: 26
        grams: 40
        materials: Walnut | Glass | Resin
        facts:
          bead size: Each bead is {} across. | 6 mm | 8 mm | 10 mm | +15%
      prayer mat:
        also: prayer rug | meditation mat
        shape: prayer_mat
        price: 38
        grams: 700
        materials: Velvet | Cotton | Wool
        size: length
        facts:
          length: It is {} long. | 110 cm | 120 cm | +12%
          padded:
            values: Yes | No | ?
            says:
              Yes: It is padded.
              No: It is not padded.
      incense:
        also: incense sticks | incense cones | incense holder | smudge stick
        shape: incense
        price: 9
        colours: ''
        packaging: packaging
        size: count
        unit_price: true
        phrases: Burn in a holder, in an aired room. | Never leave burning unattended. | Blended in small batches.
        praise: The scent lingers pleasantly. | Burns evenly. | Not too smoky.
        gripes: A few were broken. | Stronger than I expected. | The ash goes everywhere.
        facts:
          count: There are {} sticks. | 20 | 40 | 100 | +60%
          scent: The scent is {}. | Sandalwood | Frankincense | Cedar | Jasmine
      tarot deck:
        also: tarot cards | oracle cards
        shape: tarot_cards
        price: 24
        grams: 280
        use: readings | collectors
        colours: ''
        packaging: Navy | Plum | Teal
        facts:
          guidebook:
            values: Yes | No | ?
            says:
              Yes: A guidebook is included.
              No: There is no guidebook.
  weddings:
    fallback: wedding accessory
    words: wedding supplies | wedding ceremony
    use: the wedding day | keeping afterwards
    colours: White | Ivory | Cream | Pink
    types:
      wedding accessory:
        also: ring pillow | flower girl basket | aisle runner | wedding favours | wedding favors | unity candle
        broad: true
        shape: ring_pillow
        price: 26
        facts:
          can be personalised: *personalised
      veil:
        also: bridal veil | wedding veil | mantilla
        shape: veil
        price: 95
        size: length
        facts:
          length: It is {} long. | 75 cm | 115 cm | 200 cm | +35%
          comb attached:
            values: Yes | No | ?
            says:
              Yes: A comb is attached.
              No: No comb is attached.
  memorials:
    fallback: memorial keepsake
    words: memorial | remembrance | funeral
    use: remembering someone | a lasting tribute
    types:
      memorial keepsake:
        also: memorial plaque | memorial stone | remembrance gift
        broad: true
        shape: candlestick
        price: 45
        facts:
          can be personalised: *personalised
      memorial urn:
        also: cremation urn | funeral urn | ashes urn
        shape: urn
        price: 140
        grams: 1800
        materials: Ceramic | Brass | Marble
        size: capacity
        facts:
          capacity: It holds {}. | 1 L | 3 L | +60%
          can be personalised: *personalised
