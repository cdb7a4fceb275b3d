market: {currency: GBP, locale: en_GB}
design: {background: "#fbf8f3", text: "#2b2622", accent: "#a4472a", header: "#fbf8f3", heading_font: serif, corner_px: 2}
features: {login: true, wishlist: true, reviews: true, newsletter: true, announcement_bar: true, promo_code: true, recommendations: true}
layout: {header_style: logo_centre, cart_word: basket, variant_picker: buttons, home_sections: [hero, collections, products, text, newsletter], filter_kinds: [availability, price, type, material, brand]}
policies: {shipping: {fee: "4.95", free_over: 60, min_days: 2, max_days: 4, express_fee: 9}, returns: {days: 45}}
catalog:
  price_endings: {"00": 0.6, "50": 0.25, "95": 0.15}
  options: {size: 0.4, colour: 0.25}
  on_sale: 0.12
  sold_out: 0.06
  collections:
    - title: Cookware
      children:
        - {title: Frying Pans, products: 20, types: [frying pan, skillet, griddle pan, wok], prices: [26, 42, 58, 82, 160]}
        - {title: Pots & Saucepans, products: 20, types: [saucepan, casserole, stockpot, lidded saucepan], prices: [32, 55, 80, 125, 240]}
        - {title: Lids, products: 8, types: [pan lid], prices: [9, 12, 15, 18, 24], options: {size: 0.4}}
    - title: Knives & Tools
      options: {size: 0.25}
      children:
        - {title: Knives, products: 22, types: [chef's knife, paring knife, bread knife, santoku, whetstone, knife block, honing steel], prices: [22, 45, 68, 98, 190]}
        - {title: Utensils, products: 28, types: [chopping board, spatula, spoon, whisk, pepper mill, colander, tongs, grater, peeler, mortar, pastry brush], prices: [7, 12, 20, 34, 75]}
    - {title: Baking, products: 24, types: [cake tin, baking tray, loaf tin, roasting dish, mixing bowl, cooling rack, pudding basin, rolling pin], prices: [11, 17, 23, 32, 60]}
    - title: Tableware
      options: {colour: 0.6, size: 0.2}
      children:
        - {title: Plates & Bowls, products: 18, types: [plate, bowl], prices: [9, 14, 18, 23, 32]}
        - {title: Cutlery, products: 5, types: [cutlery set], prices: [38, 52, 68, 90, 135], options: {size: 0.4}}
        - {title: Mugs & Glasses, products: 18, types: [mug, tumbler, wine glass, jug], prices: [7, 11, 15, 20, 42], options: {colour: 0.3, size: 0.2}}
        - {title: Linens, products: 16, types: [tea towel, napkin, apron, tablecloth, oven glove], prices: [8, 12, 17, 34, 85]}
    - {title: Coffee & Tea, products: 26, types: [kettle, teapot, cafetiere, coffee dripper, coffee filters, caddy, coffee grinder, storage jar], prices: [4, 19, 34, 52, 110]}
    - {title: Sale, role: sale, products: 24}
