name: Crafting
pages:
  - name: Crafting
    text: |
      _Optional rules from the previews of Raven Crowking's Fantasy Game (2009), designed by Daniel J. Bishop. The GM
      turns them on in GM tools > Choose rule sets. This adaptation is unofficial, and marks its rulings as the
      @[rulebook] does._

      To make an item, spend half its price on materials and pass a check, usually against 5 to 20. The GM sets the
      time, which may be a day or months.

      **Ruling:** The check is INT, against a forged item's complexity, or else 5 for a common item, 10 for an
      uncommon one, 15 for a rare one and 20 for a special one. The work takes one town turn unless the GM says
      otherwise. Materials are paid for only on a success.

      For a magic item you also need a formula, ritual or incantation that you have agreed with the GM. There may be
      several for the same item. **Ruling:** Rare or special gear that gives a bonus counts as magic, unless it comes
      from the item forge.

      ## In play

      In town, press **Craft an item** on your sheet and pick one. A magic item is listed only if you carry a
      @[crafting-formula] with its name in **Formula for**.

      A GM who presses the button can change the **Target number**, or tick **It takes less than the town turn**.
      Longer work is for the GM to track. The Unionized feat of @[teamwork] adds its +1 automatically.
