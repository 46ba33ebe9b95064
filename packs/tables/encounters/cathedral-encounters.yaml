name: Cathedral Encounters
icon: cowled orange
description: Who patrols the Ash Cathedral. For heroes of level 3.
results:
  - "@ash-acolyte"
  - "@ash-cantor"
  - "@cinder-walker"
  - "@ash-deacon"
  - "@censer-wraith"
  - "@choir-gargoyle"
