goods: cookware, tableware and kitchen tools
words: kitchen | kitchenware | cooking | cook | homeware | kitchen and dining
fallback: kitchen accessory
suffixes: Kitchen | Cookshop | Kitchenware | Table | Kitchen Supply
taglines: >-
  Tools for people who cook | Cook well, every day | Made for the stove and the table | Good food starts with good tools
origin: at the back of a neighbourhood cookery school
test: cooked with and washed up for a month in our test kitchen

shared:
  made in: &any-made-in Made in {:}. | Portugal | France | Germany | Japan | China | ?
  guarantee: &any-guarantee It is guaranteed for {}. | 1 year | 2 years | 5 years | +8%
  gift box: &any-gift-box
    values: No | Yes | ?
    step: 8
    says:
      Yes: It comes in a gift box.
      No: There is no gift box.
  # What a broad type says in place of the wording of its group.
  broad: &broad
    broad: true
    materials: ""
    colours: ""
    packaging: home
    accessories: ""
    substitutes: ""
    bundle: ""
    fits: {}
    titles: "{line} {noun} | The {line} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
    use: everyday meals | a busy kitchen | people who like to cook
    phrases: >-
      Tried in our own kitchen. | Made for daily use. | Simple, and the better for it. |
      From a maker we have stocked for years. | Earns its place in the cupboard. | A good present for a keen cook.
    praise: >-
      I use it most days. | Well made. | Easy to look after. | Better than my old one. | Looks good in the kitchen.
    gripes: Smaller than I pictured. | Takes up cupboard room. | The label was hard to remove. | A little dear.

defaults:
  material_facts: care | dishwasher safe
  colours: home

groups:
  cookware:
    fallback: cooking pot
    words: pan | pot | saucepan
    materials: Stainless steel | Cast iron | Carbon steel | Non-stick aluminium | Enamelled cast iron | Copper
    material_facts: care | dishwasher safe | induction
    size: diameter
    phrases: >-
      The base spreads the heat, so there are no hot spots. | The rim is shaped for a clean pour. |
      Sits flat and steady on the hob. | Good-looking enough to carry to the table. |
      Built for the daily grind of a home kitchen. | The inside curves gently, so a spoon reaches every corner. |
      Our cookery teachers use the same one. | Warm the pan before the food goes in.
    praise: >-
      Heats evenly right to the edge. | Browns beautifully. | Cleans up with no fuss. |
      Has replaced two of my old pans. | Sits perfectly flat on the hob. | Lives on the stove, as we use it so often. |
      No warping after a year.
    gripes: >-
      The handle gets warm on a high flame. | The base discoloured a little in the first week. |
      It took me a while to get the heat right. | Awkward to fit in my cupboard. | Dribbles if you pour slowly.
    facts:
      diameter:
        values: 20 cm | 24 cm | 28 cm | 30 cm
        step: 16
        says: &diameter-says It measures {} across. | The rim is {} wide. | From rim to rim is {}.
      oven safe to:
        follows: material
        values:
          Non-stick aluminium: 160 °C | 180 °C | ?
          Cast iron | Carbon steel: 260 °C | 300 °C
          "*": 220 °C | 240 °C | 260 °C | ?
        says: &oven-safe-to-says >-
          Safe in the oven up to {}. | It withstands oven heat up to {}. | Keep the oven at or below {}.
      metal utensil safe:
        follows: material
        values: {Non-stick aluminium | Enamelled cast iron | Enamelled steel | Copper: No, "*": "Yes | Yes | ?"}
        says:
          Yes: Metal utensils do no harm. | You can use metal tools.
          No: Keep metal utensils away from the surface. | Use wooden or silicone tools, never metal.
      guarantee:
        follows: material
        values: {Non-stick aluminium: 2 years | 5 years, "*": 5 years | 10 years | 25 years}
        says: &guarantee-says Guaranteed for {}. | The maker's guarantee runs for {}.
    types:
      frying pan:
        also: skillet | fry pan | frypan | omelette pan | crepe pan | pancake pan | pan
        shape: skillet | skillet_above
        price: 55
        grams: 1000
        use: quick suppers | eggs and pancakes | searing and everyday frying
        substitutes: griddle pan | wok
        accessories: pan lid | spatula | tongs
        bundle: pan lid | saucepan
        fits: {pan lid: diameter}
        facts:
          base diameter:
            follows: diameter
            values: {20 cm: 15 cm, 24 cm: 18 cm, 28 cm: 22 cm, 30 cm: 24 cm}
            says: The flat of the base is {} across. | Match the {} base to your ring.
          lid included: &lid-included
            values: No | No | ?
            says: &lid-included-says
              Yes: A lid is included. | It comes with a lid.
              No: No lid is included. | Lids are sold separately.
            reviews: &lid-included-reviews
              Yes: The lid that comes in the box fits snugly.
              No: There is no lid in the box.

      griddle pan:
        also: grill pan | griddle
        shape: griddle
        price: 60
        grams: 2400
        materials: Cast iron | Enamelled cast iron | Non-stick aluminium
        size: width
        use: steaks and charred vegetables | grilling indoors
        substitutes: frying pan
        accessories: tongs | oven glove
        facts:
          diameter: null
          width:
            values: 24 cm | 26 cm | 28 cm
            step: 12
            says: &width-says It is {} wide. | The width is {}.
          pouring lip:
            values: Yes | No | ?
            says: {Yes: A lip at the side pours off the fat., No: There is no pouring lip.}
            reviews:
              Yes: The pouring lip is handy for the juices.
              No: With no pouring lip, draining the fat takes care.

      saucepan:
        also: milk pan | sauce pan | saucier
        shape: saucepan
        price: 58
        grams: 900
        materials: Stainless steel | Copper | Non-stick aluminium | Enamelled steel
        use: sauces and grains | soup and porridge
        substitutes: lidded saucepan
        accessories: pan lid | whisk | spoon
        bundle: pan lid | frying pan
        fits: {pan lid: diameter}
        facts:
          diameter:
            values: 14 cm | 16 cm | 18 cm | 20 cm
            step: 14
            says: *diameter-says
          capacity:
            follows: diameter
            values: {14 cm: 1 L, 16 cm: 1.5 L, 18 cm: 2.2 L, 20 cm: 3 L}
            says: &capacity-says It holds {}. | The capacity is {}. | There is room for {}.
          lid included:
            values: No
            says: *lid-included-says
            reviews: *lid-included-reviews
          measuring marks: &measuring-marks
            values: Yes | No | ?
            says:
              Yes: Measuring marks run up the inside. | There is a measuring scale inside.
              No: There are no measuring marks.
            reviews:
              Yes: The measuring marks inside save me a jug.
              No: No measuring marks inside, so keep a jug handy.

      lidded saucepan:
        also: saute pan | sauté pan
        shape: lidded_saucepan
        price: 70
        grams: 1200
        materials: Stainless steel | Copper | Non-stick aluminium
        use: rice and slow simmering | one-pan dinners
        substitutes: saucepan | casserole
        accessories: spoon | colander
        bundle: frying pan
        facts:
          diameter:
            values: 16 cm | 18 cm | 20 cm | 24 cm
            step: 14
            says: *diameter-says
          capacity:
            follows: diameter
            values: {16 cm: 1.5 L, 18 cm: 2.2 L, 20 cm: 3 L, 24 cm: 4 L}
            says: *capacity-says
          lid included: &lidded-saucepan-lid-included
            values: Yes
            says: *lid-included-says
            reviews: *lid-included-reviews
          measuring marks: *measuring-marks

      wok:
        shape: wok
        price: 50
        grams: 1400
        materials: Carbon steel | Cast iron | Non-stick aluminium
        use: fast stir-fries | noodles and fried rice
        substitutes: frying pan
        accessories: pan lid | spatula
        fits: {pan lid: diameter}
        facts:
          diameter:
            values: 28 cm | 30 cm | 36 cm
            step: 16
            says: *diameter-says
          serves:
            follows: diameter
            values: {28 cm: 2 people, 30 cm: 3 people, 36 cm: 5 people}
            says: &serves-says It cooks enough for {}. | Sized for {}.
            reviews: &serves-reviews Makes just enough for {}.
          lid included: *lid-included

      casserole:
        also: dutch oven | cocotte | braiser | casserole dish | tagine
        shape: casserole
        price: 130
        grams: 4400
        materials: Enamelled cast iron | Cast iron
        use: stews and braises | long Sunday cooking
        substitutes: stockpot | roasting dish
        accessories: oven glove | spoon
        bundle: frying pan
        facts:
          capacity:
            follows: diameter
            values: {20 cm: 2.4 L, 24 cm: 4.2 L, 28 cm: 6.5 L, 30 cm: 8 L}
            says: *capacity-says
          serves:
            follows: diameter
            values: {20 cm: 2 people, 24 cm: 4 people, 28 cm: 6 people, 30 cm: 8 people}
            says: *serves-says
            reviews: *serves-reviews
          lid included: *lidded-saucepan-lid-included

      stockpot:
        also: stock pot | soup pot | pasta pot | steamer | pressure cooker
        shape: stockpot
        price: 85
        grams: 2100
        materials: Stainless steel | Enamelled steel
        use: stock and big batches | feeding a crowd
        substitutes: casserole
        accessories: colander | spoon
        bundle: saucepan
        facts:
          capacity:
            follows: diameter
            values: {20 cm: 5 L, 24 cm: 8 L, 28 cm: 13 L, 30 cm: 17 L}
            says: *capacity-says
          lid included: *lidded-saucepan-lid-included
          measuring marks: *measuring-marks

      pan lid:
        also: lid | saucepan lid
        shape: pan_lid
        price: 17
        grams: 520
        materials: Glass | Stainless steel
        material_facts: dishwasher safe
        colours: ""
        use: simmering and steaming | a cleaner hob
        bundle: frying pan
        phrases: >-
          The rim sits snugly and does not rattle. | A shallow dome sends moisture back into the food. |
          The knob is big enough for an oven glove. | Brings water to the boil sooner. | Stores upright in a rack. |
          The knob unscrews for cleaning.
        praise: >-
          A snug fit. | My hob stays much cleaner. | No rattling at a simmer. | The knob is easy to grab. |
          Rice comes out right at last.
        gripes: >-
          Water collects under the rim. | The knob worked loose once. | Drips when you lift it off. | Awkward to store.
        facts:
          diameter:
            values: 16 cm | 18 cm | 20 cm | 24 cm | 28 cm | 30 cm
            step: 10
            says: It fits pans that are {} across. | Made for a rim of {}.
            listed: true
          oven safe to:
            follows: material
            values: {Glass: "180 °C | 200 °C | ?", "*": 240 °C | 260 °C}
            says: *oven-safe-to-says
          metal utensil safe: null
          guarantee: &guarantee
            values: 2 years | 5 years
            says: *guarantee-says
          steam vent:
            values: Yes | No | ?
            says: {Yes: A small vent lets steam out., No: There is no steam vent.}
            reviews: {Yes: The steam vent stops boil-overs., No: "There is no vent, so I leave a gap for the steam."}

      cooking pot:
        <<: *broad
        also: cookware | cookware set | pan set
        shape: casserole | saucepan
        price: 60
        facts:
          diameter: null
          oven safe to: null
          metal utensil safe: null
          guarantee: *any-guarantee
          made in: *any-made-in
          gift box: *any-gift-box

  knives:
    fallback: kitchen knife
    words: knife | cutting
    materials: Stainless steel | Carbon steel | Damascus steel
    material_facts: ""
    colours: ""
    size: blade length
    accessories: whetstone | honing steel | chopping board | knife block
    phrases: >-
      The edge is honed by hand. | The balance point sits just ahead of the handle. |
      The spine is rounded for a comfortable grip. | The blade tapers evenly from heel to tip. |
      There are no gaps around the handle to trap food. | Use on wood or plastic, never on glass. |
      Every blade is tested on paper before boxing.
    praise: >-
      Very sharp out of the box. | Holds its edge for weeks. | Nicely balanced. |
      Comfortable through a long prep session. | Goes through tomatoes without squashing them. |
      Chopping is quicker and safer. | I had forgotten what sharp felt like.
    gripes: >-
      The handle is a bit slim for my hand. | The edge dulled sooner than I expected. | Slices cling to the blade. |
      Water spots show on the steel. | The handle is slippery when wet.
    facts:
      blade length:
        values: 16 cm | 18 cm | 20 cm | 24 cm
        step: 12
        says: &blade-length-says The blade is {} long. | From heel to tip is {}.
      hardness:
        follows: material
        values: {Stainless steel: "56 HRC | 58 HRC | ?", "*": 60 HRC | 61 HRC | 62 HRC}
        says: Hardened to {}. | The steel tests at {}.
      construction:
        values: Stamped | Forged
        step: 30
        says: The blade is {}. | It has a {} blade.
      full tang:
        follows: construction
        values: {Forged: "Yes | Yes | ?", Stamped: "No | Yes | ?"}
        says:
          Yes: The steel runs the full length of the handle. | It has a full tang.
          No: The tang stops short of the end of the handle.
      suits left-handers:
        values: Yes | Yes | No | ?
        says:
          Yes: The edge is ground evenly, for either hand. | It suits left-handers as well as right.
          No: The edge is ground for right-handers only.
        reviews: {Yes: I am left-handed and get on fine with the grind., No: The grind is no good for left-handers.}
      sheath included:
        values: No | Yes | ?
        says: {Yes: A sheath is included. | It comes with a blade guard., No: No sheath is included.}
        reviews: {Yes: There was a blade guard in the box., No: "No sheath, so mind your fingers in the drawer."}
      care: Wash by hand and dry at once
    types:
      chef's knife:
        also: cook's knife | knife | knife set | carving knife
        shape: knife
        price: 80
        grams: 200
        titled: construction
        use: daily chopping and slicing | almost every job on the board
        substitutes: santoku
        bundle: paring knife | bread knife

      santoku:
        also: santoku knife | cleaver | nakiri | vegetable knife
        shape: santoku
        price: 75
        grams: 170
        use: fine slicing | vegetables and herbs
        substitutes: chef's knife
        bundle: paring knife
        facts:
          blade length:
            values: 14 cm | 16 cm | 18 cm
            step: 12
            says: *blade-length-says

      paring knife:
        also: utility knife | peeling knife | steak knife | boning knife | filleting knife
        shape: paring_knife
        price: 32
        grams: 70
        use: peeling and trimming | small and precise jobs
        substitutes: peeler
        bundle: chef's knife
        facts:
          blade length:
            values: 8 cm | 10 cm | 12 cm
            step: 10
            says: *blade-length-says

      bread knife:
        also: serrated knife
        shape: bread_knife
        price: 58
        grams: 170
        materials: Stainless steel
        use: crusty loaves | sourdough and soft cakes
        accessories: chopping board | knife block
        bundle: chef's knife
        facts:
          blade length:
            values: 20 cm | 23 cm | 26 cm
            step: 12
            says: *blade-length-says

      kitchen knife:
        <<: *broad
        also: cooking knife
        shape: knife | santoku
        price: 55
        facts:
          blade length: null
          hardness: null
          construction: null
          full tang: null
          suits left-handers: null
          sheath included: null
          care: null
          made in: *any-made-in
          guarantee: *any-guarantee
          gift box: *any-gift-box

  utensils:
    fallback: kitchen utensil
    words: tool | prep | preparation | gadget | board | accessory
    materials: Stainless steel | Beech | Silicone
    size: length
    phrases: >-
      Every edge is smoothed. | There are no crevices to trap food. | Simple, sturdy and easy to store. |
      The sort of tool that never makes it back to the drawer. | The handle is shaped for a sure grip. |
      A pattern that cooks have trusted for generations. | Works in either hand.
    praise: >-
      Feels solid in the hand. | Cleans up with no fuss. | In use nearly every day. | Still looks new after months. |
      The one I always reach for. | Does one job and does it well.
    gripes: >-
      Jams my utensil drawer. | Marks show quite easily. | The finish on mine was a little uneven. |
      The handle is slippery when wet. | Dear for such a simple thing.
    types:
      spatula:
        also: turner | fish slice | scraper | palette knife
        shape: spatula
        price: 13
        grams: 130
        use: flipping and lifting | busy pans
        substitutes: tongs
        bundle: spoon | whisk
        facts:
          length: &length
            values: 25 cm | 30 cm | 35 cm
            step: 12
            says: &length-says It is {} long. | From end to end is {}. | The length is {}.
          non-stick safe: &non-stick-safe
            follows: material
            values: {Stainless steel: No, "*": Yes}
            says:
              Yes: It is safe on non-stick pans. | Non-stick coatings come to no harm.
              No: It is not for use on non-stick pans.
            reviews:
              Yes: Has not left a mark on my non-stick pans.
              No: Scratches non-stick, so keep to bare metal pans.
          heat resistant to: &heat-resistant-to
            follows: material
            values: {Silicone: 220 °C | 250 °C, Stainless steel: "300 °C | ?"}
            says: &heat-resistant-to-says It withstands heat up to {}. | Heat resistant to {}.
          hanging hole: &hanging-hole
            values: Yes | Yes | ?
            says: {Yes: The handle has a hole or loop for hanging., No: There is no hole or loop for hanging.}
            reviews: {Yes: Mine hangs from a hook by the cooker., No: There is nothing to hang mine up by.}

      spoon:
        also: ladle | scoop | server | measuring spoon
        shape: spoon
        price: 12
        grams: 120
        use: stirring and serving | soups and sauces
        bundle: spatula | whisk
        facts:
          length: *length
          non-stick safe: *non-stick-safe
          heat resistant to: *heat-resistant-to
          hanging hole: *hanging-hole

      whisk:
        shape: whisk
        price: 14
        grams: 130
        materials: Stainless steel | Silicone
        use: eggs and batters | lump-free sauces
        accessories: mixing bowl
        bundle: spatula | spoon
        facts:
          length: *length
          wires:
            values: 8 wires | 10 wires | 12 wires
            step: 8
            says: There are {}. | The head has {}.
          non-stick safe: *non-stick-safe
          heat resistant to: *heat-resistant-to

      tongs:
        shape: tongs
        price: 15
        grams: 170
        materials: Stainless steel | Silicone
        use: turning and tossing | grills and salads
        substitutes: spatula
        bundle: spatula
        facts:
          length: *length
          non-stick safe: *non-stick-safe
          heat resistant to: *heat-resistant-to
          locks shut:
            values: Yes | No | ?
            says: {Yes: A catch locks the arms shut for storage., No: There is no lock to hold the arms shut.}
            reviews:
              Yes: The lock keeps the arms shut in the drawer.
              No: With no lock, the arms spring open in the drawer.

      peeler:
        shape: peeler
        price: 9
        grams: 60
        materials: Stainless steel | Aluminium
        use: potatoes and apples | ribbons of carrot
        substitutes: paring knife
        bundle: grater
        facts:
          blade:
            values: Straight | Serrated | Julienne
            says: The blade is the {} kind. | It has a {} blade.
          replaceable blade:
            values: No | Yes | ?
            says: {Yes: The blade can be replaced., No: The blade cannot be replaced.}
          hanging hole: *hanging-hole

      grater:
        also: zester
        shape: grater
        price: 22
        grams: 380
        materials: Stainless steel
        size: height
        use: cheese and citrus zest | carrots and nutmeg
        accessories: chopping board
        bundle: peeler | colander
        facts:
          height:
            values: 18 cm | 24 cm
            step: 22
            says: &height-says It stands {} tall. | The height is {}.
          grating surfaces:
            values: 3 surfaces | 4 surfaces
            step: 10
            says: There are {} to grate on. | You get {}, from coarse to fine.
          non-slip base: &non-slip-base
            values: Yes | No | ?
            says: &non-slip-base-says
              Yes: The base is non-slip. | Rubber underneath stops any sliding.
              No: There is no non-slip base.
            reviews: &non-slip-base-reviews
              Yes: Stays put thanks to the non-slip base.
              No: With no grip underneath, mine slides about.

      colander:
        also: sieve | strainer | sifter
        shape: colander
        price: 28
        grams: 480
        materials: Stainless steel | Enamelled steel
        size: diameter
        use: draining and rinsing | pasta and greens
        bundle: mixing bowl
        facts:
          diameter:
            values: 18 cm | 22 cm | 26 cm
            step: 18
            says: *diameter-says
          capacity:
            follows: diameter
            values: {18 cm: 1.5 L, 22 cm: 3 L, 26 cm: 5 L}
            says: *capacity-says
          drains rice:
            values: Yes | No | ?
            says: {Yes: The holes are fine enough for rice., No: The holes are too large for rice.}
            reviews: {Yes: Not a grain of rice gets through., No: Rice goes straight through the holes.}

      chopping board:
        also: cutting board | board | serving board | butcher block | chopping block
        shape: board
        looks: {Grooved: board, Paddle: paddle_board}
        price: 42
        grams: 1400
        materials: Oak | Walnut | Acacia | Bamboo | Beech
        titled: style
        use: daily prep | bread and cheese
        accessories: chef's knife
        bundle: chef's knife
        phrases: >-
          Kind to knife edges. | Sanded smooth and rubbed with oil. | Smart enough to serve from. |
          Stand on edge to dry. | The grain differs on every piece. | A light sanding brings back the surface.
        praise: >-
          Has stayed perfectly flat. | Handsome enough to leave out. | Pleasant to chop on. | No cracks after a year. |
          Lovely grain.
        gripes: >-
          Knife marks showed from the first day. | Beetroot stains. | Holds the smell of onion. |
          The surface roughened after the first wash.
        facts:
          length:
            values: 30 cm | 38 cm | 45 cm
            step: 32
            says: *length-says
          width:
            follows: length
            values: {30 cm: 20 cm, 38 cm: 26 cm, 45 cm: 32 cm}
            says: *width-says
          thickness:
            values: 18 mm | 20 mm | 25 mm
            step: 10
            says: It is {} thick. | The thickness is {}.
          style:
            values: Grooved | Paddle
            says:
              Grooved: A groove round the edge catches juices.
              Paddle: There is a paddle handle, and no juice groove.
          non-slip base: *non-slip-base

      pepper mill:
        also: salt mill | mill | spice grinder | shaker
        shape: mill
        price: 36
        grams: 240
        materials: Beech | Walnut | Painted wood | Stainless steel
        material_facts: ""
        size: height
        use: grinding fresh each time | the table and the stove
        substitutes: mortar
        phrases: >-
          Turns smoothly, with little effort. | The top comes off for filling. | The waist sits well in the hand. |
          A shape that has never needed improving. | Stands steadily on a crowded table. |
          A few turns season a whole pan.
        praise: >-
          A very even grind. | Turns smoothly. | Looks smart on the table. | Has not jammed once. | Satisfying to use.
        gripes: >-
          Fiddly to refill. | Leaves a little dust on the table. | The top nut works loose. |
          Squeaked for the first week.
        facts:
          height:
            values: 12 cm | 18 cm | 24 cm
            step: 24
            says: *height-says
          mechanism:
            values: Steel | Ceramic
            says: The mechanism is {}. | It grinds with {} burrs.
          suits salt:
            follows: mechanism
            values: {Steel: No, Ceramic: Yes}
            says: {Yes: It grinds salt as well as pepper., No: "Salt would corrode the mechanism, so keep to pepper."}
          adjustable grind:
            values: Yes | Yes | No | ?
            says: {Yes: The grind adjusts from fine to coarse., No: The grind is fixed.}
            reviews: {Yes: Easy to switch between fine and coarse., No: There is only the one grind setting.}
          sold filled:
            values: No | No | Yes | ?
            says: {Yes: It comes filled with peppercorns., No: It comes empty.}
            reviews: {Yes: Came already full of peppercorns., No: "Comes empty, so buy peppercorns too."}

      mortar:
        also: pestle | pestle and mortar
        shape: mortar
        price: 34
        grams: 2400
        materials: Granite | Marble
        size: diameter
        use: spices and pastes | pesto by hand
        substitutes: pepper mill
        phrases: >-
          Crushing frees more flavour than chopping. | The pestle is shaped to the curve of the bowl. |
          Cut from a single block. | Grind a little rice before first use. | Steep sides keep seeds from jumping out. |
          Handsome enough to leave out.
        praise: >-
          Makes short work of cumin. | Stays put while you pound. | My curries have improved. | Will outlast me. |
          The pestle is comfortable to hold.
        gripes: >-
          Took several rounds of rice to lose the grit. | Turmeric stains. | Awkward to rinse. |
          Noisy on a hard worktop.
        facts:
          diameter:
            values: 12 cm | 15 cm | 18 cm
            step: 30
            says: *diameter-says
          capacity:
            follows: diameter
            values: {12 cm: 200 ml, 15 cm: 400 ml, 18 cm: 700 ml}
            says: *capacity-says
          non-slip base: *non-slip-base

      knife block:
        also: knife rack | knife stand | utensil holder
        shape: knife_block
        price: 55
        grams: 1800
        materials: Oak | Walnut | Bamboo
        size: slots
        use: a tidy worktop | keeping edges out of the drawer
        accessories: honing steel
        bundle: chef's knife
        phrases: >-
          Keeps blades apart and to hand. | Takes little room on the worktop. | The slots drain and air from below. |
          Rubbed with oil by hand. | Stands firm as you draw a knife. | Dry each blade before putting it away.
        praise: >-
          Very stable. | My knives stay sharp for longer. | Smart on the worktop. | Neatly made. |
          The drawer is safe again.
        gripes: >-
          Crumbs get into the slots. | My cleaver is too broad for it. | The slots nick easily. | Needs dusting often.
        facts:
          slots:
            values: 5 slots | 7 slots | 9 slots
            step: 18
            says: &slots-says There are {}. | It has {}.
          longest blade:
            values: 20 cm | 24 cm | 26 cm
            says: It takes blades up to {} long. | The longest blade that fits is {}.
          knives included:
            values: No
            says: {No: Knives are not included. | It comes empty.}
            listed: true
          non-slip base: *non-slip-base

      kitchen scissors:
        also: kitchen shears | scissors | shears
        shape: scissors
        price: 22
        grams: 130
        materials: Stainless steel
        use: herbs and packaging | string, bacon and pizza
        bundle: paring knife
        facts:
          length:
            values: 20 cm | 24 cm
            step: 12
            says: *length-says
          comes apart:
            values: Yes | No | ?
            says: {Yes: The blades come apart for cleaning., No: The blades do not come apart.}
            reviews: {Yes: I like that the halves separate for washing., No: The halves do not separate for washing.}
          hanging hole: *hanging-hole

      honing steel:
        also: honing rod | sharpening steel
        shape: honing_steel
        price: 34
        grams: 280
        materials: Steel
        use: keeping an edge true | a few strokes before cooking
        substitutes: whetstone
        bundle: chef's knife
        facts:
          length: *length
          cut:
            values: Fine | Medium
            says: The rod has a {} cut. | The cut is {}.
          hanging hole: *hanging-hole

      whetstone:
        also: sharpening stone | sharpener
        shape: whetstone
        price: 38
        grams: 700
        materials: Corundum
        material_facts: care
        colours: ""
        use: keeping a keen edge | reviving tired knives
        substitutes: honing steel
        bundle: chef's knife
        phrases: >-
          Use with water, never oil. | Ground flat at the factory. | Gives clear feedback through the blade. |
          Let the stone dry before storing. | A skill that takes one evening to learn. |
          Suits any plain-edged kitchen knife.
        praise: >-
          My old knives cut again. | Has stayed flat. | Oddly relaxing to use. | Raises a burr quickly. |
          Better results than any gadget.
        gripes: Takes practice. | Makes a mess of the worktop. | Slow to dry. | One corner chipped.
        facts:
          grit:
            values: 400 | 1000 | 3000
            step: 12
            says: The grit is {}. | The stone is {} grit.
          best for:
            follows: grit
            values: {"400": Repairing chips, "1000": Routine sharpening, "3000": Polishing}
            says: It is best for {}. | Choose this grade for {}.
          needs soaking:
            values: Yes | No | ?
            says: {Yes: Soak the stone before use., No: "No soaking is needed, only a splash."}
            reviews: {Yes: You have to soak the stone first., No: "No soaking needed, which saves time."}
          non-slip base: *non-slip-base

      pastry brush:
        also: basting brush
        shape: brush
        price: 8
        grams: 40
        materials: Beech | Silicone
        size: width
        use: glazing and greasing | egg wash
        bundle: rolling pin
        facts:
          width:
            values: 25 mm | 40 mm
            step: 20
            says: The head is {} wide. | It covers {} at a stroke.
          non-stick safe: *non-stick-safe
          hanging hole: *hanging-hole

      kitchen scale:
        also: scale
        shape: scale
        price: 32
        grams: 550
        materials: Stainless steel | Plastic
        material_facts: ""
        size: capacity
        use: accurate baking | weighing straight into the bowl
        accessories: mixing bowl
        bundle: mixing bowl
        phrases: >-
          Zero the display between ingredients. | Slim enough to stand among the cookbooks. | The top wipes clean. |
          The figures are large and clear. | Switches off when left alone. | Settles on a reading at once.
        praise: >-
          Gives the same reading every time. | Easy to read. | My bread is more consistent now. | Slips into a drawer. |
          Quick to start.
        gripes: >-
          Switches off too soon. | A big bowl hides the display. | Flour gets round the buttons. |
          Needs a perfectly level surface.
        facts:
          capacity:
            values: 3 kg | 5 kg | 10 kg
            step: 15
            says: It measures loads up to {}. | The most you can weigh is {}.
          precision:
            follows: capacity
            values: {3 kg: 0.5 g | 1 g, 5 kg: 1 g, 10 kg: 2 g}
            says: It reads in steps of {}. | The display counts in steps of {}.
            metric: true
          power source: AAA batteries | Coin cell | USB-C charging
          batteries included:
            follows: power source
            values: {USB-C charging: Yes, "*": "Yes | No | ?"}
            says: {Yes: "No need to buy batteries, as they are included.", No: Batteries are not included.}
            reviews: {Yes: "No batteries to buy, they were already inside.", No: No batteries in the box.}
          non-slip base: *non-slip-base

      kitchen utensil:
        <<: *broad
        also: >-
          utensil | kitchen tool | kitchen gadget | can opener | garlic press | potato masher | measuring cups |
          kitchen timer | meat thermometer | funnel
        shape: spatula | spoon | whisk
        price: 14
        facts:
          made in: *any-made-in
          guarantee: *any-guarantee
          gift box: *any-gift-box

      kitchen accessory:
        <<: *broad
        also: >-
          kitchenware | dish rack | spice rack | paper towel holder | bottle stopper | jigger | ice bucket | hip flask
        shape: caddy | board | bowl
        price: 22
        facts:
          made in: *any-made-in
          guarantee: *any-guarantee
          gift box: *any-gift-box

  bakeware:
    fallback: baking accessory
    words: baking | bake | tin | tray | oven
    materials: Carbon steel | Non-stick aluminium | Enamelled steel | Aluminium
    size: length
    accessories: cooling rack | oven glove
    phrases: >-
      Made not to warp in a hot oven. | Bakes brown evenly from edge to middle. |
      The rim is easy to grip in oven gloves. | Stacks neatly with the rest of the range. |
      Smooth corners leave nowhere for crumbs to lodge. | The same pattern that our bakers use. |
      Let cool before washing.
    praise: >-
      Everything comes out evenly golden. | No warping so far. | Bakes release cleanly. | Sturdier than my old one. |
      In the oven every weekend. | No more burnt bottoms.
    gripes: >-
      Stained after a few uses. | Water hides under the rim. | A knife left a scratch. |
      Bakes faster than my old one, so watch the clock. | The corners need a good scrub.
    facts:
      length:
        values: 28 cm | 33 cm | 38 cm
        step: 16
        says: *length-says
      oven safe to:
        follows: material
        values: {Non-stick aluminium: 200 °C | 220 °C, "*": 230 °C | 250 °C | 260 °C}
        says: *oven-safe-to-says
      freezer safe:
        values: Yes | Yes | No | ?
        says: {Yes: It is safe in the freezer. | Fine to put in the freezer., No: It is not for the freezer.}
        reviews: {Yes: Mine has been in the freezer with no harm.}
    types:
      baking tray:
        also: baking sheet | sheet pan | cookie sheet | tray | oven tray
        shape: tray
        price: 22
        grams: 750
        use: biscuits and roast vegetables | tray bakes
        substitutes: roasting dish
        bundle: cooling rack
        fits: {cooling rack: length}
        facts:
          width: &width
            follows: length
            values: {28 cm: 20 cm, 33 cm: 24 cm, 38 cm: 27 cm}
            says: *width-says
          depth:
            values: 15 mm | 20 mm | 25 mm
            says: &depth-says It is {} deep. | The sides are {} high.

      cake tin:
        also: cake pan | springform | springform tin | tart tin | sandwich tin | bundt tin | pie tin | pie dish | tin
        shape: cake_tin
        price: 22
        grams: 450
        size: diameter
        use: weekend baking | birthday bakes
        substitutes: loaf tin
        bundle: cooling rack | mixing bowl
        facts:
          length: null
          diameter:
            values: 18 cm | 20 cm | 23 cm | 26 cm
            step: 12
            says: *diameter-says
          depth:
            values: 5 cm | 7 cm | 8 cm
            says: *depth-says
          servings:
            follows: diameter
            values: {18 cm: 6 slices, 20 cm: 8 slices, 23 cm: 12 slices, 26 cm: 16 slices}
            says: Expect about {}. | One bake cuts into {}.
            reviews: I get {} from one bake.
          loose base:
            values: Yes | Yes | No
            says: {Yes: The base lifts out. | It has a loose base., No: The base is fixed.}
            reviews: {Yes: The loose base makes turning out easy., No: "The base is fixed, so line well."}

      loaf tin:
        also: loaf pan | bread tin | bread pan
        shape: loaf_tin
        price: 18
        grams: 420
        use: sandwich loaves | banana bread
        substitutes: cake tin
        bundle: cooling rack
        facts:
          length:
            values: 21 cm | 25 cm | 30 cm
            step: 15
            says: *length-says
          width:
            follows: length
            values: {21 cm: 11 cm, "*": 13 cm}
            says: *width-says
          loaf size:
            follows: length
            values: {21 cm: 450 g, 25 cm: 900 g, 30 cm: 1.3 kg}
            says: It bakes a loaf of {}. | Use recipes for a {} loaf.

      muffin tin:
        also: muffin tray | muffin pan | cupcake tin | bun tin
        shape: muffin_tin
        price: 24
        grams: 750
        use: muffins and fairy cakes | little pies
        bundle: cooling rack
        facts:
          holes:
            values: 12 holes
            says: *slots-says
          cup width:
            follows: length
            values: {28 cm: 5 cm, 33 cm: 6 cm, 38 cm: 7 cm}
            says: Each cup is {} across.

      roasting dish:
        also: baking dish | roasting tin | roasting pan | roaster | oven dish | gratin dish
        shape: roaster
        price: 42
        grams: 1800
        materials: Stoneware | Enamelled steel | Stainless steel
        use: roasts and gratins | family lasagne
        substitutes: baking tray | casserole
        accessories: oven glove | tongs
        facts:
          serves:
            follows: length
            values: {28 cm: 3 people, 33 cm: 4 people, 38 cm: 6 people}
            says: *serves-says
            reviews: *serves-reviews
          hob safe:
            follows: material
            values: {Stoneware: No, "*": "Yes | Yes | ?"}
            says: &hob-safe-says
              Yes: It is safe on the hob, for making gravy.
              No: Never set over direct heat on the hob.
            reviews: &hob-safe-reviews {Yes: I make the gravy straight on the hob afterwards.}

      pudding basin:
        also: pudding bowl | pudding mould | basin
        shape: basin
        price: 14
        grams: 750
        materials: Stoneware | Porcelain
        material_facts: dishwasher safe | microwave safe
        size: capacity
        use: steamed puddings | summer pudding and suet crusts
        substitutes: mixing bowl
        accessories: stockpot
        bundle: mixing bowl
        phrases: >-
          A deep lip holds the string. | Tapered sides help a pudding turn out whole. |
          Doubles as a small mixing bowl. | The shape has hardly changed in a century. | Glazed inside and out. |
          Heats gently, so the middle cooks before the edge dries.
        praise: >-
          Just like my grandmother's. | The pudding turned out in one piece. | The string stays put. |
          Handy for leftovers too. | No crazing after hours of steaming.
        gripes: >-
          Slippery to lift from the pan. | The foot is a little rough. | Mine has a pinhole in the glaze. |
          Will not nest with my other bowls.
        facts:
          length: null
          capacity:
            values: 600 ml | 1 L | 1.7 L
            step: 28
            says: *capacity-says
          diameter:
            follows: capacity
            values: {600 ml: 14 cm, 1 L: 17 cm, 1.7 L: 20 cm}
            says: *diameter-says
          serves:
            follows: capacity
            values: {600 ml: 3 people, 1 L: 6 people, 1.7 L: 10 people}
            says: *serves-says
            reviews: *serves-reviews

      cooling rack:
        also: wire rack | trivet
        shape: rack
        price: 14
        grams: 380
        materials: Stainless steel
        use: anything fresh from the oven | icing and glazing
        accessories: oven glove
        bundle: baking tray
        phrases: >-
          Raised feet let the air circulate. | The welds are smooth and strong. | Close wires support small biscuits. |
          Keeps crusts crisp as they cool. | Slides in beside the trays. | Will not sag under a fruit cake.
        praise: >-
          Sits level and feels sturdy. | No more soggy bottoms. | No rust so far. | Nothing falls through. |
          Just what a rack should be.
        gripes: Tedious to scrub. | Leaves lines on a soft sponge. | Rattles in the cupboard. | One foot needed a bend.
        facts:
          width: *width

      rolling pin:
        shape: rolling_pin
        price: 22
        grams: 520
        materials: Beech | Walnut | Marble
        use: pastry and pasta | biscuit dough
        accessories: pastry brush
        bundle: mixing bowl
        phrases: >-
          Turned true, so dough rolls to an even thickness. | Smooth enough that dough does not cling. |
          A dusting of flour is all the help you need. | The handles keep knuckles off the worktop. |
          Never leave to soak. | A tool to hand down.
        praise: >-
          Rolls smoothly. | Nicely balanced. | My pastry is even at last. | Comfortable handles. | A pleasure to use.
        gripes: Rolls off the worktop. | Awkward in my drawer. | Butter leaves marks. | Dough gets in by the handles.
        facts:
          length:
            values: 38 cm | 43 cm | 48 cm
            step: 12
            says: *length-says
          oven safe to: null
          freezer safe: null
          barrel width:
            values: 5 cm | 6 cm
            says: The barrel is {} thick.
          revolving barrel:
            values: Yes | No | ?
            says: {Yes: The barrel spins freely between the handles., No: The handles are fixed to the barrel.}
            reviews:
              Yes: The barrel spins while the handles stay still.
              No: The handles are fixed and turn with the barrel.

      baking accessory:
        <<: *broad
        also: bakeware | cookie cutter | piping bag | baking mat | baking paper | cake stand
        shape: cake_tin | rolling_pin
        price: 16
        facts:
          length: null
          oven safe to: null
          freezer safe: null
          made in: *any-made-in
          guarantee: *any-guarantee
          gift box: *any-gift-box

  tableware:
    fallback: tableware piece
    words: dining | table | dinnerware | serveware | crockery | glassware | drinkware | serving
    materials: Stoneware | Porcelain | Enamelled steel
    material_facts: dishwasher safe | microwave safe
    size: capacity
    phrases: >-
      Made to mix with what you already own. | The foot is smooth, so the table stays unscratched. |
      Plain enough for breakfast, smart enough for guests. | The rim is gently rounded. |
      We keep the pattern in stock, so a breakage is no disaster. | A quiet shape that lets the food be seen. |
      Each piece is checked by eye.
    praise: >-
      No chips after months of use. | Lovely to hold. | Makes an ordinary meal look good. | We use ours every day. |
      Goes with everything we own. | Going back for more.
    gripes: >-
      Cutlery leaves faint marks. | There is a tiny flaw near the foot. | Mine rocks very slightly. |
      The label was hard to peel off. | Water pools in the foot when drying.
    types:
      plate:
        also: dinner plate | side plate | platter | saucer | serving dish | dinner set | dinnerware set
        shape: plate | plates
        price: 18
        grams: 600
        size: diameter
        use: everyday meals | a well-laid table
        accessories: napkin | cutlery set
        bundle: bowl | mug
        facts:
          diameter:
            values: 21 cm | 24 cm | 27 cm
            step: 18
            says: *diameter-says
          oven safe: &oven-safe
            follows: material
            values: {Enamelled steel: Yes, Glass: "No | ?", "*": "Yes | No | ?"}
            says: {Yes: It is oven safe. | Safe to warm in the oven., No: It is not oven safe. | Keep out of the oven.}
            reviews: {Yes: I warm mine in the oven with no trouble.}
          stackable: &stackable
            values: Yes | Yes | ?
            says: &stackable-says
              Yes: It stacks neatly. | Several will stack in a cupboard.
              No: The shape does not stack.
            reviews: &stackable-reviews
              Yes: Ours stack without wobbling.
              No: Ours will not stack, so allow shelf room.
          handmade: &handmade
            follows: material
            values: {Stoneware | Glass: "No | Yes | ?", "*": "No | ?"}
            step: 20
            says: {Yes: Each one is made by hand., No: "Each one is machine-made, so all are alike."}

      bowl:
        also: cereal bowl | pasta bowl | serving bowl | salad bowl | ramekin
        shape: bowl
        price: 17
        grams: 480
        size: diameter
        use: soups and salads | generous helpings
        accessories: napkin
        bundle: plate | mug
        facts:
          diameter:
            values: 14 cm | 18 cm | 22 cm
            step: 28
            says: *diameter-says
          capacity:
            follows: diameter
            values: {14 cm: 450 ml, 18 cm: 900 ml, 22 cm: 1.6 L}
            says: *capacity-says
          oven safe: *oven-safe
          stackable: *stackable
          handmade: *handmade

      mixing bowl:
        shape: bowl
        price: 26
        grams: 1300
        materials: Stoneware | Stainless steel | Glass
        use: doughs and batters | whisking and folding
        substitutes: pudding basin
        accessories: whisk | spatula
        bundle: whisk
        phrases: >-
          Deep sides keep the flour in. | The curve matches a whisk. | Easy to cradle in one arm. |
          Smart enough for salad. | The rim gives a good grip. | Nothing hides in the smooth interior.
        praise: >-
          Just the right depth. | Nothing slops over. | Scrapes clean easily. | Out on every baking day. |
          Dough proves well in it.
        gripes: >-
          Hogs the cupboard. | Slippery with wet hands. | Dribbles when pouring. | The whisk has left faint marks.
        facts:
          capacity:
            values: 1.5 L | 3 L | 4.5 L
            step: 28
            says: *capacity-says
          diameter:
            follows: capacity
            values: {1.5 L: 20 cm, 3 L: 25 cm, 4.5 L: 29 cm}
            says: *diameter-says
          non-slip base:
            follows: material
            values: {Stainless steel: "Yes | No | ?", "*": "No | ?"}
            says: *non-slip-base-says
            reviews: *non-slip-base-reviews
          measuring marks: *measuring-marks

      mug:
        also: cup | teacup | espresso cup | coffee mug | travel mug
        shape: mug
        price: 15
        grams: 330
        use: the first drink of the day | slow mornings
        accessories: teapot | cafetiere
        bundle: plate | bowl
        phrases: >-
          The handle leaves room for your fingers. | The lip is thin and pleasant to drink from. |
          A broad foot resists tipping. | The one that everybody will reach for first. |
          Sits snugly between two hands. | Looks well in a row on a shelf.
        praise: >-
          A really comfortable handle. | My favourite in the cupboard. | No chips so far. | Nice to drink from. |
          Somebody at work keeps borrowing mine.
        gripes: >-
          Tea stains the inside. | The spoon leaves grey marks. | The handle gets warm. |
          Water pools in the foot when drying.
        facts:
          capacity: &capacity
            values: 250 ml | 350 ml | 450 ml
            step: 12
            says: *capacity-says
          height:
            follows: capacity
            values: {250 ml: 8 cm, 350 ml: 9 cm, 450 ml: 11 cm}
            says: *height-says
          stackable: &mug-stackable
            values: No | Yes | ?
            says: *stackable-says
            reviews: *stackable-reviews
          handmade: *handmade

      tumbler:
        also: glass | beaker | highball | drinking glass | pint glass | shot glass | beer glass
        shape: tumbler
        price: 10
        grams: 260
        materials: Glass
        material_facts: dishwasher safe
        colours: ""
        use: water and long drinks | every day and every drink
        substitutes: wine glass
        bundle: jug | wine glass
        phrases: &tumbler-phrases >-
          The rim is fine and smooth. | Shows a drink at its best. | Stands steadily on a busy table. |
          Sits comfortably in the hand. | A plain shape that goes with any plate. |
          Polish with a dry cloth for a real shine.
        praise: &tumbler-praise >-
          Catches the light beautifully. | Has survived a few knocks. | No clouding so far. | Pleasant to hold. |
          Makes tap water feel like a treat.
        gripes: &tumbler-gripes >-
          Fingerprints show. | There is a tiny bubble in mine. | Hard to dry inside. | Water spots need polishing off.
        facts:
          capacity: *capacity
          height:
            follows: capacity
            values: {250 ml: 9 cm, 350 ml: 12 cm, 450 ml: 14 cm}
            says: *height-says
          suits hot drinks: &suits-hot-drinks
            values: No | Yes | ?
            says: {Yes: It takes hot drinks safely., No: It is for cold drinks only.}
          stackable: *mug-stackable
          handmade: *handmade

      wine glass:
        also: goblet | champagne flute | coupe
        shape: wine_glass
        price: 14
        grams: 170
        materials: Glass
        material_facts: dishwasher safe
        colours: ""
        use: dinner with friends | a glass at the end of the day
        substitutes: tumbler
        bundle: tumbler | jug
        phrases: *tumbler-phrases
        praise: *tumbler-praise
        gripes: *tumbler-gripes
        facts:
          capacity:
            values: 300 ml | 420 ml | 550 ml
            step: 12
            says: *capacity-says
          height:
            follows: capacity
            values: {300 ml: 19 cm, 420 ml: 21 cm, 550 ml: 23 cm}
            says: *height-says
          lead free:
            values: Yes | Yes | ?
            says: {Yes: The glass is free of lead.}
          handmade: *handmade

      jug:
        also: pitcher | carafe | decanter | creamer
        shape: jug
        price: 30
        grams: 750
        materials: Stoneware | Glass | Enamelled steel
        material_facts: dishwasher safe
        use: pouring at the table | water or a bunch of flowers
        bundle: tumbler
        phrases: >-
          The lip is pinched for a clean pour. | The handle balances well when full. | A broad base resists tipping. |
          As useful for flowers as for drinks. | A farmhouse shape, pared back. | The neck is wide enough for ice.
        praise: >-
          Pours without a drip. | On the table at every meal. | A comfortable handle. | Looks lovely with tulips in. |
          Well balanced.
        gripes: Hard to get a hand inside. | Awkward in my fridge door. | Ice rushes out all at once. | Slow to dry.
        facts:
          capacity:
            values: 500 ml | 1 L | 1.5 L
            step: 30
            says: *capacity-says
          height:
            follows: capacity
            values: {500 ml: 13 cm, 1 L: 18 cm, 1.5 L: 22 cm}
            says: *height-says
          suits hot drinks: *suits-hot-drinks
          handmade: *handmade

      cutlery set:
        also: cutlery | flatware | fork | flatware set
        shape: cutlery
        price: 65
        grams: 1200
        materials: Stainless steel
        material_facts: dishwasher safe
        colours: ""
        size: pieces
        use: everyday meals | laying a proper table
        accessories: napkin
        bundle: plate
        phrases: >-
          Each piece is weighted to sit well in the hand. | Polished along every edge. |
          The knives are made in one piece. | A plain pattern that will not date. |
          Even the gaps between the tines are smoothed. | The spoons are deep enough for soup.
        praise: >-
          Well balanced. | The knives really cut. | No rust spots. | Nothing has bent. | Smart without being fussy.
        gripes: >-
          Fine scratches appeared quickly. | Water spots show. | The knives slide off the plate. |
          The teaspoons are rather small.
        facts:
          pieces:
            values: 16 pieces | 24 pieces | 32 pieces
            step: 36
            says: There are {}. | The set has {}.
          place settings:
            follows: pieces
            values: {16 pieces: 4 people, 24 pieces: 6 people, 32 pieces: 8 people}
            says: It lays a table for {}. | Enough for {}.
          steel grade:
            values: 18/0 | 18/10
            step: 25
            says: The steel is {} grade.
          guarantee:
            values: 10 years | 25 years
            says: *guarantee-says

      tableware piece:
        <<: *broad
        also: tableware | serveware | butter dish | egg cup | gravy boat | sugar bowl | chopsticks
        shape: plates | bowl
        price: 22
        facts:
          made in: *any-made-in
          guarantee: *any-guarantee
          gift box: *any-gift-box

  linens:
    fallback: kitchen linen
    words: textile | kitchen linen | table linen
    materials: Linen | Cotton | Organic cotton
    material_facts: care
    titled: pattern
    phrases: >-
      The hems are double-stitched. | Dyed in the yarn, so the colour lasts. | No ironing needed unless you want to. |
      Woven at a small family mill. | Made for hard use and frequent washing. | The corners are neatly turned. |
      Gets better with age.
    praise: >-
      Washes very well. | Softer every week. | The stitching is neat. | The colour has not run. |
      Cheers up the kitchen. | Good, honest cloth.
    gripes: >-
      Creases a lot. | There was some lint in the first wash. | Stiff until washed a few times. |
      Tomato stains linger. | I had to snip a loose thread.
    facts:
      pattern: Plain | Striped | Checked
      tumble dry:
        values: Yes | No | ?
        says: {Yes: It is safe to tumble dry on low., No: Do not tumble dry. | Keep out of the tumble dryer.}
        reviews: {Yes: Mine comes out of the tumble dryer just fine.}
    types:
      tea towel:
        also: dish towel | kitchen towel | dishcloth | towel | cloth
        shape: towel
        price: 13
        grams: 85
        use: drying up | a busy kitchen
        bundle: apron | oven glove
        facts:
          length:
            values: 65 cm | 70 cm | 80 cm
            step: 8
            says: *length-says
          width:
            values: 45 cm | 50 cm
            says: *width-says
          hanging loop: &hanging-loop
            values: Yes | Yes | No | ?
            says: {Yes: A loop is sewn in for hanging., No: There is no hanging loop.}
            reviews: {Yes: The hanging loop is a useful touch., No: I had to sew on my own hanging loop.}

      napkin:
        also: placemat | place mat | coaster
        shape: napkin
        price: 10
        grams: 45
        size: width
        use: weeknights and feasts alike | a well-laid table
        bundle: tablecloth
        facts:
          width:
            values: 40 cm | 45 cm | 50 cm
            step: 12
            says: *width-says
          stain resistant: &stain-resistant
            values: No | No | Yes | ?
            says: {Yes: A stain-resistant finish makes spills bead., No: The cloth has no stain-resistant finish.}

      tablecloth:
        also: table runner | table cloth
        shape: folded
        price: 58
        grams: 680
        size: length
        use: long lunches | high days and holidays
        accessories: napkin
        bundle: napkin
        facts:
          length:
            values: 180 cm | 230 cm | 280 cm
            step: 20
            says: *length-says
          width:
            values: 140 cm | 160 cm
            says: *width-says
          seats:
            follows: length
            values: {180 cm: 4 people, 230 cm: 6 people, 280 cm: 8 people}
            says: It covers a table for {}. | Sized for a table that seats {}.
          stain resistant: *stain-resistant

      apron:
        shape: apron
        price: 34
        grams: 220
        use: messy cooking | baking days
        bundle: oven glove | tea towel
        facts:
          length:
            values: 80 cm | 90 cm | 100 cm
            step: 6
            says: *length-says
          adjustable neck:
            values: Yes | No | ?
            says: {Yes: The neck strap adjusts., No: The neck strap is a fixed length.}
            reviews: {Yes: The neck strap adjusts to fit both of us., No: The neck strap does not adjust.}
          stain resistant: *stain-resistant

      oven glove:
        also: oven mitt | pot holder
        shape: mitt
        price: 17
        grams: 120
        use: hot trays and handles | reaching into the oven
        bundle: apron | tea towel
        facts:
          length:
            values: 30 cm | 36 cm
            step: 15
            says: *length-says
          heat resistant to:
            values: 200 °C | 220 °C | 250 °C
            says: *heat-resistant-to-says
            listed: true
          hanging loop: *hanging-loop

      kitchen linen:
        <<: *broad
        also: table linen | kitchen textile
        shape: folded | towel
        price: 16
        facts:
          pattern: null
          tumble dry: null
          made in: *any-made-in
          guarantee: *any-guarantee
          gift box: *any-gift-box

  coffee:
    fallback: brewing accessory
    words: tea | brewing | brewer | coffee maker
    materials: Stainless steel | Enamelled steel | Copper
    size: capacity
    phrases: >-
      Easy to rinse between brews. | Takes up little room on the worktop. | A small ritual, done properly. |
      Simple enough to use half asleep. | The handle sits well clear of the heat. |
      The one we use in our own staff room. | Nothing to plug in and little to go wrong.
    praise: >-
      Pours without a drip. | Part of my morning now. | Looks lovely on the counter. | Easy to rinse out. |
      Makes a very good cup. | Well balanced when full.
    gripes: >-
      The outside gets hot. | Limescale shows quickly. | Slow to dry inside. | Dribbles if you rush. |
      Needs a regular polish to look its best.
    types:
      kettle:
        also: stovetop kettle | gooseneck kettle | electric kettle
        shape: kettle
        price: 62
        grams: 950
        material_facts: care | induction
        use: a proper brew | boiling on the hob
        accessories: teapot | cafetiere | coffee dripper
        bundle: teapot
        facts:
          capacity:
            values: 1 L | 1.5 L | 2 L
            step: 15
            says: *capacity-says
          cups:
            follows: capacity
            values: {1 L: 4 cups, 1.5 L: 6 cups, 2 L: 8 cups}
            says: &cups-says It makes {}. | One filling gives {}.
            reviews: &cups-reviews I get {} from one filling.
          whistles:
            values: Yes | No | ?
            says: {Yes: It whistles at the boil., No: There is no whistle.}
            reviews: {Yes: The whistle carries all the way upstairs., No: "No whistle, so stay nearby."}
          guarantee: *guarantee

      teapot:
        also: tea pot | infuser | tea set
        shape: teapot
        price: 40
        grams: 750
        materials: Stoneware | Porcelain | Glass | Enamelled cast iron
        use: loose-leaf tea | afternoon tea
        accessories: caddy | mug
        bundle: mug | caddy
        facts:
          capacity: &teapot-capacity
            values: 500 ml | 1 L | 1.5 L
            step: 22
            says: *capacity-says
          cups: &cups
            follows: capacity
            values: {500 ml: 2 cups, 1 L: 4 cups, 1.5 L: 6 cups}
            says: *cups-says
            reviews: *cups-reviews
          infuser included:
            values: Yes | No | ?
            says: {Yes: A lift-out infuser is included., No: No infuser is included.}
            reviews: {Yes: The infuser basket catches every leaf., No: "No infuser, so you will need a strainer."}
          hob safe:
            values: No | No | ?
            says: *hob-safe-says
            reviews: *hob-safe-reviews

      cafetiere:
        also: cafetière | french press | coffee press | coffee pot | press | moka pot | coffee maker | brewer
        shape: press
        price: 38
        grams: 620
        use: full-bodied coffee | slow breakfasts
        substitutes: coffee dripper
        accessories: coffee grinder | mug
        bundle: coffee grinder
        facts:
          capacity: *teapot-capacity
          cups: *cups
          insulated:
            follows: material
            values: {Stainless steel: No | Yes | Yes, "*": No}
            says: {Yes: Double walls keep the coffee hot., No: "The walls are single, with no insulation."}
            reviews: {Yes: The double wall keeps my second cup hot., No: "Not insulated, so drink up."}
          spare filter included:
            values: No | Yes | ?
            says: {Yes: A spare filter is included., No: No spare filter is included.}
            reviews: {Yes: Found a spare mesh in the box., No: There was no spare mesh in the box.}

      coffee grinder:
        also: hand grinder | grinder
        shape: grinder
        price: 55
        grams: 520
        materials: Stainless steel | Aluminium
        material_facts: ""
        use: freshly ground beans | coffee at home or away
        accessories: caddy
        bundle: cafetiere | coffee dripper
        phrases: >-
          The burrs adjust from coarse to fine. | Comes apart for cleaning. | Two bearings keep the shaft true. |
          A long crank lightens the work. | Quiet enough for a sleeping house. | Hardly any grounds stay behind.
        praise: >-
          The grind is very even. | Part of my morning now. | Turns smoothly. | The coffee tastes noticeably better. |
          Holds its setting.
        gripes: >-
          Light roasts are hard work. | Static makes the grounds cling. | Beans bounce out as you fill. |
          I lose count of the clicks.
        facts:
          capacity:
            values: 20 g | 35 g
            step: 18
            says: It holds {} of beans. | The hopper takes {}.
          burrs:
            values: Ceramic | Steel
            step: 35
            says: The burrs are {}. | It grinds with {} burrs.
          grind settings:
            values: 12 settings | 24 settings | 40 settings
            step: 12
            says: There are {}. | Choose from {}.
          suits espresso:
            follows: grind settings
            values: {12 settings: No, 24 settings: "No | Yes | ?", 40 settings: Yes}
            says: {Yes: It grinds finely enough for espresso., No: The finest setting is too coarse for espresso.}
            reviews: {Yes: Goes fine enough for my espresso machine., No: Will not go fine enough for espresso.}
          guarantee: *guarantee

      coffee dripper:
        also: dripper | pour-over | filter cone
        shape: dripper
        price: 24
        grams: 300
        materials: Porcelain | Glass | Stainless steel
        size: filter size
        use: clean and bright filter coffee | brewing by hand
        substitutes: cafetiere
        accessories: coffee filters | kettle | coffee grinder
        bundle: coffee filters
        fits: {coffee filters: filter size}
        facts:
          filter size:
            values: Size 2 | Size 4
            step: 18
            says: It takes {} papers. | Use {} filter papers.
            listed: true
          cups:
            follows: filter size
            values: {Size 2: 2 cups, Size 4: 4 cups}
            says: *cups-says
            reviews: *cups-reviews
          papers included:
            values: No | Yes | ?
            says: {Yes: A few filter papers are included., No: Filter papers are sold separately.}
            reviews: {Yes: There were some papers in the box to start me off., No: No papers in the box.}

      coffee filters:
        also: filter papers | coffee filter paper
        shape: filters
        price: 6
        materials: ""
        material_facts: ""
        colours: ""
        packaging: packaging
        size: count
        titled: filter size
        unit_price: true
        use: a clear cup | the daily pour-over
        bundle: coffee dripper
        phrases: >-
          Rinse with hot water before brewing. | The seams are crimped, not glued. | A fine crêpe holds back the silt. |
          Fold along the seam for a snug fit. | The flow is steady from first pour to last. | Store somewhere dry.
        praise: >-
          No papery taste. | Never had one split. | Not a speck of sludge. | They drain at a steady pace. |
          I keep a spare box in.
        gripes: They cling together. | The box will not close again. | Slow with a fine grind. | A few were creased.
        facts:
          filter size:
            values: Size 2 | Size 4
            step: 12
            says: Made for a {} dripper. | Cut for {} cones.
            listed: true
          count:
            values: 40 | 100 | 200
            step: 60
            says: There are {} in the box. | A box holds {}.
          bleached:
            values: Yes | No
            says: {Yes: The paper is bleached with oxygen., No: The paper is unbleached.}
          compostable:
            values: Yes | Yes | ?
            says: {Yes: The paper can be composted with the grounds.}
            reviews: {Yes: "Mine go on the compost heap, grounds and all."}
          made in:
            values: Germany | Japan | Sweden | ?
            says: Made in {:}.

      brewing accessory:
        <<: *broad
        also: coffee accessory | tea accessory | tamper | tea strainer
        shape: dripper | jug
        price: 22
        facts:
          made in: *any-made-in
          guarantee: *any-guarantee
          gift box: *any-gift-box

  storage:
    fallback: food container
    words: container | food storage
    size: capacity
    phrases: >-
      The lid lifts off with one hand. | The mouth is wide enough for a scoop. | Looks tidy in a row on an open shelf. |
      Straight sides waste no room. | A better home than a torn packet. | Takes a label well.
    praise: >-
      The shelf looks so much neater. | Easy to fill. | The lid is a pleasure to use. | Good enough to leave out. |
      I have since bought two more.
    gripes: >-
      Holds on to the smell of coffee. | The lid was stiff at first. | Fingerprints show. | Slow to dry after washing.
    facts:
      capacity: *teapot-capacity
      height:
        follows: capacity
        values: {500 ml: 11 cm, 1 L: 15 cm, 1.5 L: 19 cm}
        says: *height-says
      airtight:
        values: Yes | Yes | No | ?
        says: {Yes: The lid is airtight. | A seal in the lid keeps air out., No: The lid is not airtight.}
        reviews: {Yes: "Properly airtight, as my biscuits prove.", No: "Not airtight, so no good for biscuits."}
      stackable: *mug-stackable
    types:
      caddy:
        also: tea caddy | canister | coffee canister | storage tin | bread bin | crock
        shape: caddy
        price: 20
        grams: 440
        materials: Powder-coated steel | Stainless steel | Stoneware | Copper
        use: dry goods | tea and coffee
        substitutes: storage jar
        bundle: teapot

      storage jar:
        also: jar | container | preserving jar
        shape: storage_jar
        price: 15
        grams: 560
        materials: Glass | Stoneware
        use: an orderly pantry | rice, oats and lentils
        substitutes: caddy
        bundle: caddy

      food container:
        <<: *broad
        also: food storage | food storage container | food wrap | freezer bags
        shape: storage_jar | lunch_box
        price: 16
        facts:
          capacity: null
          height: null
          airtight: null
          stackable: null
          made in: *any-made-in
          guarantee: *any-guarantee
          gift box: *any-gift-box

  appliances:
    fallback: countertop appliance
    words: electrical | small appliance
    materials: Stainless steel | Plastic | Aluminium
    material_facts: ""
    phrases: >-
      The controls need no manual. | Rubber feet keep things steady. | The cord tucks away underneath. |
      The outside wipes clean. | Held together with screws, so repairs are possible. | Earns its place on the worktop.
    praise: >-
      Gives the same result every time. | Simple to work. | Feels solidly made. | In use every morning. |
      Looks smart on the counter.
    gripes: >-
      The cord is short. | Fingerprints show. | There was a smell on first use. | The markings on the dial are small.
    facts:
      guarantee:
        values: 2 years | 3 years
        says: *guarantee-says
    types:
      toaster:
        shape: toaster
        price: 70
        grams: 1700
        use: breakfast in a hurry | toast and crumpets
        bundle: kettle
        facts:
          power:
            values: 800 W | 900 W | 1,000 W
            step: 10
            says: &power-says It draws {}. | The rating is {}.
          browning levels:
            values: 5 levels | 7 levels
            says: Browning has {}. | The dial offers {}.
          defrost setting:
            values: Yes | No | ?
            says: {Yes: There is a setting for frozen bread., No: There is no defrost setting.}
            reviews: {Yes: The defrost button works well., No: "No defrost button, so frozen bread takes two goes."}
          takes bagels:
            values: Yes | No | ?
            says: {Yes: The slots are wide enough for bagels., No: The slots are too narrow for bagels.}
            reviews: {Yes: Bagels fit easily., No: Bagels do not fit.}

      blender:
        also: food processor | juicer | hand blender | smoothie maker
        shape: blender
        price: 120
        grams: 3600
        size: capacity
        use: smoothies | sauces and purées
        accessories: spatula
        facts:
          capacity:
            values: 1.2 L | 1.5 L | 2 L
            step: 12
            says: *capacity-says
          power:
            values: 600 W | 1,000 W | 1,400 W
            step: 25
            says: *power-says
          crushes ice:
            follows: power
            values: {600 W: "No | ?", "*": Yes}
            says: {Yes: There is power enough to crush ice., No: It is not made for crushing ice.}
            reviews: {Yes: Turns ice to snow in seconds., No: Cannot cope with ice.}
          noise level:
            follows: power
            values: {600 W: "78 dB | ?", "*": "85 dB | 90 dB | ?"}
            says: At full speed the noise is {}.
            reviews: My meter read {} at full speed.

      countertop appliance:
        <<: *broad
        also: small appliance
        shape: toaster | blender
        price: 75
        facts:
          guarantee: *any-guarantee
          made in: *any-made-in
          power: It is rated at {}. | 500 W | 900 W | 1,500 W | +12%

  bar and picnic:
    fallback: kitchen accessory
    words: barware | bar tools | lunch | picnic
    use: having people round | everyday use
    phrases: >-
      Feels good in the hand. | Rinses clean in a moment. | Made for use rather than display. | Takes up little room. |
      We use the same at home. | A safe present.
    praise: Works every time. | Nicely made. | Gets used every week. | Easy to clean. | Better than my old one.
    gripes: Stiff at first. | Scratches show. | Smaller than I pictured. | Fiddly to dry.
    facts:
      made in: *any-made-in
    types:
      corkscrew:
        also: bottle opener | wine opener
        shape: corkscrew
        price: 16
        grams: 110
        materials: Stainless steel
        facts:
          foil cutter:
            values: No | Yes | ?
            step: 10
            says:
              Yes: A foil cutter is built in.
              No: There is no foil cutter.
          gift box: *any-gift-box

      cocktail shaker:
        also: cocktail set | bar set
        shape: shaker
        price: 28
        grams: 330
        materials: Stainless steel | Copper
        size: capacity
        facts:
          capacity: It holds {}. | 500 ml | 750 ml | +18%
          gift box: *any-gift-box

      lunch box:
        also: lunchbox | bento box | lunch bag | meal prep container
        shape: lunch_box
        price: 20
        grams: 300
        materials: Recycled plastic | Stainless steel
        use: packed lunches | school and work
        size: capacity
        facts:
          capacity: It holds {}. | 700 ml | 1 L | 1.4 L | +18%
          leakproof:
            values: No | Yes | ?
            step: 15
            says:
              Yes: The lid is leakproof.
              No: The lid is not leakproof.
