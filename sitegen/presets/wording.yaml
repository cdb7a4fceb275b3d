# Lists are written `one | two`. {this}, {it}, {them}, {is}, {has} and {s} agree with the noun in number.
name_starts: >-
  Ald | Brack | Brenn | Cald | Corv | Dunn | Elsk | Fenn | Garv | Halv | Hesk | Isk | Jorv | Kelv | Lorn | Marl | Nesk |
  Orl | Pell | Quarr | Rusk | Selv | Tarn | Thess | Ulv | Varn | Wend | Yarr | Ostr | Drov
name_ends: amere | ewick | owen | avale | iscombe | ovane | eholt | umbry | astow | ivell | orrow | eforth | adale | ithe
brands: "{} | {} | {} | {} | {} & Co."
mailboxes: hello | help | care | team | shop
lines: >-
  Abbey | Arbor | Aster | Atlas | Avon | Bayside | Beacon | Bellwether | Bracken | Byway | Brook | Cairn | Calder | Camber |
  Canyon | Cove | Crest | Dale | Delta | Drift | Dune | Eddy | Ebb | Ember | Fable | Fell | Fern | Field | Finch | Fjord |
  Foxglove | Gable | Glen | Grove | Harbour | Haven | Hawthorn | Heath | Heron | Highland | Hollow | Inlet | Isle | Jetty |
  Kestrel | Kiln | Lark | Lapwing | Ledge | Linnet | Loch | Lowland | Marlow | Meadow | Mesa | Mill | Moor | Nook | Northway |
  Orchard | Osprey | Otter | Pebble | Pier | Plover | Prairie | Quarry | Quay | Reed | Ridge | Rill | Rook | Saltmarsh |
  Sedge | Shoal | Sorrel | Sparrow | Summit | Tarn | Teasel | Thistle | Tide | Tor | Upland | Vale | Verge | Wayside | Weald |
  Wharf | Weir | Wold | Wren | Yarrow
grades: Classic | Everyday | Essential | Signature | Original | Heritage | Modern | Select | Favourite
moods: >-
  Quiet | Last | Hidden | Distant | Borrowed | Patient | Winter | Midnight | Unlikely | Paper | Crooked | Second | Restless |
  Forgotten | Narrow | Salt | Sleeping | Northern | Amber | Wandering
things: >-
  Lantern | Ferry | Orchard | Cartographer | Tide | Staircase | Ledger | Lighthouse | Compass | Meridian | Clockmaker | Estuary |
  Archive | Harvest | Signal | Causeway | Aviary | Almanac | Glasshouse | Weathervane
titles: >-
  {line} {noun} | {line} {noun} | {line} {material} {noun} | {line} {material} {noun} | {grade} {material} {noun} |
  The {line} {noun} | {line} {feature} {noun} | {feature} {material} {noun} | {line} {noun} in {colour} |
  {line} {noun}, {size} | {material} {noun}, {size} | {brand} {grade} {noun} | {line} {noun} in {material}
untitled: Yes | No | Single | Plain | Plastic | Steel | Cardboard | Mid-rise | Regular | Standard | None | Unscented
vague_titles: >-
  all | product | shop | catalog | catalogue | new | sale | other | misc | more | item | collection | accessory | gear | gift |
  essential | range | home | store | good | everything | women | men | kid | category | featured | part | supply
uncounted: >-
  coffee | tea | oil | pasta | rice | honey | jam | granola | chocolate | flour | food | kibble | litter | paint | glue | bread |
  cheese | milk | juice | salt | vinegar | water | butter | yoghurt | soap | shampoo | sunscreen | cutlery | tape | spaghetti |
  gear | equipment | tackle | underwear | swimwear | sleepwear | nightwear | knitwear | outerwear | sportswear |
  workwear | footwear | cookware | tableware | bakeware | bedding | jewellery | produce | incense | fish | fruit | seed
  | sugar | wax | toothpaste | software | hardware | bunting | compost | music | paper | wrapping | protection | luggage
  | furniture | clothing | stationery | artwork | wallpaper | seafood | mouthwash

openers: >-
  {this} {noun} {is} made for {use}. | {brand} developed {this} {noun} with {use} in mind. | Our pick for {use}. |
  For {use}, {this} {is} the {noun} we reach for first. | When it comes to {use}, {this} {noun} {is} hard to beat. |
  A customer favourite for {use}. | We chose {this} {noun} from {brand} for {use}. | Just right for {use}. |
  Meet the {noun} that {brand} makes for {use}. | Ask us what we suggest for {use} and we will point to {this} {noun}. | A dependable choice for {use}. | {brand} had {use} in view from the start. |
  Good for {use}, and good value with it. |
  {this} {noun} earn{s} a place in our range for {use}. | From {brand}, for {use}. |
  We looked at a lot of options for {use} before settling on {this}. | Well suited to {use}. |
  One of the most asked-for things we stock for {use}. |
  {brand} keeps things simple with {this} {noun}, which {is} meant for {use}. | A firm favourite of ours for {use}. |
  Made with {use} in mind, and little else.
openers_with_material: >-
  {this} {material} {noun} {is} made for {use}. | {brand} makes {this} {noun} in {material}, with {use} in mind. |
  Made in {material} and meant for {use}. | For {use}, we keep coming back to {this} {material} {noun}. |
  The {material} {noun} we recommend for {use}. | In {material}, {this} {noun} {is} a sound choice for {use}. |
  {brand} chose {material} for {this} {noun}, which {is} meant for {use}. | Our {material} pick for {use}. |
  Designed for {use} and made in {material}. |
  {this} {is} the {material} {noun} that our own team picks for {use}.
book_openers: >-
  A book for {use}. | Recommended by our booksellers for {use}. | From {brand} comes a fine choice for {use}. |
  One to set aside for {use}. | {this} {noun} {is} a staff favourite for {use}. | Just the thing for {use}. |
  We keep this one by the till for {use}. | Published by {brand}, and made for {use}. |
  A word-of-mouth success, and ideal for {use}. | Put this on the list for {use}.
made_of: >-
  {it} {is} made of {material}. | The main material is {material}. | {brand} chose {material} for {them}. |
  Made from {material}. | Made in {material}. | The material is {material}.
one_colour: Finished in {colour}. | Shown here in {colour}. | The colour is {colour}.
weighs: "{it} weigh{s} {weight}. | Weighs about {weight}. | On our scales {it} come{s} to {weight}."
size_run: Sizes run from {first} to {last}. | Made in sizes {first} to {last}.
choices: "Choose your {name}: {any}. | Comes in {any}. | The {name} options are {all}. | Offered in {all}."
care: "Care: {care}. | To look after {them}, {care}. | {care}."
category_blurbs: >-
  {examples}, chosen with care. | Browse our {examples}. | Our range of {examples}, tried before we stocked it. |
  Find {examples} here. | {examples} that we are glad to put our name to.
sale_blurbs: Reduced while stocks last, including {examples}. | Lower prices on {examples}.
selection_blurbs: Our current edit of {examples}. | A short list from across the shop, with {examples}.

post_titles: "{name}: where to start | A closer look at {name} | How we choose for {name} | Finding your way round {name}"
post_openers: >-
  Customers often ask us where to begin in {name}, so we have written down what we tell them. |
  We spent a week going through {name} shelf by shelf, and came away with a few notes. |
  There is more in {name} than fits on one page, and it helps to know what to look at first.
post_ranges: Most of it is {items}. | You will mainly find {items}. | The heart of the range is {items}.
post_materials: >-
  Start with what a thing is made of: here that is often {items}. |
  The materials that come up most are {items}, and each ages in its own way.
post_facts: >-
  It pays to compare the {items}, which you will find among each product's details. |
  Two things that look alike can differ in {items}, so read the details before you decide.
post_makers: Among the makers, look out for {items}. | We keep going back to {items}.
post_examples: If you want one to look at first, try {items}. | {items} gives a fair idea of the rest.
post_closers: >-
  Take your time. The right one is the one that you will use. | If you are torn between two, ask us. We like being asked. |
  Buy for the way you live now, and you will not go far wrong.

good_titles: >-
  Very pleased | Exactly what I wanted | Worth it | Would buy again | A new favourite | Better than expected | Great {noun} |
  No regrets | Really good | Glad I chose {this} | Recommended | Spot on | Lovely | Just as described | A good find | Delighted |
  Love {them} | Does the job | First class | Happy customer | Just right | Top marks | Cannot fault {them} | Excellent |
  Well worth a look | Better than my last | A keeper | So pleased | Nice surprise | Good buy | Impressed so far | Thank you
mixed_titles: >-
  Fine, not special | Good in parts | Decent enough | Nearly there | Mixed feelings | Okay for the price | Middle of the road |
  Not bad | Some niggles | Fine for now | Three stars | Does enough | On the fence
bad_titles: >-
  Not for me | Disappointed | Expected more | Would not buy again | A let-down | Not worth the price | Could be better |
  Not what I hoped | Wish I had looked elsewhere | Underwhelming | Not convinced
good_openers: >-
  I bought {this} for {use} and have not looked back. | Compared a few and settled on {this} {noun}. |
  Bought as a gift and it went down very well. | A friend recommended {this} {noun}. | {it} {is} just as described. |
  I was unsure at first but {it} won me over. | Ideal for {use}. | My second order of {this} {noun}. |
  I am fussy, and {this} {noun} passed. | Took a chance and I am glad I did. | Easily the best {noun} I have tried. |
  Picked {them} up on a whim. | Read a lot of reviews before choosing. |
  Third thing I have had from {brand}, and the best so far. | Had my eye on {this} for a while. |
  Arrived last month and I am very happy. | Wanted something for {use} and found it. | I do not usually write reviews. |
  Saw {this} at a friend's and ordered the same day. | No complaints after several weeks. | New to {brand} and impressed. |
  Chose {this} over a dearer one. | My daughter put me on to {this}. | Exactly as pictured.
book_good_openers: >-
  Picked this up on a whim. | A friend pressed this on me. | Ideal for {use}. | Bought as a gift and then kept it. |
  The best {noun} I have read this year. | My first by this author, and not my last.
mixed_openers: >-
  {it} {is} all right for {use}. | I wanted to love {this} {noun}. | Some good, some less so. | About what I expected, no more. |
  Neither thrilled nor disappointed. | I have had better from {brand}. | Gets the job done for {use}. |
  Still making up my mind.
bad_openers: >-
  I had high hopes for {this} {noun}. | Bought for {use} and regret it. | Sadly {this} did not suit me. |
  I cannot see what the fuss is about. | The reviews had me expecting more. | Not up to the usual {brand} standard. |
  I really wanted to like {them}. | Gave {them} a fair try.
on_material: >-
  The {value} feels like good quality. | Glad I went for {value}. | I was after {value} and {this} fit{s} the bill. |
  You can tell it is proper {value}. | I picked {them} for the {value}. | Nice to see {value} at this price. |
  The {value} was what sold me.
on_colour: >-
  The {value} is true to the pictures. | I chose {value} and it looks great. | The {value} is even nicer in person. |
  Mine {is} {value}, which I love. | Went for {value} and have no regrets. | The {value} is a good, honest shade. |
  Ordered in {value}. | I was torn on colour and chose {value}.
on_size: >-
  I ordered size {value} and it was the right call. | Size {value} suits me well. |
  Went with size {value} after some dithering. | Bought size {value}. | I took size {value}. | Size {value} was the one for me.
hedges: >-
  My one niggle: {gripe} | That said, {gripe} | On the other hand, {gripe} | The only drawback: {gripe} |
  One thing, though: {gripe} | A small point: {gripe}
good_closers: >-
  Would recommend. | I will be back for more. | Money well spent. | Very happy overall. | Already told my sister about {them}. |
  Good value, too. | No hesitation in recommending {them}. | Would order again. | Pleased with the purchase. |
  Hard to ask for more.
mixed_closers: >-
  Might try another next time. | Fair for the money. | Three stars feels right. | It will do for now. |
  Not sure I would buy again. | Room to improve.
bad_closers: >-
  I will look elsewhere. | Others may get on better with {them}. | A shame. | Lesson learned. | Not one I can recommend. |
  Back to my old brand.

pitches: >-
  {goods}, chosen with care since {year}. | Independent sellers of {goods} since {year}. |
  A small, well-tried range of {goods}. | {goods}, from makers we know by name.
beginnings: >-
  {name} began in {year} {origin}. We could not find {goods} that we trusted at a fair price, so we set about gathering our own. |
  We started {name} in {year}, {origin}. The first range fitted on one sheet of paper, and word got around. |
  In {year}, {origin}, two friends opened {name} with a short list of {goods} and a borrowed van.
methods: >-
  Nothing joins the range until it has been {test}. If we would not buy it again with our own money, it does not go on the shelf. |
  We work with a handful of makers and visit them often. Every line is {test} before we agree to stock it. |
  Our rule is simple: fewer things, better chosen. Each one is {test} first, and we say plainly what it is and is not good for.
presents: >-
  Today we are a small team, still independent, and we still answer every message ourselves. |
  We have grown since then, though not by much. The people who pack your order also help to choose what we sell. |
  Much of what we stock began as a customer's suggestion, so if something is missing, write and tell us.
