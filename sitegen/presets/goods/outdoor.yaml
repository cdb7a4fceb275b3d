goods: clothing and gear for the outdoors
words: outdoor | camping | hiking | gear | equipment | trail
suffixes: Outdoor | Outfitters | Mountain Supply | Trail Co.
taglines: Gear for the long way round | Go further, carry less | Ready for whatever the sky does
origin: after a very wet week in the hills
test: carried through a season of bad weather
defaults:
  colours: trail
  materials: Ripstop nylon | Recycled polyester | Nylon
  facts: {guarantee: "Guaranteed for {}. | 2 years | 5 years | +6%"}
  phrases: It can be repaired in the field. | We trimmed weight without giving up strength. | Easy to handle with cold fingers. | Proven over a season in the hills.
  praise: Came through a stormy weekend unscathed. | Packs away easily. | Well thought out. | Has come on every trip since.
  gripes: It is bulkier than I hoped. | It shows dirt quickly. | The instructions could be clearer.
groups:
  shelter:
    words: camp
    types:
      tent: {also: bivy | bivvy, shape: tent, price: 320, grams: 2100, use: nights in the hills | weekend camps, size: sleeps, facts: {sleeps: "It is a {} shelter. | 1-person | 2-person | 3-person | +22%", seasons: "Rated for {} use. | 3-season | 4-season | +25%"}}
      tarp: {also: shelter | awning, shape: tarp, price: 90, grams: 520, use: light and fast camps}
      hammock: {shape: hammock, price: 65, grams: 480, use: camps among trees}
      camp chair: {also: camping chair, shape: camp_chair, price: 80, grams: 1000, use: evenings by the fire, facts: {load limit: "It takes up to {}. | 110 kg | 145 kg"}}
  sleep:
    words: sleeping
    size: length
    facts: {length: "This is the {} version. | Short | Regular | Long | +7%"}
    types:
      sleeping bag: {also: camp quilt | down quilt | sleeping bag liner, shape: sleeping_bag, price: 210, grams: 1000, use: cold nights out, facts: {comfort rating: "Comfortable down to {}. | 5 °C | 0 °C | -7 °C | +22%", fill: "It is filled with {}. | Synthetic fibre | Duck down | +30%"}}
      sleeping mat: {also: sleeping pad | air mattress | camping mat, shape: mat, price: 105, grams: 500, use: stony ground, facts: {r-value: "The R-value is {}. | 2.0 | 3.5 | 5.0 | +22%"}}
      camp pillow: {also: travel pillow | inflatable pillow, shape: camp_pillow, price: 32, grams: 90, use: a better night in a tent, facts: {length: null}}
  packs:
    words: bag | backpack
    size: capacity
    types:
      backpack: {also: rucksack | trekking pack, shape: backpack, price: 170, grams: 1400, use: several days on the trail, facts: {capacity: "It carries {}. | 40 L | 50 L | 65 L | +14%"}}
      daypack: {also: day pack | hip pack, shape: daypack, price: 80, grams: 600, use: day walks and commutes, facts: {capacity: "It carries {}. | 16 L | 22 L | 28 L | +14%"}}
      duffel: {also: duffel bag | duffle | holdall, shape: duffel, price: 110, grams: 1100, use: hauling kit, facts: {capacity: "It carries {}. | 40 L | 60 L | 90 L | +18%"}}
      dry bag: {also: stuff sack | dry sack, shape: dry_bag, price: 24, use: river days and downpours, facts: {capacity: "It holds {}. | 5 L | 10 L | 20 L | +25%"}}
  camp kitchen:
    words: cooking | cook | hydration
    materials: Stainless steel | Titanium | Aluminium
    size: capacity
    facts: {capacity: "It holds {}. | 500 ml | 750 ml | 1 L | +15%"}
    types:
      water bottle: {also: bottle | flask | thermos, shape: flask, price: 30, grams: 280, use: drinks on the move}
      camp stove: {also: stove | burner, shape: stove, price: 70, grams: 180, use: a fast boil, facts: {capacity: null, output: "It puts out {}. | 2,000 W | 2,600 W | 3,000 W | +12%"}}
      cook pot: {also: cookset | cook set | camp pot, shape: stockpot, price: 45, grams: 300, use: one-pot dinners}
      camp mug: {shape: mug, price: 16, materials: Enamelled steel | Titanium, use: tea with a view, facts: {capacity: "It holds {}. | 300 ml | 450 ml | +15%"}}
  lighting:
    words: light
    materials: Plastic | Aluminium
    facts: {brightness: "It gives up to {}. | 200 lumens | 400 lumens | 750 lumens | +25%", power: "It runs on {}. | AAA batteries | A rechargeable cell | +20%"}
    types:
      headlamp: {also: head torch, shape: headlamp, price: 44, grams: 85, use: early starts and late finishes}
      lantern: {also: torch | flashlight, shape: lantern, price: 40, grams: 240, use: evenings at camp}
  walking:
    words: navigation | accessory
    types:
      trekking poles: {also: walking pole | hiking pole, shape: poles, price: 90, grams: 500, materials: Aluminium | Carbon fibre, use: steep descents}
      compass: {shape: compass, price: 30, materials: Plastic | Brass, use: finding the way in mist}
  fitness:
    words: yoga | training | fitness equipment
    phrases: Grips well, even with damp hands. | Wipes clean after a session. | Easy to store between workouts.
    praise: In use three times a week. | Feels like gym quality.
    gripes: It had a slight smell at first. | It shows dirt quickly.
    types:
      yoga mat: {also: exercise mat, shape: yoga_mat, price: 55, materials: Rubber | Foam, use: daily practice, size: thickness, facts: {thickness: "It is {} thick. | 3 mm | 5 mm | 8 mm | +14%"}}
      kettlebell: {shape: kettlebell, price: 50, materials: Cast iron | Powder-coated steel, use: strength work at home, size: weight, facts: {weight: 8 kg | 12 kg | 16 kg | +30%}}
