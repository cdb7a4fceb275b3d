goods: audio, computers and everyday electronics
words: electronics | tech | technology | consumer electronics | electricals | gadgets
fallback: electronic device
suffixes: Electronics | Audio | Tech | Devices
taglines: Technology that gets out of the way | Well-made tech, plainly explained | Plug in and get on with it
origin: as a repair counter with a soldering iron
test: run on our bench for a fortnight

shared:
  made in: &any-made-in Made in {:}. | Taiwan | Japan | Vietnam | Germany | China | ?
  released: &any-released Released in {}. | The model dates from {}. | 2021 | 2022 | 2023 | 2024 | +6%
  app control: &any-app-control
    values: No | Yes | ?
    step: 10
    says:
      Yes: It can be run from a phone app.
      No: There is no phone app.
  bluetooth: &any-bluetooth
    values: No | Yes | ?
    step: 10
    says:
      Yes: Bluetooth is built in.
      No: There is no Bluetooth.
  wi-fi: &any-wi-fi
    values: No | Yes | ?
    step: 12
    says:
      Yes: Wi-Fi is built in.
      No: There is no Wi-Fi.
  remote control: &any-remote-control
    values: No | Yes | ?
    says:
      Yes: A remote control is included.
      No: No remote control is included.
  # What a broad type says in place of the wording of its group.
  broad: &broad
    broad: true
    materials: ""
    colours: ""
    packaging: Black | Charcoal | Silver | White
    accessories: ""
    fits: {}
    use: everyday use | home and work | a tidy set-up
    phrases: >-
      Tested on our own bench before we listed it. | From a maker with a good record for support. |
      The instructions are short and clear. | Few of these ever come back to us. |
      Ask us if you are unsure what works with what. | A sensible step up from the cheapest.
    praise: >-
      Worked straight away. | Has been reliable so far. | Feels well made. | Does what the listing says. |
      No trouble setting it up.
    gripes: >-
      The instructions are thin. | Support was slow to answer. | A little dear for what it is. | Too much packaging.

defaults:
  materials: Aluminium | Recycled plastic | Plastic
  colours: tech
  titles: >-
    {brand} {model} {noun} | {line} {model} {noun} | {line} {feature} {noun} | {brand} {model} {feature} {noun} |
    {brand} {line} {noun} | {line} {noun}, {size} | {line} {noun} in {colour}
  facts:
    warranty:
      values: 1 year | 2 years | 3 years
      step: 6
      says: Covered for {}. | The warranty runs for {}. | Faults are put right free of charge for {}.

groups:
  audio:
    fallback: audio device
    words: sound | hi-fi
    accessories: usb cable | charger
    fits: {usb cable: connector}
    phrases: >-
      Tuned by ear as well as by measurement. | Voices come through clearly. | Pairing takes one press. |
      The bass is firm without booming. | No account is needed to listen. | The last device you used is remembered. |
      The controls can be found by touch. | Detail holds up at low volume.
    praise: >-
      The sound is clear and full. | Pairing was quick. | The battery lasts as promised. |
      I am hearing new things in old albums. | The connection never drops. | Podcasts sound very natural. |
      No hiss between tracks.
    gripes: >-
      The start-up chime is too loud. | The treble is a little bright for me. | The status light blinks all night. |
      The volume steps are too coarse. | The low-battery warning nags.
    types:
      headphones:
        hints: ear cups | headband | noise cancelling
        also: headset | over-ear headphones | on-ear headphones | gaming headset
        shape: headphones
        price: 150
        grams: 290
        titled: noise control
        use: commutes and focused work | whole albums | long flights
        substitutes: earbuds
        bundle: charger
        facts:
          noise control:
            values: Closed-back | Noise-cancelling
            step: 40
            says:
              Closed-back: Closed cups muffle the room, with no active noise cancelling.
              Noise-cancelling: >-
                Active noise cancelling quietens engines and fans. | Microphones cancel the noise around you.
            reviews:
              Noise-cancelling: The noise cancelling wipes out the train.
              Closed-back: There is no active noise cancelling, only the padding.
          battery life:
            values: 24 hours | 40 hours | 60 hours
            step: 12
            says: &battery-life-says >-
              A charge lasts up to {}. | Expect up to {} between charges. | The battery is good for {}.
            reviews: &battery-life-reviews I get {} from a charge. | Mine ran for {} before needing a socket.
          connector: &connector
            values: USB-C | USB-C | USB-C | Micro-USB
            says: &connector-says It charges through {:}. | The charging port is {:}.
            listed: true
          multipoint: &multipoint
            values: No | Yes | ?
            step: 8
            says: {Yes: Two devices can stay connected at once., No: Only one device connects at a time.}
            reviews:
              Yes: My phone and laptop both stay connected.
              No: You have to disconnect the phone before the laptop will connect.
          foldable:
            values: Yes | No | ?
            says: {Yes: The cups fold in for travel., No: The frame does not fold.}
            reviews: {Yes: Mine fold up small for my bag., No: "The frame does not fold, so allow room in your bag."}
          audio jack: &audio-jack
            values: Yes | No | ?
            says: {Yes: There is a socket for an audio lead., No: There is no socket for an audio lead.}
            reviews: {Yes: The audio socket is handy on planes., No: "No audio socket, so wireless only."}

      earbuds:
        hints: ear tips | charging case
        also: earphones | in-ear headphones | in-ear monitors | wireless earphones
        shape: earbuds
        price: 90
        grams: 50
        materials: Plastic | Recycled plastic
        titled: noise control
        use: calls and commutes | listening on the move
        substitutes: headphones
        bundle: power bank
        facts:
          noise control:
            values: Passive | Noise-cancelling
            step: 40
            says:
              Passive: The tips seal out some sound, with no active noise cancelling.
              Noise-cancelling: Active noise cancelling quietens engines and fans.
            reviews:
              Noise-cancelling: The noise cancelling wipes out the bus.
              Passive: There is no active noise cancelling.
          battery life:
            values: 5 hours | 7 hours | 9 hours
            step: 12
            says: *battery-life-says
            reviews: *battery-life-reviews
          with the case:
            follows: battery life
            values: {5 hours: 20 hours, 7 hours: 28 hours, 9 hours: 36 hours}
            says: The case brings the total to {}. | With top-ups from the case you get {}.
          connector: *connector
          water resistance: &water-resistance
            values: IPX4 | IPX5 | IPX7 | ?
            says: Water resistance is rated {:}. | The rating against water is {:}.
          wireless charging: &wireless-charging
            values: No | Yes | ?
            step: 10
            says:
              Yes: Wireless charging is supported. | A wireless charging pad works too.
              No: There is no wireless charging.
            reviews: {Yes: I charge mine on a wireless pad., No: "No wireless charging, cable only."}
          multipoint: *multipoint

      speaker:
        hints: woofer | tweeter
        also: bluetooth speaker | portable speaker | smart speaker | loudspeaker | bookshelf speaker | subwoofer
        shape: speaker | tall_speaker
        price: 110
        grams: 900
        size: output
        use: music in any room | the kitchen and the garden table
        bundle: charger
        facts:
          output:
            values: 10 W | 20 W | 40 W
            step: 55
            says: It puts out {}. | The amplifier is rated at {}.
          battery life:
            follows: output
            values: {10 W: 8 hours | 12 hours, "*": 12 hours | 18 hours | 24 hours}
            says: *battery-life-says
            reviews: *battery-life-reviews
          connector: *connector
          water resistance: *water-resistance
          stereo pairing:
            values: Yes | No | ?
            says: {Yes: Two can be linked as a stereo pair., No: There is no stereo pairing.}
            reviews: {Yes: I linked two for proper stereo., No: You cannot link two for stereo.}
          microphone:
            values: Yes | No | ?
            says: {Yes: A microphone is built in., No: There is no microphone.}
            reviews: {Yes: The built-in microphone is fine for calls., No: "No microphone, so no calls."}

      audio device:
        <<: *broad
        also: audio accessory | sound system
        shape: speaker | amplifier | headphones
        price: 110
        facts:
          made in: *any-made-in
          released: *any-released

  computers:
    fallback: computer
    hints: processor | operating system
    words: computing | pc
    size: storage
    phrases: >-
      Wakes the moment you need it. | Comes without trial software. | Set-up takes a few minutes. |
      Text looks crisp at any size. | The body does not flex or creak. | Spare parts are kept for years. |
      The display is calibrated at the factory.
    praise: >-
      Quick to start. | The screen is easy on the eyes. | Has not crashed once. | Feels well built. |
      Handles everything I ask. | Moving my files over was painless.
    gripes: >-
      The speakers are thin. | Picks up fingerprints. | The screen reflects in sunlight. | Gets warm on long calls. |
      The first round of updates took an age.
    types:
      laptop:
        hints: processor | trackpad | ram | ssd | backlit keyboard | battery life
        also: >-
          notebook computer | ultraportable | netbook | gaming laptop | notebook pc | laptop computer | ultrabook |
          notebook
        shape: laptop
        price: 950
        grams: 1450
        materials: Aluminium
        size: screen
        use: work on the move | study and everything after
        substitutes: tablet
        accessories: laptop sleeve | mouse | portable ssd | monitor
        bundle: laptop sleeve | mouse
        fits: {laptop sleeve: screen}
        facts:
          screen:
            values: 13 inches | 14 inches | 16 inches
            step: 14
            says: &screen-says The screen measures {}. | From corner to corner the display is {}.
          memory:
            values: 8 GB | 16 GB | 32 GB
            step: 22
            says: It has {} of memory. | Memory is {}.
          storage:
            follows: memory
            values: {8 GB: 256 GB | 512 GB, 16 GB: 512 GB | 1 TB, 32 GB: 1 TB | 2 TB}
            step: 10
            says: &storage-says There is {} of storage. | Storage is {}.
          battery life:
            values: 10 hours | 14 hours | 18 hours
            step: 6
            says: *battery-life-says
            reviews: *battery-life-reviews
          upgradeable memory:
            values: No | Yes | ?
            says: {Yes: The memory can be upgraded later., No: The memory is soldered and cannot be upgraded.}
            reviews:
              Yes: I opened mine, and the memory is in slots you can upgrade.
              No: The memory is soldered, so buy what you need now.
          touchscreen:
            values: No | No | Yes
            step: 8
            says: {Yes: The screen responds to touch., No: The screen is not a touchscreen.}
            reviews:
              Yes: I use the touchscreen more than I expected.
              No: I keep poking the screen, which is not a touchscreen.
          backlit keys: &backlit-keys
            values: Yes | Yes | No | ?
            says: {Yes: The keys are backlit., No: The keys are not backlit.}
            reviews: {Yes: The backlit keys help at night., No: No backlight on the keys.}
          fan noise:
            values: Silent | Quiet | Noticeable | ?
            says: Under load the cooling is {}.
            reviews: The cooling is {} when working hard.

      tablet:
        hints: touchscreen | stylus | multi-touch
        also: tablet computer | tablet pc | drawing tablet
        shape: tablet
        price: 420
        grams: 480
        size: screen
        use: reading and streaming | the sofa and the train
        substitutes: laptop
        accessories: charger | usb cable | keyboard
        bundle: keyboard
        fits: {usb cable: connector}
        facts:
          screen:
            values: 8 inches | 11 inches | 13 inches
            step: 38
            says: *screen-says
          storage:
            values: 64 GB | 128 GB | 256 GB
            step: 15
            says: *storage-says
          battery life:
            values: 9 hours | 11 hours | 13 hours
            says: *battery-life-says
            reviews: *battery-life-reviews
          connector: &tablet-connector
            values: USB-C
            says: *connector-says
            listed: true
          mobile data:
            values: No | No | Yes
            step: 18
            says: {Yes: It takes a SIM for mobile data., No: "There is no SIM slot, so you need Wi-Fi."}
            reviews: {Yes: "With a SIM in, I am online anywhere.", No: "Wi-Fi only, with nowhere to put a SIM."}
          stylus support:
            values: Yes | No | ?
            says: {Yes: It works with an active stylus., No: An active stylus is not supported.}
            reviews: {Yes: My active stylus works well., No: My active stylus is not recognised.}
          card slot:
            values: Yes | No | ?
            says: {Yes: A memory card slot adds storage., No: There is no slot for a memory card.}
            reviews: {Yes: I added a memory card for more room., No: "No card slot, so choose your storage carefully."}

      monitor:
        hints: refresh rate | contrast ratio | response time | viewing angle
        also: display | computer monitor | gaming monitor | lcd monitor | computer screen
        shape: monitor
        price: 320
        grams: 5600
        materials: ""
        colours: Black | White | Silver | Charcoal
        size: screen
        titled: resolution
        use: work and films | a roomier desktop
        accessories: keyboard | mouse | monitor arm
        bundle: keyboard | mouse
        fits: {monitor arm: mount}
        phrases: >-
          Thin borders suit a side-by-side pair. | The matt surface tames reflections. |
          Colours hold steady from the side. | The stand clips on without tools. | The backlight does not flicker. |
          Each panel is checked for dead pixels.
        praise: >-
          No dead pixels. | Colours looked right from the start. | My eyes are less tired. |
          Evenly lit, corner to corner. | I would not go back to one small screen.
        gripes: >-
          The menu buttons are awkward. | There is some glow in the corners. | Wobbles when I type hard. |
          The ports are hard to reach. | Slow to wake.
        facts:
          screen:
            values: 24 inches | 27 inches | 32 inches
            step: 25
            says: *screen-says
          resolution:
            values: 1080p | 1440p | 4K
            step: 28
            says: The resolution is {:}. | The panel is {:}.
          refresh rate:
            follows: resolution
            values: {4K: 60 Hz | 120 Hz, "*": 60 Hz | 120 Hz | 165 Hz}
            step: 10
            says: The picture refreshes at {}. | The refresh rate is {}.
          mount: &mount
            values: VESA 75 | VESA 100 | VESA 100
            says: The mounting holes are {:}. | The mounting pattern is {:}.
            listed: true
          height adjustable:
            values: No | Yes
            step: 8
            says: {Yes: The stand adjusts for height., No: The stand does not adjust for height.}
            reviews: {Yes: The stand slides up to eye level., No: "The height is fixed, so mine sits on books."}
          speakers:
            values: Yes | No | ?
            says: {Yes: Speakers are built in., No: There are no speakers.}
            reviews: {Yes: The built-in speakers do for calls., No: "No speakers, which I had not realised."}

      monitor arm:
        also: monitor stand | monitor mount
        shape: monitor_arm
        price: 70
        grams: 2900
        materials: Powder-coated steel | Aluminium
        colours: Black | White | Silver
        size: load limit
        use: a clear desk | getting a screen to eye level
        bundle: monitor
        phrases: >-
          Moves with a fingertip and stays put. | Cables run out of sight along the arm. | Clamps on without drilling. |
          Pads protect the desk. | The tension adjusts with one key. | Frees the space under the screen.
        praise: >-
          No sagging. | My neck is grateful. | So much more room on the desk. | Moves smoothly. |
          The clamp is rock solid.
        gripes: >-
          Setting the tension is trial and error. | The cable clips are fiddly. | Needs room behind the desk. |
          The diagrams are tiny.
        facts:
          mount: *mount
          load limit:
            values: 7 kg | 9 kg | 12 kg
            step: 20
            says: It holds a screen of up to {}. | The load limit is {}.
            listed: true
          thickest desk:
            values: 5 cm | 8 cm
            says: The clamp fits desks up to {} thick.
          rotates upright:
            values: Yes | No | ?
            says: {Yes: The screen can be turned upright., No: The screen cannot be turned upright.}
          assembly time:
            values: 10 minutes | 20 minutes | ?
            says: Fitting takes about {}.
            reviews: Fitting took me {}.

      laptop sleeve:
        also: laptop case | laptop bag
        shape: laptop_sleeve
        price: 32
        grams: 240
        materials: Recycled polyester | Canvas | Leather
        colours: basic
        size: screen
        titles: "{line} {material} {noun} | {brand} {line} {noun} | {line} {noun}, {size}"
        use: the daily commute | a laptop inside another bag
        bundle: laptop
        phrases: >-
          A soft lining guards against scratches. | The corners are padded twice. | A flap keeps the zip off the lid. |
          Slim enough for any bag. | The seams are bound. | Plain enough for any meeting.
        praise: >-
          A snug fit. | The zip runs smoothly. | Not a scratch on my laptop. | Adds hardly any bulk. | Neatly sewn.
        gripes: Tight for the first week. | Picks up fluff. | The zip pull rattles. | The corners scuff.
        facts:
          screen:
            values: 13 inches | 14 inches | 16 inches
            step: 8
            says: It fits laptops with a screen of {}. | Cut for a screen of {}.
            listed: true
          padding:
            values: 4 mm | 6 mm | 10 mm
            step: 8
            says: The padding is {} thick.
          charger pocket:
            values: Yes | No | ?
            says: {Yes: There is a pocket for a charger., No: There is no pocket for a charger.}
            reviews: {Yes: My charger goes in the pocket., No: Nowhere to put the charger.}
          water repellent:
            values: Yes | No | ?
            says: {Yes: The outside is water repellent., No: The outside is not water repellent.}
            reviews: {Yes: Rain beads straight off., No: Rain soaks straight in.}

      portable ssd:
        also: ssd | external hard drive | external drive | portable drive | external ssd
        shape: ssd
        price: 110
        use: backups and big files | a photo library
        accessories: usb cable
        bundle: usb cable
        fits: {usb cable: connector}
        phrases: >-
          There are no moving parts. | Needs no power supply of its own. | Formatted and ready to use. |
          Slips into a shirt pocket. | A small light shows activity. | Runs in silence.
        praise: >-
          Backups finish in minutes. | Recognised at once. | Tiny. | Has never dropped a transfer. |
          I edit straight from the drive.
        gripes: Gets warm on long copies. | Easy to mislay. | The light is very bright. | Slows down when nearly full.
        facts:
          storage:
            values: 500 GB | 1 TB | 2 TB
            step: 55
            says: *storage-says
          read speed:
            values: 540 MB/s | 1,050 MB/s | 2,000 MB/s
            step: 18
            says: &read-speed-says It reads at up to {}. | The top read speed is {}.
            reviews: &read-speed-reviews My test showed {} on reads.
          connector:
            values: USB-C
            says: The port is {:}. | It connects through {:}.
            listed: true
          weight: 45 g | 60 g | 85 g
          hardware encryption:
            values: No | Yes | ?
            says: {Yes: Hardware encryption is built in., No: There is no hardware encryption.}
          cable included: &cable-included
            values: Yes | Yes | No | ?
            says: &cable-included-says
              Yes: A cable is included. | There is a cable in the box.
              No: No cable is included. | You will need your own cable.
            reviews: &cable-included-reviews {Yes: There was a cable in the box., No: No cable in the box.}

      computer:
        <<: *broad
        also: pc | personal computer
        shape: laptop | desktop_tower
        price: 800
        facts:
          made in: *any-made-in
          released: *any-released

  phones:
    fallback: mobile device
    words: mobile | wearable | telephones | phones and pdas
    types:
      smartphone:
        hints: sim | unlocked | gsm | 5g | talk time
        also: phone | mobile phone | cell phone | cellphone | handset
        shape: phone
        price: 580
        materials: Aluminium
        size: storage
        use: photos and everything else | a full day out
        accessories: phone case | charger | usb cable | earbuds
        bundle: phone case | charger
        fits: {phone case: screen, usb cable: connector}
        phrases: >-
          Sold unlocked, for any network. | The screen stays readable in sunlight. | Comes without unwanted apps. |
          Unlocks with a fingerprint. | The camera opens in a blink. | The edges are rounded for the pocket.
        praise: >-
          The photos are excellent. | Calls are clear. | Smooth and quick. | Still has charge at bedtime. |
          Switching over was easy. | The screen is lovely.
        gripes: >-
          Slippery without a case. | Night photos are grainy. | Warms up when navigating. | Rocks on the table. |
          The vibration is weak.
        facts:
          storage:
            values: 128 GB | 256 GB | 512 GB
            step: 12
            says: *storage-says
          screen:
            values: 6.1 inches | 6.4 inches | 6.7 inches
            step: 12
            says: *screen-says
          battery:
            follows: screen
            values: {6.1 inches: "3,800 mAh | 4,200 mAh", 6.4 inches: "4,500 mAh", 6.7 inches: "5,000 mAh"}
            says: The battery holds {}. | Battery capacity is {}.
          weight:
            follows: screen
            values: {6.1 inches: 170 g | 180 g, 6.4 inches: 190 g, 6.7 inches: 205 g | 220 g}
          connector: *tablet-connector
          security updates:
            values: 3 years | 5 years | 7 years | ?
            step: 10
            says: Security updates are promised for {}. | Expect {} of security updates.
          wireless charging: *wireless-charging
          dual sim:
            values: Yes | No | ?
            says: {Yes: It takes two SIMs., No: It takes one SIM only.}
            reviews: {Yes: I run work and home SIMs together., No: "Only one SIM, so I still carry a work phone."}
          charger included:
            values: No | No | Yes
            says: {Yes: A charger is included., No: No charger is included.}
            reviews: {Yes: There was a charger in the box., No: No charger in the box.}

      phone case:
        also: smartphone case | phone cover | tablet case | tablet cover | phone wallet | bumper case
        shape: phone_case
        price: 22
        grams: 22
        materials: Silicone | Recycled plastic | Leather
        colours: basic
        size: screen
        titles: "{line} {material} {noun} | {brand} {line} {noun} | {line} {noun}, {size}"
        use: pockets and pavements | everyday knocks
        bundle: smartphone
        phrases: >-
          A raised lip guards the screen. | The buttons keep their click. | Lined with a soft cloth. |
          The cut-outs line up exactly. | Adds grip without much bulk. | The camera sits safely below the rim.
        praise: >-
          Fits like a glove. | Has already saved my phone once. | Good grip. | The buttons work well. |
          Still looks smart.
        gripes: Collects pocket fluff. | A struggle to take off. | The corners show wear. | Tight around thick plugs.
        facts:
          screen:
            values: 6.1 inches | 6.4 inches | 6.7 inches
            step: 3
            says: It fits phones with a screen of {}. | Cut for a screen of {}.
            listed: true
          drop tested to:
            values: 1.2 m | 2 m | 3 m | ?
            step: 12
            says: Drop tested from {}. | Tested in drops from {}.
          wireless charging:
            values: Yes | Yes | No | ?
            says: {Yes: Wireless charging works through the back., No: The back blocks wireless charging.}
            reviews:
              Yes: My charging pad works through the back.
              No: I have to strip the phone to use my charging pad.
          magnetic back:
            values: No | Yes | ?
            step: 15
            says: {Yes: Magnets in the back hold mounts and wallets., No: There are no magnets in the back.}

      smartwatch:
        hints: heart rate | step count
        also: fitness tracker | sports watch | smart watch | activity tracker | fitness band
        shape: watch
        price: 210
        grams: 42
        size: case
        use: daily wear | counting steps and sleep
        accessories: watch strap | earbuds
        bundle: watch strap
        fits: {watch strap: strap width}
        phrases: >-
          The display wakes as you raise your wrist. | Messages arrive with a gentle tap. |
          Tracks steps, pulse and sleep. | Choose from dozens of faces. | The strap changes without tools. |
          Sits flat under a cuff.
        praise: >-
          I forget I have it on. | Easy to read outdoors. | Has got me walking more. |
          The alarm wakes me and nobody else. | Syncs without fuss.
        gripes: >-
          The app is cluttered. | Counts washing-up as steps. | Sleep tracking is hit and miss. | The glass smudges.
        facts:
          case:
            values: 40 mm | 44 mm
            step: 10
            says: The case measures {}. | The case is {} across.
          strap width:
            follows: case
            values: {40 mm: 20 mm, 44 mm: 22 mm}
            says: It takes straps {} wide. | The strap is {} wide.
            listed: true
          battery life:
            values: 2 days | 7 days | 14 days
            step: 8
            says: *battery-life-says
            reviews: *battery-life-reviews
          built-in gps:
            values: No | Yes | Yes
            step: 25
            says: {Yes: GPS is built in., No: "There is no GPS, so routes need your phone."}
            reviews: {Yes: The GPS maps my runs with the phone left at home., No: "No GPS, so I run with my phone."}
          swim proof:
            values: Yes | No | ?
            says: &swim-proof-says {Yes: It is safe for swimming., No: It is not for swimming.}
            reviews: &swim-proof-reviews {Yes: I swim in mine every week.}
          contactless payment:
            values: No | Yes | ?
            step: 10
            says: {Yes: You can pay with a tap of the wrist., No: Contactless payment is not supported.}
            reviews: {Yes: I pay for coffee with my wrist., No: You cannot pay with the watch.}

      watch strap:
        also: watch band
        shape: strap_halves
        price: 24
        grams: 12
        materials: Silicone | Nylon | Leather
        colours: basic
        size: strap width
        titles: "{line} {material} {noun} | {brand} {line} {noun} | {line} {noun}, {size}"
        use: a change of look | replacing a worn strap
        bundle: smartwatch
        phrases: >-
          Closely spaced holes give an exact fit. | The edges are rounded for comfort. | A keeper holds the tail flat. |
          The buckle lies low. | Supple from the first day. | Makes one watch feel like two.
        praise: Comfortable all day. | Feels secure. | Nicer than the original. | No rubbing. | Wearing well.
        gripes: The keeper slides about. | Sweaty in summer. | Shows dirt. | I fall between two holes.
        facts:
          strap width:
            values: 20 mm | 22 mm
            step: 4
            says: It is {} wide. | Made for lugs {} apart.
            listed: true
          largest wrist:
            values: 19 cm | 21 cm | 23 cm
            says: It fits wrists up to {} round.
          quick release:
            values: Yes | No | ?
            says: {Yes: Quick-release pins need no tool., No: Fitting needs a spring-bar tool.}
            reviews:
              Yes: Swapped in seconds with the quick-release pins.
              No: You need a little tool to fit the pins.
          swim proof:
            follows: material
            values: {Leather: No, "*": "Yes | ?"}
            says: *swim-proof-says
            reviews: *swim-proof-reviews

      camera:
        also: digital camera | dslr | slr | mirrorless camera | compact camera | film camera | instant camera
        hints: megapixel | shutter | viewfinder | iso | autofocus
        shape: camera
        price: 720
        grams: 520
        materials: ""
        colours: Black | Silver | Charcoal | White
        use: travel and family pictures | learning photography
        accessories: memory card | portable ssd
        bundle: memory card
        fits: {memory card: card format}
        phrases: >-
          The main settings have dials of their own. | Focus locks quickly on faces. |
          Saves raw files as well as finished pictures. | The grip is deep and secure. | Ready to shoot in a moment. |
          Skin tones look natural without editing.
        praise: >-
          Lovely colours straight from the camera. | Focus is quick and sure. | A big step up from my phone. |
          The dials are a joy. | Goes everywhere with me.
        gripes: The menus are a maze. | Buy a spare battery. | The phone app is clumsy. | The buttons are small.
        facts:
          sensor:
            values: 20 megapixels | 26 megapixels | 33 megapixels
            step: 25
            says: The sensor has {}. | Pictures are {}.
          video:
            follows: sensor
            values: {20 megapixels: 1080p | 4K, 26 megapixels: 4K, 33 megapixels: 4K | 6K}
            says: It records video at up to {:}. | Video goes up to {:}.
          card format:
            values: SD | SD | MicroSD
            says: It takes {:} cards. | The card slot is {:}.
            listed: true
          stabilisation:
            values: No | Yes
            step: 18
            says: {Yes: The sensor is stabilised., No: There is no stabilisation in the body.}
            reviews: {Yes: The stabilisation rescues my evening shots., No: "No stabilisation, so hold steady."}
          weather sealed:
            values: No | Yes | ?
            step: 12
            says: {Yes: The body is sealed against the weather., No: The body is not weather sealed.}
          lens included:
            values: Yes | Yes | ?
            says: {Yes: A lens is included.}
            reviews: {Yes: The lens that comes in the box is sharp.}
          shots per charge:
            values: 300 | 420 | 600 | ?
            says: A charge gives about {} shots.
            reviews: I get about {} shots from a charge.

      memory card:
        also: sd card | microsd card | flash card | flash memory
        shape: memory_card
        price: 26
        materials: ""
        colours: ""
        packaging: Black | Navy | Red
        size: storage
        titled: card format
        use: photos and video | holidays and weddings
        bundle: camera
        phrases: >-
          Every card is tested before packing. | Unharmed by airport scanners. |
          Format in the camera before first use. | Comes in a small case. | Carry a spare and never run out. |
          Holds files without power for years.
        praise: >-
          Never lost a frame. | Recognised at once. | The full capacity checks out. | Clears a burst quickly. |
          I now own three.
        gripes: The packet needs scissors. | Easy to lose. | Warm after a long copy. | No room to write on the label.
        facts:
          card format:
            values: SD | MicroSD
            says: The format is {:}. | It fits {:} slots.
            listed: true
          storage:
            values: 64 GB | 128 GB | 256 GB
            step: 60
            says: *storage-says
          read speed:
            values: 100 MB/s | 170 MB/s | 280 MB/s
            step: 25
            says: *read-speed-says
            reviews: *read-speed-reviews
          video class:
            follows: read speed
            values: {100 MB/s: V10 | V30, 170 MB/s: V30, 280 MB/s: V60}
            says: The video speed class is {:}.

      mobile device:
        <<: *broad
        also: pda | handheld device | handheld | wearable device
        shape: phone
        price: 260
        facts:
          made in: *any-made-in
          released: *any-released

  peripherals:
    fallback: computer accessory
    words: gaming | computer accessory | input devices
    titled: connection
    phrases: >-
      Works without installing anything. | Every press registers at once. | Shaped for long sessions. |
      The switches are tested to millions of presses. | Settings are stored on board. |
      The surface resists shine and smudges.
    praise: >-
      No lag that I can feel. | Comfortable for hours. | Recognised straight away. | Every press feels crisp. |
      Better made than the price suggests.
    gripes: >-
      Dust gathers in the gaps. | Took a week to get used to. | The leaflet explains very little. |
      The finish shows grease.
    facts:
      connection:
        values: Wired | Wireless
        step: 25
        says: The connection is {}. | It uses a {} connection.
      battery life:
        follows: connection
        values: {Wireless: 40 hours | 100 hours | 200 hours}
        says: *battery-life-says
        reviews: *battery-life-reviews
    types:
      keyboard:
        also: mechanical keyboard | computer keyboard | keypad
        hints: keycaps | switches | qwerty
        shape: keyboard
        looks: {Compact: compact_keyboard, Full-size: keyboard}
        price: 85
        grams: 850
        use: long days of typing | work and play
        accessories: mouse
        bundle: mouse
        facts:
          layout:
            values: Compact | Full-size
            step: 12
            says: The layout is {}. | It has a {} layout.
          number pad:
            follows: layout
            values: {Compact: No, Full-size: Yes}
            says: {Yes: There is a number pad., No: There is no number pad.}
            reviews: {Yes: Glad to have the number pad., No: I do miss having a number pad.}
          switches:
            values: Membrane | Linear mechanical | Clicky mechanical
            step: 25
            says: The switches are {}. | Under the keys are {} switches.
          typing noise:
            follows: switches
            values: {Membrane: Quiet, Linear mechanical: "Moderate | ?", Clicky mechanical: Loud}
            says: Typing noise is {}.
            reviews: The typing noise is {}, for anyone sharing an office.
          backlit keys: *backlit-keys

      mouse:
        also: computer mouse | trackball
        hints: dpi | scroll wheel
        shape: mouse
        price: 42
        grams: 105
        use: precise work | a full day at the desk
        accessories: keyboard
        bundle: keyboard
        facts:
          sensitivity:
            values: 1,600 dpi | 4,000 dpi | 16,000 dpi
            step: 22
            says: The sensor tracks at up to {}. | Sensitivity goes up to {}.
          buttons:
            values: 3 buttons | 5 buttons | 7 buttons
            step: 8
            says: &buttons-says There are {}. | It has {}.
          silent clicks:
            values: No | Yes | ?
            says: {Yes: The clicks are silent., No: The buttons click audibly.}
            reviews: {Yes: The clicks make no sound at all., No: The clicks are not the silent kind.}
          suits left-handers:
            follows: buttons
            values: {3 buttons: Yes, "*": "No | Yes | ?"}
            says: {Yes: It suits either hand., No: The buttons are placed for the right hand only.}
            reviews: {Yes: Works fine in my left hand., No: No good for left-handers.}

      game controller:
        also: controller | gamepad | joystick | joypad | racing wheel | arcade stick
        shape: controller
        price: 58
        grams: 240
        materials: Plastic
        use: long sessions | games on the sofa
        accessories: headphones
        bundle: headphones
        facts:
          battery life:
            follows: connection
            values: {Wireless: 12 hours | 20 hours | 30 hours}
            says: *battery-life-says
            reviews: *battery-life-reviews
          works with:
            values: PC | PC, Phone | PC, Phone, Tablet
            says: Supported devices are {}.
          vibration:
            values: Yes | Yes | No
            says: {Yes: Motors in the grips give vibration., No: There is no vibration.}
            reviews: {Yes: The rumble is strong., No: No rumble at all.}
          audio jack: *audio-jack

      computer accessory:
        <<: *broad
        also: peripheral | pc accessory | laptop accessory | gaming accessory
        shape: mouse | usb_hub | compact_keyboard
        price: 35
        facts:
          connection: null
          battery life: null
          made in: *any-made-in
          released: *any-released

  power:
    fallback: electronics accessory
    words: charging | cable | accessory | adapters
    phrases: >-
      Guards against overheating and short circuits. | Gives each device only what it asks for. |
      The sockets grip a plug firmly. | Tested under full load before packing. | The case resists scuffs from keys. |
      Nothing to set up. | One for the desk and one for the bag is our advice.
    praise: >-
      Charges as fast as claimed. | No buzzing or whining. | Lives in my work bag. | Has not let me down. |
      Feels solid. | Plug in and forget.
    gripes: >-
      Gets warm in use. | The little light is bright at night. | The print beside the ports is unreadable. |
      Scuffs easily. | Chunkier than I pictured.
    types:
      power bank:
        also: battery pack
        shape: power_bank
        price: 45
        grams: 250
        size: capacity
        use: days away from a socket | festivals and long journeys
        substitutes: charger
        accessories: usb cable | charger
        bundle: usb cable
        fits: {usb cable: connector}
        facts:
          capacity:
            values: 5,000 mAh | 10,000 mAh | 20,000 mAh
            step: 55
            says: It stores {}. | The capacity is {}.
          phone charges:
            follows: capacity
            values: {"5,000 mAh": 1 charge, "10,000 mAh": 2 charges, "20,000 mAh": 4 charges}
            says: A typical phone gets {}.
            reviews: My phone gets {} before the bank is flat.
          output:
            follows: capacity
            values: {"5,000 mAh": 12 W | 20 W, "10,000 mAh": 20 W | 30 W, "20,000 mAh": 30 W | 65 W}
            says: &output-says It delivers up to {}. | The top output is {}.
          connector: *connector
          wireless charging: *wireless-charging
          cable included: *cable-included

      charger:
        also: adapter | wall charger | power adapter | wireless charger | car charger | charging dock | travel adapter
        shape: charger
        price: 32
        grams: 120
        materials: Plastic | Recycled plastic
        size: output
        use: desks and travel bags | the socket by the bed
        substitutes: power bank
        accessories: usb cable
        bundle: usb cable
        facts:
          output:
            values: 20 W | 30 W | 65 W | 100 W
            step: 40
            says: *output-says
          charges laptops:
            follows: output
            values: {20 W | 30 W: No, "*": Yes}
            says: {Yes: There is enough power for a laptop., No: There is too little power for a laptop.}
            reviews: {Yes: Keeps my laptop charged., No: Too weak for my laptop.}
          ports:
            values: 2 ports
            says: *buttons-says
          folding pins:
            values: No | Yes | ?
            says: {Yes: The pins fold flat., No: The pins do not fold.}
            reviews: {Yes: The folding pins spare the rest of my bag., No: The pins do not fold and scratch things.}
          cable included:
            values: No | No | Yes
            says: *cable-included-says
            reviews: *cable-included-reviews

      usb cable:
        also: cable | hdmi cable | charging cable | ethernet cable | audio cable | patch cable | data cable
        shape: cable
        price: 15
        grams: 55
        materials: Nylon | Silicone
        size: length
        titled: connector
        use: daily plugging and unplugging | the bedside and the car
        accessories: charger
        bundle: charger
        phrases: >-
          The ends are reinforced where cables usually fail. | Coils without kinking. |
          The plugs are slim enough for a phone in a case. | Bent thousands of times in testing. |
          Comes with a tie for the slack. | The plugs seat with a clear click.
        praise: >-
          No fraying after a year. | Does not tangle. | The plugs fit snugly. | Has outlasted three cheap ones. |
          Does just what a cable should.
        gripes: Stiff at first. | Picks up dust. | The tie went missing at once. | Slides off the desk.
        facts:
          length:
            values: 1 m | 2 m | 3 m
            step: 24
            says: It is {} long. | The length is {}.
          connector:
            values: USB-C | USB-C | Micro-USB
            says: The device end is {:}. | It plugs into {:} ports.
            listed: true
          maximum power:
            follows: connector
            values: {Micro-USB: 12 W, USB-C: 60 W | 100 W}
            step: 20
            says: It carries up to {}. | Rated for {}.
          data speed:
            follows: connector
            values: {Micro-USB: 480 Mbps, USB-C: 480 Mbps | 5 Gbps}
            says: Data moves at up to {}.
          carries video:
            follows: data speed
            values: {480 Mbps: No, 5 Gbps: "Yes | ?"}
            says: {Yes: It carries video to a monitor., No: Video is not supported.}
            reviews: {Yes: Drives my monitor too., No: "No picture on my monitor, as there is no video support."}

      electronics accessory:
        <<: *broad
        also: tech accessory | phone accessory | mobile accessory | power accessory
        shape: charger | cable
        price: 22
        facts:
          made in: *any-made-in
          released: *any-released

      electronic device:
        <<: *broad
        also: device | electronic equipment
        shape: router | speaker | media_box
        price: 120
        facts:
          made in: *any-made-in
          released: *any-released

  desktops:
    fallback: desktop computer
    words: desktop pcs | workstations | servers
    materials: ""
    colours: Black | White | Silver | Charcoal
    use: a desk that stays set up | work and study | heavy workloads
    phrases: >-
      Starts in seconds. | Quiet under an ordinary load. | The ports you use most are easy to reach. |
      Burned in before it leaves the factory. | No trial software is installed. | Cooling has been given proper thought.
    praise: >-
      Fast at everything I ask of it. | I can barely hear it. | Set up in half an hour. | Plenty of ports. |
      Has not crashed once.
    gripes: >-
      The fan is audible under load. | The power lead is short. | The first update took an hour. |
      The power light is very bright.
    facts:
      wi-fi: *any-wi-fi
    types:
      desktop computer:
        also: >-
          desktop | desktop pc | tower pc | gaming pc | mini pc | workstation | computer server | barebone computer | pc
        hints: processor | ram | graphics | tower | motherboard
        shape: desktop_tower
        price: 850
        size: storage
        accessories: monitor | keyboard | mouse
        substitutes: all-in-one computer | laptop
        facts:
          storage: It has {} of storage. | 512 GB | 1 TB | 2 TB | +14%
          memory: There is {} of memory. | 8 GB | 16 GB | 32 GB | 64 GB | +16%
          processor cores: The processor has {} cores. | 6 | 8 | 12 | 16 | +12%
          graphics card:
            values: No | Yes | ?
            step: 30
            says:
              Yes: A separate graphics card is fitted.
              No: Graphics are built into the processor.

      all-in-one computer:
        also: all-in-one pc | all-in-one desktop
        hints: built-in display | processor
        shape: all_in_one
        price: 1100
        size: screen size
        accessories: keyboard | mouse
        substitutes: desktop computer
        facts:
          screen size: The screen measures {}. | 22 in | 24 in | 27 in | +20%
          memory: There is {} of memory. | 8 GB | 16 GB | 32 GB | +16%
          storage: It has {} of storage. | 256 GB | 512 GB | 1 TB | +12%

  components:
    fallback: computer component
    words: computer parts | pc components | hardware components | drives | data storage
    hints: pcie | sata | atx
    materials: ""
    colours: ""
    packaging: Black | Charcoal | Gunmetal
    use: a new build | an upgrade that you will notice | keeping an older machine going
    phrases: >-
      Check your machine's manual before ordering. | Each one is tested at the factory. |
      Stable through our overnight test. | A favourite with people who build their own. | No special tools are needed. |
      Packed against static and knocks.
    praise: >-
      Worked on the first boot. | Fitted in ten minutes. | Stable for months now. | Gave my old machine a new life. |
      Performs as specified.
    gripes: >-
      The leaflet is next to useless. | A tight fit in my set-up. | The price fell a week later. |
      Runs warmer than I would like.
    facts:
      released: *any-released
    types:
      graphics card:
        also: video card | gpu | graphics adapter | display adapter
        hints: vram | gddr | agp | ray tracing
        shape: graphics_card
        price: 420
        size: video memory
        accessories: power supply
        facts:
          video memory: It has {} of video memory. | 8 GB | 12 GB | 16 GB | 24 GB | +45%
          power draw: It draws up to {}. | 120 W | 200 W | 300 W | +10%
          card length: The card is {} long. | 24 cm | 28 cm | 32 cm

      processor:
        also: cpu | microprocessor
        hints: ghz | cores | threads | socket | cache
        shape: processor
        price: 260
        size: cores
        accessories: motherboard | computer fan
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          cores: There are {} cores. | 6 | 8 | 12 | 16 | +38%
          boost clock: It boosts to {}. | 4.4 GHz | 4.9 GHz | 5.4 GHz | +10%
          cooler included:
            values: No | Yes | ?
            says:
              Yes: A cooler is in the box.
              No: You will need a cooler.

      motherboard:
        also: mainboard | system board
        hints: chipset | dimm slots | bios
        shape: circuit_board
        price: 170
        size: form factor
        titled: form factor
        fits: {memory module: memory type}
        facts:
          form factor: The form factor is {:}. | Mini-ITX | Micro-ATX | ATX | +10%
          memory type: It takes {:} memory. | DDR4 | DDR5 | +18%
          wi-fi: *any-wi-fi

      memory module:
        also: ram | ram kit | computer memory | dimm | memory kit | memory
        hints: ddr4 | ddr5 | latency
        shape: memory_stick
        price: 70
        size: capacity
        titled: memory type
        facts:
          capacity: The capacity is {}. | 8 GB | 16 GB | 32 GB | 64 GB | +75%
          memory type: The memory is {:}. | DDR4 | DDR5 | +18%

      hard drive:
        also: >-
          internal hard drive | hard disk | hdd | internal ssd | internal drive | disk drive | nas drive |
          network storage
        hints: rpm | terabyte
        shape: hard_drive
        price: 95
        size: capacity
        substitutes: portable ssd
        facts:
          capacity: It holds {}. | 1 TB | 2 TB | 4 TB | 8 TB | +50%
          cache: The cache is {}. | 64 MB | 128 MB | 256 MB | +6%

      flash drive:
        also: usb stick | usb flash drive | thumb drive | pen drive | usb drive
        shape: flash_drive
        price: 14
        use: carrying files about | quick backups
        phrases: >-
          Small enough for a key ring. | No driver is needed. | Comes ready formatted. |
          Handy for handing over large files. | Works with most computers and many televisions.
        praise: Copies quickly. | Recognised at once. | Has lived on my keys for a year. | No errors so far.
        size: capacity
        titled: connector
        facts:
          capacity: It holds {}. | 32 GB | 64 GB | 128 GB | 256 GB | +55%
          connector: The plug is {:}. | USB-A | USB-C

      power supply:
        also: psu | power supply unit | uninterruptible power supply
        shape: power_supply
        price: 90
        size: output
        facts:
          output: It supplies up to {}. | 550 W | 650 W | 850 W | 1,000 W | +25%
          modular:
            values: No | Yes | ?
            step: 15
            says:
              Yes: Unused cables can be left off.
              No: The cables are fixed.

      computer case:
        also: pc case | chassis | tower case
        shape: desktop_tower
        price: 85
        size: form factor
        titled: form factor
        facts:
          form factor: It takes boards up to {:}. | Mini-ITX | Micro-ATX | ATX | +15%
          fans included: It comes with {} fans. | 2 | 3 | 4 | +8%

      computer fan:
        also: case fan | cpu cooler | cooling fan
        shape: case_fan
        price: 22
        size: diameter
        facts:
          diameter:
            values: 92 mm | 120 mm | 140 mm
            step: 18
            says: The fan is {} across.
            metric: true
          noise level: At full speed it makes {}. | 19 dB | 24 dB | 30 dB

      development board:
        also: microcontroller | single-board computer | circuit board | breakout board | sensor module
        hints: gpio | solder | breadboard
        shape: circuit_board
        price: 32
        use: prototypes | learning electronics
        facts:
          pins: There are {} pins to work with. | 14 | 26 | 40 | +15%
          wi-fi: *any-wi-fi

      computer component:
        broad: true
        also: >-
          component | pc part | sound card | expansion card | optical drive | electronic component | heatsink |
          electronics kit
        shape: circuit_board | graphics_card
        price: 90
        facts:
          made in: *any-made-in

  printing:
    fallback: printing device
    words: printers and scanners | print and scan | ink and toner
    hints: ppm | dpi | duplex
    materials: ""
    colours: Black | White | Grey
    use: a home office | a busy desk | paperwork that will not wait
    phrases: >-
      Results are crisp and even. | Ready to use in a few minutes. | We use the same in our own office. |
      Made for steady, regular work. | Fine detail comes out cleanly. | The instructions fit on one sheet.
    praise: >-
      Sharp results. | Set-up was painless. | Has not let me down yet. | Consistent from first to last. |
      Good value over time.
    gripes: >-
      Running costs add up. | The first attempt came out badly. | The instructions skip a step. |
      Slower to get going than I hoped.
    types:
      printer:
        also: >-
          inkjet printer | laser printer | all-in-one printer | photo printer | copier | photocopier | fax machine |
          multifunction printer
        hints: pages per minute | paper tray
        shape: printer
        price: 170
        grams: 6500
        titled: technology
        accessories: ink cartridge
        facts:
          technology: It uses {} printing. | Inkjet | Laser | +30%
          speed: It prints up to {}. | 10 ppm | 18 ppm | 30 ppm | +22%
          two-sided:
            values: No | Yes | ?
            step: 12
            says:
              Yes: It prints on both sides by itself.
              No: Pages must be turned by hand.
          wi-fi: *any-wi-fi

      scanner:
        also: flatbed scanner | document scanner | photo scanner | film scanner
        hints: ocr | optical resolution
        shape: scanner
        price: 130
        grams: 2400
        facts:
          resolution: It scans at up to {}. | 1,200 dpi | 2,400 dpi | 4,800 dpi | +22%
          document feeder:
            values: No | Yes | ?
            step: 30
            says:
              Yes: A feeder takes a stack of pages.
              No: Pages go in one at a time.

      ink cartridge:
        also: toner cartridge | printer ink | printer cartridge | ink refill
        hints: page yield
        shape: ink_cartridge
        price: 26
        colours: ""
        packaging: Black | Charcoal
        size: yield
        titled: ink
        facts:
          warranty: null
          yield: It prints about {}. | 200 pages | 500 pages | 1,200 pages | +55%
          ink: The ink is {}. | Black | Cyan | Magenta | Yellow
          remanufactured:
            values: No | Yes | ?
            says:
              Yes: The shell has been cleaned and refilled.
              No: The shell is new.

      filament printer:
        also: 3d printer | resin printer
        hints: nozzle | build volume | extruder
        shape: filament_printer
        price: 380
        grams: 8000
        use: prototypes and spare parts | makers
        size: build height
        facts:
          build height: Prints can be {} tall. | 18 cm | 25 cm | 35 cm | +40%
          self-levelling:
            values: No | Yes | ?
            step: 15
            says:
              Yes: The bed levels itself.
              No: The bed is levelled by hand.

      printing device:
        broad: true
        also: printing equipment | printer accessory | printer part
        shape: printer
        price: 120
        facts:
          made in: *any-made-in
          released: *any-released

  networking:
    fallback: network device
    words: network | wi-fi and networking
    hints: ethernet | wi-fi | mbps | gigabit
    materials: ""
    colours: Black | White
    use: a busy household | a small office | a connection that stays up
    phrases: >-
      Runs for months without a restart. | The status lights are easy to read. |
      Security updates are issued regularly. | Draws very little power. | Set-up takes about ten minutes. |
      Small enough to tuck out of sight.
    praise: >-
      No dropouts since. | Speeds are what I pay for. | Easy to set up. | I have forgotten it is there. |
      Video calls are steady now.
    gripes: The lights are bright at night. | The settings page is dated. | Runs warm. | The supplied lead is short.
    types:
      router:
        also: wireless router | wi-fi router | modem | mesh system | access point | range extender | wi-fi extender
        hints: dual band | firewall
        shape: router
        price: 120
        grams: 600
        facts:
          top speed: It is rated at {}. | 1,200 Mbps | 3,000 Mbps | 5,400 Mbps | +40%
          ethernet ports: There are {} wired ports. | 2 | 4 | 5
          app control: *any-app-control

      network switch:
        also: ethernet switch | ethernet hub | poe switch
        hints: rj45 | unmanaged
        shape: network_switch
        price: 45
        size: ports
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          ports: There are {} ports. | 5 | 8 | 16 | 24 | +60%
          power over ethernet:
            values: No | Yes | ?
            step: 40
            says:
              Yes: The ports can power other devices.
              No: The ports carry data only.

      network device:
        broad: true
        also: network adapter | network card | powerline adapter | networking equipment
        shape: router | network_switch
        price: 70
        facts:
          made in: *any-made-in
          released: *any-released

  television and video:
    fallback: video device
    words: tv and video | video | home cinema | home theater | home entertainment
    hints: hdmi | hdr
    materials: ""
    colours: Black | Charcoal | Silver
    use: film nights | the living room | sport and box sets
    phrases: >-
      Set up in the time it takes to make tea. | Tried in our own viewing room. | Looks tidy under or on a wall. |
      Works with the equipment most homes have. | The design keeps out of the way. |
      A clear step up from the basic model.
    praise: >-
      Film nights are much improved. | Easy to set up. | Looks smart in the room. | The whole family can work it. |
      Has been faultless so far.
    gripes: The manual is online only. | I had to buy another lead. | Took some fiddling to get right. | Shows the dust.
    types:
      television:
        also: tv | smart tv | led tv | oled tv | lcd tv | flat screen tv | hdtv
        hints: tuner | 4k | streaming apps
        shape: television
        price: 560
        grams: 13000
        size: screen size
        titled: panel
        accessories: soundbar | tv mount
        substitutes: projector
        facts:
          screen size: The screen measures {}. | 32 in | 43 in | 55 in | 65 in | 75 in | +42%
          panel: The panel is {:}. | LED | Mini-LED | OLED | +35%
          resolution: The resolution is {:}. | Full HD | 4K | 4K | +20%
          video inputs: There are {} HDMI inputs. | 2 | 3 | 4

      projector:
        also: video projector | home cinema projector | mini projector
        hints: lumens | throw distance | keystone
        shape: projector
        price: 480
        grams: 2600
        titled: resolution
        substitutes: television
        facts:
          brightness: It gives {}. | 800 lumens | 2,000 lumens | 3,500 lumens | +30%
          resolution: The resolution is {:}. | HD | Full HD | 4K | +45%
          wi-fi: *any-wi-fi

      media player:
        also: >-
          streaming stick | streaming box | set-top box | dvd player | disc player | tv box | satellite receiver |
          video recorder
        shape: media_box
        price: 70
        titled: resolution
        facts:
          resolution: It plays at up to {:}. | Full HD | 4K | +40%
          wi-fi: *any-wi-fi
          remote control: *any-remote-control

      soundbar:
        also: sound bar | home theater system | surround sound system
        shape: soundbar
        price: 220
        grams: 2800
        size: output
        facts:
          output: The output is {}. | 80 W | 200 W | 400 W | +50%
          subwoofer:
            values: No | Yes | ?
            step: 30
            says:
              Yes: A separate subwoofer is included.
              No: There is no separate subwoofer.
          bluetooth: *any-bluetooth

      tv mount:
        also: tv bracket | tv wall mount | projector mount
        shape: tv_mount
        price: 45
        grams: 2400
        size: load limit
        titled: movement
        facts:
          load limit: It carries up to {}. | 25 kg | 40 kg | 60 kg | +35%
          movement: The bracket is {}. | Fixed | Tilting | Swivelling | +30%

      remote control:
        also: universal remote | remote | tv remote
        shape: remote
        price: 20
        grams: 110
        facts:
          devices: It runs up to {} devices. | 2 | 4 | 8 | +30%
          backlit:
            values: No | Yes | ?
            step: 15
            says:
              Yes: The keys light up.
              No: The keys are not lit.

      video device:
        broad: true
        also: video equipment | tv accessory | video accessory | tv aerial | antenna
        shape: media_box | television
        price: 140
        facts:
          made in: *any-made-in
          released: *any-released

  players and separates:
    fallback: audio component
    words: music players | mp3 players | portable audio | hi-fi separates | pro audio | dj equipment
    materials: ""
    colours: Black | Silver | White | Charcoal
    use: careful listeners | music every day | people who mind how things sound
    phrases: >-
      Tuned by ear as well as by measurement. | Background noise is very low. | The controls are few and clear. |
      Voices come through naturally. | No account is needed to use it. | We listened for a week before listing it.
    praise: Clean, clear sound. | No hiss at all. | Simple to work. | Feels solid. | I am noticing details I had missed.
    gripes: The markings are hard to read. | The manual is thin. | The light is too bright. | I had to buy another lead.
    types:
      music player:
        also: mp3 player | portable music player | digital audio player | portable media player | cd player | mp4 player
        hints: songs | playlist | shuffle | playback
        shape: music_player
        price: 130
        colours: tech
        size: storage
        accessories: earbuds | headphones
        facts:
          storage: It has {} of storage. | 16 GB | 32 GB | 64 GB | 128 GB | +25%
          battery life: A charge lasts up to {}. | 15 hours | 30 hours | 50 hours | +10%
          bluetooth: *any-bluetooth

      turntable:
        also: record player | record deck | dj turntable
        hints: tonearm | stylus | platter
        shape: turntable
        price: 260
        grams: 4800
        titled: drive
        accessories: amplifier | speaker
        facts:
          drive: It is a {} deck. | Belt-drive | Direct-drive | +35%
          preamp:
            values: No | Yes | ?
            says:
              Yes: A preamp is built in.
              No: You will need a phono preamp.
          bluetooth: *any-bluetooth

      amplifier:
        also: av receiver | stereo receiver | stereo amplifier | preamp | hi-fi system | stereo system | receiver
        hints: watts per channel
        shape: amplifier
        price: 340
        grams: 6000
        size: output
        facts:
          output: Each channel gives {}. | 40 W | 70 W | 120 W | +45%
          bluetooth: *any-bluetooth
          remote control: *any-remote-control

      radio:
        also: dab radio | digital radio | clock radio | portable radio | boombox
        hints: fm | presets
        shape: radio
        price: 60
        grams: 900
        colours: tech
        facts:
          presets: It stores {} stations. | 10 | 20 | 40
          alarm:
            values: No | Yes | ?
            says:
              Yes: It can wake you to a station.
              No: There is no alarm.
          bluetooth: *any-bluetooth

      microphone:
        also: mic | usb microphone | condenser microphone | wireless microphone | lavalier microphone
        hints: cardioid | phantom power
        shape: microphone
        price: 95
        grams: 480
        use: podcasts and calls | recording at home
        titled: capsule
        facts:
          capsule: The capsule is a {} type. | Dynamic | Condenser | +20%
          connector: It connects by {:}. | USB-C | XLR

      audio mixer:
        also: mixing desk | dj controller | dj mixer | mixing console
        hints: faders
        shape: mixer_desk
        price: 190
        use: rehearsals and small gigs | recording at home
        size: channels
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          channels: There are {} channels. | 4 | 8 | 12 | +45%
          effects:
            values: No | Yes | ?
            step: 15
            says:
              Yes: Effects are built in.
              No: There are no built-in effects.

      audio component:
        broad: true
        also: >-
          audio equipment | hi-fi component | pa system | stage equipment | karaoke machine | voice recorder | dac |
          audio interface
        shape: amplifier | radio
        price: 180
        facts:
          made in: *any-made-in
          released: *any-released

  consoles:
    fallback: games console
    words: video game consoles | game consoles
    materials: ""
    colours: Black | White | Grey | Navy
    use: evenings with friends | long campaigns | players of all ages
    phrases: >-
      Games pick up where you left them. | Parental controls are built in. | Each player can have a profile. |
      Loading is quick. | Runs quietly. | Updates install while you sleep.
    praise: >-
      Games look wonderful. | The children are delighted. | Very quick to load. | Quieter than my last one. |
      Easy to set up.
    gripes: Storage fills up fast. | The first update took ages. | Extras are dear. | Gets warm after an hour.
    size: storage
    facts:
      storage: It has {} of storage. | 256 GB | 512 GB | 1 TB | +18%
      released: *any-released
    types:
      games console:
        also: game console | console | video game console | gaming console | arcade machine
        shape: games_console
        price: 420
        accessories: game controller
        substitutes: handheld console
        facts:
          disc drive:
            values: No | Yes | ?
            step: 15
            says:
              Yes: It plays games from discs.
              No: There is no disc drive.

      handheld console:
        also: portable console | handheld game console | gaming handheld
        shape: handheld_console
        price: 260
        facts:
          battery life: A charge lasts up to {}. | 4 hours | 6 hours | 9 hours | +8%

      virtual reality headset:
        also: vr headset | smart glasses
        shape: vr_headset
        price: 400
        facts:
          refresh rate: The display runs at {}. | 90 Hz | 120 Hz | +15%

  smart home:
    fallback: smart home device
    words: home automation | home security | surveillance
    hints: motion detection | voice assistant
    materials: ""
    colours: White | Black
    use: keeping an eye on home | a house that runs itself | renters and owners alike
    phrases: >-
      The app walks you through set-up. | Others in the house can be given access. | Updates arrive by themselves. |
      Plain enough to suit any room. | Comes back by itself after a power cut. |
      The basic features need no subscription.
    praise: Set up in minutes. | The app is clear. | Stays connected. | Responds at once. | I have ordered a second.
    gripes: >-
      The app wants an account. | Needs a strong signal. | Too many notifications at first. | Pairing took two tries.
    facts:
      voice control:
        values: No | Yes | ?
        says:
          Yes: It works with voice assistants.
          No: Voice assistants are not supported.
    types:
      security camera:
        also: cctv camera | surveillance camera | ip camera | video doorbell | trail camera
        hints: night vision
        shape: security_camera
        price: 85
        grams: 320
        titled: resolution
        facts:
          resolution: It records in {:}. | Full HD | 2K | 4K | +30%
          weatherproof:
            values: No | Yes | ?
            step: 20
            says:
              Yes: It can be mounted outdoors.
              No: It is for indoor use only.

      smart plug:
        also: smart socket | wi-fi plug | timer plug
        shape: smart_plug
        price: 18
        grams: 90
        size: pack size
        facts:
          pack size: Sold as a {}. | Single | Pack of 2 | Pack of 4 | +75%
          energy monitoring:
            values: No | Yes | ?
            step: 15
            says:
              Yes: It reports the energy used.
              No: It does not measure energy use.

      thermostat:
        also: smart thermostat | heating controller | room thermostat
        shape: thermostat
        price: 140
        grams: 220
        use: lower heating bills | a warm house on your return
        facts:
          zones: It controls up to {} zones. | 2 | 4 | 8 | +20%

      smart home device:
        broad: true
        also: smart hub | motion sensor | alarm system | door sensor | smart lock | weather station
        shape: smart_plug | thermostat
        price: 55
        facts:
          released: *any-released

  small electronics:
    fallback: gadget
    words: communications | navigation | gps | batteries
    materials: ""
    colours: Black | White | Charcoal | Silver
    use: everyday use | home and travel | one less thing to think about
    phrases: >-
      Does one job and does it properly. | Ready to use out of the packet. | Takes up very little room. |
      We keep one behind the counter. | Checked on our bench before we listed it. | Nothing here needs a long manual.
    praise: Worked straight away. | Reliable so far. | Just what was needed. | Neat and well made. | Good value.
    gripes: >-
      The packet was hard to open. | The instructions are tiny. | A little dear for what it is. |
      I expected it to last longer.
    types:
      e-reader:
        also: ebook reader | e-book reader
        hints: e-ink | electronic paper
        shape: e_reader
        price: 140
        grams: 190
        use: reading anywhere | a library in a coat pocket
        size: storage
        facts:
          storage: It has {} of storage. | 8 GB | 16 GB | 32 GB | +14%
          screen size: The screen measures {}. | 6 in | 7 in | 8 in | +25%
          waterproof:
            values: No | Yes | ?
            step: 15
            says:
              Yes: It survives a drop in the bath.
              No: It is not waterproof.

      webcam:
        also: web camera | web cam | conference camera
        shape: webcam
        price: 60
        grams: 140
        use: video calls | streaming
        titled: resolution
        facts:
          resolution: It films in {:}. | HD | Full HD | 4K | +50%
          privacy shutter:
            values: No | Yes | ?
            says:
              Yes: A shutter covers the lens.
              No: There is no lens shutter.

      usb hub:
        also: docking station | dock
        shape: usb_hub
        price: 38
        size: ports
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          ports: There are {} ports. | 4 | 7 | 10 | +45%
          power delivery:
            values: No | Yes | ?
            step: 20
            says:
              Yes: It passes power on to a laptop.
              No: It does not charge a laptop.

      batteries:
        also: aa batteries | aaa batteries | alkaline batteries | rechargeable batteries | coin cell | button cell
        shape: batteries
        price: 9
        colours: ""
        packaging: packaging
        use: remotes, clocks and toys | the kitchen drawer
        unit_price: true
        size: count
        titled: cell size
        titles: "{line} {noun} | {brand} {noun} | {brand} {line} {noun} | {line} {grade} {noun}"
        facts:
          warranty: null
          count: There are {} in a pack. | 4 | 8 | 16 | +70%
          cell size: The size is {:}. | AAA | AA
          rechargeable:
            values: No | Yes | ?
            step: 80
            says:
              Yes: They can be recharged.
              No: They cannot be recharged.

      screen protector:
        also: screen guard | privacy filter | tempered glass protector
        shape: screen_protector
        price: 13
        colours: ""
        use: keys and coins in the same pocket | a screen that stays clear
        size: pack size
        titled: finish
        facts:
          warranty: null
          pack size: Sold as a {}. | Single | Pack of 2 | Pack of 3 | +35%
          finish: The finish is {}. | Clear | Anti-glare | Privacy | +15%
          screen size: It fits screens of {}. | 6.1 in | 6.4 in | 6.7 in

      phone holder:
        also: phone stand | phone mount | car mount | tablet stand
        shape: phone_stand
        price: 20
        grams: 130
        facts:
          adjustable:
            values: No | Yes | ?
            step: 15
            says:
              Yes: The angle can be changed.
              No: The angle is fixed.
          magnetic:
            values: No | Yes | ?
            step: 15
            says:
              Yes: A magnet holds the phone.
              No: It uses no magnets.

      cordless phone:
        also: landline phone | telephone | desk phone | home phone
        shape: cordless_phone
        price: 48
        size: handsets
        facts:
          handsets: It comes with {}. | 1 handset | 2 handsets | 3 handsets | +45%
          call blocking:
            values: No | Yes | ?
            step: 10
            says:
              Yes: Nuisance numbers can be blocked.
              No: There is no call blocking.

      two-way radio:
        also: walkie-talkie | walkie talkie | cb radio | marine radio
        shape: walkie_talkie
        price: 55
        grams: 180
        use: events and sites | keeping in touch without a signal
        facts:
          range: In open country it reaches {}. | 3 km | 6 km | 10 km | +25%
          channels: There are {} channels. | 8 | 16 | 22

      sat nav:
        also: satnav | gps navigator | gps unit | navigation system | chartplotter
        hints: maps | turn-by-turn
        shape: sat_nav
        price: 170
        grams: 240
        use: unfamiliar routes | long journeys
        size: screen size
        facts:
          screen size: The screen measures {}. | 5 in | 6 in | 7 in | +25%
          map updates:
            values: No | Yes | ?
            step: 12
            says:
              Yes: Map updates are free.
              No: Map updates are sold separately.

      gadget:
        broad: true
        also: >-
          gps tracker | item tracker | stylus | radar detector | card reader | hdmi switch | hdmi splitter | dongle |
          selfie stick | phone grip | answering machine | intercom | fish finder
        shape: walkie_talkie | usb_hub | sat_nav
        price: 45
        facts:
          made in: *any-made-in
          released: *any-released
