goods: wine, beer and spirits
words: alcohol | liquor | wine and spirits | off licence | alcoholic beverages
fallback: alcoholic drink
suffixes: Cellars | Wine Merchants | Bottle Shop | Vintners
taglines: Good bottles from small makers | Something for every table | Tasted before it is listed
origin: in a cellar under a restaurant
test: tasted by our own buyers
# Facts that several types take by alias.
shared:
  is vegan: &is_vegan
    values: Yes | No | ?
    says:
      Yes: It is suitable for vegans. | Nothing in it comes from animals.
      No: It is not suitable for vegans.
  gift box: &gift_box
    values: Yes | No | ?
    says:
      Yes: A gift box is included. | It comes in a gift box.
      No: No gift box is included.
defaults:
  size: volume
  unit_price: true
  titled: style
  use: dinner with friends | marking an occasion
  titles: >-
    {line} {feature} {noun} | {brand} {feature} {noun} | {brand} {line} {noun} | {line} {feature} {noun}, {size} |
    {line} Reserve {noun}
  phrases: >-
    For adults only. | From a small, independent maker. | Our buyers tasted widely before choosing. |
    Store away from heat and light. | Made in limited quantities.
  praise: >-
    Went down well with guests. | Nicely balanced. | Better than the price suggests. | I have ordered more. |
    Made a good present.
  gripes: Sweeter than I expected. | Not quite to my taste. | The label was scuffed. | Dear for a weeknight.
groups:
  wines:
    fallback: wine
    words: wine | fizz
    hints: vintage | grape | tannins | vineyard
    facts:
      volume: The bottle holds {}. | 375 ml | 750 ml | 750 ml | 750 ml | 1.5 L | +85%
      alcohol: The strength is {}. | 12% | 12.5% | 13.5%
      country: It comes from {:}. | France | Italy | Spain | Chile | Australia
      vegan: *is_vegan
    types:
      wine:
        also: rosé | rose wine | dessert wine | port | sherry | vermouth | sake
        broad: true
        shape: wine_bottle
        price: 18
        packaging: Burgundy | Forest green | Rose
      red wine:
        also: merlot | cabernet sauvignon | pinot noir | shiraz | malbec
        shape: wine_bottle
        price: 20
        use: roasts and cheese | dinner with friends
        packaging: Burgundy | Plum
        facts:
          style: The grape is {:}. | Merlot | Pinot Noir | Syrah | Malbec
          body: It is {}. | Medium-bodied | Full-bodied
      white wine:
        also: chardonnay | sauvignon blanc | riesling | pinot grigio
        shape: wine_bottle
        price: 17
        use: fish and salads | summer evenings
        packaging: Straw | Lime
        facts:
          style: The grape is {:}. | Chardonnay | Sauvignon Blanc | Riesling
          sweetness: It is {}. | Dry | Dry | Off-dry
      sparkling wine:
        also: champagne | prosecco | cava
        shape: sparkling_bottle
        price: 28
        use: toasts | marking an occasion
        packaging: Forest green
        facts:
          style: The style is {}. | Brut | Extra brut | Demi-sec
  beer and cider:
    fallback: beer
    words: beers | craft beer
    hints: hops | brewery | malt
    use: barbecues | the end of the week
    packaging: packaging
    facts:
      volume: Each holds {}. | 330 ml | 440 ml | 500 ml | +14%
      pack size:
        values: Single | Pack of 6
        step: 430
        listed: true
      alcohol: The strength is {}. | 4.2% | 5% | 6.5%
      vegan: *is_vegan
    types:
      beer:
        also: ale | lager | stout | ipa | pale ale | pilsner
        shape: beer_bottle | drink_can
        price: 8
        facts:
          style: The style is {}. | Pale | Amber | Dark | Wheat
      cider:
        also: hard cider | perry | hard seltzer
        shape: beer_bottle
        price: 8
        facts:
          style: The style is {}. | Dry | Medium | Sweet
  spirits:
    fallback: alcoholic drink
    hints: distilled | distillery | cask | abv
    use: sipping and mixing | marking an occasion
    facts:
      volume: The bottle holds {}. | 350 ml | 700 ml | 700 ml | 1 L | +55%
      alcohol: The strength is {}. | 40% | 43% | 46%
      gift box: *gift_box
    types:
      alcoholic drink:
        also: liqueur | ready-made cocktail | aperitif | bitters | brandy | cognac | tequila | mezcal
        broad: true
        shape: spirit_bottle | wine_bottle
        price: 26
        packaging: Amber | Straw | Burgundy
        facts:
          alcohol: null
      whisky:
        also: whiskey | bourbon | scotch | single malt | rye whiskey
        shape: spirit_bottle
        price: 55
        packaging: Amber | Caramel
        facts:
          style: The style is {}. | Blended | Single malt | Peated
          age: It is aged for {}. | 8 years | 12 years | 18 years | +45%
      gin:
        also: dry gin | sloe gin
        shape: spirit_bottle
        price: 36
        packaging: Light blue | Sage | Teal
        facts:
          style: The style is {}. | Dry | Citrus | Floral
      vodka:
        shape: spirit_bottle
        price: 28
        packaging: White | Light blue
        facts:
          style: It is distilled from {}. | Wheat | Rye | Potato
      rum:
        also: spiced rum | dark rum
        shape: spirit_bottle
        price: 32
        packaging: Caramel | Mocha
        facts:
          style: The style is {}. | Golden | Dark | Spiced
