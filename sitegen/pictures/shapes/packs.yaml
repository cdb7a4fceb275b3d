carton: |
  body flat box 22 18 48 72 12 -6
  paper flat rect 27 36 38 34 1
  shade flat rect 22 82 48 8
  label 29 39 34 28 paper
# The last part is the place of the glyph.
icon_carton: |
  body flat box 16 16 58 76 11 -6
  paper flat rect 16 21 58 46
  label 20 70 50 19
  dark bevel rect 25 24 40 40
