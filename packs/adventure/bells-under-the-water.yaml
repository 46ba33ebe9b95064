name: Bells Under the Water
chapter: 3
brings: [stiltmarket, drowned-belfry, the-drowned-belfry, maud-heronshaw]
pages:
  - name: Running the chapter
    text: |
      The egg that fell on Saltney let the sea in. Now it has hatched, and the @[brine-hatchling] is curled round the church bell, pulling the ocean toward itself like a blanket. The villagers drowned at harvest time, and haven't noticed.

      ## The tide

      The water in Saltney obeys its bells. **Ringing any bell on the map turns the tide**, everywhere, and takes a dungeon turn. The party arrives at high water. Each room says what the tide changes, and the players should work the rest out.

      - [[/say The bell's note sinks into the water, and the water sinks with it. It is low tide.]]{Say that it is low water} [[/set tide low]]{Lower it on the map}
      - [[/say The bell rings, and the sea comes running back. It is high tide.]]{Say that it is high water} [[/set tide high]]{Raise it on the map}

      The crypt opens only at low water, and the tower's door can be reached only at high.

      ## Setting out

      Start in Stiltmarket, which is two days from Emberwick or Highglass.

      [[/say @maud-heronshaw: The sea has taken nine fields in nine days, and we're the twelfth. I'll punt you to Saltney, but I won't land. I had an aunt there, and I'm afraid she'd ask me in.]]

      [[/quest @the-brine-chime]] [[/travel @drowned-belfry]] [[/scene @the-drowned-belfry]]
  - name: 1. The Landing
    text: |
      > The punt bumps against what used to be the top of a wall. Chimneys stand out of the green water in rows. Beyond them a church tower leans, and from it comes a wet, contented snore. A bell hangs on a post, with a notice: RING FOR FERRY.

      Whoever rings it sees the whole sea drop by the height of a man, and rise again at the next ring. Let them play.

      - At **low water** the mud shows a trail of small, neat boot prints, and a dropped purse: [[/treasure 25 GP, antidote]]. Jessamy Crake has been here, and didn't like it.
      - [[/skill listen]] hears pans clattering to the north, and someone calling to oxen in the east.
  - name: 2. The Green
    text: |
      > Three men are ploughing the village green. Weed hangs from their hats, and small crabs run in and out of their sleeves. They have no oxen. The nearest looks at you, and then at his furrow, which you are standing in.

      [[/fight @the-last-furrow]] is three @[drowned-ploughman]{drowned ploughmen}.

      - At **high water** they wade waist-deep, and anyone who keeps to the wall tops passes with [[/check dex]].
      - At **low water** they are quick, and turn on whoever sets foot on the green.

      The parson's hand bell, from room 8, calls them in. Even beaten, they get up at the next tide and plough on until it is rung. [[/treasure @the-last-furrow]]{Settled without a fight}

      > They straighten their backs, one by one. All over Saltney, doors open under the water. Then the green is empty, and smells of fresh bread.

      That completes the widow's errand: see room 3. The church is north, and the sluice east.
  - name: 3. The Harvest Kitchen
    text: |
      > A long table is laid for sixty. A woman in an apron is stirring a pot of seawater, and you can see the dresser through her. "You're early," she says. "Sit anywhere."

      **This room is safe**, at either tide, and the party can sleep here.

      [[/say @widow-marl: Supper has been ready for ever so long, and nobody comes. Would you be dears, and call them in?]]

      [[/quest @supper-for-the-drowned]] [[/say @widow-marl]]: she knows about the hand bell and the hatchling.

      When the bell has been rung on the green, she unties her apron at last. [[/quest @supper-for-the-drowned: done]] unlocks the @[dawn-warden], and she leaves them [[/treasure @kitchen-crock]].

      North is the granary, and east the church.
  - name: 4. The Nave
    text: |
      > Light wobbles on the roof of the church. Three of its smaller bells have come down from the tower, and are sitting in the front pew. One of them puts out a pair of eyes.

      [[/fight @the-congregation]] is three @[bell-snail]{bell snails}. They are bells, so **each Peal turns the tide**. At high water the floor is awash, and lightning strikes one more snail.

      They are vain. A sermon in praise of bells, with [[/check cha]], holds them spellbound for an hour, and they put something in the collection. [[/treasure @the-congregation]]{Settled without a fight}

      At **low water**, the flood drains away behind the font in the north wall, and anyone who looks finds the secret door to room 8. At high water it takes [[/skill search]], and won't open. To open it, click it on the map.

      The east door leads to the boathouse.
  - name: 5. The Great Sluice
    text: |
      > A gate as big as a barn door holds back the sea, or would, if it had its pin. It bangs open with every wave, and a white race pours under a plank bridge. On the far side stands an iron box with a slot in it.

      At **high water** the race sweeps the bridge: crossing is [[/trap str 1d4 half]]. At **low water** it is calm, and [[/fight @eels-in-the-race]] waits underneath. Two rations thrown downstream draw the @[sluice-eel]{eels} off. [[/treasure @eels-in-the-race]]{Settled without a fight}

      [[/quest @hold-the-sluice]] At high water, a hero can put their back to the gate while the others cross in safety. It takes [[/check str]], and a failure costs [[/damage 1d4]] but holds all the same. [[/quest @hold-the-sluice: done]] unlocks the @[paladin].

      The box is locked, and has a young eel in it. [[/show @toll-box]] lets the players try it, and [[/treasure @toll-box]] opens it.

      A walkway leads north to the boathouse, room 6. Wedged wide open, with [[/skill force]], the gate is a road to the open sea: see room 9.
  - name: 6. The Boathouse
    text: |
      > A punt is tied up under a roof of reeds. The door to the tower is in the north wall, eight feet above the floor, and its stair has washed away. A big green key hangs from the thatch, well within reach.

      The key is bait. [[/fight @the-thing-in-the-thatch]] is a @[reed-stalker], which has hung it on a leaf. [[/skill search]] notices that some of the thatch has knees. It backs off from a lit torch, and [[/skill steal]] lifts the key unfelt. [[/treasure @the-thing-in-the-thatch]]{Settled without a fight}

      At **high water** the punt floats up level with the door. At low water, only [[/skill climb -1]] will do.

      The door is locked. It yields to the key, [[/skill locks]] or [[/skill force]]: right-click it on the map to unlock it. [[/quest @the-brine-chime: 1]]
  - name: 7. The Granary
    text: |
      > The whole harvest is gone, down to the sacks. In the middle of the clean floor lies a damp brown stone. It burps.

      [[/say @the-guest: Forgive me. One hears the table being laid, year after year, and one doesn't like to push in. I have been making do with the barn.]]

      [[/quest @a-guest-for-dinner]]

      It won't be picked up, and is as heavy as a hill to anyone who tries. It wants to be asked. The party must lay it a place in room 3, put real food on the plate, and invite it by name. [[/check int]] recalls the name from an old song: Gulliman. The widow knows it too. At table, [[/say @the-guest]].

      [[/quest @a-guest-for-dinner: done]] unlocks the @[summoner], and pays the nexus @[old-gulliman].
  - name: 8. The Crypt
    text: |
      > Steps go down between streaming walls. Saltney's parsons lie in a row in their lead boxes, and the last has a bell carved on the lid. Behind you the water is already beginning to tick back in.

      The door stays open for two dungeon turns before the tide turns by itself. Whoever is inside then has to swim: [[/trap con 1d6 half]]. [[/skill devices]] wedges it, and a hero left at the landing's bell can simply ring it again.

      [[/treasure @parsons-coffin]] holds 120 GP, a @[noon-spear] crystal and the hand bell. [[/quest @supper-for-the-drowned: 1]]

      The hand bell turns the tide like any other, from anywhere.
  - name: 9. The Bell Chamber
    text: |
      > The top of the tower is open to the sea. The great bell lies on its side, and wound round it is something green and glossy, with a piece of shell on its head. It has been sucking the clapper. When it sees you, it wags forty feet of tail.

      [[/fight @the-bell-chamber]] is the @[brine-hatchling]. When it falls, it becomes the @[brine-serpent]. Lightning deals double damage to both. The serpent draws the water back for a round before its Spring Tide: any ice spoils that.

      **Another way:** it will follow a bell anywhere. With the sluice wedged open, a hero in the punt can ring it down the race and out to sea, with [[/check dex]] to keep ahead. [[/treasure @the-bell-chamber]]{Settled without a fight}

      > The sea lets go. It slides back off the fields with a long sigh, and there are the hedges, just where they were. Something small is ringing in the wreck of the nest.

      Either way they have the Brine Chime. In the corner is [[/treasure @church-plate]].

      [[/travel @stiltmarket]] [[/quest @the-brine-chime: done]] Then turn to the page for after this crater, in [[/chapter 2]].
