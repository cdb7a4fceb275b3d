goods: vehicle parts and accessories
words: vehicles and parts | automotive | motoring | auto | car care
fallback: vehicle accessory
suffixes: Motors | Auto | Motor Parts | Autoparts
taglines: The right part, first time | Keep it on the road | For people who do their own
origin: behind the counter of a two-bay garage
test: fitted in our own workshop

shared:
  suits: &any-suits It is made for {}. | Small cars | Family cars | Vans and pickups | +15%
  fitting kit: &any-fitting-kit
    values: No | Yes | ?
    step: 8
    says:
      Yes: A fitting kit is included.
      No: No fitting kit is included.
  warranty: &any-warranty Covered for {}. | The warranty runs for {}. | 1 year | 2 years | 3 years | +7%

defaults:
  packaging: Black | Charcoal | Red | Blue
  titles: >-
    {brand} {model} {noun} | {line} {model} {noun} | {line} {feature} {noun} | {brand} {line} {noun} |
    {line} {noun}, {size}
  facts:
    made in: Made in {:}. | Germany | Japan | Italy | Mexico | South Korea | ?

groups:
  vehicle parts:
    fallback: vehicle part
    words: car parts | auto parts | spares | brakes | engine parts | tyres and wheels | motorcycle parts
    hints: oem | fitment | part number
    use: routine servicing | home mechanics and garages | keeping it on the road
    phrases: >-
      Check the fit against your vehicle before ordering. | Made to the original measurements. |
      Local garages buy it from us. | Each batch is tested. | A straight swap for the old one. |
      Our own vans run on the same.
    praise: >-
      Fitted perfectly. | As good as the original. | Half the dealer's price. | No trouble after a year. |
      My mechanic approved.
    gripes: >-
      No instructions came with it. | A struggle to fit. | The box was battered. | Hard to tell which models it suits.
    facts:
      warranty: *any-warranty
    types:
      tyre:
        also: tire | car tyre | car tire | winter tyre | motorcycle tyre
        hints: tread | load index
        shape: tyre
        price: 115
        grams: 9000
        size: rim size
        titled: season
        facts:
          rim size: It fits a rim of {}. | 15 in | 16 in | 17 in | 18 in | +16%
          season: It is made for {} driving. | Summer | Winter | All-season

      alloy wheel:
        also: wheel rim | car wheel
        shape: alloy_wheel
        price: 170
        grams: 9500
        colours: Silver | Black | Gunmetal
        size: rim size
        fits: {tyre: rim size}
        facts:
          rim size: The rim is {}. | 15 in | 16 in | 17 in | 18 in | +16%
          bolts: It takes {} bolts. | 4 | 5

      brake pads:
        also: brake pad set | brake shoes
        shape: brake_pads
        price: 44
        grams: 1500
        titled: compound
        accessories: brake disc
        facts:
          compound: The compound is {}. | Organic | Semi-metallic | Ceramic | +20%
          axle: They fit the {} axle. | Front | Rear

      brake disc:
        also: brake rotor
        shape: brake_disc
        price: 62
        grams: 6500
        size: diameter
        facts:
          diameter:
            values: 260 mm | 290 mm | 320 mm
            step: 20
            says: It is {} across.
            metric: true
          vented:
            values: No | Yes | ?
            step: 20
            says:
              Yes: It is vented.
              No: It is solid.

      car battery:
        also: vehicle battery | motorcycle battery | leisure battery
        hints: cold cranking
        shape: car_battery
        price: 135
        grams: 16000
        size: capacity
        facts:
          capacity: The capacity is {}. | 45 Ah | 60 Ah | 80 Ah | +25%
          start-stop:
            values: No | Yes | ?
            step: 30
            says:
              Yes: It suits start-stop engines.
              No: It does not suit start-stop engines.

      engine filter:
        also: oil filter | air filter | fuel filter | cabin filter
        shape: pleated_filter
        price: 14
        grams: 300
        facts:
          suits: *any-suits
          change every: Change it every {}. | 12 months | 24 months | +25%

      spark plug:
        also: glow plug
        shape: spark_plug
        price: 10
        grams: 50
        titled: electrode
        size: pack size
        facts:
          electrode: The electrode is {}. | Copper | Platinum | Iridium | +50%
          pack size: Sold as a {}. | Single | Pack of 4 | +250%

      wiper blade:
        also: windscreen wiper | windshield wiper
        shape: wiper
        price: 17
        grams: 160
        size: length
        facts:
          length: It is {} long. | 40 cm | 50 cm | 60 cm | +12%
          fitting kit: *any-fitting-kit

      headlight:
        also: headlight bulb | tail light | fog light | light bar | indicator light
        shape: headlight
        price: 120
        grams: 2400
        titled: light source
        facts:
          light source: The light source is {}. | Halogen | Xenon | LED | +35%
          side: It fits on the {}. | Left | Right

      shock absorber:
        also: strut | coilover
        shape: shock_absorber
        price: 75
        grams: 3200
        facts:
          axle: It fits the {} axle. | Front | Rear
          suits: *any-suits

      vehicle part:
        broad: true
        also: >-
          car part | auto part | spare part | motorcycle part | boat part | exhaust | alternator | clutch kit | gasket |
          timing belt | wing mirror | bumper | wheel trim | hubcap | brake drum | brake caliper | ignition coil |
          suspension spring
        shape: cog | brake_disc
        price: 65
        facts:
          fitting kit: *any-fitting-kit

  vehicle accessories:
    fallback: vehicle accessory
    words: car accessories | car cleaning | oils and fluids | in-car | motorcycle gear
    use: daily driving | long trips | people who look after what they drive
    phrases: >-
      We use the same on our own vehicles. | Simple to use. | A favourite with the trade. |
      Tried through a hard winter. | Worth having before you need it. | Sound quality at a fair price.
    praise: Does just what it should. | Easy to use. | Better than the garage's own. | Good value. | Has held up well.
    gripes: The instructions are brief. | Had a smell at first. | Takes up boot space. | Dearer than it was.
    types:
      motor oil:
        also: engine oil | gear oil | lubricant oil
        shape: oil_can
        price: 34
        unit_price: true
        size: volume
        titled: viscosity
        facts:
          volume: It holds {}. | 1 L | 4 L | 5 L | +70%
          viscosity: The grade is {:}. | 0W-20 | 5W-30 | 10W-40

      car shampoo:
        also: car wax | car polish | car wash | wheel cleaner | detailing spray
        shape: spray_bottle
        price: 13
        unit_price: true
        size: volume
        facts:
          volume: It holds {}. | 500 ml | 1 L | +60%
          contains wax:
            values: No | Yes | ?
            step: 12
            says:
              Yes: It leaves a coat of wax.
              No: It contains no wax.

      car mats:
        also: car floor mats | boot liner | cargo liner
        shape: car_mats
        price: 42
        grams: 2600
        materials: Rubber | Polyester
        colours: Black | Grey | Charcoal
        size: pieces
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          suits: *any-suits
          pieces: There are {} pieces. | 2 | 4 | +60%

      seat cover:
        also: car seat cover
        shape: seat_cover
        price: 38
        grams: 700
        colours: Black | Grey | Navy | Tan
        facts:
          suits: *any-suits
          waterproof:
            values: No | Yes | ?
            step: 15
            says:
              Yes: It is waterproof.
              No: It is not waterproof.

      dash cam:
        also: dashcam | dashboard camera
        shape: dash_cam
        price: 110
        grams: 110
        titled: resolution
        facts:
          resolution: It records in {:}. | Full HD | 2K | 4K | +40%
          warranty: *any-warranty

      car stereo:
        also: head unit | car radio
        shape: car_stereo
        price: 150
        grams: 1100
        facts:
          bluetooth:
            values: No | Yes | ?
            step: 15
            says:
              Yes: Bluetooth is built in.
              No: There is no Bluetooth.
          warranty: *any-warranty

      roof box:
        also: cargo box | cargo carrier
        shape: roof_box
        price: 380
        grams: 15000
        size: capacity
        facts:
          capacity: It holds {}. | 300 L | 400 L | 500 L | +25%
          fitting kit: *any-fitting-kit

      motorcycle helmet:
        also: motorbike helmet | crash helmet | full-face helmet
        shape: crash_helmet
        price: 220
        grams: 1500
        colours: Black | White | Red | Silver
        facts:
          size: S | M | L | XL
          sun visor:
            values: No | Yes | ?
            step: 12
            says:
              Yes: A sun visor drops down inside.
              No: There is no sun visor.
          warranty: *any-warranty

      vehicle accessory:
        broad: true
        also: >-
          car accessory | jump leads | jump starter | tyre inflator | car jack | tow bar | ice scraper | snow chains |
          ev charger | fuel can | coolant | antifreeze | brake fluid | screenwash | steering wheel cover | car cover |
          reversing camera | car speakers | roof rack | roof bars
        shape: steering_wheel
        price: 35
        facts:
          warranty: *any-warranty
          fitting kit: *any-fitting-kit

  vehicles:
    fallback: vehicle
    words: cars | motorcycles | boats
    colours: Black | White | Silver | Red | Blue
    use: weekdays and weekends | getting out more | owners who keep things for years
    phrases: >-
      Inspected in our workshop before handover. | Easy to handle. | Servicing is simple. | Parts are easy to find. |
      Come and try it first. | The handbook is included.
    praise: A pleasure every time out. | Reliable so far. | Cheap to run. | Handles well. | The handover was thorough.
    gripes: Insurance is dear. | Storage is tight. | Noisy at speed. | The paperwork took a while.
    facts:
      warranty: *any-warranty
      model year: The model year is {}. | 2020 | 2022 | 2024 | +12%
    types:
      car:
        also: automobile | hatchback | sedan | suv | van | pickup truck
        shape: motor_car
        price: 24000
        facts:
          fuel: It runs on {}. | Petrol | Diesel | Electricity

      motorcycle:
        also: motorbike | moped | motor scooter | dirt bike | quad bike
        shape: motorcycle
        price: 6500
        facts:
          engine: The engine is {}. | 125 cc | 400 cc | 750 cc | +55%

      motorboat:
        also: boat | speedboat | yacht
        shape: motorboat
        price: 18000
        size: length
        facts:
          length: It is {} long. | 4 m | 5.5 m | 7 m | +60%

      vehicle:
        broad: true
        also: motor vehicle | trailer | caravan | golf cart
        shape: motor_car
        price: 12000
