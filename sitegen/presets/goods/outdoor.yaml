goods: clothing and gear for the outdoors
fallback: outdoor gear
words: outdoor | camping | hiking | gear | equipment | trail
suffixes: Outdoor | Outfitters | Mountain Supply | Trail Co.
taglines: Gear for the long way round | Go further, carry less | Ready for whatever the sky does
origin: after a very wet week in the hills
test: carried through a season of bad weather

# Facts that several types take by alias.
shared:
  origin: &origin Made in {:}. | The country of origin is {:}. | Portugal | Germany | Italy | Taiwan | Canada | ?
  carry bag: &carry_bag
    values: Yes | No | ?
    says:
      Yes: A carry bag is included. | It comes with a bag.
      No: No carry bag is included.
  rainproof: &rainproof
    values: Yes | No | ?
    says:
      Yes: It is waterproof. | Water does not get through.
      No: It is not waterproof.
  recyclable: &recyclable
    values: Yes | Yes | No | ?
    says:
      Yes: The packaging can be recycled. | All the packaging is recyclable.
      No: The packaging cannot be recycled.
defaults:
  materials: Ripstop nylon | Recycled polyester | Nylon
  colours: trail
  facts:
    guarantee:
      values: 2 years | 5 years
      step: 6
      says: Guaranteed for {}. | The maker's guarantee runs for {}.

groups:
  shelter:
    fallback: camping gear
    words: camp
    phrases: >-
      Every point of strain is reinforced. | Small tears can be patched in the field. |
      Easy to handle with cold fingers. | Proven over a season in the hills. |
      The bag is cut generously, so packing is no fight. | Dry thoroughly before storing. |
      Reflective details show up by torchlight.
    praise: >-
      Came through a blustery weekend unscathed. | Packs away easily. | Well thought out. |
      Has come on every trip since. | The stitching is faultless. | Dries quickly in the morning.
    gripes: >-
      Shows dirt quickly. | The instructions could be clearer. | Rustles in the wind. |
      The stuff sack is plain and flimsy. | The first attempt took some head-scratching.
    types:
      tent:
        also: bivy | bivvy | backpacking tent | family tent | dome tent
        shape: tent | tunnel_tent
        looks: {Dome: tent, Tunnel: tunnel_tent}
        price: 320
        grams: 2300
        size: sleeps
        titled: design
        use: nights in the hills | weekend camps
        substitutes: tarp | hammock
        accessories: tent footprint | sleeping mat | lantern
        bundle: tent footprint | sleeping bag
        fits: {tent footprint: sleeps}
        facts:
          sleeps:
            values: 1-person | 2-person | 3-person | 4-person
            step: 26
            says: The inner is a {} size. | Built as a {} shelter.
          floor area:
            follows: sleeps
            values: {1-person: 1.9 m², 2-person: 2.8 m², 3-person: 3.9 m², 4-person: 5.2 m²}
            says: The floor covers {}. | There is {} of floor.
          peak height:
            follows: sleeps
            values: {1-person: 95 cm, 2-person: 102 cm | 108 cm, 3-person: 115 cm, 4-person: 135 cm}
            says: Headroom peaks at {}. | The highest point inside is {}.
          design: Dome | Tunnel
          freestanding:
            follows: design
            values: {Dome: Yes, Tunnel: No}
            says: {Yes: It stands without pegs., No: It needs pegs to stand.}
            reviews: {Yes: "Stands up unpegged, which helps on rock.", No: Will not stand until pegged out.}
          seasons:
            values: 3-season | 3-season | 4-season
            step: 25
            says: Rated for {} use. | The rating is {}.
          waterproof rating:
            follows: seasons
            values: {3-season: "1,500 mm | 3,000 mm", 4-season: "5,000 mm"}
            says: &waterproof-rating-says The fabric is waterproof to {}. | The hydrostatic head is {}.
            metric: true
          pitching time:
            values: 5 minutes | 8 minutes | 12 minutes | ?
            says: Pitching takes about {}. | Allow {} to pitch.
            reviews: Pitching takes me {}. | From bag to pitched took {}.

      tent footprint:
        also: footprint | groundsheet
        shape: footprint
        price: 42
        grams: 270
        colours: Charcoal | Olive | Black | Grey
        size: sleeps
        use: stony pitches | sparing a tent's floor
        substitutes: tarp
        bundle: tent
        facts:
          sleeps:
            values: 1-person | 2-person | 3-person | 4-person
            step: 24
            says: Cut for a {} tent. | It fits under a {} tent.
            listed: true
          floor area:
            follows: sleeps
            values: {1-person: 1.8 m², 2-person: 2.7 m², 3-person: 3.8 m², 4-person: 5 m²}
            says: It covers {}.
          waterproof rating:
            values: 3,000 mm | 5,000 mm | ?
            says: *waterproof-rating-says
            metric: true
          pegs included: &pegs-included
            values: No | Yes | ?
            says: {Yes: Pegs are included., No: Pegs are not included.}
            reviews: {Yes: There were pegs in the bag., No: No pegs in the bag.}

      tarp:
        also: shelter | awning
        shape: tarp
        price: 90
        grams: 520
        size: length
        use: light and fast camps | rainy evenings at camp
        substitutes: tent
        accessories: trekking poles
        bundle: hammock
        facts:
          length:
            values: 2.5 m | 3 m | 4 m
            step: 30
            says: &length-says It is {} long. | The length is {}.
          width:
            follows: length
            values: {2.5 m: 2 m, "*": 3 m}
            says: &width-says It is {} wide. | The width is {}.
          waterproof rating:
            values: 1,500 mm | 3,000 mm
            step: 10
            says: *waterproof-rating-says
            metric: true
          tie-outs:
            values: 8 points | 12 points | 16 points
            says: There are {} to tie out from. | Guy lines attach at {}.
          pegs included: *pegs-included

      hammock:
        shape: hammock
        price: 65
        grams: 480
        size: width
        use: camps among trees | lazy afternoons
        substitutes: tent
        accessories: tarp | camp pillow
        bundle: tarp
        facts:
          width:
            values: 140 cm | 190 cm
            step: 28
            says: *width-says
          length:
            values: 2.8 m | 3.2 m
            says: *length-says
          load limit:
            follows: width
            values: {140 cm: 120 kg | 150 kg, 190 cm: 180 kg | 220 kg}
            says: &load-limit-says It takes up to {}. | The load limit is {}.
            listed: true
          straps included:
            values: No | Yes
            step: 18
            says: {Yes: Tree straps are included., No: Tree straps are sold separately.}
            reviews: {Yes: The tree straps came in the bag., No: You have to buy tree straps separately.}
          insect net:
            values: No | No | ?
            says: {No: There is no insect net.}
            reviews: {No: "No insect net, so bring repellent."}

      camp chair:
        also: camping chair
        shape: camp_chair
        price: 80
        grams: 1000
        use: evenings by the fire | festivals and riverbanks
        accessories: lantern | camp mug
        phrases: >-
          The frame snaps together on its own cord. | The seat cradles you at an easy angle. |
          Pockets for the poles are doubly reinforced. | Folds into its own bag. | The feet are capped in rubber. |
          Better than a log at the end of a long day.
        praise: >-
          Comfortable for a whole evening. | Up in a minute. | Sturdier than it looks. | Everyone tries to steal mine. |
          Lives in the car now.
        gripes: >-
          The feet sink in soft ground. | Getting out is undignified. | Blows over when empty. |
          The last corner is a stretch to fit.
        facts:
          load limit:
            values: 110 kg | 120 kg | 145 kg
            step: 10
            says: *load-limit-says
            listed: true
          seat height:
            values: 26 cm | 34 cm | 42 cm
            step: 8
            says: The seat is {} off the ground.
          packed length:
            values: 35 cm | 40 cm | 46 cm
            says: &packed-length-says It packs down to {} long. | Packed, the length is {}.
          side pocket:
            values: Yes | No | ?
            says: {Yes: There is a side pocket., No: There are no pockets.}
            reviews: {Yes: The side pocket holds my phone., No: No pocket for a phone or a drink.}
      camping gear:
        also: camping equipment | camping accessory | tent pegs | camp table | mosquito net
        broad: true
        shape: tent | camp_chair
        price: 50
        use: weekend camps | nights outdoors
        materials: ''
        phrases: &gear_phrases >-
          Proven over a season outdoors. | Easy to handle with cold fingers. | There is little to go wrong. |
          Dry thoroughly before storing. | Our own staff take the same.
        praise: &gear_praise >-
          Has come on every trip since. | Well thought out. | No wear after a summer of use. | Simple and well made.
        gripes: &gear_gripes Shows dirt quickly. | The instructions could be clearer. | Bulkier than I pictured.
        facts:
          made in: *origin
          carry bag: *carry_bag

  sleep:
    fallback: camp bedding
    words: sleeping
    size: length
    phrases: >-
      The fabric is soft against the skin. | Air well after each trip. |
      A good night makes the next day's miles easier. | Comes with its own sack. | Tested on our own nights out. |
      The seams lie flat, where you will not feel them.
    praise: >-
      Slept right through. | Packs down well. | The best night I have had in a tent. |
      No wear after a summer of trips. | Comfortable on my side too.
    gripes: >-
      Rustles when I turn over. | A wrestle to get back in the sack. | Slides about on the tent floor. |
      There was a smell at first.
    types:
      sleeping bag:
        also: camp quilt | down quilt | sleeping bag liner
        shape: sleeping_bag
        price: 210
        grams: 1050
        size: comfort rating
        titled: fill
        use: nights under canvas | huts and tents
        accessories: sleeping mat | camp pillow | dry bag
        bundle: sleeping mat | camp pillow
        facts:
          comfort rating:
            values: 5 °C | 0 °C | -7 °C
            step: 30
            says: Comfortable down to {}. | The comfort rating is {}.
          limit rating:
            follows: comfort rating
            values: {5 °C: 0 °C, 0 °C: "-6 °C", "-7 °C": "-14 °C"}
            says: The lower limit is {}. | Warm sleepers can go to a limit of {}.
          fill:
            values: Synthetic | Duck down | Goose down
            step: 28
            says: The filling is {}. | Warmth comes from a {} filling.
          fill power:
            follows: fill
            values: {Duck down: 600 | 650, Goose down: 750 | 850}
            says: The down has a fill power of {}.
          fits height up to:
            values: 170 cm | 183 cm | 198 cm
            step: 4
            says: It fits sleepers up to {} tall. | Cut for a height of up to {}.
          machine washable:
            follows: fill
            values: {Synthetic: Yes, "*": "No | Yes | ?"}
            says: {Yes: It is machine washable., No: It is not machine washable.}
            reviews: {Yes: Mine came through the washing machine well.}
          zip side:
            values: Left | Right
            says: The zip is on the {}.
            reviews: The zip runs down the {} side.

      sleeping mat:
        also: sleeping pad | air mattress | camping mat
        shape: mat
        price: 105
        grams: 520
        use: stony ground | a level night's sleep
        accessories: camp pillow
        bundle: sleeping bag | camp pillow
        facts:
          length:
            values: 168 cm | 183 cm | 198 cm
            step: 9
            says: *length-says
          width:
            follows: length
            values: {198 cm: 64 cm, "*": 51 cm | 55 cm}
            says: *width-says
          r-value:
            values: 2.0 | 3.5 | 5.0
            step: 22
            says: The R-value is {}. | Insulation is rated at an R-value of {}.
          suits winter:
            follows: r-value
            values: {"5.0": Yes, "*": No}
            says: {Yes: It is warm enough for frozen ground., No: It is not warm enough for frozen ground.}
            reviews: {Yes: Kept me warm on snow., No: The cold comes through on frozen ground.}
          thickness:
            values: 5 cm | 7 cm | 9 cm
            step: 6
            says: &thickness-says It is {} thick. | The thickness is {}.
          pump included:
            values: Yes | No | ?
            says: {Yes: A pump sack is included., No: No pump is included.}
            reviews: {Yes: The pump sack saves my lungs., No: "No pump, so be ready to puff."}

      camp pillow:
        also: travel pillow | inflatable pillow
        shape: camp_pillow
        price: 32
        grams: 90
        size: width
        use: a better night in a tent | sleeper trains and campsites
        bundle: sleeping mat
        facts:
          width:
            values: 34 cm | 42 cm
            step: 20
            says: *width-says
          thickness:
            values: 9 cm | 12 cm
            says: *thickness-says
          breaths to inflate:
            follows: width
            values: {34 cm: 3 breaths, 42 cm: 5 breaths}
            says: It fills in {}.
            reviews: Takes me {} to blow up.
          washable cover:
            values: Yes | No | ?
            says: {Yes: The cover comes off for washing., No: The cover does not come off.}
            reviews:
              Yes: I take the cover off and wash mine after each trip.
              No: The cover is fixed, so wiping is all you can do.
      camp bedding:
        also: camp bed | camping blanket
        broad: true
        shape: sleeping_bag | mat
        price: 55
        use: nights outdoors | weekend camps
        facts:
          made in: *origin

  packs:
    fallback: outdoor pack
    words: bag | backpack
    size: capacity
    phrases: >-
      The base is doubled against wear. | Bar tacks hold every strap. | A pale lining makes things easy to find. |
      The buckles work in gloves. | Nothing dangles to snag on branches. | The buckles can be replaced without sewing. |
      The straps are shaped to spread the load.
    praise: >-
      Carries comfortably all day. | Swallows more than I expected. | Hardly a mark after a year. |
      Everything is where I want it. | The stitching looks bombproof. | Comes on every trip.
    gripes: >-
      The straps are longer than they need be. | Shows dirt quickly. | Will not stand up when half empty. |
      Stiff until worn in. | Squeaks a little when full.
    types:
      backpack:
        also: rucksack | trekking pack | hiking backpack | hiking pack | expedition pack
        shape: backpack
        price: 170
        grams: 1400
        use: several days on the trail | hut-to-hut walks
        substitutes: duffel | daypack
        accessories: pack cover | dry bag | water bottle
        bundle: pack cover | dry bag
        fits: {pack cover: capacity}
        facts:
          capacity:
            values: 40 L | 50 L | 65 L
            step: 14
            says: &capacity-says It holds {}. | The capacity is {}. | There is room for {}.
          load limit:
            follows: capacity
            values: {40 L: 14 kg, 50 L: 18 kg, 65 L: 23 kg | 25 kg}
            says: *load-limit-says
            listed: true
          adjustable back:
            values: No | Yes | Yes
            step: 10
            says: {Yes: The back length adjusts., No: The back length is fixed.}
            reviews: {Yes: I adjusted the back length in seconds., No: "The back length is fixed, so check your fit."}
          rain cover included: &rain-cover-included
            values: No | Yes | ?
            says: {Yes: A rain cover is included., No: A rain cover is sold separately.}
            reviews: {Yes: Found a rain cover tucked in the base., No: "No rain cover, so buy one too."}
          hydration sleeve: &hydration-sleeve
            values: Yes | Yes | No | ?
            says: {Yes: There is a sleeve for a water bladder., No: There is no sleeve for a water bladder.}
            reviews: {Yes: My water bladder slips into the sleeve., No: Nowhere to hang a water bladder.}

      daypack:
        also: day pack | hip pack | hydration pack | running vest pack
        shape: daypack
        price: 80
        grams: 600
        use: day walks and commutes | lunch, a layer and a map
        substitutes: backpack
        accessories: water bottle | pack cover
        bundle: water bottle
        fits: {pack cover: capacity}
        facts:
          capacity:
            values: 16 L | 22 L | 28 L
            step: 14
            says: *capacity-says
          laptop sleeve:
            follows: capacity
            values: {16 L: No, "*": "Yes | No | ?"}
            says: {Yes: There is a padded laptop sleeve., No: There is no laptop sleeve.}
            reviews: {Yes: My laptop rides in the padded sleeve., No: No laptop sleeve inside.}
          hip belt:
            values: No | Yes
            says: {Yes: A hip belt steadies the load., No: There is no hip belt.}
            reviews: {Yes: The hip belt stops any bounce., No: "No hip belt, so your shoulders take the lot."}
          rain cover included: *rain-cover-included
          hydration sleeve: *hydration-sleeve

      duffel:
        also: duffel bag | duffle | holdall
        shape: duffel
        price: 110
        grams: 1100
        use: hauling kit | road trips and expeditions
        substitutes: backpack
        accessories: dry bag
        bundle: dry bag
        facts:
          capacity:
            values: 40 L | 60 L | 90 L
            step: 20
            says: *capacity-says
          length:
            follows: capacity
            values: {40 L: 53 cm, 60 L: 62 cm, 90 L: 74 cm}
            says: *length-says
          cabin size:
            follows: capacity
            values: {40 L: Yes, "*": No}
            says: {Yes: It fits most airlines' cabin limits., No: It is too big for an aircraft cabin.}
            reviews: {Yes: Went in the overhead locker., No: Has to go in the hold when flying.}
          shoulder straps:
            values: Yes | No | ?
            says:
              Yes: Stowable shoulder straps let you carry the load on your back.
              No: There are no backpack straps.
          lockable zip:
            values: Yes | No | ?
            says: {Yes: The zip takes a padlock., No: The zip does not take a padlock.}

      dry bag:
        also: stuff sack | dry sack
        shape: dry_bag
        price: 24
        grams: 85
        use: river days and downpours | keeping spare clothes dry
        substitutes: pack cover
        bundle: backpack
        phrases: &dry-bag-phrases >-
          Every seam is taped. | Easy to handle with cold fingers. | Cheap insurance for a wet day. |
          Takes no room when empty. | Turn inside out to dry. | The coating stays supple in frost.
        praise: &dry-bag-praise >-
          Everything stayed dry through a day of rain. | Tougher than it feels. | Always in my kit now. |
          Dries in minutes. | Simple and effective.
        gripes: &dry-bag-gripes >-
          Crinkles loudly. | Shows mud. | Smelt of plastic at first. | Keep well away from thorns.
        facts:
          capacity:
            values: 5 L | 10 L | 20 L
            step: 28
            says: *capacity-says
          waterproof rating:
            values: 5,000 mm | 10,000 mm | 20,000 mm
            step: 12
            says: *waterproof-rating-says
            metric: true
          submersible:
            follows: waterproof rating
            values: {"20,000 mm": "Yes | ?", "*": No}
            says: {Yes: It survives a brief ducking., No: It is not made to go under water.}
            reviews: {Yes: Went overboard and the contents stayed dry.}
          lash points:
            values: Yes | No | ?
            says: {Yes: There are loops for lashing down., No: There are no lash points.}

      pack cover:
        also: rain cover | rucksack cover
        shape: pack_cover
        price: 24
        grams: 95
        use: wet days on the trail | keeping a pack from soaking through
        substitutes: dry bag
        bundle: backpack
        phrases: *dry-bag-phrases
        praise: *dry-bag-praise
        gripes: *dry-bag-gripes
        facts:
          capacity:
            values: 22 L | 28 L | 40 L | 50 L | 65 L
            step: 9
            says: Cut for a pack of {}. | It fits a pack of {}.
            listed: true
          waterproof rating:
            values: 3,000 mm | 5,000 mm
            step: 10
            says: *waterproof-rating-says
            metric: true
          reflective:
            values: Yes | No | ?
            says: {Yes: A reflective print shows in headlights., No: There is nothing reflective.}
            reviews: {Yes: The reflective print lights up on the road.}
          retaining strap:
            values: Yes | No | ?
            says: {Yes: A strap holds everything on in a gale., No: "There is only elastic, with no retaining strap."}
            reviews: {Yes: The strap kept mine on in a gale., No: "No strap, and the wind had mine off."}
      outdoor pack:
        broad: true
        shape: daypack
        price: 70
        use: days outdoors | carrying your kit
        facts:
          made in: *origin
          waterproof: *rainproof

  camp kitchen:
    fallback: camp kitchen gear
    words: cooking | cook | hydration
    materials: Stainless steel | Titanium | Aluminium
    size: capacity
    phrases: >-
      Dents only add character. | Rinses clean in a stream. | There is little to go wrong. |
      Easy to handle with cold fingers. | Slips into a corner of the pack. | No sharp edges to wear through a bag.
    praise: >-
      Has come on every trip since. | Survived being dropped on rock. | Easy to clean at camp. | No metallic taste. |
      Simple and well made.
    gripes: Scratched on the first trip. | Clanks in the pack. | Holds the smell of coffee. | Slow to dry inside.
    types:
      water bottle:
        also: bottle | flask | thermos | drink bottle | hydration bladder
        shape: flask
        price: 30
        grams: 290
        use: drinks on the move | the hill and the office
        accessories: camp mug
        bundle: daypack
        facts:
          capacity:
            values: 500 ml | 750 ml | 1 L
            step: 18
            says: *capacity-says
          insulated:
            follows: material
            values: {Stainless steel: No | Yes | Yes, "*": No}
            step: 25
            says: {Yes: Double walls insulate the drink., No: "The wall is single, with no insulation."}
            reviews: {Yes: The insulation really works., No: "Not insulated, so water warms up in the sun."}
          keeps hot for:
            follows: insulated
            values: {Yes: 6 hours | 12 hours}
            says: Drinks stay hot for {}.
            reviews: My tea was still hot after {}.
          takes ice cubes:
            values: Yes | No | ?
            says: {Yes: The mouth is wide enough for ice., No: The mouth is too narrow for ice.}
            reviews: {Yes: Ice cubes drop straight in., No: Ice cubes will not go in.}
          dishwasher safe: &dishwasher-safe
            follows: material
            values: {Aluminium: No, "*": "Yes | No | ?"}
            says: {Yes: It is dishwasher safe., No: "Wash by hand, never in a dishwasher."}

      camp stove:
        also: stove | burner
        shape: stove
        price: 70
        grams: 150
        size: output
        use: a fast boil | supper at the tent door
        accessories: gas canister | cook pot
        bundle: cook pot | gas canister
        fits: {gas canister: valve}
        phrases: >-
          The flame turns down to a simmer. | The supports fold in for packing. | The control stays clear of the heat. |
          Use only in the open air. | Serrated arms grip the pot. | The jet can be cleaned in the field.
        praise: Tea in no time. | Simmers properly. | Steadier than it looks. | Folds up tiny. | Has never failed me.
        gripes: Roars at full power. | Needs shelter from the wind. | The arms discolour. | Wants level ground.
        facts:
          output:
            values: 2,000 W | 2,600 W | 3,000 W
            step: 12
            says: It puts out {}. | The burner is rated at {}.
          boil time:
            follows: output
            values: {"2,000 W": 5 minutes, "2,600 W": 4 minutes, "3,000 W": 3 minutes}
            says: A full pot boils in about {}.
            reviews: A full pot boils in {} for me.
          valve:
            values: Screw-on | Screw-on | Clip-on
            says: It takes {} canisters. | The gas fitting is {}.
            listed: true
          igniter:
            values: No | Yes
            step: 12
            says: {Yes: An igniter is built in., No: "There is no igniter, so carry a lighter."}
            reviews: {Yes: The built-in igniter catches first click., No: "No igniter, so remember matches."}
          gas included:
            values: No
            says: {No: Gas is sold separately.}
            reviews: {No: Gas is not included.}

      gas canister:
        also: gas cartridge | camping gas
        shape: gas_canister
        price: 8
        materials: ""
        colours: ""
        packaging: Red | Blue | Green | Orange
        size: net weight
        titled: valve
        unit_price: true
        use: camp stoves | a weekend of hot meals
        bundle: camp stove
        phrases: >-
          The valve seals again when the stove comes off. | Burns cleanly, without soot. |
          A cap keeps grit out of the valve. | Store upright, away from heat. | The domed base sits steadily. |
          Recycle only when quite empty.
        praise: >-
          A steady flame to the end. | No leaks between trips. | No soot on my pots. | Seals cleanly. |
          Lasted as long as I had planned for.
        gripes: Hard to tell how much is left. | The cap is easy to lose. | The rim rusts. | Awkward to recycle.
        facts:
          guarantee: null
          net weight:
            values: 100 g | 230 g | 450 g
            step: 40
            says: It holds {} of gas.
          burn time:
            follows: net weight
            values: {100 g: 35 minutes, 230 g: 80 minutes, 450 g: 150 minutes}
            says: Expect about {} at full flame.
          valve:
            values: Screw-on | Screw-on | Clip-on
            says: The valve is {}. | It fits {} stoves.
            listed: true
          fuel:
            values: Butane | Isobutane and propane
            step: 20
            says: The fuel is {}.
          works below freezing:
            follows: fuel
            values: {Butane: No, "*": Yes}
            says: {Yes: The gas keeps flowing below freezing., No: The gas fails below freezing.}
            reviews: {Yes: Lit first time in a hard frost., No: Would not burn on a frosty morning.}

      cook pot:
        also: cookset | cook set | camp pot
        shape: stockpot
        price: 45
        grams: 330
        use: one-pot dinners | noodles and porridge
        accessories: camp stove | camp mug
        bundle: camp stove | camp mug
        facts:
          capacity:
            values: 750 ml | 1.3 L | 2 L
            step: 25
            says: *capacity-says
          serves:
            follows: capacity
            values: {750 ml: 1 person, 1.3 L: 2 people, 2 L: 3 people}
            says: It cooks enough for {}. | Sized for {}.
          measuring marks: &measuring-marks
            values: Yes | No | ?
            says: {Yes: Measuring marks are stamped inside., No: There are no measuring marks.}
            reviews: {Yes: The measuring marks help with dried meals., No: "No measuring marks, so I guess the water."}
          campfire safe: &campfire-safe
            follows: material
            values: {Aluminium: "No | ?", "*": "Yes | ?"}
            says: {Yes: It is safe over a campfire., No: Keep off the campfire.}

      camp mug:
        shape: mug
        price: 16
        grams: 140
        materials: Enamelled steel | Titanium
        use: tea with a view | soup and cocoa
        bundle: cook pot
        facts:
          capacity:
            values: 300 ml | 450 ml
            step: 18
            says: *capacity-says
          measuring marks: *measuring-marks
          campfire safe: *campfire-safe
          dishwasher safe: *dishwasher-safe
      camp kitchen gear:
        also: camping cutlery | spork | fire starter | mess kit
        broad: true
        shape: stove | flask
        price: 26
        use: meals outdoors | weekend camps
        materials: ''
        facts:
          made in: *origin
      cool box:
        also: cooler | ice chest | cool bag
        shape: cool_box
        price: 75
        grams: 3800
        use: picnics and campsites | long drives
        materials: Plastic | Recycled plastic
        phrases: >-
          Chill the contents first for the best result. | The lid is strong enough to sit on. |
          Rinses clean with a hose. | The handle folds flat.
        praise: Still had ice on the second day. | Easy to clean. | Fits behind the seat.
        gripes: Heavy when full. | The latch is stiff. | Scuffs easily.
        facts:
          capacity: It holds {}. | 15 L | 25 L | 45 L | +40%
          drain plug:
            values: Yes | No | ?
            says:
              Yes: There is a drain plug.
              No: There is no drain plug.

  lighting:
    fallback: camping light
    words: light
    materials: Plastic | Aluminium
    titled: power
    phrases: >-
      One button does everything. | The light is even, with no dark rings. | A lock stops accidents in the pack. |
      Easy to work in gloves. | Dims for reading. | Survives a drop on to rock.
    praise: >-
      Plenty of light. | Simple to work in the dark. | Has not failed in the cold. |
      The low setting is ideal in a tent. | Handy in power cuts too.
    gripes: >-
      The button is stiff. | You have to click through every mode. | Attracts every moth for miles. | Gets warm on full.
    facts:
      brightness:
        values: 200 lumens | 400 lumens | 750 lumens
        step: 25
        says: It gives up to {}. | Top brightness is {}.
      run time on full:
        follows: brightness
        values: {200 lumens: 8 hours | 12 hours, 400 lumens: 4 hours | 6 hours, 750 lumens: 2 hours | 3 hours}
        says: On full power the light lasts {}.
        reviews: I get {} on full power.
      power:
        values: AAA | Rechargeable
        step: 20
        says: {AAA: It runs on AAA batteries., Rechargeable: The built-in battery recharges by USB-C.}
      batteries included:
        follows: power
        values: {AAA: "Yes | No | ?"}
        says: {Yes: Batteries are included., No: Batteries are not included.}
        reviews: {Yes: The batteries were in the pack., No: No batteries in the pack.}
      water resistance:
        values: IPX4 | IPX6 | IPX7 | ?
        says: Water resistance is rated {:}.
      red light:
        values: Yes | No | ?
        says: {Yes: A red mode saves your night vision., No: There is no red mode.}
        reviews: {Yes: The red mode does not wake my tent mate., No: "No red mode, sadly."}
    types:
      headlamp:
        also: head torch
        shape: headlamp
        price: 44
        grams: 85
        use: early starts and late finishes | pitching after dark
        substitutes: lantern
        bundle: lantern

      lantern:
        also: torch | flashlight
        shape: lantern
        price: 40
        grams: 240
        use: evenings at camp | cards in the tent
        substitutes: headlamp
        bundle: headlamp
      camping light:
        broad: true
        shape: lantern
        price: 30
        use: evenings at camp | power cuts

  walking:
    fallback: outdoor gear
    words: navigation | accessory
    types:
      trekking poles:
        also: walking pole | hiking pole
        shape: poles
        price: 90
        grams: 520
        materials: Aluminium | Carbon fibre
        use: steep descents | long days with a load
        bundle: backpack
        phrases: >-
          Sold as a pair. | Hard tips bite on rock. | The straps are padded. | They take the strain off your knees. |
          Length marks make adjusting quick. | The tips can be replaced.
        praise: >-
          My knees are grateful. | They have never slipped. | No blisters from the grips. |
          Saved me at a river crossing. | They swing naturally.
        gripes: >-
          They clatter on tarmac. | The baskets unscrew themselves. | The length marks rub off. |
          Grit gets in the joints.
        facts:
          longest setting:
            values: 125 cm | 135 cm | 140 cm
            says: The shafts extend to {}.
          packed length:
            values: 58 cm | 64 cm
            says: *packed-length-says
          grip:
            values: Foam | Rubber | Cork
            step: 8
            says: The grips are {}.
            reviews: I like the {} grips.
          lock:
            values: Twist | Lever
            step: 10
            says: The sections fix with a {} lock.
          snow baskets included:
            values: No | Yes | ?
            says: {Yes: Snow baskets are included., No: Snow baskets are sold separately.}
            reviews: {Yes: Snow baskets were in the pack., No: No snow baskets in the pack.}

      compass:
        shape: compass
        price: 30
        grams: 45
        materials: Plastic | Brass
        use: finding the way in mist | map work
        bundle: headlamp
        phrases: >-
          The needle settles quickly. | Needs no signal and no battery. | The bezel turns in gloves. |
          Keep away from phones and magnets. | The markings are bold. | A ring takes a lanyard.
        praise: >-
          Got us off the top in cloud. | The needle is steady. | Easy to read. | No bubble after a winter. |
          Good for teaching the children.
        gripes: >-
          The face scratches. | The bezel is stiff. | The leaflet assumes you know how. | Easy to lose in a pocket.
        facts:
          graduation:
            values: 5 degrees | 2 degrees
            step: 15
            says: The dial is marked every {}.
          luminous:
            values: Yes | No | ?
            says: {Yes: The markings glow in the dark., No: The markings do not glow.}
            reviews: {Yes: The markings glow well at night., No: "Nothing glows, so you need a torch at night."}
          adjustable declination:
            values: No | Yes | ?
            step: 25
            says: {Yes: Declination can be set., No: Declination cannot be set.}
          balanced for:
            values: Northern hemisphere | Both hemispheres
            step: 20
            says:
              Northern hemisphere: The needle is balanced for the northern hemisphere.
              Both hemispheres: The needle works in both hemispheres.
      outdoor gear:
        also: outdoor equipment | hiking gear | hiking accessory | survival kit | hunting gear | water purifier
        broad: true
        shape: compass | daypack
        price: 35
        use: days outdoors | walks and camps
        materials: ''
        phrases: *gear_phrases
        praise: *gear_praise
        gripes: *gear_gripes
        facts:
          made in: *origin
          recyclable packaging: *recyclable
      pocket knife:
        also: folding knife | penknife | multi-tool | multitool | hunting knife | bushcraft knife
        shape: pocket_knife
        price: 48
        grams: 95
        use: small jobs at camp | everyday carry
        materials: Aluminium | Walnut | Plastic
        size: blade length
        phrases: *gear_phrases
        praise: *gear_praise
        gripes: *gear_gripes
        facts:
          blade length: The blade is {} long. | 6 cm | 7 cm | 9 cm | +15%
          locking blade:
            values: Yes | No | ?
            says:
              Yes: The blade locks open.
              No: The blade does not lock.

  fitness:
    fallback: fitness accessory
    words: yoga | training | fitness equipment
    phrases: >-
      Grips well, even with damp hands. | Wipes clean after a session. | Easy to store between workouts. |
      Made for daily training. | No membership required. | The same kit that studios buy from us.
    praise: >-
      In use three times a week. | Feels like gym quality. | No wear after months. | Has got me exercising at home. |
      A good, secure grip.
    gripes: There was a slight smell at first. | Shows dust quickly. | Scuffs easily. | The label was hard to remove.
    types:
      yoga mat:
        also: exercise mat
        shape: yoga_mat
        price: 55
        grams: 2200
        materials: Rubber | Foam
        size: thickness
        use: daily practice | stretching and floor work
        accessories: water bottle
        bundle: kettlebell
        facts:
          thickness:
            values: 3 mm | 5 mm | 8 mm
            step: 25
            says: *thickness-says
          length:
            values: 173 cm | 183 cm | 200 cm
            step: 6
            says: *length-says
          width:
            values: 61 cm | 66 cm
            says: *width-says
          latex free:
            follows: material
            values: {Rubber: No, "*": "Yes | ?"}
            says: {Yes: It is free of latex., No: It contains natural latex.}
            listed: true
          strap included:
            values: No | Yes | ?
            says: {Yes: A carrying strap is included., No: No carrying strap is included.}
            reviews: {Yes: The carrying strap was a nice extra., No: No strap for carrying.}

      kettlebell:
        shape: kettlebell
        price: 50
        materials: Solid iron | Powder-coated steel
        size: weight
        use: strength work at home | swings and squats
        substitutes: dumbbell
        accessories: yoga mat
        facts:
          weight:
            values: 8 kg | 12 kg | 16 kg
            step: 30
            says: &weight-says It weighs {}. | The weight is {}.
          handle thickness:
            follows: weight
            values: {8 kg: 30 mm, 12 kg: 33 mm, 16 kg: 35 mm}
            says: &handle-thickness-says The handle is {} thick.
          height:
            follows: weight
            values: {8 kg: 20 cm, 12 kg: 22 cm, 16 kg: 25 cm}
            says: It stands {} tall.
          floor guard: &floor-guard
            values: No | Yes | ?
            says: {Yes: Rubber protects the floor., No: There is no rubber to protect the floor.}
            reviews: {Yes: The rubber has spared my floorboards., No: "Bare metal, so put a mat down."}

      dumbbell:
        also: hand weight | adjustable dumbbell | free weights
        shape: dumbbell
        price: 30
        materials: Solid iron | Powder-coated steel
        size: weight
        use: presses and curls | strength work at home
        substitutes: kettlebell
        accessories: yoga mat
        facts:
          weight:
            values: 2 kg | 5 kg | 10 kg
            step: 70
            says: *weight-says
          handle thickness:
            follows: weight
            values: {2 kg: 28 mm, "*": 32 mm}
            says: *handle-thickness-says
          length:
            follows: weight
            values: {2 kg: 20 cm, 5 kg: 26 cm, 10 kg: 31 cm}
            says: *length-says
          floor guard: *floor-guard
      fitness accessory:
        also: yoga accessory | ankle weights | lifting straps | hand gripper
        broad: true
        shape: yoga_mat | dumbbell
        price: 25
        use: training at home | a regular workout
        materials: ''
        facts:
          made in: *origin
          recyclable packaging: *recyclable

  sports:
    fallback: sports accessory
    words: sport | ball game | racket sport
    phrases: >-
      Made for weekly play. | Tried by a local club before we stocked it. | Stands up to the bottom of a kit bag. |
      Suits improvers as well as old hands. | Store somewhere cool and dry. | Checked one by one at the factory.
    praise: >-
      Has lasted a full season. | Feels right from the first outing. | As good as the club's own. |
      Two friends have since bought the same. | Out every weekend.
    gripes: >-
      Scuffed on the first day. | The print is wearing off. | Took a few outings to get used to. | Shows dirt quickly.
    types:
      football:
        also: soccer ball
        shape: football
        price: 28
        materials: Rubber | Plastic
        colours: White | Yellow | Orange
        size: ball size
        use: matches and training | a kickabout
        accessories: water bottle
        facts:
          ball size:
            values: Size 3 | Size 4 | Size 5
            step: 10
          suits ages:
            follows: ball size
            values: {Size 3: 5 to 8, Size 4: 8 to 12, Size 5: 12 and up}
            says: The size suits ages {}.
          construction:
            values: Machine-stitched | Hand-stitched | Bonded
            step: 25
            says: The panels are {}.
          sold inflated:
            values: No | Yes | ?
            says: {Yes: It comes inflated., No: "It comes flat, so you will need a pump."}
            reviews: {Yes: Came pumped up and ready., No: "Came flat, so have a pump ready."}

      tennis racket:
        also: racket | racquet | tennis racquet
        shape: racket
        price: 110
        grams: 330
        materials: Aluminium | Carbon fibre
        size: grip size
        use: club nights | rallies in the park
        accessories: duffel
        facts:
          grip size:
            values: L2 | L3 | L4
            says: The grip is size {:}.
          head size:
            values: 630 cm² | 645 cm² | 680 cm²
            says: &head-size-says The head measures {}.
          balance:
            values: Head-light | Even | Head-heavy
            says: The balance is {}.
            reviews: The balance feels {}, as described.
          cover included:
            values: Yes | No | ?
            says: {Yes: A cover is included., No: No cover is included.}
            reviews: {Yes: Came with a cover., No: No cover with mine.}

      bike helmet:
        also: helmet | cycle helmet | cycling helmet | skate helmet | riding helmet | climbing helmet
        shape: helmet
        price: 65
        grams: 290
        materials: Plastic
        size: head size
        use: the ride to work | weekend miles
        accessories: water bottle
        facts:
          head size:
            values: Small | Medium | Large
            step: 2
            says: *head-size-says
          fits heads up to:
            follows: head size
            values: {Small: 55 cm, Medium: 59 cm, Large: 63 cm}
            says: It fits heads up to {} round.
            listed: true
          vents:
            values: 12 vents | 18 vents | 22 vents
            step: 12
            says: There are {}.
          rear light:
            values: No | Yes | ?
            step: 12
            says: {Yes: A rear light is built in., No: There is no rear light.}
            reviews: {Yes: The rear light is reassuring after dark., No: No light on the back.}
      sports accessory:
        also: ball pump | sweatband | stopwatch
        broad: true
        shape: sports_kit
        price: 20
        use: training and match days | weekly play
        materials: ''
        facts:
          made in: *origin
          recyclable packaging: *recyclable
