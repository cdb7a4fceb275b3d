headphones: |
  body dome line 6 M20 56 C12 0 88 0 80 56
  dark dome line 4 M30 25 Q50 8 70 25
  dark dome both rect 23 50 12 36 6
  body dome both rect 12 52 15 32 7
earbuds: |
  body dome rect 22 50 56 38 16
  seam flat line .5 M23 63 L77 63
  #7fd28a flat oval 50 72 1 1
  dark dome both oval 43 22 4.5 4
  body dome both rect 29 20 6 25 3
  body dome both oval 35 20 8 7.5
speaker: |
  body dome rect 8 30 84 42 13
  body deep rect 13 35 74 32 9
  shine flat rep 8 0 3.4 rep 20 3.4 0 oval 17.7 39 .7 .7
  trim dome rep 3 10 0 rect 37 28.6 6 2.4 1
laptop: |
  body bevel rect 14 20 72 48 2.4
  screen flat rect 15.5 21.5 69 44 1.4
  #4f74b3 flat M17 64 L17 48 Q36 30 54 46 Q68 56 83 36 L83 64
  #d98f73 flat M17 64 L17 58 Q44 46 62 58 Q74 62 83 54 L83 64
  body top sym M50 68 L14 68 L3 78 L50 78
  dark flat sym M50 69 L19 69 L15 73.6 L50 73.6
  body rod rect 3 78 94 2.4 1.2
monitor: |
  body cyl rect 46 62 8 18
  body bevel sym M50 78 L36 78 L32 83 L50 83
  body bevel rect 5 14 90 53 1.6
  screen flat rect 6.4 15.4 87.2 48.6
  #3f8a94 flat M7.4 63 L7.4 46 L30 28 L48 46 L64 34 L92.6 52 L92.6 63
  #e2b168 flat oval 74 26 4.5 4.5
  shade flat M7.4 63 L7.4 56 Q50 42 92.6 60 L92.6 63
tablet: |
  body bevel at 12 -3 rect 16 12 58 78 5
  body bevel rect 16 12 58 78 5
  screen flat rect 17.4 13.4 55.2 75.2 4
  #7566b5 flat M20 86 L20 52 Q42 30 70 50 L70 86
  #e39a86 flat M20 86 L20 74 Q48 56 70 68 L70 86
phone: |
  body bevel rect 16 8 38 80 6
  body bevel rect 19 11 14 22 5
  screen dome rep 2 0 10 oval 26 17 4 4
  body bevel rect 44 13 38 80 6
  screen flat rect 45.2 14.2 35.6 77.6 5
  #3f8fa8 dome oval 63 56 15 15
  dark flat rect 58 16.5 10 2.6 1.3
watch: |
  lying
  body rod rect 37 4 26 92 8
  metal dome rect 70 40 4.5 9 1.5
  body bevel rect 28 26 44 48 12
  screen flat rect 30.5 28.5 39 43 10
  #7fd2b0 flat ring 50 50 14 14 1.6
  white flat line 1.4 M50 40 L50 50 L57 54
camera: |
  metal cyl rect 16 27 11 6 1
  body bevel sym M50 21 L41 21 L36 32 L50 32
  body bevel rect 8 31 84 48 6
  dark bevel rect 8 44 84 29 1
  metal bevel oval 52 55 22 22
  dark bevel oval 52 55 19.5 19.5
  screen dome oval 52 55 13 13
  shine soft oval 47 50 3 3
keyboard: |
  lying
  body bevel rect 2 32 96 37 3
  body bevel rep 4 0 6.6 rep 14 6.6 0 rect 4.3 34.4 5.6 5.6 1
  trim bevel rect 24 60.8 45.4 5.6 1
  body bevel rep 2 66 0 rep 3 6.6 0 rect 4.3 60.8 5.6 5.6 1
  tilt -12
mouse: |
  lying
  body dome sym M50 12 C30 12 28 30 28 54 C27 78 36 88 50 88
  seam flat line .6 M50 12 L50 44 M29 44 Q50 48 71 44
  dark dome rect 47.6 22 4.8 13 2.4
  tilt 22
controller: |
  body dome sym M50 32 L28 30 Q15 30 11 44 L5 68 Q6 82 18 77 L32 64 L50 64
  dark dome both oval 39 55 5.4 5.4
  dark bevel line 3 M25 38 L25 49 M19.5 43.5 L30.5 43.5
  dark dome rep 2 5 5 rep 2 5 -5 oval 70 43.5 2.3 2.3
power_bank: |
  lying
  body side rect 28 14 46 76 8
  body bevel rect 26 12 46 76 8
  #8fd0f0 flat rep 4 4 0 oval 43 78 .9 .9
  tilt 20
charger: |
  metal bevel rep 2 0 14 rect 70 40 20 4 1
  body bevel box 20 34 40 42 16 -9
  dark flat rep 2 0 13 rect 33 46 14 4.6 2.3
cable: |
  lying
  body dome rep 3 2.6 1.6 ring 46 42 26 25 2.2
  body dome line 2.2 M20 42 Q20 62 24 76 M77 46 Q78 62 72 76
  metal bevel rep 2 48 0 rect 21.8 86 4.4 6 1
  body dome rep 2 48 0 rect 20.6 75 6.8 12 2
hammer: |
  lying
  wood dome rect 46 14 8 84 3
  trim dome rect 44.6 58 10.8 42 4
  body dome M30 8 L58 6 Q74 8 81 26 Q70 17 57 19 L56 25 L44 25 L43 19 L30 18
  body rod rect 23 6 10 14 2
  tilt 35
screwdriver: |
  lying
  body dome M48.6 60 L48.6 14 L47.6 9 L48.6 0 L51.4 0 L52.4 9 L51.4 14 L51.4 60
  #c8402f dome rect 43 56 14 44 6
  trim dome rect 46.6 66 6.8 27 3
  tilt 40
wrench: |
  lying
  body bevel sym M50 16 L44 13 L44 0 C30 6 34 24 45 30 L45.6 82 L50 82
  body dome ring 50 90 7.6 7.6 4.6
  shade flat rect 48 36 4 40 2
  tilt 40
pliers: |
  lying
  body bevel both M49.6 2 Q43 8 42 28 L56 48 L60 44 L49.6 24
  #c8402f dome both line 6.4 M43 46 Q30 68 38 96
  body dome oval 50 33 7 7
  tilt 30
saw: |
  lying
  body flat rep 28 2.5 0 M0 55 L1.2 58 L2.5 55
  body flat M0 44 L70 32 L72 55.2 L0 55.2
  trim dome line 6 M71 35 L90 37 Q97 48 92 58 L73 53 L71 35
  brass dome rep 2 1 11 oval 71.5 39 1.2 1.2
  tilt -20
tape_measure: |
  #e9c53c flat rect 62 70 34 6
  dark flat rep 10 3 0 line .4 M68 70 L68 73
  metal bevel rect 95 69 2 10
  body dome M12 78 L12 46 C12 14 70 14 70 46 L70 78
  dark bevel oval 41 50 18 18
  metal dome oval 41 50 4 4
level: |
  lying
  body bevel rect 0 43 100 14 1
  dark bevel both rect -1 42.6 5 14.8 1
  dark flat rep 3 32 0 rect 11.5 46 13 8 3
  #c5e04c rod rep 3 32 0 rect 13 48 10 4 2
  tilt -25
toolbox: |
  dark dome line 3.4 M38 36 L40 26 L66 26 L68 36
  body bevel box 8 42 76 36 10 -9
  seam flat line .7 M8 53 L84 53 L94 44
  metal bevel rep 2 44 0 rect 20 48 7 11 1
drill: |
  metal rod rect 0 25 16 2.4
  dark rod rect 13 20 18 12.5 3
  dark dome M54 34 L71 34 L76 76 L60 76
  dark dome rect 48 39 8 9 2
  body dome M30 17 L78 14 Q87 16 86 27 Q86 37 74 38 L68 60 L60 60 L55 38 L30 35
  dark flat rep 4 3 0 rect 70 20 1.3 10
  body dome rect 46 72 36 8 3
  dark bevel rect 44 79 40 12 2
circular_saw: |
  metal flat oval 48 58 27 27
  seam flat ring 48 58 25 25 .8
  dark dome line 6 M42 32 Q58 8 80 26 L82 52
  body dome M17 62 C14 16 82 16 79 62
  dark dome oval 48 55 9 9
  metal bevel rect 8 62 84 4
sander: |
  dark rod rect 62 50 28 11 4
  dark cyl turn .2 70 29 77 30
  body cyl turn .2 34 15 50 14 62 25 69 27
  dark dome oval 50 32 21 10
screws: |
  lying
  body dome rep 3 22 4 rep 11 0 4.4 line 1.3 M23.8 36 L32.2 33.6
  body cyl rep 3 22 4 M20 12 L36 12 L31 19 L31 76 L28 88 L25 76 L25 19
  tilt 25
bolts: |
  lying
  body cyl rep 2 30 8 rect 29 18 12 62 1
  seam flat rep 2 30 8 rep 14 0 2.6 line .7 M29 45 L41 43.6
  body bevel rep 2 30 8 rect 24 10 22 10 1.4
  tilt 30
hinge: |
  lying
  body bevel rect 22 16 56 68 2
  body cyl rect 45.5 14 9 72 3
  seam flat rep 4 0 14 line .6 M45.5 29 L54.5 29
  body deep both rep 3 0 22 oval 32 28 2.8 2.8
  tilt 12
padlock: |
  metal dome line 7 M34 50 L34 30 C34 6 66 6 66 30 L66 50
  body bevel rect 23 46 54 44 6
  dark flat line 3 M50 66 L50 76
  dark flat oval 50 64 3.6 3.6
brush: |
  lying
  #4a3d33 cloth rect 37 0 26 28 2
  shine flat rep 10 2.4 0 line .3 M39 1 L39 26
  body dome sym M50 38 L37 38 Q37 50 46 56 L44.6 92 Q45 100 50 100
  metal cyl rect 36.5 26 27 14 1
  tilt 35
spade: |
  lying
  wood dome rect 47.6 10 4.8 58 1
  trim dome line 3 M50 16 L41 6 L41 -2 L59 -2 L59 6 L50 16
  body bevel sym M50 58 L47 58 L46 70 L37 70 L38 98 Q44 103 50 103
  tilt 30
watering_can: |
  body dome line 3 M36 38 C40 8 96 20 72 68
  body dome M32 78 L6 36 L9 34 L32 62
  brass dome M0 36 L11 26 L12 38 L7 41
  body cyl turn .2 38 20 82 23
  body hollow oval 50 38 18.6 3.2
