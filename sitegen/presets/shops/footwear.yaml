market: {currency: EUR, locale: en_IE}
design: {background: "#faf9f7", text: "#201c19", accent: "#7a4420", heading_font: slab, corner_px: 3, picture_ratio: 1.25}
features: {login: true, promo_code: true, wishlist: true, reviews: true, newsletter: true, cart_drawer: true, recommendations: true, locale_switcher: true}
layout: {columns: 3, cart_type: drawer, variant_picker: buttons, filter_kinds: [availability, price, size, colour, material], information_pages: [faq, about, contact, size_guide, privacy, terms], menu: drawer, header_style: logo_centre, search_trigger: icon, filter_position: top, colour_filter: swatches, gallery: carousel}
policies: {shipping: {fee: 6, free_over: 140}, returns: {days: 60}}
catalog:
  price_endings: {"00": 0.7, "95": 0.3}
  options: {size: 1, colour: 0.6}
  on_sale: 0.14
  sold_out: 0.05
  collections:
    - {title: New Arrivals, role: selection, products: 20}
    - title: Women
      children:
        - {title: Trainers, products: 26, types: [sneaker, running shoe, high-top], prices: [60, 85, 105, 130, 180]}
        - {title: Boots, products: 24, types: [chelsea boot, lace-up boot, rain boot], prices: [65, 130, 170, 205, 290]}
        - {title: Flats & Heels, products: 26, types: [ballet flat, loafer, block heel], prices: [70, 95, 120, 150, 220]}
    - title: Men
      children:
        - {title: Trainers, products: 26, types: [sneaker, running shoe, trail shoe], prices: [65, 90, 115, 135, 185]}
        - {title: Boots, products: 26, types: [lace-up boot, chelsea boot, hiking boot], prices: [120, 160, 190, 230, 330]}
        - {title: Smart Shoes, products: 22, types: [derby shoe, loafer], prices: [105, 135, 160, 190, 270]}
    - {title: Sandals, products: 16, types: [sandal], prices: [40, 55, 70, 85, 120]}
    - {title: Slippers, products: 12, types: [slipper], prices: [32, 42, 52, 64, 85]}
    - title: Shoe Care
      children:
        - {title: Laces, products: 14, types: [shoelaces], prices: [3.95, 4.95, 5.95, 6.95, 8.95], options: {colour: 0.8}}
        - {title: Insoles, products: 6, types: [insoles], prices: [12, 16, 20, 26, 36], options: {size: 1}}
        - {title: Cleaners & Brushes, products: 14, types: [shoe cleaner, shoe brush], prices: [7, 10, 13, 16, 24], options: {}}
    - {title: Sale, role: sale, products: 28}
