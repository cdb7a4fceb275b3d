goods: shoes and boots
words: footwear | shoe
suffixes: Footwear | Shoes | Bootmakers | Shoe Co.
taglines: Comfortable from the first step | Shoes for the long way round | Built for the miles ahead
origin: at a cobbler's bench in a covered market
test: walked in for a hundred miles
defaults:
  colours: leather
  materials: Leather | Suede
  facts:
    size: 38 | 39 | 40 | 41 | 42 | 43
    sole: The sole is {}. | Rubber | Recycled rubber | Lightweight foam
    width: Built on a {} last. | Standard | Wide
  phrases: The footbed is cushioned at heel and ball. | There is room for toes to spread. | The tread grips on wet ground. | Little or no breaking in is needed.
  praise: Comfortable from day one. | No rubbing at the heel. | True to size for me. | The soles are wearing well.
  gripes: They squeaked for the first week. | The toe scuffs easily. | I needed a thicker insole.
groups:
  trainers:
    words: sneaker | sport | running
    colours: White | Black | Grey | Navy | Olive | Sand | Red | Blue
    types:
      sneaker: {also: trainer | plimsoll | court shoe | shoe, shape: sneaker, price: 95, materials: Leather | Canvas | Suede, use: everyday wear | city miles}
      high-top: {also: high top sneaker, shape: high_top, price: 90, materials: Canvas | Leather, use: weekends}
      running shoe: {also: runner | training shoe, shape: runner, price: 125, grams: 270, materials: Mesh | Recycled polyester, colours: trail, use: daily training | long road runs, facts: {drop: "The heel-to-toe drop is {}. | 4 mm | 8 mm | 10 mm"}}
      trail shoe: {also: trail runner | approach shoe | hiking shoe | walking shoe, shape: runner, price: 135, grams: 320, materials: Mesh | Ripstop nylon, colours: trail, use: mud and loose rock}
  boots:
    types:
      lace-up boot: {also: boot | ankle boot | work boot | desert boot | chukka, shape: boot, price: 180, use: autumn and winter | hard daily wear}
      chelsea boot: {shape: chelsea, price: 175, use: work and evenings out}
      hiking boot: {also: walking boot, shape: boot, price: 190, grams: 620, use: rough paths and heavy packs, facts: {lining: "The lining is {}. | Breathable mesh | Waterproof membrane | +15%"}}
      rain boot: {also: wellington | welly, shape: wellington, price: 75, materials: Rubber, colours: trail, use: puddles and muddy fields}
  smart:
    words: formal | dress shoe
    types:
      derby shoe: {also: oxford | brogue | derby, shape: derby, price: 165, use: the office and occasions}
      loafer: {also: moccasin | boat shoe, shape: loafer, price: 140, use: smart-casual days}
      ballet flat: {also: flat, shape: flat_shoe, price: 95, department: Women, use: days on the go}
      block heel: {also: heel | high heel, shape: heel, price: 130, department: Women, use: long evenings, facts: {heel height: "The heel is {} high. | 5 cm | 7 cm"}}
  summer:
    types:
      sandal: {also: slide | flip flop, shape: sandal, price: 70, use: hot pavements | holidays}
      slipper: {also: mule | clog, shape: slipper, price: 52, materials: Wool | Suede, colours: clothes, use: cold floors}
