goods: supplies for business and industry
words: business and industrial | industrial | trade supplies | commercial
fallback: trade supply
suffixes: Industrial | Trade Supply | Wholesale | Supplies
taglines: Stocked for the working week | What the job calls for | Order today, work tomorrow
origin: with one pallet and a price list
test: put to work in our own warehouse

shared:
  pack size: &any-pack-size Sold as a {}. | Single | Pack of 5 | Pack of 10 | +150%
  warranty: &any-warranty Covered for {}. | 1 year | 2 years | 3 years | +7%
  reusable: &any-reusable
    values: No | Yes | ?
    step: 30
    says:
      Yes: It can be used again.
      No: It is for single use.
  recycled: &any-recycled
    values: No | Yes | ?
    step: 8
    says:
      Yes: It is made with recycled material.
      No: No recycled material is used.
  duty: &any-duty It is rated for {} duty. | Light | Medium | Heavy | +30%

defaults:
  packaging: Blue | Grey | Yellow | Red
  titles: >-
    {brand} {model} {noun} | {line} {noun} | {line} {feature} {noun} | {brand} {line} {noun} | {line} {noun}, {size}
  use: daily commercial use | small firms and large | work that cannot wait
  phrases: >-
    The same from one order to the next. | Made for a full working day. | A data sheet is available on request. |
    Our trade customers reorder it regularly. | Plain, practical and fairly priced. |
    New staff need no training to use it.
  praise: >-
    Stands up to daily use. | The team is happy with it. | Consistent quality. | We have reordered. | Just as specified.
  gripes: The price has gone up. | The data sheet is thin. | A lot of packaging. | Plainer than the picture.
  facts:
    made in: Made in {:}. | Germany | Poland | Malaysia | Mexico | China | ?

groups:
  safety gear:
    fallback: safety item
    words: ppe | work safety | protective gear | personal protective equipment
    use: sites and workshops | long shifts | getting home in one piece
    phrases: >-
      Comfortable enough that people keep it on. | Check for damage before each use. |
      Site managers order it by the box. | Does not get in the way of the work. | Tested by an independent laboratory.
    praise: >-
      Comfortable all shift. | Fits well. | The crew prefer it to the last lot. | Has taken some knocks. |
      Passed our site check.
    gripes: Warm in summer. | Fiddly to adjust. | Scuffs quickly. | Runs a little small.
    types:
      hard hat:
        also: hardhat | safety helmet | bump cap | welding helmet
        shape: hard_hat
        price: 16
        grams: 380
        colours: Yellow | White | Orange | Blue
        facts:
          vented:
            values: No | Yes | ?
            says:
              Yes: The shell is vented.
              No: The shell has no vents.
          ratchet:
            values: No | Yes | ?
            step: 20
            says:
              Yes: A ratchet sets the fit.
              No: A slip band sets the fit.

      safety glasses:
        also: safety goggles | protective eyewear
        shape: safety_glasses
        price: 9
        grams: 30
        titled: lens
        facts:
          lens: The lens is {}. | Clear | Smoke | Amber
          anti-fog:
            values: No | Yes | ?
            step: 20
            says:
              Yes: The lens resists fogging.
              No: There is no anti-fog coating.

      work gloves:
        also: safety gloves | gardening gloves | nitrile gloves | disposable gloves | rubber gloves
        shape: glove
        price: 9
        grams: 90
        colours: Grey | Yellow | Orange | Blue
        facts:
          size: S | M | L | XL
          cut resistant:
            values: No | Yes | ?
            step: 40
            says:
              Yes: They resist cuts.
              No: They are not rated against cuts.
          duty: *any-duty

      safety vest:
        also: hi-vis vest | high-visibility vest | reflective vest
        shape: safety_vest
        price: 9
        grams: 140
        colours: Yellow | Orange | Lime
        facts:
          size: S | M | L | XL
          closure: It closes with {}. | A zip | Hook and loop

      respirator:
        also: dust mask | gas mask | protective mask
        shape: respirator
        price: 22
        grams: 130
        colours: White | Grey
        facts:
          reusable: *any-reusable
          valve:
            values: No | Yes | ?
            step: 15
            says:
              Yes: A valve lets your breath out.
              No: There is no valve.

      ear defenders:
        also: hearing protection | safety earmuffs
        shape: headphones
        price: 20
        grams: 240
        colours: Yellow | Red | Orange
        facts:
          noise reduction: They cut noise by {}. | 25 dB | 30 dB | 35 dB | +25%
          foldable:
            values: No | Yes | ?
            says:
              Yes: They fold for storage.
              No: They do not fold.

      safety item:
        broad: true
        also: safety gear | protective equipment | safety harness | face shield
        shape: hard_hat | safety_vest
        price: 18
        packaging: Yellow | Orange
        facts:
          duty: *any-duty
          reusable: *any-reusable

  packaging:
    fallback: packing supply
    words: shipping supplies | packing materials
    facts:
      recycled: *any-recycled
    types:
      shipping boxes:
        also: cardboard boxes | moving boxes | mailing boxes | cartons | cake boxes
        shape: open_box
        price: 22
        packaging: Natural
        unit_price: true
        size: count
        titled: wall
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          count: There are {} in a pack. | 10 | 25 | 50 | +90%
          wall: The board is {}. | Single-wall | Double-wall | +40%

      carrier bags:
        also: paper bags | retail bags
        shape: shopping_bag
        price: 18
        packaging: Natural | White
        unit_price: true
        size: count
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          count: There are {} in a pack. | 50 | 100 | 250 | +85%

      packing supply:
        broad: true
        also: packing material | bubble cushioning | stretch film | void fill | strapping
        shape: open_box | tape_roll
        price: 16
        packaging: Natural
        size: pack size
        facts:
          pack size: *any-pack-size

  catering:
    fallback: catering supply
    words: food service | hospitality | restaurant supplies
    use: cafés and canteens | events | a busy service
    types:
      disposable cups:
        also: paper cups | takeaway cups | plastic cups
        shape: paper_cup
        price: 12
        packaging: White | Natural | Forest green
        unit_price: true
        size: count
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          count: There are {} in a pack. | 50 | 200 | 500 | +140%
          recycled: *any-recycled
          compostable:
            values: No | Yes | ?
            step: 20
            says:
              Yes: They can be composted commercially.
              No: They cannot be composted.

      chafing dish:
        also: food warmer | buffet server | bain-marie | catering tray
        shape: chafing_dish
        price: 85
        grams: 4200
        materials: Stainless steel
        size: capacity
        facts:
          capacity: It holds {}. | 4 L | 9 L | 13 L | +28%
          warranty: *any-warranty

      catering supply:
        broad: true
        also: >-
          restaurant supply | hotel supply | menu holder | paper plates | disposable cutlery | takeaway containers |
          drinking straws | catering equipment
        shape: paper_cup | chafing_dish
        price: 30
        facts:
          duty: *any-duty
          reusable: *any-reusable

  laboratory and clinic:
    fallback: lab supply
    words: laboratory | lab | science and laboratory | medical supplies | dentistry
    use: teaching and routine work | careful work | labs and clinics
    types:
      microscope:
        also: digital microscope | stereo microscope | compound microscope
        shape: microscope
        price: 240
        grams: 3200
        packaging: White
        facts:
          magnification: It magnifies up to {}. | 400× | 1,000× | 2,000× | +40%
          warranty: *any-warranty

      lab flask:
        also: lab glassware | conical flask | lab beaker
        shape: lab_flask
        price: 12
        size: capacity
        facts:
          capacity: It holds {}. | 100 ml | 250 ml | 500 ml | 1 L | +30%
          graduated:
            values: No | Yes | ?
            says:
              Yes: The side is graduated.
              No: There are no graduations.

      stethoscope:
        also: medical instrument
        shape: stethoscope
        price: 75
        grams: 160
        colours: Black | Navy | Burgundy | Teal
        titled: head
        facts:
          head: The head is {}. | Single-sided | Double-sided | +25%
          warranty: *any-warranty

      lab supply:
        broad: true
        also: >-
          laboratory equipment | lab equipment | reagent | centrifuge | dental instrument | test tubes |
          measuring cylinder | petri dishes | pipette | otoscope
        shape: lab_flask | microscope
        price: 45
        size: pack size
        facts:
          reusable: *any-reusable
          pack size: *any-pack-size

  premises:
    fallback: trade supply
    words: warehouse | material handling | retail supplies | shopfittings | signage | machinery
    types:
      hand truck:
        also: sack truck | dolly | platform trolley | pallet truck | utility cart
        shape: hand_truck
        price: 85
        grams: 9000
        size: load limit
        facts:
          load limit: It carries up to {}. | 100 kg | 200 kg | 300 kg | +35%
          folding:
            values: No | Yes | ?
            step: 12
            says:
              Yes: It folds flat.
              No: It does not fold.

      storage rack:
        also: racking | industrial shelving | garage shelving | display rack
        shape: racking
        price: 130
        grams: 24000
        size: width
        facts:
          width: It is {} wide. | 90 cm | 120 cm | 180 cm | +28%
          shelf load: Each shelf carries {}. | 100 kg | 175 kg | 300 kg | +20%

      sign:
        also: safety sign | warning sign | door sign | shop sign | neon sign | pavement sign | house number
        shape: warning_sign
        price: 14
        packaging: Yellow
        materials: Aluminium | Plastic
        size: width
        facts:
          width: It is {} wide. | 15 cm | 30 cm | 45 cm | +55%
          reflective:
            values: No | Yes | ?
            step: 30
            says:
              Yes: The face is reflective.
              No: The face is not reflective.

      traffic cone:
        also: safety cone | road cone
        shape: traffic_cone
        price: 18
        grams: 2200
        packaging: Orange
        size: height
        facts:
          height: It stands {} tall. | 45 cm | 75 cm | 100 cm | +45%
          recycled: *any-recycled

      cash register:
        also: till | pos terminal
        shape: cash_register
        price: 260
        grams: 5500
        colours: Black | White
        facts:
          warranty: *any-warranty
          battery backup:
            values: No | Yes | ?
            step: 15
            says:
              Yes: A battery keeps it going in a power cut.
              No: It needs mains power.

      safe:
        also: security safe | cash box | key safe | lock box
        shape: strongbox
        price: 170
        grams: 14000
        colours: Black | Grey
        size: capacity
        facts:
          capacity: It holds {}. | 10 L | 25 L | 50 L | +55%
          fire resistant:
            values: No | Yes | ?
            step: 40
            says:
              Yes: It resists fire.
              No: It is not rated against fire.

      industrial machine:
        broad: true
        also: machinery | industrial equipment | conveyor | hoist | packaging machine | forklift
        shape: industrial_machine
        price: 3200
        facts:
          warranty: *any-warranty
          duty: *any-duty

      trade supply:
        broad: true
        also: >-
          industrial supply | business supply | farm supply | salon supply | mannequin | pallet | workbench | bollard |
          safety barrier | card terminal | cash drawer | receipt printer | barcode scanner
        shape: hand_truck | racking
        price: 55
        facts:
          duty: *any-duty
          warranty: *any-warranty
