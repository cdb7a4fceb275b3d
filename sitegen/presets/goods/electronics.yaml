goods: audio, computers and everyday electronics
words: electronics | tech | technology
suffixes: Electronics | Audio | Tech | Devices
taglines: Technology that gets out of the way | Well-made tech, plainly explained | Plug in and get on with it
origin: as a repair counter with a soldering iron
test: run on our bench for a fortnight
defaults:
  colours: tech
  materials: Aluminium | Recycled plastic | Plastic
  titles: "{brand} {model} {noun} | {line} {model} {noun} | {line} {feature} {noun} | {brand} {line} {noun} | {line} {noun}, {size} | {line} {noun} in {colour}"
  facts: {warranty: "Covered for {}. | 1 year | 2 years | 3 years | +6%"}
  phrases: Set-up takes a couple of minutes. | No account is needed to use it. | Spare parts are kept for years. | The design is plain and sturdy.
  praise: Worked straight out of the box. | Feels well built. | Has not missed a beat. | Easy to set up.
  gripes: The manual is thin. | It picks up fingerprints. | It feels less sturdy than my last one.
groups:
  audio:
    words: sound | hi-fi
    titled: noise control
    facts: {battery life: "A charge lasts up to {}. | 12 hours | 24 hours | 40 hours | +15%"}
    praise: The sound is clear and full. | Pairs quickly. | The battery lasts as promised.
    types:
      headphones: {also: headset, shape: headphones, price: 150, grams: 260, use: commutes and focused work, facts: {noise control: "Outside sound is handled by a {} design. | Closed-back | Noise-cancelling | +35%"}}
      earbuds: {also: earphones, shape: earbuds, price: 90, materials: Plastic | Recycled plastic, use: calls and workouts}
      speaker: {also: bluetooth speaker | radio, shape: speaker, price: 110, grams: 700, use: music in any room, facts: {output: "It puts out {}. | 10 W | 20 W | 40 W | +25%"}}
  computers:
    words: computing | pc
    size: storage
    facts: {storage: "There is {} of storage. | 256 GB | 512 GB | 1 TB | +18%"}
    types:
      laptop: {also: computer | notebook computer, shape: laptop, price: 950, materials: Aluminium, use: work on the move, facts: {memory: "It has {} of memory. | 8 GB | 16 GB | 32 GB | +18%", screen: "The screen measures {}. | 13 inches | 14 inches | 16 inches | +10%"}}
      tablet: {also: e-reader, shape: tablet, price: 420, use: reading and streaming}
      monitor: {also: display | television | tv, shape: monitor, price: 320, use: work and films, size: screen, facts: {storage: null, screen: "The screen measures {}. | 24 inches | 27 inches | 32 inches | +25%", resolution: "The resolution is {:}. | 1080p | 1440p | 4K | +25%"}}
      portable ssd: {also: ssd | hard drive, shape: power_bank, price: 95, use: backups and big files}
  phones:
    words: mobile | wearable
    types:
      smartphone: {also: phone, shape: phone, price: 580, materials: Aluminium, use: photos and everything else, size: storage, facts: {storage: "There is {} of storage. | 128 GB | 256 GB | 512 GB | +15%"}}
      smartwatch: {also: fitness tracker | sports watch, shape: watch, price: 210, use: daily wear, size: case, facts: {case: "The case measures {}. | 40 mm | 44 mm | +10%"}}
      camera: {shape: camera, price: 720, use: travel and family pictures, facts: {sensor: "The sensor has {}. | 20 megapixels | 26 megapixels | 33 megapixels | +22%"}}
  peripherals:
    words: gaming | computer accessory
    titled: connection
    facts: {connection: "The connection is {}. | Wired | Wireless | +25%"}
    types:
      keyboard: {shape: keyboard, price: 85, use: long days of typing}
      mouse: {shape: mouse, price: 42, use: precise work}
      game controller: {also: controller | gamepad, shape: controller, price: 58, materials: Plastic, use: long sessions}
  power:
    words: charging | cable | accessory
    types:
      power bank: {also: battery pack, shape: power_bank, price: 45, use: days away from a socket, size: capacity, facts: {capacity: "It stores {}. | 5,000 mAh | 10,000 mAh | 20,000 mAh | +35%"}}
      charger: {also: adapter | usb hub, shape: charger, price: 32, materials: Plastic | Recycled plastic, use: desks and travel bags, size: output, facts: {output: "It delivers {}. | 30 W | 65 W | 100 W | +40%"}}
      usb cable: {also: cable | hdmi cable, shape: cable, price: 15, materials: Nylon | Silicone, use: daily plugging and unplugging, size: length, facts: {length: "It is {} long. | 1 m | 2 m | 3 m | +20%"}}
