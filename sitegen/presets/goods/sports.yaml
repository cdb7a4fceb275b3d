goods: sports equipment
words: sporting goods | sports equipment | sports gear | athletics
fallback: sports equipment
suffixes: Sports | Athletic | Sporting Goods | Active
taglines: Kit for every season | Get out and play | Chosen by people who take part | From first lesson to finals day
origin: at the back of a clubhouse
test: used for a season by our own staff
# Facts that several types take by alias.
shared:
  guarantee: &guarantee Guaranteed for {}. | The maker's guarantee runs for {}. | 1 year | 2 years | 3 years | +5%
  origin: &origin Made in {:}. | The country of origin is {:}. | Portugal | Germany | Italy | Taiwan | Canada | ?
  level: &level It is aimed at the {} level. | We suggest it at {} level. | Beginner | Intermediate | Advanced | +22%
  recyclable: &recyclable
    values: Yes | Yes | No | ?
    says:
      Yes: The packaging can be recycled. | All the packaging is recyclable.
      No: The packaging cannot be recycled.
  sml: &sml S | M | L
  eu sizes: &eu_sizes 38 | 39 | 40 | 41 | 42 | 43 | 44
  recharges: &recharges
    values: Yes | Yes | No
    says:
      Yes: The battery is rechargeable. | It charges from a USB port.
      No: It runs on replaceable batteries.
  folds: &folds
    values: Yes | No | ?
    says:
      Yes: It folds for storage. | It folds away after use.
      No: It does not fold.
  washes: &washes
    values: Yes | Yes | No | ?
    says:
      Yes: It is machine washable. | It can go in the washing machine.
      No: It is not machine washable.
  user limit: &user_limit It takes users of up to {}. | The weight limit is {}. | 100 kg | 120 kg | 150 kg | +10%
  handed: &handed This is the {} version. | It is set up for {} players. | Right-handed | Right-handed | Left-handed
  rainproof: &rainproof
    values: Yes | No | ?
    says:
      Yes: It is waterproof. | Water does not get through.
      No: It is not waterproof.
  carry bag: &carry_bag
    values: Yes | No | ?
    says:
      Yes: A carry bag is included. | It comes with a bag.
      No: No carry bag is included.
  assembly: &assembly
    values: Yes | No | ?
    says:
      Yes: Some assembly is needed. | Allow time for assembly.
      No: No assembly is needed.
defaults:
  colours: trail
  titled: level
  titles: >-
    {line} {noun} | {brand} {line} {noun} | {line} {noun} {model} | {brand} {model} {noun} | {line} {feature} {noun} |
    {line} {noun} in {colour} | {line} {noun}, {size} | The {line} {noun}
  use: regular training | club and weekend use | a first season and many after
  phrases: >-
    Developed with people who train every week. | Made to take hard use. | Check for wear at the start of each season. |
    A local club tried the samples for us. | Nothing is added for show. | Store somewhere dry between outings.
  praise: >-
    Has lasted a full season. | Felt right from the first outing. | Better than the kit I used to borrow. |
    My coach approves. | Well made for the money. | Two friends have since bought the same.
  gripes: >-
    Scuffed on the first day. | The graphics are wearing off. | Took a few outings to get used to. |
    The instructions are thin.
  facts:
    guarantee: *guarantee
    made in: *origin
groups:
  sporting goods:
    fallback: sports equipment
    types:
      sports equipment:
        also: sports gear | sporting goods | athletic equipment | training aid
        broad: true
        shape: sports_kit
        price: 45
        facts:
          level: *level
          recyclable packaging: *recyclable
  winter sports:
    fallback: winter sports gear
    words: snow | snow sports | ski | skiing | snowboarding | ski and snowboard
    hints: piste | powder | slopes | freeride | backcountry | all-mountain | chairlift | snow
    use: long days on the mountain | a week in the snow | first tracks and last lifts
    phrases: >-
      Tested through a full winter in the mountains. | Made to keep working in deep cold. |
      Dry off before putting away for the summer. | Instructors helped with the design. |
      Built for more than one season. | At home in spring slush and January ice.
    praise: >-
      Came through a hard week in the snow. | Gave me more confidence on the hill. | No trouble in the cold. |
      Far better than hiring. | Still looks good after a season.
    gripes: >-
      Scratched in the lift queue. | Awkward to pack for a flight. | Took a day or two to get used to. |
      The colour is louder than I pictured.
    types:
      winter sports gear:
        also: >-
          snow gear | ski accessory | snowboard accessory | stomp pad | snowshoes | avalanche beacon | climbing skins
        broad: true
        shape: snow_kit
        price: 90
        facts:
          level: *level
      snowboard:
        also: splitboard | snow board | freestyle snowboard | powder board
        hints: camber | rocker | sidecut | twin tip | sintered base
        shape: snowboard | snowboard_peaks
        price: 450
        grams: 2900
        use: carving groomed runs | powder days | laps of the park
        size: length
        titled: terrain | profile
        accessories: snowboard bindings | snowboard boots | ski wax
        bundle: snowboard bindings
        facts:
          length:
            values: 148 cm | 152 cm | 156 cm | 160 cm
            step: 2
            says: It is {} long. | Tip to tail it measures {}.
            metric: true
          terrain: It is shaped for {} riding. | The design is {}. | All-mountain | Freestyle | Freeride
          profile: The profile is {}. | It has a {} profile. | Camber | Rocker | Hybrid
          flex: The flex is {}. | Expect a {} flex. | Soft | Medium | Stiff
          level: *level
      snowboard bindings:
        also: snowboard binding | bindings | splitboard bindings
        hints: highback | baseplate | toe strap | ratchet
        shape: bindings
        price: 210
        grams: 1700
        accessories: snowboard boots
        facts:
          size: *sml
          level: *level
          flex: The flex is {}. | Expect a {} flex. | Soft | Medium | Stiff
          entry: The entry is {}. | It uses a {} system. | Two-strap | Rear-entry | Step-in
      snowboard boots:
        also: snowboard boot | snowboarding boots
        hints: heat-mouldable liner | lacing | flex
        shape: snowboard_boot
        price: 250
        grams: 2000
        accessories: snowboard bindings
        facts:
          size: *eu_sizes
          level: *level
          flex: The flex is {}. | Expect a {} flex. | Soft | Medium | Stiff
          lacing: It closes with {}. | Traditional laces | Speed laces | Dial laces | +12%
          mouldable liner:
            values: Yes | No | ?
            says:
              Yes: The liner can be heat-moulded to your foot.
              No: The liner cannot be heat-moulded.
      skis:
        also: ski | alpine skis | touring skis | cross-country skis | downhill skis
        hints: sidecut | turn radius | waist width
        shape: skis
        price: 520
        grams: 3400
        use: carving groomed runs | powder days | a week in the snow
        size: length
        titled: terrain
        accessories: ski bindings | ski boots | ski poles
        bundle: ski poles
        facts:
          length:
            values: 156 cm | 163 cm | 170 cm | 177 cm
            step: 2
            says: Each ski is {} long.
            metric: true
          terrain: The shape is meant for {} skiing. | Piste | All-mountain | Freeride
          waist width:
            follows: terrain
            values:
              Piste: 72 mm | 76 mm
              All-mountain: 84 mm | 92 mm
              Freeride: 102 mm | 110 mm
            says: The width underfoot is {}.
          bindings included:
            values: Yes | No
            says:
              Yes: Bindings are included.
              No: Bindings are sold separately.
          level: *level
      ski bindings:
        also: ski binding | touring bindings | alpine bindings
        hints: release value | brake width
        shape: ski_binding
        price: 190
        grams: 1900
        size: brake width
        facts:
          brake width: The brakes clear skis of up to {}. | 85 mm | 100 mm | 115 mm
          release range: The release setting runs from {}. | 3 to 10 | 4 to 12 | 6 to 14 | +18%
      ski boots:
        also: ski boot | touring boots
        hints: mondo | last width | flex index
        shape: ski_boot
        price: 360
        grams: 3600
        accessories: skis
        facts:
          size: *eu_sizes
          flex index: The flex index is {}. | 80 | 100 | 120 | +20%
          last width: The last is {} wide. | 98 mm | 100 mm | 102 mm
          walk mode:
            values: Yes | No | ?
            says:
              Yes: A lever frees the cuff for walking.
              No: There is no walk mode.
      ski poles:
        also: ski pole | ski sticks
        shape: poles
        price: 55
        grams: 480
        size: length
        titled: shaft
        facts:
          length: Each pole is {} long. | 110 cm | 120 cm | 130 cm
          shaft: The shafts are {}. | Aluminium | Carbon | +60%
          powder baskets:
            values: Yes | No | ?
            says:
              Yes: Wide powder baskets are included.
              No: The baskets are sized for the piste.
      snow goggles:
        also: goggles | ski goggles | snowboard goggles | goggle lens | mx goggles
        hints: anti-fog | lens | light transmission
        shape: goggles
        price: 110
        grams: 140
        titled: lens
        accessories: snow helmet
        facts:
          lens: The lens is {}. | It has a {} lens. | Tinted | Mirrored | Photochromic | +25%
          fits over glasses:
            values: Yes | No | ?
            says:
              Yes: There is room for glasses underneath.
              No: There is no room for glasses underneath.
          spare lens:
            values: Yes | No | ?
            says:
              Yes: A spare lens for flat light is included.
              No: No spare lens is included.
      snow helmet:
        also: ski helmet | snowboard helmet
        hints: ear pads | goggle clip
        shape: snow_helmet
        price: 120
        grams: 460
        accessories: snow goggles
        bundle: snow goggles
        facts:
          size: *sml
          vents: There are {} vents. | 8 | 12 | 16 | +10%
          removable ear pads:
            values: Yes | No | ?
            says:
              Yes: The ear pads come off.
              No: The ear pads are fixed.
      ski wax:
        also: snowboard wax | glide wax | base wax | tuning kit
        shape: soap
        price: 16
        use: a faster base | tuning at home
        colours: ''
        packaging: bright
        size: net weight
        titled: snow
        praise: Glides well on the flats. | Goes on evenly. | Scrapes off cleanly. | Lasted the whole trip.
        gripes: Messy to scrape. | The wrapper tears. | Wears off quickly on ice.
        phrases: >-
          Iron in, leave to cool and scrape. | Keeps a base from drying out. | Brush afterwards for the best glide. |
          Leave a coat on over the summer.
        facts:
          guarantee: null
          net weight: The block weighs {}. | 60 g | 120 g | 180 g | +50%
          snow: It is blended for {} snow. | Cold | Warm | All-temperature
      sledge:
        also: sled | toboggan | snow tube
        shape: sledge
        price: 60
        grams: 3200
        use: snow days | the nearest hill
        size: length
        facts:
          length: It is {} long. | 90 cm | 105 cm | 120 cm | +18%
          tow rope:
            values: Yes | No | ?
            says:
              Yes: A tow rope is fitted.
              No: No tow rope is included.
      ice skates:
        also: figure skates | hockey skates | ice skate
        shape: ice_skate
        price: 95
        grams: 1700
        use: evenings at the rink | lessons on the ice
        phrases: >-
          Dry the blades after every session. | The ankle is firmly supported. |
          The blades can be reground many times. | Lace up snugly for the best control.
        praise: >-
          Far better than hire skates. | My ankles feel secure. | The edges hold well. |
          Comfortable for a whole session.
        gripes: Stiff for the first few sessions. | The laces are very long. | The toes scuff.
        facts:
          size: *eu_sizes
          level: *level
          blade guards:
            values: Yes | No | ?
            says:
              Yes: Blade guards are included.
              No: No blade guards are included.
  bikes:
    fallback: bicycle
    words: bike | bicycle | cycle
    hints: frame | drivetrain | derailleur | wheelset | fork | groupset
    use: the ride to work | weekends in the saddle
    titled: frame
    phrases: >-
      Checked over by a mechanic. | The parts are standard sizes, so spares are easy to find. |
      The handling is steady and predictable. | Keep the tyres firm for an easier ride. |
      The paint is sealed under a clear coat. | The saddle height adjusts in moments.
    praise: >-
      A joy to ride. | Easy to set up. | Feels solid on rough roads. | Goes out in all weathers. |
      The paint is lovely in daylight.
    gripes: The saddle is hard. | The bolts needed tightening after a week. | The paint chips. | The grips are basic.
    facts:
      frame: The frame is {}. | It is built on a {} frame. | Steel | Aluminium | +15%
    types:
      bicycle:
        also: >-
          bike | city bike | hybrid bike | commuter bike | cruiser bike | folding bike | fixie | single speed bike |
          bmx | frameset | bike frame
        shape: bicycle
        price: 620
        grams: 12500
        accessories: bike lock | bike light | bike pump
        substitutes: road bike | electric bike
        facts:
          size: *sml
          gears: It has {} gears. | 7 | 8 | 11 | +10%
          brakes: It stops with {}. | Rim brakes | Disc brakes | +15%
      road bike:
        also: gravel bike | racing bike | cyclocross bike | touring bike
        shape: road_bike
        price: 1500
        grams: 9200
        use: fast miles on tarmac | club rides
        accessories: bike light | bike pump
        facts:
          size: *sml
          frame: The frame is {}. | It is built on a {} frame. | Aluminium | Carbon | +70%
          gears: It has {} gears. | 18 | 22 | 24 | +15%
      mountain bike:
        also: mtb | trail bike | hardtail | fat bike | enduro bike
        shape: mountain_bike
        price: 1300
        grams: 14000
        use: forest trails | rough descents
        accessories: bike pump
        facts:
          size: *sml
          fork travel: The fork has {} of travel. | 100 mm | 120 mm | 140 mm | +20%
          wheel size: It rolls on {} wheels. | 27.5 in | 29 in
      electric bike:
        also: e-bike | ebike | electric bicycle | cargo bike
        hints: pedal assist | motor
        shape: electric_bike
        price: 2100
        grams: 23000
        use: hilly commutes | leaving the car at home
        accessories: bike lock
        facts:
          size: *sml
          battery: The battery holds {}. | 400 Wh | 500 Wh | 625 Wh | +15%
          motor: It is driven by a {}. | Hub motor | Mid-drive motor | +30%
      balance bike:
        also: kids bike | children's bike | tricycle | trike
        shape: balance_bike
        price: 110
        grams: 3600
        use: learning to ride | trips to the park
        colours: bright
        facts:
          wheel size: It rolls on {} wheels. | 12 in | 14 in | +15%
          hand brake:
            values: Yes | No | ?
            says:
              Yes: A hand brake is fitted.
              No: There is no hand brake.
  bike parts and accessories:
    fallback: cycling accessory
    words: bike parts | cycling accessories | bike accessories | bicycle parts | components | cycling
    hints: bicycle | bike | cycling | handlebar | seatpost
    use: everyday riding | keeping a bike on the road
    titled: ''
    phrases: >-
      Our own mechanics fit the same. | Made for riding in all weathers. | Check the fit against your bike first. |
      Wipe off road salt in winter. | A small change that you notice on every ride.
    praise: >-
      Has survived a wet winter. | Simple to get going with. | No trouble after many miles. |
      Better than what came with the bike. | Looks right on my bike.
    gripes: The instructions are only pictures. | The finish scuffs. | Heavier than I hoped. | Shows road dirt.
    types:
      cycling accessory:
        also: >-
          bike accessory | bicycle accessory | bottle cage | mudguards | fenders | bike rack | kickstand | bike bell |
          bike basket | cycle computer | bike tool | toe clips | toe straps | bike repair kit
        broad: true
        shape: bike_wheel
        price: 30
        facts:
          recyclable packaging: *recyclable
      bike component:
        also: >-
          bike part | bicycle part | chainring | crankset | cassette | bike chain | derailleur | sprocket | cog | bottom
          bracket | bike brake | seatpost | bike stem | bike fork | stem | bike frame | bike hub | spokes | bike headset
          | bike cable | brake lever | crank | freewheel
        shape: chainring
        price: 55
        colours: Black | Silver | Gunmetal
        facts:
          riding: It is meant for {} bikes. | Road | Mountain | City
          fittings included:
            values: Yes | No | ?
            says:
              Yes: The fittings are included.
              No: The fittings are sold separately.
      bike wheel:
        also: wheelset | bicycle wheel | bike rim | front wheel | rear wheel | rim
        shape: bike_wheel
        price: 160
        grams: 950
        colours: Black | Silver
        facts:
          spokes: It is laced with {} spokes. | 24 | 28 | 32
          tubeless ready:
            values: Yes | No | ?
            says:
              Yes: The rim is tubeless ready.
              No: The rim needs an inner tube.
      bike tyre:
        also: bike tire | bicycle tyre | bicycle tire | inner tube
        shape: bike_tyre
        price: 42
        grams: 380
        colours: Black | Tan
        size: width
        facts:
          width: It is {} wide. | 25 mm | 28 mm | 32 mm | 40 mm | +4%
          puncture belt:
            values: Yes | No | ?
            says:
              Yes: A belt under the tread resists punctures.
              No: There is no puncture belt.
      bike saddle:
        also: bicycle saddle | bike seat | saddle
        shape: bike_saddle
        price: 60
        grams: 280
        colours: Black | Brown | Tan | White
        size: width
        facts:
          width: It is {} wide. | 135 mm | 145 mm | 155 mm
          cut-out:
            values: Yes | No | ?
            says:
              Yes: A cut-out relieves pressure.
              No: There is no cut-out.
      bike pedals:
        also: pedals | bicycle pedals | flat pedals | toe clips
        shape: pedals
        price: 48
        grams: 360
        facts:
          bearings: The bearings are {}. | Loose-ball | Sealed | +30%
          reflectors:
            values: Yes | No | ?
            says:
              Yes: Reflectors are fitted.
              No: There are no reflectors.
      handlebar:
        also: handlebars | riser bar | drop bar | handlebar grips | bar tape | bike grips | grips
        shape: handlebar
        price: 50
        grams: 300
        size: width
        facts:
          width: It is {} wide. | 640 mm | 720 mm | 780 mm
          rise: The rise is {}. | 10 mm | 20 mm | 35 mm
      bike lock:
        also: bicycle lock | u-lock | d-lock | chain lock | cable lock
        shape: bike_lock
        price: 50
        grams: 1100
        use: parking in town | the station rack
        facts:
          shackle: The shackle is {} thick. | 12 mm | 14 mm | 16 mm | +22%
          frame mount:
            values: Yes | No | ?
            says:
              Yes: A frame mount is included.
              No: No frame mount is included.
      bike light:
        also: bicycle light | bike headlight | bike tail light
        shape: bike_light
        price: 35
        grams: 110
        use: riding after dark | winter commutes
        facts:
          brightness: It gives {} on full. | 200 lumens | 500 lumens | 900 lumens | +40%
          rechargeable: *recharges
      bike pump:
        also: bicycle pump | track pump | floor pump | mini pump
        shape: floor_pump
        price: 40
        grams: 1200
        facts:
          maximum pressure: It reaches {}. | 120 psi | 160 psi | +15%
          gauge:
            values: Yes | No | ?
            says:
              Yes: A pressure gauge is built in.
              No: There is no gauge.
  skate:
    fallback: skate gear
    words: skateboarding | skating | scooters | roller sports
    hints: deck | trucks | griptape | bearings | skatepark
    colours: bright | Black
    use: the skatepark | smooth pavements
    phrases: >-
      Ridden hard by our shop team. | Made to take a slam. | Keep out of the wet for a longer life. |
      Check for wear between sessions. | Scuffs are part of the look.
    praise: Holding up to daily sessions. | Feels solid. | Great for learning on. | Gets comments at the park.
    types:
      skate gear:
        also: skateboard part | skateboard trucks | skateboard wheels | grip tape | skate bearings | skate tool
        broad: true
        shape: skateboard
        price: 35
        facts:
          level: *level
      skateboard:
        also: longboard | skateboard deck | complete skateboard | cruiser board | deck
        shape: skateboard
        price: 95
        grams: 2300
        size: deck width
        accessories: protective pads
        facts:
          deck width: The deck is {} wide. | 7.75 in | 8 in | 8.25 in | 8.5 in
          wheel hardness: The wheels are rated {:}. | 78A | 92A | 99A
          level: *level
      roller skates:
        also: inline skates | quad skates | roller skate
        shape: roller_skate
        price: 110
        grams: 2600
        accessories: protective pads
        facts:
          size: *eu_sizes
          level: *level
      kick scooter:
        also: scooter | stunt scooter | push scooter
        shape: scooter
        price: 90
        grams: 3400
        use: the school run | short trips across town
        facts:
          wheel size: The wheels are {} across. | 120 mm | 145 mm | 200 mm | +18%
          folding: *folds
      protective pads:
        also: >-
          knee pads | elbow pads | wrist guards | shin guards | shin pads | body armour | back protector |
          impact shorts
        shape: knee_pads
        price: 32
        grams: 320
        use: taking a fall | learning something new
        facts:
          size: *sml
          machine washable: *washes
  water sports:
    fallback: water sports gear
    words: surf | surfing | paddling | boating | diving | swimming | watersports
    hints: surf | waves | paddle | dive | swim | lake
    use: days on the water | summer at the coast
    phrases: >-
      Rinse in fresh water after use. | Dry in the shade. | Tested in salt water and fresh. |
      Made to stand up to sun and sand. | Instructors helped with the design.
    praise: >-
      In the water every weekend. | No harm from the salt so far. | Gave me more confidence. | Far better than hiring. |
      Easy to spot from the shore.
    gripes: Sand gets everywhere. | Faded a little in the sun. | Slow to dry. | Smelt odd at first.
    types:
      water sports gear:
        also: swim fins | flippers | kickboard | swim cap | surf leash | kayak paddle | dive gear | swimming aid
        broad: true
        shape: swim_fins
        price: 55
        facts:
          level: *level
      surfboard:
        also: bodyboard | wakeboard | kiteboard | skimboard
        shape: surfboard
        price: 520
        grams: 3600
        use: beach breaks | dawn surfs
        size: length
        accessories: wetsuit
        facts:
          length: It is {} long. | 183 cm | 213 cm | 244 cm | +12%
          fins included:
            values: Yes | No | ?
            says:
              Yes: Fins are included.
              No: Fins are sold separately.
          level: *level
      paddleboard:
        also: stand-up paddleboard | sup board | paddle board
        shape: paddleboard
        price: 560
        grams: 9500
        size: length
        accessories: life jacket
        facts:
          length: It is {} long. | 305 cm | 320 cm | 350 cm | +10%
          inflatable:
            values: Yes | Yes | No
            says:
              Yes: It is inflatable.
              No: The hull is rigid.
          maximum user weight: *user_limit
      kayak:
        also: canoe | dinghy | inflatable boat | raft
        shape: kayak
        price: 640
        grams: 21000
        size: length
        accessories: life jacket
        facts:
          length: It is {} long. | 270 cm | 320 cm | 380 cm | +18%
          paddle included:
            values: Yes | No | ?
            says:
              Yes: A paddle is included.
              No: No paddle is included.
          maximum user weight: *user_limit
      wetsuit:
        also: drysuit | wet suit | springsuit
        hints: neoprene
        shape: wetsuit
        price: 180
        grams: 1200
        use: cold water | longer sessions
        materials: Neoprene
        colours: Black | Navy | Charcoal | Teal
        titled: thickness
        facts:
          size: *sml
          thickness: The body panels are {} thick. | 3 mm | 4 mm | 5 mm | +18%
          entry: It has a {}. | Back zip | Chest zip
      life jacket:
        also: buoyancy aid | life vest | personal flotation device | pfd
        shape: life_jacket
        price: 70
        grams: 650
        colours: Red | Orange | Yellow | Blue
        facts:
          size: *sml
          whistle:
            values: Yes | No | ?
            says:
              Yes: A whistle is attached.
              No: No whistle is included.
      swimming goggles:
        also: swim goggles | diving mask | snorkel | snorkel set
        shape: swim_goggles
        price: 22
        grams: 45
        use: lengths of the pool | open water
        titled: lens
        facts:
          lens: The lenses are {}. | Clear | Tinted | Mirrored | +15%
          anti-fog:
            values: Yes | No | ?
            says:
              Yes: The lenses have an anti-fog coating.
              No: There is no anti-fog coating.
  fishing:
    fallback: fishing tackle
    words: angling | tackle | fly fishing
    hints: angler | trout | carp | bass | casting | bait
    use: early mornings on the bank | river and lake
    titled: water
    phrases: >-
      Fished for a season before we stocked it. | Rinse and dry after each trip. | Chosen by anglers on our own staff. |
      Made for wet hands and cold mornings. | Simple enough to trust in poor light.
    praise: >-
      Caught on the first trip out. | Comes on every session. | No sign of corrosion. |
      As good as tackle at twice the price.
    gripes: Fiddly with cold fingers. | The finish marks. | The packaging was hard to open.
    facts:
      water: It is made for {} fishing. | Freshwater | Saltwater
    types:
      fishing tackle:
        also: fishing gear | fishing line | fish hooks | tackle box | landing net | fishing bait | fishing float
        broad: true
        shape: lure
        price: 18
      fishing rod:
        also: spinning rod | fly rod | fishing pole | casting rod
        shape: fishing_rod
        price: 90
        grams: 190
        size: length
        accessories: fishing reel | fishing lure
        bundle: fishing reel
        facts:
          length: It is {} long. | 210 cm | 240 cm | 270 cm | +10%
          action: The action is {}. | Slow | Moderate | Fast
      fishing reel:
        also: spinning reel | fly reel | baitcasting reel
        shape: fishing_reel
        price: 75
        grams: 280
        facts:
          bearings: It runs on {} bearings. | 4 | 6 | 9 | +20%
          spare spool:
            values: Yes | No | ?
            says:
              Yes: A spare spool is included.
              No: There is no spare spool.
      fishing lure:
        also: lure | crankbait | spinnerbait | fishing fly | soft bait
        shape: lure
        price: 9
        grams: 16
        size: length
        colours: bright
        facts:
          guarantee: null
          length: It is {} long. | 6 cm | 9 cm | 12 cm | +15%
          buoyancy: It is a {} pattern. | Floating | Suspending | Sinking
  golf:
    fallback: golf accessory
    hints: fairway | putting | tee | loft | handicap
    use: weekend rounds | practice and competition
    types:
      golf accessory:
        also: golf tees | golf glove | headcover | divot tool | putting mat | golf gear
        broad: true
        shape: golf_ball
        price: 22
        facts:
          recyclable packaging: *recyclable
      golf club:
        also: putter | golf driver | golf iron | golf wedge | fairway wood | golf club set
        shape: golf_club
        price: 190
        grams: 380
        accessories: golf balls | golf bag
        facts:
          hand: *handed
          level: *level
          shaft: The shaft is {}. | Steel | Graphite | +20%
      golf balls:
        also: golf ball
        shape: golf_ball
        price: 30
        colours: White | Yellow | Orange
        size: count
        unit_price: true
        facts:
          guarantee: null
          count: There are {} in a box. | 6 | 12 | 24 | +80%
          feel: The feel is {}. | Soft | Firm
      golf bag:
        also: stand bag | cart bag | golf trolley
        shape: golf_bag
        price: 170
        grams: 2400
        facts:
          dividers: The top has {} dividers. | 4 | 6 | 14 | +15%
          waterproof: *rainproof
  team sports:
    fallback: team sports gear
    words: ball sports | baseball | cricket | hockey | rugby | softball | lacrosse
    use: training nights and match days | club and school teams
    types:
      team sports gear:
        also: >-
          training cones | goal net | football goal | referee whistle | basketball hoop | mouthguard |
          goalkeeper gloves
        broad: true
        shape: sports_kit
        price: 30
        facts:
          level: *level
      basketball:
        shape: basketball
        price: 35
        grams: 600
        colours: Orange | Rust | Tan
        facts:
          size: 5 | 6 | 7
          court: It is made for {} courts. | Indoor | Outdoor
          level: *level
      volleyball:
        also: netball | handball | water polo ball | dodgeball
        shape: volleyball
        price: 32
        grams: 270
        colours: White | Yellow | Blue
        facts:
          court: It is made for {} courts. | Indoor | Outdoor
          level: *level
      rugby ball:
        also: american football
        shape: rugby_ball
        price: 30
        grams: 440
        colours: White | Brown | Navy
        facts:
          size: 3 | 4 | 5
          level: *level
      baseball bat:
        also: softball bat | rounders bat
        shape: baseball_bat
        price: 70
        grams: 820
        materials: Ash | Aluminium
        size: length
        facts:
          length: It is {} long. | 76 cm | 81 cm | 86 cm | +6%
          level: *level
      baseball glove:
        also: baseball mitt | softball glove | catcher's mitt
        shape: baseball_glove
        price: 75
        grams: 600
        materials: Leather | Faux leather
        colours: Tan | Brown | Black
        facts:
          hand: *handed
          level: *level
      cricket bat:
        also: junior cricket bat
        shape: cricket_bat
        price: 140
        grams: 1180
        facts:
          willow: The blade is {:} willow. | Kashmir | English | +70%
          level: *level
      hockey stick:
        also: ice hockey stick | field hockey stick | lacrosse stick
        shape: hockey_stick
        price: 85
        grams: 520
        materials: Fibreglass | Carbon fibre
        facts:
          level: *level
          carry bag: *carry_bag
  racket sports:
    fallback: racket sports gear
    words: tennis | badminton | squash | padel | pickleball | table tennis
    use: club nights | a weekly game with friends
    types:
      racket sports gear:
        also: racket strings | overgrip | shuttlecocks | tennis net | racket bag
        broad: true
        shape: bat_and_ball
        price: 22
        facts:
          level: *level
      badminton racket:
        also: badminton racquet | squash racket | squash racquet
        shape: badminton_racket
        price: 55
        grams: 90
        facts:
          balance: The balance is {}. | Head-light | Even | Head-heavy
          level: *level
          carry bag: *carry_bag
      table tennis bat:
        also: ping pong paddle | table tennis paddle
        shape: bat_and_ball
        price: 30
        grams: 180
        colours: Red | Black | Blue
        facts:
          sponge: The sponge is {} thick. | 1.5 mm | 1.8 mm | 2.1 mm
          level: *level
      padel racket:
        also: pickleball paddle | padel bat
        shape: padel_racket
        price: 110
        grams: 360
        materials: Fibreglass | Carbon fibre
        facts:
          level: *level
          carry bag: *carry_bag
      tennis balls:
        also: tennis ball | padel balls
        shape: tennis_balls
        price: 9
        colours: Yellow | Lime
        size: count
        unit_price: true
        titled: ''
        facts:
          guarantee: null
          count: You get {} balls. | 3 | 4 | 12 | +70%
          pressurised:
            values: Yes | Yes | No
            says:
              Yes: The balls are pressurised.
              No: The balls are pressureless.
  climbing:
    fallback: climbing gear
    words: mountaineering | bouldering | rock climbing
    hints: belay | crag | rappel | abseil | climber
    use: the wall and the crag | long routes
    titled: ''
    phrases: >-
      Inspect before every climb. | Keep away from damp and chemicals. | Our staff climb with the same. |
      Easy to handle with tired hands. | Read the maker's instructions first.
    praise: Inspires confidence. | Wearing well on rough rock. | Comes on every trip. | Handles nicely.
    types:
      climbing gear:
        also: belay device | chalk bag | crampons | ice axe | crash pad | climbing chalk | climbing holds
        broad: true
        shape: carabiner
        price: 40
        facts:
          recyclable packaging: *recyclable
      climbing rope:
        also: dynamic rope | static rope | accessory cord | paracord | slackline
        shape: rope_coil
        price: 170
        grams: 3700
        size: length
        facts:
          length:
            values: 50 m | 60 m | 70 m
            step: 15
            says: It is {} long.
            metric: true
          diameter: It is {} thick. | 9.2 mm | 9.5 mm | 9.8 mm
          dry treated:
            values: Yes | No | ?
            says:
              Yes: A dry treatment repels water.
              No: There is no dry treatment.
      climbing harness:
        also: sit harness
        shape: climbing_harness
        price: 70
        grams: 360
        facts:
          size: *sml
          gear loops: There are {} gear loops. | 2 | 4 | 5 | +10%
      carabiner:
        also: karabiner | quickdraw
        shape: carabiner
        price: 13
        grams: 55
        titled: gate
        facts:
          gate: The gate is a {} type. | Wire | Screw-lock | Twist-lock | +30%
          strength: It is rated to {:} along the spine. | 22 kN | 24 kN | 26 kN
  gym:
    fallback: gym equipment
    words: home gym | strength | cardio | weights | exercise | workout | boxing | martial arts
    hints: workout | reps | resistance | training
    use: training at home | a regular workout
    colours: Black | Charcoal | Red | Blue | Teal
    titled: ''
    phrases: >-
      Wipe down after each session. | Made for daily training. | A coach helped us choose. |
      Warm up first, and build up slowly. | Saves the trip to the gym.
    praise: In use three times a week. | Feels like gym quality. | Has got me training again. | No wear after months.
    gripes: Smelt of rubber at first. | Shows dust. | The guide is very brief. | Takes more room than I thought.
    types:
      gym equipment:
        also: >-
          exercise equipment | pull-up bar | ab wheel | suspension trainer | aerobic step | balance board |
          weight vest | push-up bars
        broad: true
        shape: dumbbell
        price: 70
        facts:
          level: *level
      treadmill:
        also: running machine | walking pad
        shape: treadmill
        price: 850
        grams: 68000
        facts:
          top speed: The belt runs at up to {}. | 14 km/h | 18 km/h | 22 km/h | +25%
          folding: *folds
          maximum user weight: *user_limit
      exercise bike:
        also: stationary bike | indoor cycle | cross trainer | elliptical trainer | turbo trainer
        shape: exercise_bike
        price: 480
        grams: 36000
        facts:
          resistance levels: There are {} resistance levels. | 8 | 16 | 32 | +22%
          maximum user weight: *user_limit
          assembly needed: *assembly
      rowing machine:
        also: rower | indoor rower
        shape: rowing_machine
        price: 650
        grams: 30000
        facts:
          resistance: The resistance is {}. | Magnetic | Air-driven | +25%
          folding: *folds
          maximum user weight: *user_limit
      weight bench:
        also: exercise bench | workout bench | squat rack | power rack | multi gym
        shape: weight_bench
        price: 170
        grams: 18000
        facts:
          back positions: The back has {} positions. | 3 | 5 | 7 | +15%
          folding: *folds
          assembly needed: *assembly
      barbell:
        also: weight plates | bumper plates | barbell set | curl bar
        shape: barbell
        price: 190
        size: weight
        facts:
          weight: It weighs {} in all. | 20 kg | 30 kg | 50 kg | +40%
          collars included:
            values: Yes | No | ?
            says:
              Yes: Collars are included.
              No: Collars are sold separately.
      resistance bands:
        also: resistance band | exercise band | loop bands | yoga strap | stretch strap
        shape: resistance_bands
        price: 20
        grams: 220
        size: count
        facts:
          count: There are {} bands in the set. | 3 | 4 | 5 | +20%
          carry bag: *carry_bag
      skipping rope:
        also: jump rope | speed rope
        shape: skipping_rope
        price: 16
        grams: 180
        facts:
          weighted handles:
            values: Yes | No | ?
            says:
              Yes: The handles are weighted.
              No: The handles are not weighted.
          carry bag: *carry_bag
      foam roller:
        also: muscle roller | yoga block | yoga wheel | yoga bolster
        shape: foam_roller
        price: 28
        grams: 600
        use: easing tired muscles | rest days
        materials: Foam
        size: length
        facts:
          length: It is {} long. | 30 cm | 45 cm | 60 cm | +25%
          firmness: The foam is {}. | Soft | Medium | Firm
      exercise ball:
        also: gym ball | stability ball | yoga ball | medicine ball | pilates ball
        shape: exercise_ball
        price: 26
        grams: 1100
        size: diameter
        facts:
          diameter: It is {} across. | 55 cm | 65 cm | 75 cm | +12%
          pump included:
            values: Yes | No | ?
            says:
              Yes: A pump is included.
              No: No pump is included.
      boxing gloves:
        also: sparring gloves | mma gloves | focus mitts | hand wraps
        shape: boxing_glove
        price: 55
        use: bag work | sparring
        materials: Faux leather | Leather
        size: glove weight
        accessories: punch bag
        facts:
          glove weight: Each glove weighs {}. | 10 oz | 12 oz | 14 oz | 16 oz | +4%
          level: *level
      punch bag:
        also: punching bag | heavy bag | speed bag
        shape: punch_bag
        price: 120
        use: bag work | training at home
        materials: Faux leather | Leather
        size: weight
        facts:
          weight: Filled, it weighs {}. | 20 kg | 30 kg | 45 kg | +25%
          bracket included:
            values: Yes | No | ?
            says:
              Yes: A bracket is included.
              No: The bracket is sold separately.
  target and table games:
    fallback: target sports gear
    words: indoor games | darts | billiards | snooker | archery | games room
    use: practice and friendly matches | league nights
    types:
      target sports gear:
        also: darts | archery target | arrows | bowling ball | boules set | billiard balls
        broad: true
        shape: dartboard
        price: 35
        facts:
          level: *level
      dartboard:
        also: dart board
        shape: dartboard
        price: 55
        grams: 4500
        colours: Black
        facts:
          darts included:
            values: Yes | No | ?
            says:
              Yes: A set of darts is included.
              No: Darts are sold separately.
          level: *level
      games table:
        also: >-
          pool table | billiard table | snooker table | foosball table | table football | air hockey table |
          table tennis table | ping pong table
        shape: games_table
        price: 480
        grams: 45000
        size: length
        colours: Green | Blue | Red
        titled: ''
        facts:
          length: It is {} long. | 150 cm | 180 cm | 210 cm | +35%
          folding: *folds
          assembly needed: *assembly
      archery bow:
        also: recurve bow | compound bow | longbow
        shape: archery_bow
        price: 150
        grams: 1200
        facts:
          draw weight: The draw weight is {}. | 20 lb | 28 lb | 36 lb | +5%
          hand: *handed
          level: *level
  equestrian:
    fallback: equestrian gear
    words: horse riding | tack | horse
    hints: horse | pony | rider | stable
    use: the yard and the arena | daily riding
    colours: Black | Brown | Navy
    titled: ''
    types:
      equestrian gear:
        also: horse tack | bridle | horse saddle | saddle pad | stirrups | horse rug | halter | reins | riding crop
        broad: true
        shape: horseshoe
        price: 65
        facts:
          recyclable packaging: *recyclable
