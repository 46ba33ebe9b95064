name: The Three Red Circles
chapter: 2
brings: [emberwick, stiltmarket, highglass]
pages:
  - name: Running the chapter
    text: |
      This chapter opens Crater Country. Play **The chart** and **The woman in the hat**, and then let the players choose a crater. Come back here for the towns, and after each crater. It takes about an evening to begin with.

      ## What is going on

      The Meteorfall was a laying. The mother, the **Broodstar**, has circled the world ever since, looking for her eggs. The Ashen Choir is hatching them to make them cry, and writing down the notes. Sung together, those will call her down, and that will be the end of everything. Its leader, Precentor Ossery, thinks of this as a kindness.

      Each shell has one piece that rings with its hatchling's note: a **chime**. The Choir needs only to hear them. The party needs to hold all three, since in another order they are a lullaby.

      ## The three craters

      They can be played in any order, and their fights grow with the party's levels. Each takes about two evenings. Import one when the players choose it.

      | Chapter | The way there | Its idea |
      | --- | --- | --- |
      | [[/chapter 3]] | Stiltmarket, then a day by punt | A tide that the party can turn |
      | [[/chapter 4]] | A day from Emberwick or Highglass | Three stolen colours, in any order |
      | [[/chapter 5]] | Highglass, then a day over the glass | Two halves that mirror each other |

      The party should reach level 2 in its first crater, and level 3 in its last.

      ## Travel

      The region is on the party sheet's **Map** tab: click a place to go there. A day on the road takes a ration each. If something stops them on the way, deal with it and press the same travel button again. Some wanderers are too strong for a young party, so roll a **Reaction**, and let them see trouble coming.
  - name: The chart
    text: |
      > Granny Sloe spreads the chart on her table, and weighs the corners down with a cat. She looks at the three red circles for a long time. For once, she waits until you have finished asking.

      [[/say @granny-sloe: Eggs, all three. One in the drowned farms, one in the wood with rainbows in it, and one under the glass plain. Somebody is going round waking them, and I'd like to know what for.]]

      Give the quest, [[/quest @the-star-chart]], and put the craters on the players' map: [[/show @drowned-belfry]], [[/show @prism-wood]] and [[/show @mirror-deep]].

      Each hero has heard one thing.

      1. The sea is coming inland at Saltney, a field a day. A bell rings there at night.
      2. The Prism Wood has gone grey, and the grey is spreading.
      3. In Highglass, people are losing their reflections.
      4. The astronomer at Highglass pays for pieces of eggshell, but only those that ring.

      On their way out of the gate, the reeve catches up with them.

      [[/say @odile-tallow: Eleven carts have gone out this week, and eleven have come back with no wheels. There's a woman on the road in a hat. She is asking for you.]]

      [[/quest @the-road-tax]]
  - name: The woman in the hat
    text: |
      > A mile out of town, a wall of cartwheels has been built across the road. A woman is sitting on top of it, eating one of your apples. You had not noticed that it was missing.

      [[/say @jessamy: You'll be the people with the chart. The Choir is paying me very well to find out how much you know, and where you are going with it. Shall we do this the dull way or the fun way? | The dull way | The fun way]]

      **The fun way** is [[/fight @crakes-toll]]. @[jessamy-crake] trips, jabs and throws pepper. A weapon's hit while she juggles the egg makes her drop it. She fights to first blood and then a little further, and at 0 HP she is only beaten.

      **The dull way** is any of these. [[/treasure @crakes-toll]]{Settled without a fight}

      - Let her copy the chart. She clears the road, and pays.
      - Give her a false copy, with [[/check int]]. She will mention it next time.
      - Point out to her hired help that they haven't been paid, with [[/check cha]].

      However it ends, she has seen enough of the chart to remember it.

      [[/say @jessamy: Three circles. Lovely. I never lose, you know. I sometimes leave early.]]

      She leaves early. [[/quest @the-road-tax: done]]

      Now ask the players where they are going.

      - **The Drowned Belfry:** [[/travel @stiltmarket]], which has a page here, and then [[/chapter 3]].
      - **The Prism Wood:** go straight to [[/chapter 4]].
      - **The Mirror Deep:** skirt the wood with [[/travel @prism-wood]] and [[/travel @highglass]], which has a page here. Then play [[/chapter 5]].

      Between later craters, take them along the roads on the party sheet's **Map** tab. A journal's travel button skips the journey when no single road leads there.
  - name: Stiltmarket
    optional: true
    text: |
      > The road becomes a causeway, the causeway becomes a plank, and there is the town, standing in the fen on a thousand legs. Washing hangs between the chimneys. A child goes by underneath you in a barrel.

      @[world:stiltmarket] sells potions and white magic. [[/say @maud-heronshaw]]: she runs the ferry and the town, and will take the party to the Drowned Belfry ([[/chapter 3]]).

      ## Rot in the stilts

      [[/say @maud-heronshaw: Every night our legs ring like a wedding, and every morning we're an inch lower. I'd go and look, but somebody has to be on top.]]

      [[/quest @rot-in-the-stilts]]

      > Under the town it is all black water and dripping. Something has peeled the copper from the piles in neat spirals. Ahead, two church bells are slowly climbing a post.

      [[/quest @rot-in-the-stilts: 1]] Crossing the slimy beams takes [[/skill climb]], or a ducking.

      [[/fight @under-the-stilts]] is @[bell-snail]{bell snails}, driven out of Saltney, and the eel that follows them for scraps. A ring of salt around each pile sends them away. So does a better bell, and [[/skill search]] finds one in the mud. [[/treasure @under-the-stilts]]{Settled without a fight}

      [[/quest @rot-in-the-stilts: done]]
  - name: Highglass
    optional: true
    text: |
      > You see Highglass an hour before you reach it, and have to shade your eyes. Every roof is a skylight. Behind it the desert lies flat and green and shining, all the way to the edge of the world.

      @[world:highglass] sells steel, foci and black magic. [[/say @doctor-azimuth]]: she watches the Broodstar, and sends the party to the Mirror Deep ([[/chapter 5]]).

      ## The runaway heavens

      This suits level 2.

      [[/say @tomas-frit: I only oiled it. Now it's in the market, putting everything in orbit. Stop it without bending it, and I'll teach anyone you like how spells really work.]]

      [[/quest @the-runaway-heavens]]

      [[/fight @market-day-in-orbit]] is the @[walking-orrery]. It ignores anyone who walks round it in a steady circle, which takes [[/check dex]]. From there, [[/skill devices]] or [[/check int]] adds the missing star to its heavens, and it stops, satisfied. [[/treasure @market-day-in-orbit]]{Settled without a fight}

      [[/quest @the-runaway-heavens: done]] unlocks the @[mana-engineer].

      ## The weathercock thief

      This suits level 3.

      [[/say @sergeant-pike: There were thirty of us in the sky watch. Now there's me, one knee, and a heron on the observatory. Get above it, and I'll show you how we used to come down.]]

      [[/quest @the-weathercock-thief]] The dome takes [[/skill climb]], in a gale. A slip is [[/trap dex 1d6]]. [[/quest @the-weathercock-thief: 1]]

      [[/fight @the-nest-of-vanes]] is the @[thunder-heron]. It is trying to hatch a humming stone. Swap that for anything round and shiny, with [[/skill steal]] or [[/skill stealth]], and it carries the new egg off in triumph. [[/treasure @the-nest-of-vanes]]{Settled without a fight}

      [[/quest @the-weathercock-thief: done]] unlocks the @[dragoon], and pays the stone, which is the nexus @[tessarak].
  - name: After the first crater
    text: |
      [[/quest @the-star-chart: 1]]

      Play this on the next road out of town.

      > The road runs through a roofless farm. On its gate hangs a hat. While you are looking at the hat, somebody behind you coughs politely.

      [[/say @jessamy: The Choir had a man behind a bush with a tuning fork, so they've got their note. But they'd pay double for the chime itself, and I have expensive feet. | Come and get it | What do they want it for?]]

      [[/fight @crakes-ambush]]. She has brought better help. If she wins she takes the chime and nobody's life. It comes back by post a week later, with a note: "It won't stop ringing at night."

      She has never asked what the Choir wants. A hero who makes her wonder, with [[/check cha]] or by describing what was in the crater, spoils her appetite for the fight. [[/treasure @crakes-ambush]]{Settled without a fight}

      [[/say @jessamy: They did say that I needn't worry about spending it. I thought that was a compliment.]]
  - name: After the second crater
    text: |
      [[/quest @the-star-chart: 2]]

      Play this in whichever town the party next sleeps in.

      > You wake to singing. The street is full of grey robes and torches, and two iron figures are knocking on the door of the inn, quite gently, with a battering ram. Overhead there is a new star. It is much too large.

      [[/fight @the-choir-comes-calling]] is @[ash-deacon]{ash deacons}. They obey anyone who seems to outrank them, so a robe and [[/check cha]] will send them home. So will the whole town at its windows with buckets, if a hero thinks to rouse it. [[/treasure @the-choir-comes-calling]]{Settled without a fight}

      If the party loses, the town drives them off, and the chimes are safe. Either way, they leave a letter.

      [[/say The letter: Dear friends. I am sorry that you have been put to so much trouble. It will all be over soon, for everybody, and I do hope that you will be somewhere with a view. Ossery, Precentor.]]
  - name: After the last crater
    text: |
      [[/quest @the-star-chart: 3]] [[/travel @highglass]]

      > Doctor Azimuth hangs the three chimes in her window and strikes them: low, high, middle. Every dog in Highglass howls. Far up in the daylight, something turns over.

      [[/say @doctor-azimuth: That is a child calling for its mother. The Choir has all three notes and a volcano to sing them through. If she lands, there will be no more ground. But listen. High, middle, low. What does that sound like to you?]]

      It sounds like the start of every lullaby that they have ever heard.

      [[/quest @the-star-chart: done]]

      Give them a **Town turn** to spend their gold and finish their errands. Those of level 3 can take any upgrade class that they have earned. Then go on to [[/chapter 6]].
  - name: The mile of fire
    optional: true
    text: |
      The largest egg hatched long ago. Let the party see the @[comet-wyrm] cross the sky now and then. One night on the glass plain, it lands.

      [[/say @comet-wyrm: EXCUSE ME. I AM LOOKING FOR THE WAY UP. I HAD IT A MOMENT AGO.]]

      With all three chimes, or after the last chapter, the heroes can point out its mother. It leaves them the tip of its tail. [[/treasure @the-mile-of-fire]]{Settled without a fight}

      Otherwise it sighs and flies on. [[/fight @the-mile-of-fire]] is there for those who insist. It is deadly even at level 3, so show them its forecast first.
