goods: cameras, lenses and optics
words: cameras and optics | photography | photo | photo and video
fallback: photography accessory
suffixes: Photo | Cameras | Optics | Imaging
taglines: See more, keep more | For people who look twice | Good glass, honest advice
origin: as a one-room processing lab
test: taken out for a weekend in poor light

shared:
  weather sealed: &any-weather-sealed
    values: No | Yes | ?
    step: 18
    says:
      Yes: It is sealed against rain and dust.
      No: It is not weather sealed.
  case included: &any-case-included
    values: No | Yes | ?
    says:
      Yes: A case is included.
      No: No case is included.

defaults:
  colours: Black | Black | Charcoal | Silver
  titles: >-
    {brand} {model} {noun} | {line} {model} {noun} | {line} {feature} {noun} | {brand} {line} {noun} |
    {line} {noun}, {size}
  facts:
    warranty: Covered for {}. | The warranty runs for {}. | 1 year | 2 years | 5 years | +6%
    made in: Made in {:}. | Japan | Germany | Taiwan | Thailand | ?

groups:
  video cameras:
    fallback: video camera
    words: camcorders | drones
    hints: frame rate | stabilisation | footage
    use: holidays and family days | short films | moments that will not sit still
    phrases: >-
      Recording starts with one press. | Colours look natural without editing. |
      Footage goes to an ordinary memory card. | Exposure follows changing light smoothly. | The menus are short. |
      Files open in any common editor.
    praise: >-
      The footage is lovely and sharp. | Easy to pick up. | Smoother than my phone. | Starts up quickly. |
      Comes on every trip.
    gripes: You will want a spare battery. | Grainy after dusk. | The files are huge. | Wind spoils the sound.
    titled: resolution
    facts:
      resolution: It films in up to {:}. | Full HD | 4K | 6K | +45%
    types:
      video camera:
        also: camcorder | cinema camera | vlogging camera
        shape: camcorder
        price: 520
        grams: 480
        facts:
          optical zoom: The lens zooms {}. | 10× | 20× | 30× | +10%

      action camera:
        also: sports camera | helmet camera | body camera | 360 camera
        shape: action_camera
        price: 240
        grams: 140
        facts:
          waterproof depth: It is waterproof to {}. | 5 m | 10 m | 20 m | +8%

      drone:
        also: camera drone | quadcopter
        shape: drone
        price: 540
        grams: 420
        facts:
          flight time: A charge gives up to {} in the air. | 18 minutes | 28 minutes | 40 minutes | +25%

  camera accessories:
    fallback: camera accessory
    words: lenses | lighting and studio | darkroom | photo accessories
    use: keen photographers | paid work and weekends | the pictures you planned
    phrases: >-
      Chosen by the photographers on our staff. | Earns its place in the kit. | Consistent from one shoot to the next. |
      Made to be used, not kept on a shelf. | Bring your camera in if you are unsure. |
      Nothing about it gets in the way.
    praise: >-
      My pictures are better for it. | Well made. | Comes on every shoot. | Does just what I needed. |
      As good as the big names.
    gripes: >-
      Takes up room in my bag. | There are no instructions to speak of. | Dearer than it used to be. |
      Took a few outings to get used to.
    types:
      camera lens:
        also: lens | zoom lens | prime lens | telephoto lens | wide-angle lens | macro lens
        hints: aperture | focal length | bokeh
        shape: camera_lens
        price: 520
        grams: 460
        size: focal length
        accessories: lens filter
        facts:
          focal length:
            values: 24 mm | 35 mm | 50 mm | 85 mm | 135 mm
            step: 10
            says: The focal length is {}.
            metric: true
          widest aperture: It opens to {:}. | F4 | F2.8 | F1.8 | F1.4 | +35%
          weather sealed: *any-weather-sealed

      lens filter:
        also: uv filter | nd filter | polarising filter | polarizer
        shape: lens_filter
        price: 38
        grams: 30
        size: thread
        titled: effect
        facts:
          thread:
            values: 52 mm | 58 mm | 67 mm | 77 mm
            step: 15
            says: It fits a thread of {}.
            metric: true
          effect: The glass is {}. | Protective | Polarising | Neutral density | +25%

      tripod:
        also: monopod | camera stand
        shape: tripod
        price: 110
        grams: 1500
        materials: Aluminium | Carbon fibre
        size: height
        facts:
          height: It extends to {}. | 135 cm | 155 cm | 175 cm | +20%
          load limit: It carries up to {}. | 3 kg | 6 kg | 10 kg | +15%

      camera bag:
        also: camera case | lens case | camera backpack | lens pouch
        shape: camera_bag
        price: 60
        grams: 650
        materials: Nylon | Canvas
        colours: Black | Charcoal | Olive | Navy
        size: capacity
        facts:
          capacity: It holds {}. | 3 L | 6 L | 10 L | +35%
          rain cover:
            values: No | Yes | ?
            says:
              Yes: A rain cover is included.
              No: There is no rain cover.

      flashgun:
        also: camera flash | flash unit | strobe
        hints: guide number | ttl
        shape: flashgun
        price: 150
        grams: 380
        facts:
          recycle time: It is ready again in {}. | 4 seconds | 3 seconds | 2 seconds | +20%
          wireless trigger:
            values: No | Yes | ?
            step: 20
            says:
              Yes: It can be fired off the camera.
              No: It fires only on the camera.

      studio light:
        also: ring light | softbox | video light | led panel
        shape: ring_light
        price: 90
        grams: 1300
        size: output
        facts:
          output: The output is {}. | 20 W | 60 W | 100 W | +50%
          dimmable:
            values: No | Yes | ?
            step: 10
            says:
              Yes: The light can be dimmed.
              No: The brightness is fixed.

      camera film:
        also: photographic film | instant film | 35mm film | film roll
        shape: film_roll
        price: 13
        colours: ""
        packaging: Yellow | Green | Red
        size: exposures
        titled: speed
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          warranty: null
          exposures: Each roll gives {} pictures. | 24 | 36 | +25%
          speed: The speed is {:}. | ISO 100 | ISO 200 | ISO 400 | ISO 800 | +10%

      camera accessory:
        broad: true
        also: >-
          camera strap | camera battery | battery grip | lens adapter | light meter | photo backdrop | lens cap |
          lens hood | light stand | gimbal | tripod head
        shape: camera_bag | lens_filter
        price: 35
        facts:
          case included: *any-case-included

      photography accessory:
        broad: true
        also: photographic equipment | photography equipment | camera gear
        shape: camera | camera_lens
        price: 180
        facts:
          case included: *any-case-included

  optics:
    fallback: optical instrument
    words: sport optics | astronomy
    hints: magnification | eyepiece | objective lens
    use: a closer look | beginners and keen observers | patient watchers
    phrases: >-
      The glass is coated to cut glare. | Focusing is smooth and precise. |
      The view is sharp across the middle of the field. | Aligned at the factory. | Colours look true. |
      Comfortable for long spells.
    praise: >-
      A bright, crisp view. | Easy to focus. | I am seeing far more than before. | Feels built to last. |
      The children queue for a look.
    gripes: The caps fall off. | Soft at the very edge. | Awkward with glasses. | Heavier than I expected.
    facts:
      case included: *any-case-included
    types:
      binoculars:
        also: binocular | field glasses | opera glasses
        shape: binoculars
        price: 140
        grams: 620
        size: objective
        facts:
          magnification: The magnification is {}. | 8× | 10× | 12× | +10%
          objective:
            values: 25 mm | 32 mm | 42 mm | 50 mm
            step: 20
            says: The front lenses are {} across.
            metric: true

      telescope:
        also: refractor | reflector telescope | spotting scope | astronomical telescope
        shape: telescope
        price: 320
        grams: 6000
        colours: White | Black | Navy
        size: aperture
        facts:
          aperture:
            values: 70 mm | 90 mm | 130 mm
            step: 55
            says: The aperture is {}.
            metric: true

      optical instrument:
        broad: true
        also: monocular | rangefinder | scope | night vision device
        shape: binoculars | camera_lens
        price: 130
