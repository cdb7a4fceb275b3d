# Stands in for goods that no other file covers. The first type lends its wording to unknown nouns,
# so it may claim nothing that could be false of a guitar, a brake pad or a cheese.
goods: ""
words: ""
suffixes: Supply | Trading | Goods | Stores | Outfitters | Merchants
taglines: Good things, well chosen | The right one, first time | Chosen by people who know | Quality you can count on
origin: in a rented unit behind a railway station
test: tried by someone on our own team
defaults:
  colours: basic
  use: regular use | beginners and old hands alike | anyone who values consistency | people who notice the details
  titles: "{line} {noun} | {brand} {model} {noun} | {line} {grade} {noun} | {brand} {line} {noun} | {line} {noun} {model} | {line} {material} {noun}"
  phrases: >-
    Every batch is checked before it reaches our shelves. | It comes from a maker we have worked with for years. |
    A steady seller that customers come back for. | We compared several and kept this one. | Packed in recyclable card. |
    A sound balance of quality and price.
  praise: The quality is plain to see. | Does just what I hoped. | Well finished and neatly packed. | As good as ones that cost far more.
  gripes: The price is a little high. | The packaging was hard to open. | More information on the box would help.
groups:
  gifts:
    types:
      gift set:
        shape: carton
        price: 45
        facts:
          range: Part of the {:} range. | Core | Plus | Premium | +30%
          made in: Made in {:}. | Portugal | Germany | Japan | Italy | Canada | Taiwan
      storage box: {shape: caddy, price: 24, materials: Powder-coated steel | Recycled plastic}
      tote bag: {shape: tote, price: 28, materials: Canvas | Organic cotton}
      water bottle: {shape: flask, price: 26, materials: Stainless steel | Aluminium}
      mug: {shape: mug, price: 16, materials: Stoneware | Porcelain}
      notebook: {shape: book, price: 14}
