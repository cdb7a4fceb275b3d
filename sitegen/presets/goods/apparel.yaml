goods: clothes and accessories
fallback: garment
words: clothing | clothes | apparel | fashion | womenswear | menswear
suffixes: Clothing | Outfitters | Apparel | Wardrobe | Clothiers
taglines: >-
  Clothes you will keep reaching for | Made to be worn, and worn again | Fewer, better clothes |
  Dress well, whatever the day
origin: with one sewing machine above a bakery
test: worn, washed and worn again by our own team
# Facts that several types take by alias.
shared:
  chest: &chest
    follows: size
    values:
      XS: 82 cm | 84 cm
      S: 88 cm | 90 cm
      M: 96 cm | 98 cm
      L: 104 cm | 106 cm
      XL: 112 cm | 114 cm
  waist: &waist
    follows: size
    values:
      XS: 66 cm | 68 cm
      S: 72 cm | 74 cm
      M: 80 cm | 82 cm
      L: 88 cm | 90 cm
      XL: 96 cm | 98 cm
  hips: &hips
    follows: size
    values:
      XS: 88 cm | 90 cm
      S: 94 cm | 96 cm
      M: 101 cm | 103 cm
      L: 108 cm | 110 cm
      XL: 116 cm | 118 cm
  back length: &back
    follows: size
    values:
      XS: 63 cm | 64 cm
      S: 66 cm | 67 cm
      M: 69 cm | 70 cm
      L: 72 cm | 73 cm
      XL: 75 cm | 76 cm
  long back: &long_back
    follows: size
    values:
      XS: 90 cm | 91 cm
      S: 93 cm | 94 cm
      M: 96 cm | 97 cm
      L: 99 cm | 100 cm
      XL: 102 cm | 103 cm
  sleeve length: &sleeve
    follows: size
    values: {XS: 59 cm, S: 61 cm, M: 63 cm, L: 65 cm, XL: 67 cm}
  opaque: &opaque
    values: Yes | Yes | No | ?
    says:
      Yes: The cloth is fully opaque. | Nothing shows through the fabric.
      No: The cloth is slightly sheer. | The fabric lets a little show through.
    reviews:
      Yes: Not see-through at all. | I held the fabric to the window and it is opaque.
      No: The fabric is a bit see-through. | Sheer enough that I wear something underneath.
  pills: &pills
    values: No | No | Yes | ? | ?
    reviews:
      Yes: Bobbles appeared within a few wears. | The surface has started to pill.
      No: No bobbling after months of wear. | Not a sign of pilling so far.
  stretch: &stretch
    values: Yes | No | No | ?
    says:
      Yes: The fabric has some stretch. | The cloth stretches as you move.
      No: The fabric has no stretch. | This is a firm cloth without stretch.
    reviews:
      Yes: There is a welcome bit of stretch. | Stretchy enough to cycle in.
      No: No stretch in the fabric at all. | The cloth is firm and does not stretch.
  warmth: &warmth
    values: Light | Medium | High
    says: We rate the warmth as {}. | On our scale, the warmth is {}.
    reviews:
      Light: Only lightly warm. | The warmth is on the light side.
      Medium: I would call the warmth medium. | Middling warmth in my experience.
      High: Seriously warm. | Very warm even in a hard frost.
  water resistant: &showerproof
    values: Yes | No | ?
    says:
      Yes: A water-resistant finish sheds light rain. | The outside is water resistant.
      No: It is not water resistant. | There is no water-resistant finish.
    reviews:
      Yes: Drizzle just beads off. | Kept the water out in a shower.
      No: Soaked through in a light shower. | I found out the hard way that it is not water resistant.
  packable: &packable
    values: Yes | No | ?
    says:
      Yes: It packs into one of the pockets. | One pocket doubles as a stuff sack.
      No: It is not made to pack away. | There is no pack-away pocket or sack.
  side pockets: &side_pockets
    values: Yes | No
    says:
      Yes: There are pockets in the side seams. | It has side pockets.
      No: There are no side pockets. | We left out side pockets for a cleaner line.
    reviews:
      Yes: And it has pockets! | The side pockets take my phone.
      No: I wish there were side pockets. | There are no pockets at the sides.
  lined: &lined
    values: Yes | No | ?
    says: {Yes: It is fully lined. | There is a full lining., No: It is unlined. | There is no lining.}
  gift box: &boxed
    values: Yes | No | ?
    says:
      Yes: It comes in a gift box. | A gift box is included.
      No: It comes without a gift box. | No gift box is included.
  print: &print
    follows: material
    values:
      Silk | Viscose: Plain | Floral | Floral | Dotted
      '*': Plain | Plain | Striped | Checked | Floral
    listed: true
  quick dry: &quick_dry
    values: Yes | Yes | No | ?
    says:
      Yes: The fabric is quick-drying. | It dries fast.
      No: The fabric is not quick-drying.
  recyclable: &recyclable
    values: Yes | Yes | No | ?
    says:
      Yes: The packaging can be recycled. | All the packaging is recyclable.
      No: The packaging cannot be recycled.
  sml: &sml S | M | L
  sun proof: &sun_proof
    values: Yes | No | ?
    says:
      Yes: The fabric is rated for sun protection.
      No: The fabric has no sun protection rating.
  plain or print: &plain_or_print Plain | Plain | Striped | Dotted | Floral
  handmade: &handmade
    values: Yes | No | ?
    says:
      Yes: It is made by hand. | Each one is handmade.
      No: It is made by machine.
  pack: &pack You get a {}. | It is sold as a {}. | Single item | Pack of 2 | Pack of 3 | +70%
defaults:
  colours: clothes
  material_facts: care
  titled: fit
  facts:
    size: XS | S | M | L | XL
    fit: The fit is {}. | It is cut to a {} fit. | Expect a {} fit. | Slim | Regular | Relaxed
    sizing:
      values: True to size | True to size | Runs small | Runs large | ?
      says:
        True to size: It fits true to size. | Take your usual size.
        Runs small: It runs small. | Go one size up as the cut is small.
        Runs large: It runs large. | Go one size down as the cut is large.
      reviews:
        True to size: True to size. | My usual size was spot on. | The sizing is accurate.
        Runs small: It runs small. | The sizing comes up small. | Order a size up from your usual.
        Runs large: It runs large. | The sizing comes up big. | Order a size down from your usual.
    made in: >-
      Made in {:}. | It is made in {:}. | The workshop is in {:}. | Portugal | Italy | Turkey | Vietnam | Peru | ?
groups:
  tops:
    fallback: top
    words: tee | shirts and tops
    materials: Cotton | Organic cotton | Linen | Merino wool
    titled: fit | pattern
    facts:
      pattern: Plain | Plain | Plain | Striped
      opaque: *opaque
      to fit chest: *chest
      back length: *back
    phrases: >-
      The shoulder seams are taped to hold their line. | Wear it alone or under a jacket. | The hem is twin-stitched. |
      We refined the pattern over several fittings. | The seams lie flat, so nothing rubs. |
      Goes with most of what you already own. | The neck is bound so that it does not sag. |
      Tuck it in or leave it loose.
    praise: >-
      The neck has kept its shape. | Soft against the skin. | First out of the drawer every week. |
      The stitching is neat throughout. | The colour has not faded. | Sits well on the shoulders.
    gripes: >-
      The hem curls a little after washing. | I found a loose thread on the first day. | The label is scratchy. |
      One side seam has twisted slightly. | It shows every splash.
    types:
      t-shirt:
        also: tee | tshirt | graphic tee | v-neck tee | crew tee | short sleeve tee
        shape: tee | pocket_tee
        price: 30
        use: everyday wear | warm days and easy layering | weekends and days off
        facts:
          neckline: It has a {}. | The top is finished with a {}. | Crew neck | Crew neck | V-neck
        titled: fit | pattern | neckline
        looks: {Crew neck: tee | pocket_tee, V-neck: vee_tee}
        substitutes: polo shirt | tank top | long-sleeve top
        accessories: cap | cardigan
        bundle: shorts | cap
      long-sleeve top:
        also: >-
          base layer | baselayer | henley | long sleeve tee | jersey | thermal | long sleeve t-shirt | thermal top |
          rugby shirt | raglan | long sleeve shirt
        shape: longsleeve
        price: 44
        use: layering on cool days | spring and autumn
        facts:
          sleeve length: *sleeve
        substitutes: t-shirt | sweatshirt
        accessories: gilet | scarf
      tank top:
        also: tank | camisole | singlet | cami | vest top | sleeveless top | halter top
        shape: tank
        price: 24
        use: hot days | workouts and layering
        substitutes: t-shirt
        accessories: cardigan
        bundle: leggings
      polo shirt:
        also: polo
        shape: polo
        price: 50
        use: smart-casual days | summer in the office
        substitutes: t-shirt | shirt
        accessories: belt | sunglasses
        bundle: shorts
      shirt:
        also: >-
          overshirt | oxford shirt | flannel | button-down | dress shirt | button-up | button-down shirt | flannel shirt
          | work shirt | chambray shirt | oxford
        shape: shirt
        price: 68
        materials: Cotton | Linen | Organic cotton | Corduroy
        use: work and weekends | the office and after | dinners out
        facts:
          pattern:
            follows: material
            values: {Corduroy: Plain, '*': Plain | Plain | Striped | Checked}
            listed: true
          opaque: null
          needs ironing:
            follows: material
            values:
              Linen: Yes
              Corduroy: No
              '*': Yes | No | ?
            says:
              Yes: It needs ironing after a wash. | Allow time for ironing.
              No: It needs no ironing. | Hang it up damp and skip the iron.
            reviews:
              Yes: Needs a good iron after every wash. | There is no getting out of ironing it.
              No: I have never had to iron it. | Dries smooth without an iron.
          sleeve length: *sleeve
        phrases: &shirt_phrases >-
          The buttons are cross-stitched so that they stay on. | A spare button is sewn inside. |
          The cuffs turn back neatly. | The hem is curved, to wear tucked or loose. |
          The side seams are felled for a clean inside. | A back yoke gives the shoulders room to move. |
          Easy to dress up or down.
        praise: &shirt_praise >-
          The neckline sits just right. | Smart without feeling stiff. | The buttons feel secure. |
          I get compliments every time. | Looks good with the sleeves rolled.
        gripes: &shirt_gripes >-
          The buttonholes were tight at first. | I found a loose thread on the first day. |
          It comes untucked when I reach up. | The cuffs mark quickly.
        substitutes: polo shirt | blouse
        accessories: belt | watch
        bundle: trousers | belt
      blouse:
        also: tunic | kurta | peasant top | wrap top
        shape: blouse
        price: 72
        materials: Viscose | Silk | Linen
        department: Women
        use: the office and evenings out | long lunches
        facts:
          pattern: *print
        phrases: *shirt_phrases
        praise: *shirt_praise
        gripes: *shirt_gripes
        substitutes: shirt
        accessories: cardigan | shoulder bag
        bundle: trousers
      top:
        also: crop top | knit top
        broad: true
        shape: tee | longsleeve
        price: 40
        use: everyday wear | wearing alone or in layers
        phrases: >-
          Goes with most of what you already own. | The seams lie flat, so nothing rubs. |
          We refined the pattern over several fittings. | Wear it alone or under a jacket. |
          The hems are neatly finished.
        facts:
          back length: null
      sports top:
        also: >-
          running top | cycling jersey | football shirt | soccer jersey | training top | team jersey | rash guard |
          workout top
        shape: sports_top
        price: 42
        use: training and race days | hard sessions
        materials: Recycled polyester | Polyester | Merino wool
        facts:
          quick-drying: *quick_dry
  knitwear:
    fallback: knit
    words: knit | sweat | midlayer | layer
    materials: Merino wool | Wool | Cashmere | Organic cotton
    facts:
      warmth:
        <<: *warmth
        follows: material
        values:
          Wool | Cashmere | Fleece: Medium | High
          Merino wool | Recycled polyester: Light | Medium | Medium
          '*': Light | Medium
      pilling: *pills
      to fit chest: *chest
      sleeve length: *sleeve
    phrases: >-
      The cuffs spring back after being pushed up. | Store it folded to keep the shoulders in shape. |
      It layers well over a shirt or a tee. | The shoulder seams are reinforced. | There are no logos on the outside. |
      The kind of layer that lives on the back of a chair. | The inside is finished as neatly as the outside.
    praise: >-
      I have barely taken it off. | The cuffs have not gone baggy. | Looks good with jeans. |
      Has kept its shape well. | My partner keeps borrowing it. | The colour is rich and even.
    gripes: >-
      It takes an age to dry. | It picks up pet hair. | It shed a little fluff at first. | The label is scratchy. |
      I snagged a cuff within a week.
    types:
      sweater:
        also: jumper | pullover | crew neck | crewneck | turtleneck | knit sweater | roll neck | sweater vest
        shape: sweater
        price: 95
        use: cold mornings | layering through winter | draughty offices
        titled: fit | neckline | pattern
        facts:
          pattern: Plain | Plain | Striped
          neckline: It has a {}. | It is knitted with a {}. | Crew neck | Crew neck | V-neck | Turtleneck
        looks: {Crew neck: sweater, V-neck: vee_sweater, Turtleneck: roll_neck}
        substitutes: cardigan | sweatshirt
        accessories: scarf | beanie
        bundle: scarf | beanie
      cardigan:
        also: shrug | cardi | bolero
        shape: cardigan
        price: 105
        use: changeable weather | cool evenings
        substitutes: sweater
        accessories: scarf
        bundle: t-shirt
      hoodie:
        also: hoody | hooded sweatshirt | zip hoodie | pullover hoodie
        shape: hoodie
        price: 70
        materials: Cotton | Organic cotton | Fleece
        use: days off | the walk home from the gym
        substitutes: sweatshirt | fleece
        accessories: cap | beanie
        bundle: joggers
      sweatshirt:
        shape: sweater
        price: 60
        materials: Cotton | Organic cotton
        use: lazy Sundays | working from home
        facts:
          inside: The inside is {}. | Turn it over and the reverse is {}. | Brushed | Loopback
        substitutes: hoodie | sweater
        accessories: cap
        bundle: joggers
      fleece:
        also: fleece jacket | half zip | quarter zip
        shape: fleece
        price: 80
        materials: Fleece | Recycled polyester
        use: chilly starts | warmth without bulk
        substitutes: hoodie | gilet
        accessories: beanie | gloves
      knit:
        also: midlayer | knitted top
        broad: true
        shape: sweater
        price: 80
        use: cool days | layering
        facts:
          sleeve length: null
  outerwear:
    fallback: outer layer
    words: jacket | coat
    materials: Nylon | Recycled polyester | Ripstop nylon
    facts:
      pockets: >-
        There are {} pockets. | It has {} pockets in all. | Counting inside and out, you get {} pockets. | 4 | 5 | 6
      water resistant: *showerproof
      to fit chest: *chest
      back length: *back
    phrases: >-
      There is a loop at the neck for hanging. | The pocket openings are bar-tacked. |
      The armholes are shaped for reaching and cycling. | One to keep by the front door. |
      The fastenings can be worked with cold fingers. | We wore the samples through a whole season first. |
      It looks as right in town as out of it.
    praise: >-
      The pockets are where my hands want them. | The fastenings feel solid. | Worn daily and still looks new. |
      Easy to move in. | Sits well at the neck. | Smarter than I expected.
    gripes: >-
      The fastening is fiddly with gloves on. | The hanging loop is flimsy. | The cuffs show dirt. |
      The fold marks took days to drop out. | The pocket openings are a little narrow.
    types:
      jacket:
        also: >-
          bomber | field jacket | chore jacket | softshell | windbreaker | denim jacket | leather jacket |
          biker jacket | track jacket | shacket | motorcycle jacket
        shape: jacket
        price: 140
        materials: Canvas | Nylon | Cotton | Recycled polyester
        use: in-between weather | three seasons of the year
        facts:
          lined: *lined
        looks: {Nylon: fleece, Recycled polyester: fleece}
        substitutes: rain jacket | gilet | coat
        accessories: cap | scarf
      rain jacket:
        also: rain shell | shell | shell jacket | raincoat | anorak | waterproof jacket | hardshell
        shape: shell
        price: 160
        grams: 380
        use: wet commutes | days when the rain sets in
        facts:
          pockets: There are {} pockets. | It has {} pockets in all. | 3 | 4
          water resistant: null
          waterproof rating: >-
            The fabric is waterproof to {}. | It holds back a water column of {}. | 10,000 mm | 15,000 mm | 20,000 mm |
            +14%
          underarm vents:
            follows: waterproof rating
            values:
              10,000 mm: No | No | ?
              '*': Yes | Yes | No
            says:
              Yes: Zipped underarm vents let heat out. | There are vents under the arms.
              No: There are no underarm vents. | It is made without underarm vents.
          packable: *packable
        substitutes: parka | jacket
        accessories: cap | sweater
      puffer jacket:
        also: down jacket | puffer | insulated jacket | quilted jacket
        shape: puffer
        price: 190
        grams: 520
        use: freezing days | winter touchlines
        titled: fit | fill
        facts:
          pockets: There are {} pockets. | It has {} pockets in all. | 2 | 3 | 4
          fill: It is filled with {}. | The baffles hold {}. | Synthetic fibre | Recycled down | Goose down | +15%
          warmth:
            <<: *warmth
            follows: fill
            values: {Synthetic fibre: Medium, Recycled down: Medium | High, Goose down: High}
          hood: It has a {} design. | This is the {} version. | Hooded | Hoodless
        looks: {Hooded: hooded_puffer, Hoodless: puffer}
        substitutes: parka | coat | gilet
        accessories: beanie | gloves
        bundle: beanie | gloves
      parka:
        shape: parka
        price: 230
        use: the depths of winter | waiting on cold platforms
        facts:
          warmth: {<<: *warmth, values: Medium | High | High}
          back length: *long_back
        substitutes: puffer jacket | coat
        accessories: beanie | gloves
      coat:
        also: overcoat | trench | peacoat | trench coat | duffle coat | topcoat | cape | poncho
        shape: coat
        price: 240
        materials: Wool | Cotton | Cashmere
        use: cold days in town | wearing over a suit
        facts:
          pockets: There are {} pockets. | It has {} pockets in all. | 2 | 3 | 4
          lined: *lined
          warmth:
            <<: *warmth
            follows: material
            values: {Cotton: Light, '*': Medium | High}
          back length: *long_back
        substitutes: parka | puffer jacket
        accessories: scarf | gloves
        bundle: scarf | gloves
      gilet:
        also: vest | bodywarmer
        shape: gilet
        price: 90
        use: an extra layer with free arms | autumn walks
        facts:
          pockets: There are {} pockets. | It has {} pockets in all. | 2 | 3
          packable: *packable
        gripes: >-
          The zip is fiddly with gloves on. | The hanging loop is flimsy. | The collar shows dirt. |
          The fabric rustles.
        substitutes: puffer jacket | fleece
        accessories: beanie
        bundle: sweater
      outer layer:
        broad: true
        shape: jacket
        price: 150
        use: days outdoors | changeable weather
        facts:
          pockets: null
          back length: null
      ski jacket:
        also: snowboard jacket | snow jacket | ski suit | snowsuit
        hints: powder skirt | lift pass pocket
        shape: shell
        price: 280
        grams: 950
        use: days on the mountain | deep snow
        accessories: ski trousers | gloves
        bundle: ski trousers
        facts:
          water resistant: null
          waterproof rating: The fabric is waterproof to {}. | 10,000 mm | 15,000 mm | 20,000 mm | +14%
          insulated:
            values: Yes | No
            says:
              Yes: It is insulated.
              No: It is a shell with no insulation.
  bottoms:
    fallback: bottoms
    words: trouser | pant | legwear
    materials: Cotton | Linen | Corduroy | Organic cotton
    titled: fit
    facts:
      rise: The waist is {}. | It has a {} waist. | Mid-rise | High-rise
      stretch:
        <<: *stretch
        follows: material
        values:
          Linen: No
          '*': Yes | No | ?
      inside leg: The inside leg measures {}. | It has an inside leg of {}. | 76 cm | 81 cm | 86 cm
      to fit waist: *waist
      to fit hips: *hips
    phrases: >-
      The waistband is shaped so that it does not gape. | Stress points are bar-tacked. |
      The seat seam is sewn twice. | We tried the pattern sitting, walking and on a bicycle. |
      Easy to pair with almost any top. | The inner seams are finished flat. | There is no branding on the outside.
    praise: >-
      Comfortable all day at a desk. | No gaping at the back. | The cut is flattering. |
      The waistband does not dig in. | Still good after many washes. | I have bought a second pair.
    gripes: >-
      The fabric picks up lint. | The colour ran a little in the first wash. | The label at the waist is scratchy. |
      I found a loose thread at the hem. | Slow to dry indoors.
    types:
      trousers:
        also: pant | chino | slacks | khakis | culottes | dress pants | corduroys | capris | cords | cargo pant
        shape: trousers
        price: 80
        use: long days on your feet | work and travel
        substitutes: jeans | hiking trousers
        accessories: belt | socks
        bundle: belt
      hiking trousers:
        also: trail pant | hiking pant | walking trouser | rain pant | climbing pant
        shape: cargo
        price: 85
        materials: Nylon | Ripstop nylon | Recycled polyester
        use: long days on the trail | hill walks and travel
        facts:
          water resistant: *showerproof
        substitutes: trousers
        accessories: belt | socks
      jeans:
        also: skinny jeans | denim pants | jeggings
        shape: jeans
        price: 95
        materials: Denim
        colours: denim
        use: everyday wear | years of weekends
        facts:
          size: 28 | 30 | 32 | 34 | 36
          fly: The front closes with a {}. | It has a {}. | Zip fly | Zip fly | Button fly
          to fit waist:
            follows: size
            values: {'28': 71 cm, '30': 76 cm, '32': 81 cm, '34': 86 cm, '36': 91 cm}
          to fit hips:
            follows: size
            values:
              '28': 90 cm | 92 cm
              '30': 95 cm | 97 cm
              '32': 100 cm | 102 cm
              '34': 105 cm | 107 cm
              '36': 110 cm | 112 cm
        substitutes: trousers
        accessories: belt | socks
        bundle: belt | t-shirt
      shorts:
        also: bermuda shorts | cargo shorts | running shorts | cycling shorts | bib shorts
        shape: shorts
        price: 48
        materials: Cotton | Nylon | Recycled polyester
        use: high summer | warm days outdoors
        facts:
          inside leg: The inside leg measures {}. | It has an inside leg of {}. | 13 cm | 18 cm | 23 cm
        substitutes: trousers
        accessories: cap | sunglasses
      leggings:
        also: yoga pants | running tights | long johns | capri
        shape: leggings
        price: 55
        materials: Recycled polyester | Nylon | Merino wool
        use: training and rest days | yoga and easy runs
        titled: ''
        facts:
          fit: null
          stretch: null
          inside leg: The inside leg measures {}. | It has an inside leg of {}. | 63 cm | 71 cm
          opaque: *opaque
          side pockets: *side_pockets
        substitutes: joggers
        accessories: socks | tank top
      joggers:
        also: sweatpants | track pant | lounge pants | tracksuit bottoms
        shape: joggers
        price: 58
        materials: Cotton | Fleece
        use: slow mornings | long journeys
        substitutes: leggings
        accessories: socks
        bundle: hoodie
      bottoms:
        broad: true
        shape: trousers
        price: 60
        use: everyday wear | work and weekends
        facts:
          inside leg: null
          rise: null
      ski trousers:
        also: ski pants | snowboard pants | snow pants | salopettes | snow bib
        shape: cargo
        price: 190
        use: days on the mountain | deep snow
        materials: Nylon | Recycled polyester
        facts:
          waterproof rating: The fabric is waterproof to {}. | 10,000 mm | 15,000 mm | 20,000 mm | +14%
  dresses:
    fallback: dress
    words: skirt
    department: Women
    materials: Linen | Viscose | Cotton | Silk
    titled: pattern | length
    facts:
      pattern: *print
      length: The hem falls to {} length. | It is cut to {} length. | Knee | Midi
      lined: *lined
      side pockets: *side_pockets
      to fit waist: *waist
    phrases: >-
      The hem is deep enough to let down. | A concealed zip keeps the line clean. | It moves well as you walk. |
      Wear it with trainers by day and heels by night. | The waist seam is stayed so that it keeps its shape. |
      Add tights and a knit when the weather turns. | The flare is cut in panels.
    praise: >-
      It hangs beautifully. | I get compliments every time. | Wore it all day and all evening. |
      The waist sits in the right place. | Easy to dress up or down.
    gripes: >-
      The zip catches at the waist seam. | It creases in a suitcase. | The hanging loops keep slipping out. |
      It catches the wind.
    types:
      dress:
        also: >-
          sundress | gown | maxi dress | midi dress | mini dress | shirt dress | cocktail dress | wedding dress | kaftan
          | frock | maxi
        shape: dress | sleeved_dress
        price: 110
        use: summer weddings and ordinary Tuesdays | warm evenings | garden parties
        facts:
          sleeves: The bodice is {}. | It is a {} style. | Sleeveless | Short-sleeved
          to fit bust: *chest
        looks: {Sleeveless: dress, Short-sleeved: sleeved_dress}
        substitutes: skirt
        accessories: shoulder bag | cardigan | sunglasses
        bundle: cardigan | shoulder bag
      skirt:
        also: skort | kilt | mini skirt | maxi skirt
        shape: skirt
        price: 70
        use: work and weekends | city breaks
        facts:
          to fit hips: *hips
        substitutes: dress
        accessories: belt | shoulder bag
        bundle: blouse
  accessories:
    fallback: fashion accessory
    words: hat | headwear | clothing accessory | fashion accessory
    materials: Merino wool | Wool | Cashmere | Cotton
    titled: ''
    facts:
      size: null
      fit: null
      sizing: null
    phrases: >-
      Neatly finished inside and out. | An easy present to get right. | Small enough to keep in a bag. |
      The ends are sewn in by hand. | Made to go with the rest of the range. | The colour is dyed right through. |
      The sort of thing you reach for on the way out.
    praise: >-
      Comfortable all day. | Neatly made. | Goes with everything. | The colour has stayed true. |
      No sign of stretching out of shape.
    gripes: >-
      The surface picks up fluff. | I found a loose thread on the first day. | The label is awkward to cut out. |
      There was a faint smell of dye at first.
    types:
      beanie:
        also: toque | bobble hat | knit hat | watch cap | balaclava | beret
        shape: beanie
        price: 30
        use: frosty mornings | winter dog walks
        facts:
          crown: The crown is {}. | On top it is {}. | Plain | Plain | Bobble-topped
          warmth: &knit_warmth
            <<: *warmth
            follows: material
            values: {Cotton | Organic cotton: Light, '*': Medium | High}
          lined: *lined
          pilling: *pills
        looks: {Bobble-topped: bobble_hat}
        substitutes: cap
        accessories: scarf | gloves
        bundle: scarf | gloves
      cap:
        also: baseball cap | trucker hat | visor | snapback | flat cap | cycling cap
        shape: cap
        price: 28
        materials: Cotton | Canvas | Corduroy | Nylon
        use: bright days | afternoons in the stands
        facts:
          fastening: It adjusts with a {}. | At the back is a {}. | Metal buckle | Snap strap | Hook-and-loop tab
          peak length: The peak is {} long. | The peak reaches out {}. | 6 cm | 7 cm | 8 cm
          water resistant: *showerproof
        substitutes: beanie
        accessories: sunglasses
      scarf:
        also: shawl | neck gaiter | snood | neck warmer | bandana | stole | pashmina | headscarf | hijab | wrap
        shape: scarf
        price: 52
        use: cold walks | wrapping up on the way to work
        titled: pattern
        size: length
        facts:
          pattern: Plain | Striped | Checked
          length: It is {} long. | End to end it measures {}. | 160 cm | 180 cm | 200 cm | +10%
          warmth: *knit_warmth
          pilling: *pills
          gift box: *boxed
        accessories: beanie | gloves
      gloves:
        also: mittens | mitts | ski gloves | cycling gloves | glove liners
        shape: glove
        price: 36
        materials: Merino wool | Leather | Fleece
        colours: leather | Charcoal | Forest green
        use: cold hands | winter commutes
        facts:
          size: S | M | L
          style: The style is {}. | This is a {} pair. | Five-finger | Five-finger | Five-finger | Mitten
          touchscreen:
            follows: style
            values:
              Mitten: No
              '*': Yes | No | ?
            says:
              Yes: The fingertips work on a touchscreen. | You can use a touchscreen without baring a hand.
              No: The tips do not work on a touchscreen. | You will need a bare hand for a touchscreen.
            reviews: {Yes: My phone responds to the fingertips., No: My phone ignores the tips.}
          lined: *lined
          palm girth:
            follows: size
            values: {S: 18 cm, M: 20 cm, L: 23 cm}
        looks: {Mitten: mitten}
        accessories: scarf | beanie
      socks:
        also: ankle socks | crew socks | ski socks | leg warmers
        shape: socks
        price: 15
        materials: Merino wool | Organic cotton
        use: long days on your feet | boots and trainers
        titled: pattern
        facts:
          size: S | M | L
          pattern: Plain | Striped | Dotted
          cushioned:
            values: Yes | No | ?
            says:
              Yes: The sole is cushioned. | Loops of yarn cushion the sole.
              No: The sole has no cushioning. | The sole is flat-knit with no padding.
          pilling: *pills
          shoe size:
            follows: size
            values: {S: EU 35 to 38, M: EU 39 to 42, L: EU 43 to 46}
      belt:
        shape: belt
        price: 45
        materials: Leather | Canvas | Suede
        colours: leather
        use: daily wear | jeans and chinos
        facts:
          size: S | M | L
          width: The strap is {} wide. | It needs loops that take {}. | 25 mm | 30 mm | 35 mm
          nickel free: &nickel
            values: Yes | Yes | No | ?
            says:
              Yes: The metal parts are nickel free. | There is no nickel in the metal.
              No: The metal parts contain nickel. | The metal is not nickel free.
          gift box: *boxed
          to fit waist:
            follows: size
            values: {S: 76 cm, M: 86 cm, L: 96 cm}
        phrases: &strap_phrases >-
          The edges are finished by hand. | The tip is tapered to thread easily. | The holes are punched clean. |
          The keeper is stitched in place. | It softens after a few wears. | The buckle is plain and unbranded.
        praise: &strap_praise >-
          The buckle feels solid. | Wearing in nicely. | The holes have not stretched. | Neatly finished edges. |
          Looks dearer than it was.
        gripes: &strap_gripes >-
          It was stiff at first. | I needed one more hole. | The buckle scratches easily. | The keeper is tight.
        bundle: wallet
      watch:
        hints: quartz | dial | bezel
        also: wristwatch | chronograph | analog watch | timepiece | sports watch
        shape: wristwatch
        price: 140
        materials: Leather | Nylon
        colours: leather
        material_facts: ''
        use: daily wear | marking an occasion
        size: case
        titled: movement
        facts:
          case: The case measures {}. | The case is {} across. | 36 mm | 40 mm | +8%
          movement: The movement is {}. | Inside is a {} movement. | Quartz | Solar | Automatic | +35%
          lug width:
            follows: case
            values: {36 mm: 18 mm, 40 mm: 20 mm}
            says: The lug width is {}. | It takes straps that are {} wide.
          water resistance: It is water resistant to {}. | The seals are rated to {}. | 3 bar | 5 bar | 10 bar | ?
          gift box: *boxed
        phrases: >-
          The dial is kept clear of clutter. | It slips under a shirt cuff. | The steel case is polished by hand. |
          The strap can be changed at home. | The back is left plain for engraving. |
          Each one is checked for timekeeping.
        praise: >-
          Keeps good time. | Easy to read at a glance. | Sits flat on the wrist. | Looks dearer than it was. |
          Goes with a suit or a T-shirt.
        gripes: >-
          The strap was stiff at first. | The crown is fiddly. | The glass shows fingerprints. |
          Hard to read in the dark.
        fits: {watch strap: lug width}
        accessories: watch strap
        bundle: watch strap
      watch strap:
        also: watch band
        shape: watch_strap
        material_facts: ''
        price: 32
        materials: Leather | Nylon | Suede
        colours: leather
        use: giving a watch a new look | replacing a worn strap
        size: lug width
        titled: lug width
        facts:
          lug width: It is {} wide at the lugs. | It fits a lug width of {}. | 18 mm | 20 mm
          quick release:
            values: Yes | No
            says:
              Yes: Quick-release bars mean no tools. | The spring bars are quick release.
              No: The spring bars need a tool. | The bars are not quick release.
          nickel free: *nickel
        phrases: *strap_phrases
        praise: *strap_praise
        gripes: *strap_gripes
      sunglasses:
        also: shades | aviators
        hints: polarised | polarized | uv400
        shape: sunglasses
        price: 75
        materials: Recycled plastic | Titanium
        colours: leather
        material_facts: ''
        use: bright days | summer travel
        titled: lens
        facts:
          lens: The lenses are {}. | It has {} lenses. | Tinted | Polarised | +25%
          frame width: The frame is {} wide. | From hinge to hinge is {}. | 132 mm | 138 mm | 144 mm
          hard case:
            values: Yes | No | ?
            says:
              Yes: A hard case is included. | It comes with a hard case.
              No: No hard case is included. | It comes without a hard case.
        phrases: >-
          The lenses block ultraviolet light. | The hinges are screwed, so an optician can tighten them. |
          The shape suits most faces. | The arms curve gently behind the ear. | The frame is polished by hand. |
          There is no logo on the lenses.
        praise: >-
          No pinching behind the ears. | The view is crisp. | I forget I have them on. | The hinges feel solid. |
          The shape is flattering.
        gripes: >-
          The hinges are stiff. | The lenses smudge easily. | They slide down on hot days. |
          The arms catch in my hair.
        accessories: cap
      fashion accessory:
        also: >-
          clothing accessory | handkerchief | earmuffs | sew-on patch | wristband | hand fan | patch | badge | enamel
          pin | pin badge
        broad: true
        shape: scarf
        price: 28
        use: finishing an outfit | everyday wear
        materials: ''
        phrases: >-
          Neatly finished. | An easy present to get right. | Made to go with the rest of the range. |
          A small thing that changes an outfit.
        facts:
          recyclable packaging: *recyclable
          gift box: *boxed
      hat:
        also: fedora | trilby | panama hat | cowboy hat | brimmed hat | fascinator
        shape: brimmed_hat
        price: 55
        use: sun and showers | finishing an outfit
        materials: Felt | Cotton
        facts:
          size: *sml
          lined: *lined
          brim: The brim is {} wide. | 5 cm | 7 cm | 9 cm
      sun hat:
        also: bucket hat | straw hat | boonie hat
        shape: bucket_hat
        price: 32
        use: bright days | the beach and the garden
        materials: Cotton | Canvas | Linen
        facts:
          size: *sml
          sun protection: *sun_proof
          chin cord:
            values: Yes | No | ?
            says:
              Yes: A chin cord is fitted.
              No: There is no chin cord.
      tie:
        also: necktie | neck tie | cravat | pocket square
        shape: necktie
        price: 48
        use: weddings and interviews | the office
        materials: Silk | Wool | Linen
        titled: pattern
        material_facts: ''
        facts:
          pattern: Plain | Striped | Dotted | Checked
          width: The blade is {} wide. | 6 cm | 7 cm | 8 cm
          gift box: *boxed
      bow tie:
        also: bowtie
        shape: bow_tie
        price: 35
        use: black-tie evenings | weddings
        materials: Silk | Velvet | Cotton
        material_facts: ''
        facts:
          pattern: Plain | Plain | Dotted
          ready tied:
            values: Yes | No
            says:
              Yes: It comes ready tied.
              No: You tie it yourself.
      braces:
        also: suspenders
        shape: braces
        price: 38
        use: suits and workwear | a change from a belt
        materials: Polyester | Cotton
        facts:
          fastening: They attach with {}. | Clips | Buttons
          gift box: *boxed
      glasses:
        also: eyeglasses | spectacles | reading glasses | optical frames | blue light glasses | eyewear
        hints: prescription | lenses
        shape: spectacles
        price: 95
        use: reading and screen work | all-day wear
        materials: Acetate | Titanium
        colours: leather
        material_facts: ''
        phrases: >-
          The hinges are screwed, so an optician can tighten them. | The shape suits most faces. |
          The arms curve gently behind the ear. | The frame is polished by hand.
        praise: >-
          No pinching behind the ears. | I forget I have them on. | The hinges feel solid. | The shape is flattering.
        gripes: The hinges are stiff. | The lenses smudge easily. | They slide down on hot days.
        facts:
          frame width: The frame is {} wide. | 130 mm | 136 mm | 142 mm
          hard case:
            values: Yes | No | ?
            says:
              Yes: A hard case is included.
              No: No hard case is included.
      hair accessory:
        also: scrunchie | hair clip | headband | hair tie | barrette | hair bow | hair pin | claw clip | tiara
        shape: hair_bow
        price: 14
        use: quick updos | keeping hair off your face
        materials: Satin | Velvet | Cotton
        material_facts: ''
        facts:
          pattern: *plain_or_print
          handmade: *handmade
      wig:
        also: hair extensions | hairpiece | toupee
        shape: wig
        price: 90
        use: a change of look | everyday wear
        materials: ''
        colours: Black | Brown | Caramel | Straw | Rust | Grey
        size: length
        phrases: >-
          Comb gently from the ends upward. | Keep on a stand between wears. |
          The shade is blended from several tones. | A stylist can trim it to suit.
        praise: Looks very natural. | Comfortable all day. | Hardly sheds. | A good match for my own shade.
        gripes: Tangles at the nape. | Warm in summer. | Shinier than I expected.
        facts:
          length: The hair is {} long. | 25 cm | 40 cm | 55 cm | +25%
          heat resistant:
            values: Yes | No | ?
            says:
              Yes: It can be styled with heat.
              No: It cannot be styled with heat.
      umbrella:
        also: brolly | folding umbrella | golf umbrella
        shape: umbrella
        price: 34
        grams: 380
        use: sudden showers | wet commutes
        materials: Recycled polyester | Nylon
        material_facts: ''
        size: canopy
        phrases: >-
          The ribs flex in a gust. | Leave open to dry. | The handle sits well in the hand. |
          Rain shakes straight off.
        praise: Has not blown inside out yet. | Opens smoothly. | Dries quickly. | Feels sturdy.
        gripes: The sleeve is tight. | The catch is stiff. | The strap is fiddly.
        facts:
          canopy: The canopy is {} across. | 95 cm | 105 cm | 120 cm | +15%
          automatic:
            values: Yes | No
            says:
              Yes: It opens at the press of a button.
              No: It opens by hand.
  bags:
    fallback: bag
    words: luggage | leather goods
    materials: Canvas | Leather | Nylon
    colours: leather | Olive | Rust
    titled: ''
    facts:
      size: null
      fit: null
      sizing: null
      water resistant: *showerproof
    phrases: >-
      The seams are bound on the inside. | Reinforced where it takes the strain. | The edges are folded and stitched. |
      The maker's mark is hidden inside. | Simple enough to go with anything. |
      Made to look better with a few years on it.
    praise: >-
      Holds more than it looks. | Wearing in nicely. | The stitching is neat throughout. | I use it every day. |
      Everything is easy to find.
    gripes: The corners scuff. | It was stiff at first. | The inside is dark. | It had a strong smell when new.
    types:
      tote bag:
        also: tote | shopper | shopping bag | beach bag | canvas bag
        shape: tote
        price: 55
        grams: 420
        use: the daily commute | market days
        size: capacity
        facts:
          capacity: It holds {}. | There is room for {}. | 10 L | 15 L | 20 L | +15%
          takes a laptop:
            follows: capacity
            values:
              10 L: No
              '*': Yes | Yes | ?
            says:
              Yes: A laptop fits inside. | There is room for a laptop.
              No: It is too small for a laptop. | A laptop will not fit.
            reviews: {Yes: My laptop slides straight in., No: My laptop does not fit.}
          closure: It closes with a {}. | A {} keeps the top shut. | Zip | Magnetic stud
        substitutes: shoulder bag
        accessories: wallet
        bundle: wallet
      shoulder bag:
        also: handbag | crossbody bag | satchel | messenger bag | hobo bag | bucket bag | cross-body bag | sling bag
        shape: handbag
        price: 110
        grams: 380
        use: carrying just the essentials | evenings out
        size: width
        facts:
          width: It is {} wide. | Across the base it measures {}. | 20 cm | 25 cm | 30 cm | +14%
          adjustable strap:
            values: Yes | Yes | No
            says:
              Yes: The strap is adjustable. | You can let the strap in or out.
              No: The strap is a fixed length. | The strap does not adjust.
          lined: *lined
        substitutes: tote bag
        accessories: wallet
        bundle: wallet
      wallet:
        also: card holder | purse | billfold | coin purse | money clip | card case
        shape: wallet
        price: 45
        use: cards and a few notes | travelling light
        facts:
          water resistant: null
          card slots: There are {} card slots. | It has slots for {} cards. | 4 | 6 | 8 | +8%
          coin pocket:
            values: Yes | No
            says:
              Yes: There is a pocket for coins. | Coins have a pocket of their own.
              No: There is no coin pocket. | It has nowhere for coins.
            reviews: {Yes: The coin pocket is handy., No: Nowhere to put coins.}
          blocks contactless:
            values: Yes | No | ?
            says:
              Yes: A shielded layer blocks contactless readers.
              No: It has no shield against contactless readers.
          gift box: *boxed
        accessories: belt
      bag:
        also: pouch
        broad: true
        shape: tote | handbag
        price: 70
        use: carrying the day's things | work and weekends
        facts:
          lined: *lined
      clutch bag:
        also: clutch | evening bag | wristlet
        shape: clutch
        price: 65
        grams: 240
        use: evenings out | weddings
        materials: Leather | Satin | Suede
        facts:
          chain strap:
            values: Yes | No | ?
            says:
              Yes: A chain strap is included.
              No: There is no strap.
          lined: *lined
  underwear:
    fallback: underwear
    words: lingerie | intimates | hosiery | undergarment | shapewear
    materials: Cotton | Organic cotton | Viscose
    titled: ''
    colours: Black | White | Grey | Navy | Nude | Pink | Burgundy | Sage
    use: every day | all-day comfort
    phrases: >-
      The seams lie flat. | Soft where it meets the skin. | The elastic keeps its spring. |
      There is no scratchy label. | Smooth under clothes. | We refined the cut over several fittings.
    praise: >-
      Comfortable from morning to night. | Stays where it should. | Still good after many washes. |
      I have ordered more. | Very soft.
    gripes: The colour has faded a little. | Slow to dry. | I found a loose thread. | The elastic leaves a mark.
    facts:
      fit: null
    types:
      underwear:
        also: lingerie | undergarment | shapewear | underpants
        broad: true
        shape: briefs | boxers
        price: 22
        facts:
          recyclable packaging: *recyclable
      bra:
        also: bralette | brassiere | nursing bra | balconette | bustier | corset
        shape: bra
        price: 48
        department: Women
        materials: Nylon | Cotton | Satin
        bundle: briefs
        facts:
          size: 32B | 34B | 34C | 36C | 36D
          underwired:
            values: Yes | No
            says:
              Yes: The cups are underwired.
              No: There are no wires.
          padded:
            values: Yes | No | ?
            says:
              Yes: The cups are lightly padded.
              No: The cups are not padded.
      sports bra:
        also: yoga bra | crop bra
        shape: sports_bra
        price: 42
        use: training | running and yoga
        department: Women
        materials: Recycled polyester | Nylon
        bundle: leggings
        facts:
          support: The support is {}. | Light | Medium | Firm | +10%
          quick-drying: *quick_dry
      briefs:
        also: knickers | panties | thong | boyshorts | bikini briefs
        shape: briefs
        price: 16
        facts:
          pack size: *pack
          rise: The waist is {}. | Low-rise | Mid-rise | High-rise
      boxer shorts:
        also: boxers | boxer briefs | trunks
        shape: boxers
        price: 22
        department: Men
        facts:
          pack size: *pack
          pattern: Plain | Plain | Striped | Checked
      tights:
        also: pantyhose | stockings | hold-ups
        shape: tights
        price: 16
        use: dresses and skirts | cooler days
        department: Women
        materials: Nylon
        colours: Black | Charcoal | Nude | Navy | Burgundy
        titled: denier
        facts:
          denier: The knit is {}. | 15 denier | 40 denier | 80 denier | +12%
          reinforced toe:
            values: Yes | No | ?
            says:
              Yes: The toe is reinforced.
              No: The toe is not reinforced.
      bodysuit:
        also: leotard | unitard
        shape: swimsuit
        price: 45
        use: a smooth line under jeans | layering
        department: Women
        facts:
          snap fastening:
            values: Yes | No | ?
            says:
              Yes: It fastens with snaps.
              No: It pulls on, with no snaps.
  swimwear:
    fallback: swimwear
    words: swim | beachwear | bathing suits
    materials: Nylon | Recycled polyester
    colours: bright | Black | Navy
    titled: pattern
    use: the pool and the beach | summer holidays
    phrases: >-
      Rinse in cold water after a swim. | The fabric stands up to chlorine. | Dry in the shade. |
      Cut to stay put in the water. | The colour holds in strong sun.
    praise: Stays in place when I swim. | Dries quickly. | The colour has not faded. | A flattering cut.
    gripes: Snags on the poolside. | Sun cream leaves marks. | Sand gets into the seams.
    facts:
      fit: null
      pattern: *plain_or_print
      sun protection: *sun_proof
    types:
      swimwear:
        also: beachwear | beach cover-up | sarong
        broad: true
        shape: swimsuit | swim_shorts
        price: 50
      swimsuit:
        also: swimming costume | bathing suit | one-piece swimsuit | tankini
        shape: swimsuit
        price: 75
        department: Women
        facts:
          lined: *lined
      bikini:
        also: bikini top | bikini bottoms | two-piece swimsuit
        shape: bikini
        price: 62
        department: Women
        facts:
          removable pads:
            values: Yes | No | ?
            says:
              Yes: The pads can be taken out.
              No: There are no pads.
      swim shorts:
        also: swim trunks | swimming trunks | board shorts | boardshorts
        shape: swim_shorts
        price: 48
        department: Men
        facts:
          quick-drying: *quick_dry
          lined: *lined
  sleepwear:
    fallback: sleepwear
    words: nightwear | loungewear | lounge wear
    materials: Cotton | Organic cotton | Silk | Viscose
    titled: pattern
    use: early nights | slow mornings
    phrases: >-
      Cut with room to turn over in. | Softer with every wash. | The seams lie flat. |
      Good enough to answer the door in. | An easy present to get right.
    praise: I change into it as soon as I am home. | Very soft. | Washes well. | Just the right weight.
    gripes: Creases in the wash. | The label is scratchy. | It shed a little fluff at first.
    facts:
      pattern: Plain | Striped | Checked | Floral
      gift box: *boxed
    types:
      sleepwear:
        also: nightwear | loungewear
        broad: true
        shape: pyjamas
        price: 55
      pyjamas:
        also: pajamas | pyjama set | pajama set | pjs | pyjama bottoms | pajama pants
        shape: pyjamas
        price: 70
        accessories: dressing gown
      nightdress:
        also: nightgown | nightie | nightshirt | chemise
        shape: slip_dress
        price: 55
        department: Women
      dressing gown:
        also: robe | bathrobe | kimono
        shape: robe
        price: 85
        materials: Cotton | Fleece | Silk
  tailoring:
    words: suits | suiting | formalwear | formal wear
    materials: Wool | Linen | Cotton
    colours: Navy | Charcoal | Grey | Black | Stone | Olive
    use: weddings and interviews | the office
    phrases: >-
      There is spare cloth in the seams for alterations. | Hang on a shaped hanger. | The buttons are sewn on a shank. |
      Pressed by hand. | Brush after wearing.
    praise: Hardly needed altering. | Hangs well. | Still sharp at the end of the day. | I get compliments every time.
    gripes: Creases on a long journey. | The pockets come sewn shut. | One button was loose.
    fallback: garment
    facts:
      size: 36 | 38 | 40 | 42 | 44
      pattern: Plain | Plain | Checked
      lined: *lined
    types:
      suit:
        also: tuxedo | dinner suit | two-piece suit | three-piece suit | pantsuit
        shape: suit
        price: 420
        accessories: tie | shirt
        bundle: shirt | tie
      blazer:
        also: suit jacket | sport coat | sports jacket | dinner jacket
        shape: blazer
        price: 210
        accessories: tie | shirt
        facts:
          buttons: The front has {} buttons. | 2 | 3
      waistcoat:
        also: suit vest
        shape: waistcoat
        price: 85
        accessories: tie
  clothing:
    fallback: garment
    words: outfits | workwear | uniforms | costumes | fancy dress | activewear
    materials: Cotton | Polyester | Organic cotton
    use: everyday wear | work and weekends
    phrases: >-
      We refined the pattern over several fittings. | The seams are neatly finished. | Cut for easy movement. |
      Stress points are sewn twice. | Made to be worn often.
    praise: >-
      Comfortable all day. | Washes well. | The stitching is neat. | The colour has stayed true. |
      I have ordered another.
    gripes: I found a loose thread. | The label is scratchy. | It arrived creased. | Slow to dry indoors.
    types:
      garment:
        hints: sleeves | hem | neckline | elastane | slim fit | relaxed fit
        also: clothing item | outfit | activewear | maternity wear | traditional dress
        broad: true
        shape: tee | longsleeve
        price: 55
        facts:
          recyclable packaging: *recyclable
      jumpsuit:
        also: playsuit | boilersuit | coveralls | catsuit
        shape: jumpsuit
        price: 105
        use: a whole outfit in one | days and evenings out
        materials: Linen | Viscose | Cotton
        facts:
          pattern: *plain_or_print
          side pockets: *side_pockets
      dungarees:
        also: overalls | bib overalls
        shape: dungarees
        price: 90
        use: the workshop and the garden | weekends
        materials: Denim | Canvas | Corduroy
        colours: denim | Olive | Tan
        facts:
          pockets: There are {} pockets. | 4 | 5 | 7
      tracksuit:
        also: sweatsuit | jogging suit | warm-up suit
        shape: tracksuit
        price: 90
        use: warming up | travel days
        facts:
          side pockets: *side_pockets
      work uniform:
        also: scrubs | lab coat | chef's jacket | school uniform | martial arts uniform | workwear
        shape: scrubs
        price: 45
        use: long shifts | daily work
        facts:
          pockets: There are {} pockets. | 2 | 3 | 4
      costume:
        also: fancy dress | halloween costume | cosplay outfit | costume mask
        shape: costume
        price: 38
        use: parties | dressing up
        colours: bright | Black
        materials: Polyester | Satin | Velvet
        praise: The hit of the party. | Easy to move in. | Looks great in photographs. | Has survived several outings.
        facts:
          accessories included:
            values: Yes | No | ?
            says:
              Yes: The matching accessories are included.
              No: Accessories are sold separately.
