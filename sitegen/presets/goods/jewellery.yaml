goods: jewellery
words: jewellery | jewelry | fine jewellery | fashion jewellery
fallback: jewellery piece
suffixes: Jewellers | Atelier | Silversmiths | Studio
taglines: Small things, kept for years | Made at the bench | For every day and the big ones
origin: at a single bench in a shared workshop
test: worn for a month by one of our own team
# Facts that several types take by alias.
shared:
  gift box: &gift_box
    values: Yes | No | ?
    says:
      Yes: A gift box is included. | It comes in a gift box.
      No: No gift box is included.
  handmade: &handmade
    values: Yes | No | ?
    says:
      Yes: It is made by hand. | Each one is handmade.
      No: It is made by machine.
  origin: &origin Made in {:}. | The country of origin is {:}. | Portugal | Germany | Italy | Taiwan | Canada | ?
  personalised: &personalised
    values: Yes | No | ?
    says:
      Yes: A name or date can be added.
      No: It cannot be personalised.
  adjusts: &adjusts
    values: Yes | Yes | No
    says:
      Yes: The fit is adjustable. | It can be let in or out.
      No: The fit is not adjustable.
defaults:
  materials: Sterling silver | Gold-plated silver | Stainless steel
  use: marking an occasion | wearing every day
  titles: >-
    {line} {noun} | {line} {material} {noun} | The {line} {noun} | {line} {noun} in {material} |
    {grade} {material} {noun}
  phrases: >-
    Finished at the bench. | A soft cloth brings back the shine. | Every edge is smoothed. |
    Drawn from a sketch in our own workshop. | Store apart from other pieces to avoid scratches.
  praise: Prettier than in the pictures. | People keep asking about it. | Finely finished. | Made a lovely present.
  gripes: Smaller than I pictured. | Shows fingerprints. | Fiddly to put on. | Needs an occasional polish.
  facts:
    gift box: *gift_box
    handmade: *handmade
    made in: *origin
groups:
  small jewellery:
    fallback: jewellery piece
    words: charms | brooches | pins | piercings
    types:
      jewellery piece:
        hints: sterling | carat | karat | plated | clasp | gemstone | 14k | 18k
        also: jewelry piece | jewellery set | jewelry set | gemstone
        broad: true
        shape: necklace | bracelet
        price: 65
      charm:
        also: bracelet charm | charm pendant | bead charm | medallion
        shape: charm
        price: 38
        size: height
        facts:
          height: It is {} tall. | 10 mm | 15 mm | 20 mm | +20%
          can be personalised: *personalised
      brooch:
        also: lapel pin | enamel pin | pin badge | pinback button
        shape: brooch
        price: 60
        use: lapels and scarves | marking an occasion
        size: width
        facts:
          width: It is {} across. | 20 mm | 30 mm | 45 mm | +20%
      anklet:
        also: ankle bracelet | ankle chain
        shape: anklet
        price: 42
        use: summer days | wearing every day
        size: length
        facts:
          length: It is {} long. | 23 cm | 25 cm | 27 cm | +5%
          adjustable: *adjusts
      cufflinks:
        also: cuff links | tie clip | tie bar | shirt studs
        shape: cufflinks
        price: 70
        use: double cuffs | weddings
        facts:
          can be personalised: *personalised
      body jewellery:
        also: body jewelry | nose ring | nose stud | belly bar | septum ring | ear cuff | toe ring
        shape: piercing
        price: 26
        use: healed piercings | wearing every day
        materials: Titanium | Stainless steel
        facts:
          gauge: The bar is {} thick. | 1 mm | 1.2 mm | 1.6 mm
      keyring:
        also: keychain | key ring | key chain | key fob | lanyard | bag charm
        shape: keyring
        price: 18
        use: house and car keys | a small present
        materials: Leather | Brass | Stainless steel
        colours: leather
        gripes: Bulky in a pocket. | The ring is stiff. | The keys have scratched it.
        facts:
          can be personalised: *personalised
  jewellery storage:
    fallback: jewellery box
    words: jewelry storage | jewellery care
    types:
      jewellery box:
        also: jewelry box | jewellery case | jewelry organizer | watch box | ring dish | jewellery stand
        shape: jewellery_box
        price: 55
        grams: 600
        use: the dressing table | keeping pieces apart
        materials: Faux leather | Velvet | Walnut
        colours: pastel
        phrases: >-
          A soft lining guards against scratches. | Chains stay untangled. | The lid closes quietly. |
          Handsome enough to leave out.
        praise: Everything has its place. | Holds more than it looks. | The lining is lovely. | Made a good present.
        gripes: Shows dust. | The catch is stiff. | I filled it at once.
        facts:
          compartments: There are {} compartments. | 4 | 8 | 12 | +25%
          mirror:
            values: Yes | No | ?
            says:
              Yes: There is a mirror in the lid.
              No: There is no mirror.
