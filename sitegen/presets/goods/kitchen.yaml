goods: cookware, tableware and kitchen tools
words: kitchen | kitchenware | cooking | cook | homeware
suffixes: Kitchen | Cookshop | Kitchenware | Table | Kitchen Supply
taglines: Tools for people who cook | Cook well, every day | Made for the stove and the table | Good food starts with good tools
origin: at the back of a neighbourhood cookery school
test: cooked with and washed up for a month in our test kitchen
defaults:
  colours: home
  material_facts: care | dishwasher safe
  praise: Feels solid in the hand. | Cleans up with no fuss. | Handsome enough to leave out. | In use nearly every day. | Still looks new after months.
  gripes: It takes up more cupboard space than I expected. | Marks show quite easily. | The finish on mine was a little uneven. | The price is on the high side.
groups:
  cookware:
    words: pan | pot | saucepan
    materials: Stainless steel | Cast iron | Carbon steel | Non-stick aluminium | Enamelled cast iron | Copper
    material_facts: care | dishwasher safe | induction
    size: diameter
    facts:
      diameter: It measures {} across the rim. | 20 cm | 24 cm | 28 cm | 30 cm | +16%
      oven safe to: Safe in the oven up to {}. | 180 °C | 220 °C | 260 °C
      guarantee: Guaranteed for {}. | 2 years | 5 years | 10 years | +6%
    phrases: >-
      A thick base spreads the heat, so there are no hot spots. | The rim is rolled for a clean pour. | It sits flat and steady on the hob. |
      Good-looking enough to carry to the table. | Balanced to lift easily when full. | The inside curves gently, so a spoon reaches every corner.
    praise: Heats evenly right to the edge. | Browns beautifully. | Cleans up with no fuss. | Has replaced two of my old pans. | Sits perfectly flat on the hob.
    gripes: The handle gets warm on a high flame. | It discoloured a little in the first week. | It took me a while to get the heat right.
    types:
      frying pan: {also: skillet | fry pan | frypan | omelette pan | crepe pan | pancake pan | pan, shape: skillet | skillet_above, price: 55, grams: 1000, use: quick suppers | eggs and pancakes | searing and everyday frying}
      griddle pan: {also: grill pan | griddle, shape: griddle, price: 60, grams: 2400, materials: Cast iron | Enamelled cast iron | Non-stick aluminium, use: steaks and charred vegetables | grilling indoors}
      saucepan: {also: milk pan | sauce pan | saucier, shape: saucepan | lidded_saucepan, price: 58, grams: 900, materials: Stainless steel | Copper | Non-stick aluminium | Enamelled steel, use: sauces and grains | soup and porridge, facts: {diameter: "It measures {} across the rim. | 14 cm | 16 cm | 18 cm | 20 cm | +14%"}}
      lidded saucepan: {also: saute pan | sauté pan, shape: lidded_saucepan, price: 70, grams: 1200, materials: Stainless steel | Copper | Non-stick aluminium, use: rice and slow simmering | one-pan dinners, facts: {diameter: "It measures {} across the rim. | 16 cm | 18 cm | 20 cm | 24 cm | +14%"}}
      wok: {shape: wok, price: 50, grams: 1400, materials: Carbon steel | Cast iron | Non-stick aluminium, use: fast stir-fries | noodles over a high flame, facts: {diameter: "It measures {} across the rim. | 28 cm | 32 cm | 36 cm | +16%"}}
      casserole: {also: dutch oven | cocotte | braiser | casserole dish | tagine, shape: casserole, price: 110, grams: 4200, materials: Enamelled cast iron | Cast iron, use: stews and braises | long Sunday cooking}
      stockpot: {also: stock pot | soup pot | pasta pot | steamer | pressure cooker, shape: stockpot, price: 85, grams: 1900, materials: Stainless steel | Enamelled steel, use: stock and big batches | feeding a crowd}
  knives:
    words: knife | cutting
    materials: Stainless steel | Carbon steel | Damascus steel
    material_facts: ""
    size: blade length
    facts:
      blade length: The blade is {} long. | 16 cm | 18 cm | 20 cm | 24 cm | +12%
      hardness: Hardened to {}. | 56 HRC | 58 HRC | 61 HRC | +10%
      care: Wash by hand and dry at once
    phrases: The edge is honed by hand. | The balance point sits just ahead of the handle. | The spine is rounded for a comfortable grip. | Easy to bring back on a whetstone.
    praise: Very sharp out of the box. | Holds its edge for weeks. | Nicely balanced. | Comfortable through a long prep session.
    gripes: The handle is a bit slim for my hand. | It needed honing sooner than I expected.
    types:
      chef's knife: {also: cook's knife | knife | knife set | carving knife | kitchen knife, shape: knife, price: 80, grams: 200, use: daily chopping and slicing | almost every job on the board}
      santoku: {also: santoku knife | cleaver | nakiri | vegetable knife, shape: santoku, price: 75, grams: 180, use: fine slicing | vegetables and herbs}
      paring knife: {also: utility knife | peeling knife | steak knife | boning knife | filleting knife, shape: paring_knife, price: 32, grams: 70, use: peeling and trimming | small and precise jobs, facts: {blade length: "The blade is {} long. | 8 cm | 10 cm | 12 cm | +10%"}}
      bread knife: {also: serrated knife, shape: bread_knife, price: 58, grams: 170, materials: Stainless steel, use: crusty loaves | sourdough and soft cakes, facts: {blade length: "The blade is {} long. | 20 cm | 23 cm | 26 cm | +12%"}}
  utensils:
    words: tool | prep | preparation | gadget | board | accessory
    materials: Stainless steel | Beech | Silicone
    size: length
    facts: {length: "It is {} long. | 25 cm | 30 cm | 35 cm | +12%"}
    phrases: The edges are smoothed by hand. | There are no crevices to trap food. | Simple, sturdy and easy to store. | The sort of tool that never makes it back to the drawer.
    types:
      chopping board: {also: cutting board | board | serving board | butcher block | chopping block, shape: board | paddle_board, price: 42, grams: 1300, materials: Oak | Walnut | Acacia | Bamboo | Beech, use: daily prep | bread and cheese, facts: {length: "It is {} long. | 30 cm | 38 cm | 45 cm | +28%"}}
      spatula: {also: turner | fish slice | scraper | palette knife, shape: spatula, price: 13, use: flipping and lifting | busy pans}
      spoon: {also: ladle | scoop | server | measuring spoon, shape: spoon, price: 12, use: stirring and serving | soups and sauces}
      whisk: {shape: whisk, price: 14, materials: Stainless steel | Silicone, use: eggs and batters | lump-free sauces}
      tongs: {shape: tongs, price: 15, materials: Stainless steel | Silicone, use: turning and tossing}
      peeler: {shape: peeler, price: 9, materials: Stainless steel | Aluminium, use: potatoes and apples, facts: {length: null}}
      grater: {also: zester, shape: grater, price: 22, materials: Stainless steel, use: cheese and citrus zest}
      colander: {also: sieve | strainer | sifter, shape: colander, price: 28, materials: Stainless steel | Enamelled steel, use: draining and rinsing, size: diameter, facts: {length: null, diameter: "It measures {} across. | 18 cm | 22 cm | 26 cm | +18%"}}
      pepper mill: {also: salt mill | mill | spice grinder | shaker, shape: mill, price: 36, materials: Beech | Walnut | Painted wood | Stainless steel, material_facts: "", use: grinding fresh each time, size: height, facts: {length: null, height: "It stands {} tall. | 12 cm | 18 cm | 24 cm | +20%"}}
      mortar: {also: pestle | pestle and mortar, shape: mortar, price: 34, materials: Granite | Marble, use: spices and pastes, facts: {length: null}}
      knife block: {also: knife rack | knife stand | utensil holder, shape: knife_block, price: 55, materials: Oak | Walnut | Bamboo, use: a tidy worktop, facts: {length: null}}
      kitchen scissors: {also: kitchen shears | scissors | shears, shape: scissors, price: 22, materials: Stainless steel, use: herbs and packaging, facts: {length: "It is {} long. | 20 cm | 24 cm | +12%"}}
      honing steel: {also: honing rod | sharpening steel, shape: honing_steel, price: 34, materials: Steel, use: keeping an edge true}
      pastry brush: {also: basting brush, shape: brush, price: 8, materials: Beech | Silicone, use: glazing and greasing, facts: {length: null}}
      kitchen scale: {also: scale, shape: scale, price: 32, materials: Stainless steel | Plastic, material_facts: "", use: accurate baking, size: capacity, facts: {length: null, capacity: "It weighs up to {}. | 3 kg | 5 kg | 10 kg | +15%"}}
      whetstone: {also: sharpening stone | sharpener, shape: whetstone, price: 38, materials: Ceramic, material_facts: "", use: keeping a keen edge, facts: {length: null, grit: "The grit is {}. | 400 | 1000 | 3000 | +12%"}}
  bakeware:
    words: baking | bake | tin | tray | oven
    materials: Carbon steel | Non-stick aluminium | Enamelled steel | Aluminium
    size: length
    facts: {length: "It is {} long. | 28 cm | 33 cm | 38 cm | +16%", oven safe to: "Safe in the oven up to {}. | 220 °C | 240 °C | 260 °C"}
    phrases: It will not warp in a hot oven. | Bakes brown evenly from edge to middle. | A wide rim is easy to grip in oven gloves. | Stacks neatly with the rest of the range.
    praise: Everything comes out evenly golden. | No warping so far. | Bakes release cleanly. | Sturdier than my old one.
    types:
      baking tray: {also: baking sheet | sheet pan | cookie sheet | tray | oven tray, shape: tray, price: 22, grams: 750, use: biscuits and roast vegetables | tray bakes}
      cake tin: {also: cake pan | springform | springform tin | tart tin | sandwich tin | bundt tin | pie tin | pie dish | tin, shape: cake_tin, price: 22, grams: 450, use: weekend baking | birthday bakes, size: diameter, facts: {length: null, diameter: "It measures {} across. | 18 cm | 20 cm | 23 cm | 26 cm | +12%"}}
      loaf tin: {also: loaf pan | bread tin | bread pan, shape: loaf_tin, price: 18, grams: 420, use: sandwich loaves | banana bread, facts: {length: "It is {} long. | 21 cm | 25 cm | 30 cm | +15%"}}
      muffin tin: {also: muffin tray | muffin pan | cupcake tin | bun tin, shape: muffin_tin, price: 24, use: muffins and fairy cakes}
      roasting dish: {also: baking dish | roasting tin | roasting pan | roaster | oven dish | gratin dish, shape: roaster, price: 42, materials: Stoneware | Enamelled steel | Stainless steel, use: roasts and gratins | family lasagne}
      cooling rack: {also: wire rack | trivet, shape: rack, price: 14, materials: Stainless steel, use: anything fresh from the oven, phrases: Raised feet let the air circulate. | The welds are smooth and strong., praise: Sits level and feels sturdy. | Cleans up with no fuss.}
      rolling pin: {shape: rolling_pin, price: 22, materials: Beech | Walnut | Marble, use: pastry and pasta, facts: {oven safe to: null}, phrases: Turned true so dough rolls to an even thickness. | Sanded smooth so dough does not cling., praise: Rolls smoothly. | A good weight.}
  tableware:
    words: dining | table | dinnerware | serveware | crockery | glassware | drinkware | serving
    materials: Stoneware | Porcelain | Enamelled steel
    material_facts: dishwasher safe | microwave safe
    size: capacity
    phrases: Made to mix with what you already own. | The foot is polished so it will not scratch the table. | Plain enough for breakfast, smart enough for guests. | Finished by hand in small batches.
    types:
      plate: {also: dinner plate | side plate | platter | saucer | serving dish, shape: plate | plates, price: 18, grams: 600, use: everyday meals | a well-laid table, size: diameter, facts: {diameter: "It measures {} across. | 21 cm | 24 cm | 27 cm | +18%"}}
      bowl: {also: cereal bowl | pasta bowl | serving bowl | salad bowl | ramekin, shape: bowl, price: 17, grams: 450, use: soups and salads | generous helpings, size: diameter, facts: {diameter: "It measures {} across. | 14 cm | 18 cm | 22 cm | +25%"}}
      mixing bowl: {shape: bowl, price: 26, materials: Stoneware | Stainless steel | Glass, use: doughs and batters, facts: {capacity: "It holds {}. | 1.5 L | 3 L | 4.5 L | +25%"}}
      mug: {also: cup | teacup | espresso cup, shape: mug | cup, price: 15, grams: 330, use: the first drink of the day | slow mornings, facts: {capacity: "It holds {}. | 250 ml | 350 ml | 450 ml | +12%"}}
      tumbler: {also: glass | beaker | highball, shape: tumbler, price: 10, materials: Glass, use: water and long drinks, facts: {capacity: "It holds {}. | 250 ml | 350 ml | 450 ml | +12%"}}
      wine glass: {also: goblet | champagne flute | coupe, shape: wine_glass, price: 14, materials: Glass, material_facts: dishwasher safe, use: dinner with friends, facts: {capacity: "It holds {}. | 300 ml | 420 ml | 550 ml | +12%"}}
      jug: {also: pitcher | carafe | decanter | creamer, shape: jug, price: 30, materials: Stoneware | Glass | Enamelled steel, use: pouring at the table, facts: {capacity: "It holds {}. | 500 ml | 1 L | 1.5 L | +25%"}}
      cutlery set: {also: cutlery | flatware | fork | flatware set, shape: cutlery, price: 65, materials: Stainless steel, use: everyday meals, size: pieces, phrases: Each piece is weighted to sit well in the hand. | Polished along every edge., facts: {pieces: "There are {}. | 16 pieces | 24 pieces | 32 pieces | +40%"}}
  linens:
    words: textile | kitchen linen | table linen
    materials: Linen | Cotton | Organic cotton
    material_facts: care
    titled: pattern
    facts: {pattern: Plain | Striped | Checked}
    phrases: The hems are double-stitched. | Dyed in the yarn, so the colour lasts. | No ironing needed unless you want to. | Woven at a small family mill.
    praise: Washes very well. | Softer every week. | The stitching is neat.
    gripes: It creases a lot. | There was some lint in the first wash.
    types:
      tea towel: {also: dish towel | kitchen towel | dishcloth | towel | cloth, shape: towel, price: 13, use: drying up | a busy kitchen}
      napkin: {also: placemat | place mat | coaster, shape: napkin, price: 10, use: weeknights and feasts alike}
      tablecloth: {also: table runner | table cloth, shape: folded, price: 58, use: long lunches, size: length, facts: {length: "It is {} long. | 180 cm | 230 cm | 280 cm | +20%"}}
      apron: {shape: apron, price: 34, use: messy cooking | baking days}
      oven glove: {also: oven mitt | pot holder, shape: mitt, price: 17, use: hot trays and handles}
  coffee:
    words: tea | brewing | brewer | coffee maker
    materials: Stainless steel | Enamelled steel | Copper
    size: capacity
    facts: {capacity: "It holds {}. | 600 ml | 1 L | 1.4 L | +18%"}
    phrases: It pours cleanly, without drips. | Easy to rinse between brews. | Takes up little room on the worktop. | A small ritual, done properly.
    praise: Pours without a drip. | Part of my morning now. | Looks lovely on the counter. | Easy to rinse out.
    types:
      kettle: {also: stovetop kettle | gooseneck kettle, shape: kettle, price: 62, use: a proper brew, facts: {capacity: "It holds {}. | 1 L | 1.5 L | 2 L | +15%"}}
      teapot: {also: tea pot | infuser, shape: teapot, price: 40, materials: Stoneware | Porcelain | Glass | Cast iron, use: loose-leaf tea | afternoon tea}
      cafetiere: {also: cafetière | french press | coffee press | coffee pot | press | moka pot | coffee maker | brewer, shape: press, price: 38, use: full-bodied coffee}
      coffee grinder: {also: hand grinder | grinder, shape: grinder, price: 55, materials: Stainless steel | Aluminium, material_facts: "", use: freshly ground beans, phrases: The burrs adjust from coarse to fine. | It comes apart for cleaning., praise: The grind is very even. | Part of my morning now., facts: {capacity: "It holds {} of beans. | 20 g | 35 g | +18%"}}
      coffee dripper: {also: dripper | pour-over | filter cone, shape: dripper, price: 24, materials: Porcelain | Glass | Stainless steel, use: clean and bright filter coffee, facts: {capacity: "It brews {}. | 2 cups | 4 cups | +18%"}}
  storage:
    words: container | food storage
    size: capacity
    facts: {capacity: "It holds {}. | 500 ml | 1 L | 1.5 L | +22%", lid seal: "The lid has a {} seal. | Silicone | Natural rubber"}
    phrases: The close-fitting lid keeps air and damp out. | The mouth is wide enough for a scoop. | Looks tidy in a row on an open shelf.
    types:
      caddy: {also: tea caddy | canister | coffee canister | storage tin | bread bin | crock, shape: caddy | storage_jar, price: 20, materials: Powder-coated steel | Stainless steel | Stoneware | Copper, use: keeping dry goods fresh | tea and coffee}
      storage jar: {also: jar | container | preserving jar, shape: storage_jar, price: 15, materials: Glass | Stoneware, use: an orderly pantry}
  appliances:
    words: electrical | small appliance
    materials: Stainless steel | Plastic | Aluminium
    material_facts: ""
    facts: {power: "It draws {}. | 800 W | 1000 W | 1400 W | +15%", guarantee: "Guaranteed for {}. | 2 years | 3 years"}
    phrases: The controls need no manual. | Rubber feet keep it steady. | The cord tucks away underneath.
    types:
      toaster: {shape: toaster, price: 70, use: breakfast in a hurry}
      blender: {also: food processor | juicer, shape: blender, price: 120, use: soups and smoothies}
