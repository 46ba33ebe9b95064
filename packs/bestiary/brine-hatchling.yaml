name: Brine Hatchling
type: monster
description: >-
  A baby sea serpent, curled round a church bell as if it were its mother. It has a great many teeth, all new.
notes: >-
  It only wants to play, which is bad enough. Lightning deals double damage. When it is beaten it sheds its skin, and
  the @[brine-serpent] comes out.
system:
  danger: level3
  hitDice: 3
  hp: { value: 40, max: 40 }
  ac: 11
  morale: 6
  size: large
  appearing: "1"
  hitDiceModifier: 27
  fixedHitPoints: true
  defenses: { weak: [lightning], resist: [fire] }
  loot: { coins: 5d6, steal: "@mana-potion" }
  boss: true
  pattern:
    - { item: splash, line: "It wants you to watch this." }
    - { item: teething, target: melee, repeats: true }
    - { item: teething, target: random }
  phases:
    - {
        atPercent: 0,
        becomes: "@brine-serpent",
        formName: "Brine Serpent",
        line: "It sniffles, and splits down the back. Something much longer begins to come out.",
      }
items:
  - name: Teething
    type: weapon
    icon: toad-teeth teal
    description: >-
      It tries you with its new teeth.
    system:
      edges: [piercing]
      damage: 1d4
      properties: [natural]
      price: 0
      encumbers: false
  - name: Splash
    type: crystal
    icon: boiling-bubbles teal
    description: >-
      It slaps the water with its whole tail, and giggles.
    system:
      price: 0
      target: foes
      effects:
        - { type: condition, condition: prone, save: str }
