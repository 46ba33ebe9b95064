name: Sundering
pages:
  - name: Sundering
    text: |
      _Optional rules from the previews of Raven Crowking's Fantasy Game (2009), designed by Daniel J. Bishop. The GM
      turns them on in GM tools > Choose rule sets. This adaptation is unofficial, and marks its rulings as the
      @[rulebook] does._

      Before you attack, name something that your foe holds or wears. A critical hit then strikes that item instead of
      dealing extra damage, unless its holder passes a DEX save against your attack's total.

      **Ruling:** You use the weapon in hand, at −2, and a hit deals its normal damage. A natural 20 is critical, as
      is any roll in the weapon's Keen range.

      **Ruling:** A monster's natural weapon is part of its body, and can't be sundered. A made weapon, such as its sword,
      can be.

      Only a weapon with a greater plus can sunder a magic item. **Ruling:** Sockets count as a plus, and a magical
      item with no plus needs a +1 weapon.

      Armour loses 2 defense each time, and is destroyed at 0. Anything else is destroyed at once. **Ruling:** An item
      with durability takes the damage, less its hardness, instead. A destroyed item is marked broken, and stays on
      the sheet.

      ## In play

      In a fight, choose **Sunder**, a target and the item. The save and the harm to the item are worked out for you.

      **Ruling:** To mend an item, untick **Broken**. Reset its **Wear** or **Defense** yourself. The GM sets any
      price for the repair.
