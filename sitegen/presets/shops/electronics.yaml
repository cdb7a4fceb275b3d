design: {text: "#161a22", accent: "#1559d6", header: "#111827", heading_font: sans, corner_px: 8, gap_px: 20, page_width_px: 1320}
features: {login: true, newsletter: true, reviews: true, predictive_search: true, promo_code: true, recommendations: true, announcement_bar: true, chat_bubble: true, cart_drawer: true, mega_menu: true, shipping_estimate: true}
layout: {checkout: steps, description_layout: tabs, variant_picker: buttons, filter_kinds: [availability, price, brand, type, colour, rating], sort_orders: [featured, price_asc, price_desc, rating, newest], menu: mega, cart_type: modal, price_filter: slider, footer_groups: 4, home_sections: [hero, products, collections, products]}
policies: {shipping: {fee: "6.99", free_over: 99, min_days: 2, max_days: 5, express_fee: "15.99"}, returns: {days: 21}}
catalog:
  price_endings: {"99": 0.85, "00": 0.15}
  options: {colour: 0.5, size: 0.4}
  on_sale: 0.18
  sold_out: 0.05
  collections:
    - title: Audio
      children:
        - {title: Headphones, products: 26, types: [headphones, earbuds], prices: [34.99, 79.99, 119.99, 179.99, 349.99], options: {colour: 0.6}}
        - {title: Speakers, products: 14, types: [speaker], prices: [39.99, 74.99, 109.99, 169.99, 299.99], options: {colour: 0.6}}
    - title: Computing
      children:
        - {title: Laptops & Tablets, products: 24, types: [laptop, tablet], prices: [229.99, 449.99, 799.99, 1149.99, 1999.99]}
        - {title: Monitors, products: 14, types: [monitor], prices: [139.99, 219.99, 319.99, 449.99, 799.99], options: {size: 0.3}}
        - {title: Keyboards & Mice, products: 24, types: [keyboard, mouse, game controller], prices: [19.99, 39.99, 59.99, 84.99, 159.99], options: {colour: 0.5}}
    - {title: Phones & Watches, products: 24, types: [smartphone, smartwatch], prices: [129.99, 229.99, 399.99, 649.99, 1099.99]}
    - {title: Cameras, products: 12, types: [camera], prices: [379.99, 549.99, 749.99, 999.99, 1699.99], options: {colour: 0.3}}
    - title: Accessories
      children:
        - {title: Power & Cables, products: 26, types: [usb cable, power bank, charger], prices: [7.99, 15.99, 24.99, 42.99, 89.99]}
        - {title: Drives & Cards, products: 14, types: [portable ssd, memory card], prices: [12.99, 27.99, 64.99, 114.99, 219.99], options: {size: 0.4}}
        - {title: Cases & Mounts, products: 28, types: [phone case, laptop sleeve, watch strap, monitor arm], prices: [12.99, 19.99, 27.99, 42.99, 109.99], options: {colour: 0.6}}
    - {title: Deals, role: sale, products: 36}
