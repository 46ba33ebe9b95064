name: Prism Wood Encounters
icon: forest pink
description: What moves among the glass trees. For heroes of level 2, or careful ones of level 1.
results:
  - "@waddlecap"
  - "@lantern-jelly"
  - "@ash-acolyte"
  - "@shard-urchin"
  - "@prism-spider"
  - "@hue-thief"
  - "@thorn-piper"
  - "@lullaby-moth"
