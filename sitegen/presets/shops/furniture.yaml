design: {background: "#f8f6f1", text: "#292724", accent: "#4b5a48", header: "#f8f6f1", heading_font: serif, body_font: geometric, corner_px: 0, gap_px: 32, page_width_px: 1400, picture_ratio: 1.25}
features: {login: true, promo_code: true, wishlist: true, reviews: true, newsletter: true, recommendations: true, mega_menu: true, shipping_estimate: true, quick_view: true}
layout: {checkout: steps, menu: mega, columns: 3, page_size: 18, description_layout: tabs, variant_picker: swatches, filter_kinds: [availability, price, type, material, colour], home_sections: [hero, collections, text, products, newsletter], filter_position: top, colour_filter: swatches, price_filter: slider, information_pages: [faq, about, contact, journal, privacy, terms]}
policies: {shipping: {fee: 49, free_over: 900, min_days: 7, max_days: 14, express_fee: null}, returns: {days: 30, fee: 39}}
catalog:
  price_endings: {"00": 1}
  options: {size: 0.35}
  on_sale: 0.1
  sold_out: 0.05
  collections:
    - title: Living Room
      children:
        - {title: Sofas, products: 18, types: [sofa], prices: [790, 1100, 1400, 1800, 2900], options: {colour: 0.85, size: 0.5}}
        - {title: Armchairs & Footstools, products: 18, types: [armchair, footstool], prices: [160, 280, 520, 720, 1150], options: {colour: 0.85}}
        - {title: Occasional Tables, products: 14, types: [coffee table, side table], prices: [95, 160, 250, 380, 650]}
    - title: Dining
      children:
        - {title: Dining Tables, products: 12, types: [dining table], prices: [480, 690, 880, 1150, 1800]}
        - {title: Chairs & Benches, products: 18, types: [dining chair, stool, bench], prices: [75, 125, 175, 250, 460], options: {material: 0.4}}
    - title: Bedroom
      children:
        - {title: Beds & Mattresses, products: 20, types: [bed, mattress], prices: [340, 590, 780, 1050, 1700], options: {size: 0.5}}
        - {title: Bedroom Storage, products: 18, types: [bedside table, chest of drawers, wardrobe], prices: [120, 210, 520, 820, 1600]}
    - {title: Storage & Desks, products: 20, types: [bookcase, sideboard, desk], prices: [220, 380, 520, 740, 1300]}
    - title: Lighting
      children:
        - {title: Lamps & Pendants, products: 20, types: [table lamp, pendant light, floor lamp], prices: [55, 90, 130, 180, 320], options: {colour: 0.4}}
        - {title: Bulbs, products: 8, types: [light bulb], prices: [6, 8, 9, 11, 14], options: {}}
    - {title: Rugs, products: 14, types: [rug, rug underlay], prices: [24, 42, 170, 320, 620], options: {size: 0.4}}
    - {title: Decor, products: 22, types: [cushion, throw, vase, mirror], prices: [24, 40, 62, 115, 340], options: {colour: 0.4, size: 0.3}}
    - {title: Clearance, role: sale, products: 20}
