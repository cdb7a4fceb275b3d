goods: household appliances
words: appliances | home appliances | household appliances | white goods
fallback: household appliance
suffixes: Appliances | Electricals | Domestic | Home Electric
taglines: Machines that pull their weight | Built to be switched on daily | Less housework, more house
origin: as a washing-machine repair round
test: run daily in our workshop for a month

shared:
  timer: &any-timer
    values: No | Yes | ?
    step: 8
    says:
      Yes: There is a timer.
      No: There is no timer.
  noise level: &any-noise-level In use it makes about {}. | 62 dB | 54 dB | 46 dB | +8%
  app control: &any-app-control
    values: No | Yes | ?
    step: 12
    says:
      Yes: It can be run from a phone app.
      No: There is no phone app.

defaults:
  colours: White | White | Silver | Black | Charcoal
  titles: >-
    {brand} {model} {noun} | {line} {model} {noun} | {line} {feature} {noun} | {brand} {line} {noun} |
    {line} {noun}, {size} | {line} {noun} in {colour}
  use: a busy household | daily use | homes large and small
  phrases: >-
    The controls make sense without the manual. | Spare parts are kept for years. | Easy to wipe down. |
    Few of these come back to our workshop. | Made for daily use. | It does the basics very well. |
    The design is plain and practical.
  praise: >-
    Simple to use. | Has not missed a day. | A big improvement on my old one. | Easy to keep clean. |
    Feels solidly made. | Does the job quickly.
  gripes: >-
    Louder than I expected. | The lead is short. | Shows every fingerprint. | The manual is hard to follow. |
    Bulkier than it looks.
  facts:
    warranty: Covered for {}. | The warranty runs for {}. | 1 year | 2 years | 5 years | +7%

groups:
  large appliances:
    fallback: large appliance
    words: major appliances | laundry appliances | refrigeration
    hints: energy rating | freestanding
    facts:
      energy class: It is in energy class {:}. | D | C | B | A | +10%
    types:
      refrigerator:
        also: fridge | fridge freezer | freezer | chest freezer | mini fridge | wine cooler
        shape: fridge
        price: 720
        grams: 62000
        size: capacity
        facts:
          capacity: It holds {}. | 180 L | 300 L | 420 L | +35%
          frost free:
            values: No | Yes | ?
            step: 15
            says:
              Yes: It never needs defrosting.
              No: It needs defrosting now and then.

      washing machine:
        also: washer | washer dryer | front loader
        shape: washer
        price: 560
        grams: 68000
        size: load
        facts:
          load: It takes a load of {}. | 7 kg | 9 kg | 11 kg | +18%
          spin speed: It spins at up to {}. | 1,200 rpm | 1,400 rpm | 1,600 rpm | +8%

      tumble dryer:
        also: clothes dryer | heat pump dryer | dryer
        shape: washer
        price: 520
        grams: 42000
        size: load
        titled: drying
        facts:
          load: It takes a load of {}. | 7 kg | 8 kg | 10 kg | +15%
          drying: It is a {} model. | Vented | Condenser | Heat pump | +25%

      dishwasher:
        also: dishwashing machine
        shape: dishwasher
        price: 520
        grams: 44000
        size: place settings
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          place settings: It takes {} place settings. | 9 | 12 | 14 | +15%
          noise level: *any-noise-level

      cooker:
        also: range cooker | electric oven | gas oven | built-in oven | kitchen range | hob | cooktop | oven | stove
        shape: cooker
        price: 680
        grams: 55000
        size: width
        titled: hob
        facts:
          width: It is {} wide. | 50 cm | 60 cm | 90 cm | +40%
          hob: The hob is {}. | Gas | Ceramic | Induction | +18%

      large appliance:
        broad: true
        also: major appliance | cooker hood | range hood | water heater | boiler | fireplace | wood burning stove
        shape: washer | fridge
        price: 520
        facts:
          app control: *any-app-control

  countertop appliances:
    fallback: kitchen appliance
    words: kitchen appliances | kitchen electricals
    colours: Black | White | Silver | Cream | Red
    types:
      microwave:
        also: microwave oven | toaster oven | mini oven | countertop oven
        shape: microwave
        price: 130
        grams: 12000
        size: capacity
        facts:
          capacity: It holds {}. | 20 L | 25 L | 32 L | +25%
          power: It is rated at {}. | 700 W | 900 W | 1,000 W | +10%

      coffee machine:
        also: espresso machine | espresso maker | bean-to-cup machine | pod machine | drip coffee maker
        shape: coffee_machine
        price: 340
        grams: 6500
        size: water tank
        facts:
          water tank: The tank holds {}. | 1 L | 1.5 L | 2 L | +20%
          milk frother:
            values: No | Yes | ?
            step: 20
            says:
              Yes: It froths milk.
              No: There is no milk frother.
          grinder:
            values: No | Yes | ?
            step: 50
            says:
              Yes: A grinder is built in.
              No: There is no grinder.

      air fryer:
        also: deep fryer | fryer
        shape: air_fryer
        price: 110
        grams: 4800
        size: capacity
        facts:
          capacity: It holds {}. | 3 L | 5 L | 8 L | +35%
          programmes: There are {} programmes. | 4 | 8 | 12 | +8%

      stand mixer:
        also: food mixer | kitchen machine | mixer
        shape: stand_mixer
        price: 320
        grams: 7500
        size: bowl
        facts:
          bowl: The bowl holds {}. | 3.5 L | 4.8 L | 6.5 L | +25%
          speeds: There are {} speeds. | 6 | 8 | 10

      slow cooker:
        also: multicooker | electric pressure cooker
        shape: slow_cooker
        price: 65
        grams: 3800
        size: capacity
        facts:
          capacity: It holds {}. | 2 L | 3.5 L | 6 L | +28%
          timer: *any-timer

      kitchen appliance:
        broad: true
        also: >-
          waffle maker | bread maker | sandwich toaster | ice cream maker | ice maker | dehydrator | milk frother |
          electric grill | soda maker | hand mixer | rice cooker | soup maker
        shape: air_fryer | slow_cooker
        price: 80
        facts:
          power: It is rated at {}. | 500 W | 900 W | 1,500 W | +12%
          timer: *any-timer

  floor and air care:
    fallback: household appliance
    words: floor care | vacuums | heating and cooling | climate control | air treatment
    types:
      vacuum cleaner:
        also: vacuum | cordless vacuum | stick vacuum | upright vacuum
        hints: suction
        shape: vacuum
        price: 260
        grams: 3600
        size: bin capacity
        facts:
          bin capacity: It holds {} of dust. | 0.5 L | 1 L | 2 L | +12%
          cordless:
            values: No | Yes | ?
            step: 30
            says:
              Yes: It runs on a battery.
              No: It plugs into the mains.

      robot vacuum:
        also: robotic vacuum | robot mop
        shape: robot_vacuum
        price: 360
        grams: 3300
        facts:
          run time: It runs for {} on a charge. | 90 minutes | 120 minutes | 180 minutes | +18%
          app control: *any-app-control

      steam iron:
        also: clothes iron | iron
        shape: iron
        price: 50
        grams: 1300
        colours: Blue | Teal | Plum | Black
        facts:
          power: It is rated at {}. | 1,800 W | 2,400 W | 3,000 W | +18%
          auto off:
            values: No | Yes | ?
            step: 10
            says:
              Yes: It switches itself off when idle.
              No: It stays on until unplugged.

      electric fan:
        also: desk fan | pedestal fan | tower fan | ceiling fan | extractor fan | fan
        shape: desk_fan
        price: 50
        grams: 2400
        size: diameter
        facts:
          diameter: It is {} across. | 23 cm | 30 cm | 40 cm | +30%
          speeds: There are {} speeds. | 2 | 3 | 5 | +8%

      heater:
        also: space heater | radiator | fan heater | oil-filled radiator | electric fire | patio heater
        shape: radiator
        price: 75
        grams: 5200
        size: power
        facts:
          power: It is rated at {}. | 1,000 W | 1,500 W | 2,000 W | +22%
          timer: *any-timer

      humidifier:
        also: ultrasonic humidifier
        shape: air_purifier
        price: 70
        grams: 1800
        size: water tank
        facts:
          water tank: The tank holds {}. | 2 L | 4 L | 6 L | +25%
          timer: *any-timer

      dehumidifier:
        hints: extraction rate
        shape: air_purifier
        price: 190
        grams: 11000
        size: extraction
        facts:
          extraction: It removes up to {} a day. | 10 L | 16 L | 25 L | +30%
          timer: *any-timer

      air purifier:
        also: air cleaner
        hints: hepa
        shape: air_purifier
        price: 170
        grams: 4200
        size: room size
        facts:
          room size: It suits rooms of up to {}. | 20 m² | 40 m² | 70 m² | +45%
          noise level: *any-noise-level

      air conditioner:
        also: air conditioning unit | portable air conditioner | air cooler
        shape: air_conditioner
        price: 460
        grams: 24000
        size: cooling
        facts:
          cooling: It is rated at {}. | 7,000 BTU | 9,000 BTU | 12,000 BTU | +22%
          timer: *any-timer

      household appliance:
        broad: true
        also: >-
          appliance | home appliance | carpet cleaner | steam cleaner | steam mop | garment steamer | clothes steamer
        shape: air_purifier | vacuum
        price: 140
        facts:
          app control: *any-app-control
          timer: *any-timer

  spares:
    fallback: appliance part
    words: appliance parts | appliance accessories
    types:
      appliance part:
        broad: true
        also: appliance accessory | vacuum bags | replacement filter | water filter cartridge
        shape: pleated_filter
        price: 20
        colours: ""
        packaging: Grey | Blue | White
        use: keeping a good machine going | routine upkeep
        phrases: >-
          Check your model number before ordering. | Made to the original measurements. | Cheaper than a new machine. |
          Worth keeping a spare. | Our workshop uses the same.
        praise: Fitted first time. | Working like new again. | Saved me a call-out. | Just like the original.
        gripes: No instructions came with it. | Dear for its size. | Hard to tell which model it suits.
        size: pack size
        facts:
          pack size: Sold as a {}. | Single | Pack of 2 | Pack of 4 | +80%
          original part:
            values: No | Yes | ?
            step: 35
            says:
              Yes: It is the maker's own part.
              No: It is a compatible part.
