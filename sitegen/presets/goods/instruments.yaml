goods: musical instruments
words: musical instruments | instruments | music gear
fallback: musical instrument
suffixes: Music | Instruments | Music Co. | Sound
taglines: Play it every day | Set up, tuned and ready | For the first note and the thousandth
origin: as a repair bench above a rehearsal room
test: played by one of our own musicians

shared:
  case included: &any-case-included
    values: No | Yes | ?
    step: 12
    says:
      Yes: A case is included.
      No: No case is included.

defaults:
  titles: >-
    {brand} {model} {noun} | {line} {noun} | {brand} {line} {noun} | {line} {feature} {noun} |
    {line} {noun} in {colour} | {line} {noun}, {size}
  use: lessons and practice | rehearsals and the stage | playing at home
  phrases: >-
    Checked and played before it is sent. | The tone is even across the range. | Responds to a light touch. |
    Teachers often recommend it. | Good enough to grow into. | Speaks clearly at low volume too.
  praise: >-
    A lovely tone. | I practise more now. | Plays above its price. | My teacher was impressed. |
    Ready to play on arrival. | Well finished.
  gripes: >-
    Needed a little adjustment. | There was a small mark in the finish. | The neighbours are less keen. |
    Took time to get used to.
  facts:
    level: It suits {} players. | Beginner | Intermediate | Advanced | +60%
    made in: Made in {:}. | Japan | Indonesia | Germany | Mexico | China | ?

groups:
  strings:
    fallback: string instrument
    words: guitars | string instruments | stringed instruments
    hints: fretboard | frets | fingerboard
    facts:
      case included: *any-case-included
    types:
      acoustic guitar:
        also: guitar | classical guitar | electro-acoustic guitar
        hints: dreadnought | spruce top
        shape: acoustic_guitar
        price: 320
        grams: 2100
        colours: Natural | Amber | Caramel | Black
        facts:
          top: The top is {}. | Laminated spruce | Solid spruce | Solid cedar | +20%
          pickup:
            values: No | Yes | ?
            step: 20
            says:
              Yes: A pickup is fitted.
              No: There is no pickup.

      electric guitar:
        also: bass guitar | electric bass | bass
        hints: humbucker | pickups
        shape: electric_guitar
        price: 480
        grams: 3500
        colours: Black | Red | Cream | Teal | Amber
        facts:
          frets: There are {} frets. | 21 | 22 | 24
          left-handed:
            values: No | Yes | ?
            says:
              Yes: It is built for left-handed players.
              No: It is built for right-handed players.

      ukulele:
        also: uke
        shape: acoustic_guitar
        price: 70
        grams: 480
        colours: Natural | Caramel | Mocha
        size: scale
        titled: scale
        facts:
          scale: It is a {} size. | Soprano | Concert | Tenor | +25%

      violin:
        also: fiddle | viola
        shape: violin
        price: 340
        grams: 480
        packaging: Caramel | Rust | Mocha
        facts:
          bow included:
            values: No | Yes | ?
            step: 12
            says:
              Yes: A bow is included.
              No: The bow is sold separately.

      cello:
        also: violoncello
        shape: violin
        price: 1100
        grams: 2900
        packaging: Caramel | Rust | Mocha
        facts:
          bow included:
            values: No | Yes | ?
            step: 12
            says:
              Yes: A bow is included.
              No: The bow is sold separately.

      string instrument:
        broad: true
        also: banjo | mandolin | harp | double bass
        shape: acoustic_guitar | violin
        price: 280
        packaging: Natural | Caramel

  keys, wind and percussion:
    fallback: musical instrument
    words: pianos | drums | percussion | wind instruments | brass and woodwind
    types:
      digital piano:
        also: >-
          piano | keyboard piano | electronic keyboard | synthesiser | synthesizer | midi keyboard | stage piano | synth
          | keyboard
        hints: polyphony | weighted keys
        shape: digital_piano
        price: 560
        grams: 11000
        colours: Black | White | Red
        size: keys
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          keys: There are {} keys. | 61 | 76 | 88 | +40%
          weighted keys:
            values: No | Yes | ?
            step: 30
            says:
              Yes: The keys are weighted.
              No: The keys are not weighted.

      drum kit:
        also: drum set | drums | snare drum | electronic drum kit
        shape: drum_kit
        price: 620
        colours: Black | Red | Blue | White
        size: drums
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          drums: There are {} drums. | 3 | 4 | 5 | +20%

      hand drum:
        also: djembe | bongos | cajon | conga | tambourine | percussion instrument
        shape: hand_drum
        price: 75
        grams: 2200
        packaging: Caramel | Mocha | Rust
        size: head diameter
        facts:
          head diameter: The head is {} across. | 20 cm | 25 cm | 30 cm | +35%

      trumpet:
        also: cornet | brass instrument | bugle
        shape: trumpet
        price: 420
        grams: 1100
        packaging: Gold | Silver
        facts:
          case included: *any-case-included

      woodwind instrument:
        also: flute | clarinet | saxophone | oboe | descant recorder | tin whistle
        shape: clarinet
        price: 300
        packaging: Black
        facts:
          case included: *any-case-included

      harmonica:
        also: mouth organ | blues harp
        shape: harmonica
        price: 35
        grams: 70
        packaging: Black | Red | Natural
        facts:
          key: It is in the key of {:}. | C | D | G

      musical instrument:
        broad: true
        also: instrument | accordion | kalimba | cymbal | trombone | french horn
        shape: acoustic_guitar | hand_drum | trumpet
        price: 220
        packaging: Natural | Caramel | Gold
        facts:
          case included: *any-case-included

  instrument accessories:
    fallback: instrument accessory
    words: guitar accessories | amps and effects
    phrases: >-
      Used by the players on our staff. | Stands up to life on the road. | One less thing to worry about on the night. |
      Simple, and it works. | Worth keeping a spare. | Teachers often recommend it.
    praise: >-
      Does just what it should. | Has survived a year of gigs. | My playing sounds better for it. | Well made. |
      Good value.
    gripes: >-
      Dearer than it was. | No instructions came with it. | The packet was hard to open. | Took time to get used to.
    facts:
      level: null
    types:
      guitar amplifier:
        also: guitar amp | bass amp | combo amp | practice amp
        shape: guitar_amp
        price: 190
        grams: 7500
        colours: Black | Cream | Tan
        size: output
        facts:
          output: The output is {}. | 10 W | 25 W | 50 W | +60%
          reverb:
            values: No | Yes | ?
            step: 12
            says:
              Yes: Reverb is built in.
              No: There is no reverb.

      effects pedal:
        also: guitar pedal | stompbox | looper | overdrive pedal
        shape: effects_pedal
        price: 95
        grams: 320
        colours: bright
        titled: effect
        facts:
          effect: The effect is {}. | Overdrive | Delay | Reverb | Chorus
          true bypass:
            values: No | Yes | ?
            says:
              Yes: It has true bypass.
              No: The bypass is buffered.

      guitar strings:
        also: instrument strings | bass strings | violin strings | ukulele strings
        shape: string_packet
        price: 10
        packaging: packaging
        facts:
          gauge: The gauge is {}. | Extra light | Light | Medium
          coated:
            values: No | Yes | ?
            step: 50
            says:
              Yes: A coating makes them last longer.
              No: They are uncoated.

      instrument accessory:
        broad: true
        also: >-
          metronome | guitar tuner | capo | plectrum | guitar picks | guitar strap | music stand | drumsticks | reeds |
          gig bag | guitar case | guitar pick
        shape: metronome
        price: 20
        packaging: Mocha | Black
        facts:
          warranty: Covered for {}. | 1 year | 2 years | +6%
          case included: *any-case-included
