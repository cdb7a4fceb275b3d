market: {currency: GBP, locale: en_GB}
design: {text: "#1f2a20", accent: "#2e6b34", header: "#f3f7ee", heading_font: rounded, body_font: rounded, corner_px: 10, gap_px: 16, page_width_px: 1360}
features: {quick_add: true, predictive_search: true, promo_code: true, announcement_bar: true}
layout: {columns: 5, page_size: 30, cart_word: basket, filter_kinds: [availability, price, type, brand]}
policies: {shipping: {fee: "3.95", free_over: 45, min_days: 1, max_days: 3, express_fee: "6.95"}, returns: {days: 14}}
catalog:
  price_endings: {"99": 0.3, "49": 0.25, "25": 0.15, "75": 0.15, "00": 0.15}
  options: {size: 0.25}
  on_sale: 0.12
  sold_out: 0.05
  collections:
    - title: Pantry
      children:
        - {title: Pasta & Grains, products: 26, types: [pasta, rice, flour], prices: [1.49, 2.49, 3.49, 4.99, 8.99]}
        - {title: Oils & Vinegars, products: 18, types: [olive oil, vinegar], prices: [3.49, 5.99, 8.99, 13.49, 24]}
        - {title: Tins & Jars, products: 24, types: [pasta sauce, chickpeas, spice blend], prices: [0.99, 1.99, 3.25, 4.25, 6.49]}
    - {title: Breakfast, products: 30, types: [granola, jam, honey, peanut butter], prices: [2.49, 3.75, 4.99, 6.75, 12]}
    - title: Drinks
      children:
        - {title: Coffee & Tea, products: 28, types: [coffee, tea], prices: [3.49, 5.99, 8.99, 13.99, 29]}
        - {title: Soft Drinks, products: 18, types: [juice, soda], prices: [1.25, 1.75, 2.49, 3.75, 5.49]}
    - {title: Snacks, products: 34, types: [chocolate, biscuits, crisps, almonds], prices: [1.25, 2.49, 3.25, 4.49, 7.99]}
    - {title: Dairy, products: 22, types: [yoghurt, cheese, milk], prices: [1.25, 1.99, 3.49, 5.99, 13.49]}
    - {title: Offers, role: sale, products: 24}
