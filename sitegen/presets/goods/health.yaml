goods: health and wellbeing
words: health | health care | healthcare | pharmacy | wellness | wellbeing | chemist
fallback: health product
suffixes: Health | Wellness | Apothecary | Care
taglines: Everyday care, plainly explained | Look after yourself | The bathroom cabinet, sorted
origin: behind the counter of a village chemist
test: looked over by our own pharmacist
# Facts that several types take by alias.
shared:
  origin: &origin Made in {:}. | The country of origin is {:}. | Portugal | Germany | Italy | Taiwan | Canada | ?
  recyclable: &recyclable
    values: Yes | Yes | No | ?
    says:
      Yes: The packaging can be recycled. | All the packaging is recyclable.
      No: The packaging cannot be recycled.
  rainproof: &rainproof
    values: Yes | No | ?
    says:
      Yes: It is waterproof. | Water does not get through.
      No: It is not waterproof.
  unscented: &unscented
    values: Yes | No | ?
    says:
      Yes: It is fragrance free. | No fragrance is added.
      No: It has an added fragrance.
  is vegan: &is_vegan
    values: Yes | No | ?
    says:
      Yes: It is suitable for vegans. | Nothing in it comes from animals.
      No: It is not suitable for vegans.
  recharges: &recharges
    values: Yes | Yes | No
    says:
      Yes: The battery is rechargeable. | It charges from a USB port.
      No: It runs on replaceable batteries.
  guarantee: &guarantee Guaranteed for {}. | The maker's guarantee runs for {}. | 1 year | 2 years | 3 years | +5%
  batteries: &batteries
    values: Yes | No | ?
    says:
      Yes: Batteries are included.
      No: Batteries are not included.
  user limit: &user_limit It takes users of up to {}. | The weight limit is {}. | 100 kg | 120 kg | 150 kg | +10%
  carry bag: &carry_bag
    values: Yes | No | ?
    says:
      Yes: A carry bag is included. | It comes with a bag.
      No: No carry bag is included.
  sml: &sml S | M | L
  washes: &washes
    values: Yes | Yes | No | ?
    says:
      Yes: It is machine washable. | It can go in the washing machine.
      No: It is not machine washable.
  folds: &folds
    values: Yes | No | ?
    says:
      Yes: It folds for storage. | It folds away after use.
      No: It does not fold.
  adjusts: &adjusts
    values: Yes | Yes | No
    says:
      Yes: The fit is adjustable. | It can be let in or out.
      No: The fit is not adjustable.
defaults:
  packaging: pastel | Blue | Teal
  use: everyday care | keeping at home
  titles: >-
    {line} {noun} | {brand} {noun} | {brand} {feature} {noun} | {line} {feature} {noun} | {brand} {grade} {noun} |
    {line} {noun}, {size}
  phrases: >-
    Read the directions before use. | Clearly labelled. | From a maker we have stocked for years. |
    Store somewhere cool and dry. | Ask a pharmacist if you are unsure.
  praise: >-
    Does what the label says. | Easy to use. | Good to have in the house. | I have ordered again. |
    The directions are clear.
  gripes: The print is tiny. | The packaging is hard to open. | Dearer than my usual. | More packaging than it needs.
  facts:
    made in: *origin
    recyclable packaging: *recyclable
groups:
  health care:
    fallback: health product
    words: first aid | medicine | medical supplies
    types:
      health product:
        also: >-
          medical supply | health care product | pill organiser | pill box | test kit | ear plugs | medical face mask
        broad: true
        shape: first_aid_kit | pill_bottle
        price: 16
      first aid kit:
        also: medical kit | emergency kit
        shape: first_aid_kit
        price: 24
        grams: 380
        use: the car and the kitchen | small mishaps
        packaging: Red | Green
        size: pieces
        facts:
          pieces: There are {} pieces inside. | 40 | 90 | 160 | +45%
          scissors included:
            values: Yes | No | ?
            says:
              Yes: Scissors are included.
              No: No scissors are included.
      plasters:
        also: adhesive bandages | bandage | wound dressing | blister plasters | medical tape | gauze
        shape: plasters
        price: 5
        use: cuts and grazes | the first aid box
        size: count
        unit_price: true
        facts:
          count: There are {} in a pack. | 20 | 40 | 100 | +55%
          waterproof: *rainproof
      remedy:
        also: >-
          medicine | pain relief | cold and flu relief | allergy relief | lozenges | antacid | cough syrup | ointment
        shape: blister_pack
        price: 8
        use: the medicine cabinet | occasional use
        facts:
          supply: One pack lasts about {}. | 3 days | 7 days | 14 days | +40%
          sugar free:
            values: Yes | No | ?
            says:
              Yes: It is sugar free.
              No: It contains sugar.
      hand sanitiser:
        also: hand sanitizer | hand gel | antiseptic
        shape: pump
        price: 5
        use: clean hands on the move | the desk and the car
        size: volume
        unit_price: true
        facts:
          volume: Each holds {}. | 100 ml | 250 ml | 500 ml | +50%
          fragrance free: *unscented
      heat pack:
        also: hot water bottle | heating pad | ice pack | cold pack
        shape: hot_water_bottle
        price: 15
        use: cold nights | tired muscles
        colours: pastel
        facts:
          cover included:
            values: Yes | No | ?
            says:
              Yes: A soft cover is included.
              No: No cover is included.
  supplements:
    fallback: supplement
    words: vitamins | nutrition | sports nutrition | vitamins and supplements
    hints: capsules | serving | daily dose | dietary
    use: a daily routine | topping up a varied diet
    unit_price: true
    phrases: >-
      Not a substitute for a varied diet. | Do not exceed the stated amount. | Every ingredient is named on the label. |
      Each batch is tested by an outside laboratory. | Keep out of reach of children.
    praise: Easy to take. | No aftertaste. | Part of my morning now. | The label is clear. | I have ordered again.
    facts:
      vegan: *is_vegan
    types:
      supplement:
        also: >-
          food supplement | dietary supplement | probiotic | fish oil | collagen | herbal supplement | creatine |
          capsules
        broad: true
        shape: pill_bottle
        price: 22
        facts:
          supply: One pack lasts {}. | 30 days | 60 days | 90 days | +55%
      vitamins:
        also: vitamin | multivitamin | mineral supplement | vitamin gummies
        shape: pill_bottle
        price: 14
        size: count
        titled: form
        facts:
          count: There are {} in a bottle. | 30 | 60 | 120 | +60%
          form: They come in {} form. | Tablet | Capsule | Chewable
      protein powder:
        also: whey protein | protein shake | meal replacement | pre-workout | electrolyte powder
        shape: protein_tub
        price: 38
        use: shakes after training | breakfast smoothies
        size: net weight
        titled: flavour
        packaging: packaging
        facts:
          net weight: The tub holds {}. | 500 g | 1 kg | 2 kg | +75%
          flavour: The flavour is {}. | Vanilla | Chocolate | Strawberry | Banana
          source: The protein comes from {}. | Whey | Pea | Soya
          vegan:
            follows: source
            values:
              Whey: No
              '*': Yes
  oral care:
    fallback: oral care product
    words: dental | dental care | teeth
    use: morning and night | a daily routine
    titled: flavour
    phrases: >-
      Developed with a dental practice. | Gentle enough for daily use. | The directions are on the pack. |
      Worth keeping a spare.
    praise: My teeth feel very clean. | My dentist approves. | Gentle on my gums. | The whole family has switched.
    types:
      oral care product:
        also: dental floss | teeth whitening kit | interdental brushes | toothbrush heads | tongue scraper
        broad: true
        shape: toothbrush
        price: 8
      toothbrush:
        also: manual toothbrush | bamboo toothbrush
        shape: toothbrush
        price: 5
        materials: Recycled plastic | Bamboo
        colours: bright
        titled: bristles
        facts:
          bristles: The bristles are {}. | Soft | Medium | Firm
      electric toothbrush:
        also: sonic toothbrush | water flosser
        shape: electric_toothbrush
        price: 65
        grams: 130
        colours: White | Black | Pink | Light blue
        facts:
          modes: There are {} cleaning modes. | 2 | 3 | 5 | +30%
          rechargeable: *recharges
          guarantee: *guarantee
      toothpaste:
        also: tooth paste | tooth gel
        shape: tube
        price: 5
        size: volume
        unit_price: true
        facts:
          volume: The tube holds {}. | 75 ml | 125 ml | +40%
          flavour: The flavour is {}. | Peppermint | Spearmint | Fennel
          fluoride:
            values: Yes | Yes | No
            says:
              Yes: It contains fluoride.
              No: It is made without fluoride.
      mouthwash:
        also: mouth rinse
        shape: lotion
        price: 6
        size: volume
        unit_price: true
        facts:
          volume: The bottle holds {}. | 250 ml | 500 ml | +55%
          flavour: The flavour is {}. | Peppermint | Spearmint
          alcohol free:
            values: Yes | No | ?
            says:
              Yes: It is alcohol free.
              No: It contains alcohol.
  health devices:
    fallback: health aid
    words: health monitors | massage | mobility | daily living aids | supports
    colours: White | Grey | Navy | Black
    use: use at home | daily use
    phrases: >-
      Simple to get started with. | The guide is in large print. | Wipes clean. | Made for daily use. |
      Tried by customers of all ages.
    praise: Easy to get the hang of. | Feels well made. | Bought for my father, who uses it daily. | Reliable so far.
    facts:
      guarantee: *guarantee
    types:
      health aid:
        also: medical device | mobility aid | hearing aid | nebuliser | light therapy lamp
        broad: true
        shape: pressure_monitor | walking_stick
        price: 45
      thermometer:
        also: clinical thermometer | fever thermometer | ear thermometer
        shape: thermometer
        price: 16
        grams: 30
        use: the medicine cabinet | checking a temperature
        facts:
          reading time: A reading takes {}. | 30 seconds | 10 seconds | 2 seconds | +40%
          batteries included: *batteries
      blood pressure monitor:
        also: pulse oximeter | glucose meter | heart rate monitor
        shape: pressure_monitor
        price: 50
        grams: 380
        facts:
          memory: It stores {}. | 30 readings | 60 readings | 120 readings | +18%
          batteries included: *batteries
      bathroom scale:
        also: body scale | weighing scales | body composition scale
        shape: bathroom_scale
        price: 35
        grams: 1500
        facts:
          maximum user weight: *user_limit
          batteries included: *batteries
      massager:
        also: massage gun | neck massager | foot massager
        shape: massage_gun
        price: 95
        grams: 750
        use: tired muscles | rest days
        facts:
          speeds: There are {} speeds. | 3 | 5 | 8 | +20%
          carry bag: *carry_bag
      joint support:
        also: >-
          knee brace | knee support | ankle support | wrist brace | back support | compression sleeve |
          posture corrector
        shape: support_brace
        price: 22
        use: sport and daily wear | extra support
        colours: Black | Beige | Grey
        facts:
          size: *sml
          machine washable: *washes
      walking stick:
        also: walking cane | crutches
        shape: walking_stick
        price: 28
        grams: 340
        use: steadier steps | daily walks
        facts:
          folding: *folds
          maximum user weight: *user_limit
      wheelchair:
        also: rollator | mobility scooter | walking frame
        shape: wheelchair
        price: 290
        grams: 14000
        use: getting about | days out
        size: seat width
        facts:
          seat width: The seat is {} wide. | 41 cm | 46 cm | 51 cm | +5%
          folding: *folds
          maximum user weight: *user_limit
      sleep mask:
        also: eye mask | sleeping mask
        shape: sleep_mask
        price: 20
        grams: 30
        use: night flights | light mornings
        materials: Silk | Cotton
        material_facts: care
        facts:
          guarantee: null
          adjustable: *adjusts
  hygiene:
    fallback: hygiene product
    words: feminine care | period care | eye care | vision care
    size: count
    unit_price: true
    types:
      hygiene product:
        also: cotton pads | cotton buds | cotton swabs | incontinence pads | face wipes | eye drops
        broad: true
        shape: soft_pack
        price: 6
        facts:
          fragrance free: *unscented
      period pads:
        also: sanitary pads | sanitary towels | tampons | panty liners | menstrual cup
        shape: soft_pack
        price: 6
        use: day and night | keeping in a bag
        facts:
          count: There are {} in a pack. | 12 | 24 | 36 | +60%
          absorbency: The absorbency is {}. | Light | Regular | Heavy
          fragrance free: *unscented
      contact lenses:
        also: contact lens | contact lens solution
        shape: lens_case
        price: 28
        use: clear sight without glasses | sport and daily wear
        titled: replacement
        facts:
          replacement: They are made for {} replacement. | Daily | Monthly
          count:
            follows: replacement
            values:
              Daily: 30
              Monthly: 3 | 6
            says: There are {} in a box.
