# English words that the classifier treats specially. All are read in the singular.

# Spellings and forms that are read as one word.
spellings:
  bike: bicycle cycle
  cycling: biking
  surf: surfing
  swim: swimming
  sleep: sleeping
  camp: camping
  garden: gardening
  motorcycle: motorbike
  car: auto automotive automobile
  dog: puppy canine doggy
  cat: kitten feline
  phone: cellphone
  kid: child children childrens
  women: woman womens lady ladies
  men: mens gents
  baby: infant
  tyre: tire
  colour: color
  colouring: coloring
  jewellery: jewelry
  pyjama: pajama
  aluminium: aluminum
  mould: mold
  moisturiser: moisturizer
  organiser: organizer
  fertiliser: fertilizer
  sanitiser: sanitizer
  synthesiser: synthesizer
  yoghurt: yogurt
  whisky: whiskey
  barbecue: bbq barbeque
  disc: disk
  duffel: duffle

# An activity narrows a noun as its equipment does, so "Boots" under "Skiing" are ski boots. It is not that equipment.
activities: {cycling: bike, skiing: ski, snowboarding: snowboard, skateboarding: skateboard}

# They end one phrase of a name and start another.
joiners:
  and: and or
  for: for fits compatible
  with: with in by from on featuring incl including includes without

# They count or pack goods, and say nothing of what the goods are.
collectives: >-
  set kit pack pair bundle lot piece pc collection series edition range line system unit assortment selection multipack
  combo duo trio size model style type design version item product

# What ends in one of these goes with the thing before it, and is not that thing: a laptop stand is no laptop.
accessories: >-
  accessory part spare replacement refill attachment component case cover sleeve skin bag pouch holder stand mount
  bracket rack strap clip clamp hook hanger adapter charger cable cord battery protector guard liner pad cap lid cleaner
  filter handle grip lock tray tool bell pump wheel blade belt sticker decal organiser dispenser opener sharpener dock
  remote insert extension wax hardware supply sensor bit fin peg extender canopy tip valve nozzle knob gasket dish

# Names of goods that more often give the colour, flavour, stuff or quality of other goods.
descriptive: >-
  orange olive apple lemon lime cherry peach plum berry mint chocolate coffee espresso cream honey wine almond oat rose
  lavender sage ginger cinnamon vanilla coconut salmon champagne blush charcoal sand slate stone pearl diamond wood canvas
  cotton wool linen flannel denim leather short flat tight compact thermal level mini pattern stripe crew single double
  trail road outdoor sport travel kid baby men women small large regular natural original classic standard pro plus max
  air ice snow rain ink bone rust steel silver gold black white red blue green

# In a description, these tell what goods are made of or do more often than what they are.
incidental: >-
  glass paper iron fleece jersey foam gel powder spray oil water milk butter light slide chain print top shell fabric
  rock pop play set table book home body skin hair face hand back front screen display power battery

# They introduce the thing that a description is about.
introducers: this these our

# A collection with one of these names may hold anything, so the word counts only where the trade is already known.
vague: >-
  all product shop catalog catalogue new sale other misc miscellaneous more item collection accessory gear gift essential
  range home store good everything women men kid category featured part supply general equipment summer winter smart
  power care travel storage lifestyle leisure special offer brand default uncategorized uncategorised simple
  technical reference education science programming hacking reading entertainment walk feeding play habitat construction
  toddler layer changing support security fitting extra program living formal cutting prep preparation serving spread
  commercial adult mature training interior presentation experience

# Trades whose titles name a subject, not the goods: "The Garden Shed" is a book.
media_trades: books media
# Trades whose goods are versions of other trades' goods: a kitchen among toys has no real knives.
imitations: toys pets
# A collection with one of these words keeps all below it in such a trade.
locking_words: >-
  book bookshop literature fiction nonfiction novel paperback hardback hardcover ebook audiobook cookbook textbook comic
  film movie dvd cinema magazine toy game puzzle pet dog cat bird reptile aquatic
# These do so for products, but not for collections: Music may hold Guitars.
product_locking_words: music record album cd vinyl lp soundtrack poetry biography memoir manga
# Trades whose goods a shop of any trade may sell: a golf shop has shirts and gift cards.
universal_trades: apparel footwear luggage books media general services toys jewellery arts
# Trades that are sold together. Outside these sets, a trade's one-word names are suspect: a "Push Plate" among hardware.
related_trades:
  - home furniture kitchen appliances garden
  - home garden hardware appliances
  - electronics optics office software appliances instruments
  - office furniture arts
  - sports outdoor optics health
  - health beauty baby grocery
  - grocery cellar kitchen
  - apparel footwear luggage jewellery beauty baby sports outdoor
  - baby toys furniture
  - outdoor garden furniture
  - vehicles hardware business

# Nouns that have no plural, besides those of `presets/wording.yaml`.
uncounted: >-
  lighting decor fiction history poetry yarn fabric wine beer meat cream lotion media make-up care wear wash polish
  chicken parfum
