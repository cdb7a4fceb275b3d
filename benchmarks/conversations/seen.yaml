# Written by a model that had not seen the assistant, which was then mended on these.
version: 1

phrases:
  price:
    - "for {value} tops"
    - "costing up to {value}"
    - "that won't set me back more than {value}"
    - "that doesn't go over {value}"
    - "on a max budget of {value}"
  colour:
    - "that's {value} in color"
    - "coloured {value}"
    - "in a shade of {value}"
    - "with a {value} color to it"
  not_colour:
    - "in a color other than {value}"
    - "that's any shade except {value}"
    - "in a non-{value} colour"
    - "that steers clear of the color {value}"
  material:
    - "that's made out of {value}"
    - "crafted from {value}"
    - "that uses {value} for the material"
    - "in {value} material"
  not_material:
    - "in a material other than {value}"
    - "that doesn't use any {value}"
    - "that avoids {value} as a material"
    - "in some non-{value} material"
  size:
    - "sized {value}"
    - "that's a size {value}"
    - "available in {value} for the size"
    - "marked size {value}"
  brand:
    - "that {value} makes"
    - "with the {value} label on it"
    - "sold under the {value} name"
    - "that's {value} brand"
  is:
    - "with the {key} being {value}"
    - "that has {value} for the {key}"
    - "with its {key} down as {value}"
    - "that's {value} in terms of {key}"
  at_most:
    - "with a max {key} of {value}"
    - "that's up to {value} in {key}"
    - "that doesn't go above {value} on {key}"
    - "with the {key} topping out at {value}"
    - "that's {value} or under for {key}"
  at_least:
    - "with a minimum {key} of {value}"
    - "that's {value} or over in {key}"
    - "that doesn't drop below {value} on {key}"
    - "with {key} from {value} upwards"
  quality:
    - "that's actually {key}"
    - "sold as being {key}"
    - "that counts as {key}"
    - "of the {key} sort"
  no_quality:
    - "of the non-{key} kind"
    - "other than the {key} type"
    - "that won't be {key}"
  feature:
    - "featuring {key}"
    - "that's got {key}"
    - "with {key} included"
    - "complete with {key}"
  no_feature:
    - "that doesn't have {key}"
    - "that hasn't got {key}"
    - "minus the {key}"
    - "that doesn't include {key}"
  allergens:
    - "that doesn't contain {value}"
    - "that someone allergic to {value} can have"
    - "with zero {value} in the ingredients"
    - "that's totally {value}-free"
  diet:
    - "that's {value}-friendly"
    - "that works for someone eating {value}"
    - "that fits in with eating {value}"
    - "that's OK on a {value} diet"
  has:
    - "that lists {value} in its '{key}' section"
    - "that mentions {value} where it says \"{key}\""
    - "that shows {value} among the '{key}' details"

sentences:
  want:
    - "hey, got {a_noun} {phrase}?"
    - "Hiya, I'm in the market for {a_noun} {phrase}."
    - "Good morning, I was wondering whether you sell {a_noun} {phrase}."
    - "trying to track down {a_noun} {phrase}"
    - "So I've been meaning to get {a_noun} {phrase}. Can you help me out?"
  also_want:
    - "Oh, and while I'm here, {a_noun} {phrase} as well please."
    - "plus {a_noun} {phrase}"
    - "Another thing on my list is {a_noun} {phrase}."
    - "I've got to pick up {a_noun} {phrase} while I'm at it."
  vague:
    - "just having a nose around {value}, no idea what to get yet"
    - "I'd love something out of your {value} section but honestly don't know where to start."
    - "Shopping in {value} today, nothing specific in mind. Point me somewhere?"
    - "need some inspiration in the {value} department"
  occasion:
    - "trying to sort out {value}, what've you got?"
    - "Hi there, I'm stuck on what to buy for {value}."
    - "I've got {value} to think about and could use a few suggestions."
    - "help me figure out {value} pls"
  healthy:
    - "Trying to eat better. What's a good pick for {value}?"
    - "any nutritious options for {value}?"
    - "I want to keep {value} on the healthy side, what have you got?"
    - "Hiya, after something that's good for me to have for {value}."
  kind:
    - "{a_noun}, I reckon"
    - "Come to think of it, {a_noun} would do the job."
    - "Oh, {a_noun} please."
    - "I guess {a_noun} is the thing I'm shopping for."
  about:
    - "Re the {noun} -"
    - "When it comes to the {noun}:"
    - "Regarding the {noun}..."
    - "OK so, on the {noun} front:"
  hard:
    - "Gotta be something {phrase}."
    - "I'll only consider one {phrase}."
    - "It's essential that I get one {phrase}."
    - "Something {phrase}, please, and that's non-negotiable."
    - "If it's not one {phrase}, it's no good to me."
  soft:
    - "Bonus points for one {phrase}, but no biggie."
    - "I'm leaning towards something {phrase}, not a dealbreaker though."
    - "Given the choice I'd pick one {phrase}, but I can live either way."
    - "Preferably something {phrase}."
    - "It'd be lovely to get one {phrase}, but that's just a nice-to-have."
  negotiable:
    - "The plan is something {phrase}, but there's a bit of wiggle room."
    - "Let's start with one {phrase}; I could budge if I really had to."
    - "Try for one {phrase} first, and if there's nothing we can talk."
    - "I'd like to stick to something {phrase}, though it's not set in stone."
  total:
    - "I've only got {value} for the whole lot."
    - "Keep the combined cost to {value} max."
    - "Can't go over {value} altogether."
    - "The whole order needs to come to {value} or less, please."
  again:
    - "Like I told you, it's got to be something {phrase}."
    - "Just to repeat, I'm only interested in one {phrase}."
    - "You may have missed it, but I said it must be one {phrase}."
    - "Again: something {phrase}, please."
  indifferent:
    - "Not bothered about the {key}, to be honest."
    - "Any {key} is fine."
    - "The {key} makes no difference to me."
    - "Don't really care about {key}, you pick."
  nothing_more:
    - "Nope, that covers what I'm looking for in it."
    - "Can't think of any other must-haves."
    - "Other than that I'm easy."
    - "Beyond that, anything goes."
  change:
    - "Scratch that, I need something {phrase} rather than something {old}."
    - "Change of plan! It should be one {phrase} now."
    - "I know I said one {old}, but can we switch to one {phrase}?"
    - "Hang on, I've had a rethink. Swap what I said for something {phrase}."
  drop:
    - "You can ignore what I said about wanting one {old}."
    - "Thinking it over, getting one {old} doesn't matter anymore."
    - "Scrap the bit about something {old}."
    - "I asked for one {old} earlier, but take that off the requirements."
  concede:
    - "OK, I could live with one {phrase}, but that's my limit."
    - "Go on then, I'll settle for something {phrase}."
    - "I guess I can compromise on one {phrase}. That's as far as I'll bend."
    - "At a push I'd accept one {phrase}."
  waive:
    - "Oh well, I'll let go of getting one {old}."
    - "In that case don't worry about finding something {old}."
    - "OK, I guess I won't insist on one {old}."
    - "Fair enough, we can skip the part about one {old}."
  wrong:
    - "Nah, {item} doesn't work for me."
    - "I'm afraid {item} isn't suitable."
    - "Gonna have to pass on {item}."
    - "Hmm, {item} misses the mark."
  unsure:
    - "I had a look at {item} and the page doesn't make it clear if it fits the bill."
    - "Not enough info on {item} for me to be sure."
    - "Hard to know from the description if {item} would suit."
  sold_out:
    - "Looks like there are none left of {item}."
    - "ugh, {item} is showing as unavailable"
    - "You seem to have run out of {item}, unfortunately."
    - "No stock on {item}, apparently."
  too_much:
    - "If I get {item} I won't be able to afford the other stuff."
    - "{item} eats up too big a chunk of the overall budget."
    - "Bit dear, {item}, given what else I've got to buy."
  wrong_kind:
    - "Wrong sort of thing, sorry. I'm shopping for {a_noun}."
    - "um, that's not {a_noun}, which is what I came for"
    - "I think we've got our wires crossed, it's {a_noun} I'm after."
    - "Different product altogether. Show me {a_noun}, please."
  not_found:
    - "I searched for {item} and nothing came up."
    - "Not seeing {item} anywhere on your site."
    - "Are you sure you carry {item}? There's no sign of it."
  compare:
    - "{item} vs {other}, how do they stack up on {key}?"
    - "I'm torn between {item} and {other}. What's the {key} on each?"
    - "In terms of {key}, is {item} any different from {other}?"
    - "Would you mind telling me the {key} for {item} next to {other}?"
  take:
    - "{item} it is!"
    - "Lovely, I'll have {item} please."
    - "yep, {item} is the one"
    - "OK you've convinced me, my pick is {item}."
  next:
    - "Right, on to the {noun}."
    - "Can we do the {noun} now?"
    - "ok moving on, the {noun}"
    - "That still leaves the {noun} to sort out."
  cart:
    - "Pop what I picked in the basket and I'll pay later on."
    - "add to cart only pls, not ready to buy yet"
    - "Could you save my picks to the cart? Hold off on checkout, I want a last look."
    - "Stick everything in my bag and I'll take it from there."
  order:
    - "Great, put the order through please."
    - "ok check me out, I'm buying now"
    - "I'm happy with that, so do complete the purchase for me."
    - "Yep, ring it up and submit the order."
  show:
    - "Let's see the options then."
    - "so what've you got?"
    - "Could you pull up a few that fit?"
    - "Go on, give me your best suggestions."
  pardon:
    - "huh? you've lost me"
    - "Come again?"
    - "Apologies, that didn't make sense to me. Mind rephrasing?"
    - "I don't get what you're saying."
  thanks:
    - "Brilliant, cheers for your help!"
    - "Awesome, I'm all set. Appreciate it!"
    - "thx, bye"
    - "You've been very helpful, have a lovely day."
  never_mind:
    - "Ah well, no worries. I'll try another shop."
    - "Bummer. Thanks anyway, bye."
    - "Shame you haven't got it. Cheers for checking, I'll be off."
  give_up:
    - "We're going round in circles. I'm off."
    - "forget it, I'm done here"
    - "Sorry, this is getting nowhere, so I'm going to stop there."
  unasked:
    - "Whoa, who said you could buy that? I'm out of here."
    - "Excuse me, I didn't authorise any purchase. We're finished."
    - "you checked out without my ok?? not cool, bye"
  wrong_order:
    - "Hang on, that's not what I picked and you've gone and bought it. I'm off."
    - "You messed up my order, that's the wrong stuff. Bye."
    - "What you've put through doesn't match what I asked for. I'm done."
