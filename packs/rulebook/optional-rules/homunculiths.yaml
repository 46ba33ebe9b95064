name: Homunculiths
pages:
  - name: Casting from stones
    text: |
      _Optional rules from JRPG Basic Mark 2, designed by Necropraxis ([necropraxis.com](https://necropraxis.com)).
      The GM turns them on in GM tools > Choose rule sets. This adaptation is unofficial, and marks its rulings as the
      @[rulebook] does._

      With these rules, magic is open to everybody who has the right equipment. Any crystal, whether it holds a spell or
      is a nexus, is called a **homunculith**, or just a stone. Set aside what the Rulebook says about who may cast,
      about mana and about foci, and use this chapter instead.

      ## Sockets

      Magic weapons have no plus. Each point they would have had is a **socket** for one stone, so what another game
      calls an axe +3 hits like any axe, but carries three stones.

      If you can use the weapon and can pay, you can cast from its stones. Your class doesn't matter, and neither does
      the school.

      **Ruling:** You have to be holding the weapon.

      ## Paraphernalia

      Mages have a second way, which no other class shares. They wear stones in @[paraphernalia]{paraphernalia}: a
      brooch, say, or the knob of a walking stick. Across everything you wear, you get one slot for each level.
      Describe every slot, and remember that other people can see it. It takes a town turn to work slots into your
      equipment.

      If your class would begin with spells, you begin with one random stone instead.

      **Ruling:** That stone is already in a slot, and costs 1 to cast.

      **Ruling:** A focus is treated as paraphernalia. If your magic comes from an extra feature or an upgrade class,
      you get one slot.

      **Ruling:** A stone does nothing while it is loose. In town you can rearrange your stones for free.

      ## Magic dice

      Each class has a **magic die**. As a rule, the bigger the hit die, the smaller the magic die.

      | Class | Magic die |
      | --- | --- |
      | @[warrior] | d4 |
      | @[thief] | d6 |
      | @[black-mage], @[white-mage] | d8 |
      | @[red-mage], @[wushi] | _(ruling)_ d6 |
      | No class | _(ruling)_ d4 |

      When a spell deals damage, roll its usual number of dice, but use your magic die for them. _Example: @[inferno]
      rolls three dice. That is 3d8 for a white mage, 3d6 for a thief and 3d4 for a warrior._

      ## Magic points

      You pay for spells with **magic points**. To find how many you have, roll a magic die for each of your levels,
      just as you roll hit points. Sleep doesn't bring back what you spend: you must wait for a town turn.

      **Ruling:** Add no ability to the roll. Roll a new maximum each game session, when you roll HP. Points you had
      already spent are still missing from it.

      _Example: a level 2 thief has spent 3 points. Next session her 2d6 comes up 8, so she has 5 to use._

  - name: Finding stones
    text: |
      A newly found spell stone takes two rolls.

      1. **Its spell** is drawn at random from a list of the GM's choosing. Summoning spells are left out.
      2. **Its cost** to cast is 1d6 magic points, and never changes.

      Two stones with the same spell can therefore be very different prizes. One Blaze might drain 6 points a cast, and
      the next only 1.

      **Ruling:** No cost is rolled for crystals that were in the world already; they keep the one they had. Shops price
      a stone by its spell's listed cost, whatever was rolled. Nobody can copy a stone.

      ## Spell lists

      The GM can draw from the black and white spells, from any folder or compendium, or from the 24 spells below, whose
      names the designer took from _Pits & Perils_.

      @[bolt], @[call], @[calm], @[cure], @[fade], @[fear], @[find], @[foil], @[gaze], @[glow], @[heal], @[hide],
      @[know], @[link], @[load], @[mend], @[mute], @[null], @[pass], @[rise], @[ruin], @[send], @[stun] and @[ward].

      **Ruling:** Cure is the familiar white spell. We wrote the effects of the others.

      ## Converting treasure

      When you play an adventure written for another game, swap its magic items like this.

      | The adventure says | You find |
      | --- | --- |
      | A scroll | A spell stone |
      | A ring | A nexus |
      | A weapon with a plus | That weapon, with a socket for each point and no bonus |
      | Magic arrows | A bow, with a socket for each point of their plus |
      | Magic bolts | A crossbow, with a socket for each point of their plus |
