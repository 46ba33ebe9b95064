name: Ration
type: gear
icon: bread sand
description: >-
  Hard bread, harder cheese and a strip of something smoked. Eat one when you camp outside town, or the night's sleep
  won't heal you.
system:
  encumbers: false
  supply: ration
