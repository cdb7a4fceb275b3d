goods: food and supplies for dogs and cats
words: pet | dog | cat | puppy | kitten | pet supply
suffixes: Pets | Pet Supply | Paws | Pet Pantry
taglines: For the best member of the family | Happy pets, tidy homes | Good things for good animals
origin: with one elderly spaniel and a spare room
test: approved by the office animals
defaults:
  colours: trail
  phrases: Chosen with advice from vets. | Tested by the fussiest animals we know. | A steady favourite with our regulars.
  praise: Ours took to it straight away. | Holding up well to daily use. | Easy to keep clean.
  gripes: Ours ignored it for the first week. | It shows every hair. | It is smaller than I pictured.
groups:
  food:
    words: treat | nutrition
    colours: ""
    packaging: packaging
    size: net weight
    titled: flavour
    titles: "{brand} {feature} {noun} | {line} {feature} {noun} | {feature} {noun}, {size} | {line} {noun}"
    facts: {net weight: "The bag holds {}. | 2 kg | 6 kg | 12 kg | +90%", flavour: "The main ingredient is {}. | Chicken | Salmon | Lamb | Duck", life stage: "Made for {} animals. | Young | Adult | Senior", grain free: Yes | No}
    praise: Gone in seconds. | Agrees with a sensitive stomach. | Even our fussy one eats it.
    gripes: The smell is strong. | Ours went off it after a while.
    types:
      dog food: {also: kibble | puppy food, shape: pouch, price: 38, use: complete daily meals}
      cat food: {also: kitten food, shape: pouch, price: 26, use: complete daily meals, facts: {net weight: "The bag holds {}. | 1 kg | 2 kg | 4 kg | +80%"}}
      wet food: {shape: can, price: 3, use: tempting a small appetite, facts: {net weight: "The can holds {}. | 200 g | 400 g | +60%"}}
      training treats: {also: dog treat | cat treat | chew, shape: pouch | tub, price: 7, use: rewarding good behaviour, facts: {net weight: "The pack holds {}. | 100 g | 250 g | +80%"}}
  walking:
    words: walk | travel
    materials: Nylon | Leather | Recycled polyester
    facts: {size: "This is size {:}. | S | M | L | +12%", reflective: Yes | No}
    types:
      collar: {shape: collar_band, price: 22, use: everyday wear}
      lead: {also: leash, shape: lead, price: 26, use: daily walks, size: length, facts: {size: null, length: "It is {} long. | 1.2 m | 1.8 m | 3 m | +15%"}}
      harness: {shape: harness, price: 38, use: dogs that pull}
      pet carrier: {also: carrier | crate, shape: duffel, price: 60, materials: Nylon | Canvas, use: trips to the vet}
  home:
    words: feeding | sleeping
    colours: upholstery
    facts: {size: "This is size {:}. | S | M | L | +30%"}
    types:
      pet bed: {also: dog bed | cat bed, shape: pet_bed, price: 70, materials: Plush | Canvas | Corduroy, material_facts: care, use: long naps}
      pet bowl: {also: dog bowl | cat bowl | food bowl | water bowl | feeder, shape: pet_bowl, price: 17, materials: Stainless steel | Stoneware, material_facts: dishwasher safe, use: food and water}
      scratching post: {also: cat tree | scratcher, shape: scratcher, price: 55, materials: Plush, use: saving the sofa}
  play:
    words: toy
    colours: bright
    materials: Rubber
    facts: {size: "This is size {:}. | S | M | L | +20%"}
    types:
      chew toy: {also: dog toy | bone, shape: bone, price: 12, use: determined chewers}
      fetch ball: {also: cat toy, shape: ball, price: 8, use: games of chase}
  grooming:
    words: care | hygiene
    colours: ""
    packaging: pastel
    praise: Does what it says. | No complaints from the animal.
    gripes: It ran out quickly. | The pack is awkward to close again.
    types:
      pet shampoo: {also: dog shampoo, shape: pump, price: 13, use: muddy days, size: volume, facts: {volume: "The bottle holds {}. | 250 ml | 500 ml | +60%"}}
      cat litter: {also: litter, shape: pouch, price: 15, use: a fresh tray, size: volume, facts: {volume: "The bag holds {}. | 5 L | 10 L | 20 L | +70%"}}
