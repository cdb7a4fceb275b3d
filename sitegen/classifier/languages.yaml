# The shop languages, in the order of the columns of `translations.txt`.
#   endings:    how an inflected word becomes its dictionary form. `i>o` replaces, and `en` alone is dropped
#   common:     frequent small words, which show that a text is in the language
#   compounds:  nouns are written together, with the head last
#   head_first: a noun comes before the words that narrow it
#   joiners:    the language's words for "and", "for", "with" and "of"
de:
  endings: e n en er s nen se
  common: und für mit aus der das ist ein eine einem einen nicht auch zum zur sich wird oder sie von
  compounds: true
  joiners: {and: und oder, for: für, with: mit aus inkl ohne, of: von}
fr:
  endings: s x e es aux>al
  common: et pour avec les des une est dans vous votre sur du aux cette ces très
  head_first: true
  joiners: {and: et ou, for: pour, with: avec sans, of: de d du des à au aux en la le les l}
es:
  endings: s es ces>z a>o as>o
  common: y para con los las del una que por muy más el sus este esta
  head_first: true
  joiners: {and: y o, for: para, with: con sin, of: de del en la el los las a}
it:
  endings: i>o i>e e>a a>o hi>o he>a i>io ce>cia
  common: di per con il della delle degli una che gli è questo questa sono più alla
  head_first: true
  joiners: {and: e ed, for: per, with: con senza, of: di da del della dei delle a al in d la il}
nl:
  endings: s en n e ssen>s kken>k tten>t llen>l ppen>p mmen>m nnen>n ven>f zen>s je jes tje tjes
  common: voor met het een zijn deze niet ook uit naar wordt je
  compounds: true
  joiners: {and: en, for: voor, with: met zonder, of: van}
sv:
  endings: ar er or>a r n en et s lar>el ler>el
  common: och för med är att som på till från ett av inte kan
  compounds: true
  joiners: {and: och, for: för till, with: med utan i, of: av}
da:
  # Danish and Norwegian.
  endings: e er r en et s ker ler>el
  common: og til med er på af av fra ikke kan som det
  compounds: true
  joiners: {and: og, for: til for, with: med uden uten i, of: af av}
pt:
  endings: s es oes>ao aes>ao ns>m is>l eis>il a>o as>o
  common: para com uma não em dos das você seu sua mais ao é
  head_first: true
  joiners: {and: e ou, for: para, with: com sem, of: de do da dos das em a}
pl:
  endings: y i e a y>a i>a a>o e>a ki>ek ie>i ow a>i a>y e>y
  common: dla jest się oraz nie na przez który które lub
  head_first: true
  joiners: {and: i oraz, for: dla, with: z ze bez, of: do na w}
