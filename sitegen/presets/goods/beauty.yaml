goods: skin care, hair care and make-up
fallback: beauty product
words: beauty | cosmetic | personal care | grooming | toiletry | health and beauty
suffixes: Beauty | Apothecary | Botanicals | Skin
taglines: Simple care that works | Kind to skin, every day | A shorter routine, done well
origin: at a kitchen table covered in sample jars
test: used for six weeks by a panel of volunteers
# Facts that several types take by alias.
shared:
  fragrance free: &fragrance_free
    values: Yes | No | ?
    says:
      Yes: It is fragrance free. | No fragrance is added.
      No: It contains added fragrance. | The formula is fragranced.
    reviews:
      Yes: No perfume in it at all. | Glad to find one without fragrance.
      No: It is definitely perfumed. | You can smell the added fragrance.
  scent strength: &strength
    values: Subtle | Moderate | Strong | ?
    says: The scent is {}. | Expect a {} scent.
    reviews: I would call the scent {}. | The smell is {} to my nose.
  sulphate free: &sulphates
    values: Yes | Yes | No | ?
    says:
      Yes: It is sulphate free. | It cleans without sulphates.
      No: It contains sulphates. | The lather comes from sulphates.
  absorbs: &absorbs
    values: Quickly | Quickly | Slowly | ?
    says: It sinks in {}. | It absorbs {}.
    reviews: It soaks in {}. | On me it absorbs {}.
  wear: &wear
    values: 4 hours | 6 hours | 8 hours | ?
    says: It wears for about {}. | Expect around {} of wear.
    reviews: I get about {} out of it. | Lasted roughly {} on me.
  finish: &finish
    values: Matte | Satin | Dewy
    says: The finish is {}. | It leaves a {} finish.
    reviews: A true {} finish. | It looks {} on me.
  spf: &spf
    values: SPF 15 | SPF 30
    says: Rated {:}. | It gives {:} protection.
  blade fitting: &fitting
    values: Click-on | Slide-on | Twist-lock
    says: The fitting is {}. | It uses the {} fitting.
    listed: true
  tool: &tool {vegan: null, use within: null}
  unscented: &unscented
    values: Yes | No | ?
    says:
      Yes: It is fragrance free. | No fragrance is added.
      No: It has an added fragrance.
  guarantee: &guarantee Guaranteed for {}. | The maker's guarantee runs for {}. | 1 year | 2 years | 3 years | +5%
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
defaults:
  packaging: pastel
  size: volume
  unit_price: true
  titled: key ingredient
  titles: >-
    {line} {noun} | {feature} {noun} | {line} {feature} {noun} | {feature} {noun}, {size} | {brand} {feature} {noun} |
    {brand} {grade} {noun} | {line} {noun} in {colour}
  facts:
    vegan:
      values: Yes | Yes | No | ?
      says:
        Yes: The formula is vegan. | Nothing in it comes from animals.
        No: The formula is not vegan. | It contains an ingredient of animal origin.
    use within: Use within {} of opening. | Once open, it keeps for {}. | 6 months | 12 months | 12 months
groups:
  skin care:
    fallback: skin care product
    words: skincare | skin | face
    facts:
      volume: Each holds {}. | You get {}. | 30 ml | 50 ml | 100 ml | +40%
      skin type: >-
        Suits {} skin. | It is formulated for {} skin. | We suggest it for {} skin. | Dry | Oily | Sensitive |
        Combination
      key ingredient:
        follows: skin type
        values:
          Dry: Rosehip | Squalane | Hyaluronic acid | Ceramide
          Oily: Niacinamide | Green tea | Salicylic acid
          Sensitive: Oat | Ceramide | Aloe
          Combination: Niacinamide | Hyaluronic acid | Vitamin C
        says: The formula is built around {}. | The key ingredient is {}. | It puts {} to work.
      fragrance free:
        <<: *fragrance_free
        follows: skin type
        values:
          Sensitive: Yes
          '*': Yes | No | No | ?
    phrases: >-
      A little goes a long way. | Patch test first, as with anything new. | It slots into any routine. |
      The full list of ingredients is on the pack. | Take it down the neck as well. |
      Give it a few weeks of steady use. | Keep it clear of the eyes.
    praise: >-
      It has become part of my routine. | My skin looks calmer. | No irritation at all. | Sits well under make-up. |
      My skin feels softer in the morning. | On my third one already.
    gripes: >-
      It ran out sooner than I hoped. | The last of it is hard to get out. | It took weeks to see any difference. |
      It stung when it got near my eyes. | The print rubs off the pack.
    types:
      cleanser:
        also: >-
          face wash | cleansing gel | micellar water | make-up remover | makeup remover | cleansing balm | facial wash
        shape: pump
        price: 22
        use: morning and evening cleansing | washing the day off
        facts:
          volume: Each holds {}. | The bottle contains {}. | 100 ml | 150 ml | 200 ml | +25%
          texture:
            follows: skin type
            values: {Dry | Sensitive: Cream | Milk, '*': Gel | Foam}
            says: It is a {} cleanser. | It comes out as a {}.
          removes make-up:
            values: Yes | No | ?
            says: {Yes: It removes make-up too., No: It is not meant to remove make-up.}
            reviews: {Yes: Takes all my make-up off in one go., No: It does not shift make-up.}
        phrases: >-
          Massage into damp skin and rinse. | One pump is enough. | Use lukewarm water. | The pump locks for travel. |
          It is balanced to the skin's own acidity. | Pat dry, without rubbing.
        praise: >-
          No tight feeling afterwards. | Rinses clean. | My skin looks clearer. | One pump really is enough. |
          On my third bottle.
        substitutes: face mask
        accessories: toner | moisturiser
        bundle: toner | moisturiser
      serum:
        also: ampoule | face serum | eye serum | skin concentrate
        shape: dropper
        price: 42
        use: a targeted step before moisturising | a simple evening routine
        facts:
          volume: Each holds {}. | The bottle contains {}. | 15 ml | 30 ml | 50 ml | +50%
          absorbs: *absorbs
        substitutes: face oil
        accessories: moisturiser | sunscreen
        bundle: cleanser | moisturiser
      face oil:
        also: facial oil | beard oil
        shape: dropper
        packaging: Amber | Straw | Mocha
        price: 38
        use: the last step at night | winter skin
        facts:
          volume: Each holds {}. | The bottle contains {}. | 15 ml | 30 ml | 50 ml | +50%
          skin type: Suits {} skin. | It is blended for {} skin. | Dry | Sensitive | Combination
          key ingredient: >-
            The blend is built around {}. | The key ingredient is {}. | Rosehip | Squalane | Jojoba | Argan
          absorbs: *absorbs
        substitutes: serum
        accessories: cleanser
      moisturiser:
        also: >-
          moisturizer | face cream | night cream | day cream | eye cream | facial cream | anti-ageing cream | anti-aging
          cream | hydrating cream | gel cream | cream | hydrator
        shape: cream_jar
        price: 34
        use: lasting comfort | everyday care
        facts:
          texture:
            follows: skin type
            values: {Dry: Rich, Oily: Light, '*': Light | Rich}
            says: The texture is {}. | It is a {} cream.
            reviews: It feels {} on the skin.
          absorbs:
            <<: *absorbs
            follows: texture
            values:
              Light: Quickly
              Rich: Slowly | ?
        substitutes: face oil
        accessories: serum | sunscreen
        bundle: cleanser | serum
      toner:
        also: face mist | essence
        shape: lotion
        price: 20
        use: refreshing skin after cleansing | a quick step before serum
        facts:
          volume: Each holds {}. | The bottle contains {}. | 100 ml | 150 ml | 200 ml | +25%
          alcohol free:
            follows: skin type
            values:
              Dry | Sensitive: Yes
              '*': Yes | No | ?
            says: {Yes: It is alcohol free. | There is no alcohol in it., No: It contains alcohol.}
        accessories: cleanser | serum
      face mask:
        also: exfoliator | clay mask | sheet mask | face scrub | facial peel | mask
        shape: tube | cream_jar
        price: 26
        use: a weekly reset | the night before a big day
        facts:
          leave on for: Leave it on for {}. | Rinse after {}. | 5 minutes | 10 minutes | 15 minutes
        praise: >-
          My skin looks brighter afterwards. | Rinses off easily. | A Sunday ritual now. | No redness afterwards. |
          It spreads evenly.
        accessories: cleanser | moisturiser
      sunscreen:
        hints: spf
        also: sun cream | sunblock | sun lotion | after sun
        shape: tube
        price: 24
        use: daily protection | days outdoors
        titled: protection
        facts:
          key ingredient: null
          protection: Rated {:}. | It gives {:} protection. | SPF 30 | SPF 50 | +8%
          filter: The filters are {}. | It uses {} filters. | Mineral | Chemical
          white cast:
            follows: filter
            values:
              Mineral: Yes | Yes | No | ?
              Chemical: No | ?
            reviews:
              Yes: It leaves a white cast on me. | I look a bit chalky in it.
              No: No white cast at all. | It goes on completely clear.
          water resistant:
            values: Yes | No | ?
            says: {Yes: It is water resistant., No: It is not water resistant.}
        phrases: >-
          Apply generously before going out. | Top it up through the day. | Do not forget ears and neck. |
          It guards against both UVA and UVB. | Make it the last step of the morning. |
          Keep the tube out of direct sun.
        praise: >-
          No burning on a week away. | Sits well under make-up. | It spreads easily. |
          The first one I wear every day. | No breakouts.
        gripes: >-
          It ran out sooner than I hoped. | It marks white collars. | It stung when it got near my eyes. |
          The cap gets messy.
        accessories: cleanser | moisturiser
      skin care product:
        also: skincare set | skin treatment | spot treatment | balm | peel | face scrub | facial
        broad: true
        shape: cream_jar | pump | tube
        price: 30
        use: a daily routine | morning and evening
      lip balm:
        also: lip salve | lip butter | lip care
        shape: lip_balm
        price: 7
        use: dry lips | cold and windy days
        size: net weight
        titled: flavour
        phrases: >-
          Apply as often as you like. | Small enough for any pocket. | A little goes a long way. |
          Good last thing at night.
        praise: My lips are much softer. | I keep one in every coat. | Not at all sticky. | On my third one already.
        gripes: Softens in a warm pocket. | Easy to lose. | The print rubs off.
        facts:
          volume: null
          skin type: null
          key ingredient: null
          fragrance free: null
          net weight: Each holds {}. | 4 g | 8 g | +50%
          flavour: The flavour is {}. | Mint | Vanilla | Cherry | Coconut
  hair care:
    fallback: hair product
    words: hair | haircare
    facts:
      volume: Each holds {}. | You get {}. | 250 ml | 400 ml | 750 ml | +40%
      hair type: Suits {} hair. | It is formulated for {} hair. | Fine | Curly | Dry | Coloured
      key ingredient:
        follows: hair type
        values:
          Fine: Rosemary | Rice protein
          Curly: Coconut | Shea
          Dry: Argan | Shea
          Coloured: Quinoa | Argan
        says: Made with {}. | The key ingredient is {}.
      scent strength: *strength
      silicone free:
        values: Yes | No | ?
        says:
          Yes: It is silicone free. | There are no silicones.
          No: It contains silicones. | Silicones add slip.
    phrases: >-
      Developed with a working salon. | Start with less than you think you need. | Finish with a cool rinse. |
      Work it through thoroughly wet hair. | It performs in hard water too. | Mild enough for every wash.
    praise: >-
      My hair has more shine. | Rinses out easily. | My hairdresser noticed. | Fewer tangles. | My scalp is happy. |
      I can go an extra day between washes.
    gripes: >-
      Slippery to hold in the shower. | The last of it is hard to get out. | My hair took a while to adjust. |
      I need more than the label says.
    types:
      shampoo:
        also: dry shampoo | shampoo bar
        shape: lotion | pump
        price: 19
        use: frequent washing | wash day
        facts:
          sulphate free: *sulphates
        fits: {conditioner: hair type}
        accessories: conditioner
        bundle: conditioner
      conditioner:
        also: hair mask | leave-in conditioner | hair treatment
        shape: tube | lotion
        price: 21
        use: easy detangling | softer lengths
        facts:
          leave on for: Leave it on for {}. | Rinse after {}. | 2 minutes | 3 minutes | 5 minutes
        accessories: shampoo
      hair product:
        also: hair care set | scalp treatment
        broad: true
        shape: lotion | pump
        price: 20
        use: everyday hair care | salon results at home
        phrases: &hair_phrases >-
          Developed with a working salon. | Start with less than you think you need. | The directions are on the pack. |
          A little goes a long way.
        praise: &hair_praise My hairdresser noticed. | Easy to use. | My hair behaves better. | Lasts for ages.
      hair styling cream:
        also: pomade | hair wax | hair gel | hair clay | hair mousse | curl cream | hair oil
        shape: cream_jar
        price: 18
        use: shaping and holding a style | taming flyaways
        phrases: *hair_phrases
        praise: *hair_praise
        facts:
          volume: Each holds {}. | 75 ml | 100 ml | 150 ml | +25%
          hold: The hold is {}. | Light | Medium | Firm
      hairspray:
        also: hair spray | texture spray | heat protectant
        shape: aerosol
        price: 15
        use: setting a style | humid days
        phrases: *hair_phrases
        praise: *hair_praise
        facts:
          hold: The hold is {}. | Light | Medium | Firm
      hair dye:
        also: hair colour | hair color | root touch-up | hair bleach
        shape: hair_dye
        price: 14
        use: colouring at home | covering grey
        colours: Black | Brown | Caramel | Straw | Rust | Burgundy
        titled: permanence
        phrases: >-
          Do a patch test two days ahead. | The directions are on the pack. | Keep an old towel to hand. |
          Developed with a working salon.
        praise: The shade came out even. | Easy to apply. | My hair still feels soft.
        gripes: Stained the sink. | Came out a little darker. | Long hair needs two.
        facts:
          volume: Each holds {}. | 60 ml | 120 ml | +50%
          permanence: The colour is {}. | Semi-permanent | Permanent
  body:
    fallback: body care product
    words: bath | body care
    titled: scent
    facts:
      volume: Each holds {}. | You get {}. | 100 ml | 250 ml | 400 ml | +40%
      scent:
        values: Lavender | Bergamot | Cedar | Fig | Neroli | Unscented
        says:
          Unscented: It is unscented. | No scent is added.
          '*': It smells of {}. | It is scented with {}.
      scent strength:
        <<: *strength
        follows: scent
        values:
          Lavender | Bergamot | Cedar | Fig | Neroli: Subtle | Moderate | Strong | ?
    looks:
      Lavender: Lilac
      Bergamot: Sage | Straw
      Cedar: Forest green | Terracotta
      Fig: Plum
      Neroli: Cream | Coral
      Unscented: White
    phrases: >-
      Made in small batches. | Plain enough to share a bathroom shelf. | Glycerin keeps skin comfortable. |
      The full list of ingredients is on the pack. | A small lift to an ordinary morning. |
      Most of our staff use it at home.
    praise: >-
      Kind to my skin. | Lasts for ages. | The whole household uses it. | Looks good in the bathroom. |
      No irritation at all.
    gripes: >-
      It ran out sooner than I hoped. | The packaging is fiddly. | The packaging does not like getting wet. |
      Dear for something I use daily.
    types:
      body wash:
        also: shower gel | hand wash | bubble bath | liquid soap | bath oil | shower cream
        shape: pump
        price: 17
        use: the morning shower | washing off the gym
        facts:
          sulphate free: *sulphates
        substitutes: soap
        accessories: body lotion
        bundle: body lotion | deodorant
      body lotion:
        also: >-
          lotion | hand cream | body butter | body scrub | body cream | body oil | foot cream | body milk | self tan |
          scrub
        shape: tube | cream_jar
        price: 20
        use: dry skin | softening skin after a bath
        facts:
          absorbs: *absorbs
        accessories: body wash
      soap:
        also: soap bar
        shape: soap
        price: 8
        use: hands and body | the guest bathroom
        size: pack size
        titles: '{line} {noun} | {feature} {noun} | {line} {feature} {noun} | {brand} {feature} {noun}'
        facts:
          use within: null
          volume: null
          net weight: Each bar weighs {}. | One bar is {}. | 100 g | 150 g | +35%
          pack size: {values: Single | Pack of 3, step: 170, listed: true}
          palm oil:
            values: No | No | Yes | ?
            says: {Yes: It contains palm oil., No: It is made without palm oil.}
        substitutes: body wash
        accessories: body lotion
      deodorant:
        also: antiperspirant | body spray | roll-on
        shape: stick
        price: 12
        use: all-day freshness | work and workouts
        facts:
          volume: Each holds {}. | You get {}. | 50 ml | 75 ml | +30%
          aluminium free:
            values: Yes | Yes | No
            says:
              Yes: It is aluminium free. | There are no aluminium salts.
              No: It contains aluminium salts.
          marks clothes:
            values: No | Yes | ? | ?
            reviews: {Yes: It leaves white marks on dark tops., No: No marks on my black shirts.}
        accessories: body wash
      body care product:
        also: bath set | bath and body set | talc
        broad: true
        shape: lotion | pump
        price: 16
        use: the daily wash | a bathroom treat
      bath salts:
        also: bath soak | bath bomb | epsom salts | bath fizzer
        shape: jam_jar
        price: 16
        use: a long soak | winding down
        size: net weight
        facts:
          volume: null
          net weight: Each holds {}. | 250 g | 500 g | 1 kg | +55%
      essential oil:
        also: aromatherapy oil | massage oil | diffuser oil
        shape: dropper
        price: 13
        use: diffusers and massage blends | winding down
        phrases: >-
          Dilute before use on skin. | A few drops are enough. | Keep away from sunlight. | Bottled in small batches.
        facts:
          volume: Each holds {}. | 10 ml | 30 ml | +90%
  shaving:
    fallback: shaving product
    words: shave
    titled: blade fitting
    types:
      razor:
        also: safety razor | razor handle
        shape: razor
        price: 22
        grams: 60
        materials: Aluminium | Recycled plastic
        colours: Black | Navy | Sage | Pink | Silver
        packaging: ''
        unit_price: false
        use: a close daily shave | face or body
        titles: '{line} {noun} | {line} {material} {noun} | {line} {feature} {noun} | {line} {noun} in {colour}'
        facts:
          <<: *tool
          blade fitting: *fitting
          pivoting head:
            values: Yes | Yes | No
            says: {Yes: The head pivots to follow the skin., No: The head is fixed and does not pivot.}
          heads included: It comes with {} blade heads. | There are {} blade heads in the box. | 2 | 3 | 4 | +12%
          wall holder:
            values: Yes | No | ?
            says: {Yes: A wall holder is included., No: No wall holder is included.}
        phrases: >-
          Keep the handle and change only the head. | The grip is ridged for wet hands. | Use short, light strokes. |
          Rinse and let it dry between shaves. | It is balanced to do the work for you. |
          Slim enough for any wash bag.
        praise: >-
          Sits well in the hand. | Far fewer nicks. | The heads change in a second. | Looks good by the basin. |
          No slipping in the shower.
        gripes: >-
          Soap collects in the ridges. | It rolls off the shelf. | Awkward under the nose. |
          The finish shows water spots.
        fits: {razor blades: blade fitting}
        accessories: razor blades | body lotion
        bundle: razor blades
      razor blades:
        also: razor cartridges | blade refills
        shape: blade_pack
        price: 14
        use: keeping a razor sharp | stocking the bathroom cabinet
        size: count
        titles: '{line} {feature} {noun} | {brand} {feature} {noun} | {grade} {feature} {noun}'
        facts:
          <<: *tool
          blade fitting: *fitting
          count: The pack holds {} heads. | You get {} heads. | 4 | 8 | +80%
          blades per head: Each head has {} blades. | There are {} blades to a head. | 3 | 5 | +20%
          lubricating strip:
            values: Yes | Yes | No
            says: {Yes: Each head has a lubricating strip., No: There is no lubricating strip.}
          shaves per head:
            values: 6 | 8 | 12 | ?
            says: Expect about {} shaves from each head.
            reviews: I get about {} shaves from a head.
        phrases: >-
          The open back rinses clean. | Each edge is honed and coated. | Change the head when it starts to tug. |
          Each head has its own guard. | Shake dry and do not wipe. | Check the fitting on your handle first.
        praise: A very close shave. | No razor burn. | Quick to rinse. | Sharp from the first stroke. | No tugging.
        gripes: The tray is hard to open. | Long hairs clog the head. | The cost adds up. | The guards get lost.
      shaving product:
        also: beard care kit | beard balm | hair removal cream | wax strips | shaving kit
        broad: true
        shape: aerosol | tube
        price: 14
        use: a comfortable shave | daily grooming
        titled: ''
        phrases: &shave_phrases >-
          Developed with a working barber. | Best used after warm water. | The directions are on the pack. |
          Take your time.
        praise: &shave_praise >-
          No irritation at all. | Part of my routine now. | Lasts for ages. | My skin feels smooth.
        gripes: &shave_gripes >-
          It ran out sooner than I hoped. | The packaging is fiddly. | Dear for something I use daily.
        facts:
          fragrance free: *unscented
      shaving cream:
        also: shaving foam | shave gel | shaving gel | shaving soap | aftershave balm
        shape: aerosol | tube
        price: 12
        use: a close shave | sensitive skin
        titled: ''
        phrases: *shave_phrases
        praise: *shave_praise
        gripes: *shave_gripes
        facts:
          volume: Each holds {}. | 100 ml | 150 ml | 200 ml | +25%
          fragrance free: *unscented
  make-up:
    fallback: make-up product
    words: makeup | cosmetics | face
    colours: makeup
    titled: finish
    unit_price: false
    titles: >-
      {line} {noun} | {line} {feature} {noun} | {brand} {feature} {noun} | {brand} {grade} {noun} |
      {line} {noun} in {colour} | {feature} {noun} in {colour}
    facts:
      finish: *finish
      wear: *wear
    phrases: >-
      Build it up in thin layers. | The shades were tried on many skin tones. | The pigment is finely milled. |
      Small enough for an evening bag. | Developed with a working make-up artist. | Forgiving to apply in a hurry.
    praise: >-
      The shade is very wearable. | Goes on smoothly. | It has earned a place in my bag. |
      Looks the same in daylight. | I was asked what I had on.
    gripes: >-
      The packaging scratches. | The shade name rubs off. | It takes some practice to apply. |
      It is a job to take off.
    types:
      lipstick:
        also: lip tint | lip colour | lip color | lip stain
        shape: lipstick
        price: 22
        use: comfortable colour | day into evening
        facts:
          finish: {<<: *finish, values: Matte | Satin | Sheer}
          wear:
            <<: *wear
            follows: finish
            values:
              Matte: 6 hours | 8 hours
              Satin: 4 hours | ?
              Sheer: 2 hours | 3 hours
          transfers:
            follows: finish
            values:
              Matte: No | Yes | ?
              '*': Yes | ?
            reviews: {Yes: It comes off on my cup., No: Nothing comes off on my cup.}
          fragrance free: *fragrance_free
        accessories: blush | mascara
        bundle: blush | mascara
      blush:
        also: bronzer | highlighter | compact | blusher | face powder | setting powder | contour
        shape: compact
        price: 24
        colours: Rose | Coral | Berry | Nude | Pink | Terracotta
        use: buildable colour | a quick lift
        facts:
          texture:
            follows: finish
            values: {Dewy: Cream, '*': Powder | Powder | Cream}
            says: It is a {} formula. | The pan holds a {}.
          fragrance free: *fragrance_free
        accessories: make-up brush | foundation
        bundle: make-up brush
      nail polish:
        also: nail varnish | nail lacquer | gel polish | top coat | base coat
        shape: polish
        price: 12
        colours: makeup | Navy | Sage | Lilac | Burgundy
        use: a manicure at home | fingers and toes
        facts:
          finish: {<<: *finish, values: Gloss | Gloss | Matte}
          wear:
            <<: *wear
            values: 4 days | 5 days | 7 days | ?
          coats: It covers in {} coats. | Allow {} coats. | 2 | 2 | 3
          volume: The bottle holds {}. | You get {}. | 8 ml | 12 ml | +30%
        phrases: >-
          The wide brush covers a nail in a few strokes. | Start with a base coat. |
          Roll the bottle instead of shaking it. | It levels itself as it dries. | Ordinary remover takes it off. |
          No lamp is needed.
        accessories: lipstick
      mascara:
        also: lash primer | brow gel
        shape: mascara
        price: 21
        colours: Black | Brown | Navy
        use: defined eyes | an everyday look
        titled: effect
        facts:
          finish: null
          use within: Use within {} of opening. | Once open, it keeps for {}. | 3 months | 6 months
          effect: The effect is {}. | It is a {} formula. | Lengthening | Volumising | Curling
          waterproof:
            values: Yes | No
            says: {Yes: It is waterproof., No: It is not waterproof.}
            reviews: {Yes: It survived a swim., No: It runs as soon as it gets wet.}
        accessories: lipstick | blush
      foundation:
        also: concealer | skin tint | bb cream | cc cream | tinted moisturiser | face primer
        shape: dropper
        price: 34
        colours: skin
        use: an even complexion | long days and photographs
        facts:
          coverage:
            values: Sheer | Medium | Full
            says: The coverage is {}. | It gives {} coverage.
            reviews: I would call the coverage {}.
          protection:
            <<: *spf
            values: No SPF | No SPF | SPF 15 | SPF 30
            says:
              No SPF: It has no SPF.
              '*': Rated {:}. | It gives {:} protection.
          fragrance free: *fragrance_free
        accessories: make-up brush | blush
        bundle: make-up brush | blush
      make-up brush:
        also: makeup brush | powder brush | blusher brush
        shape: makeup_brush
        price: 18
        colours: Black | Pink | White | Sage
        use: blending without streaks | cheeks and face
        titled: density
        facts:
          <<: *tool
          finish: null
          wear: null
          bristles: The bristles are {}. | The head is made of {}. | Synthetic fibre | Goat hair | +30%
          density: The head is {}. | It has a {} head. | Fluffy | Dense
          length: It is {} long. | Tip to tip it measures {}. | 14 cm | 17 cm | 19 cm
          sheds:
            values: No | No | Yes | ?
            reviews: {Yes: It sheds hairs on my face., No: It has not shed a hair.}
          travel sleeve:
            values: Yes | No | ?
            says: {Yes: A travel sleeve is included., No: It comes without a sleeve.}
        phrases: >-
          The head is shaped by hand. | Wash it weekly and dry it flat. | The ferrule is crimped twice. |
          Tap off the excess before you start. | The handle tapers for a light grip. |
          One brush that does several jobs.
        praise: >-
          Very soft on the skin. | Blends in seconds. | Keeps its shape after washing. | Nicely balanced. |
          No streaks.
        gripes: Slow to dry. | The handle chips. | It rolls off the table. | The tips stain.
      make-up product:
        also: >-
          makeup set | make-up set | setting spray | face paint | face powder | pressed powder | setting powder | lashes
          | primer
        broad: true
        shape: compact | lipstick
        price: 22
        use: everyday make-up | evenings out
      eyeshadow palette:
        also: eyeshadow | eye shadow | eye palette | makeup palette | palette
        shape: eye_palette
        price: 34
        use: day and evening looks | blending your own shade
        size: shades
        facts:
          shades: There are {} shades. | 6 | 9 | 12 | +25%
      eyeliner:
        also: eye liner | eye pencil | kohl | brow pencil | eyebrow pencil | lip liner
        shape: eye_pencil
        price: 16
        use: a fine line | defining the eyes
        colours: Black | Brown | Navy | Plum
        facts:
          waterproof:
            values: Yes | No | ?
            says:
              Yes: The formula is waterproof.
              No: The formula is not waterproof.
      lip gloss:
        also: lip oil | lip plumper | liquid lipstick
        shape: lip_gloss
        price: 17
        use: a quick shine | wearing alone or over lipstick
        facts:
          finish: The finish is {}. | Glossy | Shimmer
          volume: Each holds {}. | 4 ml | 7 ml | +30%
  fragrance:
    fallback: fragrance
    words: scent
    titled: scent
    facts:
      use within: null
      scent: The leading note is {}. | It is built around {}. | Vetiver | Amber | Fig | Neroli | Rose | Sandalwood
      scent family:
        follows: scent
        values:
          Vetiver | Sandalwood: Woody
          Amber: Warm
          Fig: Green
          Neroli: Citrus
          Rose: Floral
        says: It belongs to the {} family. | Think of it as a {} scent.
      scent strength: *strength
    looks:
      Vetiver: Sage
      Amber: Amber
      Fig: Plum | Sage
      Neroli: Straw
      Rose: Pink
      Sandalwood: Sand
    phrases: >-
      Blended in small batches. | The blend rests for a month before it is poured. |
      Composed by an independent perfumer. | It took many trials to get the balance right. |
      Keep it out of direct sun. | A safe present for someone hard to buy for.
    praise: >-
      People keep asking what it is. | It smells expensive. | Nothing synthetic about the smell. |
      It looks lovely on the shelf. | I have not tired of it.
    gripes: >-
      It is sweeter than I expected. | My partner is not keen. | It goes down quickly. |
      Not quite how I imagined the notes.
    types:
      eau de parfum:
        hints: top notes | base notes
        also: perfume | parfum | edp
        shape: perfume
        price: 85
        use: day and evening | making a scent your own
        facts:
          volume: Each holds {}. | The bottle contains {}. | 30 ml | 50 ml | 100 ml | +45%
          wear:
            <<: *wear
            follows: scent strength
            values:
              Subtle: 4 hours
              Moderate: 6 hours
              Strong: 8 hours | 10 hours
              '*': '?'
        accessories: body lotion
        bundle: candle
      candle:
        shape: candle
        price: 32
        use: quiet evenings | a long bath
        size: burn time
        unit_price: false
        facts:
          burn time: It burns for about {}. | Expect about {} of burning. | 25 hours | 45 hours | 70 hours | +40%
          wax:
            follows: vegan
            values:
              No: Beeswax
              Yes: Soya wax | Rapeseed wax
              '*': '?'
            says: It is poured from {}. | The base is {}.
        accessories: body wash
      fragrance:
        also: fragrance set | perfume oil | cologne | eau de toilette | aftershave | body mist | edt
        broad: true
        shape: perfume
        price: 55
        use: every day | a present
        facts:
          volume: Each holds {}. | 30 ml | 50 ml | 100 ml | +45%
  beauty tools:
    fallback: beauty tool
    words: hair tools | styling tools | beauty accessories | electricals
    colours: Black | White | Pink | Sage | Navy
    unit_price: false
    titled: ''
    use: getting ready at home | a daily routine
    titles: >-
      {line} {noun} | {brand} {line} {noun} | {brand} {model} {noun} | {line} {noun} in {colour} |
      {brand} {grade} {noun}
    phrases: >-
      Comfortable in either hand. | Tried by a working stylist. | Easy to keep clean. | Packs into an overnight bag. |
      Made for daily use.
    praise: Saves me time every morning. | Feels well made. | Easy to get the hang of. | Still like new after months.
    gripes: Shows fingerprints. | The guide is very brief. | Bulkier than I pictured. | Fiddly to clean.
    facts:
      vegan: null
      use within: null
      guarantee: *guarantee
    types:
      beauty tool:
        also: >-
          makeup sponge | eyelash curler | facial roller | gua sha | false eyelashes | bath sponge | shaving brush |
          hair rollers
        broad: true
        shape: hairbrush
        price: 18
        facts:
          made in: *origin
          recyclable packaging: *recyclable
      hair dryer:
        also: hairdryer | blow dryer
        shape: hair_dryer
        price: 85
        grams: 560
        facts:
          power: The motor draws {}. | 1600 W | 1900 W | 2200 W | +20%
          diffuser:
            values: Yes | No | ?
            says:
              Yes: A diffuser is included.
              No: No diffuser is included.
      hair straightener:
        also: straighteners | flat iron | curling iron | curling wand | curling tongs | hair styler
        shape: straightener
        price: 80
        grams: 380
        facts:
          heat settings: There are {} heat settings. | 3 | 5 | 9 | +18%
          automatic shut-off:
            values: Yes | No | ?
            says:
              Yes: It switches itself off when left.
              No: It stays on until switched off.
      electric shaver:
        also: electric razor | beard trimmer | hair clippers | epilator | body groomer
        shape: shaver
        price: 75
        grams: 210
        facts:
          run time: A charge lasts {}. | 45 minutes | 60 minutes | 90 minutes | +20%
          waterproof: *rainproof
      hairbrush:
        also: hair brush | comb | paddle brush | detangling brush
        shape: hairbrush
        price: 20
        grams: 90
        facts:
          bristles: The bristles are {}. | Nylon | Wooden | Boar | +25%
      manicure set:
        also: nail clippers | nail file | tweezers | pedicure set | cuticle nipper | nail scissors
        shape: manicure_set
        price: 22
        grams: 110
        use: tidy nails | the travel bag
        size: pieces
        facts:
          pieces: There are {} pieces. | 3 | 5 | 8 | +30%
  personal care:
    fallback: beauty product
    types:
      beauty product:
        hints: skin | fragrance | apply | pores | paraben | dermatologically | complexion
        also: personal care product | beauty set | toiletries | cosmetic
        broad: true
        shape: pump | cream_jar | tube
        price: 24
        use: a daily routine | a small treat
        titled: ''
        phrases: >-
          The full list of ingredients is on the pack. | It slots into any routine. |
          Patch test first, as with anything new. | Our own staff use it. | Keep out of direct sun.
        praise: Part of my routine now. | Pleasant to use. | Lasts for ages. | No irritation at all.
        gripes: It ran out sooner than I hoped. | The packaging is fiddly. | The print rubs off the pack.
        facts:
          fragrance free: *unscented
          recyclable packaging: *recyclable
