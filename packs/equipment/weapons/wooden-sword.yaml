name: Wooden Sword
type: weapon
icon: pointy-sword brown
description: >-
  This dented oak practice blade deals 1d6, and **quickdraw** lets you ready it and strike in the same turn. While
  holding it you can **riposte** once a round, dealing its damage to a foe whose melee attack misses you on a natural
  5 or less.
system:
  edges: [bludgeoning]
  properties: [quickdraw, riposte]
  variants: { signatureWeapons: { family: sword } }
