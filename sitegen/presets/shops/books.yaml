market: {currency: GBP, locale: en_GB}
design: {background: "#fcfaf4", text: "#26211c", accent: "#6e2637", header: "#fcfaf4", heading_font: serif, body_font: serif, corner_px: 2, picture_ratio: 0.75}
features: {login: true, promo_code: true, wishlist: true, reviews: true, newsletter: true, predictive_search: true, recommendations: true, cookie_banner: true, personalization: true}
layout: {columns: 5, page_size: 20, cart_word: basket, variant_picker: buttons, filter_kinds: [availability, price, type, rating], sort_orders: [featured, newest, title_asc, price_asc, price_desc, rating], home_sections: [hero, products, collections, text, newsletter], gallery: single, information_pages: [faq, about, contact, journal, privacy, terms]}
policies: {shipping: {fee: "2.95", free_over: 30, min_days: 2, max_days: 5, express_fee: "6.50"}, returns: {days: 28}}
catalog:
  price_endings: {"99": 0.8, "00": 0.2}
  options: {format: 0.35}
  on_sale: 0.08
  sold_out: 0.05
  collections:
    - {title: New Releases, role: selection, products: 20}
    - title: Fiction
      children:
        - {title: Literary Fiction, products: 32, types: [novel, story collection], prices: [7.99, 9.99, 11.99, 16.99, 22]}
        - {title: Crime & Thrillers, products: 28, types: [mystery, thriller], prices: [6.99, 8.99, 9.99, 14.99, 20]}
        - {title: Fantasy, products: 18, types: [fantasy novel], prices: [7.99, 9.99, 12.99, 17.99, 25]}
        - {title: Series Companions, products: 8, types: [series companion], prices: [12.99, 14.99, 17.99, 20, 26]}
    - title: Non-fiction
      children:
        - {title: History & Memoir, products: 26, types: [history, memoir], prices: [9.99, 12.99, 16.99, 22, 35]}
        - {title: Cookery, products: 16, types: [cookbook], prices: [14.99, 19.99, 24.99, 28, 40]}
        - {title: Guides & Handbooks, products: 34, types: [handbook, workbook, field guide], prices: [10.99, 15.99, 21.99, 29.99, 48]}
    - {title: Poetry & Essays, products: 18, types: [poetry collection, essay collection], prices: [7.99, 9.99, 11.99, 14.99, 20]}
    - {title: Children, products: 30, types: [picture book, graphic novel, activity book], prices: [4.99, 6.99, 8.99, 11.99, 17.99]}
    - {title: Offers, role: sale, products: 16}
