name: Heart of the Hollow Star
chapter: 1
brings: [emberwick, the-hollow-star, the-three-red-circles]
pages:
  - name: Running the adventure
    text: |
      The first of six chapters, for four to six new characters. It takes about two evenings. These pages are for the GM.

      ## Start here

      1. Each player presses **Create a character** on the welcome card in chat, or you give them a Ready Character. Two or three players should make two each.
      2. Open the party sheet from the same card, and press **Start session**. Hit points are rolled afresh each session; untick that for heroes who have just rolled theirs.
      3. Turn to the next page, and play it from the top.
      4. Press **End session** when you stop for the night. That shares out the XP.

      ## How to read a page

      Read the quoted text aloud, and keep the rest to yourself. Everything in a blue box is a button: it starts the fight, pays the treasure, asks for the roll or speaks the line. Each makes a card in chat, and **Undo** on the card takes it back.

      Treasure goes to the **Stash** tab of the party sheet. Torches and rations work from there, but a hero must **Take** a potion, a weapon or a crystal to use it.

      Monsters wait on the map, hidden, and their fight's button reveals them. Reveal one yourself, from its token, if it would rather talk. Press **Act for this monster** on their turns, or switch on **Auto**. Fights grow with the party. When the players find a way round one, **Settled without a fight** ends it, removes its monsters, and pays its treasure and the XP that is left. If the party retreats, press the fight's button when they return: only the survivors are there, still wounded. To play a won or settled fight again, press **Reset** on its encounter's sheet.

      ## What is going on

      The Hollow Star is a meteor with an egg in it. A nexus of winter, lodged in the shell, kept the egg frozen until the Ashen Choir chiselled it out nine days ago. Now the @[pyre-hatchling] is awake and growing, and its heat is boiling the spring that feeds Emberwick.

      ## Keeping them alive

      One good hit can fell a new hero. Show danger before it strikes, let monsters talk or flee, and remind the players that town is close by. A hero who is knocked out wakes with 1 HP after a **Dungeon turn**. Two retainers from the inn make a small party much safer. Ice is the key to the last rooms: a party without @[frost] can find it in room 4.
  - name: Emberwick
    text: |
      > The bucket comes up from the town well steaming. Yesterday it was warm; today the baker is boiling eggs in it. The reeve points over the rooftops to the black dome on the ridge, which has worn snow every summer since it fell. The snow is gone.

      [[/say @odile-tallow: Our spring runs under that thing. A hundred in gold if you cool it down. And the lamplighter's girl went up to look two days ago. Bring her home. | We'll go | Is it dangerous?]]

      If they ask: [[/say @odile-tallow: Three went up to find out, and two came down. Take ice, and somebody who can mend you.]]

      Either way, give them both quests: [[/quest @cool-the-well]] and [[/quest @the-lamplighters-girl]].

      ## Townsfolk

      - [[/say @odile-tallow]]. The reeve counts everything under her breath.
      - [[/say @granny-sloe]]. The witch has a gift "for the child, or whoever is leaking worst": [[/treasure healing potion]].
      - [[/say @hob-merrily]]. He keeps the Snuffed Candle.
      - **Dunstan Brack** keeps the store, and whispers to spare his voice. Nails keep vanishing from his cart on the ridge road.

      Players buy goods and hire retainers with **Shop**, on the party sheet. Everyone should have a torch and a ration.

      ## Rumours

      Each hero hears one, and a second with [[/check cha]].

      1. The singers in grey bought every chisel in town. _(True.)_
      2. Something in the star talks, and it will do anything for a spoon. _(True: room 3.)_
      3. Jellies would sooner have your lunch than you. _(True: room 2.)_
      4. Whatever is in there must be terrified of fire. _(False, and dangerously so.)_
      5. Never trust a chest that looks pleased to see you. _(True: room 6.)_
      6. On still nights, the star used to trumpet like a great lonely beast. _(True: room 10.)_

      ## Setting out

      The star is a short climb from the gate. Press [[/travel @hollow-star]], and then [[/scene @the-hollow-star]], which shows everyone the map and puts the party on its steps.

      Each number on the map has a page here, and a pin that opens it. Press **Dungeon turn** on the party sheet for each room and each slow job, such as a search: it burns the torch that lights their way, and checks for wanderers.
  - name: 1. The Breach
    text: |
      > Steps have been hacked into a crack in the star. Inside, the walls are black glass, rippled like a frozen pond, and they sweat. One tunnel runs north and another east. From far away comes a slow double thud that you feel in your teeth.

      Nothing attacks here. The thud is the hatchling's heart, and it grows louder with every room.

      - A lamplighter's pole leans by the steps. Small chalk arrows, each signed **P**, point north.
      - [[/skill listen]] catches wet slapping to the east, and someone grumbling to the north.
      - [[/skill search]] turns up the Choir's dropped pack behind the crystals: [[/treasure 2 torches, 3 rations, rope]]. A party with no torch trips over it.
  - name: 2. The Jelly Cellar
    text: |
      > The floor of this cave is so clean that it squeaks. Three green heaps are jostling over a sandal beside a warm puddle. They stop, wobble, and lean toward you.

      [[/fight @cellar-jellies]] is three @[slime]{slimes}. This is the place to learn initiative, melee and range. A thrown ration keeps one busy for a round, and three rations let everyone stroll past while they cough up what they have eaten: [[/treasure @cellar-jellies]]{Settled without a fight}.

      - Inside the slimes are 14 GP and a brass key, which opens room 6.
      - A passage leads north to room 4. At the east door, [[/skill listen]] hears a hymn sung badly (room 5).
  - name: 3. The Mole's Parlour
    text: |
      > Horseshoes, hinges and half a plough are arranged here with obvious pride. The largest heap turns round and puts on a pair of spectacles with no glass in them. Your belt buckle tugs gently in its direction.

      Mister Clinker, a @[lodestone-mole], is too hot and wants someone to complain to. He fights only if robbed: [[/fight @mister-clinker-robbed]].

      [[/say @mister-clinker: Wipe your feet. Is that iron? One answer for each piece, and I don't give change.]]

      Each gift of iron buys one answer, and so does flattery with [[/check cha]].

      [[/say @mister-clinker]] lists his answers, about the girl, the heat, the hatchling and the way.

      If the party promises to deal with the noise, he combs something out of his fur for them: [[/treasure steel dagger]]. The north door leads to room 7, and the east door to room 4.
  - name: 4. The Whistling Gallery
    text: |
      > A long hall runs north between two rows of crystals, each pierced with holes like a flute. They whistle softly, rising and falling. At the far end a chest sits on a high ledge, under a ceiling that rustles.

      **Trap:** the crystals are steam vents. Anyone who walks upright between them is scalded: [[/trap dex 1d4 fire]]. The whistle always rises first. [[/skill search]] notices that the scorch marks stop at waist height, so crawling is safe; [[/skill devices]] plugs the vents for good. The south end, with all three exits, is clear.

      [[/fight @gallery-bats]] is four @[cave-bat]{cave bats}, which drop on the first light to pass the last crystals. Only missiles and spells reach one until it swoops, and everyone else can **Defend**. [[/skill stealth]] leaves them asleep: [[/treasure @gallery-bats]]{Settled without a fight}.

      **Treasure:** the ledge is smooth glass, [[/skill climb -1]], though a hero on another's shoulders needs no roll. [[/treasure @prospectors-chest]] holds 40 GP and two @[frost] crystals. Remind a mage to take them from the **Stash**: a loose crystal casts once for no mana and burns out.

      The west door leads to room 3, the south passage to room 2, and the east door to room 8.
  - name: 5. The Choir's Camp
    text: |
      > Bedrolls surround a banner painted with a cracked egg. Two figures in grey are practising a lullaby while they bandage each other's hands. A pair of rats with glowing tails are keeping the kettle hot.

      [[/fight @the-choirs-camp]] is two @[ash-acolyte]{ash acolytes}, Brother Flue and Sister Tinder, and two @[cinder-rat]{cinder rats}. After [[/skill stealth]], Shift-click the fight and press **Surprise** before you start it.

      They are more frightened than they admit: their cantor went to bless the hatchling, and only his hat came back. Visitors who claim to be pilgrims, with [[/check cha]], are given tea: [[/treasure @the-choirs-camp]]{Settled without a fight}. Befriended or beaten, the two reveal that the cantor put the cold stone behind the nest, and that the offering room is trapped and they no longer remember which chest is theirs.

      [[/treasure @singers-chest]] holds 30 GP, a @[healing-potion] and eleven blunt chisels.

      The north door leads to room 8. The east door, to room 6, is locked. It yields to the brass key from room 2, [[/skill locks]] or [[/skill force]]: right-click it on the map to unlock it.
  - name: 6. The Offering Room
    text: |
      > Two chests stand in a round bubble in the rock. The northern one is plain and dusty. The southern one gleams with brass, and its lid curves up a little at the corners. A line of soot crosses the floor just inside the door.

      **Trap:** a wire above the soot tips a pan of coals from over the lintel. It falls on the first hero in: [[/trap dex 1d6 fire]]. Anyone who looks up or pokes ahead finds it, as does [[/skill search]]. Stepping over the wire is easy, and [[/skill devices]] takes it down.

      [[/fight @the-handsome-chest]] is a @[grinning-coffer]. [[/skill listen]] hears it breathe. It bites from surprise if touched, and waddles over if it is ignored for the other one. A coin on its tongue sends it to sleep: [[/treasure @the-handsome-chest]]{Settled without a fight}.

      [[/treasure @plain-chest]] holds 120 GP, a @[steel-sword] and a @[raw-meteor-crystal].
  - name: 7. The Quiet Spring
    text: |
      > The door shuts, and the thudding stops. Pale crystals chime above a pool of clear, cold water. A girl of ten is sitting beside it with a lantern and a stick of chalk.

      [[/say @pim: I'm not lost. I'm mapping. Have you got any more chalk?]]

      [[/quest @the-lamplighters-girl: 1]]

      **This room is safe.** No monster enters, so ignore encounter checks here, even overnight. The first drink from the pool restores all of a hero's hit points and mana; it works once for each hero, and not from a bottle: [[/heal all]].

      **Pim** ran from the bats and has been living on the mole's biscuits. She will wait here or be walked home. Her map, drawn on the wall, shows rooms 1 to 4 and a lake marked TOO HOT. [[/say @pim]] tells how a singer crossed it.

      [[/skill search]], or simply wading in, finds something on the bottom: [[/treasure cure, mana potion]].
  - name: 8. The Scalding Mere
    text: |
      > Emberwick's spring crosses this cavern from wall to wall at a rolling boil. Through the steam you can see a door on the north shore, between clumps of violet crystal. Someone has daubed on the floor: THE FAITHFUL WALK ON WINTER.

      **Puzzle:** the water is ten feet across, and wading it deals [[/damage 1d6 fire]]. [[/check int]] recognises the blue grit along the shore as burnt-out ice crystals.

      - Any ice, such as @[frost] or a weapon under @[chill], freezes a bridge with no roll. It lasts six dungeon turns.
      - One hero can edge along the wet wall with [[/skill climb -1]] and fix a rope for the others. A failure is a fall into the water.
      - For a handful of iron, Mister Clinker will lend his half a plough as a bridge.

      [[/fight @shore-urchins]]: two of the clumps are @[shard-urchin]{shard urchins}. They shoot at the first footstep on their shore. [[/skill search]] sees them shuffle, in time to shoot first, or to roll them into the water with a pole: [[/treasure @shore-urchins]]{Settled without a fight}.

      The north door is hot to the touch and shakes with each heartbeat. Ask the players whether they are ready, and who is carrying the ice.
  - name: 9. The Cradle
    text: |
      > The heart of the star is a furnace. In a nest of melted gold lies something as big as a cottage, all neck and elbows, with half an eggshell on its head. Its heart glows through its ribs.

      [[/quest @cool-the-well: 1]]

      [[/fight @the-cradle]] is the @[pyre-hatchling]. It ignores fire and takes double damage from ice. Hint at this: it keeps well away from the frosted east door. **Act for this monster**, or **Auto**, plays these rounds for you.

      | Round | What it does |
      | --- | --- |
      | 1 | Pecks with Egg Tooth, at someone in the melee if it can. |
      | 2 | Nothing but breathe in. Read the warning below. |
      | 3 | **First Cry:** 1d6 fire damage to everyone still in the melee, or half on a miss. |
      | 4 | Pants, and loses its turn. After this it pecks and spits. |

      > It rears up and breathes in, and in, and in. Its ribs turn from red to white. Your cloaks stream toward its mouth. Anyone standing close has one moment to do something about it.

      Heroes who move to range escape the cry. Any ice damage during the breath spoils it altogether, and so does jamming the eggshell over its face with [[/check str]]. It is too big for the doors, so the party can always retreat.

      **Another way:** a hero who slips past with [[/skill stealth]] can fetch the cold stone from room 10. Pressed to the hatchling's chest with [[/check dex]], it stills the fire as surely as a last blow: [[/treasure @the-cradle]]{Settled without a fight}.

      > The glow sinks to red, then to nothing. The great body falls in like a burnt log. For the first time since you came here, it is quiet.

      Either way, they prise 200 GP and the cantor's @[ember-wand] from the nest. [[/quest @cool-the-well: 2]]
  - name: 10. The Cold Heart
    text: |
      > Your breath smokes. Snow is falling from the roof of this little cave, and it has drifted around a blue stone the size of a fist. Inside the stone, very small and very far away, something with tusks lifts its head and begins to walk toward you.

      This is the nexus @[hrim]. He kept the egg asleep for years, believing it to be a calf of his herd, and he is lonely. Whoever picks up the stone hears a voice like a glacier shifting.

      [[/treasure hrim]] [[/say Hrim: Small. Bald. Never mind. You are mine now.]]

      Any caster can summon Hrim for 1 mana once the nexus is set in a focus, which is done in town. If the hatchling still lives, he asks to be held against its heart (see room 9).

      The cantor's chest is frozen shut, and opens to any flame or [[/skill force]]. [[/treasure @cantors-chest]] holds 80 GP, a @[wand] and a star chart with three more craters circled in red.
  - name: Back to town
    text: |
      [[/travel @emberwick]]

      > By the time you reach the gate, snow is settling on the ridge again. The bucket comes up from the well so cold that the reeve drops it. Somebody starts ringing the bell, and every lamp in Emberwick is lit, though it is the middle of the afternoon.

      [[/say @odile-tallow: Cold! Cold as a bailiff! And two hundred and nine souls again. Thank you. I shall have to count it all twice.]]

      1. Pay the rewards: [[/quest @cool-the-well: done]] and [[/quest @the-lamplighters-girl: done]]. Pim has already begun telling it her way.
      2. On the party sheet, press **Split the purse**. Players take what they want from its **Stash**.
      3. Casters set crystals in their foci, and @[hrim] too.
      4. Press **Town turn**. Everyone recovers, and the shop gets new stock.
      5. Press **End session**, which shares out the XP.

      If the party gives up, the well boils dry in two town turns and the hatchling comes down to look for more to eat.

      If they missed the cantor's chest in room 10, Pim has dragged it home, and it has thawed: open it from that page. Its star chart marks three more eggs, and the Ashen Choir knows of them too. The story goes on in [[/chapter 2]].
