name: Techniques
pages:
  - name: Techniques
    text: |
      _Optional rules of our own, which change none of the designer's numbers. The GM turns them on in GM tools > Choose
      rule sets, where the preset Console has them. **Everything on this page is our ruling.**_

      ## Spirit

      A hero has from 0 to 6 Spirit. In a fight you gain 1 for each of these, at most once a round:

      - Your attack hits, or your spell lands. A helpful spell always lands. A technique or a reaction doesn't count.
      - You are hurt.
      - You Defend.

      Spirit lasts between fights, and is 0 after a sleep. Retainers and summons have none. A monster has it only if the
      GM has given it a technique.

      ## Techniques

      At each of your first three levels, pick one of your class's two techniques. You may change your picks in town. An
      upgrade keeps them, and another class starts afresh.

      A technique costs 2 or 3 Spirit and your action, and is used only in a fight. It needs no spell check, and silence
      doesn't stop it. An area spares your own side.

      One that attacks uses the best weapon that you have in hand, and the rest of what it does to that foe needs a hit.
      Against several foes it is one strike at each. A miss still costs the Spirit.

      ## Finishers

      With your first pick comes your class's finisher. It costs all 6 Spirit, and never misses.

      ## In play

      **Level up** asks for your pick, and **Pick a technique** is on your sheet while one is owed. Your techniques are on
      your Actions tab and your battle menu, and the catalogue lists them all. Switching this set off only hides them.
