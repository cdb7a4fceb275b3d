goods: toys and games
words: toy | play
suffixes: Toys | Toy Shop | Playthings | Toy Co.
taglines: Made for years of play | Toys worth handing down | Less screen, more play
origin: with a box of offcuts and two bored children
test: played with, hard, by real children
defaults:
  colours: bright
  materials: Painted wood | Recycled plastic
  titles: "{line} {noun} | {brand} {noun} | {grade} {noun} | {line} {noun} in {colour} | {line} {noun}, {size} | Little {line} {noun}"
  facts: {age: "For ages {}. | 3 and up | 4 and up | 5 and up"}
  phrases: No batteries are needed. | Sturdy enough to hand down. | There is no one right way to play. | It comes in a box worth keeping.
  praise: An instant hit. | Still played with months later. | Has survived a lot already. | Made a great birthday present.
  gripes: The novelty wore off quickly. | It is smaller than I pictured. | The box arrived dented.
groups:
  building:
    words: construction
    size: pieces
    facts: {pieces: "There are {}. | 30 pieces | 60 pieces | 120 pieces | +50%"}
    types:
      building blocks: {also: blocks | building set | bricks, shape: blocks, price: 34, use: towers and towns}
      train set: {also: train, shape: train, price: 52, use: whole afternoons on the floor}
  vehicles:
    types:
      toy car: {also: race car | racing car, shape: car, price: 15, use: races down the hall}
      toy truck: {also: truck | digger | tractor, shape: truck, price: 26, use: hauling and tipping}
      rocket: {also: spaceship, shape: rocket, price: 28, use: trips to the moon}
      robot: {also: action figure, shape: robot, price: 24, use: made-up adventures}
  soft toys:
    words: plush | cuddly toy
    materials: Plush | Organic cotton
    material_facts: care
    colours: Tan | Cream | Brown | Grey | Pink
    size: height
    facts: {age: "For ages {}. | 1 and up", height: "It is {} tall. | 20 cm | 30 cm | 45 cm | +40%"}
    types:
      teddy bear: {also: bear | teddy | soft toy | stuffed animal | plush toy, shape: bear, price: 26, use: bedtime}
      bunny: {also: rabbit, shape: bunny, price: 24, use: cuddles and car journeys}
  games:
    words: puzzle
    materials: Cardboard
    colours: ""
    packaging: packaging
    titles: "The {mood} {thing} {noun} | {line} {thing} {noun} | {mood} {thing} {noun}, {size}"
    facts: {age: "For ages {}. | 6 and up | 8 and up | 10 and up"}
    types:
      board game: {also: game | card game, shape: game_box, price: 32, use: family evenings, facts: {players: "It takes {} players. | 2 to 4 | 2 to 6", playing time: "A game lasts about {}. | 20 minutes | 45 minutes | 60 minutes"}}
      jigsaw puzzle: {also: puzzle | jigsaw, shape: game_box, price: 18, use: rainy days, size: pieces, facts: {pieces: "There are {}. | 100 pieces | 500 pieces | 1,000 pieces | +25%"}}
  baby:
    words: toddler | early years
    facts: {age: "For ages {}. | 1 and up | 2 and up"}
    types:
      stacking toy: {also: stacker | stacking rings, shape: stacker, price: 19, use: small hands}
      xylophone: {shape: xylophone, price: 25, use: first tunes}
  outdoor play:
    types:
      kite: {shape: kite, price: 22, materials: Ripstop nylon, use: breezy days}
      play ball: {also: ball, shape: ball, price: 11, materials: Rubber | Foam, use: gardens and parks}
