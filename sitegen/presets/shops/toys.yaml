market: {currency: AUD, locale: en_AU}
design: {background: "#fffefb", text: "#2a2740", accent: "#cf3a3a", header: "#fff3c9", heading_font: rounded, body_font: rounded, font_size_px: 17, corner_px: 20}
features: {login: true, promo_code: true, reviews: true, newsletter: true, quick_add: true, announcement_bar: true, personalization: true, recommendations: true}
layout: {checkout: steps, header_style: logo_centre, variant_picker: buttons, filter_position: top, filter_kinds: [availability, price, type, brand], gallery: carousel, home_sections: [hero, collections, products, newsletter]}
policies: {shipping: {fee: "9.95", free_over: 89}}
catalog:
  price_endings: {"95": 0.7, "00": 0.3}
  options: {colour: 0.35}
  on_sale: 0.12
  sold_out: 0.05
  collections:
    - {title: New In, role: selection, products: 18}
    - {title: Building, products: 34, types: [building blocks, train set, track pack], prices: [16.95, 32.95, 49.95, 74.95, 139.95], options: {size: 0.3}}
    - title: Pretend Play
      children:
        - {title: Cars & Trucks, products: 24, types: [toy car, toy truck], prices: [11.95, 18.95, 26.95, 36.95, 59.95]}
        - {title: Space & Robots, products: 20, types: [rocket, robot], prices: [18.95, 27.95, 34.95, 44.95, 69.95]}
    - {title: Soft Toys, products: 32, types: [teddy bear, bunny, toy jumper], prices: [9.95, 17.95, 29.95, 42.95, 84.95], options: {size: 0.5, colour: 0.4}}
    - title: Games & Puzzles
      children:
        - {title: Board Games, products: 24, types: [board game, card game], prices: [17.95, 29.95, 41.95, 54.95, 84.95], options: {}}
        - {title: Jigsaws, products: 22, types: [jigsaw puzzle, puzzle mat], prices: [14.95, 19.95, 25.95, 31.95, 44.95], options: {size: 0.2}}
    - {title: Baby & Toddler, products: 24, types: [stacking toy, xylophone, shape sorter, toy drum], prices: [16.95, 23.95, 29.95, 36.95, 52.95]}
    - {title: Outdoor Play, products: 18, types: [kite, play ball], prices: [9.95, 14.95, 21.95, 31.95, 49.95]}
    - {title: Sale, role: sale, products: 24}
