goods: bedding, towels and things for the home
words: home and garden | home goods | housewares | household | home and decor | home decor
fallback: home accessory
suffixes: Home | Living | House | Homewares
taglines: Small things that make a home | Comfort, room by room | Useful and good to look at
origin: with a stall of sheets and towels
test: lived with in one of our own homes

shared:
  handmade: &any-handmade
    values: No | Yes | ?
    step: 20
    says:
      Yes: It is made by hand.
      No: It is made by machine.
  wall mounted: &any-wall-mounted
    values: No | Yes | ?
    says:
      Yes: It fixes to the wall.
      No: It stands on its own.
  recycled: &any-recycled
    values: No | Yes | ?
    step: 8
    says:
      Yes: It is made with recycled material.
      No: No recycled material is used.
  bed size: &any-bed-size It is made for a {} bed. | Single | Double | King | Super king | +20%

defaults:
  colours: home
  facts:
    made in: Made in {:}. | Portugal | India | Turkey | Poland | Vietnam | ?

groups:
  bed linen:
    fallback: bedding
    words: bed and bath | bed linens | linens and bedding
    hints: thread count | tog
    materials: Cotton | Organic cotton | Linen
    material_facts: care
    colours: pastel | Navy | Grey
    use: a good night's sleep | the main bedroom or the spare | slow Sunday mornings
    phrases: >-
      Comfortable from the first night. | The seams are stitched twice. | Holds up to regular washing. |
      Cut with a little to spare. | We sleep on the same at home. | Quiet when you turn over.
    praise: >-
      I am sleeping better. | Washes beautifully. | Feels like a good hotel. | Soft straight away. |
      I have bought another for the spare room.
    gripes: Creases easily. | Shrank a little. | Slow to dry. | Needed airing at first.
    types:
      duvet cover:
        also: duvet set | duvet cover set | quilt cover | bedding set | comforter cover
        shape: made_bed
        price: 85
        grams: 1400
        size: bed size
        titled: pattern
        accessories: pillowcase | bed sheet
        fits: {duvet: bed size}
        facts:
          bed size: *any-bed-size
          pattern: Plain | Plain | Striped | Checked | Floral
          closure: It closes with {}. | Buttons | Ties | Poppers

      bed sheet:
        also: fitted sheet | flat sheet | sheet set | bedsheet | sheet
        shape: linen_stack
        price: 42
        grams: 750
        size: bed size
        titled: weave
        accessories: pillowcase
        facts:
          bed size: *any-bed-size
          weave: The cloth is a {} weave. | Plain | Twill | Sateen | +10%
          fitted:
            values: No | Yes | ?
            says:
              Yes: The corners are elasticated.
              No: It is a flat sheet.

      pillowcase:
        also: pillow case | pillow sham | pillowslip
        shape: bed_pillow
        price: 20
        grams: 160
        materials: Cotton | Linen | Silk
        size: pack size
        titled: pattern
        facts:
          pack size: Sold as a {}. | Single | Pack of 2 | +80%
          pattern: Plain | Plain | Striped | Floral

      duvet:
        also: comforter | duvet insert | quilt | bedspread | coverlet
        shape: duvet
        price: 120
        grams: 2400
        materials: Cotton
        colours: White | Cream
        size: bed size
        titled: filling
        facts:
          bed size: *any-bed-size
          warmth: It is rated at {}. | 4.5 tog | 10.5 tog | 13.5 tog | +15%
          filling: The filling is {}. | Microfibre | Wool | Down | +40%

      bed pillow:
        also: sleeping pillow | memory foam pillow | down pillow | body pillow | bolster
        shape: bed_pillow
        price: 40
        grams: 900
        materials: Cotton
        colours: White | Cream
        titled: firmness
        accessories: pillowcase
        facts:
          firmness: The feel is {}. | Soft | Medium | Firm
          filling: The filling is {}. | Microfibre | Memory foam | Down | +35%

      mattress topper:
        also: mattress protector | mattress pad
        shape: duvet
        price: 90
        grams: 2200
        materials: Cotton | Polyester
        colours: White | Cream
        size: bed size
        facts:
          bed size: *any-bed-size
          waterproof:
            values: No | Yes | ?
            step: 10
            says:
              Yes: The backing is waterproof.
              No: It is not waterproof.

      bedding:
        broad: true
        also: bed linen | bedclothes | valance | bed skirt | electric blanket
        shape: linen_stack | made_bed
        price: 60
        materials: ""
        colours: ""
        packaging: pastel
        facts:
          recycled: *any-recycled
          handmade: *any-handmade

  bathroom:
    fallback: bathroom accessory
    words: bathroom accessories | towels
    colours: pastel | Charcoal | Navy
    use: a family bathroom | the guest bathroom | busy mornings
    phrases: >-
      Copes with steam and splashes. | Plain enough for any tiles. | Easy to keep clean. | Made for use every day. |
      A quick way to freshen the room. | We have the same at home.
    praise: >-
      The bathroom looks smarter. | Still like new. | Good quality for the price. | Easy to keep clean. |
      I have ordered another.
    gripes: Smaller than I pictured. | Shows marks. | The shade differs from the picture. | Had a smell at first.
    types:
      bath towel:
        also: hand towel | bath sheet | beach towel | face cloth | washcloth | towel set
        hints: terry | absorbent
        shape: towel_stack
        price: 28
        grams: 600
        materials: Cotton | Organic cotton
        material_facts: care
        size: dimensions
        facts:
          dimensions: It measures {}. | 50 × 90 cm | 70 × 130 cm | 100 × 150 cm | +55%
          density: The pile is {}. | 450 gsm | 600 gsm | 700 gsm | +15%

      bath mat:
        also: bath rug | bathmat | shower mat
        shape: bath_mat
        price: 24
        grams: 700
        materials: Cotton | Polyester
        material_facts: care
        size: dimensions
        facts:
          dimensions: It measures {}. | 40 × 60 cm | 50 × 80 cm | 60 × 100 cm | +35%
          non-slip:
            values: No | Yes | ?
            step: 10
            says:
              Yes: The back grips the floor.
              No: There is no non-slip backing.

      shower curtain:
        also: shower liner | bath curtain
        shape: shower_curtain
        price: 26
        grams: 450
        materials: Polyester | Recycled polyester
        size: drop
        titled: pattern
        facts:
          drop: The drop is {}. | 180 cm | 200 cm | +15%
          pattern: Plain | Striped | Dotted | Floral

      soap dispenser:
        also: lotion dispenser | soap pump
        shape: soap_dispenser
        price: 18
        grams: 330
        materials: Ceramic | Stoneware | Resin
        size: capacity
        facts:
          capacity: It holds {}. | 250 ml | 350 ml | 500 ml | +15%
          handmade: *any-handmade

      towel rail:
        also: towel bar | towel rack | towel ring
        shape: towel_rail
        price: 34
        grams: 700
        materials: Stainless steel | Brass
        size: length
        facts:
          length: It is {} long. | 40 cm | 60 cm | 80 cm | +22%
          fixings included:
            values: No | Yes | ?
            says:
              Yes: Screws and plugs are included.
              No: Fixings are not included.

      bathroom accessory:
        broad: true
        also: >-
          shower caddy | bath caddy | toilet brush | tissue box cover | soap dish | toothbrush holder | bathroom set |
          toilet roll holder | grab bar
        shape: soap_dispenser | towel_rail
        price: 20
        facts:
          recycled: *any-recycled
          handmade: *any-handmade

  ornaments and accents:
    fallback: home accessory
    words: decorative accents | home accessories | home accents | window treatments | clocks
    use: finishing a room | a house-warming present | halls and living rooms
    phrases: >-
      Sits well with old things and new. | Simple enough not to date. | Looks considered without trying hard. |
      A small change that you notice every day. | From a workshop we have long admired. |
      Moves happily from room to room.
    praise: >-
      Looks lovely in the room. | Visitors ask where it is from. | Nicely finished. | Just what the corner needed. |
      Better than the photographs.
    gripes: Smaller than I pictured. | Gathers dust. | There was a small mark. | The shade differs from the picture.
    types:
      wall clock:
        also: clock | mantel clock | kitchen clock
        hints: quartz movement
        shape: wall_clock
        price: 48
        grams: 800
        materials: Oak | Powder-coated steel | Plastic
        size: diameter
        facts:
          diameter: It is {} across. | 25 cm | 30 cm | 40 cm | +30%
          silent:
            values: No | Yes | ?
            step: 10
            says:
              Yes: The movement makes no tick.
              No: It ticks softly.

      alarm clock:
        also: bedside clock | desk clock | travel clock
        shape: alarm_clock
        price: 26
        grams: 240
        use: the bedside table | early starts
        facts:
          snooze:
            values: No | Yes | ?
            says:
              Yes: There is a snooze button.
              No: There is no snooze button.
          backlit:
            values: No | Yes | ?
            step: 12
            says:
              Yes: The face lights up.
              No: The face is not lit.

      picture frame:
        also: photo frame | poster frame | frame
        shape: photo_frame
        price: 22
        grams: 450
        materials: Oak | Walnut | Painted wood | Brass
        size: picture size
        facts:
          picture size: It takes a picture of {}. | 10 × 15 cm | 20 × 25 cm | 30 × 40 cm | +50%
          mount included:
            values: No | Yes | ?
            says:
              Yes: A card mount is included.
              No: There is no mount.

      candle holder:
        also: candlestick | tealight holder | candelabra
        shape: candle_holder
        price: 24
        grams: 380
        materials: Brass | Ceramic | Glass
        size: height
        facts:
          height: It stands {} tall. | 10 cm | 18 cm | 26 cm | +30%
          handmade: *any-handmade

      reed diffuser:
        also: >-
          room diffuser | aroma diffuser | home fragrance | diffuser | fragrance diffuser | diffuser reeds | room spray
        shape: reed_diffuser
        price: 28
        colours: ""
        packaging: Amber | Sage | Rose
        size: volume
        titled: scent
        facts:
          volume: It holds {}. | 100 ml | 200 ml | +55%
          scent: The scent is {}. | Cedar | Fig | Lavender | Citrus

      curtains:
        also: drapes | curtain panel | blackout curtains | voile | net curtains
        shape: curtains
        price: 75
        grams: 1600
        materials: Linen | Cotton | Velvet | Polyester
        material_facts: care
        colours: upholstery
        size: drop
        facts:
          drop: The drop is {}. | 137 cm | 183 cm | 229 cm | +22%
          blackout:
            values: No | Yes | ?
            step: 20
            says:
              Yes: The lining blocks the light.
              No: Some daylight comes through.

      window blind:
        also: roller blind | venetian blind | roman blind | window shade | blinds
        shape: roller_blind
        price: 48
        grams: 1200
        size: width
        facts:
          width: It is {} wide. | 60 cm | 90 cm | 120 cm | 150 cm | +22%
          blackout:
            values: No | Yes | ?
            step: 20
            says:
              Yes: It blocks the light.
              No: Some daylight comes through.

      storage basket:
        also: basket | wicker basket | laundry basket | laundry hamper | log basket
        shape: basket
        price: 30
        grams: 600
        materials: Jute | Bamboo | Cotton
        size: capacity
        facts:
          capacity: It holds {}. | 10 L | 25 L | 50 L | +45%
          handmade: *any-handmade

      coat hooks:
        also: wall hooks | coat rack | hook rail | key holder | robe hook
        shape: coat_hooks
        price: 26
        grams: 550
        materials: Oak | Walnut | Painted wood
        size: hooks
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          hooks: There are {} hooks. | 3 | 4 | 6 | +25%
          fixings included:
            values: No | Yes | ?
            says:
              Yes: Screws and plugs are included.
              No: Fixings are not included.

      string lights:
        also: fairy lights | festoon lights | christmas lights | led strip | light strip
        shape: string_lights
        price: 20
        grams: 220
        colours: ""
        packaging: Black | Forest green
        size: length
        facts:
          length: The string is {} long. | 5 m | 10 m | 20 m | +55%
          outdoor use:
            values: No | Yes | ?
            step: 20
            says:
              Yes: They can be used outdoors.
              No: They are for indoor use only.

      wreath:
        also: door wreath | christmas wreath | artificial wreath
        shape: wreath
        price: 42
        grams: 600
        colours: ""
        packaging: Forest green | Olive | Sage
        use: the front door | marking the season
        size: diameter
        facts:
          diameter: It is {} across. | 35 cm | 45 cm | 60 cm | +40%
          handmade: *any-handmade

      home accessory:
        broad: true
        also: >-
          home decor | decoration | ornament | decorative object | bookends | wind chime | snow globe | money box |
          decorative bowl | photo album | room spray | air freshener | wax melts | coat stand
        shape: jar_vase | candle_holder | photo_frame
        price: 30
        facts:
          handmade: *any-handmade
          recycled: *any-recycled

  cleaning and laundry:
    fallback: household essential
    words: cleaning | laundry | household supplies | cleaning supplies | housekeeping | home safety
    colours: White | Grey | Teal | Blue | Charcoal
    titles: "{brand} {noun} | {line} {noun} | {brand} {line} {noun} | {line} {feature} {noun} | {line} {noun}, {size}"
    use: a busy household | keeping on top of things | every home
    phrases: >-
      One of those things that every home needs. | Does its job without fuss. | We use the same in the shop. |
      Plain, practical and fairly priced. | Customers reorder it more than almost anything. |
      Tried against the best-known brands.
    praise: Works well. | Better than my usual. | Does just what it says. | Good value. | I have ordered again.
    gripes: The price has crept up. | Takes up cupboard room. | I expected it to last longer. | Too much packaging.
    types:
      surface cleaner:
        also: >-
          cleaning spray | all-purpose cleaner | disinfectant | glass cleaner | floor cleaner | bleach | stain remover |
          washing-up liquid | dish soap
        shape: spray_bottle
        price: 5
        colours: ""
        packaging: Lime | Light blue | Yellow | Teal
        unit_price: true
        size: volume
        titled: scent
        facts:
          volume: It holds {}. | 500 ml | 750 ml | 1 L | +30%
          scent: The scent is {}. | Lemon | Eucalyptus | Lavender

      laundry detergent:
        also: washing powder | laundry liquid | fabric softener | fabric conditioner | laundry pods | detergent
        shape: detergent_jug
        price: 12
        colours: ""
        packaging: Blue | Teal | Orange | Lilac
        unit_price: true
        size: volume
        titled: scent
        facts:
          volume: It holds {}. | 1 L | 2 L | 4 L | +70%
          scent: The scent is {}. | Cotton flower | Eucalyptus | Lavender

      mop:
        also: floor mop | spray mop
        shape: mop
        price: 22
        grams: 850
        size: handle length
        facts:
          handle length: The handle is {} long. | 120 cm | 140 cm | +12%
          washable head:
            values: No | Yes | ?
            says:
              Yes: The head can be machine washed.
              No: The head is rinsed by hand.

      broom:
        also: sweeping brush | yard brush
        shape: broom
        price: 18
        grams: 700
        titled: bristles
        size: width
        facts:
          bristles: The bristles are {}. | Soft | Stiff
          width: The head is {} wide. | 28 cm | 40 cm | 60 cm | +25%

      sponges:
        also: cleaning sponge | scourer | scouring pads
        shape: sponges
        price: 4
        colours: Yellow | Blue | Pink
        unit_price: true
        size: count
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          count: There are {} in a pack. | 3 | 6 | 12 | +65%
          recycled: *any-recycled

      toilet paper:
        also: toilet roll | toilet tissue | paper towels | kitchen roll
        shape: paper_rolls
        price: 9
        colours: ""
        packaging: White
        unit_price: true
        size: count
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          count: There are {} rolls. | 4 | 9 | 24 | +100%
          recycled: *any-recycled

      bin bags:
        also: trash bags | garbage bags | bin liners | refuse sacks
        shape: bag_roll
        price: 6
        colours: Black | White | Green
        unit_price: true
        size: count
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          count: There are {} on a roll. | 20 | 40 | 80 | +70%
          capacity: Each holds {}. | 10 L | 30 L | 50 L | +20%

      waste bin:
        also: bin | trash can | garbage can | pedal bin | recycling bin | wastebasket | compost bin | dustbin
        shape: pedal_bin
        price: 48
        grams: 2600
        materials: Stainless steel | Powder-coated steel | Recycled plastic
        size: capacity
        facts:
          capacity: It holds {}. | 5 L | 20 L | 40 L | +60%
          soft close:
            values: No | Yes | ?
            step: 15
            says:
              Yes: The lid closes slowly.
              No: The lid drops shut.

      clothes hangers:
        also: coat hangers | hangers | trouser hangers
        shape: hanger
        price: 15
        materials: Beech | Recycled plastic
        unit_price: true
        size: count
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          count: There are {} in a pack. | 5 | 10 | 20 | +75%
          non-slip:
            values: No | Yes | ?
            says:
              Yes: Clothes do not slide off.
              No: The shoulders are smooth.

      ironing board:
        also: ironing table
        shape: ironing_board
        price: 52
        grams: 4800
        size: length
        facts:
          length: The board is {} long. | 110 cm | 125 cm | 135 cm | +18%
          iron rest:
            values: No | Yes | ?
            says:
              Yes: There is a rest for the iron.
              No: There is no iron rest.

      clothes airer:
        also: drying rack | clothes horse
        shape: airer
        price: 34
        grams: 2400
        size: line length
        facts:
          line length: It gives {} of drying space. | 10 m | 15 m | 20 m | +30%
          folds flat:
            values: No | Yes | ?
            says:
              Yes: It folds flat.
              No: It does not fold flat.

      smoke alarm:
        also: smoke detector | carbon monoxide alarm | fire alarm | heat alarm
        shape: smoke_alarm
        price: 24
        grams: 180
        colours: White
        facts:
          battery life: The battery lasts {}. | 1 year | 5 years | 10 years | +30%
          interlinked:
            values: No | Yes | ?
            step: 35
            says:
              Yes: It can set off others in the house.
              No: It works alone.

      fire extinguisher:
        shape: extinguisher
        price: 36
        colours: ""
        packaging: Red
        size: charge
        titled: agent
        facts:
          charge: It holds {}. | 1 kg | 2 kg | 6 kg | +45%
          agent: It is filled with {}. | Powder | Foam | Water mist

      household essential:
        broad: true
        also: >-
          cleaning product | household supply | bucket | insect repellent spray | mouse trap | lint roller |
          clothes pegs | moisture absorber | firelighters | shelf liner | dishwasher tablets | squeegee | duster |
          dustpan | dustpan and brush | cleaning cloths | microfibre cloths | scrubbing brush | facial tissues |
          clothes line | leak detector | fire blanket
        shape: spray_bottle | bucket
        price: 12
        colours: ""
        packaging: Teal | Blue | Lime
        size: pack size
        facts:
          recycled: *any-recycled
          pack size: Sold as a {}. | Single | Pack of 2 | Pack of 4 | +80%
