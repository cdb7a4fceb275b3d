goods: books
words: book | bookshop | reading | literature
suffixes: Books | Bookshop | Booksellers | Reading Room
taglines: Your next favourite book | Chosen by people who read | Stay for one more chapter
origin: with six shelves and a reading chair
test: read to the last page by one of our booksellers
defaults:
  shape: book | book_banded | book_arched
  packaging: packaging | Cream | Charcoal
  size: format
  titles: "The {mood} {thing}: A {noun} | The {thing} at {place}: A {noun} | {mood} {thing}: A {noun} | The {thing} of {place}: A {noun}"
  facts:
    format: This is the {} edition. | Paperback | Hardback | +55%
    pages: It runs to {} pages. | 192 | 224 | 288 | 336 | 416 | 512
    published: First published in {}. | 2009 | 2013 | 2016 | 2018 | 2020 | 2021 | 2022
    language: English
  phrases: The writing is clear and unhurried. | It rewards a second reading. | One that we press on our friends. | The chapters are short enough for a commute.
  praise: Beautifully written. | I finished it in a weekend. | I have already lent it out. | It stayed with me for days.
  gripes: The middle drags. | The type is rather small. | The ending felt rushed.
groups:
  fiction:
    phrases: >-
      A stranger's letter sets three lives on a new course. | Two sisters return to the town they swore to leave. | Nothing is quite as the narrator first tells it. |
      The story unfolds over a single winter. | An old promise comes due at the worst moment. | The last chapter changes all the others.
    types:
      novel: {also: paperback | hardback, price: 15, use: a long weekend | reading groups}
      mystery: {also: crime | crime novel, price: 13, use: armchair detectives}
      thriller: {price: 13, use: a sleepless night}
      fantasy novel: {also: fantasy | science fiction | science fiction novel, price: 16, use: leaving this world for a while}
      story collection: {also: short story | anthology, price: 14, use: reading in short sittings}
  non-fiction:
    words: nonfiction
    types:
      history: {also: history book, price: 22, use: curious general readers}
      memoir: {also: biography, price: 18, use: anyone who likes a life well told}
      poetry collection: {also: poetry, price: 12, use: slow reading, facts: {pages: "It runs to {} pages. | 64 | 80 | 112"}}
      essay collection: {also: essay, price: 16, use: thoughtful evenings}
  reference:
    words: computing | computer | programming | technical | education | science | hacking
    titles: "The {line} {noun} | The {line} Method: A {noun} | The {grade} {line} {noun} | {line} in Practice: A {noun}"
    phrases: Each chapter builds on the last. | Worked examples appear throughout. | The index is thorough. | It assumes no earlier knowledge.
    praise: Clearly explained. | I keep it within reach. | The examples are useful.
    gripes: The type is rather small. | Some chapters are too brief.
    types:
      handbook: {also: textbook | manual | reference book, price: 34, use: learning by doing}
  leisure:
    words: hobby | lifestyle
    titles: "The {line} {noun} | The {mood} {thing} {noun} | A Year at {place}: A {noun} | {line} Days: A {noun}"
    phrases: Photographed over a full year. | Arranged by season. | Friendly, practical and free of jargon.
    praise: Clearly explained. | I keep it within reach. | The photographs are lovely.
    gripes: The type is rather small. | It does not lie flat.
    types:
      cookbook: {also: cookery | cooking | recipe book, price: 28, use: weeknight cooks}
      field guide: {also: guide | travel guide | guidebook | nature, price: 20, use: walks and weekends away}
  general:
    titles: "The {noun} of the {mood} {thing} | The {place} {noun} | The {noun} of {place} | The {mood} {noun} of {place}"
    types:
      book: {price: 18, use: curious readers | a quiet afternoon}
  children:
    words: kid
    packaging: bright
    phrases: Made for reading aloud. | There is something new to spot on every page. | Gentle, funny and just long enough.
    praise: Requested every night. | The pictures are wonderful.
    gripes: It is over too quickly. | The pages crease easily.
    types:
      picture book: {also: storybook | children's book, price: 11, use: bedtime, facts: {pages: "It has {} pages. | 32 | 40", age: "For ages {}. | 2 to 4 | 3 to 6"}}
      graphic novel: {also: comic, price: 17, use: reluctant readers, facts: {pages: "It has {} pages. | 128 | 176"}}
