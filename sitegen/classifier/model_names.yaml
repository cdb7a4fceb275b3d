# Well-known product lines, and makers that are known for one sort of goods, by the type that they stand for.
# They are only read: none can reach a spec or a shop. A name that is also an ordinary word needs its maker before it.
# The longest name in a title wins, so "Galaxy Tab" beats "Samsung Galaxy".

# Shoes and clothes
sneaker: >-
  air jordan | air force 1 | air max | nike dunk | sb dunk | dunk low | dunk high | nike blazer | nike cortez | yeezy |
  adidas samba | adidas gazelle | adidas superstar | adidas campus | adidas forum | adidas nmd | spezial | stan smith |
  chuck taylor | chuck 70 | converse | old skool | sk8 hi | vans | new balance | puma suede | reebok classic | reebok club c |
  onitsuka | veja | golden goose | allbirds | superga | common projects | gel lyte
running shoe: >-
  nike pegasus | zoom pegasus | vaporfly | alphafly | vomero | ultraboost | adizero | gel kayano | gel nimbus | gel cumulus |
  novablast | hoka | brooks ghost | brooks glycerin | brooks adrenaline | saucony | fresh foam | fuelcell | wave rider |
  cloudmonster | cloudsurfer | on cloud
trail shoe: speedcross | speedgoat | altra lone peak | saucony peregrine | brooks cascadia | inov 8
hiking boot: merrell moab | salomon quest | salomon x ultra | lowa | meindl | scarpa | keen targhee | danner
boot: dr martens | doc martens | timberland | red wing | blundstone | ugg | sorel
football boot: mercurial | nike tiempo | nike phantom | adidas predator | adidas copa | puma future
sandal: birkenstock | teva | chaco
flip-flop: havaianas
jeans: levi 501 | levi 505 | levi 511 | levi 512 | levi 721 | wrangler | nudie
jacket: barbour | arc teryx | schott
puffer jacket: nuptse | nano puff | moncler
parka: canada goose
sunglasses: ray ban | wayfarer | oakley holbrook | frogskins | persol | maui jim | costa del mar
watch: >-
  rolex | omega speedmaster | omega seamaster | seiko | tissot | g shock | casio f | timex | tag heuer | longines | breitling |
  citizen eco drive | citizen promaster | tudor | swatch | hamilton khaki | orient bambino | patek philippe | audemars piguet | iwc |
  cartier tank | cartier santos | bulova
bag: louis vuitton | neverfull | birkin | le pliage | telfar | mulberry bayswater
backpack: osprey | deuter | kanken | eastpak | jansport | herschel | gregory baltoro
suitcase: samsonite | rimowa | american tourister | delsey | travelpro

# Computers, phones and games
smartphone: >-
  iphone | samsung galaxy | google pixel | oneplus | xiaomi | redmi | xperia | moto g | motorola | nothing phone | fairphone |
  oppo | realme | huawei
tablet: ipad | galaxy tab | surface pro | surface go | fire hd | lenovo tab | pixel tablet | matepad | remarkable 2
laptop: >-
  macbook | thinkpad | ideapad | lenovo yoga | lenovo legion | dell xps | inspiron | dell latitude | alienware | hp spectre | hp envy |
  hp pavilion | elitebook | probook | zenbook | vivobook | zephyrus | acer aspire | acer swift | chromebook | razer blade | vaio |
  galaxy book | lg gram | matebook
all-in-one computer: imac
desktop computer: mac mini | mac studio | mac pro | optiplex | thinkcentre | intel nuc
monitor: ultrasharp | ultragear | samsung odyssey | syncmaster | proart | eizo | benq | studio display | apple cinema
smartwatch: >-
  apple watch | galaxy watch | pixel watch | fitbit | forerunner | garmin fenix | garmin venu | garmin instinct | vivoactive |
  amazfit | suunto | coros | polar vantage
e-reader: kindle | kobo | boox
earbuds: airpods | galaxy buds | pixel buds | sony wf | jabra elite | powerbeats
headphones: >-
  airpods max | sony wh | quietcomfort | sennheiser hd | sennheiser momentum | beyerdynamic | audio technica ath | beats studio |
  beats solo | akg | hifiman | grado | audeze
speaker: >-
  sonos | jbl | soundlink | homepod | amazon echo | echo dot | ue boom | megaboom | wonderboom | marshall emberton |
  marshall stanmore | kef | klipsch | bowers and wilkins | wharfedale | genelec
soundbar: sonos arc | sonos beam | sonos ray
turntable: technics sl | rega planar | pro ject | audio technica at lp
amplifier: marantz | denon | cambridge audio | onkyo | nad
music player: ipod | walkman | astell and kern
microphone: shure | rode | blue yeti | neumann
television: bravia | lg oled | qled | hisense | tcl
media player: roku | chromecast | apple tv | fire tv | nvidia shield
games console: playstation | ps5 | ps4 | xbox | nintendo switch | wii
handheld console: steam deck | rog ally | switch lite | game boy | nintendo 3ds | playstation portal
game controller: dualsense | dualshock | joy con | 8bitdo
virtual reality headset: meta quest | oculus | vision pro | playstation vr | playstation vr2 | valve index | htc vive
graphics card: geforce | rtx | gtx | radeon | intel arc
processor: ryzen | threadripper | intel core | xeon
memory module: corsair vengeance | kingston fury | trident z | ripjaws
hard drive: barracuda | ironwolf | wd blue | wd red | wd black | my passport | seagate
keyboard: keychron | mx keys | blackwidow | razer huntsman | ducky one | hhkb
mouse: mx master | mx anywhere | deathadder | razer viper | razer basilisk | g502 | superlight 2
router: netgear nighthawk | orbi | tp link archer | tp link deco | eero | fritz box | linksys
printer: laserjet | deskjet | officejet | ecotank | pixma | brother hl | brother mfc
filament printer: prusa | bambu lab | creality | anycubic | elegoo
development board: raspberry pi | arduino | esp32 | micro bit
security camera: arlo | nest cam | ring stick up | eufycam | reolink | wyze cam
sat nav: tomtom | garmin drive

# Cameras
camera: >-
  canon eos | powershot | nikon | coolpix | sony alpha | sony a7 | sony a6400 | sony a6700 | sony zv | cyber shot | fujifilm | instax |
  lumix | olympus | om system | leica | ricoh gr | pentax | hasselblad | polaroid
camera lens: nikkor | canon rf | canon ef | sony fe | fujinon | zuiko | tamron | samyang | zeiss batis | summicron
action camera: gopro | insta360 | osmo action
drone: mavic | dji mini | dji air | dji avata | dji neo | autel evo
tripod: manfrotto | gitzo | gorillapod | benro
camera film: portra | kodak gold | ilford | ektar | cinestill
telescope: celestron | sky watcher

# Instruments
electric guitar: >-
  stratocaster | telecaster | jazzmaster | les paul | gibson sg | gibson es | epiphone | squier | ibanez | prs | gretsch |
  yamaha pacifica | schecter | rickenbacker
acoustic guitar: martin d | taylor gs | takamine | gibson j | yamaha fg | gibson hummingbird
digital piano: clavinova | arius | privia | roland fp | nord stage | nord piano | kawai | yamaha p
musical instrument: moog | minilogue | microkorg | korg | arturia
guitar amplifier: boss katana | vox ac15 | vox ac30 | blues junior | twin reverb | blackstar | marshall dsl
effects pedal: tube screamer | big muff | strymon | mxr | boss ds | electro harmonix
drum kit: pearl export | tama | roland td | ludwig | alesis nitro

# The home
vacuum cleaner: dyson v8 | dyson v10 | dyson v11 | dyson v12 | dyson v15 | dyson gen5 | miele complete | numatic | shark navigator | sebo
robot vacuum: roomba | roborock | deebot | robovac
coffee machine: nespresso | keurig | moccamaster | gaggia | jura | magnifica | barista express | la marzocco | rancilio | tassimo
stand mixer: kitchenaid | kenwood chef | ankarsrum
blender: vitamix | nutribullet | blendtec
slow cooker: crock pot
kitchen appliance: instant pot | ninja foodi | thermomix | magimix | sodastream
cooking pot: le creuset | staub | all clad
kitchen knife: wusthof | zwilling | shun | victorinox fibrox
brewing accessory: aeropress | chemex | hario | bialetti
water bottle: hydro flask | nalgene | klean kanteen | yeti rambler | stanley quencher | owala
office chair: aeron | herman miller | steelcase | secretlab
barbecue: weber | traeger | big green egg | kamado joe
pressure washer: karcher
garden machine: husqvarna | stihl | automower
power tool: dewalt | makita | milwaukee m12 | milwaukee m18 | festool | ryobi | metabo | dremel | hilti | bosch professional
hand tool: knipex | wera | wiha | estwing | bahco
sewing machine: janome | bernina | singer heavy duty | pfaff
pen: lamy | montblanc | parker jotter | kaweco | pilot g2 | twsbi | pelikan | uni ball
notebook: moleskine | leuchtturm | leuchtturm1917 | rhodia

# Beauty and health
fragrance: >-
  chanel no 5 | coco mademoiselle | bleu de chanel | sauvage | j adore | miss dior | acqua di gio | black opium | la vie est belle |
  creed aventus | baccarat rouge | le labo | jo malone | byredo | ck one | 1 million | flowerbomb | terre d hermes | tom ford |
  versace eros | shalimar
skin care product: cerave | cetaphil | la roche posay | the ordinary | skinceuticals | drunk elephant | la mer | kiehl | advanced night repair
hair product: olaplex | kerastase | moroccanoil | redken
hair dryer: dyson supersonic
hair straightener: ghd
beauty tool: airwrap | foreo
electric shaver: braun series | norelco | oneblade
electric toothbrush: sonicare | oral b

# Sports and the outdoors
road bike: >-
  domane | emonda | madone | specialized tarmac | specialized allez | specialized roubaix | giant tcr | giant defy | supersix |
  canyon ultimate | canyon endurace | pinarello | cervelo | colnago
mountain bike: stumpjumper | rockhopper | trek marlin | trek fuel | santa cruz hightower | giant trance | canyon spectral
bicycle: brompton | cannondale | bianchi | trek | specialized | canyon grail
bike component: shimano | sram | campagnolo | rockshox
fishing reel: stradic | shimano stella | shimano sedona | daiwa | abu garcia | penn battle | penn spinfisher
golf club: taylormade | callaway | scotty cameron | vokey | ping g430 | ping g425 | mizuno jpx | cobra darkspeed
golf balls: pro v1 | pro v1x | chrome soft | tp5
tennis racket: wilson pro staff | wilson blade | wilson clash | babolat | head speed | head radical | ezone | vcore
skis: atomic bent | rossignol experience | volkl | nordica enforcer | blizzard rustler | salomon qst
snowboard: burton custom | lib tech | capita | jones mountain twin
tent: hubba hubba | copper spur | hilleberg | vango | coleman sundome
sleeping mat: therm a rest | neoair | nemo tensor | exped
camp stove: jetboil | pocketrocket | trangia
headlamp: petzl actik | petzl tikka | black diamond spot
pocket knife: victorinox | leatherman | opinel | spyderco | benchmade
exercise bike: peloton | wattbike
rowing machine: concept2 | waterrower

# Toys, games and babies
building blocks: lego | duplo | magna tiles | mega bloks
doll: barbie | bratz | american girl | baby born
toy car: hot wheels | matchbox
soft toy: jellycat | squishmallows | steiff
action figure: funko | transformers | marvel legends
toy: playmobil | nerf | sylvanian | play doh | tamagotchi | furby | fisher price
board game: >-
  catan | monopoly | scrabble | cluedo | carcassonne | ticket to ride | wingspan | gloomhaven | azul | terraforming mars |
  7 wonders | trivial pursuit
card game: uno | exploding kittens | dobble | codenames | cards against humanity
pushchair: bugaboo | uppababy | babyzen | icandy | silver cross
child car seat: maxi cosi | britax | cybex | keyfit
baby carrier: ergobaby | babybjorn
high chair: tripp trapp

# Drink and vehicles
whisky: glenfiddich | macallan | lagavulin | laphroaig | johnnie walker | jack daniel | jameson | glenlivet | ardbeg | talisker | maker mark
gin: tanqueray | hendrick | bombay sapphire | beefeater | monkey 47
vodka: grey goose | absolut | smirnoff | belvedere
rum: bacardi | havana club | captain morgan | diplomatico
sparkling wine: moet | veuve clicquot | dom perignon | bollinger | taittinger
beer: guinness | heineken | budweiser | peroni | brewdog
tyre: michelin | pirelli | bridgestone | goodyear | hankook | bfgoodrich
motor oil: castrol | mobil 1 | liqui moly
motorcycle helmet: shoei | arai | agv
