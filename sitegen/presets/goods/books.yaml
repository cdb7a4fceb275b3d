goods: books
words: book | bookshop | reading | literature
fallback: book
suffixes: Books | Bookshop | Booksellers | Reading Room
taglines: Your next favourite book | Chosen by people who read | Stay for one more chapter
origin: with six shelves and a reading chair
test: read to the last page by one of our booksellers
# Facts that several types take by alias.
shared:
  pages: &pages
    values: 192 | 224 | 256 | 288 | 336 | 416 | 512
    step: 4
    says: It runs to {} pages. | There are {} pages. | It is {} pages long.
  pace: &pace
    values: Slow | Steady | Fast | ?
    says: The pace is {}. | Expect a {} pace.
    reviews:
      Slow: A slow read that takes its time. | The pace is slow.
      Steady: It moves at a steady pace. | The pace is steady throughout.
      Fast: It moves very fast. | The pace is fast from page one.
  illustrated: &illustrated
    values: Yes | No | ?
    says:
      Yes: It is illustrated. | Illustrations accompany the text.
      No: There are no illustrations. | It is text only.
    reviews: {Yes: The illustrations add a lot., No: Not a single illustration.}
  index: &index
    values: Yes | Yes | No | ?
    says: {Yes: There is a full index. | An index is included., No: There is no index.}
    reviews: {Yes: The index is a real help., No: It has no index.}
  level: &level
    values: Beginner | Intermediate | Advanced
    says: The level is {}. | It is pitched at {} level.
    reviews: I would put it at {} level.
  world: &world
    values: Ashen Causeway | Ninefold Tides | Glass Meridian
    says: >-
      It belongs to the {:} series, a world shared by several authors. |
      Part of the {:} series, to which several authors contribute.
    listed: true
  subject: &subject
    values: Programming | Statistics | Drawing | Electronics | Music theory
    says: The subject is {}. | It teaches {}.
    listed: true
  characters: &characters
    values: Pim and Tuffle | Little Orrow | Captain Burrowby
    says: It is part of the {:} series. | A title in the {:} series.
    listed: true
defaults:
  shape: book | book_banded | book_arched | book_waves | book_framed
  packaging: packaging | Cream | Charcoal
  size: format
  titles: >-
    The {mood} {thing}: A {noun} | The {thing} at {place} Point: A {noun} | {mood} {thing}: A {noun} |
    The {thing} of {place} Lane: A {noun} | Beyond the {thing}: A {noun} | One {mood} {thing}: A {noun} |
    Letters from {place} House: A {noun} | What the {thing} Knew: A {noun}
  facts:
    format: This is the {} edition. | This copy is a {}. | Paperback | Hardback | +55%
    pages: *pages
    published: First published in {}. | It first appeared in {}. | 2009 | 2013 | 2016 | 2018 | 2019 | 2020 | 2021 | 2022
    language: English
    print size:
      values: Standard | Standard | Small | Large | ?
      says: It is set in {} type. | The print is {}.
      reviews:
        Small: The print is small. | I needed my glasses for the small type.
        Standard: The print is an ordinary size.
        Large: The print is large. | Lovely big type.
  phrases: >-
    The writing is clear and unfussy. | It rewards a second reading. | One that we press on our friends. |
    The chapters are short enough for a commute. | Our booksellers argued over who got the first copy. |
    A word-of-mouth success in our shop.
  praise: >-
    Beautifully written. | I have already lent it out. | It stayed with me for days. | I kept reading bits aloud. |
    I was sorry to finish it. | I will be looking for more by this author.
  gripes: >-
    Some chapters are much stronger than others. | It repeats itself in places. | I spotted several typos. |
    The blurb gives too much away.
groups:
  fiction:
    fallback: novel
    facts:
      setting: >-
        The setting is {}. | It takes place in {}. | A fishing town | A mountain village | A northern city |
        An island parish | A country house
      period:
        values: Present day | 1920s | 1950s | 1980s
        says:
          Present day: It is set in the present day.
          '*': It is set in the {}. | The story unfolds in the {}.
      narration: It is told in the {}. | The narration is in the {}. | First person | Third person
      pace: *pace
    phrases: >-
      A stranger's letter sets three lives on a new course. | Two sisters return to the place they swore to leave. |
      An old promise comes due at the worst moment. | A widower finds a key that fits nothing in the house. |
      A family gathers to divide what is left. | The last chapter changes all the others. |
      Funny and sad, often on one page. | The dialogue is a particular pleasure.
    praise: >-
      The characters felt like people I know. | Beautifully written. | It stayed with me for days. |
      The ending is exactly right. | I could see every scene. | Our reading group talked for hours.
    gripes: >-
      I did not warm to the main character. | The ending left me cold. | Too many names to keep straight. |
      One subplot goes nowhere. | The blurb gives too much away.
    types:
      novel:
        also: >-
          paperback | hardback | literary fiction | romance | romance novel | historical novel | young adult novel |
          novella
        price: 15
        use: a long weekend | reading groups | a train journey
        substitutes: story collection | memoir
        bundle: story collection | poetry collection
      mystery:
        also: crime | crime novel | detective novel
        shape: book_skyline | book_arched | book_banded
        price: 13
        use: armchair detectives | a wet Sunday
        titles: >-
          The {mood} {thing}: A {noun} | Death at {place} Hall: A {noun} | The {place} Inquest: A {noun} |
          The {thing} Affair: A {noun} | No Alibi on {place} Street: A {noun}
        facts:
          violence: &violence
            values: Mild | Moderate | Graphic | ?
            says: The violence is {}.
            reviews: I found the violence {}. | For those who ask, the violence is {}.
        phrases: >-
          Every clue is in plain sight. | Six suspects share one alibi. |
          The victim had changed the will that morning. | A retired coroner cannot leave the case alone. |
          The door was bolted from the inside. | Everyone is lying, mostly about something else.
        praise: >-
          I never guessed who did it. | The clues are played fair. | A detective I want to meet again. |
          The solution is very satisfying. | I went back to find what I had missed.
        gripes: >-
          I guessed the culprit early. | Too many suspects to keep straight. | The motive is thin. |
          It leans on a coincidence.
        substitutes: thriller
        bundle: thriller
      thriller:
        shape: book_skyline | book_waves | book_banded
        price: 13
        use: a sleepless night | a long flight
        titles: >-
          The {mood} {thing}: A {noun} | The {place} File: A {noun} | Last Seen on {place} Road: A {noun} |
          The {mood} Witness: A {noun}
        facts:
          pace: {<<: *pace, values: Steady | Fast | Fast}
          violence: *violence
        phrases: >-
          A witness has three days to disappear. | The wrong bag is taken from a train. |
          Someone knows what she did, and wants a favour. | Nobody is quite who they claim to be. |
          A routine job turns out to be bait. | Trust is the first thing to go.
        praise: >-
          I missed my stop. | The twist floored me. | Tense to the last page. | A properly frightening villain. |
          I stayed up far too late.
        gripes: >-
          One twist too many. | The hero is improbably lucky. | The villain explains everything. |
          I saw the ending coming.
        substitutes: mystery
      fantasy novel:
        also: fantasy | science fiction | science fiction novel
        shape: book_framed | book_arched | book
        price: 16
        use: leaving this world for a while | long winter evenings
        facts:
          pages: {<<: *pages, values: 384 | 448 | 544 | 672}
          setting: null
          period: null
          series: *world
          map: &map
            values: Yes | Yes | No | ?
            says: {Yes: A map is included., No: There is no map.}
            reviews: {Yes: I kept turning back to the map., No: It has no map.}
        phrases: >-
          An apprentice inherits a debt owed to the sea. | The old roads are waking. | Magic here always has a price. |
          An exile is called home to a throne nobody wants. | A city moves a little every night. |
          New readers can start here.
        praise: >-
          The world feels lived in. | The magic makes sense. | I want the next one now. | A cast I cared about. |
          Wonderfully strange.
        gripes: >-
          The invented names blur together. | Too much lore early on. | It leaves threads hanging. |
          The battles are hard to follow.
        fits: {series companion: series}
        substitutes: graphic novel
        accessories: series companion
        bundle: series companion
      series companion:
        also: companion volume
        shape: book_framed
        price: 22
        use: devoted readers | keeping track of who is who
        titled: series
        titles: >-
          The {thing} of {feature}: A {noun} | Inside {feature}: A {noun} | {feature} from A to Z: A {noun} |
          Lore of {feature}: A {noun} | Peoples of {feature}: A {noun}
        facts:
          pages: {<<: *pages, values: 160 | 192 | 240}
          setting: null
          period: null
          narration: null
          pace: null
          series:
            <<: *world
            says: It accompanies the {:} series. | It is a guide to the {:} series.
          map: *map
          spoilers:
            values: Yes | No | ?
            says: {Yes: It gives away the plots of the novels., No: It is free of spoilers.}
            reviews:
              Yes: Full of spoilers so read the novels first.
              No: No spoilers that I could find.
        phrases: >-
          Family trees untangle the great houses. | A timeline sets events in order. |
          There is a guide to saying the names. | It draws on the authors' notebooks. | Made for dipping into. |
          Entries are cross-referenced.
        praise: >-
          It settled several arguments. | I keep it beside the novels. | Full of things I had missed. |
          A treat for a fan. | It sent me back to the beginning.
        gripes: >-
          Some entries are thin. | My favourite character gets a paragraph. | Little here is new. |
          I spotted a wrong date.
      story collection:
        also: short story | anthology
        price: 14
        use: reading in short sittings | the bedside table
        facts:
          pages: {<<: *pages, values: 160 | 192 | 224 | 256}
          narration: null
          pace: null
          stories: It gathers {} stories. | There are {} stories. | 9 | 11 | 12 | 14
        phrases: >-
          Minor figures in one story lead the next. | Each piece can be read in a sitting. |
          Small decisions cast long shadows. | Funny and sad, often on one page. |
          The title story is the place to start. | Not a word is wasted.
        substitutes: novel | essay collection
  non-fiction:
    fallback: book
    words: nonfiction
    facts:
      illustrated: *illustrated
    types:
      history:
        also: history book | military history
        price: 22
        use: curious general readers | anyone who loves a true story
        titles: >-
          The {mood} {thing}: A {noun} | The People of {place} Sound: A {noun} | The Making of Port {place}: A {noun} |
          The Age of the {thing}: A {noun}
        facts:
          pages: {<<: *pages, values: 320 | 384 | 448 | 560}
          period: >-
            It covers the {}. | The period is the {}. | 14th century | 17th century | 18th century | 19th century |
            20th century
          subject: Its theme is {}. | It is a history of {}. | Trade | Seafaring | Medicine | Everyday life | Farming
          index: *index
        phrases: >-
          It draws on letters never before printed. | Ordinary people take the foreground. |
          The argument is set out plainly. | Years in the archives lie behind it. |
          It overturns a few familiar tales. | The sources are discussed at the back.
        praise: >-
          Scholarly but never dry. | I learnt something on every page. | It reads like a story. | Fair to all sides. |
          The detail is extraordinary.
        gripes: >-
          It jumps about in time. | Too many names and dates. | The conclusion is brief. |
          It repeats itself in places.
        substitutes: memoir
        bundle: memoir
      memoir:
        also: biography | autobiography
        price: 18
        use: anyone who likes a life well told | reading groups
        facts:
          subject: >-
            It tells of a life in {}. | The author looks back on years in {}. | Medicine | Farming | Music | Teaching |
            Restaurant kitchens
          tone:
            values: Funny | Reflective | Sombre | ?
            says: The tone is {}.
            reviews: I found the tone {}. | A {} book on the whole.
        phrases: >-
          It begins with a box of old notebooks. | The author spares nobody, least of all the author. |
          A portrait of a family as much as a career. | Told without self-pity. |
          Memory is checked against the record. | It ends where it began, at home.
        substitutes: history | essay collection
      poetry collection:
        also: poetry
        price: 12
        use: slow reading | reading aloud
        facts:
          pages: {<<: *pages, values: 64 | 80 | 96 | 112}
          theme: &theme >-
            The recurring theme is {}. | It keeps returning to {}. | Landscape | Family | Grief | City life | Love
          form: The poems are mostly {}. | Most of the book is {}. | Free verse | Sonnets | Prose poems
        phrases: >-
          The poems ask to be read aloud. | Plain words carry a great deal. | A long sequence closes the book. |
          Several first appeared in magazines. | The images are exact. | A good way in for those wary of poetry.
        praise: >-
          I have copied out two already. | Lines keep coming back to me. | Better on each reading. |
          It lives by my bed. | Not a wasted word.
        gripes: >-
          A few poems lost me. | The middle section is weaker. | Some notes would have helped. |
          The same images recur too often.
        substitutes: essay collection
        bundle: essay collection
      essay collection:
        also: essay
        price: 16
        use: thoughtful evenings | dipping in and out
        facts:
          pages: {<<: *pages, values: 176 | 208 | 256 | 304}
          theme: *theme
          essays: It gathers {} essays. | There are {} essays. | 10 | 12 | 16 | 20
        substitutes: memoir | poetry collection
  reference:
    fallback: book
    words: computing | computer | programming | technical | education | science | hacking
    shape: book_banded | book_framed
    titled: subject
    facts:
      subject: *subject
      level: *level
    types:
      handbook:
        also: >-
          textbook | manual | reference book | dictionary | encyclopedia | self-help book | business book |
          study guide | programming book
        price: 34
        use: learning by doing | study at home
        titles: >-
          The {line} {feature} {noun} | {feature} in Practice: A {noun} | {feature} Step by Step: A {noun} |
          The {line} Method: A {feature} {noun}
        facts:
          index: *index
        phrases: >-
          Each chapter builds on the last. | Worked examples appear throughout. |
          Common mistakes get a section of their own. | It grew out of years of teaching. |
          Every chapter ends with a summary. | Terms are defined as they appear.
        praise: >-
          Clearly explained. | I keep it within reach. | The examples are useful. | Things finally clicked. |
          Well organised.
        gripes: Some chapters are too brief. | I found a slip in one example. | The tone is dry. | It does not lie flat.
        fits: {workbook: subject}
        accessories: workbook
        bundle: workbook
      workbook:
        also: exercise book | practice book
        price: 15
        use: regular practice | testing what you have learnt
        titles: 'The {line} {feature} {noun} | Practise {feature}: A {noun} | Daily {feature}: A {noun}'
        facts:
          pages: {<<: *pages, values: 96 | 128 | 160}
          answers:
            values: Yes | Yes | No
            says: {Yes: Model answers are at the back., No: Answers are not included.}
            reviews:
              Yes: Having the answers at the back is a help.
              No: There are no answers to check against.
        phrases: >-
          The exercises grow harder by small steps. | There is room to work on the page. |
          Each unit fits into an evening. | Review sections bring back earlier work. | Tried out in real classes. |
          A chart tracks your progress.
        praise: >-
          A little each day has paid off. | The exercises are well graded. | It showed me my weak spots. |
          The instructions are clear. | Good for working alone.
        gripes: >-
          Some exercises are repetitive. | Ink shows through the paper. | It does not lie flat. |
          One question is ambiguous.
  leisure:
    fallback: book
    words: hobby | lifestyle
    facts:
      index: *index
    types:
      cookbook:
        also: cookery | cooking | recipe book
        shape: book_plate
        price: 28
        use: home cooks | anyone stuck in a rut at dinner
        titled: focus
        titles: >-
          The {line} {feature} {noun} | A Year at {place} Farm: A {noun} | The {place} Table: A {noun} |
          {line} Kitchen: A {feature} {noun}
        facts:
          pages: {<<: *pages, values: 208 | 256 | 304 | 352}
          focus: >-
            The focus is on {} recipes. | It is devoted to {} recipes. | Baking | Vegetable | Seafood | One-pot |
            Barbecue
          vegetarian:
            follows: focus
            values:
              Vegetable: Yes
              Baking: Yes | ?
              '*': No
            says: {Yes: Every recipe is vegetarian., No: Not all the recipes are vegetarian.}
          recipes:
            follows: pages
            values: {'208': 70 | 80, '256': 90 | 100, '*': 120 | 140}
            says: It holds {} recipes. | There are {} recipes.
          level: *level
        phrases: >-
          Every recipe was tested in a home kitchen. | Arranged by season. |
          Swaps are suggested for hard-to-find ingredients. | The introductions are worth reading for themselves. |
          Photographed in daylight, and then eaten. | Menus at the back bring it all together.
        praise: >-
          Everything I have made has worked. | My copy is already splattered. | The photographs make me hungry. |
          The timings are honest. | Three dishes are now regulars.
        gripes: >-
          It does not lie flat. | Some methods run over the page. | Not every dish is pictured. |
          It makes a lot of washing-up.
        bundle: memoir
      field guide:
        also: guide | travel guide | guidebook | nature | atlas | map
        shape: book | book_waves | book_banded
        price: 20
        use: walks and weekends away | curious beginners
        titled: subject
        titles: '{feature} of {place} Forest: A {noun} | Know Your {feature}: A {noun} | The {line} {noun} to {feature}'
        facts:
          subject: It covers {}. | The subject is {}. | Birds | Wild flowers | Trees | Fungi | Butterflies
          species:
            follows: pages
            values: {192 | 224 | 256: 150 | 180, '*': 250 | 300}
            says: It describes {} species. | There are entries for {} species.
          pictures: Species are shown in {}. | It is illustrated with {}. | Photographs | Paintings
        phrases: >-
          Lookalikes are shown side by side. | A simple key narrows things down. |
          Each entry says where and when to look. | Friendly, practical and free of jargon. |
          There is a checklist at the back. | Written after many seasons outdoors.
        praise: >-
          It comes on every walk. | I named three things on the first outing. | The pictures are very clear. |
          Easy to find your way around. | The children use it too.
        gripes: >-
          The corners bend in a rucksack. | Rarities get little space. | The key takes getting used to. |
          Some colours look off.
  general:
    fallback: book
    titles: The {noun} of the {mood} {thing} | The {place} {noun} | The {noun} of {place} | The {mood} {noun} of {place}
    types:
      book:
        also: print book | hardcover | hardcover book | paperback book
        hints: isbn | author | publisher | chapters | pages | paperback
        price: 18
        use: curious readers | a quiet afternoon
  children:
    fallback: book
    words: kid
    packaging: bright
    facts:
      print size: null
    types:
      picture book:
        also: storybook | children's book | board book
        shape: picture_book
        price: 11
        use: bedtime | reading on a lap
        titled: series
        titles: >-
          {feature} and the {thing}: A {noun} | {feature} at {place} Farm: A {noun} |
          {feature} at the {thing}: A {noun}
        facts:
          pages: {<<: *pages, values: 24 | 32 | 40}
          age: For ages {}. | It suits children aged {}. | 2 to 4 | 3 to 6
          series: *characters
          rhyming:
            values: Yes | No | ?
            says: {Yes: The story is told in rhyme., No: The story is told in prose.}
            reviews: {Yes: The rhymes trip off the tongue., No: Nice to have one that does not rhyme.}
        phrases: >-
          Made for reading aloud. | There is something new to spot on every page. |
          Gentle, funny and just long enough. | A refrain invites joining in. | It ends with everyone safely home. |
          A small snail hides in each picture.
        praise: >-
          Requested every night. | The pictures are wonderful. | My daughter knows it by heart. |
          Fun for the grown-up too. | It gets a giggle every time.
        gripes: >-
          It is over too quickly. | The pages crease easily. | Some words are lost against the pictures. |
          The ending is abrupt.
        fits: {activity book: series}
        accessories: activity book
        bundle: activity book
      activity book:
        also: colouring book | puzzle book | sticker book
        shape: picture_book
        price: 7
        use: rainy afternoons | long journeys
        titled: series
        titles: >-
          Play with {feature}: A {noun} | {feature} at {place} Farm: A {noun} | Busy Days with {feature}: A {noun}
        facts:
          format: This is the {} edition. | Paperback
          pages: {<<: *pages, values: 32 | 48 | 64}
          age: For ages {}. | It suits children aged {}. | 3 to 6 | 5 to 7
          series: *characters
          stickers:
            values: Yes | Yes | No
            says: {Yes: Stickers are included., No: There are no stickers.}
            reviews: {Yes: The stickers were the biggest hit., No: No stickers in this one.}
        phrases: >-
          There are mazes, dot-to-dots and pictures to colour. | Only crayons are needed. |
          The instructions are short and simple. | Each page stands alone. | Counting and letters are slipped in. |
          The answers are at the back.
        praise: >-
          It bought us a quiet train journey. | Plenty of variety. | My son was proud of every page. |
          Little help was needed. | The drawings are charming.
        gripes: Finished in one weekend. | Felt pens show through. | A few pages are alike. | It does not lie flat.
      graphic novel:
        also: comic | manga | comic book
        shape: book | book_skyline | book_waves
        price: 17
        use: reluctant readers | reading under the covers
        facts:
          pages: {<<: *pages, values: 128 | 176 | 224}
          age: For ages {}. | It suits readers aged {}. | 7 to 10 | 9 to 12
          artwork: The artwork is in {}. | It is drawn in {}. | Full colour | Full colour | Black and white
          pace: *pace
        phrases: >-
          Three friends find a door that was not there yesterday. | Whole pages pass without a word. |
          The panels are easy to follow. | Sketches at the back show how it was made. |
          There are jokes in the backgrounds. | An adventure with a warm heart.
        praise: >-
          Read twice in one day. | The drawings are full of life. | It got my son reading. |
          Passed round the whole class. | I enjoyed it as much as they did.
        gripes: >-
          It is over too quickly. | Two characters look alike. | Some art is lost in the fold. |
          The ending is abrupt.
        substitutes: fantasy novel

  digital books:
    fallback: book
    words: ebooks | e-books | audiobooks
    types:
      e-book:
        also: ebook | digital book | electronic book | pdf book
        hints: epub
        shape: ebook_cover
        price: 9
        use: reading on the move | starting tonight
        titles: >-
          The {mood} {thing} ({noun}) | The {thing} at {place} Point ({noun}) | Beyond the {thing} ({noun}) |
          Letters from {place} House ({noun})
        facts:
          format: The file is in {:} format. | EPUB | PDF
          print size: null
          copy protection:
            values: No | Yes | ?
            says:
              Yes: The file is copy-protected.
              No: The file has no copy protection.

      audiobook:
        also: audio book | talking book
        hints: narrated by | unabridged | narrator
        shape: audiobook
        price: 19
        use: long drives | listening while you work
        titles: >-
          The {mood} {thing} ({noun}) | The {thing} at {place} Point ({noun}) | Beyond the {thing} ({noun}) |
          Letters from {place} House ({noun})
        phrases: >-
          Read at an easy pace. | The narrator gives everyone a voice. | Each chapter is a track of its own. |
          The recording is clean and close. | It rewards a second listen.
        praise: >-
          Beautifully read. | I sat in the car to finish a chapter. | It stayed with me for days. |
          The voice suits it exactly.
        gripes: The accents wander. | Read a little slowly for me. | Some chapters are much stronger than others.
        facts:
          format: It comes as a {}. | Download | CD set | +35%
          print size: null
          pages: null
          listening time: It lasts about {}. | 6 hours | 9 hours | 14 hours | +15%
