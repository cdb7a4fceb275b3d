# The words, other than names of goods, that a collection's title may have. None may be best known as a brand.
terms:
  audiences: >-
    women | men | kids | girls | boys | baby | toddler | teen | junior | youth | adult | unisex | family | him | her |
    newborn | maternity | petite | plus size | big and tall | beginners | professionals | students
  places: >-
    home | house | household | living | living room | dining | dining room | bedroom | bathroom | bath | bed | kitchen | hallway |
    nursery | office | study | garden | patio | garage | laundry | indoor | outdoor | school | workshop | wall | floor | table
  seasons: >-
    spring | summer | autumn | fall | winter | seasonal | holiday | christmas | easter | halloween | valentine | birthday |
    wedding | bridal | party | occasion | anniversary | mother's day | father's day | back to school | black friday
  genres: >-
    action | adventure | animation | art | biography | business | cartoons | classical | classics | comedy | crime | documentary |
    drama | education | fantasy | fiction | folk | history | horror | humour | humor | jazz | blues | kids | language | music |
    mystery | nature | philosophy | poetry | politics | pop | reference | religion | rock | romance | science | science fiction |
    self-help | simulation | soundtracks | strategy | thriller | western | young adult
  activities: >-
    baking | camping | cleaning | climbing | cooking | craft | cycling | dance | diy | driving | entertaining | entertainment |
    fishing | fitness | gaming | gardening | golf | grooming | gym | hiking | hobby | hunting | knitting | learning | leisure |
    painting | photography | play | reading | riding | running | sewing | skiing | sleep | snowboarding | sport | surfing |
    swimming | tennis | training | travel | walking | wellness | work | writing | yoga
  selling: >-
    sale | on sale | offers | special offers | specials | deals | clearance | outlet | reduced | discounts | last chance |
    new | new in | just in | arrivals | latest | releases | bestsellers | best sellers | top sellers | top rated | popular |
    trending | featured | favourites | favorites | picks | our | staff | recommended | essentials | basics | gifts | gift ideas |
    bundles | sets | kits | collections | range | selection | all | shop | more | other | products | goods | items | brands |
    accessories | parts | spares | supplies | equipment | gear | care | storage | decor | wear | components | limited edition |
    accents | value | protection | safety | fabrics | materials | paperback | hardback | hardcover | audio | video
  qualities: >-
    casual | formal | smart | everyday | luxury | premium | budget | vintage | used | refurbished | handmade | organic | vegan |
    fresh | frozen | dry | wet | hot | cold | soft | small | large | portable | wireless | electric | digital | acoustic | manual |
    personal | hand | face | body | hair | skin | eye | lip | nail | foot | cotton | wool | linen | silk | leather | denim |
    cheek | sun | decorative | shower | shaving | eco friendly | sustainable | recycled | natural | performance | technical |
    wooden | metal | ceramic | silver | gold | cast iron | stainless steel
  joiners: and | or | for | of

# Titles of our own, for a collection whose title cannot be kept.
sale_titles: Sale | Offers | Reduced | Clearance | Deals | Last Chance | Outlet
selection_titles: Featured | Our Picks | Favourites | Recommended | Popular | Trending | Staff Picks | Top Rated
mixed_titles: Assorted Goods | Other Goods
last_titles: Range | Goods | Picks
# They tell apart collections that hold the same goods, and claim nothing about them.
qualifiers: >-
  Classic | Everyday | Signature | Essential | Select | Modern | Favourite | Popular | Original | Featured | Special | Choice |
  Quality | Standard | Timeless | Trusted | Practical | Versatile | Distinctive | Recommended | Handpicked | More

# Names of options, besides those of `presets/options.yaml` and the types' facts, each with its names in other languages.
options:
  length: länge | longueur | largo | longitud | lunghezza | lengte | längd | længde | lengde | comprimento | długość
  width: breite | largeur | ancho | larghezza | breedte | bredd | bredde | largura | szerokość
  height: höhe | hauteur | altura | altezza | hoogte | höjd | højde | høyde | wysokość
  weight: gewicht | poids | peso | vikt | vægt | vekt | waga
  volume: inhalt | volumen | contenance | inhoud | volym | pojemność
  capacity: kapazität | capacité | capacidad | capacità | capacidade
  flavour: geschmack | saveur | goût | sabor | gusto | smaak | smak | smag
  scent: duft | senteur | aroma | fragranza | geur | doft | zapach
  quantity: menge | anzahl | quantité | cantidad | quantità | aantal | antal | quantidade | ilość
  storage: speicher | stockage | almacenamiento | memoria | opslag | lagring | pamięć
