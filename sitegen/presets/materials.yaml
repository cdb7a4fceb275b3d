# name: [price factor, weight factor, own colour (null if dyed, glazed or painted), notes, facts]
- finish: cloth
  facts: {care: Machine wash at 30 °C}
  materials:
    Cotton: [0.9, 1, null, "Cotton breathes well and softens with use. | The cotton is pre-washed, so it keeps its size."]
    Organic cotton: [1.1, 1, null, "The cotton is grown without synthetic pesticides. | Long fibres give the cotton a smooth, dense feel."]
    Linen: [1.25, 0.9, null, "Linen dries fast and gets softer with every wash. | The flax is stonewashed for an easy, lived-in texture."]
    Merino wool: [1.5, 0.9, null, "Fine merino is warm for its weight and does not itch. | Merino resists odour naturally.", {care: Wash on a wool cycle and dry flat}]
    Wool: [1.35, 1.3, null, "Wool holds its warmth even when damp. | Dense wool springs back into shape.", {care: Dry clean only}]
    Cashmere: [2.3, 0.8, null, "Two-ply cashmere is light and very soft.", {care: Hand wash cold and dry flat}]
    Silk: [1.9, 0.5, null, "Silk has a fluid drape and a low sheen.", {care: Hand wash cold}]
    Viscose: [0.9, 0.8, null, "Viscose hangs softly and feels cool on the skin."]
    Denim: [1, 1.4, null, "The denim fades in its own way as you wear it. | A tight twill gives the denim body without stiffness."]
    Corduroy: [1.05, 1.3, null, "The fine cord is brushed for softness."]
    Canvas: [0.9, 1.3, null, "Tightly woven canvas shrugs off scuffs. | The canvas starts firm and relaxes with use.", {care: Sponge clean}]
    Fleece: [0.9, 0.9, null, "Fleece traps warmth and dries quickly."]
    Polyester: [0.8, 0.9, null, "Polyester dries quickly and holds its colour."]
    Recycled polyester: [1, 0.9, null, "The yarn is spun from used bottles. | The recycled yarn is light and quick to dry."]
    Nylon: [1, 0.85, null, "Nylon is light and stands up to abrasion. | The close nylon weave resists snags."]
    Ripstop nylon: [1.2, 0.7, null, "A grid of heavier threads stops small tears from spreading."]
    Mesh: [0.9, 0.7, null, "Open mesh lets the air through.", {care: Sponge clean}]
    Suede: [1.3, 1.1, null, "The suede has a short, even nap.", {care: Brush when dry}]
    Velvet: [1.25, 1, null, "The short pile changes tone with the light.", {care: Vacuum with a soft brush}]
    Bouclé: [1.3, 1, null, "Looped yarn gives a deep, nubbly texture.", {care: Vacuum with a soft brush}]
    Plush: [1, 1, null, "The deep pile stays soft after washing."]
    Jute: [0.8, 1.1, "#bfa276", "Jute is coarse, tough and naturally golden.", {care: Shake out and spot clean}]
- finish: matte
  facts: {care: Wipe with a damp cloth, dishwasher safe: "Yes"}
  materials:
    Leather: [1.5, 1.3, null, "The leather darkens and softens with age. | Each hide is a little different, so the grain varies.", {care: Wipe clean and condition now and then}]
    Rubber: [0.8, 1.4, null, "Rubber stays flexible in the cold."]
    Silicone: [0.75, 0.5, null, "Silicone is flexible and does not hold smells."]
    Plastic: [0.7, 0.5, null, "The moulded plastic is light and takes a knock."]
    Recycled plastic: [0.85, 0.5, null, "The plastic is reclaimed from household packaging."]
    Fibreglass: [1.1, 0.8, null, "Fibreglass soaks up vibration."]
    Carbon fibre: [1.8, 0.55, null, "Carbon fibre is stiff and very light."]
    Cardboard: [0.9, 1, null, "The thick board has a linen finish that cuts glare.", {care: Keep dry}]
    Foam: [0.8, 0.8, null, "The foam springs back after use."]
    Powder-coated steel: [0.95, 1.3, null, "A baked-on coating protects the steel from chips and rust.", {dishwasher safe: "No"}]
    Cast iron: [1.1, 2.3, "#38383b", "Cast iron heats slowly and then holds its heat. | The iron comes seasoned and improves with use.", {care: "Wash by hand, dry and oil lightly", dishwasher safe: "No", induction: "Yes"}]
    Non-stick aluminium: [0.75, 0.75, null, "Food slides off the coating with very little oil. | The aluminium core heats quickly and evenly.", {care: Wash by hand with a soft sponge, dishwasher safe: "No", induction: "No"}]
    Granite: [1.1, 2, "#77797b", "Unpolished granite gives plenty of bite.", {dishwasher safe: "No"}]
- finish: gloss
  facts: {care: Wash in warm soapy water or the dishwasher, dishwasher safe: "Yes", microwave safe: "Yes"}
  materials:
    Stoneware: [1, 1.3, null, "The glaze pools a little differently on every piece. | High-fired stoneware resists chips."]
    Porcelain: [1.2, 1, null, "Porcelain is fine to the touch and tougher than it looks."]
    Ceramic: [0.95, 1.2, null, "The smooth glaze does not stain."]
    Glass: [0.85, 1.1, "#c9dadd", "Clear glass takes on no smells or stains."]
    Enamelled steel: [0.95, 0.9, null, "Two coats of enamel are fused to a steel core.", {microwave safe: "No", induction: "Yes"}]
    Enamelled cast iron: [1.7, 2.4, null, "The enamel needs no seasoning, and the iron beneath holds a steady heat.", {care: Wash by hand, dishwasher safe: "No", microwave safe: "No", induction: "Yes"}]
    Marble: [1.5, 2.2, "#e4e2de", "Marble stays cool, and no two pieces share the same veins.", {care: Wipe with a damp cloth, dishwasher safe: "No", microwave safe: "No"}]
- finish: metal
  facts: {care: Wash by hand and dry at once, dishwasher safe: "No", microwave safe: "No"}
  materials:
    Stainless steel: [1.1, 1.1, "#c3c7cb", "Stainless steel resists rust and stains. | The steel is brushed to hide fingerprints.", {care: Wash in warm soapy water or the dishwasher, dishwasher safe: "Yes", induction: "Yes"}]
    Carbon steel: [0.95, 1.35, "#686d74", "Carbon steel darkens to a patina with use.", {induction: "Yes"}]
    Damascus steel: [1.9, 1.1, "#a3a8ae", "Dozens of folded layers surround a hard core."]
    Steel: [0.9, 1.3, "#aeb3b9", "The steel is hardened for a long working life."]
    Chrome vanadium steel: [1.15, 1.3, "#cdd1d6", "Chrome vanadium takes high torque without rounding off."]
    Aluminium: [1, 0.65, null, "Anodised aluminium is light and does not rust.", {induction: "No"}]
    Titanium: [1.9, 0.55, "#999791", "Titanium is as strong as steel at little over half the weight."]
    Copper: [2, 1.5, "#c77f56", "Copper answers at once to a change of heat.", {induction: "No"}]
    Brass: [1.4, 1.4, "#c9a45c", "Unlacquered brass mellows over time."]
    Sterling silver: [1, 1, "#d4d6d9", "Sterling silver polishes back to a bright shine."]
- finish: wood
  facts: {care: Wipe clean and oil now and then, dishwasher safe: "No", microwave safe: "No"}
  materials:
    Oak: [1.2, 1.15, "#c49c66", "The open grain of the oak is sealed with a matt oil. | Oak deepens to a honey colour over the years."]
    Walnut: [1.55, 1, "#75503a", "Walnut has a dark, flowing grain that differs on every piece."]
    Beech: [0.9, 1.1, "#d8b58a", "Beech is hard, pale and close-grained."]
    Ash: [1.05, 1, "#d9c39c", "Ash is springy and straight-grained."]
    Pine: [0.7, 0.75, "#e0c08c", "Small knots are part of the pine's character."]
    Acacia: [1, 1.1, "#a26f42", "Acacia is dense, with bold streaks of light and dark."]
    Bamboo: [0.75, 0.85, "#d5b474", "Bamboo is light, hard and quick to regrow."]
    Painted wood: [0.9, 0.9, null, "The water-based paint lets a little of the grain show.", {care: Wipe with a damp cloth}]
