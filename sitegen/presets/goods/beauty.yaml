goods: skin care, hair care and make-up
words: beauty | cosmetic | personal care | grooming | toiletry
suffixes: Beauty | Apothecary | Botanicals | Skin
taglines: Simple care that works | Kind to skin, every day | A shorter routine, done well
origin: at a kitchen table covered in sample jars
test: used for six weeks by a panel of volunteers
defaults:
  packaging: pastel
  size: volume
  titled: key ingredient
  titles: "{line} {noun} | {feature} {noun} | {line} {feature} {noun} | {feature} {noun}, {size} | {brand} {grade} {noun} | {line} {noun} in {colour}"
  facts: {vegan: Yes | Yes | No}
  phrases: A little goes a long way. | The texture is light and never sticky. | Made in small batches. | The packaging can be recycled at home.
  praise: It has become part of my routine. | Feels lovely to use. | No irritation at all. | Lasts for ages.
  gripes: It ran out sooner than I hoped. | The packaging is fiddly. | It took weeks to see any difference.
groups:
  skin care:
    words: skincare | skin | face
    facts:
      volume: Each holds {}. | 30 ml | 50 ml | 100 ml | +40%
      skin type: Suits {} skin. | Dry | Oily | Sensitive | Combination
      key ingredient: The formula is built around {}. | Rosehip | Niacinamide | Hyaluronic acid | Oat | Green tea | Squalane
    types:
      cleanser: {also: face wash | cleansing gel, shape: pump, price: 22, use: morning and evening cleansing, facts: {volume: "Each holds {}. | 100 ml | 150 ml | 200 ml | +25%"}}
      serum: {also: face oil | facial oil | beard oil, shape: dropper, price: 42, use: a targeted step before moisturising, facts: {volume: "Each holds {}. | 15 ml | 30 ml | 50 ml | +50%"}}
      moisturiser: {also: moisturizer | face cream | night cream | day cream | eye cream, shape: cream_jar, price: 34, use: lasting comfort}
      toner: {also: face mist | essence, shape: lotion, price: 20, use: refreshing skin after cleansing}
      face mask: {also: exfoliator | clay mask, shape: tube | cream_jar, price: 26, use: a weekly reset}
      sunscreen: {also: sun cream, shape: tube, price: 24, use: daily protection, facts: {protection: "Rated {:}. | SPF 30 | SPF 50 | +8%"}}
  hair care:
    words: hair | haircare
    facts: {volume: "Each holds {}. | 250 ml | 400 ml | 750 ml | +40%", hair type: "Suits {} hair. | Fine | Curly | Dry | Coloured", key ingredient: "Made with {}. | Argan | Rosemary | Coconut | Rice protein"}
    types:
      shampoo: {shape: lotion | pump, price: 19, use: frequent washing}
      conditioner: {also: hair mask, shape: tube | lotion, price: 21, use: easy detangling}
  body:
    words: bath | body care
    titled: scent
    facts: {volume: "Each holds {}. | 100 ml | 250 ml | 400 ml | +40%", scent: "It smells of {}. | Lavender | Bergamot | Cedar | Fig | Neroli"}
    types:
      body wash: {also: shower gel | hand wash, shape: pump, price: 17, use: the morning shower}
      body lotion: {also: lotion | hand cream | body butter | body scrub, shape: tube | cream_jar, price: 20, use: dry skin}
      soap: {also: soap bar, shape: soap, price: 8, use: hands and body, facts: {volume: null}}
      deodorant: {shape: lotion, price: 12, use: all-day freshness, facts: {volume: "Each holds {}. | 50 ml | 75 ml | +30%"}}
  make-up:
    words: makeup
    colours: makeup
    titled: finish
    facts: {finish: "It dries to a {} finish. | Matte | Satin | Sheer"}
    praise: The shade is very wearable. | Stays put all day. | Goes on smoothly.
    gripes: It needs touching up by the afternoon. | The packaging is fiddly.
    types:
      lipstick: {also: lip balm | lip gloss | lip tint, shape: lipstick, price: 22, use: comfortable colour}
      blush: {also: eyeshadow | bronzer | highlighter | compact, shape: compact, price: 24, use: buildable colour}
      nail polish: {also: nail varnish, shape: polish, price: 12, use: a manicure at home}
      mascara: {also: eyeliner, shape: mascara, price: 21, colours: Black | Brown | Navy, use: defined eyes, facts: {finish: null}}
      foundation: {also: concealer | skin tint, shape: dropper, price: 34, colours: Cream | Sand | Nude | Tan | Brown, use: even and natural cover}
  fragrance:
    words: scent
    titled: scent
    facts: {scent: "The leading note is {}. | Vetiver | Amber | Fig | Neroli | Rose | Sandalwood"}
    phrases: It opens bright and settles warm. | Blended in small batches. | Noticeable without filling the room.
    praise: People keep asking what it is. | The scent lasts for hours.
    gripes: It fades sooner than I would like. | It is sweeter than I expected.
    types:
      eau de parfum: {also: perfume | cologne | eau de toilette, shape: perfume, price: 85, use: day and evening, facts: {volume: "Each holds {}. | 30 ml | 50 ml | 100 ml | +45%"}}
      candle: {shape: candle, price: 32, use: quiet evenings, size: burn time, facts: {burn time: "It burns for about {}. | 25 hours | 45 hours | 70 hours | +40%"}}
