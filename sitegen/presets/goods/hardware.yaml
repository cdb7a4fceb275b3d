goods: tools and hardware
words: hardware | diy | tool | workshop | home improvement
fallback: hardware item
suffixes: Hardware | Tools | Tool Supply | Ironmongers
taglines: The right tool for the job | Tools that earn their keep | Build it once, build it well
origin: behind the trade counter of a timber yard
test: put to work on a real building site

shared:
  made in: &any-made-in Made in {:}. | Germany | Taiwan | Poland | Mexico | China | ?
  guarantee: &any-guarantee It is guaranteed for {}. | 1 year | 2 years | 5 years | +8%
  grade: &any-grade It is made for {} use. | Home | Trade | +35%
  fixings included: &any-fixings-included
    values: No | Yes | ?
    says:
      Yes: Fixings are included.
      No: Fixings are not included.
  # What a broad type says in place of the wording of its group.
  broad: &broad
    broad: true
    materials: ""
    colours: ""
    packaging: tools
    accessories: ""
    substitutes: ""
    bundle: ""
    fits: {}
    use: repairs and improvements | jobs round the house | the workshop
    phrases: >-
      Tradespeople buy it from us again and again. | Plain, sound and fairly priced. | Tried in our own workshop. |
      From a maker we have stocked for years. | Ask at the counter if you are unsure. | Made for work, not for show.
    praise: >-
      Did the job. | Good quality for the money. | Better than the cheap kind. | Would use again. |
      Just what the job needed.
    gripes: >-
      No instructions came with it. | The packet was hard to open. | Dearer than it was. | The finish is a little rough.

defaults:
  colours: tools
  titles: >-
    {brand} {noun} | {brand} {model} {noun} | {line} {noun}, {size} | {line} {material} {noun} |
    {brand} {feature} {noun} | {line} {feature} {noun}, {size} | {line} {noun}

groups:
  hand tools:
    fallback: hand tool
    words: measuring
    materials: Steel | Chrome vanadium steel
    size: length
    phrases: >-
      Made to trade standards. | Built for daily use on site. | No frills, just what the job needs. |
      A favourite at our trade counter. | Easy to hold in work gloves. |
      The working surfaces are ground, not just stamped. | A wipe of oil keeps rust away. |
      The pattern that apprentices are told to buy.
    praise: >-
      Does the job properly. | Feels built to last. | As good as the big names. | Well balanced in the hand. |
      No wear after a whole renovation. | First out of the bag every time.
    gripes: >-
      The packaging was a struggle. | The markings are hard to read. | The finish is a bit rough. |
      A rust spot appeared after a damp week. | Rubs my palm after an hour.
    facts:
      guarantee: &guarantee
        values: 2 years | 5 years | 10 years
        step: 8
        says: &guarantee-says Guaranteed for {}. | The maker's guarantee runs for {}.
    types:
      claw hammer:
        also: hammer | mallet
        shape: hammer
        price: 24
        grams: 780
        materials: Steel
        size: head weight
        use: driving and pulling nails | framing and flooring
        accessories: toolbox
        bundle: tape measure | screwdriver
        facts:
          head weight:
            values: 450 g | 570 g | 680 g
            step: 14
            says: The head weighs {}. | It has a {} head.
          length:
            follows: head weight
            values: {450 g: 32 cm, 570 g: 34 cm, 680 g: 38 cm}
            says: &length-says It is {} long. | From end to end is {}.
          face:
            values: Smooth | Smooth | Milled
            says: The striking face is {}. | It has a {} face.
          magnetic nail starter:
            values: No | Yes | ?
            step: 10
            says: {Yes: A magnet in the head holds a nail for the first blow., No: There is no magnetic nail starter.}
            reviews: {Yes: The magnetic nail holder saves my thumb., No: "No nail magnet, so mind your fingers."}

      screwdriver:
        also: chisel
        shape: screwdriver
        price: 10
        grams: 105
        titled: drive
        use: fitting and repairs | hinges, handles and flat-packs
        substitutes: drill
        accessories: wood screws
        bundle: pliers | wrench
        fits: {wood screws: drive}
        facts:
          length:
            values: 150 mm | 200 mm | 250 mm
            step: 15
            says: *length-says
          drive:
            values: Cross-head | Slotted | Star
            says: The drive is {}. | Made for {} screws.
            listed: true
          magnetic tip:
            values: Yes | No | ?
            says: {Yes: The tip is magnetic., No: The tip is not magnetic.}
            reviews: {Yes: The magnetic tip holds screws well., No: "The tip is not magnetic, so screws drop off."}
          insulated:
            values: No | No | ?
            says: &insulated-says {Yes: Insulated for electrical work., No: It is not insulated for electrical work.}
            listed: true

      wrench:
        also: spanner | ratchet | socket set | hex key | allen key | torque wrench
        shape: wrench
        price: 16
        grams: 110
        size: spanner size
        use: stubborn nuts | bikes, mowers and bed frames
        substitutes: pliers
        accessories: hex bolts
        bundle: screwdriver | pliers
        fits: {hex bolts: spanner size}
        facts:
          spanner size:
            values: 10 mm | 13 mm | 17 mm
            step: 35
            says: It fits heads of {}. | The jaws are {} apart.
            listed: true
            metric: true
          length:
            follows: spanner size
            values: {10 mm: 140 mm, 13 mm: 170 mm, 17 mm: 210 mm}
            says: *length-says
          ratcheting:
            values: No | Yes
            step: 40
            says: {Yes: The ring end ratchets., No: "The ring end is fixed, with no ratchet."}
            reviews: {Yes: The ratchet end saves so much time., No: "No ratchet, just a plain ring."}
          finish:
            values: Satin | Polished
            says: The finish is {}.

      pliers:
        also: wire cutter
        shape: pliers
        price: 19
        grams: 260
        use: gripping and cutting | bending wire
        substitutes: wrench
        accessories: toolbox
        bundle: screwdriver | wrench
        facts:
          length:
            values: 160 mm | 180 mm | 200 mm
            step: 14
            says: *length-says
          cuts wire up to:
            follows: length
            values: {160 mm: 2 mm, 180 mm: 2.5 mm, 200 mm: 3 mm}
            says: It cuts wire up to {} thick. | The cutters manage wire of {}.
          insulated:
            values: No | Yes | ?
            step: 20
            says: *insulated-says
            listed: true
          spring loaded:
            values: No | Yes | ?
            says: {Yes: A spring opens the jaws., No: The jaws are not sprung.}
            reviews: {Yes: The spring opens the jaws for you., No: "No spring, so you open the jaws yourself."}

      hand saw:
        also: saw | hacksaw
        shape: saw
        price: 24
        grams: 460
        materials: Steel | Carbon steel
        use: clean cuts | timber and board
        substitutes: circular saw
        accessories: tape measure
        bundle: tape measure
        facts:
          length:
            values: 380 mm | 500 mm | 550 mm
            step: 10
            says: The blade is {} long. | It has a {} blade.
          teeth:
            values: 7 tpi | 9 tpi | 12 tpi
            says: The teeth are set at {}. | The pitch is {}.
          cut:
            follows: teeth
            values: {7 tpi: Coarse, 9 tpi: Medium, 12 tpi: Fine}
            says: &cut-says It leaves a {} cut.
            reviews: &cut-reviews I would call the cut {}.
          can be sharpened:
            values: No | Yes | ?
            step: 25
            says: &can-be-sharpened-says
              Yes: The teeth can be resharpened.
              No: The hardened teeth cannot be resharpened.

      tape measure:
        shape: tape_measure
        price: 14
        grams: 230
        materials: Plastic
        use: marking out | rooms, timber and furniture
        accessories: spirit level
        bundle: spirit level
        phrases: &tape-measure-phrases >-
          Easy to read in poor light. | Shrugs off a drop from a ladder. | Each one is checked against a master. |
          The ends are protected against knocks. | Wipes clean of dust and plaster. |
          Good work starts with good measuring.
        praise: &tape-measure-praise >-
          Dead accurate. | Easy to read. | Has survived several drops. | Agrees with my old one exactly. |
          Always within reach on site.
        gripes: &tape-measure-gripes >-
          Scuffs quickly. | Dust gets in. | Hard to read in bright sun. | Everybody borrows mine.
        facts:
          length:
            values: 3 m | 5 m | 8 m
            step: 35
            says: It extends to {}. | The blade runs to {}.
          standout:
            follows: length
            values: {3 m: 1.5 m, 5 m: "2.1 m | ?", 8 m: "2.7 m | ?"}
            says: The blade stands out {} unsupported.
            reviews: I get {} of blade out before the droop.
          scale:
            values: Metric | Metric and imperial
            says:
              Metric: The markings are metric only.
              Metric and imperial: The markings are both metric and imperial.
            reviews:
              Metric: Metric markings only, be warned.
              Metric and imperial: Handy to have both metric and imperial.
          magnetic hook:
            values: No | Yes | ?
            says: {Yes: The hook is magnetic., No: The hook is not magnetic.}
            reviews: {Yes: The magnetic hook clings to steel studs., No: The hook has no magnet.}

      spirit level:
        also: level
        shape: level
        price: 26
        grams: 560
        materials: Aluminium
        use: shelves and frames | tiling and fence posts
        accessories: tape measure
        bundle: tape measure
        phrases: *tape-measure-phrases
        praise: *tape-measure-praise
        gripes: *tape-measure-gripes
        facts:
          length:
            values: 40 cm | 60 cm | 120 cm
            step: 50
            says: *length-says
          accuracy:
            values: 1 mm/m | 0.5 mm/m
            step: 20
            says: Accurate to {}. | The vials read true to {}.
          vials:
            values: 3 vials
            says: &vials-says There are {}.
          magnetic edge:
            values: No | Yes | ?
            step: 12
            says: {Yes: One edge is magnetic., No: There are no magnets.}
            reviews: {Yes: The magnetic edge frees both hands., No: No magnets in the edge.}

      toolbox:
        also: tool box | tool chest
        shape: toolbox
        price: 42
        grams: 3600
        materials: Powder-coated steel | Plastic
        use: keeping a kit together | the van or the shed
        accessories: padlock
        bundle: claw hammer | screwdriver
        phrases: >-
          The catches close with a solid snap. | The lid stays open while you rummage. | The handle folds flat. |
          Ribs stiffen the base. | The hinge runs the full length. | Everything in one place at last.
        praise: >-
          Takes a beating. | The catches never spring open. | Comfortable to carry when full. |
          Holds more than I expected. | The shed is tidy at last.
        gripes: Tools rattle about. | The catches are stiff. | Scratches easily. | Slides around in the van.
        facts:
          length:
            values: 40 cm | 50 cm | 60 cm
            step: 28
            says: *length-says
          capacity:
            follows: length
            values: {40 cm: 13 L, 50 cm: 24 L, 60 cm: 40 L}
            says: &capacity-says It holds {}. | The capacity is {}.
          load limit:
            follows: length
            values: {40 cm: 12 kg, 50 cm: 18 kg | 20 kg, 60 cm: 25 kg | 30 kg}
            says: It carries up to {}. | The load limit is {}.
          lift-out tray:
            values: Yes | No | ?
            says: {Yes: A tray lifts out., No: There is no tray inside.}
            reviews: {Yes: The lift-out tray is good for small bits., No: "No tray, so small bits sink to the bottom."}
          lockable:
            values: Yes | Yes | No
            says: {Yes: There is an eye for a padlock., No: There is nowhere to fit a padlock.}
            reviews: {Yes: I keep a padlock on mine., No: Nowhere to put a padlock.}

      hand tool:
        <<: *broad
        also: >-
          tool | tool set | tool kit | clamp | vice | vise | hand plane | axe | crowbar | staple gun | caulking gun |
          craft knife | hatchet
        shape: wrench | pliers | hammer
        price: 20
        facts:
          guarantee: *any-guarantee
          made in: *any-made-in
          grade: *any-grade

  power tools:
    fallback: power tool
    materials: ""
    size: battery platform
    titled: motor
    titles: >-
      {brand} {model} {noun} | {line} {feature} {noun} | {line} {size} {noun} | {brand} {size} {feature} {noun} |
      {line} {model} {noun}
    phrases: >-
      Cordless, so the job need not be near a socket. | Rubber round the grip damps the vibration. |
      The motor cuts out before it can overheat. | Balanced around the handle. | Vents are placed clear of your hands. |
      Parts are kept for years. | The switch is easy to work in gloves.
    praise: >-
      Plenty of power for my jobs. | Well balanced. | Made a tedious job quick. | I do not miss the cord. |
      Has survived a whole loft conversion. | Starts smoothly.
    gripes: >-
      Dust packs into the vents. | The battery catch is stiff. | The manual is mostly warnings. | Warm after long use. |
      The rubber marks pale walls.
    facts:
      battery platform:
        values: 12 V | 18 V | 18 V
        step: 35
        says: It runs on {} batteries. | Part of the {} battery platform.
        listed: true
      motor:
        values: Brushed | Brushless
        step: 30
        says: The motor is {}. | It has a {} motor.
      battery included:
        values: No | Yes
        step: 30
        says:
          Yes: A battery and charger are included. | It comes with a battery and a charger.
          No: The battery and charger are sold separately. | Sold bare, without a battery.
        reviews:
          Yes: Came with a battery and charger, so I could start at once.
          No: No battery in the box, so budget for one.
      case included:
        values: No | Yes | ?
        says: &case-included-says {Yes: A carrying case is included., No: No carrying case is included.}
        reviews: &case-included-reviews {Yes: The carrying case is a bonus., No: "No case, only a cardboard box."}
      guarantee:
        values: 2 years | 3 years | 5 years
        step: 5
        says: *guarantee-says
    types:
      drill:
        also: drill driver | impact driver | cordless drill | hammer drill | impact wrench
        shape: drill
        price: 120
        grams: 1300
        use: drilling and driving | shelves, decks and flat-packs
        substitutes: screwdriver
        accessories: tool battery | drill bits | wood screws
        bundle: tool battery | drill bits
        fits: {tool battery: battery platform}
        facts:
          torque:
            follows: battery platform
            values: {12 V: 25 Nm | 35 Nm, 18 V: 50 Nm | 65 Nm | 80 Nm}
            says: Torque peaks at {}. | It delivers up to {}.
          chuck:
            follows: battery platform
            values: {12 V: 10 mm, 18 V: 13 mm}
            says: The chuck opens to {}. | It grips shanks up to {}.
          hammer action:
            follows: battery platform
            values: {12 V: No, 18 V: Yes | No}
            says: {Yes: A hammer setting tackles brick., No: There is no hammer action.}
            reviews: {Yes: The hammer setting went straight into brick., No: "No hammer action, so not one for brick."}

      circular saw:
        also: mitre saw | table saw | reciprocating saw | miter saw
        shape: circular_saw
        price: 160
        grams: 2900
        use: sheet goods and framing | long, straight cuts
        substitutes: hand saw
        accessories: tool battery | saw blade
        bundle: tool battery | saw blade
        fits: {tool battery: battery platform, saw blade: blade diameter}
        facts:
          blade diameter:
            follows: battery platform
            values: {12 V: 140 mm, 18 V: 165 mm | 184 mm}
            says: &blade-diameter-says The blade is {} across. | The blade size is {}.
            listed: true
          depth of cut:
            follows: blade diameter
            values: {140 mm: 42 mm, 165 mm: 55 mm, 184 mm: 64 mm}
            says: It cuts up to {} deep. | The deepest cut is {}.
          noise level:
            values: 92 dB | 97 dB | 102 dB | ?
            says: &noise-level-says The noise level is {}.
            reviews: &noise-level-reviews My meter read {} while working.

      sander:
        also: polisher
        shape: sander
        price: 80
        grams: 1150
        use: a smooth finish | doors and table tops
        accessories: sanding discs | tool battery
        bundle: sanding discs | tool battery
        fits: {tool battery: battery platform, sanding discs: disc diameter}
        facts:
          disc diameter:
            values: 125 mm | 125 mm | 150 mm
            step: 12
            says: &disc-diameter-says The disc size is {}. | Made for discs {} across.
            listed: true
          variable speed:
            values: Yes | No | ?
            says: {Yes: A dial varies the speed., No: There is one speed only.}
            reviews: {Yes: Turning the speed down helps on veneer., No: Only the one speed.}
          noise level:
            values: 76 dB | 82 dB | ?
            says: *noise-level-says
            reviews: *noise-level-reviews

      tool battery:
        also: drill battery | power tool battery
        shape: tool_battery
        price: 58
        grams: 560
        colours: Red | Yellow | Blue | Orange | Teal | Green
        size: capacity
        titled: battery platform
        use: working without a break | long days on site
        accessories: battery charger
        bundle: battery charger
        fits: {battery charger: battery platform}
        phrases: >-
          Each cell is watched for heat and load. | Holds a charge for months on the shelf. |
          Rubber corners take the knocks. | Slides home with a click. | Top up at any time without harm. |
          Power stays level until nearly flat.
        praise: >-
          Lasts well. | Clicks in with no play. | Still strong after a year. | No more waiting between jobs. |
          Survived a fall from the ladder.
        gripes: Stops with no warning. | The catch is stiff. | Sluggish in the cold. | Dear for what it is.
        facts:
          battery platform:
            values: 12 V | 18 V | 18 V
            step: 35
            says: It fits {} tools. | Part of the {} battery platform.
            listed: true
          motor: null
          battery included: null
          case included: null
          capacity:
            values: 2 Ah | 4 Ah | 5 Ah
            step: 30
            says: It stores {}. | The capacity is {}.
          charging time:
            follows: capacity
            values: {2 Ah: 40 minutes, 4 Ah: 75 minutes, 5 Ah: 95 minutes}
            says: A full charge takes about {}.
            reviews: Flat to full takes me {}.
          charge gauge:
            values: Yes | No | ?
            says: {Yes: Lights show the charge that is left., No: There is no charge gauge.}
            reviews: {Yes: The charge lights are useful., No: "No gauge, so you have to guess what is left."}

      battery charger:
        also: tool charger
        shape: tool_charger
        price: 42
        grams: 520
        use: the workshop bench | keeping batteries ready
        accessories: tool battery
        bundle: tool battery
        phrases: >-
          Stops by itself when the battery is full. | Waits for a hot battery to cool. |
          One light tells you all you need. | Rubber feet grip the bench. | Safe to leave plugged in. |
          The contacts sit clear of sawdust.
        praise: >-
          Charges without fuss. | The light is easy to see across the shed. | Batteries come off cool. |
          Takes little bench space. | Reliable so far.
        gripes: >-
          The lead is short. | Hums faintly. | The blink codes need the manual. | Needs two hands to release a battery.
        facts:
          battery platform:
            values: 12 V | 18 V | 18 V
            step: 20
            says: It charges {} batteries. | Part of the {} battery platform.
            listed: true
          motor: null
          battery included:
            values: No
            says: {No: No battery is included.}
          case included: null
          charging current:
            values: 2 A | 3 A | 4 A
            step: 20
            says: It charges at {}.
          wall mountable:
            values: Yes | No | ?
            says: {Yes: Slots in the back allow wall mounting., No: There are no slots for wall mounting.}
            reviews: {Yes: Mine is screwed to the wall by the slots in the back.}

      power tool:
        <<: *broad
        also: >-
          angle grinder | heat gun | nail gun | rotary tool | wood router | planer | air compressor | welder |
          soldering iron | glue gun
        shape: drill | sander
        price: 120
        facts:
          battery platform: null
          motor: null
          battery included: null
          case included: null
          guarantee: *any-guarantee
          made in: *any-made-in
          grade: *any-grade

  blades and bits:
    fallback: tool accessory
    words: tool accessory | consumable | abrasive
    colours: ""
    phrases: >-
      A fresh edge is the cheapest upgrade for any tool. | Made to run true. |
      Let the tool do the work and do not force the pace. | The size is marked clearly. |
      Shaped to clear dust quickly. | A regular on our trade customers' lists.
    praise: >-
      Leaves a clean result. | Lasted longer than my usual brand. | No wobble. | Works quickly. | I will stock up.
    gripes: >-
      The printing soon rubs off. | Clogs in resinous pine. | The packet does not close again. |
      Wears faster on old paint.
    types:
      drill bits:
        also: drill bit set | bit set
        shape: drill_bits
        price: 18
        grams: 220
        materials: Steel
        size: pieces
        titled: drills into
        use: clean holes | pilot holes and fixings
        bundle: drill
        facts:
          pieces:
            values: 5 pieces | 10 pieces | 19 pieces
            step: 55
            says: The set has {}. | There are {}.
          largest bit:
            follows: pieces
            values: {5 pieces: 8 mm, "*": 10 mm}
            says: The largest bit is {}. | Sizes go up to {}.
          drills into:
            values: Wood | Metal | Masonry
            says: The tips are ground for {}. | Made for drilling {}.
          shank:
            values: Round | Hex
            says: The shanks are {}.
          case included:
            values: Yes | No | ?
            says: *case-included-says
            reviews: *case-included-reviews

      saw blade:
        also: circular saw blade
        shape: saw_blade
        price: 22
        grams: 260
        materials: Steel
        size: blade diameter
        use: timber and sheet goods | replacing a tired blade
        bundle: circular saw
        facts:
          blade diameter:
            values: 140 mm | 165 mm | 184 mm
            step: 18
            says: *blade-diameter-says
            listed: true
          teeth:
            values: 24 teeth | 40 teeth | 60 teeth
            step: 22
            says: It has {}. | There are {}.
          cut:
            follows: teeth
            values: {24 teeth: Coarse, 40 teeth: Medium, 60 teeth: Fine}
            says: *cut-says
            reviews: *cut-reviews
          bore:
            values: 20 mm
            says: &bore-says The bore is {}.
            metric: true
          can be sharpened:
            values: Yes | No | ?
            says: *can-be-sharpened-says

      sanding discs:
        also: sandpaper | sanding sheets
        shape: sanding_discs
        price: 10
        packaging: Rust | Burgundy | Mustard
        size: count
        unit_price: true
        use: wood and filler | preparing to paint
        bundle: sander
        facts:
          disc diameter:
            values: 125 mm | 125 mm | 150 mm
            step: 15
            says: *disc-diameter-says
            listed: true
          grit:
            values: 60 | 120 | 240
            says: The grit is {}. | The abrasive is {} grit.
          best for:
            follows: grit
            values: {"60": Stripping, "120": Smoothing, "240": Finishing}
            says: Best for {}. | Choose this grade for {}.
          count:
            values: 10 | 25 | 50
            step: 75
            says: There are {} in a pack. | A pack holds {}.
          for wet sanding:
            values: No | No | Yes | ?
            says: {Yes: Suitable for wet sanding., No: For dry sanding only.}

      tool accessory:
        <<: *broad
        also: grinding disc | hole saw | router bit | tool belt
        shape: drill_bits | saw_blade
        price: 14
        facts:
          made in: *any-made-in
          guarantee: *any-guarantee
          grade: *any-grade

  fixings:
    fallback: fixing
    words: fastener | fitting | security
    materials: Zinc-plated steel | Stainless steel | Brass
    colours: ""
    size: length
    titles: >-
      {brand} {material} {noun} | {line} {noun}, {size} | {line} {material} {noun} | {brand} {feature} {noun} |
      {brand} {feature} {noun}, {size} | {line} {noun}
    phrases: >-
      Threads are rolled clean and sharp. | The heads are formed to resist rounding. |
      Each batch is tested to destruction. | The box closes again and stacks. |
      The size is printed large on the end of the box. | Worth keeping on the shelf.
    praise: >-
      Not one has snapped. | No duds in the box. | They go in cleanly. | The heads do not chew up. |
      I buy nothing else now.
    gripes: The box split in my bag. | A little oily to handle. | One or two had burrs. | The label peels off.
    facts:
      outdoor use:
        follows: material
        values: {Zinc-plated steel: No, "*": Yes}
        says: {Yes: Suitable for use outdoors. | Rain does no harm., No: For indoor use only.}
        reviews: {Yes: No rust after a winter outside., No: "Mine rusted outside, so keep to indoor jobs."}
    types:
      wood screws:
        also: screw
        shape: screws
        price: 8
        titled: drive
        unit_price: true
        use: joinery and general fixing | shelves and carcasses
        accessories: screwdriver | drill bits | wood glue
        bundle: screwdriver
        facts:
          length:
            values: 30 mm | 50 mm | 80 mm
            step: 28
            says: &wood-screws-length-says Each is {} long. | The length is {}.
          thickness:
            follows: length
            values: {30 mm: 3.5 mm, 50 mm: 4 mm, 80 mm: 5 mm}
            says: The shank is {} thick.
          drive:
            values: Cross-head | Slotted | Star
            says: The drive is {}. | You will need a {} driver.
            listed: true
          count:
            values: 50 | 100 | 200
            step: 70
            says: &count-says There are {} in a box. | A box holds {}.
          pilot hole needed:
            follows: material
            values: {Brass: Yes, "*": "No | Yes | ?"}
            says: {Yes: Drill a pilot hole first., No: No pilot hole is needed.}
            reviews: {Yes: You do need a pilot hole., No: I drove mine with no pilot holes and nothing split.}

      hex bolts:
        also: bolt | nuts and bolts | threaded rod
        shape: bolts
        price: 12
        titled: thread
        unit_price: true
        use: bolted joints | benches and brackets
        accessories: wrench
        bundle: wrench
        facts:
          length:
            values: 30 mm | 50 mm | 80 mm
            step: 25
            says: *wood-screws-length-says
            metric: true
          thread:
            values: M6 | M8 | M10
            step: 30
            says: The thread is {:}.
          spanner size:
            follows: thread
            values: {M6: 10 mm, M8: 13 mm, M10: 17 mm}
            says: The heads take a spanner of {}.
            listed: true
            metric: true
          count:
            values: 10 | 25 | 50
            step: 70
            says: *count-says
          nuts included:
            values: No | Yes | ?
            step: 15
            says: {Yes: Nuts are included., No: Nuts are sold separately.}
            reviews: {Yes: There was a nut for every bolt., No: No nuts in the box.}

      hinge:
        also: bracket
        shape: hinge
        price: 7
        grams: 110
        use: doors and cabinets | lids and hatches
        accessories: wood screws | screwdriver
        bundle: wood screws
        phrases: >-
          The holes are countersunk, so screws sit flush. | The knuckle turns without play. |
          Square corners suit a chiselled recess. | Works on either side. | The leaves are flat and true. |
          A drop of oil a year is all the care needed.
        praise: >-
          No squeak. | No sag so far. | Swings smoothly. | The holes lined up with the old ones. |
          Thicker than the one I replaced.
        gripes: The edges are sharp. | Stiff at first. | Came covered in oil. | Scratches easily.
        facts:
          length:
            values: 50 mm | 75 mm | 100 mm
            step: 45
            says: *length-says
          load limit:
            follows: length
            values: {50 mm: 8 kg, 75 mm: 25 kg, 100 mm: 50 kg}
            says: A pair carries up to {}. | The load limit is {} a pair.
            listed: true
          screws included:
            values: Yes | No | ?
            says: {Yes: Screws are included., No: Screws are not included.}
            reviews: {Yes: Matching screws were in the bag., No: No screws in the bag.}
          removable pin:
            values: No | Yes | ?
            says: {Yes: The pin lifts out., No: The pin is fixed.}

      padlock:
        also: lock | combination lock
        shape: padlock
        price: 16
        grams: 190
        materials: Brass | Stainless steel | Zinc-plated steel
        size: width
        use: lockers and cupboards | hasps and chains
        bundle: toolbox
        phrases: >-
          The shackle is hardened against saws. | Locks on both sides of the shackle. | Snaps shut without the key. |
          The body is machined from solid. | The key turns smoothly. | A little graphite keeps the pins free.
        praise: >-
          Feels solid. | Shuts with a reassuring click. | The key never sticks. | No play in the shackle. |
          Gives me peace of mind.
        gripes: The keys are small. | Fiddly in the dark. | Scuffs quickly. | The spring is fierce.
        facts:
          width:
            values: 30 mm | 40 mm | 50 mm
            step: 45
            says: The body is {} wide. | Across the body is {}.
          shackle:
            follows: width
            values: {30 mm: 5 mm, 40 mm: 6 mm, 50 mm: 8 mm}
            says: The shackle is {} thick. | Check that your hasp takes a shackle of {}.
          keys:
            values: 2 keys | 3 keys | 4 keys
            says: It comes with {}. | You get {}.
            reviews: There were {} in the pack.
          guarantee:
            values: 2 years | 10 years
            says: *guarantee-says

      fixing:
        <<: *broad
        also: fastener | nails | wall plugs | rivets | cable ties | castors | chain | rope
        shape: screws | bolts
        price: 8
        facts:
          outdoor use: null
          made in: *any-made-in
          guarantee: *any-guarantee
          grade: *any-grade

      hardware item:
        <<: *broad
        also: hardware | ironmongery
        shape: hinge | bolts | toolbox
        price: 18
        facts:
          outdoor use: null
          made in: *any-made-in
          guarantee: *any-guarantee
          grade: *any-grade

  decorating:
    fallback: decorating supply
    words: painting
    titles: >-
      {brand} {noun} | {line} {noun}, {size} | {line} {feature} {noun} | {brand} {feature} {noun}, {size} |
      {line} {noun} in {colour} | {brand} {grade} {noun}
    types:
      paint:
        also: emulsion | primer | varnish | spray paint | wood stain | wall paint
        shape: paint_can
        price: 36
        colours: home
        size: volume
        titled: finish
        unit_price: true
        use: a fresh coat indoors | rooms that need a lift
        accessories: paintbrush | paint roller
        bundle: paintbrush | paint roller
        phrases: >-
          Stir well before use. | Flows out to hide brush marks. | Thick enough not to spatter. |
          Try a patch first, as light changes a colour. | Brushes rinse clean in water. | Rich in pigment.
        praise: >-
          Goes on smoothly. | Dried to a very even finish. | Hardly any drips. | Touch-ups do not show. |
          The room looks new.
        gripes: >-
          The lid is a fight. | Needs a lot of stirring. | Looks alarming while wet. | The tin dribbles when poured.
        facts:
          volume:
            values: 1 L | 2.5 L | 5 L
            step: 80
            says: &volume-says The container holds {}. | You get {}.
          coverage:
            follows: volume
            values: {1 L: 12 m², 2.5 L: 30 m², 5 L: 60 m²}
            says: One tin covers about {} in a single coat.
          finish:
            values: Matte | Eggshell | Satin
            step: 6
            says: The finish is {}. | Expect a {} finish.
          coats:
            values: 1 coat | 2 coats | 2 coats | 3 coats
            says: Most walls need {}. | Allow for {}.
            reviews: I needed {} for full cover.
          drying time:
            values: 1 hour | 2 hours | 4 hours | ?
            says: Dry to the touch in {}. | Allow {} to dry.
            reviews: Mine was dry in {}.
          washable:
            follows: finish
            values: {Matte: "No | Yes | ?", "*": Yes}
            says: {Yes: Marks can be washed off once dry., No: The dry surface is not washable.}
            reviews: {Yes: Crayon washed straight off the wall., No: "Not washable, as I found with a sponge."}
          low odour: &low-odour
            values: Yes | Yes | No | ?
            says: {Yes: There is very little odour., No: "Expect a strong odour, and open the windows."}
            reviews: {Yes: Hardly any smell., No: The smell is strong.}

      paintbrush:
        also: paint brush
        shape: brush
        price: 9
        grams: 80
        materials: Beech | Plastic
        size: width
        use: edges and corners | skirting and doors
        substitutes: paint roller
        accessories: paint
        bundle: paint roller
        phrases: &paintbrush-phrases >-
          Holds plenty of paint. | Lays paint off smoothly. | The handle is shaped for a relaxed grip. |
          Wash straight after use for a long life. | Releases paint evenly from start to end of a stroke. |
          The one our decorators ask for.
        praise: &paintbrush-praise >-
          Leaves a smooth finish. | Washed out like new. | Comfortable all afternoon. | Few drips. |
          Worth paying more than for a throwaway.
        gripes: &paintbrush-gripes >-
          Takes ages to rinse. | Slow to dry. | Paint creeps up to the handle. | Lost a little shape after several jobs.
        facts:
          width:
            values: 25 mm | 50 mm | 75 mm
            step: 40
            says: &width-says It is {} wide. | The working width is {}.
          bristles:
            values: Synthetic | Natural
            step: 10
            says: The bristles are {}. | It has {} bristles.
          suits:
            follows: bristles
            values: {Synthetic: Water-based paint, Natural: Oil-based paint}
            says: Best with {}. | Use with {}.
          sheds: &sheds
            values: No | No | Yes | ?
            says: {Yes: Expect a few loose fibres at first., No: There is no shedding.}
            reviews: {Yes: Mine shed a few fibres into the paint., No: Not one stray fibre in the paint.}
          hanging hole: &hanging-hole
            values: Yes | No | ?
            says: {Yes: The handle has a hole for hanging., No: The handle has no hole for hanging.}

      paint roller:
        also: roller
        shape: roller
        price: 12
        grams: 300
        materials: Plastic | Recycled plastic
        size: width
        use: walls and ceilings | covering a room quickly
        substitutes: paintbrush
        accessories: paint
        bundle: paintbrush
        phrases: *paintbrush-phrases
        praise: *paintbrush-praise
        gripes: *paintbrush-gripes
        facts:
          width:
            values: 10 cm | 18 cm | 23 cm
            step: 30
            says: *width-says
          pile:
            values: Short | Medium | Long
            says: The pile is {}.
          suits:
            follows: pile
            values: {Short: Smooth surfaces, Medium: Ordinary plaster, Long: Rough walls}
            says: Best on {}. | Use on {}.
          takes a pole:
            values: Yes | No | ?
            says: {Yes: The handle takes an extension pole., No: The handle does not take an extension pole.}
            reviews: {Yes: Screwed straight on to my pole., No: Will not go on a pole.}
          sheds: *sheds

      wood glue:
        also: glue | adhesive | sealant
        shape: glue
        price: 8
        colours: ""
        packaging: White | Cream
        size: volume
        unit_price: true
        use: lasting joints | repairs and new work
        accessories: sanding discs | wood screws
        phrases: >-
          A close joint ends up stronger than the wood. | Wipe off the excess with a damp rag. |
          The nozzle lays a fine bead. | Sands without clogging. | Keep from frost. |
          A thin coat on both faces works best.
        praise: >-
          The joint has not budged. | Spreads easily. | Saved a favourite chair. | A little goes a long way. |
          Cleans up with water.
        gripes: The nozzle clogs. | Runs on upright joints. | The cap is easy to lose. | Thickens in a cold shed.
        facts:
          volume:
            values: 250 ml | 500 ml | 1 L
            step: 60
            says: *volume-says
          clamp time:
            values: 10 minutes | 30 minutes | 60 minutes
            says: Clamp for {}. | The clamps can come off after {}.
            reviews: I had the clamps off after {}.
          waterproof:
            values: No | Yes
            step: 20
            says: {Yes: The bond is waterproof., No: The bond is not waterproof.}
          dries clear:
            values: Yes | No | ?
            says: {Yes: The glue line dries clear., No: The glue line dries yellow.}
            reviews: {Yes: Dried perfectly clear., No: "Dries yellow, not clear."}
          low odour: *low-odour

      decorating supply:
        <<: *broad
        also: filler | paint tray | dust sheet | paint stripper | solvent | caulk
        shape: paint_can | roller
        price: 12
        facts:
          made in: *any-made-in
          grade: *any-grade
          outdoor use:
            values: No | Yes | ?
            step: 10
            says:
              Yes: It can be used outdoors.
              No: It is for indoor use only.

  garden:
    fallback: garden tool
    words: gardening | garden tool
    titles: >-
      {brand} {noun} | {line} {noun}, {size} | {line} {material} {noun} | {brand} {grade} {noun} | {line} {noun}
    phrases: >-
      Made for years of seasons. | Rinse and dry before putting away. | Comfortable with or without gloves. |
      Tried on our own allotment. | A traditional pattern, little changed. | Earns its place in the shed.
    praise: >-
      Makes garden jobs a pleasure. | Well balanced. | Came through its first year unscathed. |
      Better than the one I inherited. | In use every weekend.
    gripes: >-
      Looked well used within a week. | The label left glue behind. | Slippery with muddy hands. |
      Tiring after a long session.
    facts:
      guarantee: *guarantee
    types:
      spade:
        also: shovel
        shape: spade
        price: 36
        grams: 1900
        materials: Stainless steel | Carbon steel
        size: length
        use: digging and planting | edging a border
        substitutes: garden fork
        accessories: trowel
        bundle: garden fork | trowel
        facts:
          length: &length
            values: 95 cm | 105 cm | 115 cm
            step: 8
            says: *length-says
          head width: &head-width
            values: 14 cm | 19 cm
            step: 10
            says: &head-width-says The head is {} wide.
          foot treads:
            values: Yes | No | ?
            says: {Yes: Treads on the head spare your boots., No: There are no foot treads.}
            reviews: {Yes: The treads are kind to my feet., No: "No treads, so wear stout boots."}
          replaceable shaft: &replaceable-shaft
            values: Yes | No | ?
            says: {Yes: The shaft can be replaced., No: The shaft cannot be replaced.}

      garden fork:
        also: digging fork | border fork
        shape: garden_fork
        price: 36
        grams: 1900
        materials: Stainless steel | Carbon steel
        size: length
        use: breaking up soil | lifting potatoes
        substitutes: spade
        bundle: spade
        facts:
          length: *length
          head width: *head-width
          tines:
            values: 4 tines
            says: *vials-says
          replaceable shaft: *replaceable-shaft

      trowel:
        also: hand trowel
        shape: trowel
        price: 14
        grams: 240
        materials: Stainless steel | Carbon steel
        size: length
        use: potting and planting out | bulbs and seedlings
        accessories: flower pot
        bundle: secateurs | spade
        facts:
          length:
            values: 28 cm | 32 cm
            step: 12
            says: *length-says
          head width:
            values: 6 cm | 8 cm
            says: *head-width-says
          depth marks:
            values: Yes | No | ?
            says: {Yes: Depth marks are etched on the blade., No: The blade has no depth marks.}
            reviews: {Yes: The depth marks help with bulbs., No: No depth marks on the blade.}
          hanging hole: *hanging-hole

      secateurs:
        also: pruners | pruning shears | loppers
        shape: secateurs
        price: 28
        grams: 230
        materials: Carbon steel | Stainless steel
        size: length
        use: roses and shrubs | pruning and deadheading
        bundle: trowel
        facts:
          length:
            values: 18 cm | 21 cm
            step: 12
            says: *length-says
          cuts stems up to:
            follows: length
            values: {18 cm: 15 mm, 21 cm: 22 mm | 25 mm}
            says: It cuts stems up to {} thick.
          suits left-handers:
            values: No | Yes | ?
            says: {Yes: The catch and grips suit either hand., No: Made for the right hand only.}
            reviews: {Yes: Fine in my left hand., No: No good for left-handers.}
          replaceable blade:
            values: No | Yes | ?
            step: 25
            says: {Yes: The blade can be replaced., No: The blade cannot be replaced.}

      watering can:
        shape: watering_can
        price: 26
        grams: 1300
        materials: Powder-coated steel | Recycled plastic | Galvanised steel
        colours: Green | Forest green | Sage | Red | Cream | Charcoal
        size: capacity
        use: pots and borders | the greenhouse
        substitutes: garden hose
        accessories: flower pot
        facts:
          capacity:
            values: 5 L | 7 L | 9 L
            step: 20
            says: *capacity-says
          removable rose:
            values: Yes | Yes | No
            says: {Yes: The rose comes off for a plain stream., No: The rose is fixed.}
            reviews: {Yes: The rose pulls off for cleaning., No: The rose does not come off.}
          frost proof: &frost-proof
            values: Yes | No | ?
            says: {Yes: It is frost proof., No: Bring indoors before a frost.}
            reviews: {Yes: Stood out through hard frosts unharmed.}
          measuring marks:
            values: Yes | No | ?
            says: {Yes: Measuring marks help with mixing feed., No: There are no measuring marks.}

      garden hose:
        also: hose | hosepipe
        shape: hose
        price: 38
        grams: 3600
        materials: Rubber | Plastic
        colours: Green | Yellow | Grey | Blue
        size: length
        use: lawns and borders | watering and washing down
        substitutes: watering can
        facts:
          length:
            values: 15 m | 25 m | 40 m
            step: 45
            says: *length-says
          bore:
            values: 13 mm | 16 mm
            step: 15
            says: *bore-says
          tap fittings included:
            values: Yes | No | ?
            says: {Yes: Tap fittings are included., No: Tap fittings are sold separately.}
            reviews: {Yes: The tap fittings were in the pack., No: I had to buy tap fittings.}
          frost proof: *frost-proof

      flower pot:
        also: flowerpot | garden pot | garden planter | plant pot | planter | pot
        shape: flower_pot
        price: 16
        grams: 2200
        materials: Terracotta | Stoneware | Recycled plastic
        colours: home
        size: diameter
        use: herbs and bedding plants | a doorstep or a patio
        accessories: trowel | watering can
        phrases: >-
          Tapered, so a root ball slides out whole. | The rim gives a good grip. | Looks best in a group. |
          Empty ones nest for the winter. | A plain shape that flatters any plant. | Stands firm in a breeze.
        praise: >-
          My rosemary is thriving. | A good, classic shape. | Has not blown over. | Smartens up the doorstep. |
          Going back for more.
        gripes: >-
          Water marks show. | The rim is slightly uneven. | Dries out fast in summer. | Leaves a ring on the paving.
        facts:
          guarantee: null
          diameter:
            values: 18 cm | 26 cm | 34 cm
            step: 65
            says: It measures {} across. | The rim is {} wide.
          capacity:
            follows: diameter
            values: {18 cm: 2.5 L, 26 cm: 8 L, 34 cm: 18 L}
            says: It holds {} of compost.
          drainage hole:
            values: Yes | Yes | No
            says: {Yes: There is a drainage hole., No: There is no drainage hole.}
            reviews: {Yes: Drains well through the hole in the base., No: "No drainage hole, so water with care."}
          saucer included:
            values: No | ?
            says: {No: No saucer is included.}
            reviews: {No: I had to find my own saucer.}
          frost proof: *frost-proof

      garden tool:
        <<: *broad
        also: gardening tool | garden tool set | weeder
        shape: trowel | spade
        price: 24
        facts:
          guarantee: *any-guarantee
          made in: *any-made-in
          grade: *any-grade

  plumbing:
    fallback: plumbing part
    words: taps | faucets | bathroom fixtures | plumbing fixtures
    colours: ""
    packaging: White
    use: a refit or a repair | plumbers and confident amateurs
    phrases: >-
      Connects to standard pipework. | Checked for leaks at the factory. | Plumbers ask for it by name. |
      Spare seals are easy to find. | Easy to keep free of limescale. | Turn off the water before you start.
    praise: No leaks. | My plumber approved. | Fitted in an hour. | Feels solid. | Still like new.
    gripes: I needed an adapter. | The diagram is unclear. | Shows water marks. | Awkward in a tight space.
    facts:
      guarantee: *any-guarantee
      made in: *any-made-in
    types:
      tap:
        also: faucet | mixer tap | kitchen tap | basin tap | bath tap
        shape: tap
        price: 110
        grams: 1500
        materials: Stainless steel | Brass
        size: height
        facts:
          height: It stands {} tall. | 15 cm | 25 cm | 38 cm | +25%

      shower head:
        also: showerhead | shower set | hand shower | shower mixer
        shape: shower_head
        price: 55
        grams: 600
        materials: Stainless steel | Brass
        size: diameter
        facts:
          diameter: The head is {} across. | 12 cm | 20 cm | 25 cm | +35%
          spray patterns: There are {} spray patterns. | 2 | 3 | 5 | +10%

      sink:
        also: washbasin | wash basin | kitchen sink | bathroom sink | vanity unit
        shape: sink
        price: 170
        grams: 12000
        size: width
        facts:
          width: It is {} wide. | 45 cm | 55 cm | 70 cm | +25%

      toilet:
        also: wc
        shape: toilet
        price: 260
        grams: 32000
        facts:
          soft close:
            values: No | Yes | ?
            step: 10
            says:
              Yes: The seat closes slowly.
              No: The seat is not soft-close.

      bathtub:
        also: bath tub | freestanding bath
        shape: bathtub
        price: 620
        grams: 38000
        size: length
        facts:
          length: It is {} long. | 150 cm | 170 cm | 180 cm | +15%

      plumbing part:
        broad: true
        also: >-
          pipe fitting | pipe | valve | drain | water pump | plunger | water filter | toilet seat | bidet | cistern |
          shower tray
        shape: pipe_elbow
        price: 12
        packaging: Gold | Silver | Terracotta
        facts:
          grade: *any-grade

  electrical:
    fallback: electrical part
    words: electrical supplies | wiring | power and electrical
    colours: White | Black | Grey
    use: home and workshop | a tidy, safe job
    phrases: >-
      Tested before it leaves the factory. | Electricians buy it from us by the box. | The rating is clearly marked. |
      Plain and dependable. | Ask an electrician if you are unsure.
    praise: Works as it should. | Feels solid. | My electrician approved. | Neat and tidy. | No trouble so far.
    gripes: Bulkier than it looks. | The markings are tiny. | No instructions came with it. | Dearer than it was.
    facts:
      guarantee: *any-guarantee
      made in: *any-made-in
    types:
      extension lead:
        also: extension cord | power strip | surge protector | cable reel
        shape: power_strip
        price: 18
        grams: 480
        size: length
        facts:
          length: The lead is {} long. | 2 m | 5 m | 10 m | +35%
          surge protection:
            values: No | Yes | ?
            step: 30
            says:
              Yes: It guards against surges.
              No: There is no surge protection.

      light switch:
        also: dimmer switch | wall switch
        shape: light_switch
        price: 12
        grams: 110
        facts:
          dimmer:
            values: No | Yes | ?
            step: 70
            says:
              Yes: It dims the light.
              No: It is a plain on and off switch.

      generator:
        also: portable generator | power station
        shape: generator
        price: 620
        grams: 21000
        colours: tools
        size: output
        facts:
          output: It supplies up to {}. | 1,000 W | 2,000 W | 3,500 W | +55%

      solar panel:
        also: solar module | solar charger
        shape: solar_panel
        price: 170
        grams: 6500
        colours: ""
        packaging: Silver
        size: output
        facts:
          output: It gives up to {}. | 50 W | 100 W | 200 W | +65%

      multimeter:
        also: voltage tester | clamp meter
        shape: multimeter
        price: 42
        grams: 320
        colours: tools
        facts:
          backlit:
            values: No | Yes | ?
            step: 12
            says:
              Yes: The display lights up.
              No: The display is not lit.

      electrical part:
        broad: true
        also: >-
          circuit breaker | fuse | junction box | electrical wire | conduit | transformer | electric motor | doorbell |
          wall socket | electrical outlet | switch plate | inverter | stud finder | moisture meter | laser measure
        shape: light_switch | cable
        price: 14
        facts:
          grade: *any-grade

  building:
    fallback: building material
    words: building materials | building supplies | flooring | doors | fencing | ladders
    colours: ""
    packaging: Natural | Stone
    use: renovations | builders and keen amateurs | a job that has to last
    phrases: >-
      Measure twice before you order. | Builders come back for it. | Consistent from batch to batch. |
      Stored under cover in our yard. | Straightforward with ordinary tools. | Ask us if you need help with quantities.
    praise: >-
      Good, consistent quality. | The job went smoothly. | My builder was happy. | Arrived undamaged. |
      Looks very smart.
    gripes: Heavy to move. | One corner was chipped. | The shade varies a little. | Took longer than I planned.
    facts:
      made in: *any-made-in
    types:
      ladder:
        also: stepladder | step ladder | step stool | extension ladder | work platform
        shape: ladder
        price: 95
        grams: 6000
        materials: Aluminium | Fibreglass
        colours: Silver | Yellow
        phrases: >-
          The treads are deep and grippy. | Folds flat against a wall. | The feet do not mark floors. |
          Locks open with a clear click. | Easy for one person to carry.
        praise: Feels very steady. | Light to carry. | Stores easily. | I use it more than I thought.
        size: steps
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          steps: There are {} steps. | 3 | 5 | 7 | +35%
          load limit: It carries up to {}. | 120 kg | 150 kg | +12%

      door handle:
        also: door knob | cabinet handle | drawer pull | cabinet knob
        shape: door_handle
        price: 26
        grams: 420
        materials: Stainless steel | Brass
        facts:
          fixings included: *any-fixings-included
          guarantee: *any-guarantee

      door:
        also: interior door | front door
        shape: door
        price: 190
        grams: 24000
        colours: White | Natural | Sage | Navy
        size: width
        facts:
          width: It is {} wide. | 69 cm | 76 cm | 84 cm | +6%
          fire rated:
            values: No | Yes | ?
            step: 40
            says:
              Yes: It is fire rated.
              No: It is not fire rated.

      tiles:
        also: wall tiles | floor tiles | mosaic tiles | paving slabs
        shape: tiles
        price: 38
        materials: Ceramic | Porcelain
        colours: pastel
        size: tile size
        facts:
          tile size: Each measures {}. | 10 × 10 cm | 20 × 20 cm | 30 × 60 cm | +15%
          suits floors:
            values: No | Yes | ?
            step: 15
            says:
              Yes: They can be laid on floors.
              No: They are for walls only.

      floorboards:
        also: laminate flooring | wood flooring | vinyl flooring | decking
        shape: planks
        price: 58
        materials: Oak | Walnut | Bamboo
        facts:
          coverage: A pack covers {}. | 1.5 m² | 2 m² | 2.5 m² | +25%
          underfloor heating:
            values: No | Yes | ?
            says:
              Yes: They suit underfloor heating.
              No: They do not suit underfloor heating.

      timber board:
        also: timber | lumber | plywood | skirting board | moulding
        shape: planks
        price: 16
        materials: Pine | Oak
        size: length
        facts:
          length: It is {} long. | 1.8 m | 2.4 m | 3 m | +28%
          treated:
            values: No | Yes | ?
            step: 15
            says:
              Yes: It is treated for outdoor use.
              No: It is untreated.

      wallpaper:
        also: wall covering | wall mural | wall paper
        shape: wrapping_paper
        price: 48
        colours: pastel
        titled: pattern
        facts:
          pattern: Striped | Floral | Dotted | Plain
          roll length: A roll is {} long. | 5 m | 10 m | +70%

      building material:
        broad: true
        also: >-
          house bricks | cement | wall plaster | plasterboard | drywall | insulation | roofing | grout | door lock |
          door knocker | latch | gate | fence panel | fence post
        shape: bricks | planks
        price: 22
        packaging: Terracotta | Natural
        facts:
          grade: *any-grade
          outdoor use:
            values: No | Yes | ?
            step: 10
            says:
              Yes: It can be used outdoors.
              No: It is for indoor use only.
