swatches: {
  Black: "#26262a", Charcoal: "#45474c", Grey: "#94979b", Silver: "#c3c7cb", White: "#f1f0ec", Cream: "#ece2cb",
  Stone: "#c2b9a8", Sand: "#d3bd97", Tan: "#b07d4c", Brown: "#68462f", Navy: "#27365a", Indigo: "#34486f",
  Blue: "#3a6db0", Light blue: "#9dbad6", Teal: "#2a7479", Green: "#3f7f52", Forest green: "#2d4c3a",
  Olive: "#6b6e41", Sage: "#9aab92", Yellow: "#e9c140", Mustard: "#c9992f", Orange: "#df7a30", Rust: "#a9502d",
  Terracotta: "#bd6a4a", Red: "#b9322f", Burgundy: "#6e2637", Pink: "#e3a9b0", Coral: "#e5776a", Rose: "#c4707c",
  Berry: "#8d2d55", Nude: "#cf9f88", Plum: "#5e3a5c", Lilac: "#b5a3cc", Natural: "#cda877", Smoked: "#7a6450",
  Whitewash: "#ddd0bb", Gold: "#c9a45c", Gunmetal: "#5d6268", Bronze: "#8c6843",
  Ivory: "#efd9c2", Beige: "#ddb996", Caramel: "#b9814f", Mocha: "#85573a", Espresso: "#4d3022", Amber: "#cf8a25",
  Straw: "#e2cb78", Lime: "#9dbb4a", Crimson: "#9c1f35",
}
palettes:
  basic: Black | White | Grey | Navy | Green | Red | Blue | Sand
  clothes: Black | Charcoal | Grey | White | Cream | Stone | Navy | Light blue | Forest green | Olive | Sage | Mustard | Rust | Burgundy | Pink
  denim: Indigo | Light blue | Black | Grey | Navy
  leather: Black | Tan | Brown | Burgundy | Sand | Navy
  home: White | Cream | Charcoal | Sage | Navy | Terracotta | Mustard | Teal | Light blue | Red | Forest green
  upholstery: Cream | Stone | Grey | Charcoal | Navy | Forest green | Olive | Rust | Mustard | Teal
  tech: Black | White | Silver | Navy | Charcoal | Sage | Sand
  tools: Red | Yellow | Blue | Orange | Teal | Green | Black
  trail: Black | Charcoal | Navy | Teal | Olive | Forest green | Orange | Rust | Mustard | Red | Blue
  bright: Red | Blue | Yellow | Green | Orange | Pink | Teal | Lilac
  makeup: Rose | Coral | Berry | Nude | Red | Plum | Pink
  skin: Ivory | Beige | Sand | Nude | Caramel | Tan | Mocha | Espresso
  pastel: White | Cream | Sage | Pink | Light blue | Lilac | Stone | Terracotta | Forest green
  packaging: Navy | Teal | Forest green | Mustard | Rust | Red | Burgundy | Sage | Blue | Orange | Plum
  # The colours on offer for materials that are stained or plated instead of dyed, by finish.
  wood: Natural | Smoked | Whitewash | Black
  metal: Silver | Black | Gold | Gunmetal | Bronze
