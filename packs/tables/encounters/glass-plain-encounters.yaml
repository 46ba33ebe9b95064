name: Glass Plain Encounters
icon: mirror-mirror ice
description: The melted desert, and the halls beneath it. For heroes of level 2, or careful ones of level 1.
results:
  - "@storm-mote"
  - "@shard-urchin"
  - "@tin-sentry"
  - "@vigil-skull"
  - "@fulgurite-hound"
  - "@mirror-double"
  - "@gulf-watcher"
  - "@glass-mantis"
