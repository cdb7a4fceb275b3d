design: {background: "#fdf9f7", text: "#33272a", accent: "#96465a", header: "#fdf9f7", heading_font: serif, body_font: geometric, corner_px: 14, picture_ratio: 0.85}
features: {login: true, wishlist: true, reviews: true, newsletter: true, announcement_bar: true, cart_drawer: true, promo_code: true, quick_add: true, upsells: true, recommendations: true, personalization: true}
layout: {checkout: steps, header_style: logo_centre, cart_word: bag, cart_type: drawer, variant_picker: buttons, description_layout: accordion, filter_position: top, filter_kinds: [availability, price, type, brand], home_sections: [hero, products, collections, text, newsletter], gallery: carousel, search_trigger: icon, columns: 3, page_size: 18, information_pages: [faq, about, contact, journal, privacy, terms]}
policies: {shipping: {fee: 5, free_over: 50, express_fee: 12}}
catalog:
  price_endings: {"00": 0.8, "50": 0.2}
  options: {size: 0.45}
  on_sale: 0.1
  sold_out: 0.05
  collections:
    - {title: Bestsellers, role: selection, products: 16}
    - title: Skin Care
      children:
        - {title: Cleansers & Toners, products: 24, types: [cleanser, toner], prices: [12, 18, 22, 28, 42]}
        - {title: Serums, products: 20, types: [serum, face oil], prices: [22, 34, 44, 58, 95]}
        - {title: Moisturizers, products: 28, types: [moisturizer, sunscreen, face mask], prices: [16, 24, 32, 42, 72]}
    - title: Make-up
      children:
        - {title: Lips & Nails, products: 22, types: [lipstick, nail polish], prices: [9, 13, 19, 23, 32], options: {colour: 0.9}}
        - {title: Face & Eyes, products: 26, types: [blush, foundation, mascara, make-up brush], prices: [16, 21, 26, 33, 46], options: {colour: 0.8}}
    - {title: Hair, products: 26, types: [shampoo, conditioner], prices: [12, 17, 21, 27, 44]}
    - {title: Bath & Body, products: 32, types: [body wash, body lotion, soap, deodorant], prices: [6, 10, 15, 21, 36]}
    - {title: Shaving, products: 12, types: [razor, razor blades], prices: [9, 14, 19, 24, 34], options: {}}
    - {title: Fragrance, products: 20, types: [eau de parfum, candle], prices: [24, 36, 58, 88, 145]}
    - {title: Offers, role: sale, products: 20}
