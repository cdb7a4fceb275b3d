goods: furniture and lighting
words: furniture | furnishing | interior
fallback: furniture piece
suffixes: Furniture | Home | Interiors | Living
taglines: Furniture to live with for years | Rooms that feel like you | Honest materials, quiet design
origin: in a joiner's workshop by the river
test: sat on, leaned on and moved up a flight of stairs

shared:
  made in: &any-made-in Made in {:}. | Poland | Portugal | Denmark | Vietnam | ?
  guarantee: &any-guarantee It is guaranteed for {}. | 2 years | 5 years | 10 years | +8%
  assembly: &any-assembly
    values: No | Yes | ?
    says:
      Yes: Some assembly is needed.
      No: No assembly is needed.
  # What a broad type says in place of the wording of its group.
  broad: &broad
    broad: true
    materials: ""
    colours: ""
    packaging: Natural | Smoked | Sage | Charcoal
    accessories: ""
    fits: {}
    titles: "{line} {noun} | The {line} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
    use: everyday living | homes large and small | finishing a room
    phrases: >-
      The lines are simple and will not date. | Sits well with old things and new. |
      Measure your space before you order. | From a workshop we have long admired. |
      Made for daily life, not for show. | Carefully finished, even where you do not look.
    praise: >-
      Looks lovely in the room. | Well made. | Just as pictured. | Better than I expected for the price. |
      Visitors ask where it is from.
    gripes: >-
      Smaller than I pictured. | There was a small mark. | A lot of packaging. | The shade differs from the picture.

defaults:
  materials: Oak | Walnut | Ash | Pine | Painted wood
  material_facts: care
  colours: home
  size: width

groups:
  seating:
    fallback: seat
    words: living room | living | lounge
    materials: Linen | Velvet | Bouclé | Leather
    material_facts: ""
    colours: upholstery
    phrases: >-
      The frame is glued, screwed and blocked at every corner. | Upholstered by hand, one piece at a time. |
      Finished on every side, so there is no need to hide the back. | Raised legs keep the look light. |
      The seams are sewn twice. | Felt pads protect the floor. |
      The lines are simple enough to outlast a change of paint. | Webbing under the padding spreads the weight.
    praise: >-
      The best seat in the house now. | No creaks at all. | The upholstery is neat and taut. |
      Guests always ask where we found it. | Has kept its shape through a year of daily use. | The cat approves. |
      Looks far dearer than it was.
    gripes: >-
      There was a new smell for the first week. | Crumbs find their way into the seams. |
      One leg needed tightening after a month. | Looks bulkier in our room than I pictured. | Pet hair shows.
    types:
      sofa:
        also: couch | loveseat | settee | sectional | sofa bed | futon | corner sofa | chaise longue | daybed
        shape: sofa
        looks: {3-seater: long_sofa, 4-seater: long_sofa, 2-seater: sofa | slim_sofa}
        price: 1300
        grams: 52000
        titled: seats
        use: long evenings in | family life | films and Sunday papers
        substitutes: armchair
        accessories: cushion | throw | footstool | side table
        bundle: armchair | footstool
        facts:
          width:
            values: 165 cm | 200 cm | 235 cm | 265 cm
            step: 18
            says: &width-says It is {} wide. | Allow {} from side to side. | The overall width is {}.
          seats:
            follows: width
            values: {165 cm: 2-seater, 200 cm | 235 cm: 3-seater, 265 cm: 4-seater}
            says: The frame is built as a {}. | In size, think of a {}.
          depth:
            values: 88 cm | 95 cm | 102 cm
            says: &depth-says It is {} deep. | From front to back, allow {}. | The overall depth is {}.
          height:
            values: 78 cm | 84 cm | 90 cm
            says: &height-says It stands {} tall. | The overall height is {}. | From floor to top is {}.
          load limit:
            follows: width
            values: {165 cm: 220 kg | 250 kg, 200 cm | 235 cm: 330 kg | 360 kg, 265 cm: 440 kg}
            says: &load-limit-says It takes up to {}. | The tested load limit is {}. | Keep the total load within {}.
            listed: true
          firmness: &firmness
            values: Soft | Medium | Firm
            says: The feel is {}. | We rate the support as {}.
            reviews: I would call the feel {}. | For anyone wondering, the support is {}.
          removable covers: &removable-covers
            follows: material
            values: {Linen: Yes | Yes | No, Leather: No, "*": "No | Yes | ?"}
            says:
              Yes: The covers unzip for cleaning. | Every cover comes off.
              No: The covers are fixed. | The upholstery cannot be taken off.
            reviews: {Yes: I had the covers off and back on in ten minutes., No: Note that the covers do not come off.}
          assembly time: &assembly-time
            values: 10 minutes | 15 minutes | 20 minutes | ?
            says: &assembly-time-says Assembly takes about {}. | Allow {} for assembly.
            reviews: &assembly-time-reviews >-
              Assembly took me {}. | We had everything put together in {}. | From loose parts to finished took {}.
          guarantee: &guarantee
            values: 5 years | 10 years | 15 years
            step: 6
            says: Guaranteed for {}. | The maker's guarantee runs for {}.

      armchair:
        also: lounge chair | accent chair | recliner | rocking chair | wingback chair | club chair
        shape: armchair | wing_chair
        looks: {Wingback: wing_chair, Club: armchair}
        price: 600
        grams: 22000
        titled: style
        use: a reading corner | the spot by the window | an hour with a book
        substitutes: sofa
        accessories: cushion | footstool | floor lamp
        bundle: footstool
        facts:
          style:
            values: Club | Wingback
            step: 10
          width:
            values: 72 cm | 84 cm | 96 cm
            step: 12
            says: *width-says
          depth:
            values: 78 cm | 85 cm | 90 cm
            says: *depth-says
          height:
            follows: style
            values: {Club: 76 cm | 82 cm, Wingback: 102 cm | 110 cm}
            says: *height-says
          load limit: &load-limit
            values: 110 kg | 130 kg | 150 kg
            says: *load-limit-says
            listed: true
          firmness: *firmness
          removable covers: *removable-covers
          assembly time: *assembly-time

      footstool:
        also: ottoman | pouf | pouffe
        shape: ottoman
        price: 210
        grams: 7000
        use: tired feet and extra guests | putting your feet up
        accessories: throw
        bundle: armchair
        facts:
          width:
            values: 50 cm | 60 cm | 70 cm
            step: 20
            says: *width-says
          depth:
            follows: width
            values: {50 cm: 50 cm, 60 cm: 60 cm, 70 cm: 70 cm}
            says: *depth-says
          height:
            values: 38 cm | 42 cm | 45 cm
            says: *height-says
          load limit:
            values: 90 kg | 110 kg | 120 kg
            says: *load-limit-says
            listed: true
          hidden storage:
            values: No | No | Yes
            step: 15
            says:
              Yes: The top lifts off to show a storage space. | There is storage under the lid.
              No: There is no storage inside. | The top is fixed, with no storage beneath.
            reviews:
              Yes: The space inside swallows all our blankets.
              No: Do not expect storage, as the top is fixed.
          removable covers: *removable-covers

      seat:
        <<: *broad
        also: seating | bean bag | beanbag
        shape: armchair | chair
        price: 320
        facts:
          made in: *any-made-in
          guarantee: *any-guarantee
          assembly: *any-assembly

  dining:
    fallback: dining furniture piece
    words: dining room | table
    phrases: &dining-phrases >-
      The edges are eased by hand. | Boards are matched by eye before they are joined. |
      The legs taper gently towards the floor. | The feet are padded to spare the floor. |
      The grain runs the length of the top. | Made by a workshop of twelve people. | Nothing is added for show. |
      The joints can be tightened as the years go by. | The underside is finished as carefully as the top. |
      A plain shape that suits old houses and new.
    praise: &dining-praise >-
      Solid, with no wobble. | The top is beautifully smooth. | Has shrugged off a year of family life. |
      The proportions are just right. | Every joint is tight. | Looks like a joiner made it for us.
    gripes: &dining-gripes >-
      Hot mugs leave rings, so use a coaster. | There was a small mark on one leg. | The top picks up fine scratches. |
      I had to shim one foot on our old floor. | The corners are sharper than I would like.
    types:
      dining table:
        also: table | kitchen table | folding table
        shape: table
        price: 850
        grams: 42000
        use: meals that run late | homework and supper alike | a full house
        accessories: dining chair | bench | pendant light
        bundle: dining chair | bench
        facts:
          width:
            values: 140 cm | 180 cm | 220 cm
            step: 20
            says: *width-says
          seats:
            follows: width
            values: {140 cm: 4 people, 180 cm: 6 people, 220 cm: 8 people}
            says: &seats-says It seats {}. | There is room for {}.
            reviews: We seat {} with elbow room.
          depth:
            follows: width
            values: {140 cm: 80 cm | 85 cm, "*": 90 cm | 95 cm}
            says: *depth-says
          height:
            values: 74 cm | 75 cm | 76 cm
            says: *height-says
          load limit:
            values: 70 kg | 90 kg | 100 kg
            says: *load-limit-says
            listed: true
          extendable:
            values: No | No | Yes
            step: 22
            says:
              Yes: It extends with a leaf stored under the top. | A hidden leaf extends the top.
              No: The top is one fixed piece and does not extend. | There is no extension leaf.
            reviews: {Yes: The extra leaf slides out easily., No: Be clear that the top does not extend.}
          assembly time: &dining-table-assembly-time
            values: 20 minutes | 30 minutes | 45 minutes | ?
            says: *assembly-time-says
            reviews: *assembly-time-reviews
          guarantee: *guarantee

      coffee table:
        shape: low_table
        looks: {Open: low_table, With shelf: shelf_table}
        price: 330
        grams: 16000
        use: books and cups | the middle of the sitting room
        substitutes: side table | footstool
        accessories: vase | rug
        bundle: side table
        facts:
          width:
            values: 90 cm | 105 cm | 120 cm
            step: 15
            says: *width-says
          depth:
            values: 50 cm | 55 cm | 60 cm
            says: *depth-says
          height:
            values: 36 cm | 40 cm | 45 cm
            says: *height-says
          load limit:
            values: 30 kg | 40 kg | 50 kg
            says: *load-limit-says
            listed: true
          base:
            values: Open | With shelf
            step: 15
            says:
              Open: The base is open, with no shelf.
              With shelf: A shelf runs under the top. | There is a lower shelf for magazines.
          assembly time: *assembly-time

      side table:
        also: end table
        shape: side_table
        price: 160
        grams: 5000
        use: the end of the sofa | a lamp and a cup of tea
        substitutes: coffee table | bedside table
        accessories: table lamp | vase
        bundle: coffee table
        facts:
          width: &width
            values: 40 cm | 45 cm | 50 cm
            step: 12
            says: *width-says
          depth:
            follows: width
            values: {40 cm: 40 cm, 45 cm: 45 cm, 50 cm: 50 cm}
            says: *depth-says
          height:
            values: 48 cm | 52 cm | 58 cm
            says: *height-says
          load limit:
            values: 10 kg | 15 kg | 20 kg
            says: *load-limit-says
            listed: true
          assembly time:
            values: 5 minutes | 10 minutes | ?
            says: *assembly-time-says
            reviews: *assembly-time-reviews

      dining chair:
        also: chair | kitchen chair | folding chair
        shape: chair | ladder_chair
        looks: {Spindle-back: chair, Ladder-back: ladder_chair}
        price: 170
        grams: 5500
        titled: back
        use: long dinners | the kitchen table | everyday sitting
        substitutes: bench | stool
        accessories: cushion
        bundle: dining table
        phrases: &dining-chair-phrases >-
          The seat is shaped a little, for comfort. | The front edge is rounded so as not to dig in. |
          Every joint is tested for racking. | Glides under the feet keep floors unmarked. |
          Looks as good from behind as from the front. | The legs splay slightly for a sure stance.
        praise: &dining-chair-praise >-
          More comfortable than a hard seat has any right to be. | No creaks or wobbles. | Stands up to our teenagers. |
          Smooth everywhere your hand lands. | We went back for another.
        gripes: &dining-chair-gripes >-
          You will want a cushion after an hour. | Scrapes loudly on tiles. | One joint needed tightening. |
          The legs scuff where shoes catch them.
        facts:
          back: Spindle-back | Ladder-back
          width:
            values: 44 cm | 47 cm | 50 cm
            step: 5
            says: *width-says
          depth:
            values: 48 cm | 52 cm
            says: *depth-says
          height:
            values: 80 cm | 84 cm | 90 cm
            says: *height-says
          seat height:
            values: 45 cm | 46 cm | 47 cm
            says: The seat is {} from the floor. | You sit at a height of {}.
          load limit: *load-limit
          assembly required: &assembly-required
            values: No | Yes
            says:
              Yes: Some assembly is needed. | It comes flat-packed.
              No: It comes fully assembled. | There is nothing to assemble.
            reviews: {Yes: I had to screw the parts together myself., No: "No assembly at all, which was a relief."}

      stool:
        also: bar stool
        shape: stool
        price: 120
        grams: 4500
        size: height
        use: the kitchen | an extra perch
        substitutes: dining chair
        phrases: *dining-chair-phrases
        praise: *dining-chair-praise
        gripes: *dining-chair-gripes
        facts:
          height:
            values: 45 cm | 65 cm | 75 cm
            step: 12
            says: *height-says
          suits:
            follows: height
            values: {45 cm: Dining tables, 65 cm: Kitchen counters, 75 cm: Bar tables}
            says: The height suits {}. | Sized for {}.
          width:
            follows: height
            values: {45 cm: 34 cm, "*": 38 cm | 40 cm}
            says: *width-says
          depth:
            follows: width
            values: {34 cm: 34 cm, 38 cm: 38 cm, 40 cm: 40 cm}
            says: *depth-says
          load limit:
            values: 100 kg | 120 kg
            says: *load-limit-says
            listed: true
          assembly required: *assembly-required

      bench:
        shape: bench
        price: 290
        grams: 14000
        use: hallways and dining tables | squeezing in one more guest
        substitutes: dining chair
        accessories: cushion
        bundle: dining table
        phrases: *dining-chair-phrases
        praise: *dining-chair-praise
        gripes: *dining-chair-gripes
        facts:
          width:
            values: 110 cm | 150 cm | 180 cm
            step: 20
            says: *width-says
          seats:
            follows: width
            values: {110 cm: 2 people, "*": 3 people}
            says: *seats-says
          depth:
            values: 34 cm | 38 cm
            says: *depth-says
          height:
            values: 45 cm | 46 cm
            says: *height-says
          load limit:
            follows: width
            values: {110 cm: 200 kg, "*": 280 kg | 300 kg}
            says: *load-limit-says
            listed: true
          assembly time: *assembly-time

      dining furniture piece:
        <<: *broad
        also: dining set | dining furniture | kitchen island | bar cart | serving trolley
        shape: table | chair
        price: 340
        facts:
          made in: *any-made-in
          guarantee: *any-guarantee
          assembly: *any-assembly

  storage:
    fallback: storage unit
    words: shelving | office | home office
    phrases: &storage-phrases >-
      The back panel is screwed in, not pinned. | Every edge is eased by hand. |
      A quiet front that lets the room do the talking. | The inside is finished like the outside. |
      The fittings are metal and can be tightened again. | Built to survive a house move or two. |
      The proportions suit small rooms as well as large. | The top is made to be used, not just dusted. |
      Each piece is dry-fitted at the workshop. | The carcass is square and stays so.
    praise: &storage-praise >-
      Holds more than I expected. | Everything lines up properly. | Feels like a piece to keep. |
      The room is tidy at last. | Sturdy even when full. | The finish is smooth and even.
    gripes: &storage-gripes >-
      The back is plainer than the front. | There was a workshop smell inside for a while. |
      Awkward to shift once in place. | The top shows dust. | One corner had a small dent.
    types:
      bookcase:
        also: shelf | bookshelf | shelving unit | wall shelf | floating shelf | display cabinet
        shape: bookcase
        looks: {2 shelves: low_bookcase, 4 shelves: bookcase, 5 shelves: tall_bookcase}
        price: 420
        grams: 32000
        size: height
        use: a growing library | books and keepsakes
        substitutes: sideboard
        accessories: vase | table lamp
        bundle: desk
        facts:
          height:
            values: 85 cm | 150 cm | 190 cm
            step: 35
            says: *height-says
          width:
            values: 70 cm | 80 cm | 90 cm
            step: 8
            says: *width-says
          depth:
            values: 28 cm | 32 cm | 36 cm
            says: *depth-says
          shelves:
            follows: height
            values: {85 cm: 2 shelves, 150 cm: 4 shelves, 190 cm: 5 shelves}
            says: &shelves-says There are {}. | You get {}.
          load limit:
            values: 20 kg | 25 kg | 35 kg
            says: Each shelf takes {}. | The load limit is {} a shelf.
            listed: true
          wall anchoring:
            follows: height
            values: {85 cm: Recommended, "*": Required}
            says: &wall-anchoring-says
              Required: It has to be fixed to the wall to prevent tipping. | Anchoring to the wall is required.
              Recommended: We recommend anchoring to the wall. | Wall anchoring is recommended, though not required.
            listed: true
          anchor kit included: &anchor-kit-included
            values: Yes | Yes | No | ?
            says: &anchor-kit-included-says
              Yes: A wall anchor kit is included. | Anti-tip straps come in the box.
              No: Wall anchors are not included. | You will need to buy wall anchors separately.
            reviews: &anchor-kit-included-reviews
              Yes: The wall straps were in the box.
              No: I had to buy my own wall anchors.
          adjustable shelves:
            values: Yes | No | ?
            says:
              Yes: The shelves can be moved up or down. | Shelf heights are adjustable.
              No: The shelves are fixed. | Shelf heights cannot be changed.
            reviews:
              Yes: I moved a shelf up to fit my atlases.
              No: The shelves are fixed, so measure your tall books.
          assembly time:
            values: 30 minutes | 45 minutes | 60 minutes | ?
            says: *assembly-time-says
            reviews: *assembly-time-reviews

      sideboard:
        also: cabinet | media unit | tv stand | credenza | buffet | entertainment center | tv unit | cupboard
        shape: sideboard
        looks: {2 doors: small_sideboard, 3 doors: sideboard}
        price: 720
        grams: 46000
        use: hiding the clutter | plates, papers and board games
        substitutes: bookcase | chest of drawers
        accessories: table lamp | mirror | vase
        bundle: dining table
        facts:
          width:
            values: 120 cm | 150 cm | 180 cm
            step: 18
            says: *width-says
          doors:
            follows: width
            values: {120 cm: 2 doors, "*": 3 doors}
            says: &doors-says It has {}. | There are {}.
          depth:
            values: 40 cm | 45 cm
            says: *depth-says
          height:
            values: 62 cm | 72 cm | 80 cm
            says: *height-says
          load limit:
            values: 40 kg | 50 kg | 60 kg
            says: The top takes up to {}. | Keep the load on top within {}.
            listed: true
          wall anchoring:
            follows: height
            values: {62 cm: Recommended, "*": Required}
            says: *wall-anchoring-says
            listed: true
          soft close: &soft-close
            values: No | Yes | ?
            step: 8
            says:
              Yes: Soft-close fittings stop any slamming. | The fittings are soft-close.
              No: The fittings are not soft-close. | There is no soft-close mechanism.
            reviews:
              Yes: Everything shuts silently thanks to the soft-close fittings.
              No: There is no soft close, so mind the bang.
          cable holes: &cable-holes
            values: Yes | No | ?
            says: {Yes: There are holes at the back for cables., No: There are no holes for cables.}
            reviews: {Yes: The cable holes keep our wires out of sight., No: I had to drill my own cable hole.}
          assembly time: &sideboard-assembly-time
            values: 45 minutes | 60 minutes | 90 minutes | ?
            says: *assembly-time-says
            reviews: *assembly-time-reviews

      desk:
        also: console table | writing desk | computer desk | standing desk | dressing table
        shape: desk
        price: 460
        grams: 26000
        use: working from home | letters and laptops
        substitutes: dining table
        accessories: table lamp | dining chair
        bundle: bookcase
        phrases: *dining-phrases
        praise: *dining-praise
        gripes: *dining-gripes
        facts:
          width:
            values: 100 cm | 120 cm | 140 cm
            step: 16
            says: *width-says
          depth:
            values: 50 cm | 60 cm | 70 cm
            says: *depth-says
          height:
            values: 74 cm | 76 cm
            says: *height-says
          load limit:
            values: 40 kg | 50 kg | 70 kg
            says: *load-limit-says
            listed: true
          cable holes: *cable-holes
          soft close: *soft-close
          assembly time: *dining-table-assembly-time

      chest of drawers:
        also: dresser | drawers
        shape: drawers
        looks: {3 drawers: three_drawers, 4 drawers: drawers, 5 drawers: five_drawers}
        price: 590
        grams: 40000
        use: folded clothes | jumpers, socks and spare sheets
        substitutes: wardrobe
        accessories: mirror | table lamp
        bundle: bedside table | wardrobe
        facts:
          width:
            values: 70 cm | 85 cm | 100 cm
            step: 16
            says: *width-says
          drawers:
            values: 3 drawers | 4 drawers | 5 drawers
            step: 14
            says: *shelves-says
          depth:
            values: 42 cm | 46 cm | 50 cm
            says: *depth-says
          height:
            follows: drawers
            values: {3 drawers: 76 cm | 80 cm, 4 drawers: 96 cm | 100 cm, 5 drawers: 118 cm | 124 cm}
            says: *height-says
          load limit:
            values: 8 kg | 10 kg | 15 kg
            says: Each drawer takes {}. | The load limit is {} a drawer.
            listed: true
          wall anchoring: &wall-anchoring
            values: Required
            says: *wall-anchoring-says
            listed: true
          anchor kit included:
            values: Yes
            says: *anchor-kit-included-says
            reviews: *anchor-kit-included-reviews
          soft close: *soft-close
          assembly time: *sideboard-assembly-time

      wardrobe:
        also: armoire
        shape: wardrobe
        looks: {2 doors: wardrobe, 3 doors: wide_wardrobe}
        price: 980
        grams: 78000
        use: an orderly bedroom | coats, dresses and shirts
        substitutes: chest of drawers
        accessories: mirror
        bundle: chest of drawers | bed
        facts:
          width:
            values: 90 cm | 110 cm | 150 cm
            step: 22
            says: *width-says
          doors:
            follows: width
            values: {150 cm: 3 doors, "*": 2 doors}
            says: *doors-says
          depth:
            values: 55 cm | 60 cm
            says: *depth-says
          height:
            values: 185 cm | 198 cm | 210 cm
            says: *height-says
          load limit:
            values: 25 kg | 35 kg | 40 kg
            says: The rail takes up to {}. | Hang up to {} on the rail.
            listed: true
          wall anchoring: *wall-anchoring
          anchor kit included: *anchor-kit-included
          soft close: *soft-close
          assembly time:
            values: 90 minutes | 2 hours | 3 hours | ?
            says: *assembly-time-says
            reviews: *assembly-time-reviews

      storage unit:
        <<: *broad
        also: storage furniture | shoe rack | wine rack | storage chest | locker | clothes rail
        shape: small_sideboard | low_bookcase
        price: 260
        facts:
          made in: *any-made-in
          guarantee: *any-guarantee
          assembly: *any-assembly

      furniture piece:
        hints: assembly | veneer | upholstered | legs | solid oak
        <<: *broad
        also: furniture | furniture set | room divider
        shape: side_table | chair | small_sideboard
        price: 320
        facts:
          made in: *any-made-in
          guarantee: *any-guarantee
          assembly: *any-assembly

  bedroom:
    fallback: bedroom furniture piece
    phrases: *storage-phrases
    praise: *storage-praise
    gripes: *storage-gripes
    types:
      bed:
        also: bed frame | bunk bed | divan | platform bed
        shape: bed | slatted_bed
        looks: {90 cm: single_bed}
        price: 900
        grams: 48000
        size: mattress width
        use: a quiet night | slow weekend mornings
        accessories: mattress | bedside table | throw
        bundle: mattress | bedside table
        fits: {mattress: mattress width}
        phrases: >-
          The headboard is high enough to lean on. | Steel brackets draw the corners tight. |
          The rails are rounded, to spare your shins. | Comes apart again for a house move. |
          The back of the headboard is finished too. | A calm, low shape for a restful room.
        praise: >-
          Not a single squeak. | Feels rock solid. | The headboard is just right for reading. |
          The whole room looks calmer. | Every bolt lined up.
        gripes: >-
          The bolts needed another turn after a month. | I keep stubbing my toe on the corner leg. |
          The headboard taps the wall. | The diagrams could be clearer.
        facts:
          mattress width:
            values: 90 cm | 140 cm | 160 cm | 180 cm
            step: 16
            says: It takes a mattress {} wide. | Pair with a mattress {} wide.
            listed: true
          width:
            follows: mattress width
            values: {90 cm: 98 cm, 140 cm: 148 cm, 160 cm: 168 cm, 180 cm: 188 cm}
            says: *width-says
          depth:
            values: 208 cm | 212 cm | 216 cm
            says: From head to foot, allow {}. | The frame is {} from head to foot.
          height:
            values: 92 cm | 100 cm | 110 cm
            says: *height-says
          load limit:
            follows: mattress width
            values: {90 cm: 150 kg, 140 cm: 250 kg, "*": 280 kg | 320 kg}
            says: *load-limit-says
            listed: true
          clearance underneath:
            values: 15 cm | 20 cm | 26 cm | ?
            says: There is {} of space underneath. | Boxes up to {} tall slide underneath.
            reviews: I measured {} of space under the frame.
          slats included:
            values: No | Yes | Yes
            step: 8
            says:
              Yes: The slatted base is included. | Slats come with the frame.
              No: Slats are sold separately. | The slatted base is not included.
            reviews: {Yes: The slats came with the frame., No: I had to buy the slats separately.}
          assembly time: *sideboard-assembly-time

      mattress:
        shape: mattress
        price: 650
        grams: 30000
        materials: ""
        material_facts: ""
        colours: White | Cream
        size: mattress width
        titled: construction
        use: deep sleep | every night of the year
        accessories: throw
        bundle: bed
        phrases: >-
          The cover is quilted for a smooth surface. | The edges are reinforced, so you can sit on them. |
          Turn head to foot each season for even wear. | Suits slatted and solid bases. |
          Vents in the border let the core breathe. | Handles are sewn into the sides.
        praise: >-
          I am sleeping through the night again. | No dip after a year. | My back is grateful. |
          The edges hold up well. | Hard to get out of in the morning.
        gripes: >-
          Took a fortnight to get used to. | There was a smell for the first few days. | Turning is a job for two. |
          The handles feel flimsy.
        facts:
          mattress width:
            values: 90 cm | 140 cm | 160 cm | 180 cm
            step: 24
            says: It is {} wide. | Made for a frame that takes a width of {}.
            listed: true
          length:
            values: 200 cm
            says: &length-says It is {} long. | The length is {}.
          construction:
            values: Memory foam | Pocket-sprung | Latex
            step: 20
            says: The core is {}. | Inside is a {} core.
          height:
            follows: construction
            values: {Pocket-sprung: 25 cm | 30 cm, "*": 18 cm | 22 cm}
            says: It is {} thick. | Choose sheets for a thickness of {}.
          firmness: *firmness
          load limit:
            values: 115 kg | 130 kg | 150 kg
            says: It supports up to {} for each sleeper. | The limit for each sleeper is {}.
            listed: true
          washable cover:
            values: Yes | No | ?
            says: {Yes: The cover zips off for washing., No: The cover is fixed and cannot be washed.}
            reviews:
              Yes: I zipped the cover off and washed mine with no trouble.
              No: The cover does not come off, so buy a protector.
          guarantee: *guarantee

      bedside table:
        also: nightstand
        shape: nightstand | legged_nightstand
        price: 190
        grams: 10000
        use: a lamp and a book | everything you need at arm's reach
        substitutes: side table
        accessories: table lamp
        bundle: bed | chest of drawers
        facts:
          width: *width
          depth:
            values: 34 cm | 38 cm | 40 cm
            says: *depth-says
          height:
            values: 50 cm | 55 cm | 60 cm
            says: *height-says
          load limit:
            values: 15 kg | 20 kg
            says: *load-limit-says
            listed: true
          soft close: *soft-close
          cable holes: *cable-holes
          assembly required: *assembly-required

      bedroom furniture piece:
        <<: *broad
        also: bedroom furniture | bedroom set | headboard | bed base
        shape: nightstand | three_drawers
        price: 300
        facts:
          made in: *any-made-in
          guarantee: *any-guarantee
          assembly: *any-assembly

  lighting:
    fallback: light fitting
    words: light | lamp
    materials: Powder-coated steel | Brass | Ceramic
    material_facts: ""
    size: height
    accessories: light bulb
    bundle: light bulb
    fits: {light bulb: bulb fitting}
    phrases: >-
      The shade throws a soft, even light. | The cable is covered in fabric. | Wired and tested by hand. |
      Changing the bulb needs no tools. | As handsome by day as after dark. |
      The shade hides the bulb from most angles. | A simple outline that suits most rooms.
    praise: >-
      No glare at all. | Looks good on or off. | Has changed the feel of the room in the evening. |
      Neatly wired and well finished. | Casts a lovely pool of light.
    gripes: >-
      The shade collects dust. | The cable took a while to lose its kinks. | The shade sat slightly askew at first. |
      Fingerprints show.
    facts:
      bulb fitting:
        values: E27 | E27 | E14 | B22
        says: It takes one {:} bulb. | The bulb holder is {:}.
        listed: true
      maximum wattage:
        follows: bulb fitting
        values: {E14: 25 W | 40 W, "*": 40 W | 60 W}
        says: Use a bulb of no more than {}. | The holder is rated to {}.
        listed: true
      bulb included:
        values: No | No | Yes | ?
        says:
          Yes: A bulb is included. | It comes with a bulb.
          No: The bulb is sold separately. | No bulb is included.
        reviews: {Yes: There was a bulb in the box., No: "No bulb in the box, so order one too."}
      dimmable:
        values: No | Yes | ?
        step: 10
        says: {Yes: It is dimmable. | The light can be dimmed., No: It is not dimmable. | The light cannot be dimmed.}
        reviews: {Yes: Dims right down without a flicker., No: "There is no dimming, just on and off."}
    types:
      table lamp:
        also: lamp | desk lamp
        shape: lamp | dome_lamp
        price: 95
        grams: 1700
        use: bedsides and desks | a warm corner
        substitutes: floor lamp
        facts:
          height:
            values: 34 cm | 45 cm | 56 cm
            step: 20
            says: *height-says
          width:
            follows: height
            values: {34 cm: 22 cm, 45 cm: 28 cm, 56 cm: 35 cm}
            says: *width-says
          cable length:
            values: 1.5 m | 1.8 m | 2.5 m | ?
            says: &cable-length-says The cable is {} long. | There is {} of cable.
            reviews: &cable-length-reviews I measured the cable at {}.

      floor lamp:
        also: standard lamp
        shape: floor_lamp | tripod_lamp
        price: 180
        grams: 5200
        materials: Powder-coated steel | Brass
        use: a dark corner | reading on the sofa
        substitutes: table lamp
        facts:
          height:
            values: 140 cm | 155 cm | 170 cm
            step: 10
            says: *height-says
          width:
            values: 38 cm | 45 cm
            says: *width-says
          cable length:
            values: 2 m | 2.5 m | 3 m | ?
            says: *cable-length-says
            reviews: *cable-length-reviews

      pendant light:
        also: ceiling light | lampshade | chandelier | flush light | ceiling lamp | pendant
        shape: pendant | cone_pendant
        price: 130
        grams: 1400
        size: width
        use: hanging over a table | halls and landings
        facts:
          width:
            values: 25 cm | 35 cm | 45 cm
            step: 25
            says: *width-says
          height:
            follows: width
            values: {25 cm: 18 cm, 35 cm: 22 cm, 45 cm: 28 cm}
            says: The shade is {} tall. | The shade alone measures {} from top to rim.
          cable length:
            values: 1.2 m | 1.5 m | 2 m
            says: *cable-length-says
            reviews: *cable-length-reviews

      light bulb:
        also: bulb | led bulb
        shape: bulb
        price: 9
        materials: ""
        colours: ""
        packaging: Cream
        size: brightness
        titled: bulb fitting
        use: lamps and pendants | lighting that stays on all evening
        accessories: ""
        bundle: ""
        fits: {table lamp: bulb fitting}
        phrases: >-
          Reaches full brightness at once. | The LEDs run cool. | Colours look natural under this light. |
          The glow spreads evenly all round. | Contains no mercury. | A familiar shape with modern insides.
        praise: >-
          No flicker that I can see. | Lights up at once. | Still going after a year. | No hum. |
          The light is even and pleasant.
        gripes: >-
          Pokes out of my smallest shade. | The print on the base is tiny. | Dearer than the supermarket's. |
          Harsh to look at without a shade.
        facts:
          bulb fitting:
            values: E27 | E14 | B22
            says: The cap is {:}. | It fits {:} holders.
            listed: true
          maximum wattage: null
          bulb included: null
          brightness:
            values: 250 lumens | 470 lumens | 806 lumens
            step: 18
            says: It gives {}. | The output is {}.
          power:
            follows: brightness
            values: {250 lumens: 2.5 W, 470 lumens: 4.5 W, 806 lumens: 7 W}
            says: It draws {}. | Power use is {}.
          colour temperature:
            values: 2200 K | 2700 K | 4000 K
            says: The colour temperature is {}. | The light is rated at {}.
          rated life:
            values: 15,000 hours | 25,000 hours | ?
            says: The rated life is {}. | Expect about {} of use.

      light fitting:
        <<: *broad
        also: >-
          light fixture | lighting | wall light | sconce | spotlight | night light | floodlight | outdoor light | solar
          light | light
        shape: dome_lamp | cone_pendant
        price: 75
        facts:
          bulb fitting: null
          maximum wattage: null
          bulb included: null
          dimmable:
            values: No | Yes | ?
            step: 10
            says:
              Yes: It can be dimmed.
              No: It cannot be dimmed.
          made in: *any-made-in
          guarantee: *any-guarantee

  decor:
    fallback: furnishing
    words: décor | soft furnishing | bedding | accessory
    materials: Wool | Linen | Cotton
    colours: upholstery
    titled: pattern
    phrases: >-
      An easy way to change a room. | Woven in small runs. | Sits well with old pieces and new. |
      The weave is close and even. | The edges are finished by hand. |
      Slight variations in the weave are part of the charm.
    praise: >-
      Pulls the room together. | Lovely texture. | Neatly finished at the edges. | Has not faded by our sunny window. |
      Feels as good as it looks.
    gripes: >-
      There was a slight smell at first. | The fold lines took days to drop out. | I found a pulled thread. |
      Pet hair clings.
    types:
      rug:
        also: carpet | area rug | runner rug
        shape: rug
        price: 280
        grams: 7500
        materials: Wool | Jute | Cotton
        material_facts: ""
        use: warming a bare floor | marking out a sitting area
        accessories: rug underlay
        bundle: rug underlay
        fits: {rug underlay: width}
        facts:
          width:
            values: 120 cm | 160 cm | 200 cm
            step: 50
            says: *width-says
          length: &length
            follows: width
            values: {120 cm: 170 cm, 160 cm: 230 cm, 200 cm: 290 cm}
            says: *length-says
          pattern: Plain | Striped | Checked
          pile height:
            follows: material
            values: {Wool: 10 mm | 15 mm | 22 mm, "*": 5 mm | 7 mm}
            says: The pile is {} high. | Allow {} for the pile under doors.
          sheds:
            follows: material
            values: {Cotton: "No | ?", "*": "Yes | No | ?"}
            says: {Yes: Expect some shedding at first., No: The fibres do not shed.}
            reviews: {Yes: Mine shed fibres for the first few weeks., No: No shedding at all.}
          suits underfloor heating: &suits-underfloor-heating
            values: Yes | Yes | No | ?
            says:
              Yes: Suitable for heated floors. | It is safe over underfloor heating.
              No: Not suitable for heated floors.

      rug underlay:
        also: rug pad
        shape: underlay
        price: 38
        grams: 1800
        materials: Rubber | Foam
        material_facts: ""
        colours: Grey | Cream
        titled: ""
        use: keeping a rug in place | rugs that creep
        phrases: >-
          Grips without glue. | Saves wear on the back of a rug. | Lifts away cleanly. |
          Lies out of sight once in place. | Stops corners from rucking up. | Makes vacuuming easier.
        praise: >-
          The rug has not moved since. | Lay flat straight away. | Left no marks on the floor. |
          The dog no longer skids. | Should have bought one years ago.
        gripes: >-
          There was a smell for a day or two. | Collects grit underneath. | Fiddly to line up on your own. |
          Dear for something nobody sees.
        facts:
          width:
            values: 120 cm | 160 cm | 200 cm
            step: 40
            says: Made for rugs {} wide. | It suits a rug {} wide.
          length: *length
          thickness:
            values: 2 mm | 4 mm | 6 mm
            step: 15
            says: It is {} thick. | It adds {} under the rug.
          can be trimmed:
            values: Yes | Yes | ?
            says: {Yes: The edges can be trimmed with scissors.}
            reviews: {Yes: I cut mine down with kitchen scissors.}
          suits underfloor heating: *suits-underfloor-heating

      doormat:
        also: door mat
        shape: rug
        price: 30
        grams: 2000
        materials: Coir | Jute
        use: muddy boots | the front door
        facts:
          width:
            values: 60 cm | 75 cm | 90 cm
            step: 25
            says: *width-says
          depth:
            follows: width
            values: {60 cm: 40 cm, 75 cm: 45 cm, 90 cm: 60 cm}
            says: *depth-says
          pattern: Plain | Striped
          non-slip backing:
            values: Yes | No | ?
            says: {Yes: The backing is non-slip., No: There is no non-slip backing.}
            reviews: {Yes: The backing grips our tiles well., No: "Slides about, as there is no grip underneath."}

      cushion:
        also: pillow | cushion cover | throw pillow | scatter cushion | decorative pillow
        shape: cushion
        price: 42
        use: sofas and beds | the small of your back
        substitutes: throw
        bundle: throw
        facts:
          width:
            values: 45 cm | 50 cm | 60 cm
            step: 15
            says: *width-says
          pattern: Plain | Plain | Striped | Checked
          filling:
            values: Recycled fibre | Duck feather
            step: 20
            says: The pad is filled with {}. | The filling is {}.
          fastening:
            values: Hidden zip | Envelope back | ?
            says: The cover closes with a {}.
            reviews: The cover comes off easily thanks to the {}.
          reversible: &reversible
            values: Yes | No | ?
            says:
              Yes: Both sides are alike, so either can face out. | It is reversible.
              No: There is a right side and a wrong side. | It is not reversible.

      throw:
        also: blanket | throw blanket | weighted blanket
        shape: folded
        price: 90
        grams: 1300
        use: everyday comfort | a softer room
        substitutes: cushion
        bundle: cushion
        facts:
          width:
            values: 130 cm | 150 cm | 200 cm
            step: 28
            says: *width-says
          length:
            follows: width
            values: {130 cm: 170 cm, 150 cm: 200 cm, 200 cm: 220 cm}
            says: *length-says
          pattern: Plain | Striped | Checked
          tumble dry:
            follows: material
            values: {Wool: No, "*": "Yes | No | ?"}
            says: {Yes: It is safe to tumble dry on low., No: Do not tumble dry. | Keep out of the tumble dryer.}
          reversible: *reversible

      vase:
        shape: vase | jar_vase
        price: 40
        grams: 1000
        materials: Stoneware | Glass
        material_facts: ""
        colours: home
        size: height
        titled: ""
        use: stems and branches | a shelf that needs something
        phrases: >-
          No two are quite alike. | The foot is ground smooth. | Handsome even when empty. |
          Weighted low, for a steady stance. | Made in a small workshop. | Looks well alone or in a group.
        praise: >-
          A lovely, simple shape. | Catches the light nicely. | Stands very steadily. |
          Made a fine housewarming present. | Has a permanent place on our mantelpiece.
        gripes: Hard to clean inside. | The rim is slightly uneven. | Smaller than I pictured. | Dust shows.
        facts:
          height:
            values: 16 cm | 24 cm | 32 cm
            step: 35
            says: *height-says
          width:
            follows: height
            values: {16 cm: 10 cm, 24 cm: 14 cm, 32 cm: 19 cm}
            says: *width-says
          capacity:
            follows: height
            values: {16 cm: 600 ml, 24 cm: 1.8 L, 32 cm: 4 L}
            says: It holds {}. | The capacity is {}.
          watertight:
            follows: material
            values: {Glass: Yes, "*": "Yes | No | ?"}
            says:
              Yes: It is watertight. | It holds water for fresh flowers.
              No: It is not watertight, so keep to dried stems.
            reviews: {Yes: Holds water with no seeping., No: "Water seeps through, so dried flowers only."}
          handmade:
            values: No | Yes | ?
            step: 25
            says: {Yes: Each one is made by hand., No: Each one is machine-made in a mould.}

      mirror:
        also: wall mirror | floor mirror
        shape: mirror
        price: 170
        grams: 6000
        materials: Oak | Walnut | Brass
        material_facts: ""
        colours: home
        titled: ""
        use: brightening a hallway | a last look on the way out
        bundle: sideboard
        phrases: >-
          The glass gives a true reflection. | A slim frame keeps the look light. | Bounces daylight into a dark room. |
          Hangs close to the wall. | The back is sealed against dust. | A circle softens a room full of straight lines.
        praise: >-
          No distortion at all. | The hall feels twice the size. | The frame is neatly joined. | Hangs nice and flat. |
          Simple and handsome.
        gripes: >-
          Getting the height right took two of us. | Smears show. | The hook is hard to find blind. |
          There is a tiny gap at the join of the frame.
        facts:
          width:
            values: 50 cm | 70 cm | 90 cm
            step: 45
            says: *width-says
          height:
            follows: width
            values: {50 cm: 50 cm, 70 cm: 70 cm, 90 cm: 90 cm}
            says: From top to bottom is {}.
          depth:
            values: 3 cm | 4 cm
            says: *depth-says
          wall anchoring: *wall-anchoring
          anchor kit included:
            values: Yes | No | ?
            says: {Yes: Wall fixings are included., No: Wall fixings are not included.}
            reviews: {Yes: Screws and plugs were in the box., No: I had to find my own screws and plugs.}
          suits bathrooms:
            follows: material
            values: {Brass: "Yes | ?", "*": "No | ?"}
            says:
              Yes: It is suitable for bathrooms.
              No: It is not suitable for bathrooms. | Keep out of steamy rooms.

      furnishing:
        <<: *broad
        also: soft furnishing | home textile | slipcover
        shape: cushion | vase
        price: 45
        facts:
          made in: *any-made-in
          guarantee: *any-guarantee
          handmade:
            values: No | Yes | ?
            step: 20
            says:
              Yes: It is made by hand.
              No: It is made by machine.

  office furniture:
    fallback: office furniture piece
    words: workspace | office chairs
    material_facts: ""
    materials: ""
    colours: Black | Grey | Navy | White
    use: long working days | a home office | shared offices
    phrases: >-
      Made for a full working day. | Plain enough for a living room. | Our own office is furnished with it. |
      Replacement parts are available. | Tested for commercial use. | Easy to keep clean.
    praise: >-
      Sturdy. | My working day is better for it. | Looks tidy on calls. | Went together easily. |
      As good as the one at work.
    gripes: >-
      Heavy to get upstairs. | The instructions are only pictures. | Has developed a squeak. | Bulkier than it looks.
    facts:
      guarantee: *any-guarantee
      assembly: *any-assembly
    types:
      office chair:
        also: desk chair | task chair | swivel chair | gaming chair | ergonomic chair
        hints: lumbar | castors
        shape: office_chair
        price: 260
        grams: 15000
        materials: Mesh | Polyester | Leather
        accessories: desk
        facts:
          load limit: It carries up to {}. | 110 kg | 130 kg | 150 kg | +10%
          lumbar support:
            values: No | Yes | ?
            step: 20
            says:
              Yes: The lumbar support adjusts.
              No: The back has a fixed curve.

      filing cabinet:
        also: file cabinet | desk pedestal | drawer unit
        shape: filing_cabinet
        price: 180
        grams: 22000
        materials: Powder-coated steel
        size: drawers
        looks:
          2: filing_cabinet_low
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          drawers: There are {} drawers. | 2 | 3 | 4 | +28%
          lockable:
            values: No | Yes | ?
            step: 10
            says:
              Yes: The drawers lock.
              No: There is no lock.

      office furniture piece:
        broad: true
        also: office furniture | meeting table | reception desk | office partition | lectern
        shape: desk | office_chair
        price: 280
        facts:
          made in: *any-made-in

  outdoor furniture:
    fallback: garden furniture piece
    words: garden furniture | patio furniture
    materials: Acacia | Aluminium | Recycled plastic
    colours: Charcoal | Sage | White | Navy
    use: patios and balconies | long lunches outside | catching the evening sun
    phrases: >-
      Rain runs off and it dries quickly. | The fixings do not rust. | Lasts longer if covered in winter. |
      Steady on paving or grass. | Left out for a year at our workshop. | Easy to wash down in spring.
    praise: >-
      We are outside far more now. | Came through the winter well. | Sturdy. | Looks smart on the patio. |
      Went together easily.
    gripes: Has faded a little. | The bolts needed tightening. | Awkward to store. | Hot in full sun.
    facts:
      guarantee: *any-guarantee
      assembly: *any-assembly
    types:
      garden chair:
        also: patio chair | outdoor chair | deck chair | deckchair | hanging chair
        shape: garden_chair
        price: 110
        grams: 6000
        facts:
          stackable:
            values: No | Yes | ?
            says:
              Yes: Several will stack.
              No: It does not stack.

      garden table:
        also: patio table | outdoor table | picnic table | bistro table
        shape: garden_table
        price: 320
        grams: 19000
        size: length
        accessories: garden chair
        facts:
          length: It is {} long. | 90 cm | 150 cm | 200 cm | +40%

      sun lounger:
        also: sunbed | outdoor chaise | pool lounger
        shape: lounger
        price: 220
        grams: 13000
        facts:
          back positions: The back has {} positions. | 3 | 5 | 7 | +6%

      garden furniture piece:
        broad: true
        also: garden furniture | patio set | outdoor furniture | garden bench | outdoor sofa | porch swing
        shape: garden_chair | garden_table
        price: 300
        materials: ""
        facts:
          made in: *any-made-in
