goods: plants, flowers and things for the garden
words: lawn and garden | garden centre | garden and outdoor | patio and garden
fallback: garden accessory
suffixes: Gardens | Nursery | Garden Co. | Growers
taglines: Room to grow | For gardens of every size | Out of doors, most of the year
origin: in a borrowed polytunnel
test: tried for a season on our own plot

shared:
  assembly: &any-assembly
    values: No | Yes | ?
    says:
      Yes: Some assembly is needed.
      No: No assembly is needed.
  warranty: &any-warranty Covered for {}. | 1 year | 2 years | 5 years | +7%
  light: &any-light It does best in {}. | Full sun | Part shade | Shade
  cordless: &any-cordless
    values: No | Yes | ?
    step: 30
    says:
      Yes: It runs on a battery.
      No: It plugs into the mains.

defaults:
  titles: "{brand} {noun} | {line} {noun} | {brand} {line} {noun} | {line} {feature} {noun} | {line} {noun}, {size}"

groups:
  plants:
    fallback: plant
    words: indoor plants | outdoor plants | seeds and bulbs
    hints: perennial | hardy | watering | foliage
    packaging: Terracotta | White | Charcoal | Sage
    use: new and seasoned growers | a little more green | patient gardeners
    phrases: >-
      Growing notes are included. | From a grower we know well. | Asks for little once it has settled. |
      We grow the same ourselves. | Packed by hand for the journey. | A reliable variety.
    praise: >-
      Growing well. | Arrived in good condition. | Healthier than the garden centre's. | The notes were helpful. |
      Has come on quickly.
    gripes: Slow to get going. | Smaller than I pictured. | Fussier than I expected. | A little soil had spilled.
    facts:
      upkeep: It is {} to look after. | Easy | Fairly easy | Demanding
    types:
      houseplant:
        also: house plant | indoor plant | potted plant | succulent | cactus | fern | orchid | bonsai
        shape: houseplant
        price: 28
        size: height
        facts:
          height: It is about {} tall. | 20 cm | 45 cm | 90 cm | +85%
          light: It does best in {}. | Bright light | Indirect light | Low light
          pet safe:
            values: No | Yes | ?
            says:
              Yes: It is not toxic to pets.
              No: Keep it away from pets.

      garden plant:
        also: >-
          shrub | perennial | rose bush | climber | bedding plants | herb plant | hedging | tree | fruit tree | sapling
        shape: shrub
        price: 18
        size: pot size
        facts:
          pot size: It comes in a pot of {}. | 1 L | 3 L | 10 L | +90%
          light: *any-light

      seeds:
        also: seed packet | flower seeds | vegetable seeds | herb seeds | grass seed | flower bulbs | growing kit
        hints: sow | germination
        shape: seed_packet
        price: 4
        packaging: packaging
        size: count
        titled: variety
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          count: There are about {} in a packet. | 25 | 100 | 500 | +40%
          variety: Tomato | Sunflower | Basil | Poppy | Lettuce
          sow in: Sow in {}. | Early spring | Late spring | Summer

      plant:
        broad: true
        also: live plant | aquatic plant
        shape: houseplant | shrub
        price: 22
        facts:
          light: *any-light
          peat free:
            values: No | Yes | ?
            says:
              Yes: It is grown without peat.
              No: The compost contains peat.

  flowers:
    fallback: bouquet
    words: cut flowers | bouquets | florist
    hints: stems | florist
    colours: Pink | Red | Yellow | White | Lilac | Coral
    use: birthdays and thank-yous | the kitchen table | no reason at all
    phrases: >-
      Arranged by hand. | No two are quite alike. | Loose and natural in style. | Packed upright for the journey. |
      Suits a plain jug as well as a vase.
    praise: >-
      She was delighted. | Fuller than I expected. | Beautiful colours. | Brightens the whole room. |
      Arrived in perfect shape.
    gripes: One stem was bent. | Smaller than the picture. | More leaves than flowers.
    size: stems
    titles: "{line} {noun} | The {line} {noun} | {line} {noun} in {colour} | {mood} {line} {noun}"
    facts:
      stems: There are {} stems. | 10 | 18 | 30 | +50%
      vase included:
        values: No | Yes | ?
        step: 25
        says:
          Yes: A vase is included.
          No: The vase is not included.
    types:
      bouquet:
        also: flowers | fresh flowers | flower arrangement | bunch of flowers | roses | tulips | posy
        shape: bouquet
        price: 48
        facts:
          vase life: Expect about {} in water. | 5 days | 7 days | 10 days

      artificial flowers:
        also: faux flowers | silk flowers | dried flowers | artificial plant | faux plant
        shape: bouquet
        price: 26
        facts:
          height: They stand about {} tall. | 35 cm | 50 cm | 70 cm | +15%

  garden care:
    fallback: garden accessory
    words: garden supplies | plant care | garden decor | wildlife
    colours: Forest green | Charcoal | Sage | Natural
    use: gardens large and small | weekends outside | keen gardeners
    phrases: >-
      Tried for a season on our own plot. | A favourite at the allotments. | Simple to use. |
      Our growers choose the same. | Earns its keep year after year. | Suits a small plot as well as a large one.
    praise: >-
      The garden looks better for it. | Does just what it should. | Good value. | My neighbour has ordered one. |
      No trouble so far.
    gripes: Smaller than I pictured. | The instructions are brief. | Awkward to carry. | Dearer than last year.
    facts:
      made in: Made in {:}. | Italy | Poland | Germany | Canada | ?
    types:
      compost:
        also: potting mix | potting soil | topsoil | mulch | bark chippings
        shape: soil_sack
        price: 10
        colours: ""
        packaging: Forest green | Brown | Olive
        unit_price: true
        size: volume
        facts:
          volume: The bag holds {}. | 10 L | 25 L | 50 L | +55%
          peat free:
            values: No | Yes | ?
            says:
              Yes: It contains no peat.
              No: It contains peat.

      plant food:
        also: fertiliser | fertilizer | lawn feed | plant feed
        shape: detergent_jug
        price: 9
        colours: ""
        packaging: Green | Yellow | Red
        unit_price: true
        size: volume
        facts:
          volume: It holds {}. | 500 ml | 1 L | 2.5 L | +65%
          organic:
            values: No | Yes | ?
            step: 15
            says:
              Yes: It is approved for organic growing.
              No: It is not approved for organic growing.

      bird feeder:
        also: bird house | birdhouse | nest box | bird table
        shape: bird_house
        price: 22
        grams: 550
        size: height
        facts:
          height: It is {} tall. | 20 cm | 28 cm | 38 cm | +25%
          squirrel proof:
            values: No | Yes | ?
            step: 25
            says:
              Yes: Squirrels cannot get in.
              No: It is not proof against squirrels.

      wheelbarrow:
        also: garden cart | garden trolley
        shape: wheelbarrow
        price: 90
        grams: 12000
        size: capacity
        facts:
          capacity: It holds {}. | 65 L | 85 L | 110 L | +22%
          puncture proof:
            values: No | Yes | ?
            step: 15
            says:
              Yes: The tyre cannot puncture.
              No: The tyre is air-filled.

      garden rake:
        also: rake | leaf rake | lawn rake
        shape: rake
        price: 26
        grams: 900
        size: width
        facts:
          width: The head is {} wide. | 30 cm | 40 cm | 55 cm | +18%
          warranty: *any-warranty

      garden shed:
        also: shed | summer house | log store | garden storage | playhouse shed
        shape: shed
        price: 620
        size: footprint
        facts:
          footprint: It measures {}. | 120 × 180 cm | 180 × 240 cm | 240 × 300 cm | +50%
          warranty: *any-warranty

      greenhouse:
        also: cold frame | polytunnel | grow tent
        shape: greenhouse
        price: 480
        size: footprint
        titled: glazing
        facts:
          footprint: It measures {}. | 120 × 180 cm | 180 × 240 cm | 240 × 300 cm | +50%
          glazing: It is glazed with {}. | Polycarbonate | Toughened glass | +35%

      garden accessory:
        broad: true
        also: >-
          garden supply | garden ornament | trellis | plant support | sprinkler | raised bed | water butt | garden
          netting | weed killer | bird bath | insect hotel | hoe | cultivator | fence | fence panel | fencing
        shape: watering_can | flower_pot
        price: 24
        facts:
          assembly: *any-assembly
          warranty: *any-warranty

  garden machines:
    fallback: garden machine
    words: outdoor power equipment | mowers | garden machinery
    colours: Green | Orange | Red | Yellow
    titles: "{brand} {model} {noun} | {line} {model} {noun} | {brand} {line} {noun} | {line} {noun}, {size}"
    use: weekend jobs | gardens that have got away from you | regular upkeep
    phrases: >-
      Starts without a struggle. | Well balanced in use. | Spare parts are easy to get. | The controls fall to hand. |
      Easy to clean down afterwards. | Turns a day's work into a morning's.
    praise: Plenty of power. | Done in half the time. | Easy to handle. | Starts every time. | Feels sturdy.
    gripes: Noisy. | Awkward to store. | The manual is poor. | Tiring after an hour.
    facts:
      warranty: *any-warranty
    types:
      lawn mower:
        also: lawnmower | mower | robot mower | ride-on mower
        shape: mower
        price: 320
        grams: 17000
        size: cutting width
        facts:
          cutting width: It cuts a strip {} wide. | 33 cm | 40 cm | 46 cm | +30%
          cordless: *any-cordless

      hedge trimmer:
        also: hedge cutter
        shape: hedge_trimmer
        price: 120
        grams: 3100
        size: blade length
        facts:
          blade length: The blade is {} long. | 45 cm | 55 cm | 60 cm | +15%
          cordless: *any-cordless

      chainsaw:
        also: chain saw | pole saw
        shape: chainsaw
        price: 210
        grams: 4600
        size: bar length
        facts:
          bar length: The bar is {} long. | 30 cm | 35 cm | 45 cm | +22%
          cordless: *any-cordless

      pressure washer:
        also: power washer | jet washer
        shape: pressure_washer
        price: 190
        grams: 8500
        facts:
          pressure: It delivers up to {}. | 110 bar | 135 bar | 160 bar | +30%
          hose length: The hose is {} long. | 5 m | 8 m | 10 m

      garden machine:
        broad: true
        also: >-
          leaf blower | snow blower | tiller | wood chipper | log splitter | scarifier | grass trimmer |
          string trimmer | brush cutter
        shape: mower | hedge_trimmer
        price: 220
        facts:
          cordless: *any-cordless
          assembly: *any-assembly

  outdoor living:
    fallback: patio accessory
    words: barbecues | grills | bbq | pools | pool and spa
    colours: Black | Charcoal | Forest green | Navy
    use: long summer evenings | weekends at home | having people round
    phrases: >-
      Made to be used out of doors. | Gets everyone outside. | Lasts longer if covered in winter. |
      Simple to look after. | We tried it through a wet summer. | The instructions are clear.
    praise: >-
      We have used it all summer. | A hit with the family. | Sturdier than I expected. | Looks good on the patio. |
      Easy to look after.
    gripes: Took a while to set up. | Awkward to store. | Has faded a little. | The instructions are only pictures.
    facts:
      warranty: *any-warranty
    types:
      barbecue:
        also: bbq | charcoal grill | gas grill | barbecue grill | smoker
        shape: barbecue
        price: 260
        grams: 18000
        size: cooking width
        titled: fuel
        facts:
          cooking width: The grate is {} across. | 47 cm | 57 cm | 67 cm | +35%
          fuel: It burns {}. | Charcoal | Gas | +45%

      fire pit:
        also: fire bowl | chiminea | outdoor fireplace | brazier
        shape: fire_pit
        price: 150
        grams: 11000
        materials: Solid iron | Powder-coated steel
        size: diameter
        facts:
          diameter: It is {} across. | 55 cm | 70 cm | 90 cm | +35%
          spark guard:
            values: No | Yes | ?
            step: 12
            says:
              Yes: A spark guard is included.
              No: There is no spark guard.

      parasol:
        also: patio umbrella | garden umbrella | sun shade
        shape: parasol
        price: 110
        grams: 6000
        colours: upholstery
        size: canopy
        facts:
          canopy: The canopy is {} across. | 2 m | 2.7 m | 3 m | +28%
          tilts:
            values: No | Yes | ?
            step: 15
            says:
              Yes: The canopy tilts.
              No: The canopy does not tilt.

      swimming pool:
        also: pool | above-ground pool | inflatable pool
        shape: pool
        price: 340
        colours: Blue | Grey | Teal
        size: diameter
        facts:
          diameter: It is {} across. | 2.4 m | 3 m | 3.7 m | +45%
          filter pump:
            values: No | Yes | ?
            step: 30
            says:
              Yes: A filter pump is included.
              No: There is no pump.

      hot tub:
        also: spa pool | inflatable spa | whirlpool tub
        shape: pool
        price: 1400
        size: seats
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          seats: It seats {}. | 2 | 4 | 6 | +35%
          jets: There are {} jets. | 20 | 60 | 120 | +12%

      patio accessory:
        broad: true
        also: >-
          barbecue tools | grill cover | pool accessory | pool cover | pool float | furniture cover | pizza oven |
          gazebo | shade sail
        shape: parasol | fire_pit
        price: 45
        facts:
          assembly: *any-assembly
          stays outdoors:
            values: No | Yes | ?
            step: 12
            says:
              Yes: It can be left out all year.
              No: Bring it in for the winter.
