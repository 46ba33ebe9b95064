name: Umbral Knight
type: monster
icon: black-knight-helm violet
description: >-
  The flash burned a champion's shadow onto the castle gate. The champion is gone, but the shadow has stepped down and
  kept the watch.
notes: >-
  It salutes, demands a password that died with the garrison, and duels whoever steps forward. If others join in, it
  answers with Last Sight. It never strikes the fallen or leaves sight of its gate. Radiance deals double damage and
  @[cure] burns it; an heir of the castle could simply relieve it of duty.
system:
  danger: deadly
  hitDice: 8
  hp: { value: 36, max: 36 }
  ac: 15
  magicDefense: 13
  morale: 6
  size: medium
  appearing: "1"
  tags: [undead, shadow, sentient]
  defenses: { weak: [radiance], immune: [shadow] }
  loot: { coins: 3d100, table: great-hoard, chance: 2 }
items:
  - name: Silhouette Blade
    type: weapon
    icon: shard-sword violet
    description: >-
      A sword with no thickness at all cuts for 1d8 shadow damage. Pass a CON save or be weakened for 1 round.
    system:
      damage: 1d8
      damageType: shadow
      effects:
        - { type: condition, condition: weakened, rounds: 1, save: con }
      price: 0
      encumbers: false
  - name: Last Sight
    type: crystal
    icon: evil-eyes violet
    description: >-
      Once a fight, it lifts its visor and shows every foe the sky coming down. Those it hits are afraid for 1 round.
    system:
      price: 0
      target: foes
      uses: { max: 1, per: fight }
      effects:
        - { type: condition, condition: afraid, rounds: 1 }
