goods: furniture and lighting
words: furniture | furnishing | interior
suffixes: Furniture | Home | Interiors | Living
taglines: Furniture to live with for years | Rooms that feel like you | Honest materials, quiet design
origin: in a joiner's workshop by the river
test: sat on, leaned on and moved up a flight of stairs
defaults:
  colours: upholstery
  materials: Oak | Walnut | Ash | Pine | Painted wood
  material_facts: care
  size: width
  facts: {assembly: "It arrives {}. | Fully assembled | Flat-packed, with tools", guarantee: "Guaranteed for {}. | 5 years | 10 years | +6%"}
  phrases: The joints are made to be tightened, not thrown away. | Felt pads protect the floor. | The proportions suit small rooms as well as large. | It is finished on every side.
  praise: Solid, with no wobble. | Looks more expensive than it was. | Fits the room perfectly. | Beautifully finished.
  gripes: It took two of us to get it into place. | There was a small mark on one side. | It had a slight smell at first.
groups:
  seating:
    words: living room | living | lounge
    materials: Linen | Velvet | Bouclé | Leather
    material_facts: ""
    facts: {load limit: "Each seat takes up to {}. | 110 kg | 130 kg | 150 kg"}
    types:
      sofa: {also: couch | loveseat | settee | sectional, shape: sofa, price: 1300, use: long evenings in | family life, facts: {width: "It is {} wide. | 165 cm | 200 cm | 235 cm | +18%", depth: 88 cm | 95 cm}}
      armchair: {also: lounge chair | accent chair, shape: armchair, price: 600, use: a reading corner, facts: {width: "It is {} wide. | 72 cm | 84 cm | +12%"}}
      footstool: {also: ottoman | pouf | pouffe, shape: ottoman, price: 210, use: tired feet and extra guests, facts: {width: "It is {} wide. | 50 cm | 70 cm | +25%"}}
  dining:
    words: dining room | table
    types:
      dining table: {also: table, shape: table, price: 850, use: meals that run late, facts: {width: "It is {} long. | 140 cm | 180 cm | 220 cm | +20%", height: 75 cm}}
      coffee table: {shape: low_table, price: 330, use: books and cups, facts: {width: "It is {} long. | 90 cm | 120 cm | +20%", height: 40 cm}}
      side table: {also: end table, shape: side_table, price: 160, use: the end of the sofa, facts: {width: "It is {} across. | 40 cm | 50 cm | +15%"}}
      dining chair: {also: chair, shape: chair, price: 170, use: long dinners, facts: {load limit: "It takes up to {}. | 110 kg | 130 kg"}}
      stool: {also: bar stool, shape: stool, price: 120, use: the kitchen counter, size: height, facts: {height: "The seat is {} high. | 45 cm | 65 cm | 75 cm | +12%"}}
      bench: {shape: low_table, price: 290, use: hallways and dining tables, facts: {width: "It is {} long. | 110 cm | 150 cm | +20%"}}
  storage:
    words: shelving | office | home office
    facts: {width: "It is {} wide. | 80 cm | 100 cm | 120 cm | +18%", wall anchoring: "Fixing it to the wall is {}. | Required"}
    types:
      bookcase: {also: shelf | bookshelf | shelving unit, shape: bookcase, price: 420, use: a growing library, facts: {load limit: "Each shelf takes {}. | 20 kg | 30 kg"}}
      sideboard: {also: cabinet | media unit | tv stand | credenza, shape: sideboard, price: 720, use: hiding the clutter}
      desk: {also: console table, shape: desk, price: 460, use: working from home, facts: {wall anchoring: null}}
      chest of drawers: {also: dresser | drawers, shape: drawers, price: 590, use: folded clothes}
      wardrobe: {shape: wardrobe, price: 980, use: an orderly bedroom}
  bedroom:
    types:
      bed: {also: bed frame, shape: bed, price: 900, use: a quiet night, facts: {width: "It takes a mattress {} wide. | 140 cm | 160 cm | 180 cm | +14%"}}
      bedside table: {also: nightstand, shape: nightstand, price: 190, use: a lamp and a book, facts: {width: "It is {} wide. | 40 cm | 50 cm | +15%"}}
  lighting:
    words: light | lamp
    materials: Powder-coated steel | Brass | Ceramic
    material_facts: ""
    facts: {assembly: null, guarantee: null, bulb: "It takes one {:} bulb. | E27 | E14"}
    phrases: The shade throws a soft, even light. | The cable is covered in fabric. | Works with dimmable bulbs.
    praise: Gives a warm, even light. | Looks good on or off.
    gripes: The cable is a little short. | The switch is hard to find in the dark.
    types:
      table lamp: {also: lamp | desk lamp, shape: lamp, price: 95, use: bedsides and desks}
      floor lamp: {shape: floor_lamp, price: 180, materials: Powder-coated steel | Brass, use: a dark corner}
      pendant light: {also: ceiling light | lampshade, shape: pendant, price: 130, use: hanging over a table}
  decor:
    words: décor | soft furnishing | bedding | accessory
    materials: Wool | Linen | Cotton
    titled: pattern
    facts: {assembly: null, guarantee: null}
    phrases: An easy way to change a room. | Finished by hand. | Sits well with old pieces and new.
    praise: Pulls the room together. | Lovely texture.
    gripes: It is smaller than I pictured. | It had a slight smell at first.
    types:
      rug: {also: carpet | doormat, shape: rug, price: 280, materials: Wool | Jute | Cotton, material_facts: "", use: warming a bare floor, facts: {width: "It is {} wide. | 120 cm | 160 cm | 200 cm | +45%", pattern: Plain | Striped | Checked}}
      cushion: {also: pillow | cushion cover | pillowcase, shape: cushion, price: 42, use: sofas and beds, facts: {width: "It is {} wide. | 45 cm | 50 cm | 60 cm | +15%", pattern: Plain | Plain | Striped}}
      throw: {also: blanket | quilt | duvet cover | bed sheet | bath towel, shape: folded, price: 90, use: everyday comfort, facts: {pattern: Plain | Striped | Checked}}
      vase: {also: planter | plant pot, shape: vase, price: 40, materials: Stoneware | Glass, material_facts: "", use: stems and branches}
      mirror: {shape: mirror, price: 170, materials: Oak | Brass | Walnut, material_facts: "", use: brightening a hallway, facts: {width: "It is {} across. | 50 cm | 70 cm | 90 cm | +35%"}}
