goods: audio, computers and everyday electronics
words: electronics | tech | technology
suffixes: Electronics | Audio | Tech | Devices
taglines: Technology that gets out of the way | Well-made tech, plainly explained | Plug in and get on with it
origin: as a repair counter with a soldering iron
test: run on our bench for a fortnight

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
        also: headset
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
        also: earphones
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
        also: bluetooth speaker | radio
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

  computers:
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
        also: computer | notebook computer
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
        also: e-reader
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
        also: display | television | tv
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
        also: ssd | hard drive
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

  phones:
    words: mobile | wearable
    types:
      smartphone:
        also: phone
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
        also: phone cover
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
        also: fitness tracker | sports watch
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
        also: sd card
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

  peripherals:
    words: gaming | computer accessory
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
        also: controller | gamepad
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

  power:
    words: charging | cable | accessory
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
        also: adapter | usb hub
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
        also: cable | hdmi cable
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
