goods: clothes and accessories
words: clothing | clothes | apparel | fashion | womenswear | menswear
suffixes: Clothing | Outfitters | Apparel | Wardrobe | Clothiers
taglines: Clothes you will keep reaching for | Made to be worn, and worn again | Fewer, better clothes | Dress well, whatever the day
origin: with one sewing machine above a bakery
test: worn, washed and worn again by our own team
defaults:
  colours: clothes
  material_facts: care
  titled: fit
  facts:
    size: XS | S | M | L | XL
    fit: The fit is {}. | Slim | Regular | Relaxed
    made in: Made in {:}. | Portugal | Italy | Turkey | Vietnam | Peru
  phrases: >-
    The seams lie flat, so nothing rubs. | Easy to dress up or down. | We refined the pattern over several fittings. |
    Stress points are bar-tacked. | There are no logos on the outside. | Goes with most of what you already own.
  praise: Comfortable all day. | The stitching is neat throughout. | Has kept its shape well. | I get compliments every time. | The cut is flattering.
  gripes: The fabric creases more than I would like. | I found a loose thread on the first day. | The length is not quite right on me. | The label is scratchy.
groups:
  tops:
    words: tee
    materials: Cotton | Organic cotton | Linen | Merino wool
    facts: {pattern: Plain | Plain | Plain | Striped}
    titled: fit | pattern
    types:
      t-shirt: {also: tee | tshirt | top, shape: tee | pocket_tee, price: 30, use: everyday wear | warm days and easy layering}
      long-sleeve top: {also: base layer | baselayer | henley | long sleeve tee | jersey | thermal, shape: longsleeve, price: 44, use: layering on cool days}
      tank top: {also: tank | camisole | singlet | bra, shape: tank, price: 24, use: hot days | workouts and layering}
      polo shirt: {also: polo, shape: polo, price: 50, use: smart-casual days}
      shirt: {also: overshirt | oxford shirt | flannel, shape: shirt, price: 68, materials: Cotton | Linen | Organic cotton | Corduroy, use: work and weekends, facts: {pattern: Plain | Plain | Striped | Checked}}
      blouse: {also: tunic, shape: blouse, price: 72, materials: Silk | Viscose | Linen, department: Women, use: the office and evenings out}
  knitwear:
    words: knit | sweat | midlayer | layer
    materials: Merino wool | Wool | Cashmere | Organic cotton
    types:
      sweater: {also: jumper | pullover | crew neck | crewneck | turtleneck, shape: sweater, price: 95, use: cold mornings | layering through winter, facts: {pattern: Plain | Plain | Striped}}
      cardigan: {shape: cardigan, price: 105, use: changeable weather | cool evenings}
      hoodie: {also: hoody | hooded sweatshirt, shape: hoodie, price: 70, materials: Cotton | Organic cotton | Fleece, use: days off | the walk home from the gym}
      sweatshirt: {shape: sweater, price: 60, materials: Cotton | Organic cotton, use: lazy Sundays}
      fleece: {also: fleece jacket | half zip | quarter zip, shape: fleece, price: 80, materials: Fleece | Recycled polyester, use: chilly starts | warmth without bulk}
  outerwear:
    words: jacket | coat
    materials: Nylon | Recycled polyester | Ripstop nylon
    facts: {pockets: "There are {} pockets. | 2 | 3 | 4 | 5"}
    types:
      jacket: {also: bomber | field jacket | chore jacket | softshell | windbreaker, shape: jacket | fleece, price: 140, materials: Canvas | Nylon | Cotton | Recycled polyester, use: in-between weather | three seasons of the year}
      rain jacket: {also: rain shell | shell | shell jacket | raincoat | anorak | waterproof jacket | hardshell, shape: shell, price: 160, grams: 380, use: wet commutes | days when the rain sets in, facts: {waterproof rating: "The fabric is waterproof to {}. | 10,000 mm | 15,000 mm | 20,000 mm | +14%"}}
      puffer jacket: {also: down jacket | puffer | insulated jacket | quilted jacket, shape: puffer, price: 190, grams: 520, use: freezing days, facts: {fill: "It is filled with {}. | Synthetic fibre | Recycled down | Goose down | +15%"}}
      parka: {shape: shell, price: 230, use: the depths of winter}
      coat: {also: overcoat | trench | blazer | peacoat, shape: coat, price: 240, materials: Wool | Cotton | Cashmere, use: cold days in town}
      gilet: {also: vest | bodywarmer, shape: gilet, price: 90, use: an extra layer with free arms}
  bottoms:
    words: trouser | pant | legwear
    materials: Cotton | Linen | Corduroy | Organic cotton
    facts: {rise: "The waist is {}. | Mid-rise | High-rise"}
    titled: fit | rise
    types:
      trousers: {also: pant | chino | slacks, shape: trousers, price: 80, use: long days on your feet | work and travel}
      hiking trousers: {also: trail pant | hiking pant | walking trouser | cargo pant | rain pant | climbing pant, shape: cargo, price: 85, materials: Nylon | Ripstop nylon | Recycled polyester, use: long days on the trail}
      jeans: {shape: jeans, price: 95, materials: Denim, colours: denim, use: everyday wear | years of weekends, facts: {size: 28 | 30 | 32 | 34 | 36}}
      shorts: {also: trunks | boxers | briefs, shape: shorts, price: 48, materials: Cotton | Nylon | Recycled polyester, use: high summer | warm days outdoors}
      leggings: {also: tights, shape: leggings, price: 55, materials: Recycled polyester | Nylon | Merino wool, use: training and rest days, facts: {fit: null}}
      joggers: {also: sweatpants | track pant | pyjamas, shape: leggings, price: 58, materials: Cotton | Fleece, use: slow mornings}
  dresses:
    words: skirt
    department: Women
    materials: Linen | Viscose | Cotton | Silk
    titled: pattern
    facts: {pattern: Plain | Plain | Striped | Checked}
    types:
      dress: {also: sundress | gown | jumpsuit, shape: dress | sleeved_dress, price: 110, use: summer weddings and ordinary Tuesdays | warm evenings}
      skirt: {shape: skirt, price: 70, use: work and weekends}
  accessories:
    words: hat | headwear
    materials: Merino wool | Wool | Cashmere | Cotton
    facts: {size: null, fit: null}
    phrases: Neatly finished inside and out. | An easy present to get right. | Small enough to keep in a bag. | There are no logos on the outside.
    praise: Comfortable all day. | Neatly made. | Goes with everything.
    gripes: It picks up fluff. | I found a loose thread on the first day.
    types:
      beanie: {also: hat | toque | bobble hat, shape: beanie, price: 30, use: frosty mornings}
      cap: {also: baseball cap | sun hat | trucker hat | visor, shape: cap, price: 28, materials: Cotton | Canvas | Corduroy | Nylon, use: bright days}
      scarf: {also: shawl | neck gaiter | snood | neck warmer | bandana, shape: scarf, price: 52, use: cold walks, facts: {pattern: Plain | Striped | Checked}}
      gloves: {also: mittens | mitts, shape: glove, price: 36, materials: Merino wool | Leather | Fleece, use: cold hands, facts: {size: S | M | L}}
      socks: {shape: socks, price: 15, materials: Merino wool | Organic cotton, use: long days on your feet, facts: {size: S | M | L, pattern: Plain | Striped}}
      belt: {shape: belt, price: 45, materials: Leather | Canvas | Suede, colours: leather, use: daily wear, facts: {size: S | M | L}}
      watch: {also: wristwatch, shape: wristwatch, price: 140, materials: Leather | Nylon, colours: leather, material_facts: "", use: daily wear, size: case, gripes: The strap was stiff at first. | The tick is audible at night., facts: {case: "The case measures {}. | 36 mm | 40 mm | +8%"}}
      sunglasses: {shape: sunglasses, price: 75, materials: Recycled plastic | Titanium, colours: leather, material_facts: "", use: bright days, gripes: The hinges are stiff. | The case is bulky., facts: {lens: "The lenses are {}. | Tinted | Polarised | +25%"}}
  bags:
    words: luggage | leather goods
    materials: Canvas | Leather | Nylon
    colours: leather | Olive | Rust
    facts: {size: null, fit: null}
    phrases: The seams are bound on the inside. | An inner pocket keeps small things in reach. | Reinforced where it takes the strain.
    praise: Holds more than it looks. | Wearing in nicely. | The stitching is neat throughout.
    gripes: I would like one more pocket. | It was stiff at first.
    types:
      tote bag: {also: tote | shopper, shape: tote, price: 55, use: the daily commute | market days}
      shoulder bag: {also: handbag | crossbody bag | satchel | messenger bag | bag, shape: handbag, price: 110, use: carrying just the essentials}
      wallet: {also: card holder | purse, shape: wallet, price: 45, use: cards and a few notes}
