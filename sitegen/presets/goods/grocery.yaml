goods: food and drink
words: grocery | food | deli | food and drink
suffixes: Grocer | Pantry | Provisions | Larder
taglines: Good food, simply sourced | Stock the cupboard well | From small producers to your table
origin: as a Saturday market stall
test: tasted blind against its rivals
defaults:
  packaging: packaging
  size: net weight
  titled: variety
  titles: "{feature} {noun} | {feature} {noun}, {size} | {brand} {feature} {noun} | {line} {feature} {noun} | {line} {noun}, {size} | {brand} {noun}"
  facts:
    net weight: Each pack holds {}. | 250 g | 500 g | 1 kg | +70%
    organic: Yes | No | No
    allergens: None
    diet: Suitable for a {} diet. | Vegan
    storage: Store {}. | In a cool, dry place
  phrases: It comes from a producer we have known for years. | The list of ingredients is short. | Made in small batches. | A staple in our own kitchens.
  praise: Full of flavour. | The whole family likes it. | Now a regular on my list. | Tastes very fresh.
  gripes: The pack is awkward to close again. | The flavour is milder than I expected. | It is dear for the amount.
groups:
  pantry:
    words: cupboard | staple | dry goods | grain | condiment
    types:
      pasta: {also: spaghetti | noodle | penne, shape: pouch | carton, price: 4, use: quick suppers, facts: {variety: Bronze-cut | Wholewheat | Spelt, allergens: "Contains {}. | Gluten"}}
      rice: {also: quinoa | lentil, shape: pouch, price: 5, use: everyday cooking, facts: {variety: Wholegrain | Quick-cook | Heirloom}}
      flour: {shape: pouch, price: 3.5, use: home baking, facts: {variety: Strong white | Wholemeal | Rye, allergens: "Contains {}. | Gluten"}}
      olive oil: {also: cooking oil, shape: bottle, price: 14, packaging: Olive | Forest green | Mustard, use: dressing and finishing, size: volume, facts: {net weight: null, volume: "The bottle holds {}. | 250 ml | 500 ml | 750 ml | +50%", variety: Extra virgin | Early harvest | Unfiltered}}
      vinegar: {shape: bottle, price: 7, packaging: Burgundy | Brown, use: dressings and pickles, size: volume, facts: {net weight: null, volume: "The bottle holds {}. | 250 ml | 500 ml | +60%", variety: Red wine | Cider | Balsamic}}
      chickpeas: {also: bean | chopped tomato | soup, shape: can, price: 2, use: store-cupboard dinners, facts: {net weight: "Each can holds {}. | 400 g | 800 g | +70%", variety: No-salt | Slow-cooked}}
      pasta sauce: {also: sauce | chutney | salsa | pickle, shape: jam_jar, price: 5, packaging: Red | Rust, use: dinner in ten minutes, facts: {net weight: "Each jar holds {}. | 190 g | 350 g | +55%", variety: Tomato and basil | Roast pepper | Chilli}}
      spice blend: {also: spice | seasoning | sea salt, shape: caddy_labelled, price: 5, use: lifting a simple dish, facts: {net weight: "Each tin holds {}. | 40 g | 80 g | +60%", variety: Smoky | Lemon and herb | Hot}}
  breakfast:
    words: cereal | spread | preserve
    types:
      granola: {also: muesli | oats | porridge, shape: pouch | carton, price: 6.5, use: a quick breakfast, facts: {variety: Maple | Berry | Cocoa, allergens: "Contains {}. | Gluten and nuts"}}
      jam: {also: marmalade | conserve, shape: jam_jar, price: 5, packaging: Berry | Red | Plum, use: toast and scones, facts: {net weight: "Each jar holds {}. | 220 g | 340 g | +40%", variety: Raspberry | Strawberry | Damson}}
      honey: {shape: jam_jar, price: 9, packaging: Mustard | Orange, use: toast and tea, facts: {net weight: "Each jar holds {}. | 250 g | 450 g | +60%", variety: Wildflower | Heather | Acacia, diet: "Suitable for a {} diet. | Vegetarian"}}
      peanut butter: {shape: jam_jar, price: 5.5, packaging: Tan, use: toast and smoothies, facts: {variety: Smooth | Crunchy | Dark roast, allergens: "Contains {}. | Peanuts"}}
  drinks:
    words: beverage
    types:
      coffee: {also: coffee bean | ground coffee | espresso, shape: pouch, price: 16, use: the first cup of the day, facts: {variety: Light roast | Medium roast | Dark roast, origin: "Grown in {:}. | Colombia | Ethiopia | Brazil | Guatemala"}}
      tea: {also: tea bag | infusion | matcha, shape: caddy_labelled | carton, price: 8, use: a proper pot, facts: {net weight: "Each pack holds {}. | 50 g | 100 g | 250 g | +75%", variety: First flush | Whole-leaf | Single-estate}}
      juice: {also: cordial | smoothie, shape: bottle, price: 4.5, packaging: Orange | Mustard, use: breakfast, size: volume, facts: {net weight: null, volume: "The bottle holds {}. | 330 ml | 750 ml | +80%", variety: Apple | Orange | Mango, storage: "Store {}. | In the fridge"}}
      soda: {also: lemonade | sparkling water | kombucha, shape: drink_can, price: 2.2, use: serving over ice, size: volume, facts: {net weight: null, volume: "The can holds {}. | 250 ml | 330 ml | +20%", variety: Ginger | Lemon | Rhubarb}}
  snacks:
    words: sweet | confectionery | treat
    facts: {net weight: "Each pack holds {}. | 90 g | 150 g | 250 g | +50%", diet: "Suitable for a {} diet. | Vegetarian"}
    types:
      chocolate: {also: chocolate bar, shape: bar, price: 4.5, use: an after-dinner square, facts: {variety: Dark | Milk | Sea salt, allergens: "Contains {}. | Milk and soya"}}
      biscuits: {also: cookie | cracker | shortbread, shape: carton, price: 4, use: the afternoon break, facts: {variety: Oat | Ginger | Butter, allergens: "Contains {}. | Gluten and milk"}}
      crisps: {also: chips | popcorn, shape: pouch, price: 3, use: sharing, facts: {variety: Sea salt | Black pepper | Paprika}}
      almonds: {also: nuts | cashew | trail mix, shape: pouch, price: 5.5, use: snacking, facts: {variety: Roasted | Smoked | Salted, allergens: "Contains {}. | Nuts"}}
  produce:
    words: fruit | veg | vegetable
    titles: "{feature} {noun} | {feature} {noun}, {size} | {brand} {feature} {noun} | {line} Farm {noun}"
    facts: {storage: "Store {}. | In the fridge"}
    phrases: Picked when ripe. | It comes from a grower we have known for years. | Graded for flavour before looks.
    gripes: One was bruised. | The flavour is milder than I expected.
    types:
      apples: {shape: fruit, price: 3, packaging: Red | Green, use: lunch boxes, facts: {variety: Crisp | Sweet | Orchard}}
      oranges: {shape: fruit, price: 3.5, packaging: Orange, use: eating and juicing, facts: {variety: Navel | Seedless}}
      tomatoes: {shape: fruit, price: 3, packaging: Red, use: salads and sauces, facts: {variety: Vine | Heirloom}}
  bakery:
    types:
      bread: {also: loaf | sourdough, shape: loaf, price: 4.5, packaging: Tan, use: toast and sandwiches, facts: {net weight: "Each loaf weighs {}. | 400 g | 800 g | +60%", variety: Seeded | Wholemeal | Rye, allergens: "Contains {}. | Gluten"}}
  dairy:
    words: chilled | fridge
    packaging: Light blue | Cream | Sage | Blue
    facts: {allergens: "Contains {}. | Milk", diet: "Suitable for a {} diet. | Vegetarian", storage: "Store {}. | In the fridge"}
    types:
      yoghurt: {also: yogurt, shape: tub, price: 3.5, use: breakfast bowls, facts: {variety: Natural | Vanilla | Strained}}
      cheese: {also: cheddar, shape: cheese, price: 8, packaging: Yellow | Cream, use: the cheeseboard, facts: {variety: Mild | Mature | Smoked}}
      milk: {shape: carton, price: 2, use: tea and cereal, size: volume, facts: {net weight: null, volume: "The carton holds {}. | 500 ml | 1 L | +70%", variety: Whole | Semi-skimmed}}
