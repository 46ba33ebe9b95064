name: Armour Counts
pages:
  - name: Armour counts
    text: |
      _Optional rules built on the item rules from Radiant Fantasia
      ([radiantfantasia.blogspot.com](https://radiantfantasia.blogspot.com)). The GM turns them on in GM tools >
      Choose rule sets. This adaptation is unofficial, and marks its rulings as the @[rulebook] does._

      **Ruling:** Armour and shields do nothing without these rules. With them, add half your total **defense**,
      rounded down and at most +4, to your class's AC.

      **Ruling:** Armour is light or heavy, and covers the head or the body. The best piece that you wear in each
      place counts, as do the weapons in your hands. One carried shield counts too, unless a two-handed weapon is in
      hand.

      **Ruling:** Padded, Curved and Plated each take 1 off their own kind of damage, and nothing off damage of no
      stated kind. A weapon of several kinds uses the one that you guard against least. @[item-forge] lists every
      quality.

      ## In play

      Choose **Put on** or **Take off** in the armour's menu, and your AC follows. Monsters keep their listed AC.

      With a Cover shield, **Take cover** spends your move and action. No foe can target you until your next turn.
