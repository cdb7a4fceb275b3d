design: {text: "#1e1e1e", accent: "#c2410c", header: "#23272b", heading_font: slab, font_size_px: 15, corner_px: 2, gap_px: 16, page_width_px: 1280}
features: {login: true, newsletter: true, reviews: true, quick_add: true, promo_code: true, shipping_estimate: true, recommendations: true}
layout: {checkout: steps, gallery: thumbnails, description_layout: tabs, filter_kinds: [availability, price, brand, type, material], sort_orders: [featured, price_asc, price_desc, title_asc, rating], collection_layout: list, columns: 1, page_size: 12, footer_groups: 5, home_sections: [hero, collections, products, products]}
policies: {shipping: {fee: "7.49", free_over: 60}, returns: {days: 90}}
catalog:
  price_endings: {"99": 0.5, "49": 0.3, "97": 0.2}
  options: {size: 0.4}
  on_sale: 0.1
  sold_out: 0.05
  collections:
    - title: Tools
      children:
        - {title: Hand Tools, products: 38, types: [screwdriver, claw hammer, wrench, pliers, hand saw], prices: [5.49, 11.99, 17.99, 25.99, 48.99]}
        - {title: Power Tools, products: 26, types: [drill, circular saw, sander], prices: [49.99, 84.99, 124.99, 174.99, 299.99], options: {}}
        - {title: Batteries & Chargers, products: 12, types: [tool battery, battery charger], prices: [24.99, 36.99, 49.99, 69.99, 109.99], options: {}}
        - {title: Blades & Bits, products: 18, types: [drill bits, saw blade, sanding discs], prices: [4.99, 9.99, 15.99, 23.99, 39.99], options: {size: 0.3}}
        - {title: Measuring, products: 14, types: [tape measure, spirit level], prices: [7.49, 12.99, 18.99, 27.99, 54.99]}
        - {title: Tool Storage, products: 8, types: [toolbox], prices: [19.99, 31.99, 42.99, 58.99, 94.99]}
    - {title: Fixings & Security, products: 34, types: [wood screws, hex bolts, hinge, padlock], prices: [2.99, 6.49, 9.99, 15.49, 34.99], options: {size: 0.6}}
    - title: Paint & Decorating
      children:
        - {title: Paint, products: 16, types: [paint], prices: [16.99, 24.99, 34.99, 46.99, 74.99], options: {colour: 0.8, size: 0.6}}
        - {title: Brushes & Glue, products: 16, types: [paintbrush, wood glue, paint roller], prices: [3.99, 6.49, 8.49, 11.49, 17.99]}
    - {title: Garden, products: 26, types: [spade, watering can, secateurs, trowel, garden fork, garden hose, flower pot], prices: [8.99, 17.99, 28.99, 37.99, 64.99], options: {size: 0.2}}
    - {title: Clearance, role: sale, products: 20}
