design: {text: "#1d1d1f", accent: "#27365a", heading_font: geometric, corner_px: 0, gap_px: 20, page_width_px: 1320, picture_ratio: 0.8}
features: {login: true, wishlist: true, reviews: true, newsletter: true, announcement_bar: true, cart_drawer: true, predictive_search: true, promo_code: true, recommendations: true, quick_view: true, upsells: true, currency_switcher: true, mega_menu: true}
layout: {cart_word: bag, cart_type: drawer, variant_picker: swatches, description_layout: accordion, home_sections: [hero, collections, products, newsletter], filter_kinds: [availability, price, type, colour, size, material], sort_orders: [featured, newest, price_asc, price_desc, rating], information_pages: [faq, about, contact, size_guide, privacy, terms], menu: mega, search_trigger: icon, filter_position: drawer, colour_filter: swatches, pagination_kind: load_more, gallery: stacked}
policies: {shipping: {fee: 7, free_over: 120, express_fee: 18}, returns: {days: 28, fee: 5}}
catalog:
  price_endings: {"00": 1}
  options: {size: 1, colour: 0.65}
  on_sale: 0.16
  sold_out: 0.05
  collections:
    - {title: New In, role: selection, products: 24}
    - title: Women
      children:
        - {title: Tops, products: 20, types: [t-shirt, blouse, tank top, shirt], prices: [22, 34, 48, 72, 135]}
        - {title: Dresses & Skirts, products: 18, types: [dress, skirt], prices: [55, 78, 98, 130, 220]}
        - {title: Knitwear, products: 16, types: [sweater, cardigan], prices: [68, 95, 125, 160, 260]}
        - {title: Trousers & Jeans, products: 16, types: [jeans, trousers, leggings], prices: [48, 72, 88, 105, 145]}
        - {title: Coats & Jackets, products: 14, types: [coat, puffer jacket, rain jacket, parka], prices: [125, 165, 210, 280, 450]}
    - title: Men
      children:
        - {title: Shirts & Tees, products: 22, types: [t-shirt, shirt, polo shirt], prices: [24, 34, 52, 72, 110]}
        - {title: Sweaters, products: 16, types: [sweater, hoodie, sweatshirt], prices: [52, 68, 88, 130, 240]}
        - {title: Trousers & Jeans, products: 18, types: [jeans, trousers, shorts, joggers], prices: [42, 65, 85, 102, 140]}
        - {title: Coats & Jackets, products: 16, types: [jacket, rain jacket, puffer jacket, gilet], prices: [85, 130, 165, 210, 320]}
    - title: Accessories
      options: {colour: 0.7}
      children:
        - {title: Hats & Scarves, products: 16, types: [beanie, scarf, cap], prices: [22, 30, 42, 62, 130]}
        - {title: "Belts, Gloves & Socks", products: 10, types: [belt, gloves, socks], prices: [12, 22, 36, 48, 75], options: {size: 1, colour: 0.5}}
        - {title: Watches & Sunglasses, products: 14, types: [watch, watch strap, sunglasses], prices: [24, 38, 85, 140, 260], options: {colour: 0.4}}
        - {title: Bags, products: 14, types: [tote bag, shoulder bag, wallet], prices: [34, 48, 72, 110, 195]}
    - {title: Sale, role: sale, products: 32}
