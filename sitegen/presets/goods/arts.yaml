goods: art, craft and party supplies
words: arts and entertainment | arts and crafts | hobbies | creative arts
fallback: hobby item
suffixes: Arts | Studio | Makers | Craft Co.
taglines: Make something of it | For hands that like to be busy | A little colour goes a long way
origin: at the back of an evening class
test: tried at our own work table

shared:
  level: &any-level It suits {} makers. | Beginner | Intermediate | Experienced
  handmade: &any-handmade
    values: No | Yes | ?
    step: 25
    says:
      Yes: It is made by hand.
      No: It is made by machine.
  limited edition: &any-limited-edition
    values: No | Yes | ?
    step: 40
    says:
      Yes: The edition is limited.
      No: The edition is open.
  reusable: &any-reusable
    values: No | Yes | ?
    step: 20
    says:
      Yes: It can be used again.
      No: It is meant for one occasion.

defaults:
  packaging: packaging
  titles: >-
    {brand} {noun} | {line} {noun} | {brand} {line} {noun} | {line} {feature} {noun} | {line} {noun}, {size} |
    {line} {noun} in {colour}
  facts:
    made in: Made in {:}. | Italy | Germany | Japan | India | Portugal | ?

groups:
  art and craft:
    fallback: craft supply
    words: art supplies | crafts | craft supplies | sewing | knitting | haberdashery | needlecraft
    use: weekend projects | classes and clubs | people who like to make things
    phrases: >-
      Used in our own workshops. | Forgiving for beginners, and good enough for experts. |
      Consistent from batch to batch. | A pleasure to work with. | Good results need no special tricks. |
      Worth having to hand when an idea comes.
    praise: >-
      Lovely to work with. | My project turned out well. | Better than the student grade. | I have ordered more. |
      Just as pictured.
    gripes: >-
      I wanted more for the money. | A few tips would have helped. | Looks a little different on screen. |
      The packet does not close again.
    types:
      paint set:
        also: artist paints | acrylic paint | watercolour set | watercolor paint | oil paint | gouache
        hints: pigment | lightfast
        shape: paint_tubes
        price: 24
        size: colours included
        titled: medium
        accessories: artist brushes | artist canvas
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          colours included: There are {} colours. | 6 | 12 | 24 | +65%
          medium: The paint is {}. | Acrylic | Watercolour | Gouache | Oil | +10%

      artist brushes:
        also: art brushes | watercolour brushes | detail brushes
        shape: artist_brushes
        price: 16
        size: count
        titled: bristles
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          count: There are {} in the set. | 3 | 6 | 10 | +50%
          bristles: The bristles are {}. | Synthetic | Hog hair | +25%

      artist canvas:
        also: stretched canvas | canvas board | canvas panel
        hints: primed
        shape: easel
        price: 14
        size: dimensions
        facts:
          dimensions: It measures {}. | 20 × 30 cm | 40 × 50 cm | 60 × 80 cm | +70%
          primed:
            values: No | Yes | ?
            says:
              Yes: The surface is ready primed.
              No: The surface needs priming.

      yarn:
        also: knitting yarn | knitting wool | crochet yarn | skein | embroidery floss
        hints: ply | needle size
        shape: yarn
        price: 8
        materials: Merino wool | Cotton | Wool
        colours: clothes
        material_facts: care
        titled: thickness
        size: net weight
        facts:
          thickness: The weight is {}. | Fingering | Double knit | Aran | Chunky
          net weight: Each ball weighs {}. | 50 g | 100 g | +80%

      fabric:
        also: dress fabric | quilting fabric | upholstery fabric | fat quarter | felt sheets
        hints: by the metre | by the yard
        shape: fabric_bolt
        price: 15
        materials: Cotton | Linen | Viscose | Velvet
        colours: clothes
        material_facts: care
        size: length
        titled: pattern
        facts:
          length: The cut is {} long. | 1 m | 2 m | 3 m | +65%
          width: It is {} wide. | 110 cm | 140 cm | 150 cm
          pattern: Plain | Striped | Checked | Floral | Dotted

      sewing thread:
        also: thread | embroidery thread
        shape: thread_spool
        price: 4
        materials: Cotton | Polyester | Silk
        colours: clothes
        size: length
        facts:
          length: The reel holds {}. | 100 m | 250 m | 500 m | +55%
          colourfast:
            values: No | Yes | ?
            says:
              Yes: The dye does not run.
              No: Wash separately at first.

      beads:
        also: craft beads
        shape: beads
        price: 7
        colours: bright
        unit_price: true
        size: count
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          count: There are {} in a pack. | 50 | 200 | 500 | +70%
          diameter:
            values: 4 mm | 6 mm | 10 mm
            step: 15
            says: Each is {} across.
            metric: true

      craft kit:
        also: >-
          embroidery kit | cross stitch kit | knitting kit | sewing kit | crochet kit | candle making kit | diy kit |
          sewing pattern | knitting pattern | crochet pattern
        shape: embroidery_hoop
        price: 26
        facts:
          level: *any-level
          time needed: Allow about {}. | 2 hours | 6 hours | 15 hours | +30%

      model kit:
        also: scale model | model aircraft | model ship | model railway | miniatures
        hints: scale | unpainted
        shape: model_kit
        price: 34
        size: parts
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          level: *any-level
          parts: There are {} parts. | 45 | 120 | 300 | +55%

      sewing machine:
        also: overlocker | serger | embroidery machine
        shape: sewing_machine
        price: 260
        grams: 6500
        colours: White | Cream | Sage
        facts:
          stitches: It has {} stitches. | 12 | 32 | 100 | +40%
          needle threader:
            values: No | Yes | ?
            step: 10
            says:
              Yes: It threads the needle for you.
              No: The needle is threaded by hand.

      stickers:
        also: sticker pack | sticker sheet | decal | vinyl sticker | bumper sticker
        shape: stickers
        price: 5
        use: laptops and notebooks | brightening things up
        size: count
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          count: There are {} in a pack. | 3 | 10 | 25 | +70%
          waterproof:
            values: No | Yes | ?
            step: 15
            says:
              Yes: They stand up to rain.
              No: They are for indoor use.

      craft supply:
        broad: true
        also: >-
          art supply | craft tool | knitting needles | crochet hook | sewing pattern | modelling clay | stencil |
          glitter | scrapbook | pastels | art set | easel | ribbon | twine | buttons | sequins | jewellery findings |
          rhinestones | iron-on patch
        shape: thread_spool | paint_tubes
        price: 12
        facts:
          level: *any-level
          handmade: *any-handmade

      hobby item:
        broad: true
        also: hobby kit | magic trick | juggling set | home brewing kit
        shape: paint_tubes | model_kit
        price: 22
        facts:
          level: *any-level
          handmade: *any-handmade

  wall art:
    fallback: artwork
    words: art | prints | posters | paintings
    hints: framed | unframed | giclée | artist
    titles: >-
      {mood} {thing} {noun} | The {thing} {noun} | {place} at Dusk {noun} | {mood} {thing} {noun}, {size} |
      View from {place} {noun}
    use: a bare wall | halls and living rooms | a house-warming present
    phrases: >-
      Holds its own or joins a group. | Best kept out of direct sun. | There is more to see up close. |
      By an artist we have followed for years. | Calm enough to live with. | Changes with the light through the day.
    praise: >-
      Even better in person. | Visitors always ask about it. | Lifts the whole room. | The detail is lovely. |
      Arrived without a mark.
    gripes: Darker than on my screen. | Smaller than I pictured. | Tricky to hang straight. | One corner was knocked.
    size: dimensions
    facts:
      dimensions: It measures {}. | 21 × 30 cm | 30 × 40 cm | 50 × 70 cm | 70 × 100 cm | +55%
    types:
      art print:
        also: print | poster | canvas print | framed print | photographic print | wall print | lithograph
        shape: art_print | art_print_hills
        price: 38
        facts:
          framed:
            values: No | Yes | ?
            step: 70
            says:
              Yes: It comes framed.
              No: The frame is not included.
          limited edition: *any-limited-edition

      original painting:
        also: oil painting | acrylic painting | watercolour painting | original artwork | painting
        shape: art_print_hills
        price: 420
        facts:
          medium: It is painted in {}. | Oil | Acrylic | Watercolour
          signed:
            values: No | Yes | ?
            says:
              Yes: It is signed on the front.
              No: It is signed on the back.

      artwork:
        broad: true
        also: wall art | wall hanging | tapestry | wall decal | wall decor
        shape: art_print | art_print_hills
        price: 70
        facts:
          limited edition: *any-limited-edition

  collectibles:
    fallback: collectible
    words: collectables | memorabilia | trophies and awards
    hints: certificate of authenticity
    use: collectors | a display shelf | marking an occasion
    phrases: >-
      The detail stands up to a close look. | Inspected before it is packed. | Packed with plenty of padding. |
      A good start to a collection. | Keep out of strong sunlight. | Collectors ask us for this one by name.
    praise: >-
      Crisp detail. | Arrived in perfect condition. | Has pride of place. | Just what my collection lacked. |
      Better than the photographs.
    gripes: Smaller than I pictured. | There was a tiny flaw. | Dear for its size. | I wanted more about its story.
    facts:
      limited edition: *any-limited-edition
    types:
      collectible coin:
        also: coin | commemorative coin | bullion
        hints: mintage | proof
        shape: coin
        price: 45
        packaging: Gold | Silver | Bronze
        facts:
          condition: The condition is {}. | Circulated | Uncirculated | Proof | +50%

      trading cards:
        also: booster box | collectible cards | sports cards
        shape: trading_cards
        price: 9
        size: count
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          count: There are {} cards. | 10 | 30 | 60 | +110%

      figurine:
        also: statue | statuette | sculpture | bust
        shape: figurine
        price: 36
        grams: 420
        materials: Resin | Porcelain | Brass
        colours: home
        size: height
        facts:
          height: It stands {} tall. | 10 cm | 18 cm | 30 cm | +60%

      trophy:
        also: award | award plaque | trophy cup
        shape: trophy
        price: 24
        grams: 450
        packaging: Gold | Silver | Bronze
        use: prize-givings | clubs and schools
        size: height
        facts:
          limited edition: null
          height: It stands {} tall. | 15 cm | 22 cm | 30 cm | +45%
          engraving:
            values: No | Yes | ?
            step: 15
            says:
              Yes: Engraving is included.
              No: Engraving is not included.

      collectible:
        broad: true
        also: >-
          collectable | memorabilia | antique | postage stamp | autograph | replica | fridge magnet | medal | gold bar |
          silver bar
        shape: figurine | coin
        price: 35
        facts:
          display box:
            values: No | Yes | ?
            step: 15
            says:
              Yes: A display box is included.
              No: There is no display box.

  party:
    fallback: party supply
    words: party supplies | party and celebration | celebrations | gift wrap | seasonal decorations | christmas
    colours: bright | Gold | White
    use: celebrations large and small | a house full of guests | making an occasion of it
    phrases: >-
      Ready in minutes. | Looks good in photographs. | Easy to match with the rest of the range. |
      Order a few more than you think you need. | Cheerful without being garish. | A small thing that sets the mood.
    praise: >-
      Everyone commented. | Looked great on the day. | Quick to sort out. | The colour is just right. |
      Better than the supermarket's.
    gripes: Flimsier than I hoped. | I should have bought more. | Smaller than I pictured. | Fiddly to unpack.
    types:
      balloons:
        also: party balloons | foil balloon | balloon arch | helium balloon
        shape: balloons
        price: 7
        unit_price: true
        size: count
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          count: There are {} in a pack. | 10 | 25 | 50 | +70%
          suits helium:
            values: No | Yes | ?
            says:
              Yes: They float when filled with helium.
              No: They are for air only.

      bunting:
        also: party banner | garland | pennant | banner
        shape: bunting
        price: 11
        size: length
        facts:
          length: It is {} long. | 3 m | 5 m | 10 m | +50%
          reusable: *any-reusable

      wrapping paper:
        also: gift wrap
        shape: wrapping_paper
        price: 6
        size: length
        titled: pattern
        facts:
          length: The roll is {} long. | 2 m | 5 m | 10 m | +60%
          pattern: Plain | Striped | Dotted | Floral

      tree ornament:
        also: bauble | christmas ornament | christmas decoration | holiday ornament | hanging decoration
        shape: bauble
        price: 10
        size: diameter
        facts:
          diameter: It is {} across. | 6 cm | 8 cm | 10 cm | +30%
          handmade: *any-handmade

      party supply:
        broad: true
        also: >-
          party favours | party favors | party hats | confetti | cake topper | birthday candles | piñata | streamers |
          party decorations | flag | gift bag | tissue paper | gift tags
        shape: party_hat | balloons
        price: 9
        facts:
          reusable: *any-reusable
          serves: There is enough for {} guests. | 8 | 12 | 24 | +35%
