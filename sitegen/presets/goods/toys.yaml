goods: toys and games
fallback: toy
words: toy | play | toys and games
suffixes: Toys | Toy Shop | Playthings | Toy Co.
taglines: Made for years of play | Toys worth handing down | Less screen, more play
origin: with a box of offcuts and two bored children
test: played with, hard, by real children

# Facts that several types take by alias.
shared:
  batteries: &batteries
    values: Yes | No | ?
    says:
      Yes: Batteries are included.
      No: Batteries are not included.
  folds: &folds
    values: Yes | No | ?
    says:
      Yes: It folds for storage. | It folds away after use.
      No: It does not fold.
  user limit: &user_limit It takes users of up to {}. | The weight limit is {}. | 100 kg | 120 kg | 150 kg | +10%
  recyclable: &recyclable
    values: Yes | Yes | No | ?
    says:
      Yes: The packaging can be recycled. | All the packaging is recyclable.
      No: The packaging cannot be recycled.
  origin: &origin Made in {:}. | The country of origin is {:}. | Portugal | Germany | Italy | Taiwan | Canada | ?
  assembly: &assembly
    values: Yes | No | ?
    says:
      Yes: Some assembly is needed. | Allow time for assembly.
      No: No assembly is needed.
  carry bag: &carry_bag
    values: Yes | No | ?
    says:
      Yes: A carry bag is included. | It comes with a bag.
      No: No carry bag is included.
  plain or print: &plain_or_print Plain | Plain | Striped | Dotted | Floral
defaults:
  materials: Painted wood | Recycled plastic
  colours: bright
  titles: >-
    {line} {noun} | {brand} {noun} | {grade} {noun} | {line} {noun} in {colour} | {line} {noun}, {size} |
    Little {line} {noun} | {line} {feature} {noun} | {brand} {line} {noun}
  facts:
    age:
      values: 18 months and up | 3 years and up | 5 years and up
      says: &age-says For children of {}. | Suits ages {}. | The age guide is {}.
      listed: true
    small parts:
      follows: age
      values: {18 months and up: No, 3 years and up: Yes | No, "*": Yes}
      says: &small-parts-says
        Yes: >-
          It contains small parts, so keep away from under-threes. | Small parts are a choking hazard for under-threes.
        No: There are no small parts. | No piece is small enough to swallow.
      listed: true

groups:
  building:
    fallback: building toy
    words: construction
    size: pieces
    phrases: >-
      There is no one right way to play. | Sturdy enough to hand down. | Every edge is rounded. |
      The pieces are cut true, so they meet neatly. | Good for patience and for fine fingers. |
      Grown-ups tend to join in. | A different layout every day.
    praise: >-
      Kept them busy all afternoon. | Still played with months later. | The pieces fit together well. |
      Has survived a lot already. | Both of ours play together, for once. | The first thing out every morning.
    gripes: >-
      Pieces end up under the sofa. | Painful to step on. | Noisy on a wooden floor. |
      You will soon be asked for more. | Tidying up falls to me.
    types:
      building blocks:
        also: blocks | building set | bricks | construction set | brick set | magnetic tiles | marble run
        shape: blocks | castle_blocks
        price: 34
        grams: 1300
        use: towers and towns | building up and knocking down
        substitutes: train set | stacking toy
        accessories: toy car
        bundle: toy truck
        facts:
          pieces:
            values: 30 pieces | 60 pieces | 120 pieces
            step: 65
            says: &pieces-says There are {}. | The set has {}. | You get {}.
            reviews: &pieces-reviews We counted {}.
          storage bag: &storage-bag
            values: Yes | No | ?
            says: {Yes: A storage bag is included., No: No storage bag is included.}
            reviews: {Yes: Everything goes back in the bag provided., No: "No bag, so find a tub for the pieces."}
          magnetic:
            follows: age
            values: {18 months and up: No, "*": No | No | Yes}
            step: 25
            says: {Yes: Hidden magnets hold the pieces together., No: There are no magnets.}
            reviews: {Yes: The magnets make tall towers easy., No: "No magnets, just balance."}
          idea booklet:
            values: Yes | No | ?
            says: {Yes: A booklet of ideas is included., No: There is no booklet of ideas.}
            reviews: {Yes: We built everything in the booklet., No: "No booklet, so bring your own ideas."}

      train set:
        also: train
        shape: train
        price: 56
        grams: 1400
        titled: track system
        use: whole afternoons on the floor | young engine drivers
        substitutes: building blocks
        accessories: track pack
        bundle: track pack
        fits: {track pack: track system}
        facts:
          age: &age
            values: 3 years and up | 5 years and up
            says: *age-says
            listed: true
          small parts: &small-parts
            values: Yes
            says: *small-parts-says
            listed: true
          pieces:
            values: 24 pieces | 45 pieces | 80 pieces
            step: 50
            says: *pieces-says
            reviews: *pieces-reviews
          track length:
            follows: pieces
            values: {24 pieces: 1.8 m, 45 pieces: 3.5 m, 80 pieces: 6 m}
            says: &track-length-says The track runs to {}. | There is {} of track.
          track system: &track-system
            follows: material
            values: {Painted wood: Peg-and-hole, "*": Snap-fit | Slide-lock}
            says: The track is the {} kind. | It joins other {} track.
            listed: true
          powered by:
            values: Pushing | Pushing | AA batteries
            step: 20
            says: {Pushing: "It works by hand, with no batteries.", AA batteries: It runs on AA batteries.}
            reviews: {Pushing: "No batteries to run down, thankfully."}
          batteries included:
            follows: powered by
            values: {AA batteries: "Yes | No | ?"}
            says: &batteries-included-says {Yes: Batteries are included., No: Batteries are not included.}
            reviews: &batteries-included-reviews
              Yes: The batteries were already in.
              No: No batteries in the box, so buy some before the big day.

      track pack:
        also: train track | track expansion
        shape: track
        price: 20
        grams: 520
        titled: track system
        use: a longer line | a railway that has outgrown its loop
        bundle: train set
        facts:
          age: &track-pack-age
            values: 3 years and up
            says: *age-says
            listed: true
          small parts:
            values: No | Yes
            says: *small-parts-says
            listed: true
          pieces:
            values: 8 pieces | 16 pieces | 30 pieces
            step: 60
            says: *pieces-says
            reviews: *pieces-reviews
          track length:
            follows: pieces
            values: {8 pieces: 1 m, 16 pieces: 2 m, 30 pieces: 3.8 m}
            says: *track-length-says
          track system: *track-system
          bridge included:
            follows: pieces
            values: {8 pieces: No, "*": Yes | No}
            says: {Yes: A bridge is included., No: There is no bridge.}
            reviews: {Yes: The bridge is the favourite part., No: No bridge in this pack.}
          train included:
            values: No
            says: {No: No train is included.}
            reviews: {No: "Track only, with no train."}
      building toy:
        also: construction toy
        broad: true
        shape: blocks
        price: 30
        use: building and rebuilding | rainy afternoons

  vehicles:
    fallback: toy vehicle
    size: length
    phrases: >-
      Built to survive the stairs. | Sized for small hands. | The child supplies the story. | Every edge is rounded. |
      Wipes clean after an adventure. | Sturdy enough to hand down. | A simple shape that leaves room for imagination.
    praise: >-
      An instant hit. | Goes everywhere with us. | Has survived many crashes. | Made a great birthday present. |
      Gets taken to bed. | Still a favourite months later.
    gripes: >-
      The novelty wore off quickly. | The box was a battle to open. | Scuffed within a week. |
      Has dented the skirting board. | Causes arguments between siblings.
    types:
      toy car:
        also: race car | racing car | die-cast car | model car | pull-back car
        shape: car | racer
        price: 15
        grams: 190
        use: races down the hall | carpet road trips
        substitutes: toy truck
        accessories: building blocks
        bundle: toy truck
        facts:
          length:
            values: 10 cm | 15 cm | 22 cm
            step: 40
            says: &length-says It is {} long. | From nose to tail is {}.
          drive:
            values: Push-along | Pull-back
            step: 12
            says:
              Push-along: The wheels roll freely, with no motor.
              Pull-back: A pull-back motor does the driving.
            reviews:
              Pull-back: The pull-back motor crosses the whole kitchen.
              Push-along: No motor, you just push.
          rubber tyres: &rubber-tyres
            values: Yes | No | ?
            says: {Yes: Rubber tyres are kind to floors., No: "The wheels are hard, with no rubber tyres."}
            reviews: {Yes: The rubber tyres are quiet on our boards., No: "Hard wheels, so expect a clatter."}
          outdoor play: &outdoor-play
            follows: material
            values: {Painted wood: No, "*": "Yes | ?"}
            says: {Yes: Fine for the sandpit and the garden., No: For indoor play only.}
            reviews: {Yes: Lives in our sandpit and is none the worse.}

      toy truck:
        also: truck | digger | tractor
        shape: truck
        price: 26
        grams: 560
        use: hauling and tipping | building sites on the rug
        substitutes: toy car
        accessories: building blocks
        bundle: toy car
        facts:
          length:
            values: 18 cm | 26 cm | 36 cm
            step: 45
            says: *length-says
          tipping bed:
            values: Yes | Yes | No
            says: {Yes: The back tips up., No: The back is fixed and does not tip.}
            reviews: {Yes: Tipping the load out is the best bit., No: The back does not tip.}
          rubber tyres: *rubber-tyres
          outdoor play: *outdoor-play

      rocket:
        also: spaceship
        shape: rocket
        price: 28
        grams: 420
        size: height
        use: trips to the moon | countdowns from the sofa
        substitutes: robot
        bundle: robot
        facts:
          age: *age
          small parts: &rocket-small-parts
            follows: age
            values: {3 years and up: Yes | No, "*": Yes}
            says: *small-parts-says
            listed: true
          height:
            values: 20 cm | 30 cm | 42 cm
            step: 40
            says: &height-says It stands {} tall. | The height is {}.
          figures:
            follows: small parts
            values: {Yes: 1 astronaut | 2 astronauts | 3 astronauts}
            says: It comes with {}. | The crew is {}.
          lights and sounds: &lights-and-sounds
            follows: material
            values: {Painted wood: No, "*": Yes | Yes | No}
            step: 20
            says: {Yes: There are lights and sounds., No: There are no lights or sounds.}
            reviews: {Yes: The lights and sounds get a lot of use., No: "No lights or noises, which suits me."}
          batteries included: &batteries-included
            follows: lights and sounds
            values: {Yes: "Yes | No | ?"}
            says: *batteries-included-says
            reviews: *batteries-included-reviews
          volume control: &volume-control
            follows: lights and sounds
            values: {Yes: "Yes | No | ?"}
            says: {Yes: The sound can be turned down., No: The sound cannot be turned down.}
            reviews: {Yes: Thank goodness for the volume switch., No: There is no way to turn the sound down.}

      robot:
        also: toy robot
        shape: robot | round_robot
        price: 24
        grams: 280
        size: height
        use: made-up adventures | guarding the bedroom
        substitutes: rocket
        bundle: rocket
        facts:
          age: *age
          small parts: *rocket-small-parts
          height:
            values: 14 cm | 20 cm | 28 cm
            step: 40
            says: *height-says
          poseable:
            values: Yes | Yes | No
            says: {Yes: The arms and legs can be posed., No: The limbs are fixed.}
            reviews: {Yes: The limbs hold any pose., No: The limbs do not move.}
          lights and sounds: *lights-and-sounds
          batteries included: *batteries-included
          volume control: *volume-control
      toy vehicle:
        also: toy boat | play vehicle
        broad: true
        shape: car | truck
        price: 20
        use: races across the floor | small-world play
      toy plane:
        also: toy aeroplane | toy airplane | toy helicopter | toy glider
        shape: toy_plane
        price: 22
        grams: 240
        use: flights around the garden | small-world play
        facts:
          length: It is {} long. | 18 cm | 26 cm | +30%
      remote control car:
        also: rc car | radio control car | remote control toy | rc truck
        shape: remote_car
        price: 48
        grams: 750
        use: races in the park | obstacle courses
        materials: Plastic
        facts:
          age: {values: 6 years and up | 8 years and up, says: *age-says, listed: true}
          run time: It runs for about {}. | 15 minutes | 25 minutes | 40 minutes | +20%
          batteries included: *batteries

  soft toys:
    fallback: soft toy
    words: plush | cuddly toy
    materials: Plush | Organic cotton
    colours: Tan | Cream | Brown | Grey | Pink
    size: height
    phrases: >-
      Stuffed just loosely enough to hug. | The seams are sewn twice. |
      Each face is finished by hand, so no two are alike. | Sits up unaided. |
      The arms are just right for dragging about. | Waiting for a name. | Made to be loved threadbare.
    praise: >-
      Has not left her side. | Wonderfully soft. | Such a kind face. | He will not sleep without it. |
      The seams have held through everything. | We bought a spare, just in case.
    gripes: >-
      Picks up fluff. | One ear sits lower than the other. | The label is enormous. |
      Has gone a bit flat with hugging. | Shows every bit of breakfast.
    facts:
      age:
        values: 0 months and up | 12 months and up | 3 years and up
        says: {0 months and up: Suitable from birth., "*": "For children of {}. | Suits ages {}."}
        listed: true
      small parts:
        follows: age
        values: {3 years and up: Yes, "*": No}
        says: *small-parts-says
        listed: true
      height:
        values: 20 cm | 30 cm | 45 cm
        step: 55
        says: *height-says
      eyes:
        follows: age
        values: {3 years and up: Plastic, "*": Embroidered}
        says: The eyes are {}. | It has {} eyes.
      machine washable:
        values: Yes | Yes | No | ?
        says: &machine-washable-says {Yes: It is machine washable., No: "Sponge clean only, never in a machine."}
        reviews: &machine-washable-reviews
          Yes: Has been through the washing machine and come out fine.
          No: Not machine washable, which is a pity.
      filling:
        values: Recycled fibre | Polyester | Wool
        step: 8
        says: The filling is {}. | Stuffed with {}.
    types:
      teddy bear:
        also: bear | teddy
        shape: bear
        price: 26
        grams: 230
        use: bedtime | a first best friend
        substitutes: bunny
        accessories: toy jumper
        bundle: toy jumper | bunny
        fits: {toy jumper: height}

      bunny:
        also: rabbit
        shape: bunny
        price: 24
        grams: 200
        use: cuddles and car journeys | naps and picnics
        substitutes: teddy bear
        accessories: toy jumper
        bundle: teddy bear
        fits: {toy jumper: height}

      toy jumper:
        also: teddy outfit | doll's clothes
        shape: toy_jumper
        price: 10
        materials: Cotton | Wool
        colours: bright
        use: a well-dressed bear | dressing-up games
        bundle: teddy bear
        phrases: >-
          The neck stretches over big ears. | Knitted just like a full-sized one. | Good practice for getting dressed. |
          The cuffs are ribbed. | Gives an old friend a new look. | The ends are sewn in securely.
        praise: >-
          Bear looks very smart. | Neatly knitted. | On and off ten times a day. | Keeps its shape. |
          A sweet little extra.
        gripes: Easy to lose. | Bobbles a little. | Tight over a round tummy. | Now every toy needs one.
        facts:
          age: *track-pack-age
          small parts: &toy-jumper-small-parts
            values: No
            says: *small-parts-says
            listed: true
          height:
            values: 20 cm | 30 cm | 45 cm
            step: 22
            says: It fits a soft toy {} tall. | Sized for a toy of {}.
            listed: true
          eyes: null
          filling: null
          machine washable:
            follows: material
            values: {Wool: No, "*": "Yes | ?"}
            says: *machine-washable-says
            reviews: *machine-washable-reviews
          pattern: Plain | Striped
      soft toy:
        also: stuffed animal | plush toy | plushie | hand puppet
        broad: true
        shape: bear | bunny
        price: 24
        use: cuddles | bedtime

  games:
    fallback: game
    words: puzzle
    materials: ""
    colours: ""
    packaging: packaging
    titles: The {mood} {thing} {noun} | {line} {thing} {noun} | {mood} {thing} {noun}, {size}
    phrases: >-
      The rules fit on a few pages. | No two games go the same way. | Nobody is knocked out early. |
      A little luck keeps beginners in the running. | Turns are quick, so no one waits long. |
      Everything has its place in the box. | The artwork rewards a closer look.
    praise: >-
      We played three times in a row. | Easy to teach. | Even the grandparents joined in. | Close finishes every time. |
      Lovely artwork. | Comes out every weekend.
    gripes: >-
      The rule book leaves a few things unclear. | The first game was slow. | Luck counts for more than I like. |
      The box is bigger than it need be. | The corners wear quickly.
    facts:
      age:
        values: 6 years and up | 8 years and up | 10 years and up
        says: *age-says
        listed: true
      small parts: *small-parts
    types:
      board game:
        hints: players | playing time
        also: strategy game | party game | tabletop game
        shape: game_box | dice_box
        price: 36
        grams: 1100
        use: family evenings | wet weekends
        substitutes: card game | jigsaw puzzle
        bundle: card game
        facts:
          players:
            values: 2 to 4 | 2 to 6 | 1 to 4 | 3 to 6
            says: &players-says It takes {} players. | For {} players.
          playing time:
            follows: age
            values:
              6 years and up: 15 minutes | 20 minutes
              8 years and up: 30 minutes | 45 minutes
              "*": 60 minutes | 90 minutes
            step: 8
            says: &playing-time-says A game lasts about {}. | Allow {} for a game.
            reviews: &playing-time-reviews Our games take about {}.
          play style:
            values: Competitive | Competitive | Cooperative
            says: Play is {}. | The game is {}.
            reviews:
              Cooperative: We like that everyone wins or loses together.
              Competitive: Everyone plays for themselves, and things get heated.
          reading needed: &reading-needed
            follows: age
            values: {6 years and up: No, "*": "Yes | No | ?"}
            says: {Yes: Players need to be able to read., No: No reading is needed to play.}
            reviews:
              Yes: There is text to read, so non-readers need help.
              No: All pictures, so non-readers can play.
          colour-blind friendly: &colour-blind-friendly
            values: Yes | No | ? | ?
            says:
              Yes: Symbols back up every colour, for colour-blind players.
              No: Some pieces differ only by colour.
            reviews:
              Yes: I am colour-blind and the symbols made things easy.
              No: Hard for my colour-blind son, as some pieces differ only by colour.

      card game:
        also: playing cards
        shape: card_box
        price: 15
        grams: 220
        use: holidays and train tables | a quick round after tea
        substitutes: board game
        bundle: board game
        facts:
          players:
            values: 2 to 4 | 2 to 6 | 3 to 8
            says: *players-says
          playing time:
            values: 10 minutes | 15 minutes | 25 minutes
            says: *playing-time-says
            reviews: *playing-time-reviews
          cards:
            values: 54 cards | 80 cards | 110 cards
            step: 14
            says: There are {}. | The deck has {}.
          reading needed: *reading-needed
          colour-blind friendly: *colour-blind-friendly

      jigsaw puzzle:
        also: puzzle | jigsaw | floor puzzle | wooden puzzle
        shape: jigsaw_box
        price: 20
        grams: 480
        size: pieces
        use: rainy days | a quiet table
        substitutes: board game
        accessories: puzzle mat
        bundle: puzzle mat
        fits: {puzzle mat: pieces}
        phrases: >-
          The pieces close with a soft click. | No two pieces are cut alike. | There is detail in every corner. |
          Drawn specially for the puzzle. | Good for many rebuilds. |
          The picture is printed with a matt finish, to cut glare.
        praise: >-
          Not a piece missing. | The pieces fit snugly. | A lovely picture to work on. | Just the right challenge. |
          Already passed on to a neighbour.
        gripes: >-
          Some dust in the bag. | A few pieces were still joined. | One dark corner took forever. |
          The lid hides part of the picture.
        facts:
          age: null
          pieces:
            values: 100 pieces | 500 pieces | 1,000 pieces
            step: 45
            says: *pieces-says
            reviews: *pieces-reviews
          finished width:
            follows: pieces
            values: {100 pieces: 36 cm, 500 pieces: 49 cm, "1,000 pieces": 68 cm}
            says: The finished picture is {} wide. | Clear a space {} wide.
          suits ages:
            follows: pieces
            values: {100 pieces: 6 years and up, 500 pieces: 10 years and up, "1,000 pieces": 12 years and up}
            says: Suits ages {}.
            listed: true
          poster included:
            values: Yes | No | ?
            says: {Yes: A poster of the picture is included., No: "There is no poster, only the lid."}
            reviews: {Yes: The poster is a big help., No: "No poster, so we fought over the lid."}

      puzzle mat:
        also: puzzle roll | jigsaw mat
        shape: yoga_mat
        price: 22
        grams: 420
        materials: Fleece | Polyester
        colours: Green | Navy | Grey | Black
        packaging: ""
        size: pieces
        titles: "{line} {noun} | {brand} {noun} | {line} {noun}, {size}"
        use: a jigsaw in progress | getting the table back for dinner
        bundle: jigsaw puzzle
        phrases: >-
          Roll up an unfinished puzzle and carry on later. | The nap holds pieces in place. |
          A plain ground makes shapes easy to see. | Stands in a corner when rolled. | Roll slowly and firmly. |
          The edges are bound.
        praise: >-
          We can eat at the table again. | Hardly a piece moves. | Safe from the cat at last. | Easy to store. |
          Simple and effective.
        gripes: Creased at first. | Collects pet hair. | Sections are hard to slide. | Rolling takes practice.
        facts:
          age: null
          small parts: null
          pieces:
            values: 500 pieces | 1,000 pieces
            step: 25
            says: Sized for a puzzle of {}. | It takes a jigsaw of {}.
            listed: true
          width:
            follows: pieces
            values: {500 pieces: 70 cm, "1,000 pieces": 100 cm}
            says: It is {} wide.
          straps included:
            values: Yes | Yes | ?
            says: {Yes: Straps are included to hold the roll.}
            reviews: {Yes: The straps hold the roll tight.}
          printed guides:
            values: Yes | No | ?
            says: {Yes: Printed outlines show where the edges go., No: There are no printed guides.}
          storage bag: *storage-bag
      game:
        also: dominoes | dice set | bingo set | poker set | tile game | dice
        broad: true
        shape: game_box | dice_box
        price: 26
        use: family evenings | rainy afternoons
      chess set:
        also: chess board | draughts | checkers | backgammon
        shape: chess_set
        price: 45
        grams: 1100
        use: a first game or a thousandth | quiet evenings
        size: board width
        titles: &plain_titles >-
          {line} {noun} | {brand} {grade} {noun} | {line} {noun}, {size} | {brand} {line} {noun}
        facts:
          age: {values: 6 years and up | 8 years and up, says: *age-says, listed: true}
          board width: The board is {} across. | 30 cm | 40 cm | 50 cm | +40%
          folding: *folds
      puzzle cube:
        also: speed cube | brain teaser | fidget toy
        shape: puzzle_cube
        price: 12
        grams: 90
        use: busy fingers | long journeys
        titles: *plain_titles
        phrases: >-
          Easy to start and hard to put down. | It turns smoothly. | Small enough for a coat pocket. |
          There is no screen in sight.
        praise: Kept me busy for weeks. | Turns beautifully. | Passed round the whole family.
        gripes: I still cannot solve it. | Clicks loudly. | Stiff at first.
        facts:
          age: {values: 6 years and up | 8 years and up, says: *age-says, listed: true}
          difficulty: We rate it as {}. | Easy | Tricky | Fiendish

  baby:
    fallback: baby toy
    words: toddler | early years
    phrases: >-
      Chunky enough for a small fist. | Teaches cause and effect. | Every edge is rounded. |
      Made to be dropped, often. | Handsome enough to leave on the shelf. | The colours are tested for little mouths. |
      Best enjoyed together, on the floor.
    praise: >-
      Holds her attention for ages. | Perfectly smooth all over. | Has survived being thrown daily. |
      A lovely present for a little one. | He is so proud of himself. | Now on its second child.
    gripes: Loud when dropped on tiles. | Shows tooth marks. | Smaller than I pictured. | Interest came and went.
    facts:
      age:
        values: 12 months and up | 18 months and up | 2 years and up
        says: *age-says
        listed: true
      small parts: *toy-jumper-small-parts
    types:
      stacking toy:
        also: stacker | stacking rings
        shape: stacker
        price: 19
        grams: 380
        size: height
        use: small hands | learning big and small
        substitutes: shape sorter | building blocks
        bundle: xylophone | shape sorter
        facts:
          height:
            values: 14 cm | 18 cm | 23 cm
            step: 22
            says: *height-says
          rocking base:
            values: No | Yes | ?
            says: {Yes: The base rocks., No: The base stands still and does not rock.}
            reviews: {Yes: The wobbling base gets a giggle.}
          bath safe: &bath-safe
            follows: material
            values: {Painted wood: No, "*": "Yes | ?"}
            says: {Yes: It is safe in the bath., No: Keep out of the bath.}
            reviews: {Yes: Comes in the bath every night.}

      shape sorter:
        also: sorting cube
        shape: sorter
        price: 24
        grams: 560
        size: shapes
        use: first puzzles | posting and tipping out
        substitutes: stacking toy
        bundle: stacking toy
        facts:
          shapes:
            values: 4 shapes | 8 shapes | 12 shapes
            step: 20
            says: There are {} to post. | It comes with {}.
          lid:
            values: Lift-off | Sliding
            says: A {} lid lets the shapes out.
          bath safe: *bath-safe

      xylophone:
        shape: xylophone
        price: 25
        grams: 420
        size: length
        use: first tunes | a kitchen band
        substitutes: toy drum
        bundle: toy drum | stacking toy
        facts:
          length:
            values: 22 cm | 28 cm
            step: 22
            says: It is {} long. | From end to end is {}.
          tuned:
            values: No | Yes | ?
            step: 20
            says: {Yes: The notes are tuned to a true scale., No: The notes are not tuned to a true scale.}
            reviews: {Yes: Properly in tune with our piano., No: "Not in tune, though the baby does not mind."}
          beaters:
            values: 1 beater | 2 beaters
            says: &beaters-says It comes with {}.
            reviews: &beaters-reviews Ours came with {}.
          loudness:
            values: Gentle | Moderate | Loud | ?
            says: &loudness-says The sound is {}.
            reviews: &loudness-reviews I would call the sound {}.

      toy drum:
        shape: toy_drum
        price: 22
        grams: 380
        size: diameter
        use: first rhythms | parades round the table
        substitutes: xylophone
        bundle: xylophone
        facts:
          diameter:
            values: 15 cm | 20 cm
            step: 28
            says: &diameter-says It measures {} across. | The width is {}.
          beaters:
            values: 2 beaters
            says: *beaters-says
            reviews: *beaters-reviews
          loudness:
            values: Moderate | Loud | ?
            says: *loudness-says
            reviews: *loudness-reviews
      baby toy:
        also: activity toy | push toy | pull-along toy | play mat | play gym
        broad: true
        shape: rattle | stacker
        price: 18
        use: first play | small hands
      rattle:
        also: baby rattle
        shape: rattle
        price: 12
        grams: 60
        use: first play | small hands
        facts:
          age: {values: 3 months and up | 6 months and up, says: *age-says, listed: true}
      bath toy:
        also: rubber duck | bath squirter
        shape: rubber_duck
        price: 10
        grams: 80
        use: bath time | splashing about
        materials: Rubber
        facts:
          sealed:
            values: Yes | No | ?
            says:
              Yes: It is sealed, so no water gets in.
              No: It has a hole for squirting.

  outdoor play:
    fallback: outdoor toy
    phrases: >-
      A good reason to go to the park. | Easy to spot in long grass. | Lives happily in the boot of the car. |
      Tires children out nicely. | Made to take a few crashes. | More fun with two.
    praise: >-
      Got everyone outdoors. | Has lasted the whole summer. | The hit of our holiday. | Tougher than it looks. |
      The adults would not give it back.
    gripes: Shows mud. | Faded a little in the sun. | Ended up in a tree on day one. | Smelt odd at first.
    types:
      kite:
        shape: kite
        price: 22
        grams: 150
        materials: Ripstop nylon
        size: wingspan
        use: breezy days | beaches and hilltops
        substitutes: play ball
        bundle: play ball
        facts:
          age:
            values: 5 years and up | 8 years and up
            says: *age-says
            listed: true
          small parts: *small-parts
          wingspan:
            values: 70 cm | 100 cm | 130 cm
            step: 35
            says: The wingspan is {}. | From tip to tip is {}.
          line length:
            values: 30 m | 50 m | 80 m
            step: 6
            says: There is {} of line. | The line is {} long.
          wind needed:
            values: Light | Moderate | ?
            says: A {} wind is enough for lift.
            reviews: Ours goes up in a {} wind.
          assembly time:
            values: 2 minutes | 5 minutes | ?
            says: Assembly takes about {}.
            reviews: We were ready to fly in {}.

      play ball:
        also: ball
        shape: ball
        price: 11
        grams: 220
        materials: Rubber | Foam
        size: diameter
        use: gardens and parks | catch and kickabouts
        substitutes: kite
        bundle: kite
        facts:
          age:
            values: 18 months and up | 3 years and up
            says: *age-says
            listed: true
          small parts: *toy-jumper-small-parts
          diameter:
            values: 13 cm | 18 cm | 22 cm
            step: 30
            says: *diameter-says
          needs a pump:
            follows: material
            values: {Foam: No, "*": Yes}
            says: {Yes: You will need a pump., No: No pump is ever needed.}
            reviews: {Yes: Have a pump handy., No: Never needs pumping up.}
          latex free:
            follows: material
            values: {Rubber: No, "*": "Yes | ?"}
            says: {Yes: It is free of latex., No: It contains natural latex.}
            listed: true
      outdoor toy:
        also: water pistol | flying disc | bubble machine | hula hoop | paddling pool
        broad: true
        shape: bucket_and_spade | ball
        price: 22
        use: the garden and the park | sunny afternoons
        materials: Plastic | Recycled plastic
      bucket and spade:
        also: beach toy | sand toy
        shape: bucket_and_spade
        price: 12
        grams: 260
        use: the beach | the sandpit
        materials: Plastic | Recycled plastic
        facts:
          moulds included:
            values: Yes | No | ?
            says:
              Yes: Sand moulds are included.
              No: No moulds are included.
      trampoline:
        also: garden trampoline
        shape: trampoline
        price: 290
        grams: 48000
        use: the back garden | burning off energy
        materials: ''
        size: diameter
        colours: Blue | Green | Black
        phrases: >-
          Anchor it against high winds. | The springs are covered by a thick pad. | One jumper at a time, please. |
          The frame is treated against rust.
        gripes: Took an afternoon to build. | The springs squeak. | Leaves collect on it.
        facts:
          age: {values: 6 years and up | 8 years and up, says: *age-says, listed: true}
          diameter: It is {} across. | 244 cm | 305 cm | 366 cm | +25%
          maximum user weight: *user_limit
      swing set:
        also: garden swing | climbing frame | playground slide | seesaw
        shape: swing_set
        price: 220
        grams: 32000
        use: the back garden | afternoons outdoors
        materials: Powder-coated steel | Pine
        phrases: >-
          Set it up on level, soft ground. | Check the bolts each spring. | Made to stay out all year. |
          Two adults can build it in an afternoon.
        gripes: The instructions are only pictures. | It creaks a little. | Takes up most of the lawn.
        facts:
          age: {values: 3 years and up | 5 years and up, says: *age-says, listed: true}
          ground anchors:
            values: Yes | No | ?
            says:
              Yes: Ground anchors are included.
              No: Ground anchors are sold separately.
  pretend play:
    fallback: toy
    words: dolls | figures | role play | dolls and figures | educational toys | ride-ons
    use: make-believe | rainy afternoons | birthdays
    phrases: >-
      There is no one right way to play. | Sturdy enough to hand down. | Every edge is rounded. |
      Tried by the children of our own staff. | Good alone and better with a friend.
    praise: >-
      An instant hit. | Still played with months later. | Made a great birthday present. | Has survived a lot already. |
      Kept them busy all afternoon.
    gripes: >-
      The box was a battle to open. | Smaller than I pictured. | Causes arguments between siblings. |
      The novelty wore off.
    types:
      toy:
        also: plaything | novelty toy | yo-yo | spinning top | slime
        broad: true
        shape: blocks | bear | car
        price: 24
        materials: ''
        facts:
          recyclable packaging: *recyclable
          made in: *origin
      doll:
        also: rag doll | baby doll | fashion doll
        shape: doll
        price: 32
        grams: 380
        materials: Cotton | Plastic
        size: height
        facts:
          height: It is {} tall. | 28 cm | 36 cm | 45 cm | +22%
          removable clothes:
            values: Yes | No | ?
            says:
              Yes: The clothes come off.
              No: The clothes are sewn on.
      action figure:
        also: toy figure | collectible figure | minifigure | toy dinosaur | animal figure
        shape: action_figure
        price: 20
        grams: 140
        materials: Plastic
        size: height
        facts:
          age: {values: 3 years and up | 5 years and up, says: *age-says, listed: true}
          height: It is {} tall. | 10 cm | 15 cm | 30 cm | +45%
          poseable:
            values: Yes | No | ?
            says:
              Yes: The joints are poseable.
              No: The pose is fixed.
      doll's house:
        also: dollhouse | dolls house | playset | toy farm | toy castle
        shape: dolls_house
        price: 95
        grams: 5200
        facts:
          age: {values: 3 years and up | 5 years and up, says: *age-says, listed: true}
          rooms: There are {} rooms. | 4 | 6 | +25%
          furniture included:
            values: Yes | No | ?
            says:
              Yes: Furniture is included.
              No: Furniture is sold separately.
      play kitchen:
        also: toy kitchen | play food | toy tea set | toy workbench | pretend play set
        shape: play_kitchen
        price: 120
        grams: 11000
        facts:
          age: {values: 3 years and up | 5 years and up, says: *age-says, listed: true}
          pans included:
            values: Yes | No | ?
            says:
              Yes: Toy pans are included.
              No: Toy pans are sold separately.
          assembly needed: *assembly
      play tent:
        also: playhouse | play teepee | play tunnel
        shape: play_tent
        price: 60
        grams: 2200
        materials: Canvas | Polyester
        facts:
          carry bag: *carry_bag
          pattern: *plain_or_print
      rocking horse:
        also: ride-on toy | ride-on car | hobby horse
        shape: rocking_horse
        price: 95
        grams: 4800
        facts:
          seat height: The seat is {} high. | 28 cm | 36 cm | +18%
          assembly needed: *assembly
      learning toy:
        also: educational toy | abacus | science kit | flash cards | alphabet toy
        shape: abacus
        price: 26
        grams: 600
        use: learning through play | curious children
        facts:
          activity guide:
            values: Yes | No | ?
            says:
              Yes: An activity guide is included.
              No: There is no activity guide.
