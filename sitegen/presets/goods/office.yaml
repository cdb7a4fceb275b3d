goods: office and school supplies
words: office supplies | office products | school supplies
fallback: office accessory
suffixes: Office | Office Supply | Stationers | Paper Co.
taglines: Everything but the work | A better day at the desk | Stocked, sorted, sent
origin: as a copy shop with a shelf of envelopes
test: used in our own office for a month

shared:
  recycled: &any-recycled
    values: No | Yes | ?
    step: 8
    says:
      Yes: It is made with recycled material.
      No: No recycled material is used.
  pack size: &any-pack-size Sold as a {}. | Single | Pack of 3 | Pack of 6 | +110%

defaults:
  colours: basic
  titles: >-
    {brand} {noun} | {line} {noun} | {brand} {line} {noun} | {line} {feature} {noun} | {line} {noun}, {size} |
    {line} {noun} in {colour}
  use: a busy office | home and school | the working week
  phrases: >-
    A staple of our own supply cupboard. | Plain, practical and easy to reorder. | Made for daily use. |
    The same from one order to the next. | Offices order this again and again. | Nothing to learn before you use it.
  praise: >-
    Does the job without fuss. | Better than the cheap kind. | Used every day. | I have reordered already. |
    The whole office approves.
  gripes: The price has crept up. | Colleagues keep taking mine. | Too much packaging. | Plainer than in the picture.
  facts:
    made in: Made in {:}. | Germany | Poland | Japan | China | ?

groups:
  paper:
    fallback: paper product
    words: paper products | paper and envelopes | calendars
    facts:
      recycled: *any-recycled
    types:
      printer paper:
        also: copy paper | copier paper | photo paper | cardstock | card stock | graph paper | writing paper
        hints: ream | sheets
        shape: paper_ream
        price: 8
        colours: ""
        packaging: packaging
        size: sheets
        titled: paper size
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          sheets: There are {} sheets. | 100 | 250 | 500 | +55%
          paper size: The size is {:}. | A4 | Letter | A3 | +25%
          paper weight: The paper is {}. | 80 gsm | 100 gsm | 160 gsm | +20%

      envelopes:
        also: mailers | padded envelopes | mailing bags
        shape: envelopes
        price: 7
        colours: White | Cream | Sand
        unit_price: true
        size: count
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          count: There are {} in a pack. | 25 | 50 | 100 | +60%
          self-sealing:
            values: No | Yes | ?
            says:
              Yes: The flaps seal without wetting.
              No: The flaps are gummed.

      sticky notes:
        also: memo pad | page flags
        shape: sticky_notes
        price: 5
        colours: Yellow | Pink | Lime | Light blue
        size: sheets
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          sheets: There are {} sheets. | 100 | 300 | 600 | +70%

      labels:
        also: address labels | shipping labels | label tape | name tags | price tags
        shape: label_sheet
        price: 8
        colours: ""
        packaging: White
        unit_price: true
        size: count
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          count: There are {} in a pack. | 100 | 250 | 1,000 | +75%
          removable:
            values: No | Yes | ?
            says:
              Yes: They peel off cleanly.
              No: The adhesive is permanent.

      calendar:
        also: wall calendar | desk calendar | wall planner
        shape: wall_calendar
        price: 15
        colours: ""
        packaging: packaging
        use: keeping track of the year | the kitchen wall
        titled: theme
        facts:
          theme: The pictures are of {}. | Landscapes | Gardens | Wildlife | Cities
          months: It covers {} months. | 12 | 16 | 18 | +10%

      paper product:
        broad: true
        also: business cards | receipt book | till roll | bookmark | index cards
        shape: paper_ream | envelopes
        price: 8
        size: pack size
        facts:
          pack size: *any-pack-size

  desk supplies:
    fallback: office accessory
    words: desk accessories | filing | filing and organisation | writing instruments | presentation
    types:
      ring binder:
        also: binder | lever arch file | folder | file folder | document wallet | box file
        shape: ring_binder
        price: 6
        grams: 380
        materials: Cardboard | Recycled plastic
        size: capacity
        facts:
          capacity: It holds about {}. | 150 sheets | 300 sheets | 500 sheets | +25%
          rings: There are {} rings. | 2 | 3 | 4

      stapler:
        also: desk stapler
        shape: stapler
        price: 13
        grams: 260
        size: capacity
        facts:
          capacity: It takes up to {} at once. | 20 sheets | 40 sheets | 60 sheets | +45%
          non-slip base:
            values: No | Yes | ?
            says:
              Yes: The base grips the desk.
              No: The base is smooth.

      markers:
        also: >-
          marker pens | highlighter pens | felt tips | felt-tip pens | whiteboard markers | permanent markers |
          brush pens
        shape: markers
        price: 9
        colours: ""
        packaging: White | Charcoal
        unit_price: true
        size: count
        titled: tip
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          count: There are {} in a pack. | 4 | 8 | 12 | 24 | +55%
          tip: They have a {} tip. | Fine | Bullet | Chisel

      paper clips:
        also: binder clips | bulldog clips
        shape: paper_clips
        price: 4
        colours: Silver | Gold | Black | Red
        unit_price: true
        size: count
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          count: There are {} in a box. | 100 | 300 | 1,000 | +70%
          reusable tub:
            values: No | Yes | ?
            says:
              Yes: They come in a tub with a lid.
              No: They come in a card box.

      adhesive tape:
        also: sticky tape | packing tape | masking tape | duct tape | washi tape | electrical tape | tape
        shape: tape_roll
        price: 5
        colours: Sand | White | Grey | Black
        size: length
        facts:
          length: The roll is {} long. | 10 m | 33 m | 66 m | +45%
          width:
            values: 19 mm | 25 mm | 48 mm
            step: 25
            says: It is {} wide.
            metric: true

      desk organiser:
        also: desk organizer | desk tidy | pen holder | pen pot
        shape: pen_pot
        price: 19
        grams: 350
        materials: Bamboo | Powder-coated steel | Recycled plastic
        size: compartments
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          compartments: There are {} compartments. | 2 | 4 | 6 | +25%
          non-slip base:
            values: No | Yes | ?
            says:
              Yes: The base grips the desk.
              No: The base is smooth.

      pencil case:
        also: pen case | pencil pouch | pencil box
        shape: pencil_case
        price: 12
        grams: 70
        materials: Canvas | Recycled polyester | Leather
        size: length
        facts:
          length: It is {} long. | 18 cm | 21 cm | 24 cm | +12%
          inside pocket:
            values: No | Yes | ?
            says:
              Yes: There is a pocket inside.
              No: There are no pockets.

      desk mat:
        also: desk pad | mouse pad | mouse mat | mousepad
        shape: desk_mat
        price: 22
        grams: 400
        size: width
        facts:
          width: It is {} wide. | 30 cm | 60 cm | 90 cm | +45%
          non-slip base:
            values: No | Yes | ?
            says:
              Yes: The base grips the desk.
              No: The base is smooth.

      whiteboard:
        also: dry-erase board | noticeboard | bulletin board | cork board | chalkboard
        shape: whiteboard
        price: 42
        grams: 2800
        colours: Silver | Black
        size: width
        facts:
          width: It is {} wide. | 60 cm | 90 cm | 120 cm | +55%
          magnetic:
            values: No | Yes | ?
            step: 20
            says:
              Yes: The surface takes magnets.
              No: The surface is not magnetic.

      office accessory:
        broad: true
        also: >-
          office supply | desk accessory | eraser | pencil sharpener | ruler | rubber stamp | letter opener |
          magnifier | name plate | clipboard | portfolio | hole punch | staple remover | crayons | staples | push pins |
          drawing pins | rubber bands | tape dispenser | letter tray | magazine file | chair mat | flip chart
        shape: pen_pot | stapler
        price: 10
        colours: ""
        packaging: packaging
        size: pack size
        facts:
          pack size: *any-pack-size
          recycled: *any-recycled

  office machines:
    fallback: office machine
    words: office equipment
    colours: Black | White | Grey
    facts:
      warranty: Covered for {}. | 1 year | 2 years | 3 years | +6%
    types:
      calculator:
        also: scientific calculator | graphing calculator | desk calculator
        shape: calculator
        price: 18
        grams: 140
        facts:
          digits: The display shows {} digits. | 8 | 10 | 12 | +20%
          solar powered:
            values: No | Yes | ?
            says:
              Yes: It runs on daylight.
              No: It runs on a battery.

      paper shredder:
        also: shredder | document shredder
        shape: shredder
        price: 75
        grams: 4200
        size: capacity
        titled: cut
        facts:
          capacity: It takes {} at a time. | 6 sheets | 10 sheets | 16 sheets | +45%
          cut: It is a {} model. | Strip-cut | Cross-cut | Micro-cut | +25%

      office machine:
        broad: true
        also: laminator | label maker | label printer | binding machine | paper trimmer | typewriter
        shape: printer | calculator
        price: 70
        facts:
          auto off:
            values: No | Yes | ?
            says:
              Yes: It switches itself off when idle.
              No: It stays on until switched off.
