name: The Wood That Lost Its Colours
chapter: 4
brings: [prism-wood, the-prism-wood]
pages:
  - name: Running the chapter
    text: |
      The egg that fell in the Prism Wood hatched a grub, and the grub has spun a @[prism-chrysalis]. It needs colour to build its wings, and the Choir has walled it in to make it scream. The wood's creatures have bottled what colour is left, to keep it safe, so it is reaching further and further for more.

      ## The colours

      The whole wood is grey, and so is everyone who enters it. There are three jars, in rooms 3, 4 and 5, to be won in any order. **Whoever opens a jar for a moment brings that colour back to the room**, and each has a use.

      | Jar | While it is open |
      | --- | --- |
      | Red | Things are warm. Animals calm down, and sleepers wake |
      | Green | Things grow. A vine becomes a ladder or a bridge |
      | Blue | Things are far away. Whatever is hidden stands out |

      Let any good idea with a jar work without a roll. The map is grey too, until room 9 is won or settled.

      ## Setting out

      The wood is a day from Emberwick or Highglass.

      [[/travel @prism-wood]] [[/scene @the-prism-wood]]
  - name: 1. The Grey Eaves
    text: |
      > The trees are glass, and every leaf is the colour of dishwater. So is the sky. So, when you look down, are you. A thread as fine as a hair has fastened on your sleeve, and it is gently sucking.

      The threads are harmless, and all lead north. Paths run west, north and east.

      - [[/skill listen]] hears yapping to the west, and snoring to the east.
      - [[/skill search]] finds a splendid feather, gone grey, with a note pinned to it: "Not worth it. Ruined a hat. J.C." Under it is [[/treasure 25 GP, smelling salts]].
  - name: 2. The Hermit's Clearing
    text: |
      > An old man is sitting beside a small fire with his eyes shut. Ivy has got as far as his knees. Behind him, a gate of thorns as thick as barrels shuts off the north, and all the threads run through it. It has three empty sockets.

      **This room is safe**, and the party can sleep here.

      [[/say @old-mossop: You are making a great deal of noise, for grey people. It wants three colours, and it will go on drinking until it gets them or somebody kills it. Either would be restful.]]

      [[/quest @the-prism-chime]] [[/say @old-mossop]]: he knows who has the jars.

      The gate opens to all three jars, and gives them back. It can also be hacked through, with [[/skill force]] and [[/trap dex 1d4]], or passed by the cantor's tunnel from room 8. Right-click it on the map to unlock it. [[/quest @the-prism-chime: 1]]

      ## Sit still

      [[/quest @sit-still]] He will teach a hero who sits with him for six dungeon turns. Tempt them three times, with an itch, a dropped coin and a friend's cry for help, and ask for [[/save wis]]. Getting up for the friend is the right answer, whatever the die says. [[/quest @sit-still: done]] unlocks the @[summit-master].
  - name: 3. The Foxes' Larder
    text: |
      > After so much grey it hurts to look at: a heap of apples, ribbons and toadstools, red as a shout, with a jar on top. Four foxes are rolling in it. Their tails drip.

      [[/fight @the-foxes-larder]] is four @[hue-thief]{hue thieves}. They run as soon as it goes badly, and leave the jar.

      They will trade it for anything brighter. A flame will do, or a spell crystal, or a look inside another jar. Or a hero can lift it while they roll, with [[/skill stealth]]. [[/treasure @the-foxes-larder]]{Settled without a fight}

      Under the heap is [[/treasure @foxes-hoard]]. A path leads north, toward some dreadful music.
  - name: 4. The Bandstand
    text: |
      > A ring of briars is in full green leaf. On a stump in the middle, three small thorny people are playing three different tunes. They use a jar as a drum.

      [[/say @the-first-piper: Critics! Good! Three rounds: loudest, saddest and fastest. Win two, and you keep the green. Lose, and you stay for the encore. | We accept | Just give us the jar]]

      [[/quest @the-pipers-contest]] A different hero must play each round, on anything at all: [[/check con +2]] for loudest, [[/check cha +2]] for saddest and [[/check dex +2]] for fastest. A player who really performs needs no roll. [[/treasure @the-briar-band]]{Settled without a fight}

      The encore is [[/fight @the-briar-band]], with three @[thorn-piper]{thorn pipers}. They count that as music too, so either victory will do. [[/quest @the-pipers-contest: done]] unlocks the @[scarlet-virtuoso].

      The **blue** jar, or [[/skill search]], shows a hidden way north to room 7. Click it on the map to open it.
  - name: 5. The Owl's Pool
    text: |
      > A pool lies here like a piece of fallen sky. Around it stand a deer, a badger and a tinker, each in a block of amber, each looking surprised. High in a dead tree, something golden is sitting on a jar.

      [[/fight @the-collector]] is an @[amber-owl] and a @[prism-spider]. The spider's lines cross the shore: [[/trap dex prone]] for whoever rushes in.

      The owl wants things that will keep. It gives up the jar for something rarer, such as a riddle that it hasn't heard, with [[/check int]]. The **red** jar makes it doze, and the **green** grows a way up behind it. [[/treasure @the-collector]]{Settled without a fight}

      Fire, or the **red** jar, frees the tinker. He has been here since spring, and pays what he has: [[/treasure 30 GP, tinderbox, mana potion]].

      A gate leads north to room 8.
  - name: 6. The Bear's Hollow
    text: |
      > A bear with a back full of crystals lies across the path, with its paws over its ears. From the north comes a steady chink, chink, chink. One of the crystals has a chisel stuck in it.

      [[/fight @the-bears-hollow]] is a @[geode-bear], if anyone treads on it or makes a noise. [[/skill stealth]] gets past.

      Drawing the chisel takes [[/check wis]], or no roll with the **red** jar open. The grateful bear shakes off [[/treasure 2 raw meteor crystals]], and goes to have a word with room 8, which is then empty. [[/treasure @the-bears-hollow]]{Settled without a fight}
  - name: 7. The Last Bright Place
    text: |
      > No thread has found this glade. The grass is green, the water is blue, and your hands are the colour of hands. In a hollow stump, a stone is shining so hard that you can see its light through the wood.

      [[/say Aurevane: I have kept this much. It isn't a great deal. If you mean to give the rest back, I should like to come and see that.]]

      [[/treasure @sunlit-stump]] holds the nexus @[aurevane]. **This room is safe**, and the party can sleep here.
  - name: 8. The Cantor's Dig
    text: |
      > Grey people in grey robes are hard to see, but you can hear the chisels. They have cut a tunnel through the thorns to the west. A tall one is listening at it with a tuning fork, and writing in a book.

      [[/fight @the-cantors-dig]] is Cantor Soot, an @[ash-cantor], and her diggers. She has already written down the note, and wants only to go home. She leaves if she is offered a way past the owl, or frightened with [[/check cha]]. [[/treasure @the-cantors-dig]]{Settled without a fight}

      Her book says that they starved the chrysalis on purpose, and that fire's smoke blinds its wings.

      Her chest is locked and trapped. [[/show @choirs-pay-chest]] lets the players try it, and [[/treasure @choirs-pay-chest]] opens it.

      The tunnel is a crawl that comes out in room 9. Move the tokens there yourself.
  - name: 9. The Oldest Oak
    text: |
      > Every thread in the wood ends here, at a jewel as tall as a house, hanging from a bough. Colours crawl about inside it, never enough to fill it. It is making a thin, high sound, and has been for weeks.

      [[/fight @the-oldest-oak]] is the @[prism-chrysalis]. When it breaks, the @[prism-imago] comes out half-made and furious. It flies, so it is out of the melee until it strikes. Any fire while it spreads its wings spoils its Rose Window.

      **Another way:** pour all three jars into it. Each takes an action and [[/check dex +2]] to get past the threads, in a fight or out of one. A miss spills nothing. [[/treasure @the-oldest-oak]]{Settled without a fight}

      > Wings open over the wood, and the sun comes through them. Colour falls like rain. It runs down the trees, across the grass and up your legs, and it doesn't stop at the edge of the forest.

      If they killed it, the colour bursts out just the same, but nothing flies away. Either way they have the Prism Chime, and [[/treasure @things-in-the-threads]].

      [[/quest @the-prism-chime: done]] [[/travel @highglass]] Then turn to the page for after this crater, in [[/chapter 2]].
