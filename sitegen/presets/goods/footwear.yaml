goods: shoes and boots
fallback: shoe
words: footwear | shoe
suffixes: Footwear | Shoes | Bootmakers | Shoe Co.
taglines: Comfortable from the first step | Shoes for the long way round | Built for the miles ahead
origin: at a cobbler's bench in a covered market
test: walked in for a hundred miles
# Facts that several types take by alias.
shared:
  waterproof: &waterproof
    follows: material
    values:
      Canvas | Mesh: No
      Suede: No | No | ?
      '*': Yes | No | ?
    says:
      Yes: A membrane makes the upper waterproof. | It is waterproof.
      No: It is not waterproof. | The upper is not waterproof.
    reviews:
      Yes: My feet stayed dry through every puddle. | Properly waterproof.
      No: Wet socks after the first real rain. | A pity the upper is not waterproof.
  removable insole: &removable
    values: Yes | Yes | No | ?
    says:
      Yes: The insole lifts out to make room for your own. | The insole is removable.
      No: The insole is fixed in place. | The insole is not removable.
    reviews:
      Yes: The insole came out easily for my orthotics.
      No: The insole is glued down and will not come out.
  breaking in: &breaking
    values: Not needed | A few days | A few weeks | ?
    says:
      Not needed: No breaking in is needed.
      A few days: Allow a few days for breaking in.
      A few weeks: Allow a few weeks for breaking in.
    reviews:
      Not needed: No breaking in at all. | Needed no wearing in.
      A few days: Took a few days to break in. | Worn in after a few days.
      A few weeks: Took a few weeks to break in. | Stiff for the first few weeks.
  squeaks: &squeaks
    values: No | No | Yes | ? | ? | ?
    reviews:
      Yes: The soles squeak on polished floors. | Every step squeaks on tiles.
      No: Not a squeak on hard floors. | Silent on the office tiles.
  resoleable: &resoleable
    follows: construction
    values: {Cemented: No, '*': Yes}
    says:
      Yes: A cobbler can replace the sole. | It is made to be resoled.
      No: The sole cannot be replaced. | It is not made to be resoled.
  construction: &construction >-
    The construction is {}. | Sole and upper meet in a {} construction. | Cemented | Stitched | Welted | +16%
  cushioning: &cushioning
    values: Firm | Medium | Soft
    says: The cushioning is {}. | Underfoot, the cushioning is {}.
    reviews: I would call the cushioning {}. | The cushioning feels {} to me.
  laces: &short_laces
    values: 100 cm | 120 cm
    says: It takes laces of {}. | The laces are {} long.
  boot laces: &long_laces {<<: *short_laces, values: 140 cm | 160 cm}
  care group: &care_group
    follows: material
    values: {Leather: Smooth leather, Suede: Suede, Rubber: Rubber, '*': Textile}
    says: Use care products meant for {}. | A {} cleaner is the one to use. | Clean it as you would any {}.
  not footwear: &unworn
    size: null
    sole: null
    width: null
    sizing: null
    foot length: null
    UK size: null
    care group: null
  origin: &origin Made in {:}. | The country of origin is {:}. | Portugal | Germany | Italy | Taiwan | Canada | ?
  recyclable: &recyclable
    values: Yes | Yes | No | ?
    says:
      Yes: The packaging can be recycled. | All the packaging is recyclable.
      No: The packaging cannot be recycled.
defaults:
  colours: leather
  materials: Leather | Suede
  titled: width
  accessories: insoles | shoe cleaner
  facts:
    size: 38 | 39 | 40 | 41 | 42 | 43
    sole: The sole is {}. | It stands on a sole of {}. | Underneath is {}. | Rubber | Recycled rubber | Lightweight foam
    width:
      values: Standard | Standard | Wide
      says: Built on a {} last. | The width fitting is {}. | It is made in a {} fitting.
    sizing:
      values: True to size | True to size | Runs small | Runs large | ?
      says:
        True to size: It fits true to size. | Take your usual size.
        Runs small: It runs small. | Go one size up as the fit is small.
        Runs large: It runs large. | Go one size down as the fit is large.
      reviews:
        True to size: True to size. | My usual size was spot on. | The sizing is accurate.
        Runs small: The sizing comes up small. | Order a size up from your usual.
        Runs large: The sizing comes up big. | Order a size down from your usual.
    care group: *care_group
    foot length:
      follows: size
      values:
        '36': 22.7 cm
        '37': 23.3 cm
        '38': 24 cm
        '39': 24.7 cm
        '40': 25.3 cm
        '41': 26 cm
        '42': 26.7 cm
        '43': 27.3 cm
    UK size:
      follows: size
      values: {'36': '3.5', '37': '4', '38': '5', '39': '6', '40': '6.5', '41': '7.5', '42': '8', '43': '9'}
groups:
  trainers:
    fallback: sports shoe
    words: sneaker | sport | running
    colours: White | Black | Grey | Navy | Olive | Sand | Red | Blue
    facts:
      lace length: *short_laces
      removable insole: *removable
      squeaks: *squeaks
    fits: &laced {shoelaces: lace length, shoe cleaner: care group}
    accessories: shoelaces | insoles | shoe cleaner
    bundle: shoelaces | shoe cleaner
    phrases: >-
      The collar is padded around the ankle. | The shape is plain enough to go with anything. |
      The eyelets are reinforced. | A firm heel cup holds the foot in place. | The tongue stays where you put it. |
      Branding is kept to the inside. | The toe is double-stitched.
    praise: >-
      Goes with everything I own. | The soles are wearing well. | I walked all over town in them. |
      No slipping at the heel. | The stitching is tidy. | Still looks sharp after months.
    gripes: >-
      The edge of the sole marks quickly. | The laces come undone. | The toe creased early. |
      Grit lodges in the tread.
    types:
      sneaker:
        hints: cupsole | colorway | colourway | midsole | outsole
        also: trainer | plimsoll | court shoe | skate shoe | tennis shoe | canvas shoe | slip-on sneaker | slip-on
        shape: sneaker
        price: 95
        materials: Leather | Canvas | Suede
        use: everyday wear | city miles | casual offices
        substitutes: high-top | running shoe
      high-top:
        also: high top sneaker
        shape: high_top
        price: 90
        materials: Canvas | Leather
        use: weekends | gigs and skate parks
        facts:
          lace length: *long_laces
        substitutes: sneaker
      running shoe:
        also: runner | training shoe | gym shoe | racing flat
        shape: runner
        price: 125
        grams: 270
        materials: Mesh | Recycled polyester
        colours: trail
        use: daily training | long road runs
        titled: width | support
        facts:
          squeaks: null
          drop: &drop The heel-to-toe drop is {}. | The heel sits {} above the forefoot. | 4 mm | 8 mm | 10 mm
          cushioning: *cushioning
          support: It is a {} shoe. | The support category is {}. | Neutral | Neutral | Stability
        phrases: &run_phrases >-
          The sole is curved to roll you forward. | Grooves under the forefoot let it flex. |
          An extra eyelet locks the heel. | Our testers ran in it for a full season. |
          The tongue is held so that it cannot slide. | The inside has few seams to rub.
        praise: &run_praise >-
          No blisters on my longest run. | My heel stays locked in. | The tread is lasting well. |
          I stop noticing them after the first mile. | Got me through a full training block.
        gripes: &run_gripes >-
          The laces need a double knot. | Stones lodge in the tread. | The midsole stains. |
          The heel lining is wearing already.
        substitutes: trail shoe | sneaker
        bundle: insoles | shoelaces
      trail shoe:
        also: trail runner | approach shoe | hiking shoe | walking shoe
        shape: trail_shoe
        price: 135
        grams: 320
        materials: Mesh | Ripstop nylon
        colours: trail
        use: mud and loose rock | fast days in the hills
        facts:
          sole: &rubber The sole is {}. | The tread is cut from {}. | Rubber | Recycled rubber
          squeaks: null
          drop: *drop
          lug depth: The lugs are {} deep. | It grips with {} lugs. | 3 mm | 4 mm | 6 mm
          waterproof: *waterproof
        phrases: *run_phrases
        praise: *run_praise
        gripes: *run_gripes
        substitutes: running shoe | hiking boot
      sports shoe:
        also: athletic shoe | cycling shoe | golf shoe | climbing shoe | basketball shoe | dance shoe | water shoe
        broad: true
        shape: runner
        price: 95
        use: training and match days | regular sport
        materials: Mesh | Faux leather
        fits: {}
        gripes: The edge of the sole marks quickly. | The toe creased early. | Stiff for the first week.
        phrases: >-
          A firm heel cup holds the foot in place. | Let them air after each session. |
          Tried by people who train every week. | The seams are kept away from the toes.
        praise: >-
          No slipping at the heel. | The soles are wearing well. | Comfortable through a long session. |
          The stitching is tidy.
        facts:
          lace length: null
          sole: null
      football boot:
        also: soccer cleat | cleats | rugby boot | baseball cleat | track spikes
        shape: football_boot
        price: 95
        use: match days | training on grass
        materials: Faux leather | Leather
        colours: Black | White | Red | Blue | Orange
        praise: A good feel for the ball. | No slipping on wet grass. | Lasted the whole season. | No blisters.
        phrases: >-
          Knock the mud off before it dries. | A firm heel cup holds the foot in place. |
          The studs are spaced for quick turns. | The toe is double-stitched.
        facts:
          sole: null
          squeaks: null
          ground: The studs are made for {}. | Firm ground | Soft ground | Artificial grass
  boots:
    fallback: boot
    facts:
      sole: *rubber
      waterproof: *waterproof
      breaking in: *breaking
    phrases: >-
      A stiffener keeps the heel in shape. | The sole is treaded for wet ground. |
      The seams that take the strain are sewn twice. | Let them dry away from a radiator. |
      The ankle is shaped so that it does not pinch. | Made to see out many winters. | A shank supports the arch.
    praise: >-
      Sure-footed on wet pavements. | The soles are wearing well. | Solidly made. | My ankles feel well held. |
      Worn every day since autumn. | They clean up well.
    gripes: >-
      The toe scuffs easily. | Mud sticks in the tread. | A struggle to get off at the end of the day. |
      Too warm to keep on indoors.
    types:
      lace-up boot:
        also: work boot | desert boot | chukka | combat boot | safety boot
        shape: boot
        price: 180
        use: autumn and winter | hard daily wear
        facts:
          construction: *construction
          resoleable: *resoleable
          lace length: *long_laces
        fits: *laced
        substitutes: chelsea boot | hiking boot
        accessories: shoelaces | shoe cleaner | shoe brush
        bundle: shoe cleaner | shoe brush
      chelsea boot:
        shape: chelsea
        price: 175
        use: work and evenings out | quick exits
        facts:
          construction: *construction
          resoleable: *resoleable
        fits: &unlaced {shoe cleaner: care group}
        substitutes: lace-up boot
        accessories: shoe cleaner | shoe brush | insoles
        bundle: shoe cleaner | shoe brush
      hiking boot:
        also: walking boot
        shape: hiking_boot
        price: 190
        grams: 620
        use: rough paths and heavy packs | long days on the hill
        facts:
          waterproof:
            <<: *waterproof
            values: {'*': Yes | Yes | No}
            listed: true
          lining:
            follows: waterproof
            values: {Yes: Waterproof membrane, No: Breathable mesh}
            says: The lining is a {}. | Inside is a {}.
          lace length: *long_laces
        fits: *laced
        substitutes: trail shoe | lace-up boot
        accessories: shoelaces | insoles | shoe cleaner
        bundle: insoles | shoe cleaner
      rain boot:
        also: wellington | welly | gumboot | wellies
        shape: wellington
        price: 75
        materials: Rubber
        colours: trail
        use: puddles and muddy fields | festivals and allotments
        facts:
          care group: null
          breaking in: null
          waterproof:
            values: Yes
            says: It is fully waterproof. | It is waterproof to the top of the leg.
          lining: The lining is {}. | Inside is a layer of {}. | Cotton | Fleece | Neoprene | +15%
          calf girth:
            follows: width
            values: {Standard: 38 cm | 40 cm, Wide: 44 cm | 46 cm}
            says: The leg measures {} around the calf. | It takes a calf of up to {}.
        substitutes: hiking boot
        accessories: insoles
        bundle: insoles
      boot:
        also: ankle boot | bootie
        broad: true
        shape: boot | chelsea
        price: 150
        use: autumn and winter | wet pavements
      knee-high boot:
        also: tall boot | riding boot | cowboy boot | western boot | over-the-knee boot
        shape: tall_boot
        price: 210
        use: skirts and dresses | cold days in town
        facts:
          shaft height: The shaft is {} tall. | 36 cm | 39 cm | 42 cm
      snow boot:
        also: winter boot | insulated boot | sheepskin boot
        shape: snow_boot
        price: 130
        use: snow and slush | freezing mornings
        materials: Nylon | Suede
        facts:
          comfort rating: It is rated down to {}. | -10 °C | -20 °C | -30 °C | +15%
  smart:
    fallback: dress shoe
    words: formal | dress shoe
    facts:
      sole: The sole is {}. | It stands on a sole of {}. | Rubber | Leather
      breaking in: *breaking
      squeaks: *squeaks
    fits: *unlaced
    accessories: shoe cleaner | shoe brush | insoles
    bundle: shoe cleaner | shoe brush
    phrases: >-
      The upper is cut and closed by hand. | The heel is lined to stop it slipping. |
      A day's rest between wears will lengthen its life. | The line is clean, with no hardware. |
      The top edge is folded so that it does not bite. | Smart enough for a wedding, plain enough for a Monday.
    praise: >-
      Smart without being showy. | The finish is very even. | Got me through a whole wedding. |
      I get compliments at work. | The shape is elegant. | Works with tailoring or jeans.
    gripes: >-
      The toe scuffs easily. | The heel tip is wearing quickly. | The lining marked my socks. |
      Slippery on wet leaves.
    types:
      derby shoe:
        also: oxford | brogue | derby | monk strap | wingtip | lace-up shoe
        shape: derby
        price: 165
        use: the office and occasions | interviews and weddings
        facts:
          construction: *construction
          resoleable: *resoleable
          lace length: {<<: *short_laces, values: 75 cm}
        fits: *laced
        accessories: shoelaces | shoe cleaner | shoe brush
        substitutes: loafer | chelsea boot
      loafer:
        also: moccasin | boat shoe | penny loafer | driving shoe | espadrille
        shape: loafer
        price: 140
        use: smart-casual days | summer in the city
        facts:
          construction: *construction
          resoleable: *resoleable
        substitutes: derby shoe | ballet flat
      ballet flat:
        also: flat | ballerina | mary jane | ballet pump
        shape: flat_shoe
        price: 95
        department: Women
        colours: leather | Red | Nude | Cream
        use: days on the go | desk to dinner
        facts:
          size: 36 | 37 | 38 | 39 | 40 | 41
          cushioning: *cushioning
        substitutes: loafer | block heel
      block heel:
        also: >-
          heel | high heel | stiletto | heeled pump | wedge | slingback | heeled sandal | kitten heel | pump | court
          shoe
        shape: heel
        price: 130
        department: Women
        colours: leather | Red | Nude | Cream
        use: long evenings | weddings and parties
        facts:
          size: 36 | 37 | 38 | 39 | 40 | 41
          heel height: The heel is {} high. | It lifts you by {}. | 5 cm | 6 cm | 7 cm
          cushioning: *cushioning
        substitutes: ballet flat
      dress shoe:
        also: formal shoe | smart shoe
        broad: true
        shape: derby | loafer
        price: 140
        use: the office | formal occasions
  summer:
    fallback: shoe
    facts:
      cushioning: *cushioning
    fits: *unlaced
    accessories: shoe cleaner | shoe brush
    types:
      sandal:
        also: slide | slider | gladiator sandal
        shape: sandal
        price: 70
        use: hot pavements | holidays | slow summer days
        facts:
          arch support: &arch
            values: Yes | No | ?
            says:
              Yes: It is contoured to support the arch. | There is support under the arch.
              No: It is flat with no arch support. | There is no arch support.
            reviews: {Yes: I can feel the support under my arches., No: Completely flat under the arch.}
          breaking in:
            <<: *breaking
            values: Not needed | A few days | ?
        phrases: >-
          Both straps adjust at the buckle. | Nothing sits between the toes. |
          The footbed takes the shape of your foot. | The strap edges are smoothed. | A low rim protects the toes. |
          It packs flat in a suitcase.
        praise: >-
          Lived in them all summer. | The buckles feel solid. | Easy to slip on. |
          Good with shorts or linen trousers. | The soles are wearing well.
        gripes: >-
          The footbed darkens quickly. | Grit gets under my heel. | The buckles are fiddly. |
          They slap a little on stairs.
        substitutes: sneaker | loafer
        bundle: shoe cleaner
      slipper:
        also: mule | clog | house shoe
        shape: slipper
        price: 52
        materials: Wool | Suede
        colours: clothes
        use: cold floors | slow mornings | working from home
        facts:
          sole: The sole is {}. | Underneath is {}. | Rubber | Felt | Suede
          outdoor use:
            follows: sole
            values: {Rubber: Yes, '*': No}
            says:
              Yes: The sole is fit for outdoor use. | You can wear it out to the garden.
              No: It is for indoor use only. | The sole is not made for outdoors.
          lining: The lining is {}. | Your foot rests on {}. | Fleece | Wool | Sheepskin | +18%
        phrases: >-
          The open back lets you step straight in. | The collar is soft against the instep. |
          Made to be worn with or without socks. | An easy present to get right. |
          The upper is stitched to the sole all round. | The first thing on when you get home.
        praise: >-
          My feet are finally warm. | I put them on as soon as I am home. | So easy to step into. |
          Bought a second pair for guests. | Still in good shape after a winter.
        gripes: >-
          The lining flattens at the heel. | They slip off on the stairs. | Too warm for summer. |
          They shed fluff at first.
      flip-flop:
        also: flip flops | thong sandal
        shape: flip_flops
        price: 22
        use: the beach | the poolside
        materials: Rubber | Foam
        colours: bright | Black | Navy
        accessories: ''
        bundle: ''
        titled: ''
        fits: {}
        phrases: >-
          Rinse off the sand and leave to dry. | Light enough for any beach bag. | The toe post is smooth. |
          The footbed is textured for wet feet.
        praise: Worn all summer. | No rubbing between the toes. | Dry in minutes. | Good grip by the pool.
        gripes: They slap as I walk. | The footbed marks. | Hot if left in the sun.
        facts:
          sole: null
          care group: null
  shoe care:
    fallback: shoe accessory
    words: lace | insole
    titled: ''
    accessories: ''
    facts: *unworn
    types:
      shoelaces:
        also: laces | bootlaces | shoe lace
        shape: shoelaces
        price: 6
        materials: Cotton | Polyester
        colours: Black | White | Brown | Tan | Navy | Red | Grey
        use: freshening up an old pair | keeping as spares
        size: lace length
        titled: profile
        titles: >-
          {line} {feature} {noun}, {size} | {feature} {material} {noun}, {size} | {brand} {noun}, {size} |
          {line} {noun} in {colour}
        facts:
          lace length: >-
            Each lace is {} long. | Tip to tip, each measures {}. | 75 cm | 100 cm | 120 cm | 140 cm | 160 cm | +6%
          profile: The braid is {}. | These have a {} profile. | Flat | Round
          waxed:
            follows: material
            values: {Cotton: Yes | No, '*': No}
            says:
              Yes: The braid is waxed. | A coat of wax adds a slight sheen.
              No: The braid is unwaxed. | There is no wax coating.
          stays tied:
            values: Yes | Yes | No | ?
            reviews:
              Yes: The knot holds all day. | Never once come undone.
              No: The knot keeps slipping. | I am forever retying them.
        phrases: >-
          Sold as a pair. | Measure your old laces to choose a length. | The tips are crimped in metal. |
          Tightly braided to resist fraying. | The cheapest way to renew a shoe. | Dyed right through.
        praise: >-
          Made my old shoes look new. | No fraying so far. | The tips thread easily. | Better than the originals. |
          The colour has held.
        gripes: >-
          One tip came loose. | The kinks took days to drop out. | The braid picks up dirt. |
          The two differ slightly in length.
        accessories: shoe cleaner
      insoles:
        also: footbed | inner sole | shoe insert
        shape: insoles
        price: 20
        materials: Foam | Leather | Wool
        colours: Blue | Charcoal | Tan | Grey
        use: long days on your feet | reviving a tired pair
        facts:
          size: 38 | 39 | 40 | 41 | 42 | 43
          thickness: The heel is {} thick. | It adds {} under the heel. | 3 mm | 5 mm | 7 mm | +10%
          arch support: *arch
          cushioning: *cushioning
          trim to fit:
            values: Yes | No | ?
            says:
              Yes: The toe can be trimmed to fit. | Trim the front with scissors if you need to.
              No: The edges must not be trimmed. | It is not made to be trimmed.
        phrases: >-
          Sold as a pair. | Take out the old insoles first if you can. | Small holes let the forefoot breathe. |
          The underside grips the shoe. | Air them overnight now and then. | A pad sits under the heel.
        praise: >-
          My feet ache less by evening. | No sliding about. | Gave my boots another year. |
          Easy to move between shoes. | No smell after months.
        gripes: The print wore off quickly. | The edges curl a little. | My shoes feel tighter now. | Slow to dry.
      shoe cleaner:
        also: shoe polish | shoe cream | shoe care kit
        shape: lotion
        price: 12
        materials: ''
        colours: ''
        packaging: packaging
        use: a Sunday evening clean | lifting everyday marks
        size: volume
        unit_price: true
        titled: care group
        titles: '{line} {feature} {noun} | {brand} {feature} {noun} | {feature} {noun}, {size}'
        facts:
          care group:
            values: Smooth leather | Suede | Textile
            says: It is made for {}. | Use it on {} only.
            listed: true
          volume: The bottle holds {}. | You get {}. | 100 ml | 200 ml | +60%
          repels water:
            values: Yes | No | ?
            says:
              Yes: It leaves a water-repellent finish.
              No: It cleans without adding water repellency.
          solvent free:
            values: Yes | Yes | No | ?
            says: {Yes: The formula is solvent free., No: It contains solvent so open a window.}
          smell:
            values: Faint | Strong | ?
            reviews: The smell is {}. | It has a {} smell.
        phrases: >-
          Brush off loose dirt first. | Try it on a hidden spot before you start. | Work it in with small circles. |
          Leave shoes to dry overnight. | A little does a whole pair. | It is what we use on our own display pairs.
        praise: >-
          Lifted marks I had given up on. | No streaks. | Quick to use. | The colour came back nicely. |
          One bottle lasts ages.
        gripes: >-
          Old stains needed several goes. | The cap dribbles. | The instructions are tiny. | It takes a while to dry.
        accessories: shoe brush
        bundle: shoe brush
      shoe brush:
        also: polishing brush
        shape: shoe_brush
        price: 14
        materials: Beech
        colours: ''
        use: shifting dried mud | a quick buff by the door
        size: length
        titles: '{line} {noun} | {brand} {grade} {noun} | {line} {noun}, {size}'
        facts:
          bristles: The bristles are {}. | It is filled with {}. | Nylon | Plant fibre | Horsehair | +20%
          stiffness:
            follows: bristles
            values: {Horsehair: Soft, Nylon: Medium | Stiff, Plant fibre: Stiff}
            says: The bristles are {}.
            reviews: The bristles feel {}.
          length: It is {} long. | The block measures {}. | 12 cm | 15 cm | 18 cm | +15%
          sheds:
            values: No | No | Yes | ?
            reviews: {Yes: It sheds bristles every time., No: It has not lost a bristle.}
        phrases: >-
          A groove along each side gives a sure grip. | The tufts are set close together. |
          Keep one for light shoes and one for dark. | Store it bristles up. | The block is sanded smooth. |
          Use short, quick strokes.
        praise: >-
          Sits well in the hand. | Makes quick work of a pair. | Nicely finished. | Gets into the seams. |
          Should last for years.
        gripes: >-
          The wood stains easily. | There is no hole to hang it by. | It is hard to clean. |
          It had an odd smell at first.
        accessories: shoe cleaner
      shoe accessory:
        also: shoe tree | shoe horn | gaiters | shoe grips | heel grips
        broad: true
        shape: shoe_brush | insoles
        price: 14
        use: looking after your shoes | getting more wear from a pair
        materials: ''
        phrases: >-
          Our own fitters use the same. | A small thing that helps a pair last. | Worth keeping by the front door. |
          Simple to use.
        praise: Does the job. | My shoes are the better for it. | Well made. | I have bought a spare.
        gripes: Dear for what it is. | The instructions are brief. | Easy to mislay.
        facts:
          made in: *origin
          recyclable packaging: *recyclable
  shoes:
    fallback: shoe
    types:
      shoe:
        hints: outsole | midsole | sole | upper | toe box | shoe size
        also: footwear | casual shoe | kids shoe
        broad: true
        shape: sneaker | derby
        price: 95
        use: everyday wear | days on your feet
        phrases: >-
          The shape was refined over several fittings. | Let them air between wears. |
          The edges are finished so that they do not rub. | Easy to wear with most things. |
          The sole is made for daily use.
        praise: >-
          Comfortable all day. | The soles are wearing well. | The stitching is tidy. | Still look good after months.
        gripes: They scuff easily. | Stiff for the first week. | Grit lodges in the sole.
