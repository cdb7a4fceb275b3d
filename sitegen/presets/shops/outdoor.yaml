design: {background: "#f7f6f2", text: "#1e2621", accent: "#b4531a", header: "#22382d", heading_font: slab, body_font: sans, corner_px: 4, page_width_px: 1300}
features: {login: true, promo_code: true, wishlist: true, reviews: true, newsletter: true, announcement_bar: true, predictive_search: true, recommendations: true, upsells: true}
layout: {checkout: steps, variant_picker: swatches, description_layout: accordion, filter_kinds: [availability, price, type, brand, colour, size], home_sections: [hero, collections, products, text, newsletter], pagination_kind: infinite, price_filter: slider, colour_filter: swatches}
policies: {shipping: {fee: 8, free_over: 100}, returns: {days: 60}}
catalog:
  price_endings: {"00": 0.6, "95": 0.4}
  options: {colour: 0.5, size: 0.35}
  on_sale: 0.15
  sold_out: 0.05
  collections:
    - title: Clothing
      children:
        - {title: Jackets, products: 22, types: [rain jacket, puffer jacket, fleece], prices: [65, 110, 165, 215, 360], options: {size: 1, colour: 0.7}}
        - {title: Trousers & Shorts, products: 14, types: [hiking trousers, shorts], prices: [40, 55, 75, 92, 135], options: {size: 1, colour: 0.6}}
    - {title: Footwear, products: 18, types: [hiking boot, trail shoe], prices: [105, 135, 160, 195, 270], options: {size: 1, colour: 0.4}}
    - title: Camping
      children:
        - {title: Tents & Shelters, products: 30, types: [tent, tent footprint, tarp, hammock], prices: [28, 52, 90, 260, 620]}
        - {title: Sleep, products: 26, types: [sleeping bag, sleeping mat, camp pillow], prices: [24, 70, 130, 210, 420]}
        - {title: Camp Kitchen, products: 32, types: [water bottle, camp stove, cook pot, gas canister, camp mug], prices: [6, 16, 34, 58, 125]}
    - {title: Packs, products: 36, types: [backpack, daypack, duffel, pack cover, dry bag], prices: [16, 45, 100, 155, 280]}
    - {title: Equipment, products: 28, types: [headlamp, lantern, trekking poles, camp chair, compass], prices: [20, 36, 52, 82, 160], options: {colour: 0.5}}
    - {title: Sale, role: sale, products: 30}
