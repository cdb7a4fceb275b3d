pet_carrier: |
  dark dome line 3 M36 34 C36 12 64 12 64 34
  body dome M8 82 L10 46 Q12 30 28 30 L72 30 Q88 30 90 46 L92 82
  dark bevel rect 22 42 56 28 7
  shine flat rep 13 4 0 line .6 M26 43 L26 69
  shine flat rep 6 0 4 line .6 M23 46 L77 46
  trim bevel rect 7 79 86 5 2
pet_fountain: |
  body cyl turn .27 48 34 80 31
  body top oval 50 48 34 9.4
  #9cc7dc dish oval 50 48.4 30 7.4
  metal dome line 3.4 M40 47 L40 26 C40 14 56 14 56 25
  #b9dcec dome line 2 M56 28 L56.5 48
  glass flat rect 47 64 6 17 3
round_filter: |
  lying
  white bevel at 16 -12 oval 42 56 32 32
  white bevel oval 42 56 32 32
  #55585c flat ring 42 56 18 18 17
  white flat line 2.4 M14 56 L70 56 M42 28 L42 84
  #b5b8ba hollow oval 42 56 5 5
square_filter: |
  lying
  white bevel rect 30 12 58 58 6
  white bevel rect 12 28 58 58 6
  #55585c flat rep 2 0 25 rep 2 25 0 rect 17.5 33.5 22 22 3
litter_tray: |
  body top M6 46 L22 28 L94 28 L82 46
  #cfc6b4 flat M13 44 L25 31 L88 31 L79 44
  body side M82 46 L94 28 L91 52 L78 72
  body bevel M6 46 L82 46 L78 72 L11 72
  body bevel rect 4.5 44 79 4 2
toy_mouse: |
  #d99aa0 dome line 1.8 M20 62 C2 62 4 40 14 36
  body dome M18 68 C16 34 62 34 92 64 Q60 74 18 68
  #d99aa0 dome oval 66 44 6 7.5
  dark dome oval 77 57 1.5 1.5
  dark dome oval 91.5 63.6 2.2 2
paw_bag: |
  use pouch
  paper flat oval 50 28.5 4.4 3.4
  paper flat both oval 44 25 1.6 2
  paper flat both oval 47.9 22.4 1.6 2
dog_collar: |
  use belt
  metal dome ring 30 65 1.8 2.4 .8
  metal dome oval 30 70 4.2 4.2
dog_harness: |
  #d9d2c4 side line 7 M36 62 L38 90 M72 62 L76 76 L75 90
  #d9d2c4 dome line 4.5 M82 44 Q94 38 93 24
  #d9d2c4 dome M20 18 Q30 10 36 22 Q40 36 52 39 L76 39 Q88 42 87 58 L85 72 L88 90 Q84 94 79 92 L78 74 Q72 66 68 61 Q54 68 35 68 L33 90 Q28 94 23 92 L25 66 Q17 52 21 36 L7 33 Q2 29 5 25 L15 22
  #a89c86 dome M25 15 Q36 15 35 33 Q26 34 25 15
  dark dome oval 5 26.5 2.2 2
  dark dome oval 18 23.5 1.1 1.1
  body dome line 7 M22 52 Q34 52 46 42
  body dome line 7 M50 41 L48 65
  body dome line 6 M23 53 Q26 66 47 66
  body dome M39 33 Q48 38 61 37.5 L60 48 L43 50
  dark bevel rect 45 52 8 6 1
  metal dome ring 55 34.5 2.8 2.8 1.1
