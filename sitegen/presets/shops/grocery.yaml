market: {currency: GBP, locale: en_GB}
design: {text: "#1f2a20", accent: "#2e6b34", header: "#f3f7ee", heading_font: rounded, body_font: rounded, corner_px: 10, gap_px: 16, page_width_px: 1360}
features: {login: true, newsletter: true, wishlist: true, reviews: true, quick_add: true, predictive_search: true, promo_code: true, announcement_bar: true, upsells: true}
layout: {columns: 5, page_size: 30, cart_word: basket, filter_kinds: [availability, price, type, brand], home_sections: [hero, collections, products, products]}
policies: {shipping: {fee: "3.95", free_over: 45, min_days: 1, max_days: 3, express_fee: "6.95"}, returns: {days: 14}}
catalog:
  price_endings: {"99": 0.3, "49": 0.25, "25": 0.15, "75": 0.15, "00": 0.15}
  options: {size: 0.25}
  on_sale: 0.12
  sold_out: 0.05
  collections:
    - title: Pantry
      children:
        - {title: Pasta & Grains, products: 22, types: [pasta, rice, flour, lentils], prices: [1.49, 2.49, 3.49, 4.99, 8.99]}
        - {title: Oils & Vinegars, products: 12, types: [olive oil, vinegar], prices: [3.49, 5.99, 8.99, 13.49, 24]}
        - {title: Tins & Jars, products: 20, types: [pasta sauce, soup, chickpeas, chopped tomatoes], prices: [0.99, 1.99, 2.75, 3.75, 6.49]}
        - {title: Spices, products: 10, types: [spice blend, spice refill], prices: [2.49, 3.25, 3.99, 4.99, 6.99]}
    - {title: Breakfast, products: 28, types: [granola, jam, honey, peanut butter, marmalade], prices: [2.49, 3.75, 4.99, 6.75, 12]}
    - title: Drinks
      children:
        - {title: Coffee & Tea, products: 26, types: [coffee, tea, coffee filters], prices: [2.49, 4.99, 8.99, 13.99, 29]}
        - {title: Soft Drinks, products: 16, types: [juice, soda], prices: [1.25, 1.75, 2.75, 3.99, 5.99]}
    - {title: Snacks, products: 32, types: [chocolate, biscuits, crisps, almonds], prices: [1.25, 2.49, 3.25, 4.49, 7.99]}
    - {title: Dairy & Eggs, products: 26, types: [yoghurt, cheese, milk, butter, eggs], prices: [0.99, 1.99, 2.99, 4.49, 8.49]}
    - {title: Bakery, products: 8, types: [bread], prices: [2.25, 2.75, 3.49, 4.25, 4.99]}
    - {title: Fruit & Veg, products: 10, types: [apples, tomatoes, oranges], prices: [1.49, 1.99, 2.49, 3.25, 3.99]}
    - {title: Offers, role: sale, products: 24}
