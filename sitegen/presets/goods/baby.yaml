goods: baby and toddler goods
words: baby and toddler | nursery | newborn | infant | baby care | baby gear
fallback: baby essential
suffixes: Baby | Nursery | Little Ones | Mother & Baby
taglines: For the first years | Small people, well looked after | Tried by tired parents
origin: at a kitchen table during nap times
test: tried by families on our own staff
# Facts that several types take by alias.
shared:
  origin: &origin Made in {:}. | The country of origin is {:}. | Portugal | Germany | Italy | Taiwan | Canada | ?
  recyclable: &recyclable
    values: Yes | Yes | No | ?
    says:
      Yes: The packaging can be recycled. | All the packaging is recyclable.
      No: The packaging cannot be recycled.
  gift box: &gift_box
    values: Yes | No | ?
    says:
      Yes: A gift box is included. | It comes in a gift box.
      No: No gift box is included.
  unscented: &unscented
    values: Yes | No | ?
    says:
      Yes: It is fragrance free. | No fragrance is added.
      No: It has an added fragrance.
  folds: &folds
    values: Yes | No | ?
    says:
      Yes: It folds for storage. | It folds away after use.
      No: It does not fold.
  recharges: &recharges
    values: Yes | Yes | No
    says:
      Yes: The battery is rechargeable. | It charges from a USB port.
      No: It runs on replaceable batteries.
  guarantee: &guarantee Guaranteed for {}. | The maker's guarantee runs for {}. | 1 year | 2 years | 3 years | +5%
  dishwasher: &dishwasher
    values: Yes | No | ?
    says:
      Yes: It is dishwasher safe.
      No: It is not dishwasher safe.
  adjusts: &adjusts
    values: Yes | Yes | No
    says:
      Yes: The fit is adjustable. | It can be let in or out.
      No: The fit is not adjustable.
  assembly: &assembly
    values: Yes | No | ?
    says:
      Yes: Some assembly is needed. | Allow time for assembly.
      No: No assembly is needed.
  washes: &washes
    values: Yes | Yes | No | ?
    says:
      Yes: It is machine washable. | It can go in the washing machine.
      No: It is not machine washable.
  plain or print: &plain_or_print Plain | Plain | Striped | Dotted | Floral
defaults:
  colours: pastel
  use: the first years | busy days with a little one
  titles: >-
    {line} {noun} | {brand} {line} {noun} | {brand} {grade} {noun} | {line} {noun} in {colour} | Little {line} {noun} |
    {line} {noun}, {size}
  phrases: >-
    Designed with tired parents in mind. | Tried by families before we stocked it. |
    Read the guidance before first use. | A welcome present for new parents. | Made for daily use.
  praise: >-
    Used every single day. | I wish we had had it with our first. | Easy to manage when half asleep. |
    Our baby took to it at once. | I recommend it to every new parent.
  gripes: >-
    Outgrown sooner than I hoped. | Shows every stain. | The instructions could be clearer. |
    Dear for the time it is used.
  facts:
    made in: *origin
groups:
  baby essentials:
    fallback: baby essential
    words: baby safety | baby bathing | changing | potty training | diapering
    types:
      baby essential:
        also: baby accessory | baby gift set | baby product | baby grooming kit | cabinet locks
        broad: true
        shape: rattle
        price: 22
        facts:
          recyclable packaging: *recyclable
          gift box: *gift_box
      nappies:
        also: nappy | diaper | diapers | training pants | cloth nappy
        shape: nappy
        price: 14
        use: day and night | the changing table
        colours: ''
        packaging: pastel
        size: count
        unit_price: true
        facts:
          count: There are {} in a pack. | 24 | 48 | 96 | +75%
          baby weight: They fit babies of {}. | 2 to 5 kg | 4 to 9 kg | 9 to 15 kg
          fragrance free: *unscented
      baby wipes:
        also: wet wipes | diaper wipes
        shape: soft_pack
        price: 4
        use: changes and sticky fingers | the changing bag
        colours: ''
        packaging: pastel
        size: count
        unit_price: true
        facts:
          count: There are {} wipes. | 60 | 120 | 240 | +75%
          fragrance free: *unscented
          recyclable packaging: *recyclable
      changing mat:
        also: changing pad | change mat
        shape: changing_mat
        price: 28
        grams: 600
        size: length
        facts:
          length: It is {} long. | 65 cm | 75 cm | +12%
          folding: *folds
      changing bag:
        also: diaper bag | nappy bag
        shape: messenger
        price: 75
        grams: 800
        use: days out with a baby | the nursery run
        materials: Recycled polyester | Canvas
        facts:
          pockets: There are {} pockets. | 6 | 9 | 12 | +10%
          mat included:
            values: Yes | No | ?
            says:
              Yes: A folding mat is included.
              No: No mat is included.
      baby bath:
        also: baby bathtub | bath seat
        shape: baby_bath
        price: 32
        grams: 1200
        use: bath time | the first year
        materials: Plastic | Recycled plastic
        facts:
          drain plug:
            values: Yes | No | ?
            says:
              Yes: There is a drain plug.
              No: There is no drain plug.
          folding: *folds
      potty:
        also: potty seat | toilet training seat
        shape: potty
        price: 20
        grams: 600
        use: toilet training | toddlers
        materials: Plastic | Recycled plastic
        facts:
          removable bowl:
            values: Yes | No | ?
            says:
              Yes: The bowl lifts out.
              No: It is moulded in one piece.
      baby monitor:
        also: video baby monitor | baby camera
        shape: baby_monitor
        price: 110
        grams: 420
        use: naps and nights | listening in from downstairs
        colours: White | Grey
        facts:
          range: The range is {} in the open. | 150 m | 300 m | +20%
          rechargeable: *recharges
          guarantee: *guarantee
      safety gate:
        also: baby gate | stair gate | pet gate | bed rail | playpen | play yard
        shape: safety_gate
        price: 55
        grams: 4500
        use: stairs and doorways | crawlers and toddlers
        materials: Powder-coated steel | Beech
        colours: White | Black | Grey
        size: width
        facts:
          width: It fits openings of up to {}. | 82 cm | 96 cm | 110 cm | +14%
          fitting: It is {}. | Pressure-fitted | Screw-fitted
  baby feeding:
    fallback: baby feeding accessory
    words: nursing | weaning | nursing and feeding
    use: feeds at home and away | the first years
    types:
      baby feeding accessory:
        also: >-
          bottle warmer | bottle steriliser | nursing pads | nursing pillow | breast pump | weaning set | bottle teats
        broad: true
        shape: baby_bottle
        price: 18
        facts:
          recyclable packaging: *recyclable
      baby bottle:
        also: feeding bottle | sippy cup | training cup
        shape: baby_bottle
        price: 11
        grams: 70
        size: capacity
        facts:
          capacity: It holds {}. | 150 ml | 260 ml | 330 ml | +14%
          flow: The flow is {}. | Slow | Medium | Fast
          dishwasher safe: *dishwasher
      baby soother:
        also: pacifier | soother | baby dummy | teether | teething ring
        shape: soother
        price: 8
        grams: 15
        use: settling to sleep | the first year
        materials: Silicone | Rubber
        facts:
          age: It suits ages {}. | 0 to 6 months | 6 to 18 months
          case included:
            values: Yes | No | ?
            says:
              Yes: A case is included.
              No: No case is included.
      baby bib:
        also: bib | dribble bib | burp cloth
        shape: bib
        price: 10
        grams: 45
        use: mealtimes | dribbly days
        materials: Organic cotton | Muslin | Silicone
        material_facts: care
        facts:
          adjustable: *adjusts
      high chair:
        also: highchair | feeding chair
        shape: high_chair
        price: 130
        grams: 6500
        use: family meals | weaning
        materials: Beech | Painted wood | Plastic
        facts:
          removable tray:
            values: Yes | No | ?
            says:
              Yes: The tray lifts off.
              No: The tray is fixed.
          folding: *folds
          assembly needed: *assembly
      baby food:
        also: baby puree | toddler snacks | baby cereal | infant formula | baby formula
        shape: jam_jar
        price: 2
        use: first tastes | meals on the move
        colours: ''
        packaging: Orange | Mustard | Sage
        size: net weight
        unit_price: true
        titled: variety
        titles: >-
          {brand} {feature} {noun} | {line} {feature} {noun} | {feature} {noun}, {size}
        phrases: >-
          No salt is added. | Stir and check the temperature before serving. | Every ingredient is named on the label.
        praise: Every spoonful went. | Smells like real food. | Handy for days out.
        gripes: Stains bibs. | The lid is tight. | Ours was not keen at first.
        facts:
          net weight: Each holds {}. | 120 g | 190 g | +35%
          variety: Apple and pear | Carrot | Sweet potato | Banana
          age: It suits babies from {}. | 6 months | 10 months
  baby transport:
    fallback: baby travel accessory
    words: pushchairs | prams | strollers | baby travel
    colours: Black | Charcoal | Navy | Sage | Stone
    use: daily outings | travelling with a little one
    facts:
      guarantee: *guarantee
    types:
      baby travel accessory:
        also: footmuff | stroller accessory | pushchair rain cover | stroller organizer
        broad: true
        shape: pushchair
        price: 40
      pushchair:
        also: stroller | pram | buggy | travel system | jogging stroller
        shape: pushchair
        price: 420
        grams: 9800
        facts:
          from birth:
            values: Yes | No
            says:
              Yes: It is suitable from birth.
              No: It is for babies who can sit up.
          reversible seat:
            values: Yes | No | ?
            says:
              Yes: The seat can face either way.
              No: The seat faces forward only.
      child car seat:
        also: car seat | infant car seat | booster seat
        shape: car_seat
        price: 220
        grams: 8500
        use: car journeys | the nursery run
        facts:
          age: It suits ages {}. | 0 to 15 months | 0 to 4 years | 4 to 12 years
          washable cover:
            values: Yes | No | ?
            says:
              Yes: The cover comes off for washing.
              No: The cover is wipe-clean only.
      baby carrier:
        also: baby sling | baby wrap
        shape: baby_carrier
        price: 110
        grams: 650
        use: keeping your hands free | walks and errands
        materials: Organic cotton | Linen | Mesh
        facts:
          carrying positions: There are {} carrying positions. | 2 | 3 | 4 | +15%
          machine washable: *washes
  baby sleep:
    fallback: nursery accessory
    words: nursery furniture | baby bedding | cots
    use: naps and nights | the nursery
    types:
      nursery accessory:
        also: cot mobile | crib mobile | baby bouncer | baby rocker | baby swing | cot sheet | crib sheet
        broad: true
        shape: rattle
        price: 35
        facts:
          recyclable packaging: *recyclable
      cot:
        also: crib | cot bed | bassinet | moses basket | travel cot | cradle
        shape: cot
        price: 260
        grams: 22000
        materials: Beech | Pine | Painted wood
        facts:
          base heights: The base has {} heights. | 2 | 3 | +10%
          mattress included:
            values: Yes | No | ?
            says:
              Yes: A mattress is included.
              No: The mattress is sold separately.
      baby blanket:
        also: swaddle | swaddle blanket | muslin squares | receiving blanket
        shape: folded
        price: 30
        grams: 260
        materials: Muslin | Organic cotton | Merino wool
        material_facts: care
        facts:
          pattern: *plain_or_print
          gift box: *gift_box
      baby sleeping bag:
        also: sleep sack | wearable blanket
        shape: sleep_sack
        price: 42
        grams: 380
        materials: Organic cotton | Muslin
        material_facts: care
        facts:
          size: 0 to 6 months | 6 to 18 months | 18 to 36 months
          warmth: It is rated at {}. | 1 tog | 2.5 tog | +15%
          pattern: *plain_or_print
  baby clothes:
    fallback: baby outfit
    words: baby clothing | babywear | toddler clothing
    materials: Organic cotton | Cotton
    material_facts: care
    use: naps and play | every day
    phrases: >-
      The seams lie flat. | Soft against new skin. | Made for frequent washing. | Easy to get on a wriggling baby. |
      There is no scratchy label.
    praise: Very soft. | Washes well. | Easy at changing time. | Good enough to hand down.
    facts:
      size: Newborn | 3 months | 6 months | 12 months | 18 months
      pattern: *plain_or_print
      gift box: *gift_box
    types:
      baby outfit:
        also: baby clothing set | toddler outfit | baby hat | baby booties | baby shoes
        broad: true
        shape: baby_bodysuit
        price: 26
      baby bodysuit:
        also: baby vest | romper | infant bodysuit | onesie
        shape: baby_bodysuit
        price: 16
      sleepsuit:
        also: baby sleepsuit | footie pajamas | baby sleeper
        shape: sleepsuit
        price: 22
        facts:
          fastening: It fastens with {}. | Poppers | A zip
