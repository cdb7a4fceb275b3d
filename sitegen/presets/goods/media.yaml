goods: films, music and magazines
words: media | music and film | entertainment | books and music | movies and music
fallback: media title
suffixes: Records | Discs | Media | Sound & Vision
taglines: Something to keep on the shelf | Worth playing twice | Found by browsing
origin: with three crates at a Sunday market
test: played or read by someone behind the counter

shared:
  limited edition: &any-limited-edition
    values: No | Yes | ?
    step: 25
    says:
      Yes: This is a limited edition.
      No: This is the standard edition.

defaults:
  packaging: packaging | Charcoal | Cream
  titles: >-
    The {mood} {thing} ({noun}) | {mood} {thing} ({noun}) | Beyond the {thing} ({noun}) |
    The {thing} at {place} Point ({noun}) | One {mood} {thing} ({noun}) | {place} Nights ({noun}) |
    The Road to {place} ({noun})
  facts:
    released: Released in {}. | It first came out in {}. | 1998 | 2004 | 2011 | 2016 | 2019 | 2021 | 2023

groups:
  films:
    fallback: film
    words: movies | dvds | videos | film and tv | cinema
    hints: director | starring | running time | subtitles | region code | widescreen | cast and crew
    use: a Friday night in | a wet afternoon | watching with friends
    phrases: >-
      The cast is excellent throughout. | It rewards a second viewing. | Every scene is carefully framed. |
      The score stays with you. | Overlooked at the time, and much loved since. | Best seen knowing nothing about it. |
      The last ten minutes are worth the wait. | A regular on our staff picks shelf.
    praise: >-
      I was gripped throughout. | Wonderful performances. | The picture is very clean. | Even better the second time. |
      We talked about it for days. | The ending is just right.
    gripes: It sags in the middle. | The dialogue is mixed too low. | The ending feels rushed. | I saw the twist coming.
    size: format
    facts:
      format: This is the {:} edition. | It comes on {:}. | DVD | Blu-ray | 4K Blu-ray | +40%
      genre: It is filed under {}. | Drama | Comedy | Action | Thriller | Science fiction | Animation | Documentary
      age rating: It is rated for {}. | All ages | Ages 12 and up | Ages 15 and up | Adults only
      subtitles:
        values: No | Yes | ?
        says:
          Yes: Subtitles are included.
          No: There are no subtitles.
    types:
      film:
        also: movie | dvd | blu-ray | feature film | documentary | motion picture | vhs tape
        shape: film_case | film_case_night
        price: 15
        substitutes: tv series
        facts:
          running time: It runs for {}. | 88 minutes | 97 minutes | 109 minutes | 124 minutes | 141 minutes
          extras:
            values: No | Yes | ?
            says:
              Yes: There is a commentary and a short feature.
              No: There are no extras.

      tv series:
        also: box set | boxset | television series | tv show | complete season
        hints: episodes | complete season
        shape: film_case_night | film_case
        price: 28
        substitutes: film
        facts:
          episodes: There are {} episodes. | 6 | 8 | 13 | 22 | +15%

  music:
    fallback: album
    words: records | albums | cds | vinyl | recordings
    hints: tracklist | tracks | remastered | artist | record label
    use: listening from start to finish | late evenings | a slow Sunday
    praise: >-
      Not a weak track. | I have played it all week. | Beautifully recorded. | It grew on me quickly. |
      The opener is superb. | Sounds wonderful on headphones.
    gripes: The second half drifts. | Over too soon. | The tracks blur together. | I prefer the earlier work.
    phrases: >-
      It grows with every play. | The quiet passages are the best. | Carefully mastered, with room to breathe. |
      Often playing in our shop. | The running order matters. | A good place to start with this artist. |
      The closing track is a favourite of ours.
    facts:
      genre: It is filed under {}. | Rock | Pop | Jazz | Folk | Classical | Electronic | Soul | Country
      tracks: There are {} tracks. | 8 | 10 | 12 | 15
      live recording:
        values: No | Yes | ?
        says:
          Yes: It was recorded in concert.
          No: It is a studio recording.
    types:
      album:
        also: >-
          music album | cd | music cd | compact disc | audio cd | soundtrack | cassette tape | music download | digital
          album | song | single | ep
        shape: cd_case
        price: 13
        size: format
        substitutes: vinyl record
        facts:
          format: It comes as a {}. | Download | CD | +30%

      vinyl record:
        also: lp | vinyl lp | vinyl album | record
        hints: rpm | gatefold | pressing
        shape: record_sleeve
        price: 29
        size: discs
        substitutes: album
        facts:
          discs: The set has {}. | 1 disc | 2 discs | +40%
          limited edition: *any-limited-edition

  periodicals:
    fallback: magazine
    words: magazines | newspapers | magazines and newspapers
    use: an unhurried read | curious readers | a long train ride
    phrases: >-
      The long features are the draw. | The photography is commissioned, not bought in. | Edited with a light hand. |
      Readers tend to keep their copies. | There is little advertising. | New writers appear beside familiar ones.
    praise: >-
      I read it cover to cover. | Lovely photography. | I always learn something. | Well written throughout. |
      Too good to recycle.
    gripes: Thinner than it used to be. | The type is small. | A few pieces felt like filler. | The cover was creased.
    types:
      magazine:
        also: periodical | newspaper | zine | back issue | quarterly
        hints: issue | editorial
        shape: magazine
        price: 9
        titles: The {thing} {noun} | {place} {noun} | {mood} {thing} {noun} | {place} {feature} {noun}
        titled: subject
        facts:
          released: null
          subject: It covers {}. | Travel | Food | Design | Science | Gardening | Music
          pages: It has {} pages. | 64 | 96 | 132 | +15%
          frequency: It comes out {}. | Weekly | Monthly | Quarterly | +25%

  other media:
    fallback: media title
    words: sheet music and scores
    use: a quiet hour | collectors and newcomers | a thoughtful present
    phrases: >-
      One that we often recommend. | Worth coming back to. | Carefully put together. |
      A steady favourite with our regulars. | It deserves to be better known. | A good one to start with.
    praise: >-
      Thoroughly enjoyed it. | I keep going back to it. | Nicely produced. | Better than I had heard. |
      I have passed it on to a friend.
    gripes: Uneven in places. | Shorter than I expected. | Not quite my taste. | The description oversells it.
    facts:
      language: English
    types:
      sheet music:
        also: songbook | music score | vocal score | music book
        hints: arranged for | notation
        shape: sheet_music
        price: 14
        use: practice and performance | lessons
        phrases: >-
          The engraving is clear and well spaced. | Page turns fall in the rests. |
          Fingerings are suggested, not imposed. | Stays open on the stand. | Checked against the earliest sources.
        praise: Easy to read. | A pleasure to play. | My teacher approves. | Sensible page turns.
        facts:
          instrument: It is arranged for {}. | Piano | Guitar | Violin | Voice
          level: The level is {}. | Beginner | Intermediate | Advanced

      media title:
        broad: true
        also: podcast | spoken word recording | live stream
        shape: cd_case | film_case
        price: 14
        facts:
          limited edition: *any-limited-edition
