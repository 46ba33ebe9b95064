name: Formations
pages:
  - name: Rows and distances
    text: |
      _Optional rules from Radiant Fantasia ([radiantfantasia.blogspot.com](https://radiantfantasia.blogspot.com)).
      The GM turns them on in GM tools > Choose rule sets. This adaptation is unofficial, and marks its rulings as the
      @[rulebook] does._

      With these rules it matters where you stand, though you still need no map. Rows and distances take the place of
      the Rulebook's single melee.

      ## Rows

      A **formation** is up to six creatures in a front, a middle and a rear row, with no more than three abreast. A
      side with more than that, counting its followers, makes further formations.

      **Ruling:** Anyone who hasn't been given a place fills in: fighters from the front, mages and archers from the
      rear.

      Changing place uses your move. **Ruling:** Step into an ally's place and the ally takes yours.

      ## Cover and reach

      Whoever stands straight ahead of you gives you **cover**. Most weapons have reach 1, and can't get past it. Reach
      2 strikes as far as the middle row, and reach 3 as far as the rear. Rows never stop a missile or a spell.

      **Ruling:** Count those still standing ahead of you in your column, and then those ahead of your target in
      theirs. You can make a melee attack if both counts are below your reach. A weapon with the reach property has
      reach 2, and no reach gives an attack a second target.

      _Example: Joss stands behind one friend, and a slime behind one goblin. His axe can't touch the slime, but a
      bamboo pole can._

      A **line** attack catches one column, and a **group** attack catches one formation. **Ruling:** An area spell is
      a group attack, unless it is marked as a line.

      **Ruling:** Where a rule asks whether you are in melee, you are if you are at short distance and have no cover.

      Confusion takes you out of formation. **Ruling:** While you are out of it, you cover nobody and nobody covers you.

      ## Fliers

      Creatures that fly make a formation of their own. Those that merely float stay with the ones on foot.

      **Ruling:** It takes reach 2 to strike a flier from the ground, while a flier needs no extra reach to strike
      down. Once it has done so, it can be hit like anyone else until its next turn.

      **Ruling:** @[leap] works once a fight, and can carry an attack up to a flier.

      ## Distance

      | Distance | How far | What reaches it |
      | --- | --- | --- |
      | Short | one round of walking | melee |
      | Medium | one round of running | missiles and spells |
      | Long | the limit of sight | long range weapons |

      A mount covers medium distance at a walk, and long at a run.

      **Ruling:** Every formation has its own distance from the fight, which is short to begin with. A move changes it
      by one. Add one if you run, which takes your action too, one if you are mounted, and one if you are the scout of
      @[teamwork].

      A formation can move as one, and leaves out anybody who is unable or unwilling to keep up.

      **Ruling:** Keeping away is no refuge. Any foe can use a move to close one distance on a formation.

      ## Surprise and reactions

      A side with surprise may **strike from the rear**. Its victims' front and rear rows trade places, and their
      middle row is unchanged. They can sort themselves out on their own turns. **Ruling:** The GM decides, with an
      offer on the surprise card.

      You get one **reaction** each round. **Ruling:** Intercepting, riposting, parrying and casting an interrupt all
      use it. A counterattack doesn't.
  - name: Playing with formations
    text: |
      | To | Do this |
      | --- | --- |
      | Set where you start | Outside a fight, open the party sheet's **Formation** tab and press **Place someone** on a place. |
      | Arrange monsters (GM) | Before the fight starts, click a figure on the battle screen and choose its place or distance. |
      | Change place | Choose **Move**, on your sheet or the battle screen, then **Change place**. It lasts for this fight. |
      | Change distance | Choose **Move**, and then a distance. To leave the others behind, choose **Go alone** first. |
      | Chase a formation | Choose **Move**, and then **Close on**. |
      | Strike from the rear (GM) | Press **Strike from the rear** on the surprise card. |
      | Ride | Tick **Mounted** on the creature's Edit tab. |
      | Give a weapon more reach | Set **Extra reach** on its Edit tab. This adds to the reach property. |

      Cover, reach and distance are checked when you attack, and a refusal says what is in the way. An area spell finds
      the formation or column of whoever you aim at.

      Changing distance takes along everyone who can keep up, and spends their moves too. If someone wants to stay
      behind, the others each go alone.
