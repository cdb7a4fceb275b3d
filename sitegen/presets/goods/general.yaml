# Stands in for goods that no other file covers. The first type lends its wording to unknown nouns,
# so it may claim nothing that could be false of a guitar, a brake pad or a cheese.
goods: ""
words: ""
fallback: item
suffixes: Supply | Trading | Goods | Stores | Outfitters | Merchants
taglines: Good things, well chosen | The right one, first time | Chosen by people who know | Quality you can count on
origin: in a rented unit behind a railway station
test: tried by someone on our own team

shared:
  range: &any-range Part of the {:} range. | Core | Plus | Premium | +30%
  made in: &any-made-in Made in {:}. | Portugal | Germany | Japan | Italy | Canada | Taiwan | ?
  exclusive: &any-exclusive
    values: No | Yes | ?
    says:
      Yes: Sold only by us.
      No: Other shops stock the same line.
  # What a broad type says in place of the wording of its group.
  broad: &broad
    broad: true
    materials: ""
    colours: ""
    packaging: packaging

defaults:
  colours: basic
  titles: >-
    {line} {noun} | {brand} {model} {noun} | {line} {grade} {noun} | {brand} {line} {noun} | {line} {noun} {model} |
    {line} {material} {noun} | The {line} {noun} | {grade} {noun} by {brand}
  use: >-
    regular use | beginners and old hands alike | anyone who values consistency | people who notice the details |
    those who would rather buy well | customers who know what they want
  phrases: >-
    Every batch is checked before reaching our shelves. | From a maker we have worked with for years. |
    A steady seller that customers come back for. | We compared several and kept this one. |
    A sound balance of quality and price. | Added to the range after customers kept asking. |
    Our staff choose the same for themselves. | The maker does a few things and does them well. |
    Ask us if you are unsure which to choose. | No gimmicks, and no corners cut. |
    A good place to start if you are new to the range. | Consistent from one batch to the next. |
    One of the lines we are asked about most. | The care shows in the details.
  praise: >-
    The quality is plain to see. | Does just what I hoped. | As good as ones that cost far more. |
    Matches the description in every way. | No complaints at all. | Better than the brand I used to buy. |
    Clearly made with care. | I would choose the same again. | Exactly what I had been looking for. |
    A cut above the usual.
  gripes: >-
    The price is a little high. | The packaging was hard to open. | More information on the label would help. |
    Not quite what I had pictured. | I have had better for the money. | Good rather than outstanding. |
    I wish there were more choice in the range.

groups:
  gifts:
    words: gift ideas | presents | souvenirs
    fallback: gift
    types:
      gift set:
        shape: gift_box
        price: 45
        facts:
          range:
            values: Core | Plus | Premium
            step: 30
            says: Part of the {:} range. | It belongs to the maker's {:} range.
          made in: &made-in
            values: Portugal | Germany | Japan | Italy | Canada | Taiwan | ? | ?
            says: Made in {:}. | The country of origin is {:}.
            reviews: The label says made in {:}.
          recyclable packaging: &recyclable-packaging
            values: Yes | Yes | No | ?
            says:
              Yes: The packaging can be recycled. | All the packaging is recyclable.
              No: The packaging cannot be recycled.
            reviews: {Yes: All the packaging went in the recycling., No: The packaging is not recyclable.}
          independent maker:
            values: Yes | No | ?
            says:
              Yes: The maker is an independent firm. | It comes from an independently owned maker.
              No: The maker is part of a larger group.
          small batch:
            values: No | Yes | ? | ?
            step: 10
            says:
              Yes: Produced in small batches. | Only a small batch is made at a time.
              No: Produced at scale, not in small batches.
          exclusive:
            values: No | No | Yes | ?
            says:
              Yes: Sold only by us. | You will not find the same in other shops.
              No: Other shops stock the same line.

      storage box:
        also: storage bin | storage crate | keepsake box | storage tub
        shape: caddy
        price: 24
        grams: 600
        materials: Powder-coated steel | Recycled plastic
        size: capacity
        use: odds and ends | a tidier shelf
        accessories: notebook
        facts:
          capacity:
            values: 2 L | 5 L | 10 L
            step: 35
            says: &capacity-says It holds {}. | The capacity is {}.
          stackable: &stackable
            values: Yes | No | ?
            says: {Yes: Several will stack., No: The shape does not stack.}
            reviews: {Yes: Mine stack neatly., No: Mine will not stack.}
          airtight:
            values: No | Yes | ?
            says: {Yes: The lid is airtight., No: The lid is not airtight.}
          made in: *made-in
          recyclable packaging: *recyclable-packaging

      tote bag:
        shape: tote
        price: 28
        grams: 240
        materials: Canvas | Organic cotton
        material_facts: care
        size: capacity
        use: errands | books and groceries
        accessories: water bottle
        bundle: water bottle | notebook
        facts:
          capacity:
            values: 12 L | 18 L
            step: 20
            says: *capacity-says
          inside pocket:
            values: Yes | No | ?
            says: {Yes: There is a pocket inside., No: There are no pockets.}
            reviews: {Yes: My keys go in the inside pocket., No: "No pocket, so keys sink to the bottom."}
          pattern: Plain | Plain | Striped
          made in: *made-in

      water bottle:
        shape: flask
        price: 26
        grams: 280
        materials: Stainless steel | Aluminium
        size: capacity
        use: drinks on the move | the desk and the gym
        substitutes: mug
        bundle: tote bag
        facts:
          capacity:
            values: 500 ml | 750 ml | 1 L
            step: 18
            says: *capacity-says
          insulated:
            follows: material
            values: {Stainless steel: No | Yes, "*": No}
            step: 25
            says: {Yes: Double walls insulate the drink., No: "The wall is single, with no insulation."}
          takes ice cubes:
            values: Yes | No | ?
            says: {Yes: The mouth is wide enough for ice., No: The mouth is too narrow for ice.}
            reviews: {Yes: Ice cubes drop straight in., No: Ice cubes will not go in.}
          made in: *made-in
          recyclable packaging: *recyclable-packaging

      mug:
        shape: mug
        price: 16
        grams: 330
        materials: Stoneware | Porcelain
        material_facts: dishwasher safe | microwave safe
        size: capacity
        use: tea breaks | slow mornings
        substitutes: water bottle
        bundle: notebook
        facts:
          capacity:
            values: 250 ml | 350 ml | 450 ml
            step: 12
            says: *capacity-says
          stackable: *stackable
          made in: *made-in

      gift box:
        also: gift box set | gift pack | gift bundle | care package
        shape: gift_box | gift_stack
        price: 60
        titles: "{line} {noun} | The {line} {noun} | {line} {grade} {noun} | {brand} {line} {noun}"
        colours: ""
        packaging: packaging
        use: birthdays and thank-yous | someone who has everything
        size: items
        facts:
          items: There are {} things inside. | 4 | 7 | 12 | +50%
          message card:
            values: No | Yes | ?
            says:
              Yes: A card carries your message.
              No: There is no card.
          exclusive: *any-exclusive

      gift:
        <<: *broad
        also: present | souvenir | keepsake | novelty gift | fridge magnet | magnet
        shape: gift_box
        price: 30
        titles: "{line} {noun} | The {line} {noun} | {line} {grade} {noun} | {brand} {line} {noun}"
        facts:
          range: *any-range
          made in: *any-made-in
          exclusive: *any-exclusive

      bundle:
        <<: *broad
        also: product bundle | starter kit | value pack | multipack | sample pack | mystery box | variety pack
        shape: gift_stack
        price: 70
        titles: "{line} {noun} | The {line} {noun} | {line} {grade} {noun} | {brand} {line} {noun}"
        facts:
          items: There are {} items in all. | 2 | 3 | 5 | +35%
          range: *any-range
          exclusive: *any-exclusive

      item:
        <<: *broad
        also: product | merchandise | miscellaneous item
        shape: shopping_bag
        price: 30
        titles: "{line} {noun} | The {line} {noun} | {line} {grade} {noun} | {brand} {line} {noun}"
        facts:
          range: *any-range
          made in: *any-made-in
          exclusive: *any-exclusive

  stationery:
    fallback: stationery item
    words: writing | paper goods | office supply
    phrases: >-
      A small pleasure on any desk. | Made for daily use rather than for show. | Slips into a bag without fuss. |
      We write our own lists with the same. | A plain design that will not date. | Some thoughts come better by hand.
    praise: >-
      A pleasure to use. | Goes to every meeting with me. | Has got me writing by hand again. | Neatly made. |
      I have bought more as presents.
    gripes: Scuffs in my bag. | Colleagues keep borrowing mine. | The price label left a mark. | Dearer than my usual.
    types:
      notebook:
        hints: ruled | dotted | gsm | lined | sheets | a5
        also: journal | sketchbook | notepad | diary | planner | writing pad | composition book | address book
        shape: notebook
        price: 16
        grams: 300
        size: paper size
        titled: ruling
        use: notes and lists | plans and sketches
        accessories: pen | pencils
        bundle: pen
        facts:
          paper size:
            values: A6 | A5 | A4
            step: 60
            says: The pages are {:}.
          ruling:
            values: Lined | Dotted | Blank
            says: The pages are {}.
          pages:
            values: 96 pages | 160 pages | 240 pages
            step: 15
            says: There are {}. | It has {}.
          paper weight:
            values: 80 gsm | 100 gsm | 120 gsm
            step: 8
            says: The paper is {}.
          suits fountain pens:
            follows: paper weight
            values: {80 gsm: "No | ?", "*": "Yes | Yes | ?"}
            says: {Yes: Fountain pen ink does not bleed through., No: Fountain pen ink bleeds through.}
            reviews: {Yes: No bleeding from my fountain pen., No: My fountain pen bleeds through.}
          lies flat:
            values: Yes | No | ?
            says: {Yes: The binding opens flat., No: The binding does not open flat.}
            reviews: {Yes: Lies flat at any page., No: Will not lie flat.}

      pen:
        hints: nib
        also: ballpoint | rollerball | fountain pen | gel pen | ballpoint pen | ink pen | rollerball pen
        shape: pen
        price: 24
        grams: 22
        materials: Resin | Aluminium | Brass
        use: everyday writing | letters and signatures
        substitutes: pencils
        accessories: notebook
        bundle: notebook
        facts:
          line width:
            values: Fine | Medium | Broad
            says: It writes a {} line.
            reviews: The line is a true {}.
          ink:
            values: Black | Blue
            says: The ink supplied is {}.
          refillable:
            values: Yes | Yes | No
            step: 20
            says: {Yes: It takes refills., No: It is not refillable.}
          quick-drying:
            values: Yes | No | ?
            says: {Yes: The ink dries too fast to smudge., No: The ink needs a moment to dry.}
            reviews: {Yes: "No smudges, even left-handed.", No: Smudges if you are quick.}
          made in: *made-in

      pencils:
        also: coloured pencils | colored pencils | mechanical pencil
        shape: pencils
        price: 9
        materials: Painted wood
        size: count
        unit_price: true
        use: drafts and sketches | the pot on the desk
        substitutes: pen
        accessories: notebook
        bundle: notebook
        facts:
          count:
            values: 3 | 6 | 12
            step: 70
            says: There are {} in a box.
          grade:
            values: 2H | HB | 2B
            says: The lead is {:}.
          sharpened:
            values: Yes | No | ?
            says: {Yes: The points come ready sharpened., No: The points need sharpening before first use.}
          made in: *made-in
          recyclable packaging: *recyclable-packaging

      greeting card:
        also: greetings card | birthday card | postcard | thank you card | christmas card | invitation | note card
        shape: greeting_card
        price: 5
        colours: ""
        packaging: packaging
        size: paper size
        use: a few kind words | news worth a stamp
        accessories: pen
        phrases: >-
          Printed on stiff, uncoated card. | Takes any pen without smudging. | Drawn by an illustrator we admire. |
          Stands up well on a mantelpiece. | Worth keeping a few in a drawer. | Says more than a text message.
        praise: >-
          Lovely print quality. | Still on her shelf months later. | Good, thick card. | Nice to write on. |
          Raised a smile.
        gripes: >-
          Dear for a card. | The sticker was hard to peel. | The fold was slightly off. | Smaller than I pictured.
        facts:
          paper size:
            values: A6 | A5
            step: 25
            says: Folded, the size is {:}.
          blank inside:
            values: Yes | Yes | No
            says: {Yes: The inside is blank., No: A greeting is printed inside.}
          envelope included:
            values: Yes | Yes | ?
            says: {Yes: An envelope is included.}
            reviews: {Yes: Came with a good envelope.}
          made in: *made-in
          recyclable packaging: *recyclable-packaging

      stationery item:
        <<: *broad
        also: stationery | stationery set | writing set
        shape: notebook | pen | pencils
        price: 12
        facts:
          range: *any-range
          made in: *any-made-in
          exclusive: *any-exclusive

  jewellery:
    fallback: jewellery item
    words: jewelry
    materials: Sterling silver | Gold-plated silver | Solid gold | Stainless steel
    colours: ""
    titles: >-
      {line} {noun} | {line} {material} {noun} | The {line} {noun} | {line} {noun} in {material} |
      {grade} {material} {noun}
    phrases: >-
      Polished by hand. | Wear alone or with old favourites. | Quiet enough for every day. |
      Smooth on the side that meets the skin. | Put on after perfume, not before. | Drawn and made in a small workshop.
    praise: >-
      I have had so many compliments. | Catches the light beautifully. | Comfortable all day. | Finely finished. |
      Goes with everything.
    gripes: Daintier than I pictured. | Fine scratches show. | Needs a polish now and then. | Catches on knitwear.
    facts:
      nickel free:
        follows: material
        values: {Stainless steel: "No | ?", "*": "Yes | Yes | ?"}
        says: {Yes: The metal is free of nickel., No: The alloy contains nickel.}
        listed: true
      shower safe:
        follows: material
        values: {Solid gold | Stainless steel: "Yes | ?", "*": No}
        says: {Yes: Safe to wear in the shower., No: Take off before showering.}
        reviews: {Yes: I shower in mine with no harm done.}
      gift box:
        values: Yes | Yes | No | ?
        says: {Yes: A gift box is included., No: No gift box is included.}
        reviews: {Yes: Came in a lovely gift box., No: "No gift box, so I found my own."}
    types:
      necklace:
        also: pendant necklace | chain necklace | locket | choker | pendant | chain
        shape: necklace
        price: 85
        size: length
        use: every neckline | marking an occasion
        bundle: earrings | bracelet
        facts:
          length:
            values: 40 cm | 45 cm | 55 cm
            step: 10
            says: It is {} long. | The chain measures {}.
          adjustable:
            values: Yes | No | ?
            says: {Yes: An extender lets you vary the length., No: The length is fixed.}
            reviews: {Yes: The extender gives a choice of lengths., No: There is no extender.}

      earrings:
        also: hoop earrings | stud earrings | hoops | studs | ear cuff
        shape: earrings
        price: 55
        size: diameter
        use: morning to midnight | marking an occasion
        bundle: necklace
        facts:
          diameter:
            values: 12 mm | 20 mm | 30 mm
            step: 25
            says: Each is {} across.
          for pierced ears:
            values: Yes | Yes | Yes | No
            says: {Yes: Made for pierced ears., No: The clips need no piercing.}
            listed: true

      bracelet:
        also: bangle | cuff
        shape: bracelet
        price: 70
        size: length
        use: wearing every day | marking an occasion
        bundle: necklace
        facts:
          length:
            values: 17 cm | 19 cm | 21 cm
            step: 6
            says: It measures {} round.
          engravable: &engravable
            values: Yes | No | ?
            says: {Yes: There is room for an engraving., No: There is no room for an engraving.}

      ring:
        also: signet ring | wedding band | stacking ring
        shape: finger_ring
        price: 75
        size: inside diameter
        use: wearing every day | marking an occasion
        bundle: bracelet
        facts:
          inside diameter:
            values: 16 mm | 17 mm | 18 mm | 19 mm
            step: 2
            says: The inside is {} across.
            metric: true
          band width:
            values: 2 mm | 4 mm | 6 mm
            step: 25
            says: The band is {} wide.
            metric: true
          engravable: *engravable

      jewellery item:
        <<: *broad
        also: jewelry item
        shape: necklace | bracelet
        price: 65
        use: wearing every day | marking an occasion
        facts:
          nickel free: null
          shower safe: null
          gift box: null
          range: *any-range
          made in: *any-made-in
          exclusive: *any-exclusive
