goods: software, games and downloads
words: software | apps | digital goods | digital products
fallback: software package
suffixes: Software | Digital | Downloads | Games
taglines: Install it and get on | Software worth paying for | Ready when you are
origin: with one program and a mailing list
test: installed on a clean machine and used for a week

defaults:
  packaging: packaging | Charcoal

groups:
  applications:
    fallback: software package
    words: computer software | programs | cloud services
    hints: licence | license key | system requirements | install | activation
    titles: "{brand} {line} {noun} | {line} {noun} | {line} {grade} {noun} | {line} {noun}, {size}"
    use: home and small offices | getting work done | people with no time for manuals
    phrases: >-
      Installs in a few minutes. | The help pages are written in plain language. | There is no advertising. |
      Runs well on an older machine. | The defaults are sensible. | Support is answered by people.
    praise: >-
      Installed without trouble. | Easy to find my way round. | Has not crashed once. | Saves me time every week. |
      Support replied the same day.
    gripes: Activation took two tries. | Some settings are buried. | It asks to update too often. | Slow to start.
    size: devices
    facts:
      devices: One licence covers {}. | 1 device | 3 devices | 5 devices | +40%
      licence term: The licence term is {}. | 1 year | 2 years | Unlimited | +50%
      delivery: It is supplied as a {}. | Download | Boxed copy
    types:
      office software:
        also: >-
          office suite | word processor | spreadsheet software | accounting software | tax software |
          productivity software
        shape: software_box
        price: 90
        facts:
          cloud storage:
            values: No | Yes | ?
            step: 15
            says:
              Yes: Online storage is included.
              No: Files stay on your own machine.

      security software:
        also: antivirus | antivirus software | internet security | vpn | password manager | backup software
        hints: malware
        shape: software_shield
        price: 40
        use: safer browsing | the family's computers
        facts:
          parental controls:
            values: No | Yes | ?
            step: 12
            says:
              Yes: Parental controls are included.
              No: There are no parental controls.

      creative software:
        also: photo editor | video editor | design software | music software | editing software | audio plugin
        shape: software_box
        price: 130
        use: ambitious projects | amateurs and professionals
        facts:
          tutorials:
            values: No | Yes | ?
            says:
              Yes: Video tutorials are included.
              No: Tutorials are not included.

      software package:
        broad: true
        also: >-
          software | application | app | computer program | operating system | software licence | software license |
          plugin | educational software
        shape: software_box
        price: 60

  video games:
    fallback: video game
    words: computer games | pc games | console games
    hints: gameplay | multiplayer | single-player | levels | campaign
    use: long evenings | one more go | newcomers and veterans
    phrases: >-
      Easy to start and hard to put down. | The world is full of things to find. |
      The difficulty can be changed at any time. | The soundtrack is a treat. | Progress saves as you go. |
      It teaches by letting you play. | There is plenty left after the credits.
    praise: >-
      I lost a whole weekend. | The controls feel just right. | Looks gorgeous. | Still finding new things. |
      Hard but fair.
    gripes: The opening is slow. | I hit a few bugs. | It gets repetitive late on. | Loading takes a while.
    types:
      video game:
        also: computer game | pc game | console game | game expansion | downloadable content
        shape: game_case
        price: 42
        titles: >-
          {mood} {thing} ({noun}) | Legend of the {thing} ({noun}) | Escape from {place} ({noun}) |
          {place} Chronicles ({noun}) | The {mood} {thing} ({noun})
        size: edition
        facts:
          edition: This is the {} edition. | Standard | Deluxe | +35%
          platform: It runs on {}. | PC | Home consoles | Handheld consoles
          genre: It is filed under {}. | Action | Adventure | Strategy | Racing | Puzzle | Role-playing | Sport
          age rating: It is rated for {}. | All ages | Ages 12 and up | Ages 16 and up | Adults only
          online play:
            values: No | Yes | ?
            says:
              Yes: It can be played online with others.
              No: There is no online play.

  downloads:
    fallback: digital download
    words: digital downloads | printables
    hints: instant download | pdf | zip file
    titles: "{line} {noun} | {line} {grade} {noun} | The {line} {noun} | {mood} {thing} {noun}"
    use: your next project | starting today | people who would rather not wait
    phrases: >-
      Ready as soon as you have paid. | Nothing is sent by post. | The files are clearly named. |
      You can download it again from your account. | Opens in common programs. | Checked on several devices.
    praise: >-
      Downloaded in seconds. | Well organised. | Opened without trouble. | Saved me hours. | Just as in the preview.
    gripes: >-
      The download is large. | The link went to my spam folder. | I wanted more file formats. | The notes are brief.
    size: licence
    facts:
      licence: The licence is for {} use. | Personal | Commercial | +120%
      file size: The download is about {}. | 12 MB | 85 MB | 400 MB
      updates:
        values: No | Yes | ?
        step: 10
        says:
          Yes: Later versions are free.
          No: Later versions are sold separately.
    types:
      design template:
        also: >-
          document template | website theme | font | typeface | icon pack | stock photo | clip art | digital artwork |
          photo presets
        shape: download
        price: 18

      digital download:
        broad: true
        also: download | digital product | digital file | printable | downloadable file
        shape: download
        price: 12
