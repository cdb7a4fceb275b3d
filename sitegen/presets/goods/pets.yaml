goods: food and supplies for dogs and cats
fallback: pet accessory
words: pet | dog | cat | puppy | kitten | pet supply
suffixes: Pets | Pet Supply | Paws | Pet Pantry
taglines: For the best member of the family | Happy pets, tidy homes | Good things for good animals
origin: with one elderly spaniel and a spare room
test: approved by the office animals
# Facts that several types take by alias.
shared:
  reflective: &reflective
    values: Yes | No | ?
    says:
      Yes: Reflective stitching shows up in headlights. | It is reflective for dark walks.
      No: It has no reflective parts. | It is not reflective.
    reviews:
      Yes: It lights up in a torch beam. | The reflective bits really show at night.
      No: Nothing on it is reflective. | No reflective trim so we add a light.
  padded: &padded
    values: Yes | No | ?
    says:
      Yes: It is padded where it touches. | There is a layer of padding.
      No: It is unpadded. | There is no padding.
  non-slip base: &non_slip
    values: Yes | No | ?
    says:
      Yes: The base is non-slip. | A non-slip base keeps it in place.
      No: The base is smooth and may slide. | There is no grip on the base.
    reviews: {Yes: It stays put on our tiles., No: It slides all over our kitchen floor.}
  washable: &washable
    values: Yes | Yes | No | ?
    says:
      Yes: It is machine washable. | It can go in the washing machine.
      No: It is not machine washable. | Keep it out of the washing machine.
  pet weight: &pet_weight
    follows: size
    values: {S: 8 kg | 10 kg, M: 20 kg | 25 kg, L: 35 kg | 40 kg}
    says: It suits pets of up to {}.
  filter shape: &filter
    values: Round | Square
    says: The filter is {}. | The filter shape is {}.
    listed: true
  cat stages: &cat_stage Made for the {} stage of life. | The life stage is {}. | Kitten | Adult | Adult | Senior
  dog stages: &dog_stage Made for the {} stage of life. | The life stage is {}. | Puppy | Adult | Adult | Senior
  cat flavours: &cat_flavour >-
    The main ingredient is {}. | The recipe leads with {}. | Chicken | Salmon | Tuna | Turkey | Duck
  origin: &origin Made in {:}. | The country of origin is {:}. | Portugal | Germany | Italy | Taiwan | Canada | ?
  recyclable: &recyclable
    values: Yes | Yes | No | ?
    says:
      Yes: The packaging can be recycled. | All the packaging is recyclable.
      No: The packaging cannot be recycled.
  washes: &washes
    values: Yes | Yes | No | ?
    says:
      Yes: It is machine washable. | It can go in the washing machine.
      No: It is not machine washable.
  personalised: &personalised
    values: Yes | No | ?
    says:
      Yes: A name or date can be added.
      No: It cannot be personalised.
  unscented: &unscented
    values: Yes | No | ?
    says:
      Yes: It is fragrance free. | No fragrance is added.
      No: It has an added fragrance.
  assembly: &assembly
    values: Yes | No | ?
    says:
      Yes: Some assembly is needed. | Allow time for assembly.
      No: No assembly is needed.
defaults: {colours: trail}
groups:
  food:
    fallback: pet food
    words: treat | nutrition
    colours: ''
    packaging: packaging
    size: net weight
    unit_price: true
    titled: flavour | flavour | life stage
    titles: >-
      {brand} {feature} {noun} | {line} {feature} {noun} | {feature} {noun}, {size} | {line} {feature} {noun}, {size}
    looks:
      Chicken: Mustard | Orange
      Salmon: Coral | Teal
      Lamb: Burgundy | Forest green
      Duck: Plum | Olive
    facts:
      net weight: The bag holds {}. | One bag weighs {}. | 2 kg | 6 kg | 12 kg | +90%
      flavour: The main ingredient is {}. | The recipe leads with {}. | Chicken | Salmon | Lamb | Duck | Beef
      life stage: *dog_stage
      grain free:
        values: Yes | No | No | ?
        says:
          Yes: The recipe is grain free. | There are no cereals in it.
          No: The recipe contains grain. | It is made with rice and oats.
      protein:
        follows: life stage
        values: {Puppy: 29% | 31%, Kitten: 36% | 38%, Adult: 26% | 28% | 30%, Senior: 24% | 26%}
        says: Crude protein is {}. | It is {} protein.
      smell:
        follows: flavour
        values:
          Salmon | Tuna: Strong | Strong | ?
          '*': Mild | Mild | Strong | ?
        reviews: The smell is {}. | It has a {} smell.
    phrases: >-
      The recipe was drawn up with a vet. | Change over gradually across a week. | Keep fresh water alongside. |
      A feeding guide is printed on the pack. | There are no artificial colours. |
      Every ingredient is named on the label. | Tested by the fussiest animals we know.
    praise: >-
      Gone in seconds. | Agrees with a sensitive stomach. | Even our fussy one eats it. |
      A glossier coat within a month. | Ours comes running at the sound of the pack. |
      The vet is pleased with his weight.
    gripes: >-
      Ours went off it after a while. | The feeding guide seems generous. | It took a fortnight to win her over. |
      The print on the pack is tiny. | It works out dear with two to feed.
    types:
      dog food:
        also: kibble | puppy food | dry dog food | senior dog food
        shape: paw_bag
        price: 38
        use: complete daily meals | hungry dogs
        facts:
          kibble size: The pieces are {}. | It comes in {} pieces. | Small | Medium | Large
        substitutes: wet dog food
        accessories: pet bowl | training treats
        bundle: training treats | pet bowl
      cat food:
        also: kitten food | dry cat food
        shape: paw_bag
        price: 26
        use: complete daily meals | cats that graze
        facts:
          net weight: The bag holds {}. | One bag weighs {}. | 1 kg | 2 kg | 4 kg | +80%
          flavour: *cat_flavour
          life stage: *cat_stage
          protein:
            follows: life stage
            values: {Kitten: 38% | 40%, Adult: 33% | 35%, Senior: 30% | 32%}
            says: Crude protein is {}. | It is {} protein.
        substitutes: wet cat food
        accessories: pet bowl | pet fountain | cat treats
        bundle: cat treats | pet bowl
      wet dog food:
        also: wet food
        shape: can
        price: 10
        use: tempting a small appetite | mixing with dry food
        size: pack size
        titles: &tins '{brand} {feature} {noun} | {line} {feature} {noun} | {line} {feature} {noun}, {size}'
        facts: &wet
          net weight: Each can holds {}. | One can contains {}. | 200 g | 400 g | +60%
          pack size: {values: Pack of 3 | Pack of 6 | Pack of 12, step: 88, listed: true}
          protein: Crude protein is {}. | It is {} protein. | 9% | 10% | 11%
          texture: The texture is {}. | It is served as {}. | Smooth loaf | Chunks in gravy | Chunks in jelly
        substitutes: dog food
        accessories: pet bowl
      wet cat food:
        shape: can
        price: 10
        use: tempting a small appetite | cats that drink too little
        size: pack size
        titles: *tins
        facts:
          <<: *wet
          net weight: Each can holds {}. | One can contains {}. | 85 g | 170 g | +60%
          flavour: *cat_flavour
          life stage: *cat_stage
        substitutes: cat food
        accessories: pet bowl
      training treats:
        also: dog treat | chew | dog biscuits | dental chews | dog chew | treats
        shape: paw_bag | tub
        price: 7
        use: rewarding good behaviour | teaching recall
        titled: flavour
        facts: &treats
          net weight: The pack holds {}. | You get {}. | 100 g | 200 g | +80%
          life stage: null
          protein: null
          texture:
            values: Soft | Crunchy
            says: The pieces are {}. | Each bite is {}.
            reviews: Nice {} pieces.
          energy: Each piece has {}. | One treat comes to {}. | 2 calories | 3 calories | 5 calories | ?
        phrases: &treat_phrases >-
          Small enough to give often. | Count treats as part of the day's food. | Keep a few in a coat pocket. |
          There are no artificial colours. | Every ingredient is named on the label. | A reward rather than a meal.
        praise: &treat_praise >-
          Ours will do anything for one. | Gone in seconds. | No upset stomachs. | Ours comes running at the rustle. |
          No greasy fingers.
        gripes: &treat_gripes >-
          Crumbs collect at the bottom. | We get through a pack too quickly. | The novelty wore off. |
          The pieces vary in size.
        accessories: fetch ball | lead
      cat treats:
        shape: paw_bag
        price: 4.5
        use: coaxing a shy cat | a reward after grooming
        titled: flavour
        facts:
          <<: *treats
          net weight: The pack holds {}. | You get {}. | 50 g | 100 g | +80%
          flavour: *cat_flavour
        phrases: *treat_phrases
        praise: *treat_praise
        gripes: *treat_gripes
        accessories: cat toy
      pet food:
        also: animal feed | rabbit food | hamster food | hay | reptile food | chicken feed
        broad: true
        shape: paw_bag
        price: 16
        use: daily feeding | mealtimes
        titled: ''
        titles: &plain_titles >-
          {brand} {noun} | {line} {noun} | {brand} {grade} {noun} | {line} {noun}, {size}
        praise: &feed_praise Gone in no time. | Even the fussy one eats it. | Smells fresh. | Very little waste.
        facts:
          flavour: null
          life stage: null
          grain free: null
          protein: null
          smell: null
          net weight: The pack holds {}. | 1 kg | 2 kg | 5 kg | +80%
          made in: *origin
          recyclable packaging: *recyclable
      bird seed:
        also: bird food | wild bird food | parrot food | suet balls
        shape: pouch
        price: 11
        use: feeders and bird tables | daily feeding
        titled: ''
        titles: *plain_titles
        praise: *feed_praise
        phrases: >-
          Keep fresh water alongside. | Store somewhere dry. | Cleaned to remove dust. |
          Every ingredient is named on the label.
        gripes: Some gets scattered. | The bag is hard to reseal. | It goes down quickly.
        facts:
          flavour: null
          life stage: null
          grain free: null
          protein: null
          smell: null
          net weight: The bag holds {}. | 1 kg | 2 kg | 5 kg | +80%
          husk free:
            values: Yes | No | ?
            says:
              Yes: The seed is husk free.
              No: The seed is in its husk.
      fish food:
        also: fish flakes | fish pellets | pond food
        shape: cream_jar
        price: 8
        use: daily feeding | a community tank
        titled: ''
        titles: *plain_titles
        praise: *feed_praise
        phrases: >-
          Feed only what is eaten in two minutes. | Keep the lid on tight. | Every ingredient is named on the label.
        gripes: Clouds the water if you overdo it. | Strong smell. | The lid is stiff.
        facts:
          flavour: null
          life stage: null
          grain free: null
          protein: null
          smell: null
          net weight: The tub holds {}. | 50 g | 100 g | 200 g | +65%
          water: It is made for {} fish. | Tropical | Coldwater | Marine
  walking:
    fallback: dog walking accessory
    words: walk | travel
    materials: Nylon | Leather | Recycled polyester
    facts:
      size: This is size {:}. | S | M | L | +12%
      reflective: *reflective
      padded: *padded
    phrases: >-
      The stitching is doubled where it takes the strain. | The edges are smoothed so that they do not rub. |
      Check it for wear now and then. | Tried out on our own dogs in all weathers. | The metal parts are welded shut. |
      Let it dry away from heat after a wet walk.
    praise: >-
      Holding up well to daily walks. | The metalwork feels solid. | No rubbing on her fur. | Mud wipes straight off. |
      Other owners ask where we got it. | Feels very secure.
    gripes: >-
      It was stiff at first. | The metal is starting to dull. | It smells after a swim. |
      The clasp is fiddly with cold hands.
    types:
      collar:
        also: dog collar | cat collar | pet collar
        shape: dog_collar
        price: 22
        use: everyday wear | carrying a name tag
        facts:
          largest neck:
            follows: size
            values: {S: 30 cm | 33 cm, M: 42 cm | 45 cm, L: 55 cm | 60 cm}
            says: It lets out to a neck of {}.
          strap width:
            follows: size
            values: {S: 15 mm, M: 20 mm, L: 25 mm}
            says: The strap is {} wide.
        substitutes: harness
        accessories: lead
        bundle: lead
      lead:
        also: leash | dog lead | dog leash | retractable leash
        shape: lead
        price: 26
        use: daily walks | town and park
        size: length
        facts:
          size: null
          length: It is {} long. | From handle to clip it measures {}. | 1.2 m | 1.8 m | 3 m | +15%
          maximum pet weight: >-
            It is rated for dogs of up to {}. | It holds a dog of up to {}. | 15 kg | 30 kg | 50 kg | +8%
          clip: It fastens with a {}. | At the end is a {}. | Trigger clip | Locking carabiner
        accessories: collar | harness | training treats
      harness:
        also: dog harness
        shape: dog_harness
        price: 38
        use: dogs that pull | long walks
        facts:
          largest chest:
            follows: size
            values: {S: 52 cm | 56 cm, M: 70 cm | 74 cm, L: 90 cm | 96 cm}
            says: It lets out to a chest of {}.
          front ring:
            values: Yes | No
            says:
              Yes: There is a lead ring on the chest as well as the back.
              No: The only lead ring is on the back.
          sizing:
            values: True to size | True to size | Runs small | ?
            reviews:
              True to size: True to size. | The sizing is accurate.
              Runs small: It runs small. | The sizing comes up small.
        substitutes: collar
        accessories: lead
        bundle: lead | training treats
      pet carrier:
        also: carrier | crate | dog crate | cat carrier | kennel
        shape: pet_carrier
        price: 60
        grams: 1400
        materials: Nylon | Canvas
        use: trips to the vet | journeys by car or train
        facts:
          reflective: null
          maximum pet weight:
            <<: *pet_weight
            values: {S: 5 kg, M: 8 kg, L: 11 kg}
          length:
            follows: size
            values: {S: 40 cm | 42 cm, M: 46 cm | 48 cm, L: 54 cm | 56 cm}
            says: It is {} long.
          folds flat:
            values: Yes | No | ?
            says: {Yes: It folds flat for storage., No: The frame is rigid and does not fold.}
            reviews: {Yes: It folds away under the bed., No: It does not fold so takes up a shelf.}
        phrases: >-
          A mesh window gives air and a view. | Leave it open at home so that it becomes familiar. |
          The floor is stiffened so that it does not sag. | The zips lock against clever paws. |
          A strap takes a seat belt. | The handle sits over the centre of balance.
        praise: >-
          Ours now naps in it. | Vet trips are much calmer. | Easy to carry. | No escapes so far. |
          Plenty of air gets in.
        gripes: Claws catch in the mesh. | The zip is noisy. | It shows every hair. | The corners are hard to clean.
        accessories: pet bowl
      dog walking accessory:
        also: muzzle | treat pouch | dog whistle | training clicker
        broad: true
        shape: lead
        price: 16
        use: daily walks | trips to the park
        materials: ''
        phrases: >-
          Tried out on our own dogs in all weathers. | Check it for wear now and then. | Easy to manage with one hand. |
          Wipes clean after a muddy walk.
        praise: Comes on every walk. | Holding up well. | Other owners ask where we got it.
        gripes: Fiddly with cold hands. | Shows mud. | Stiff at first.
        facts:
          size: null
          padded: null
      dog coat:
        also: dog jacket | dog sweater | dog jumper | pet costume | pet clothing | dog raincoat
        shape: dog_coat
        price: 38
        use: cold and wet walks | short-haired dogs
        materials: Nylon | Fleece
        phrases: >-
          Cut to leave the legs free. | Tried out on our own dogs in all weathers. | Quick to put on. |
          Measure from collar to tail before choosing.
        praise: No more shivering. | Stays put when she runs. | Other owners ask where we got it.
        gripes: The fastening collects fur. | The belly still gets muddy. | Slow to dry.
        facts:
          machine washable: *washes
      pet tag:
        also: id tag | dog tag | cat tag
        shape: pet_tag
        price: 12
        grams: 8
        use: getting a wanderer home | any collar
        materials: Brass | Stainless steel | Aluminium
        phrases: A split ring is included. | The edges are smoothed. | Light enough for a small pet.
        praise: Still easy to read. | Looks smart. | Has stayed on.
        gripes: It jingles. | Scratches quickly. | The ring is stiff.
        facts:
          size: null
          padded: null
          reflective: null
          can be personalised: *personalised
  home:
    fallback: pet home accessory
    words: feeding | sleeping
    colours: upholstery
    facts:
      size: This is size {:}. | S | M | L | +30%
    types:
      pet bed:
        also: dog bed | cat bed
        shape: pet_bed
        price: 70
        materials: Plush | Canvas | Corduroy
        use: long naps | a corner of their own
        facts:
          filling: It is filled with {}. | Inside is {}. | Recycled fibre | Foam crumb | Memory foam | +20%
          removable cover:
            values: Yes | Yes | No | ?
            says:
              Yes: The cover unzips for cleaning. | The cover is removable.
              No: The cover is not removable.
            reviews: {Yes: The cover comes off easily., No: A pity the cover does not come off.}
          non-slip base: *non_slip
          length:
            follows: size
            values: {S: 50 cm | 55 cm, M: 70 cm | 75 cm, L: 95 cm | 100 cm}
            says: It is {} long.
          maximum pet weight: *pet_weight
        phrases: >-
          The raised rim makes a chin rest. | The front is low enough for stiff legs. |
          Put it somewhere out of draughts. | A shake plumps it up again. | The seams are hidden from busy teeth. |
          Measure your pet asleep before you choose.
        praise: >-
          Claimed within minutes. | We have our sofa back. | It has kept its shape. | Looks fine in the living room. |
          Our old girl sleeps through the night.
        gripes: >-
          Ours ignored it for the first week. | It shows every hair. | It took days to plump up. |
          It takes an age to dry.
        accessories: pet bowl | pet shampoo
        bundle: pet bowl
      pet bowl:
        also: dog bowl | cat bowl | food bowl | water bowl | feeder
        shape: pet_bowl
        price: 17
        grams: 350
        materials: Stainless steel | Stoneware
        material_facts: dishwasher safe
        use: food and water | tidy mealtimes
        facts:
          capacity:
            follows: size
            values: {S: 300 ml | 400 ml, M: 750 ml | 900 ml, L: 1.5 L | 1.8 L}
            says: It holds {}.
          diameter:
            follows: size
            values: {S: 13 cm | 14 cm, M: 18 cm | 19 cm, L: 23 cm | 25 cm}
            says: It is {} across.
          non-slip base: *non_slip
        phrases: >-
          The wide foot resists tipping. | The inside is rounded, with no corners to trap food. |
          The rim is smooth on the tongue. | Buy two, for food and for water. |
          Plain enough to leave out in the kitchen. | The surface does not hold smells.
        praise: >-
          Never been tipped over. | Easy to keep clean. | Licked spotless every time. | Looks smart on the floor. |
          Still like new.
        gripes: >-
          It shows water marks. | Awkward to pick up when full. | The tag on her collar clinks against it. |
          Two will not stack.
        substitutes: pet fountain
      pet fountain:
        also: water fountain | drinking fountain
        shape: pet_fountain
        price: 45
        materials: Plastic | Ceramic | Stainless steel
        colours: White | Grey | Sage | Charcoal
        use: pets that prefer a running tap | fresh water all day
        size: capacity
        facts:
          size: null
          capacity: It holds {}. | The tank takes {}. | 1.5 L | 2 L | 3 L | +15%
          filter shape: *filter
          pump noise:
            values: Silent | Faint hum | ?
            says: {Silent: The pump is silent., Faint hum: The pump makes a faint hum.}
            reviews:
              Silent: I cannot hear the pump at all.
              Faint hum: There is a faint hum from the pump.
          automatic shut-off:
            values: Yes | No | ?
            says:
              Yes: The pump shuts off when the water runs low.
              No: The pump has no automatic shut-off.
        phrases: >-
          Moving water tempts reluctant drinkers. | It comes apart without tools. | A window shows the water level. |
          One filter is fitted to start you off. | Rinse the pump every week or two. |
          Stand it away from the food bowl.
        praise: >-
          Ours drinks far more now. | No more sitting in the sink. | The water stays clear. | Simple to put together. |
          No splashing.
        gripes: The pump is fiddly to clean. | Limescale builds up. | The cable is short. | Ours was wary for a week.
        fits: {fountain filters: filter shape}
        substitutes: pet bowl
        accessories: fountain filters
        bundle: fountain filters
      fountain filters:
        shape: round_filter
        price: 12
        colours: ''
        packaging: White
        use: keeping a fountain fresh | regular filter changes
        size: count
        unit_price: true
        titled: filter shape
        titles: '{line} {feature} {noun} | {brand} {feature} {noun} | {grade} {feature} {noun}'
        looks: {Square: square_filter}
        facts:
          size: null
          filter shape: *filter
          count: The pack holds {} filters. | You get {} filters. | 4 | 8 | +75%
          change every: Change the filter every {}. | Each lasts about {}. | 2 weeks | 3 weeks | 4 weeks
          softens water:
            values: Yes | No | ?
            says: {Yes: A resin layer softens hard water., No: There is no layer for softening water.}
          individually wrapped:
            values: Yes | No | ?
            says:
              Yes: Each filter is wrapped on its own.
              No: The filters are not individually wrapped.
        phrases: >-
          Charcoal takes out tastes and smells. | A fine mesh catches hair. | Soak and rinse before fitting. |
          Check the shape your fountain takes. | Keep spares somewhere dry. | A fresh filter spares the pump.
        praise: >-
          The water stays clear. | A snug fit. | Changed in seconds. | Catches a surprising amount of fur. |
          No slime in the tank.
        gripes: Black dust comes out at first. | The cost adds up. | Each needs a long soak. | One had a split seam.
      scratching post:
        also: cat tree | scratcher
        shape: scratcher
        price: 55
        grams: 4200
        materials: Plush
        use: saving the sofa | a long morning stretch
        size: height
        titled: post wrap
        titles: '{line} {noun} | {line} {feature} {noun} | {line} {noun}, {size} | {line} {noun} in {colour}'
        facts:
          size: null
          height: It stands {} tall. | The top is {} off the floor. | 50 cm | 70 cm | 90 cm | +25%
          post wrap: The post is wrapped in {}. | Claws go into {}. | Sisal | Jute
          non-slip base: *non_slip
          wobbles:
            values: No | No | Yes | ?
            reviews: {Yes: It wobbles when the cat leaps on., No: Not a wobble even under our big tom.}
        phrases: >-
          A ball on a string invites a first swipe. | The top doubles as a lookout. | It goes together with one key. |
          Stand it where your cat already scratches. | The rope is wound tight and glued. |
          Scratching keeps claws healthy.
        praise: >-
          The sofa has been left alone since. | Put together in minutes. | Ours took to it straight away. |
          The rope is lasting well. | The perch is a favourite spot.
        gripes: >-
          The ball came off in a week. | Bits of rope end up on the carpet. | It shows every hair. |
          The bolt needs tightening now and then.
        accessories: cat toy | cat treats
        bundle: cat toy
      pet home accessory:
        also: pet door | cat flap | pet ramp | pet blanket | feeding mat
        broad: true
        shape: pet_bowl | pet_bed
        price: 28
        use: pets at home | daily use
        phrases: &home_phrases >-
          Easy to keep clean. | Tried out by the pets of our own staff. | There are no sharp edges. |
          Give your pet a few days to get used to it.
        praise: &home_praise >-
          Accepted straight away. | Sturdier than I expected. | Easy to clean. | Looks fine in the living room.
        gripes: &home_gripes Ignored for the first week. | The instructions are thin. | Smelt odd at first.
        facts:
          made in: *origin
          recyclable packaging: *recyclable
  play:
    fallback: pet toy
    words: toy
    colours: bright
    materials: Rubber
    facts:
      size: This is size {:}. | S | M | L | +20%
      squeaks:
        values: Yes | No | ?
        says:
          Yes: There is a squeaker inside. | It squeaks when bitten.
          No: There is no squeaker. | It makes no squeak.
        reviews:
          Yes: The squeak drives him wild. | Be ready for the squeaker.
          No: Blissfully free of squeaks. | Happily there is no squeaker.
    phrases: >-
      Supervise play, and replace it when worn. | Easy to spot in long grass or under the sofa. |
      A good way to burn off energy. | Rotate toys to keep them interesting. |
      The colour will not come off on the carpet. | Approved by the office animals.
    praise: >-
      An instant favourite. | It gets carried everywhere. | Keeps her busy for ages. | Chosen over every other toy. |
      Brought to me first thing every morning.
    gripes: >-
      Ours ignored it for the first week. | It keeps ending up under the sofa. | It smelt odd at first. |
      It collects fluff.
    types:
      chew toy:
        also: dog toy | bone | rope toy | tug toy | squeaky toy
        shape: bone
        price: 12
        use: keeping jaws busy | quiet time indoors
        facts:
          length:
            follows: size
            values: {S: 10 cm | 11 cm, M: 15 cm | 16 cm, L: 20 cm | 22 cm}
            says: It is {} long.
          toughness:
            values: Gentle | Moderate | Heavy
            says: It is made for {} chewing. | It stands up to {} chewing.
          floats: &floats
            values: Yes | No | ?
            says: {Yes: It floats., No: It does not float.}
            reviews:
              Yes: It floats so we take it to the lake.
              No: It sank straight to the bottom of the pond.
        substitutes: fetch ball
        accessories: training treats
        bundle: fetch ball
      fetch ball:
        also: dog ball
        shape: ball
        price: 8
        use: games of chase | afternoons in the park
        facts:
          diameter:
            follows: size
            values: {S: 5 cm, M: 6.5 cm, L: 8 cm}
            says: It is {} across.
          floats: *floats
          bounce:
            values: Low | High | ?
            says: The bounce is {}.
            reviews: It has a {} bounce.
        substitutes: chew toy
        accessories: training treats
      cat toy:
        also: toy mouse | catnip toy | cat wand
        shape: toy_mouse
        price: 6
        materials: Wool | Plush | Canvas
        use: stalking and pouncing | indoor cats
        size: length
        facts:
          size: null
          length: The body is {} long. | Nose to rump it measures {}. | 7 cm | 10 cm | +20%
          catnip:
            values: Yes | Yes | No
            says: {Yes: It is stuffed with catnip., No: There is no catnip in it.}
            reviews: {Yes: The catnip sends ours silly., No: No catnip in this one.}
          machine washable: *washable
        accessories: cat treats
      pet toy:
        also: puzzle feeder | bird toy | hamster wheel
        broad: true
        shape: ball | bone | toy_mouse
        price: 11
        use: playtime | bored pets
        materials: ''
  grooming:
    fallback: pet care product
    words: care | hygiene
    colours: ''
    packaging: pastel
    size: volume
    unit_price: true
    titles: '{line} {noun} | {brand} {feature} {noun} | {line} {feature} {noun} | {feature} {noun}, {size}'
    types:
      pet shampoo:
        also: dog shampoo
        shape: pump
        price: 13
        use: muddy days | the monthly bath
        titled: scent
        facts:
          volume: The bottle holds {}. | You get {}. | 250 ml | 500 ml | +60%
          scent:
            values: Oatmeal | Coconut | Chamomile | Unscented
            says:
              Unscented: It is unscented.
              '*': It smells of {}. | It is scented with {}.
          coat type: It is made for {} coats. | It suits {} coats. | Short | Long | Curly
          safe for cats:
            values: Yes | No | ?
            says: {Yes: It is safe for cats as well as dogs., No: It is for dogs only and not for cats.}
          safe for puppies:
            values: Yes | No | ?
            says: {Yes: It is mild enough for puppies., No: It is not for use on puppies.}
        phrases: >-
          It is balanced for animal skin. | Wet the coat right through first. |
          The pump leaves one hand free for the dog. | Keep it away from eyes and ears. |
          Dilute it to spread it further. | Brush out knots before the bath.
        praise: >-
          Her coat is so soft. | Rinses out quickly. | No scratching afterwards. | Got out whatever he rolled in. |
          A little goes a long way.
        gripes: It ran out quickly. | Not much lather. | The pump sticks. | It is runnier than I like.
        accessories: training treats
      cat litter:
        also: litter
        shape: paw_bag
        price: 15
        use: a fresh tray | indoor cats
        titled: base
        facts:
          volume: The bag holds {}. | You get {}. | 5 L | 10 L | 20 L | +70%
          base: It is made from {}. | The granules are {}. | Clay | Wood | Maize | Silica
          clumping:
            follows: base
            values: {Clay | Maize: Yes, Wood: Yes | No, Silica: No}
            says: {Yes: It forms clumps for scooping., No: It is non-clumping.}
            reviews: {Yes: The clumps lift out whole., No: It does not clump.}
          biodegradable:
            follows: base
            values: {Wood | Maize: Yes, '*': No}
            says: {Yes: It is biodegradable., No: It is not biodegradable.}
          dust:
            values: Low | Low | Noticeable | ?
            reviews: {Low: Hardly any dust., Noticeable: There is noticeable dust when I pour it.}
        phrases: >-
          Fill the tray to the depth of a finger. | Scoop every day. | Mix it with the old litter when changing over. |
          It soaks up moisture quickly. | Store the bag somewhere dry. | Comfortable under paws.
        praise: >-
          No smell in the flat. | Both cats took to it. | A bag lasts well. | Cleaning the tray is quicker. |
          The best we have tried.
        gripes: >-
          It gets tracked through the house. | The bag is awkward to pour. | It sticks to the tray. |
          Ours was suspicious at first.
        accessories: litter tray
        bundle: litter tray
      litter tray:
        also: litter box
        shape: litter_tray
        price: 22
        grams: 800
        materials: Plastic | Recycled plastic
        colours: Grey | White | Sage | Charcoal | Light blue
        packaging: ''
        unit_price: false
        size: length
        titles: ''
        use: indoor cats | a tidy utility room
        facts:
          length: It is {} long. | The long side measures {}. | 45 cm | 55 cm | 65 cm | +25%
          wall height:
            follows: length
            values: {45 cm: 10 cm | 12 cm, '*': 15 cm | 18 cm}
            says: The sides are {} high.
          scoop included:
            values: Yes | No
            says: {Yes: A scoop is included., No: No scoop is included.}
          non-slip base: *non_slip
        phrases: >-
          Rounded corners are easy to scoop. | The smooth inside rinses clean. |
          The open top suits cats that like a view. | Put it somewhere quiet. |
          The rim gives a good grip for emptying. | Allow one tray for each cat and one spare.
        praise: >-
          Easy to clean. | Ours used it at once. | It does not flex when lifted. | No staining so far. |
          Unobtrusive in the corner.
        gripes: >-
          Some litter still gets kicked out. | Claws scratch the base. | The sticker was hard to remove. |
          Grit collects under the rim.
        accessories: cat litter
      pet care product:
        also: flea treatment | pet supplement | pet wipes | pet toothpaste | puppy pads | stain and odour remover
        broad: true
        shape: pump
        price: 13
        use: routine care | pets at home
        phrases: &care_phrases >-
          Read the directions before use. | Chosen with the help of a vet. | Store out of reach of pets. |
          Used on our own animals.
        praise: &care_praise Does the job. | No fuss from our two. | I have ordered again. | Easy to use.
        gripes: &care_gripes The print is tiny. | Dearer than my usual. | The packaging is fiddly.
        facts:
          made in: *origin
          recyclable packaging: *recyclable
      pet brush:
        also: dog brush | cat brush | slicker brush | grooming comb | deshedding tool | claw clippers
        shape: hairbrush
        price: 15
        grams: 110
        use: the moulting season | weekly grooming
        colours: bright
        unit_price: false
        phrases: *care_phrases
        praise: *care_praise
        gripes: *care_gripes
        facts:
          coat: It suits {} coats. | Short | Long | Curly
          made in: *origin
      waste bags:
        also: poop bags | poo bags | dog waste bags
        shape: bag_rolls
        price: 8
        use: daily walks | every coat pocket
        size: count
        phrases: Thick enough to trust. | They tear off the roll cleanly. | The rolls fit most holders.
        praise: *care_praise
        gripes: *care_gripes
        facts:
          count: There are {} bags. | 60 | 120 | 300 | +70%
          fragrance free: *unscented
  habitats:
    fallback: pet accessory
    words: aquatics | fish keeping | birds | small animals | small pets | reptiles
    use: a first pet | a roomier home
    colours: Black | White | Grey
    phrases: *home_phrases
    praise: *home_praise
    gripes: *home_gripes
    facts:
      made in: *origin
    types:
      pet accessory:
        also: pet supply | pet product
        broad: true
        shape: pet_bowl | pet_tag
        price: 18
        use: pets and their owners | daily use
        colours: trail
        facts:
          recyclable packaging: *recyclable
      aquarium:
        also: fish tank | terrarium | vivarium | fish bowl | tank
        shape: aquarium
        price: 130
        grams: 9000
        use: tropical and coldwater fish | a first tank
        size: capacity
        accessories: aquarium accessory
        facts:
          capacity: It holds {}. | 30 L | 60 L | 120 L | +55%
          filter included:
            values: Yes | No | ?
            says:
              Yes: A filter is included.
              No: The filter is sold separately.
          light included:
            values: Yes | No | ?
            says:
              Yes: A light is built into the lid.
              No: There is no light.
      aquarium accessory:
        also: aquarium filter | aquarium heater | aquarium plant | aquarium ornament | aquarium gravel | air pump
        shape: aquarium_plant
        price: 18
        use: a healthy tank | fish keepers
        facts:
          water: It is made for {} tanks. | Freshwater | Marine
      bird cage:
        also: birdcage | aviary | parrot cage
        shape: bird_cage
        price: 85
        grams: 4800
        use: budgies and finches | a roomier home
        size: height
        facts:
          height: It is {} tall. | 55 cm | 75 cm | 95 cm | +35%
          pull-out tray:
            values: Yes | No | ?
            says:
              Yes: The tray pulls out for cleaning.
              No: The base unclips for cleaning.
      hutch:
        also: rabbit hutch | hamster cage | guinea pig cage | small animal cage | chicken coop
        shape: hutch
        price: 120
        grams: 14000
        use: rabbits and guinea pigs | a roomier home
        size: width
        facts:
          width: It is {} wide. | 100 cm | 120 cm | 150 cm | +25%
          assembly needed: *assembly
