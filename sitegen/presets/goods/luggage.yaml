goods: luggage and bags
words: luggage | travel | baggage | travel goods
fallback: travel bag
suffixes: Luggage | Travel | Bag Company | Carry
taglines: Packed for anywhere | Made for the long way round | Carry it well
origin: repairing cases near a ferry port
test: taken on a real journey by our own team
# Facts that several types take by alias.
shared:
  guarantee: &guarantee Guaranteed for {}. | The maker's guarantee runs for {}. | 1 year | 2 years | 3 years | +5%
  rainproof: &rainproof
    values: Yes | No | ?
    says:
      Yes: It is waterproof. | Water does not get through.
      No: It is not waterproof.
  origin: &origin Made in {:}. | The country of origin is {:}. | Portugal | Germany | Italy | Taiwan | Canada | ?
  recyclable: &recyclable
    values: Yes | Yes | No | ?
    says:
      Yes: The packaging can be recycled. | All the packaging is recyclable.
      No: The packaging cannot be recycled.
  personalised: &personalised
    values: Yes | No | ?
    says:
      Yes: A name or date can be added.
      No: It cannot be personalised.
defaults:
  materials: Nylon | Recycled polyester | Canvas
  colours: trail | Sand | Grey
  use: work trips and holidays | frequent travel
  phrases: >-
    The zips run smoothly. | Reinforced where it takes the strain. | The lining wipes clean. |
    Tried on trains, planes and cobbles. | The seams are bound on the inside. | Nothing sticks out to snag.
  praise: >-
    Holds more than it looks. | Hardly a mark after several trips. | Everything is easy to find. |
    The zips feel strong. | Comes on every journey.
  gripes: The corners scuff. | The zip was stiff at first. | The inside is dark. | It had a smell when new.
  facts:
    guarantee: *guarantee
groups:
  cases:
    fallback: travel bag
    words: suitcases | travel bags
    types:
      travel bag:
        also: weekender | weekend bag | overnight bag | gym bag | garment bag | luggage
        broad: true
        shape: duffel
        price: 95
        facts:
          waterproof: *rainproof
          made in: *origin
      suitcase:
        also: carry-on | cabin case | trolley case | spinner suitcase | checked luggage | luggage set | rolling luggage
        hints: spinner wheels | telescopic handle
        shape: suitcase
        price: 210
        grams: 3600
        materials: Polycarbonate | Recycled plastic | Aluminium
        size: capacity
        accessories: luggage tag | packing cubes
        bundle: packing cubes
        facts:
          capacity: It holds {}. | There is room for {}. | 38 L | 65 L | 95 L | +22%
          cabin size:
            follows: capacity
            values:
              38 L: Yes
              '*': No
            says:
              Yes: It fits most cabin lockers.
              No: It has to go in the hold.
          built-in lock:
            values: Yes | No | ?
            says:
              Yes: A combination lock is built in.
              No: There is no built-in lock.
          expandable:
            values: Yes | No | ?
            says:
              Yes: A zip lets it expand.
              No: It does not expand.
  everyday bags:
    fallback: everyday bag
    words: work bags | school bags | business bags
    use: the daily commute | work and weekends
    types:
      everyday bag:
        also: day bag | work bag
        broad: true
        shape: messenger
        price: 75
        facts:
          waterproof: *rainproof
          made in: *origin
      briefcase:
        also: attache case | document case | portfolio case | business bag
        shape: briefcase
        price: 190
        grams: 1100
        use: meetings | the daily commute
        materials: Leather | Canvas | Nylon
        colours: leather
        facts:
          laptop size: It takes a laptop of up to {}. | 13 in | 15 in | 16 in | +8%
          shoulder strap:
            values: Yes | No | ?
            says:
              Yes: A shoulder strap is included.
              No: There is no shoulder strap.
      laptop backpack:
        also: school bag | school backpack | commuter backpack | book bag | city backpack
        shape: daypack
        price: 85
        grams: 780
        use: the daily commute | school and college
        size: capacity
        facts:
          capacity: It holds {}. | 16 L | 22 L | 28 L | +14%
          laptop size: It takes a laptop of up to {}. | 13 in | 15 in | 16 in
          waterproof: *rainproof
      belt bag:
        also: bum bag | fanny pack | waist bag | sling bag | waist pack
        shape: belt_bag
        price: 38
        grams: 170
        use: keeping your hands free | festivals and city walks
        size: capacity
        facts:
          capacity: It holds {}. | 1 L | 2 L | 4 L | +18%
          waterproof: *rainproof
      pannier:
        also: bike bag | saddle bag | handlebar bag | frame bag
        shape: pannier
        price: 80
        grams: 850
        use: cycling to work | touring by bike
        size: capacity
        facts:
          capacity: It holds {}. | 12 L | 20 L | 25 L | +15%
          waterproof: *rainproof
  travel accessories:
    fallback: travel accessory
    words: luggage accessories
    phrases: >-
      Takes up little room. | Makes packing quicker. | Tried on our own trips. | Wipes clean. |
      One less thing to hunt for at the gate.
    praise: Comes on every trip. | Neatly made. | Hardly a mark so far. | I have bought another as a present.
    gripes: Smaller than I pictured. | Stiff at first. | The edges scuff.
    types:
      travel accessory:
        also: luggage strap | luggage cover | luggage scale | travel bottles
        broad: true
        shape: luggage_tag
        price: 18
        facts:
          made in: *origin
          recyclable packaging: *recyclable
      wash bag:
        also: toiletry bag | make-up bag | makeup bag | cosmetic bag | dopp kit | zip pouch | vanity case
        shape: wash_bag
        price: 34
        grams: 190
        size: length
        facts:
          length: It is {} long. | 20 cm | 24 cm | 28 cm | +15%
          hanging hook:
            values: Yes | No | ?
            says:
              Yes: A hook lets it hang.
              No: There is no hook.
      packing cubes:
        also: packing organiser | packing organizer | shoe bag
        shape: packing_cubes
        price: 36
        grams: 260
        size: count
        facts:
          count: There are {} in the set. | 3 | 4 | 6 | +22%
          compression zip:
            values: Yes | No | ?
            says:
              Yes: A second zip squeezes the contents flat.
              No: There is no compression zip.
      luggage tag:
        also: bag tag | baggage tag
        shape: luggage_tag
        price: 15
        grams: 30
        materials: Leather | Silicone
        facts:
          can be personalised: *personalised
          privacy flap:
            values: Yes | No | ?
            says:
              Yes: A flap hides your address.
              No: The address card is in plain view.
      passport holder:
        also: passport cover | travel wallet | passport wallet
        shape: passport
        price: 32
        grams: 60
        materials: Leather | Faux leather
        colours: leather
        facts:
          card slots: There are {} card slots. | 2 | 4 | 6 | +8%
          can be personalised: *personalised
