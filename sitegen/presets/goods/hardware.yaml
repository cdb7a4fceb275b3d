goods: tools and hardware
words: hardware | diy | tool | workshop | home improvement
suffixes: Hardware | Tools | Tool Supply | Ironmongers
taglines: The right tool for the job | Tools that earn their keep | Build it once, build it well
origin: behind the trade counter of a timber yard
test: put to work on a real building site
defaults:
  colours: tools
  titles: "{brand} {noun} | {brand} {model} {noun} | {line} {noun}, {size} | {line} {material} {noun} | {brand} {feature} {noun} | {line} {noun}"
  phrases: Made to trade standards. | It stands up to daily site use. | No frills, just what the job needs. | A favourite at our trade counter.
  praise: Does the job properly. | Feels like it will last. | As good as the big names. | Made a tedious job quick.
  gripes: The packaging was a struggle. | The markings are hard to read. | The finish is a bit rough.
groups:
  hand tools:
    words: measuring
    materials: Steel | Chrome vanadium steel
    size: length
    facts: {length: "It is {} long. | 150 mm | 200 mm | 250 mm | +15%", guarantee: "Guaranteed for {}. | 2 years | 10 years | +10%"}
    types:
      claw hammer: {also: hammer | mallet, shape: hammer, price: 24, materials: Steel, use: driving and pulling nails, size: head weight, facts: {length: null, head weight: "The head weighs {}. | 450 g | 570 g | 680 g | +12%"}}
      screwdriver: {also: chisel, shape: screwdriver, price: 10, use: fitting and repairs}
      wrench: {also: spanner | ratchet, shape: wrench, price: 18, use: stubborn nuts}
      pliers: {also: wire cutter, shape: pliers, price: 19, use: gripping and cutting}
      hand saw: {also: saw | hacksaw, shape: saw, price: 24, materials: Steel | Carbon steel, use: clean cuts, facts: {length: "The blade is {} long. | 380 mm | 500 mm | 550 mm | +10%"}}
      tape measure: {shape: tape_measure, price: 14, materials: Plastic, use: measuring twice, facts: {length: "It extends to {}. | 3 m | 5 m | 8 m | +25%"}}
      spirit level: {also: level, shape: level, price: 26, materials: Aluminium, use: shelves and frames, facts: {length: "It is {} long. | 40 cm | 60 cm | 120 cm | +35%"}}
      toolbox: {also: tool box | tool chest, shape: toolbox, price: 42, materials: Powder-coated steel | Plastic, use: keeping a kit together, facts: {length: "It is {} long. | 40 cm | 50 cm | 60 cm | +25%"}}
  power tools:
    titled: motor
    size: voltage
    facts: {voltage: "It runs on a {} battery. | 12 V | 18 V | +35%", motor: "The motor is {}. | Brushed | Brushless | +30%", battery included: "No | Yes | +30%"}
    types:
      drill: {also: drill driver | impact driver, shape: drill, price: 120, grams: 1400, use: drilling and driving}
      circular saw: {also: mitre saw, shape: circular_saw, price: 160, grams: 3200, use: sheet goods and framing}
      sander: {also: polisher, shape: sander, price: 80, grams: 1200, use: a smooth finish}
  fixings:
    words: fastener | fitting | security
    materials: Steel | Stainless steel | Brass
    colours: ""
    size: length
    facts: {length: "Each is {} long. | 30 mm | 50 mm | 80 mm | +25%", pack: "Sold in a {}. | Box of 50 | Box of 100 | Box of 200 | +70%"}
    types:
      wood screws: {also: screw, shape: screws, price: 8, use: joinery and general fixing}
      hex bolts: {also: bolt, shape: bolts, price: 12, use: structural joints}
      hinge: {also: bracket, shape: hinge, price: 7, use: doors and cabinets, facts: {pack: null}}
      padlock: {also: lock, shape: padlock, price: 16, use: sheds and gates, facts: {pack: null, length: "The body is {} wide. | 30 mm | 40 mm | 50 mm | +25%"}}
  decorating:
    words: painting
    types:
      paint: {also: emulsion | primer | varnish, shape: paint_can, price: 36, colours: home, use: a fresh coat indoors, size: volume, titled: finish, facts: {volume: "The tin holds {}. | 1 L | 2.5 L | 5 L | +80%", finish: "It dries to a {} finish. | Matte | Eggshell | Satin"}}
      paintbrush: {also: paint brush, shape: brush, price: 9, materials: Beech | Plastic, use: cutting in, size: width, facts: {width: "It is {} wide. | 25 mm | 50 mm | 75 mm | +30%"}}
      wood glue: {also: glue | adhesive | sealant, shape: lotion, price: 8, colours: "", packaging: White | Cream, use: lasting joints, size: volume, facts: {volume: "The bottle holds {}. | 250 ml | 500 ml | +60%"}}
  garden:
    words: gardening | garden tool
    types:
      spade: {also: shovel | trowel, shape: spade, price: 36, materials: Stainless steel | Carbon steel, use: digging and planting}
      watering can: {shape: watering_can, price: 26, materials: Powder-coated steel | Recycled plastic, use: pots and borders, size: capacity, facts: {capacity: "It holds {}. | 5 L | 9 L | +30%"}}
