goods: food and drink
fallback: food item
words: grocery | food | deli | food and drink | food and beverages | groceries
suffixes: Grocer | Pantry | Provisions | Larder
taglines: Good food, simply sourced | Stock the cupboard well | From small producers to your table
origin: as a Saturday market stall
test: tasted blind against its rivals
# Facts that several types take by alias.
shared:
  allergens: &allergens
    values: None
    says:
      None: It is free from the major allergens. | None of the major allergens is present.
      '*': 'Contains {}. | Allergy advice: contains {}. | Take care if you react to {}.'
    listed: true
  # Diets follow allergens, so the two cannot disagree. Types with meat or honey state their own.
  diet: &diet
    follows: allergens
    values:
      None | Nuts | Peanuts | Soya | Sesame | Celery | Mustard | Sulphites | Nuts, Soya: Vegan, Vegetarian, Gluten-free, Dairy-free
      Gluten | Gluten, Nuts | Gluten, Sesame | Gluten, Soya: Vegan, Vegetarian, Dairy-free
      Milk | Milk, Soya | Milk, Nuts | Milk, Nuts, Soya: Vegetarian, Gluten-free
      Gluten, Eggs: Vegetarian, Dairy-free
      Eggs: Vegetarian, Gluten-free, Dairy-free
      Gluten, Milk | Gluten, Milk, Nuts | Gluten, Milk, Soya | Gluten, Milk, Eggs: Vegetarian
      Fish: Gluten-free, Dairy-free
      '*': '?'
    listed: true
  energy: &energy
    follows: variety
    values: '?'
    says: There are {} in every 100 grams. | Per 100 grams you get {}.
  sugars: &sugars
    follows: variety
    values: '?'
    says: Sugars make up {} of the total. | The sugar content is {}.
  heat: &heat
    follows: variety
    values: '?'
    says: The chilli heat is {}. | For heat, we rate it {}.
    reviews: I would call the heat {}. | The heat is {} by my standards.
  resealable: &resealable
    values: Yes | No | ?
    says:
      Yes: The pack is resealable. | The pack closes again after opening.
      No: The pack does not reseal. | Keep a clip handy as the pack is not resealable.
    reviews:
      Yes: Handy that the pack reseals. | The pack seals up again properly.
      No: The pack cannot be resealed. | No way to close the pack once open.
  fairly traded: &fair
    values: Yes | Yes | No | ?
    says: {Yes: It is certified as fairly traded. | It carries a fair trade certificate.}
  chilled: &chilled
    values: In the fridge
    says: Store {}. | Keep {}.
    listed: true
  once open: &opened
    values: In the fridge once open
    says: Store {}. | Keep {}.
    listed: true
  by the case: &case {values: Single | Pack of 4, step: 270, listed: true}
  freezable: &freezable
    values: Yes | Yes | ?
    says: {Yes: It is suitable for freezing. | Freeze on the day you buy if you like.}
  origin: &origin Made in {:}. | The country of origin is {:}. | Portugal | Germany | Italy | Taiwan | Canada | ?
  recyclable: &recyclable
    values: Yes | Yes | No | ?
    says:
      Yes: The packaging can be recycled. | All the packaging is recyclable.
      No: The packaging cannot be recycled.
defaults:
  packaging: packaging
  size: net weight
  unit_price: true
  titled: variety
  titles: >-
    {feature} {noun} | {feature} {noun}, {size} | {brand} {feature} {noun} | {line} {feature} {noun} |
    {line} {feature} {noun}, {size} | {brand} {feature} {noun}, {size}
  facts:
    # Stated by each type, and named here so that it comes before the facts that follow it.
    variety: null
    net weight: Each pack holds {}. | The net weight of one pack is {}. | 250 g | 500 g | 1 kg | +70%
    pack size: {values: Single, listed: true}
    allergens: *allergens
    diet: *diet
    organic:
      values: Yes | No | No | ?
      says: {Yes: It is certified organic. | It carries organic certification.}
    storage: Somewhere cool and dry
groups:
  pantry:
    fallback: pantry staple
    words: cupboard | staple | dry goods | grain | condiment
    phrases: >-
      It comes from a producer we have known for years. | We have stocked it since our first year. |
      A staple in our own kitchens. | We tasted a dozen before settling on this one. |
      Worth keeping a spare at the back of the cupboard. | The start of many a good supper. |
      You will find a serving idea on the label.
    praise: >-
      Full of flavour. | The whole family likes it. | Now a regular on my list. |
      A clear step up from the supermarket. | The same good quality every time. |
      Rescued more than one weeknight dinner.
    gripes: >-
      The print on the label is tiny. | It is dear for the amount. | I could not taste much difference from my usual. |
      The date stamp is hard to find.
    types:
      pasta:
        also: spaghetti | noodle | penne | fusilli | macaroni | lasagne sheets | tagliatelle | ramen
        shape: pasta_bag
        price: 4
        use: quick suppers | big family bakes
        facts:
          variety: Bronze-cut | Wholewheat | Spelt | Egg | Red lentil | Brown rice
          allergens:
            <<: *allergens
            follows: variety
            values: {Egg: 'Gluten, Eggs', Red lentil | Brown rice: None, '*': Gluten}
          cooking time:
            follows: variety
            values: {Egg: 5 minutes | 6 minutes, Red lentil: 7 minutes, '*': 9 minutes | 11 minutes}
            says: It cooks in {}. | Boil for {}.
            reviews: Perfect after {} in the pan.
          protein:
            follows: variety
            values: {Red lentil: 25%, Brown rice: 7%, '*': 12% | 13% | 14%}
            says: The protein content is {}. | It is {} protein by dry weight.
        phrases: >-
          Dried slowly at a low temperature. | The rough surface holds on to sauce. | Salt the water well. |
          Save a cup of the cooking water for the sauce. | Made by a family firm in the hills. |
          Finish it in the pan with the sauce.
        praise: >-
          Keeps a good bite. | Sauce clings to it. | Does not go to mush. | The children cleared their plates. |
          Good cold the next day.
        gripes: >-
          A fair few broken pieces. | It sticks unless you stir. | The water foams up. | It is dear for the amount.
        substitutes: rice
        accessories: pasta sauce | olive oil | cheese
        bundle: pasta sauce | olive oil
      rice:
        also: quinoa | basmati | couscous | risotto rice
        shape: pouch
        price: 5
        use: everyday cooking | batch cooking
        facts:
          variety: Wholegrain | Quick-cook | Heirloom | Red | Black
          cooking time:
            follows: variety
            values:
              Quick-cook: 10 minutes
              Heirloom: 15 minutes | 18 minutes
              '*': 25 minutes | 30 minutes
            says: It cooks in {}. | Simmer for {}.
            reviews: Done in {} on my hob.
          resealable: *resealable
        substitutes: pasta | lentils
        accessories: spice blend | chickpeas
        bundle: chickpeas | spice blend
      lentils:
        also: split peas | pulses
        shape: pouch
        price: 3.5
        use: soups and stews | cheap, filling suppers
        facts:
          variety: Red | Green | Black
          cooking time:
            follows: variety
            values: {Red: 15 minutes, '*': 25 minutes | 30 minutes}
            says: It cooks in {}. | Simmer for {}.
        looks: {Red: Rust, Green: Olive, Black: Charcoal}
        substitutes: chickpeas
        accessories: spice blend | rice
      flour:
        shape: paper_bag
        price: 3.5
        use: home baking | weekend loaves
        facts:
          variety: Strong white | Wholemeal | Rye | Spelt | Buckwheat
          net weight: Each bag holds {}. | One bag weighs {}. | 500 g | 1 kg | 2 kg | +70%
          allergens:
            <<: *allergens
            follows: variety
            values: {Buckwheat: None, '*': Gluten}
          protein:
            follows: variety
            values: {Rye: 8% | 9%, '*': 12% | 13% | 14%}
            says: The protein content is {}. | It is {} protein.
          stoneground:
            values: Yes | No | ?
            says:
              Yes: It is stoneground. | The grain is ground between stones.
              No: It is roller milled rather than stoneground.
        phrases: >-
          Milled in small runs, so it reaches you fresh. | The grain comes from farms near the mill. |
          Nothing is bleached. | Our own bakers use it. |
          Each harvest drinks a little differently, so add water slowly. | There is a recipe on the back of the bag.
        praise: My best bake yet. | Lovely flavour. | Consistent from bag to bag. | No lumps. | My starter loves it.
        gripes: >-
          The bag leaks at the corners. | I had to adjust my usual recipe. | It is dear for the amount. |
          The recipe on the back is vague.
        accessories: butter | eggs
      olive oil:
        also: cooking oil
        shape: bottle
        price: 14
        packaging: Olive | Forest green
        use: dressing and finishing | dipping good bread
        size: volume
        facts:
          variety: Extra virgin | Early harvest | Unfiltered | Lemon | Garlic
          net weight: null
          volume: Each bottle holds {}. | One bottle contains {}. | 250 ml | 500 ml | 1 L | +70%
          origin: The olives are grown in {:}. | Pressed in {:}. | Spain | Greece | Italy | Portugal | ?
          taste:
            follows: variety
            values:
              Early harvest: Peppery | Grassy
              Extra virgin | Unfiltered: Peppery | Fruity | Buttery
            says: The taste is {}. | Expect a {} oil.
            reviews: Distinctly {} on the tongue. | A really {} oil.
        accessories: vinegar | pasta
        bundle: vinegar
      vinegar:
        shape: bottle
        price: 7
        packaging: Burgundy
        use: dressings and pickles | sharpening a sauce
        size: volume
        facts:
          variety: Red wine | White wine | Cider | Balsamic | Malt
          net weight: null
          volume: Each bottle holds {}. | One bottle contains {}. | 250 ml | 500 ml | +60%
          allergens:
            <<: *allergens
            follows: variety
            values: {Malt: Gluten, Cider: None, '*': Sulphites}
          acidity: The acidity is {}. | It is bottled at {} acidity. | 5% | 6%
        looks: {White wine: Straw, Cider: Amber, Balsamic: Espresso, Malt: Brown}
        accessories: olive oil
      chickpeas:
        also: bean | tinned beans
        shape: can
        price: 2
        use: store-cupboard dinners | salads and stews
        facts:
          variety: No-salt | Slow-cooked | Large | Black
          net weight: Each can holds {}. | One can contains {}. | 400 g | 800 g | +70%
          pack size: *case
          ring pull: &ring
            values: Yes | Yes | No | ?
            says: {Yes: The can has a ring pull., No: You will need a can opener.}
            reviews:
              Yes: The ring pull saves hunting for an opener.
              No: No ring pull so find your can opener.
        substitutes: lentils
        accessories: spice blend | chopped tomatoes
      chopped tomatoes:
        also: tinned tomatoes | canned tomatoes
        shape: can
        price: 1.8
        packaging: Red | Crimson
        use: sauces and stews | store-cupboard dinners
        facts:
          variety: Plum | Cherry | Garlic | Basil
          net weight: Each can holds {}. | One can contains {}. | 400 g | 800 g | +70%
          pack size: *case
          ring pull: *ring
        substitutes: pasta sauce
        accessories: pasta | olive oil
      soup:
        shape: can
        price: 2.8
        use: a quick lunch | cold evenings
        facts:
          variety: Tomato | Lentil | Cream of mushroom | Chicken | Minestrone
          net weight: Each can holds {}. | One can contains {}. | 400 g | 600 g | +35%
          allergens:
            <<: *allergens
            follows: variety
            values:
              Tomato | Lentil: Celery | None
              Cream of mushroom: Milk
              Chicken: Celery
              Minestrone: Gluten, Celery
          diet:
            follows: variety
            listed: true
            values:
              Tomato | Lentil: Vegan, Vegetarian, Gluten-free, Dairy-free
              Cream of mushroom: Vegetarian, Gluten-free
              Chicken: Gluten-free, Dairy-free
              Minestrone: Vegan, Vegetarian, Dairy-free
          ring pull: *ring
        looks:
          Tomato: Red
          Lentil: Orange
          Cream of mushroom: Stone
          Chicken: Mustard
          Minestrone: Rust
        accessories: bread
      pasta sauce:
        also: sauce | chutney | salsa | pickle | pesto | cooking sauce | curry paste
        shape: jam_jar
        price: 5
        packaging: Red
        use: dinner in ten minutes | a no-effort supper
        facts:
          variety: Tomato and basil | Roast pepper | Chilli | Mascarpone | Anchovy and olive | Walnut
          net weight: Each jar holds {}. | One jar contains {}. | 190 g | 350 g | +55%
          allergens:
            <<: *allergens
            follows: variety
            values: {Mascarpone: Milk, Anchovy and olive: Fish, Walnut: 'Milk, Nuts', '*': None | Celery}
          storage: *opened
          heat:
            <<: *heat
            values: {Chilli: Medium | Hot, Roast pepper: Mild}
        looks: {Roast pepper: Rust, Mascarpone: Terracotta, Walnut: Sand}
        substitutes: chopped tomatoes
        accessories: pasta | cheese
      spice blend:
        also: spice | seasoning | sea salt | dried herbs | peppercorns | curry powder | salt
        shape: caddy_labelled
        price: 5
        use: lifting a simple dish | rubs and marinades
        facts: &spice
          variety: Smoky | Lemon and herb | Chilli
          net weight: Each holds {}. | The net weight is {}. | 40 g | 80 g | +60%
          allergens:
            <<: *allergens
            follows: variety
            values: {Smoky: Mustard, Lemon and herb: Sesame, Chilli: None}
          heat:
            <<: *heat
            values: {Chilli: Hot, Smoky: Medium}
        looks: &spice_looks {Smoky: Rust, Lemon and herb: Olive, Chilli: Red}
        fits: {spice refill: variety}
        accessories: spice refill | rice
        bundle: spice refill
      spice refill:
        shape: pouch
        price: 6
        use: topping up the tin | cooks who get through a lot
        facts:
          <<: *spice
          net weight: Each pouch holds {}. | The net weight is {}. | 100 g | 200 g | +70%
          resealable: *resealable
        looks: *spice_looks
      pantry staple:
        also: baking ingredient | baking mix | stock cubes | tinned food | canned food | syrup
        broad: true
        shape: pouch | jam_jar | can
        price: 4
        use: everyday cooking | a well-stocked cupboard
        facts:
          allergens: null
          diet: null
          made in: *origin
          recyclable packaging: *recyclable
      sugar:
        also: caster sugar | brown sugar | icing sugar | sweetener
        shape: paper_bag
        price: 3
        use: baking | tea and coffee
        facts:
          variety: Caster | Demerara | Soft brown | Icing
      table sauce:
        also: ketchup | hot sauce | barbecue sauce | mayonnaise | soy sauce | salad dressing | mustard | condiment
        shape: sauce_bottle
        price: 4
        use: chips and sandwiches | the barbecue
        packaging: Red | Rust | Burgundy
        facts:
          variety: Tomato | Barbecue | Chilli | Brown
          net weight: Each bottle holds {}. | 250 g | 450 g | +50%
          allergens: {<<: *allergens, values: None | Mustard | Celery}
          storage: *opened
      tinned fish:
        also: canned fish | canned tuna | sardines | anchovies | tuna
        shape: fish_tin
        price: 4
        use: quick lunches | toast and salads
        facts:
          variety: Olive oil | Lemon | Smoked | Chilli
          net weight: Each tin holds {}. | 110 g | 200 g | +60%
          allergens: {<<: *allergens, values: Fish}
  breakfast:
    fallback: breakfast food
    words: cereal | spread | preserve
    phrases: >-
      Made in small batches. | A reason to get up a little earlier. | It has not changed since we first stocked it. |
      It is on our own breakfast table most days. | Try a spoonful over yoghurt. |
      The maker started out at a market stall near ours. | Good at teatime too.
    praise: >-
      Breakfast has improved. | The whole family likes it. | I eat it by the spoonful. | Tastes home-made. |
      Guests always ask where it is from. | Now a regular on my list.
    gripes: >-
      It disappears too fast in our house. | Hard to open the first time. | It is dear for the amount. |
      This batch was not quite as good as the last.
    types:
      granola:
        also: muesli | oats | porridge | breakfast cereal | cornflakes
        shape: pouch | carton
        price: 6.5
        use: a quick breakfast | topping yoghurt and fruit
        facts:
          variety: Maple pecan | Berry | Cocoa | Honey almond | Apple and cinnamon | Buckwheat
          allergens:
            <<: *allergens
            follows: variety
            values:
              Maple pecan | Honey almond: Gluten, Nuts
              Cocoa: Gluten, Soya
              Buckwheat: None | Sesame
              '*': Gluten
          diet:
            follows: variety
            listed: true
            values:
              Honey almond: Vegetarian, Dairy-free
              Buckwheat: Vegan, Vegetarian, Gluten-free, Dairy-free
              '*': Vegan, Vegetarian, Dairy-free
          sugars:
            <<: *sugars
            values: {Buckwheat: 6% | 8%, Berry | Apple and cinnamon: 12% | 15%, '*': 16% | 19%}
          resealable: *resealable
        looks:
          Maple pecan: Rust
          Berry: Berry
          Cocoa: Brown
          Honey almond: Mustard
          Apple and cinnamon: Green
        accessories: yoghurt | milk | honey
        bundle: yoghurt | honey
      jam:
        also: conserve
        shape: jam_jar
        price: 5
        packaging: Crimson
        use: toast and scones | filling a sponge
        facts: &jam
          variety: Raspberry | Strawberry | Damson | Apricot | Blackcurrant | Gooseberry
          net weight: Each jar holds {}. | One jar contains {}. | 220 g | 340 g | +40%
          storage: *opened
          fruit content: It is {} fruit. | Fruit makes up {} of the recipe. | 45% | 55% | 65% | +10%
          set:
            values: Soft | Firm | ?
            says: The set is {}. | It has a {} set.
            reviews: Quite a {} set. | The set is on the {} side.
        looks:
          Strawberry: Red
          Damson: Plum
          Blackcurrant: Plum
          Apricot: Orange
          Gooseberry: Lime
        substitutes: marmalade | honey
        accessories: bread | butter
        bundle: peanut butter | bread
      marmalade:
        shape: jam_jar
        price: 5
        packaging: Orange
        use: hot buttered toast | glazing and baking
        facts:
          <<: *jam
          variety: Bitter orange | Lemon | Lime | Grapefruit
          fruit content: It is {} fruit. | Fruit makes up {} of the recipe. | 25% | 30% | 35% | +8%
          peel: The peel is {}. | You will find {} peel in it. | Fine-cut | Thick-cut
        looks: {Lemon: Yellow, Lime: Lime, Grapefruit: Coral}
        substitutes: jam
        accessories: bread | butter
      honey:
        shape: jam_jar
        price: 9
        packaging: Amber
        use: toast and tea | drizzling over porridge
        facts:
          variety: Wildflower | Heather | Acacia | Clover | Chestnut
          net weight: Each jar holds {}. | One jar contains {}. | 250 g | 450 g | +60%
          diet: {values: 'Vegetarian, Gluten-free, Dairy-free', listed: true}
          texture:
            follows: variety
            values: {Acacia | Chestnut: Runny, Heather: Set, '*': Runny | Set}
            says: This is a {} honey. | The texture is {}.
            reviews: A proper {} honey.
          origin: The hives are in {:}. | Gathered in {:}. | France | Hungary | Spain | ?
        looks: {Acacia: Straw, Clover: Straw, Chestnut: Brown, Heather: Rust}
        substitutes: jam
        accessories: tea | yoghurt
      peanut butter:
        also: nut butter
        shape: jam_jar
        price: 5.5
        packaging: Caramel
        use: toast and smoothies | sauces and snacks
        facts:
          variety: Smooth | Crunchy | Dark roast | Cocoa
          net weight: Each jar holds {}. | One jar contains {}. | 280 g | 500 g | 1 kg | +60%
          allergens: {<<: *allergens, values: Peanuts}
          palm oil:
            values: No | No | Yes | ?
            says:
              Yes: It contains palm oil. | A little palm oil is blended in.
              No: There is no palm oil. | It is made without palm oil.
          needs stirring:
            follows: palm oil
            values:
              Yes: No
              No: Yes
              '*': '?'
            reviews: {Yes: The oil separates and needs stirring in., No: No stirring needed.}
            says: {Yes: Stir the oil back in before use., No: It needs no stirring.}
        looks: {Dark roast: Mocha, Cocoa: Espresso}
        substitutes: jam
        accessories: bread | jam
      breakfast food:
        also: pancake mix | maple syrup | chocolate spread
        broad: true
        shape: pouch | jam_jar
        price: 5
        use: weekday mornings | slow breakfasts
        phrases: &food_phrases >-
          From a producer we have known for years. | We tasted several before choosing. |
          The ingredients are listed on the pack. | A regular in our own kitchens.
        praise: &food_praise >-
          Full of flavour. | The whole family likes it. | Now a regular on my list. | Good every time.
        gripes: &food_gripes It is dear for the amount. | The pack is hard to open. | The date stamp is hard to find.
        facts:
          allergens: null
          diet: null
          made in: *origin
          recyclable packaging: *recyclable
  drinks:
    fallback: drink
    words: beverage
    phrases: >-
      Best served well chilled. | The maker is a small firm with a short range. | Pour it over plenty of ice. |
      A grown-up choice when you are driving. | There are no artificial colours. | We keep some in the staff fridge.
    praise: >-
      Very refreshing. | Tastes of the real thing. | Went down well at a barbecue. |
      Clean flavour with no aftertaste. | Now a regular on my list.
    gripes: >-
      Gone in a few gulps. | It is dear for the amount. | Not so good once it warms up. |
      The flavour varies a little.
    types:
      coffee:
        hints: roast | arabica | tasting notes | whole bean | washed | grind
        also: coffee bean | ground coffee | espresso | coffee pods | instant coffee | decaf | latte
        shape: pouch
        price: 16
        use: the first cup of the day | slow weekend brews
        facts:
          variety: Light roast | Medium roast | Dark roast | Decaf
          origin: Grown in {:}. | The beans come from {:}. | Colombia | Ethiopia | Brazil | Guatemala | Kenya
          brew method:
            values: Pour-over | Drip | Cafetiere | Espresso
            says: It is ground for {} brewing. | The grind suits {} brewing.
          tasting notes:
            follows: variety
            values:
              Light roast: Citrus | Berries | Jasmine
              Dark roast: Cocoa | Treacle
              '*': Caramel | Red apple | Toffee
            says: Look for notes of {}. | The cup tastes of {}.
            reviews: I really do get {} in the cup.
          fairly traded: *fair
        phrases: >-
          Roasted in small batches each week. | The roast date is stamped on the bag. |
          A valve in the bag lets the coffee rest. | Use water just off the boil. | Our roaster tastes every batch. |
          Good black or with milk.
        praise: >-
          The kitchen smells wonderful. | No bitterness. | Better than my local café. | Tastes very fresh. |
          Consistent from bag to bag.
        gripes: >-
          It took a few tries to get the dose right. | It fades after a few weeks. | It is dear for the amount. |
          Grounds catch in the folds of the bag.
        fits: {coffee filters: brew method}
        substitutes: tea
        accessories: coffee filters | milk | biscuits
        bundle: biscuits | chocolate
      coffee filters:
        also: filter papers
        shape: carton
        price: 4.5
        use: a clean cup | the morning brew
        size: count
        titled: brew method
        titles: '{line} {feature} {noun} | {brand} {feature} {noun} | {line} {noun}'
        facts:
          net weight: null
          allergens: null
          diet: null
          organic: null
          brew method:
            values: Pour-over | Drip
            says: It is shaped for {} brewing.
          count: Each box holds {} papers. | You get {} to a box. | 40 | 80 | +70%
          bleached:
            values: Yes | No
            says: {Yes: The paper is bleached with oxygen., No: The paper is unbleached.}
          compostable:
            values: Yes | Yes | ?
            says: Used papers can be composted. | The paper is compostable.
        phrases: >-
          Rinse with hot water first. | The seam is crimped, without glue. | Fine crêping keeps the flow even. |
          Fold along the seam for a snug seat. | The box opens at the front for one-handed mornings. |
          Use a fresh paper for every brew.
        praise: >-
          No papery taste. | Never had one split. | No sludge in the cup. | The flow is steady. |
          The box lasts me ages.
        gripes: The papers cling together. | The box tears easily. | A little slow to drain. | Dearer than my usual.
      tea:
        hints: steep | loose leaf | infuse | caffeine
        also: tea bag | infusion | matcha | green tea | black tea | herbal tea | loose leaf tea | chai
        shape: caddy_labelled | carton
        price: 8
        use: a proper pot | the mid-afternoon pause
        facts:
          variety: Breakfast | Bergamot | Green | Jasmine | Peppermint | Chamomile | Rooibos
          net weight: Each pack holds {}. | The net weight is {}. | 50 g | 100 g | 200 g | +75%
          caffeine free:
            follows: variety
            values: {Peppermint | Chamomile | Rooibos: Yes, '*': No}
            says:
              Yes: It is naturally caffeine free. | There is no caffeine in it.
              No: It contains caffeine. | It is not caffeine free.
          brewing time:
            follows: variety
            values:
              Green | Jasmine: 2 minutes
              Breakfast | Bergamot: 3 minutes | 4 minutes
              '*': 5 minutes
            says: Steep for {}. | Give it {} in the pot.
            reviews: Just right after {}.
          fairly traded: *fair
        looks:
          Breakfast: Red | Navy
          Bergamot: Blue
          Green: Green | Sage
          Peppermint: Green
          Jasmine: Teal
          Chamomile: Yellow
          Rooibos: Rust
        phrases: >-
          Warm the pot first. | Packed soon after harvest. | Use freshly drawn water. |
          Our buyer tastes each new lot. | Strong smells will taint it, so give it a shelf of its own. |
          It is good iced, too.
        praise: >-
          Smells wonderful when you open it. | Never turns bitter. | A very clean cup. |
          I look forward to it every day. | Converted my mother.
        gripes: >-
          Some dust at the bottom. | I use more than the label suggests. | It is dear for the amount. |
          It stains the mugs.
        substitutes: coffee
        accessories: biscuits | honey
        bundle: biscuits
      juice:
        also: cordial | smoothie
        shape: bottle
        price: 4.5
        packaging: Orange
        use: breakfast | picnics and packed lunches
        size: volume
        facts:
          variety: Apple | Orange | Mango | Pear | Tomato | Pink grapefruit
          net weight: null
          volume: Each bottle holds {}. | One bottle contains {}. | 330 ml | 750 ml | +80%
          storage: *chilled
          sugars:
            <<: *sugars
            values: {Tomato: 3%, Mango: 13%, '*': 9% | 10%}
          from concentrate:
            values: No | No | Yes | ?
            says:
              Yes: It is made from concentrate.
              No: It is not from concentrate. | No concentrate is used.
        looks: {Apple: Straw, Pear: Straw, Mango: Yellow, Tomato: Red, Pink grapefruit: Coral}
        substitutes: soda
        accessories: granola
      soda:
        also: lemonade | sparkling water | kombucha | cola | soft drink | tonic water | ginger beer | energy drink
        shape: drink_can
        price: 3.5
        use: serving over ice | mixing or drinking straight
        size: pack size
        titles: >-
          {feature} {noun} | {brand} {feature} {noun} | {line} {feature} {noun} | {line} {feature} {noun}, {size}
        facts:
          variety: Ginger | Lemon | Rhubarb | Elderflower | Cherry
          net weight: null
          pack size: *case
          volume: Each can holds {}. | One can contains {}. | 250 ml | 330 ml | +20%
          sugar free:
            values: Yes | No | No
            says:
              Yes: It is sugar free. | There is no sugar in it.
              No: It is sweetened with sugar. | It contains cane sugar.
          fizz:
            values: Gentle | Lively | ?
            says: The fizz is {}.
            reviews: It has a {} fizz. | The bubbles are {}.
        looks: {Ginger: Amber, Lemon: Yellow, Rhubarb: Rose, Elderflower: Sage, Cherry: Crimson}
        substitutes: juice
        accessories: crisps
        bundle: crisps | almonds
      drink:
        also: beverage | sports drink | iced tea | drink mix | milkshake
        broad: true
        shape: bottle | drink_can
        price: 3
        use: any time of day | sharing
        size: volume
        phrases: *food_phrases
        praise: *food_praise
        gripes: *food_gripes
        facts:
          allergens: null
          diet: null
          net weight: null
          volume: Each holds {}. | 330 ml | 500 ml | 1 L | +40%
          recyclable packaging: *recyclable
      mineral water:
        also: bottled water | spring water | still water | water
        shape: water_bottle
        price: 1.5
        use: the table | days out
        size: volume
        packaging: Light blue
        praise: Very refreshing. | Clean taste with no aftertaste. | Now a regular on my list.
        facts:
          net weight: null
          organic: null
          variety: Still | Lightly sparkling
          volume: Each bottle holds {}. | 500 ml | 1 L | 1.5 L | +35%
          pack size: *case
      hot chocolate:
        also: cocoa | drinking chocolate
        shape: caddy_labelled
        price: 7
        use: cold evenings | a bedtime treat
        phrases: *food_phrases
        praise: *food_praise
        gripes: *food_gripes
        facts:
          variety: Dark | Classic | Mint | Orange
          allergens: {<<: *allergens, values: None | Milk}
      plant milk:
        also: oat milk | almond milk | soy milk | soya milk | non-dairy milk
        shape: milk_carton
        price: 2.5
        use: coffee and cereal | dairy-free cooking
        size: volume
        phrases: *food_phrases
        praise: *food_praise
        gripes: *food_gripes
        facts:
          net weight: null
          variety: Oat | Almond | Soya | Coconut
          volume: Each carton holds {}. | 500 ml | 1 L | +60%
          allergens: {<<: *allergens, follows: variety, values: {Oat: Gluten, Almond: Nuts, Soya: Soya, Coconut: None}}
          storage: *opened
  snacks:
    fallback: snack
    words: sweet | confectionery | treat | candy
    facts:
      net weight: Each pack holds {}. | The net weight of one pack is {}. | 90 g | 150 g | 250 g | +50%
    phrases: >-
      Made in small batches. | Hard to stop once you start. | There are no artificial flavours. |
      A fixture in our staff room. | Keep some in for unexpected guests. | The maker is a family firm. |
      Good enough to give as a small present.
    praise: >-
      Dangerously moreish. | I have to hide the pack from the children. | The flavour is well judged. |
      Gone within the evening. | Tastes very fresh. | Now a regular on my list.
    gripes: >-
      Some of mine was in pieces. | It is dear for the amount. | The pack is hard to tear open. |
      The flavour was uneven.
    types:
      chocolate:
        also: chocolate bar | truffles | pralines | box of chocolates
        shape: chocolate_bar
        price: 4.5
        use: an after-dinner square | a quiet treat
        facts:
          variety: Dark | Milk | White | Sea salt dark | Hazelnut milk | Orange dark
          net weight: Each bar weighs {}. | One bar is {}. | 50 g | 90 g | 180 g | +60%
          allergens:
            <<: *allergens
            follows: variety
            values: {Milk | White: 'Milk, Soya | Milk', Hazelnut milk: 'Milk, Nuts, Soya', '*': Soya | None}
          cocoa solids:
            follows: variety
            values: {White: 30%, Milk | Hazelnut milk: 36% | 42%, '*': 65% | 70% | 85%}
            says: It has {} cocoa solids. | Cocoa solids come to {}.
          fairly traded: *fair
        looks:
          Dark: Espresso
          Milk: Blue | Plum
          White: Cream | bar
          Sea salt dark: Teal
          Hazelnut milk: Caramel
          Orange dark: Orange
        substitutes: biscuits
        accessories: coffee
      biscuits:
        also: cookie | cracker | shortbread
        shape: carton
        price: 4
        use: the afternoon break | dunking
        facts:
          variety: Oat | Ginger | Butter | Chocolate chip | Almond | Lemon
          allergens:
            <<: *allergens
            follows: variety
            values:
              Oat | Ginger: Gluten | Gluten, Milk
              Chocolate chip: Gluten, Milk, Soya
              Almond: Gluten, Milk, Nuts
              '*': Gluten, Milk | Gluten, Milk, Eggs
          sugars:
            <<: *sugars
            values: {Oat | Butter: 16% | 19%, '*': 26% | 31%}
          texture:
            values: Crisp | Crumbly | ?
            says: The texture is {}.
            reviews: Properly {}. | Very {} to bite.
        looks: {Ginger: Rust, Lemon: Yellow, Chocolate chip: Brown}
        substitutes: chocolate
        accessories: tea | coffee
      crisps:
        also: chips | popcorn | tortilla chips | pretzels | potato chips
        shape: crisp_bag
        price: 3
        use: sharing | a film night
        facts:
          variety: Sea salt | Black pepper | Paprika | Cheese and onion | Salt and vinegar | Chilli
          net weight: Each bag holds {}. | One bag contains {}. | 40 g | 150 g | +160%
          allergens:
            <<: *allergens
            follows: variety
            values:
              Cheese and onion: Milk
              Salt and vinegar: Gluten | None
              Paprika: None | Mustard | ?
              '*': None
          energy:
            <<: *energy
            values: {'*': 495 calories | 510 calories | 525 calories}
          heat:
            <<: *heat
            values: {Chilli: Medium | Hot, Paprika: Mild}
        looks:
          Sea salt: Blue
          Black pepper: Charcoal
          Paprika: Rust
          Cheese and onion: Green
          Salt and vinegar: Teal
          Chilli: Red
        substitutes: almonds
        accessories: soda
      almonds:
        also: nuts | cashew | trail mix | peanuts | walnuts | pistachios | mixed nuts
        shape: pouch
        price: 5.5
        use: snacking | putting out with drinks
        facts:
          variety: Roasted | Smoked | Salted | Tamari | Milk chocolate
          allergens:
            <<: *allergens
            follows: variety
            values: {Tamari: 'Nuts, Soya', Milk chocolate: 'Milk, Nuts, Soya', '*': Nuts}
          energy:
            <<: *energy
            values: {Milk chocolate: 560 calories, '*': 605 calories | 620 calories}
          resealable: *resealable
        substitutes: crisps
        accessories: soda
      snack:
        also: jerky | rice cakes | savoury snack
        broad: true
        shape: crisp_bag | pouch
        price: 3.5
        use: between meals | sharing
        facts:
          allergens: null
          diet: null
          resealable: *resealable
      sweets:
        also: candy | gummies | fudge | toffee | lollipops | marshmallows | liquorice | chewing gum | mints
        shape: sweets
        price: 3.5
        use: sharing | a small treat
        packaging: bright
        facts:
          variety: Fruit | Mint | Lemon | Cherry
          resealable: *resealable
      snack bar:
        also: cereal bar | granola bar | protein bar | energy bar | flapjack
        shape: snack_bar
        price: 2
        use: lunch boxes | long walks
        facts:
          variety: Oat and honey | Cocoa | Berry | Apple
          net weight: Each bar weighs {}. | 40 g | 60 g | +30%
          allergens: {<<: *allergens, values: 'Gluten, Milk | Gluten, Milk, Nuts'}
          pack size: *case
      dried fruit:
        also: raisins | dates | dried apricots | dried mango
        shape: pouch
        price: 5
        use: snacking | baking
        facts:
          variety: Tropical | Orchard | Mixed berry
          allergens: {<<: *allergens, values: None | Sulphites}
          resealable: *resealable
  produce:
    fallback: fresh produce
    words: fruit | veg | vegetable
    titles: '{feature} {noun} | {feature} {noun}, {size} | {brand} {feature} {noun} | {line} Farm {feature} {noun}'
    facts:
      net weight: Each pack holds {}. | One pack weighs about {}. | 500 g | 1 kg | +75%
      storage: *chilled
      origin: Grown in {:}. | The growers are in {:}. | France | Italy | Spain
    phrases: >-
      Picked when ripe. | From a grower we have known for years. | Graded for flavour before looks. | Packed by hand. |
      Expect some variation in shape and size. | Wash before eating.
    praise: >-
      Full of flavour. | Very juicy. | Still good a week later. | Not a bad one among them. |
      The children ask for more.
    gripes: One was bruised. | The sizes were very mixed. | A couple were under-ripe. | Dear for the amount.
    types:
      apples:
        shape: fruit
        price: 3
        packaging: Red
        use: lunch boxes | crumbles and pies
        facts:
          variety: Crisp red | Sharp green | Golden
        looks: {Sharp green: Lime, Golden: Yellow}
        substitutes: oranges
        accessories: cheese
      oranges:
        shape: oranges
        price: 3.5
        packaging: Orange
        use: eating and juicing | the fruit bowl
        facts:
          variety: Navel | Seedless | Blood
          origin: Grown in {:}. | The groves are in {:}. | Spain | Italy | Morocco
        substitutes: apples
      tomatoes:
        shape: tomatoes
        price: 3
        packaging: Red
        use: salads and sauces | slow roasting
        facts:
          variety: Vine | Heirloom | Yellow
          storage: Store {}. | Keep {}. | At room temperature
        looks: {Yellow: Yellow}
        accessories: olive oil | vinegar
      fresh produce:
        also: >-
          fresh fruit | fresh vegetables | veg box | fruit box | fresh herbs | mushrooms | onions | avocado | peppers |
          lemon | lime | pear | peach | grapefruit | melon | mango | pineapple | garlic | cucumber | herbs | citrus
        broad: true
        shape: oranges | carrots
        price: 3.5
        use: everyday meals | the weekly shop
        packaging: Orange
        titles: &fresh_titles >-
          {brand} {noun} | {line} Farm {noun} | {line} {noun}, {size} | {line} {feature} {noun}
        praise: &fresh_praise Full of flavour. | Very fresh. | Not a bad one among them. | Kept well.
      bananas:
        also: banana | plantain
        shape: bananas
        price: 2
        use: lunch boxes | breakfast
        packaging: Yellow
        titles: *fresh_titles
        praise: *fresh_praise
        phrases: >-
          Keep apart from other fruit. | They ripen on the counter. | From a grower we have known for years. |
          Packed by hand.
        facts:
          origin: Grown in {:}. | Ecuador | Colombia | Costa Rica
          storage: At room temperature
      berries:
        also: strawberries | raspberries | blueberries | cherries | grapes
        shape: strawberries
        price: 4.5
        use: puddings | breakfast
        packaging: Red | Crimson
        titles: *fresh_titles
        facts:
          net weight: Each punnet holds {}. | 200 g | 400 g | +70%
      root vegetables:
        also: carrots | potatoes | parsnips | beetroot | sweet potatoes
        shape: carrots
        price: 2
        use: roasts and soups | everyday meals
        packaging: Orange
        titles: *fresh_titles
        praise: *fresh_praise
      greens:
        also: lettuce | salad leaves | spinach | kale | cabbage | broccoli
        shape: lettuce
        price: 2.5
        use: salads and sides | everyday meals
        packaging: Green | Lime
        titles: *fresh_titles
        praise: *fresh_praise
        facts:
          net weight: Each pack holds {}. | 150 g | 300 g | +70%
  bakery:
    fallback: baked goods
    phrases: >-
      Shaped by hand. | The dough rises slowly overnight. | Baked on a stone floor. |
      From a bakery a few streets away. | A few minutes in the oven revives the crust. |
      Keep it cut side down on the board.
    praise: >-
      Wonderful crust. | Makes the best toast. | Still good on the third day. | Smells like a real bakery. |
      Half of it went at lunch.
    gripes: >-
      Crumbs everywhere. | There was a big hole in the middle. | The base was a little dark. |
      An awkward shape for the toaster.
    types:
      bread:
        also: loaf | sourdough | baguette | bagel | bread rolls | tortilla wraps
        shape: loaf
        price: 4.5
        packaging: Caramel
        use: toast and sandwiches | mopping up soup
        facts:
          variety: Seeded | Wholemeal | Rye | White | Walnut
          net weight: Each loaf weighs {}. | One loaf is {}. | 400 g | 800 g | +60%
          allergens:
            <<: *allergens
            follows: variety
            values: {Seeded: 'Gluten, Sesame', Walnut: 'Gluten, Nuts', '*': Gluten}
          freezable: *freezable
        looks: {Rye: Brown, Wholemeal: Mocha}
        accessories: butter | jam | cheese
        bundle: butter | jam
      baked goods:
        broad: true
        shape: loaf | croissant
        price: 4
        use: breakfast and teatime | sharing
        phrases: &bake_phrases >-
          Baked in small batches. | From a bakery a few streets away. | Finished by hand. |
          Best on the day you open the pack.
        praise: &bake_praise Tastes home-made. | Very fresh. | Gone by the afternoon. | Smells like a real bakery.
        gripes: &bake_gripes Crumbs everywhere. | Does not keep long. | Smaller than I pictured.
        facts:
          allergens: null
          diet: null
          freezable: *freezable
      cake:
        also: sponge cake | cupcakes | cheesecake | brownies | muffins | tart
        shape: cake
        price: 16
        use: birthdays | afternoon tea
        packaging: Pink | Cream | Brown
        phrases: *bake_phrases
        praise: *bake_praise
        gripes: *bake_gripes
        facts:
          variety: Chocolate | Lemon | Vanilla | Carrot
          net weight: It weighs {}. | 450 g | 900 g | +70%
          allergens: {<<: *allergens, values: 'Gluten, Milk, Eggs'}
          freezable: *freezable
      pastries:
        also: croissant | danish pastry | doughnuts | donuts | scones
        shape: croissant
        price: 5
        use: breakfast | morning coffee
        packaging: Amber
        phrases: *bake_phrases
        praise: *bake_praise
        gripes: *bake_gripes
        facts:
          variety: All-butter | Chocolate | Cinnamon
          net weight: Each pack holds {}. | 240 g | 480 g | +80%
          allergens: {<<: *allergens, values: 'Gluten, Milk, Eggs'}
          freezable: *freezable
  dairy:
    fallback: dairy product
    words: chilled | fridge
    packaging: Light blue | Cream | Sage | Blue
    facts:
      allergens: {<<: *allergens, values: Milk}
      storage: *chilled
    phrases: >-
      From a small dairy that milks its own herd. | The cows graze outdoors for most of the year. |
      Made within sight of the milking parlour. | The flavour shifts a little with the seasons. |
      The farm has been in one family for generations. | We visit the dairy every spring.
    praise: >-
      Tastes very fresh. | Hard to go back to the supermarket kind. | The whole family likes it. |
      Good, clean flavour. | Now a regular on my list.
    gripes: >-
      The date was shorter than I hoped. | It is dear for the amount. | The packaging is fiddly to open. |
      It takes on fridge smells.
    types:
      yoghurt:
        also: yogurt
        shape: tub
        price: 3.5
        use: breakfast bowls | a quick pudding
        facts:
          variety: Natural | Vanilla | Strained | Strawberry | Low-fat | Hazelnut
          net weight: Each pot holds {}. | One pot contains {}. | 150 g | 450 g | +130%
          allergens:
            <<: *allergens
            follows: variety
            values: {Hazelnut: 'Milk, Nuts', '*': Milk}
          fat: &fat
            follows: variety
            values: {Low-fat: 1.5%, Strained: 5% | 10%, '*': 3.5% | 4%}
            says: The fat content is {}. | It is {} fat.
          added sugar:
            follows: variety
            values: {Vanilla | Strawberry | Hazelnut: Yes, '*': No}
            says:
              Yes: It has added sugar. | It is sweetened with sugar.
              No: There is no added sugar. | It is unsweetened.
        looks: {Strawberry: Pink, Vanilla: Cream, Hazelnut: Tan}
        accessories: granola | honey
      cheese:
        also: cheddar | brie | mozzarella | parmesan | feta
        shape: cheese
        price: 8
        packaging: Straw
        use: the cheeseboard | sandwiches and grating
        facts:
          variety: Mild | Mature | Extra mature | Smoked
          net weight: Each wedge weighs {}. | One piece is {}. | 200 g | 350 g | +60%
          diet: {values: 'Vegetarian, Gluten-free | Vegetarian, Gluten-free | Gluten-free', listed: true}
          rennet:
            follows: diet
            values: {Gluten-free: Animal, '*': Vegetarian}
            says: It is set with {} rennet. | The dairy uses {} rennet.
          age:
            follows: variety
            values: {Mild: 3 months, Extra mature: 18 months | 24 months, '*': 9 months | 12 months}
            says: It is aged for {}. | It spends {} in the store.
          pasteurised:
            values: Yes | Yes | No
            says: {Yes: The milk is pasteurised., No: It is made with unpasteurised milk.}
        looks: {Smoked: Amber}
        accessories: bread | apples
      milk:
        shape: milk_carton
        price: 2
        use: tea and cereal | drinking cold
        size: volume
        facts:
          variety: Whole | Semi-skimmed | Skimmed | Lactose-free
          net weight: null
          volume: Each carton holds {}. | One carton contains {}. | 500 ml | 1 L | 2 L | +70%
          fat:
            <<: *fat
            values: {Whole: 3.6% | 4%, Skimmed: 0.1%, '*': 1.7%}
        looks: {Whole: Blue, Semi-skimmed: Green, Skimmed: Red, Lactose-free: Plum}
        accessories: granola | tea
      butter:
        shape: butter_block
        price: 4
        packaging: Gold | Straw | Light blue
        use: toast and baking | melting over vegetables
        facts:
          variety: Salted | Unsalted | Cultured
          net weight: Each block weighs {}. | One block is {}. | 250 g | 500 g | +80%
          freezable: *freezable
        accessories: bread | jam
      eggs:
        shape: egg_box
        price: 4
        packaging: Sage | Stone | Light blue
        use: breakfast and baking | a five-minute supper
        size: count
        titles: '{feature} {noun} | {brand} {feature} {noun} | {line} Farm {feature} {noun}'
        facts:
          variety: Medium | Large | Mixed-size
          net weight: null
          count: Each box holds {}. | You get {} to a box. | 6 | 12 | +80%
          allergens: {<<: *allergens, values: Eggs}
          free range:
            follows: organic
            values: {Yes: Yes, '*': Yes | Yes | No}
            says: {Yes: The hens are free range., No: The hens are barn-kept rather than free range.}
        phrases: >-
          Collected every morning. | From a flock we have visited. | Checked by hand before packing. |
          The box is made of recycled pulp. | Bring to room temperature before baking. |
          Shell colour varies from hen to hen.
        praise: >-
          Deep golden yolks. | Fresh enough to poach. | Good strong shells. | My cakes have never been better. |
          Now a regular on my list.
        gripes: One was cracked. | Hard to peel when boiled. | The date stamp smudges. | Dearer than my usual.
        accessories: bread | butter
      dairy product:
        also: double cream | sour cream | kefir | custard
        broad: true
        shape: tub | milk_carton
        price: 3.5
        use: everyday meals | cooking and baking
        facts:
          diet: null
  meat and fish:
    fallback: fresh cut
    words: meat | butcher | seafood | fishmonger | poultry
    use: weeknight dinners | weekend cooking
    phrases: *food_phrases
    praise: *food_praise
    gripes: *food_gripes
    facts:
      storage: *chilled
      freezable: *freezable
      diet: null
    types:
      fresh cut:
        also: fresh meat | lamb | pork | mince | ground beef | bacon | ham | charcuterie
        broad: true
        shape: steak
        price: 11
        facts:
          allergens: null
      steak:
        also: beef steak | beef | beef joint
        shape: steak
        price: 16
        facts:
          variety: Sirloin | Ribeye | Rump | Fillet
          aged: The beef is aged for {}. | 21 days | 28 days | 35 days | +10%
      chicken:
        also: chicken breast | whole chicken | chicken thighs | turkey
        shape: chicken
        price: 9
        facts:
          variety: Free-range | Corn-fed
          net weight: It weighs about {}. | 1.2 kg | 1.6 kg | 2 kg | +25%
      sausages:
        also: sausage | hot dogs | salami | chorizo | bratwurst
        shape: sausages
        price: 7
        facts:
          variety: Pork | Pork and leek | Beef | Lamb and mint
          allergens: {<<: *allergens, values: Gluten | Sulphites}
      fresh fish:
        also: fish fillet | salmon | cod | sea bass | prawns | shrimp
        shape: fish
        price: 12
        facts:
          variety: Line-caught | Farmed | Wild
          allergens: {<<: *allergens, values: Fish}
  prepared food:
    fallback: food item
    words: frozen | frozen food | ready meals | food gifts
    use: easy evenings | busy weeks
    phrases: *food_phrases
    praise: *food_praise
    gripes: *food_gripes
    types:
      food item:
        hints: ingredients | allergens | calories | kcal | gluten | serving | best before
        also: foodstuff | grocery item | tofu | hummus | dip | olives
        broad: true
        shape: pouch | jam_jar | tub
        price: 5
        use: everyday meals | the weekly shop
        facts:
          allergens: null
          diet: null
          storage: null
          made in: *origin
          recyclable packaging: *recyclable
      ice cream:
        also: gelato | sorbet | frozen yoghurt | ice lollies
        shape: ice_cream
        price: 6
        use: pudding | hot afternoons
        size: volume
        packaging: pastel
        facts:
          net weight: null
          variety: Vanilla | Chocolate | Strawberry | Salted caramel
          volume: The tub holds {}. | 460 ml | 900 ml | +65%
          allergens: {<<: *allergens, values: Milk}
          storage: In the freezer
      pizza:
        also: frozen pizza
        shape: pizza
        price: 7
        facts:
          variety: Margherita | Mushroom | Roast pepper | Spinach
          net weight: It weighs {}. | 350 g | 500 g | +35%
          allergens: {<<: *allergens, values: 'Gluten, Milk'}
          storage: In the freezer
      ready meal:
        also: >-
          prepared meal | frozen meal | meal kit | microwave meal | freeze-dried meal | pie | sandwich | burger | salad
        shape: meal_tray
        price: 6
        facts:
          variety: Vegetable lasagne | Macaroni cheese | Mushroom pie
          net weight: Each pack holds {}. | 400 g | 800 g | +75%
          allergens: {<<: *allergens, values: 'Gluten, Milk'}
          storage: *chilled
      food hamper:
        also: gift hamper | food gift basket | gift basket
        shape: hamper
        price: 65
        use: saying thank you | the festive season
        size: items
        unit_price: false
        facts:
          net weight: null
          allergens: null
          diet: null
          organic: null
          items: There are {} items inside. | 6 | 10 | 16 | +50%
          alcohol included:
            values: Yes | No
            says:
              Yes: A bottle of wine is included.
              No: There is no alcohol in it.
