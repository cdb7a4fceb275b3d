market: {currency: CAD, locale: en_CA}
design: {background: "#fffdf8", text: "#27303a", accent: "#0f766e", header: "#fff4dc", heading_font: rounded, body_font: rounded, corner_px: 16}
features: {login: true, promo_code: true, wishlist: true, reviews: true, newsletter: true, cart_drawer: true, quick_add: true, chat_bubble: true, upsells: true}
layout: {cart_type: drawer, variant_picker: buttons, pagination_kind: load_more, filter_kinds: [availability, price, type, brand, size], home_sections: [hero, products, collections, text]}
policies: {shipping: {fee: "8.99", free_over: 69}}
catalog:
  price_endings: {"99": 0.75, "49": 0.25}
  options: {size: 0.6, colour: 0.6}
  on_sale: 0.12
  sold_out: 0.05
  collections:
    - title: Dogs
      children:
        - {title: Dog Food, products: 28, types: [dog food, wet dog food], prices: [7.99, 17.99, 34.99, 54.99, 109.99], options: {size: 0.6}}
        - {title: Treats, products: 14, types: [training treats], prices: [4.49, 6.49, 8.49, 11.49, 16.99], options: {size: 0.3}}
        - {title: Walking, products: 32, types: [collar, lead, harness], prices: [14.99, 23.99, 31.99, 42.99, 69.99]}
        - {title: Toys, products: 16, types: [chew toy, fetch ball], prices: [5.99, 8.99, 12.49, 15.99, 24.99]}
    - title: Cats
      children:
        - {title: Cat Food, products: 26, types: [cat food, wet cat food, cat treats], prices: [3.49, 7.99, 17.99, 29.99, 59.99], options: {size: 0.5}}
        - {title: Litter, products: 14, types: [cat litter, litter tray], prices: [9.99, 15.99, 21.99, 28.99, 39.99], options: {size: 0.4}}
        - {title: Cat Toys, products: 8, types: [cat toy], prices: [4.49, 5.99, 6.99, 8.49, 10.99], options: {colour: 0.6}}
        - {title: Scratching, products: 10, types: [scratching post], prices: [32.99, 46.99, 59.99, 79.99, 129.99]}
    - {title: Beds & Travel, products: 22, types: [pet bed, pet carrier], prices: [36.99, 56.99, 74.99, 99.99, 169.99]}
    - {title: Bowls, products: 14, types: [pet bowl], prices: [9.99, 14.99, 18.99, 24.99, 36.99]}
    - {title: Fountains, products: 14, types: [pet fountain, fountain filters], prices: [10.99, 17.99, 39.99, 56.99, 84.99], options: {}}
    - {title: Grooming, products: 10, types: [pet shampoo], prices: [8.99, 11.99, 14.49, 17.99, 24.99], options: {size: 0.4}}
    - {title: Sale, role: sale, products: 24}
