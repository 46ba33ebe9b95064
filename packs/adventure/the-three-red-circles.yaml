name: The Three Red Circles
chapter: 2
brings: [emberwick, stiltmarket, highglass, granny-sloe, odile-tallow]
pages:
  - name: Running the chapter
    text: |
      This chapter is everything between the craters. This page plays on each arrival in a town, runs whichever scenes are due, and then lets go. Played by hand, it takes the party to be in Emberwick.

      The Meteorfall was a laying. The mother, the **Broodstar**, has circled the world ever since, looking for her eggs. The Ashen Choir wants her children's three notes, which will call her down and end everything. Its leader, Precentor Ossery, thinks of this as a kindness.

      A hatchling gives its true note only as it is killed or set free, and the Choir can do neither. So it left a chart where some heroes would find it. Each shell has one piece that keeps the note, a **chime**. In another order, the three are a lullaby.

      The craters are chapters 3, 4 and 5, in any order. The party should reach level 2 in its first, and level 3 in its last. If you run one by hand, finish its quest, and this page catches up and takes the hatchling for slain. If you run more by hand, press [[/set falseNote]] when the party spoils the last note, and [[/set ending dawn]] after the finale.

      - [[/if not town]] [[/set chart]] [[/set circlesAt emberwick]]
      - [[/if town is stiltmarket]] [[/set circlesAt stiltmarket]]
      - [[/if town is highglass]] [[/set circlesAt highglass]]
      - [[/set town off]] [[/set circlesBusy off]]
      - [[/if quest @the-brine-chime done and not brine]] [[/set brine slain]] [[/set craters +1]]
      - [[/if quest @the-prism-chime done and not prism]] [[/set prism slain]] [[/set craters +1]]
      - [[/if quest @the-mirror-chime done and not mirror]] [[/set mirror slain]] [[/set craters +1]]
      - [[/if brine and not first]] [[/set first brine]]
      - [[/if prism and not first]] [[/set first prism]]
      - [[/if mirror and not first]] [[/set first mirror]]
      - [[/if craters or quest @the-star-chart active or quest @the-star-chart done]]
        - [[/set chart]] [[/set circlesRead]] [[/quest @the-star-chart]]
        - [[/show @drowned-belfry]] [[/show @prism-wood]] [[/show @mirror-deep]]
      - [[/if (craters or beaten @crakes-toll) and quest @the-road-tax active]] [[/quest @the-road-tax: done]]
      - [[/if beaten @crakes-ambush or betrayed]] [[/set circlesAmbush]]
      - [[/if beaten @the-choir-comes-calling and not circlesNight]] [[/set circlesAmbush]] [[/set betrayed]]
      - [[/if quest @the-star-chart done]] [[/set circlesAmbush]] [[/set betrayed]] [[/show @ash-cathedral]]
      - [[/go #What is due]]

      ## What is due

      - [[/if not chart or ending]] [[/end]]
      - [[/if craters = 2 and not brine]] [[/set circlesLast brine]]
      - [[/if craters = 2 and not prism]] [[/set circlesLast prism]]
      - [[/if craters = 2 and not mirror]] [[/set circlesLast mirror]]
      - [[/if circlesAt is emberwick and not circlesRead]] [[/go The chart]]
      - [[/if circlesAt is emberwick and not craters and not quest @the-road-tax done]] [[/go The woman in the hat]]
      - [[/if craters >= 1]] [[/quest @the-star-chart: 1]]
      - [[/if craters >= 1 and not circlesAmbush]] [[/go After the first crater]]
      - [[/if craters >= 2]] [[/quest @the-star-chart: 2]]
      - [[/if craters >= 2 and not betrayed]] [[/go After the second crater]]
      - [[/if craters >= 3]] [[/quest @the-star-chart: 3]]
      - [[/if circlesAt is highglass]]
        - [[/if craters >= 3 and not quest @the-star-chart done]] [[/go After the last crater]]
        - [[/if not circlesWyrm and not beaten @the-mile-of-fire and (craters >= 3 or not circlesBusy)]] [[/go The mile of fire]]
        - [[/if wyrm and quest @the-star-chart done and not beaten @the-mile-of-fire]] [[/go The mile of fire#The way up]]
      - [[/go #Where next]]

      ## Where next

      - [[/exit]] [[/picture]] [[/music]]
      - [[/if circlesAt is stiltmarket and not brine]] [[/once]]
        - [[/if craters < 2]] [[/say @maud-heronshaw: The sea has taken nine fields in nine days, and we're the twelfth.]]
        - [[/else]] [[/say @maud-heronshaw (angry): I said that we'd be the twelfth field. You're standing on the roof of it.]]
        - [[/say @maud-heronshaw: I'll punt you to Saltney, but I won't land. I had an aunt there, and I'm afraid she'd ask me in.]]
      - [[/if circlesAt is highglass and not mirror]] [[/once]]
        - [[/say @doctor-azimuth (startled): I went to do my hair this morning, and I wasn't there. That makes dozens of us. They all walked off to the east.]]
        - [[/say @doctor-azimuth: They went to the Mirror Deep. And if you should see a book down there, written backwards, I want it.]]
      - [[/if circlesAt is emberwick and craters = 2 and not prism]]
        - [[/say The grey has come down from the wood as far as the palisade. Every lamp in Emberwick is lit, and they give a light like porridge.]]
      - [[/if craters < 3]]
        - [[/if circlesAt is emberwick]]
          - [[/if not prism]] [[/say The Prism Wood is a day from here, on the Highglass road.]]
          - [[/if not brine]] [[/say For the Drowned Belfry, take the fen road to Stiltmarket. It is two days, and then one by punt.]]
          - [[/if not mirror]] [[/say For the Mirror Deep, go past the wood to Highglass, and a day beyond.]]
        - [[/if circlesAt is stiltmarket]]
          - [[/if not brine]] [[/say The Drowned Belfry is a day from here, by punt.]]
          - [[/if not prism]] [[/say The Prism Wood lies between Emberwick and Highglass. Either town is two days from here.]]
          - [[/if not mirror]] [[/say For the Mirror Deep, go to Highglass, and a day beyond.]]
        - [[/if circlesAt is highglass]]
          - [[/if not mirror]] [[/say The Mirror Deep is a day from here, over the glass.]]
          - [[/if not prism]] [[/say The Prism Wood is a day from here, on the Emberwick road.]]
          - [[/if not brine]] [[/say For the Drowned Belfry, go two days to Stiltmarket, and one more by punt.]]
      - [[/if craters >= 3 and not quest @the-star-chart done]]
        - [[/if circlesAt is stiltmarket]] [[/say @maud-heronshaw: Pigeon from Doctor Azimuth. "Come to Highglass at once. Bring whatever rings." It's two days. I'm keeping the pigeon.]]
        - [[/else]] [[/say @odile-tallow: Four letters from Doctor Azimuth, all the same. You are to go to Highglass, past the wood, and take whatever rings.]]
      - [[/if quest @the-star-chart done]] [[/say The Ash Cathedral is two days north of Highglass. Spend your gold and finish your errands first.]]
  - name: The chart
    text: |
      [[/enter @granny-sloe]]

      > Granny Sloe spreads the chart on her table, and weighs the corners down with a cat. She looks at the three red circles for a long time. For once, she waits until you have finished asking.

      [[/say @granny-sloe: Eggs, all three. One in the drowned farms, one in the wood with rainbows in it, and one under the glass plain. Somebody is going round waking them, and I'd like to know what for.]]

      [[/go #Questions]]

      ## Questions

      - [[/choice Ask about the drowned farms]] [[/once]]
        - [[/say @granny-sloe: Saltney. The sea is coming inland there, a field a day, and a bell rings at night. Stiltmarket is next in the queue.]] [[/go #Questions]]
      - [[/choice Ask about the wood]] [[/once]]
        - [[/say @granny-sloe: Gone grey, and it's spreading. So have I, but I kept it to myself.]] [[/go #Questions]]
      - [[/choice Ask about the glass plain]] [[/once]]
        - [[/say @granny-sloe: In Highglass they're losing their reflections. The astronomer there wants eggshell, but only the bits that ring. Chimes, she calls them.]] [[/go #Questions]]
      - [[/choice Ask which should come first]] [[/once]]
        - [[/say @granny-sloe (sad): Whichever you like. But they're all growing, and somebody lives next door to the one you leave till last.]] [[/go #Questions]]
      - [[/choice Roll up the chart]]

      [[/say @granny-sloe: Very clear, isn't it? They've even put in the inns. I never knew a secret so well labelled.]]

      [[/set circlesRead]] [[/quest @the-star-chart]] [[/show @drowned-belfry]] [[/show @prism-wood]] [[/show @mirror-deep]] [[/exit]]

      [[/go Running the chapter#What is due]]
  - name: The woman in the hat
    text: |
      @[jessamy-crake] is paid to make the chart seem worth having, though she doesn't know it. Her trust, `jessamy`, can go up once here, once at her ambush and once after the second crater.

      - [[/once]] [[/heal all]] [[/say You sleep late at the Snuffed Candle. The reeve is waiting at the foot of the stairs.]]
      - [[/say @odile-tallow (angry): Eleven carts have gone out this week, and eleven have come back with no wheels. There's a woman on the road in a hat. She is asking for you.]]
      - [[/say @odile-tallow: If she starts juggling an egg, hit her with a weapon, quickly. Six carters stopped to watch, and they are still sneezing.]]
      - [[/quest @the-road-tax]] [[/picture plains]] [[/music travel]] [[/enter @jessamy]]

      > A mile out of town, a wall of cartwheels has been built across the road. A woman is sitting on top of it, eating one of your apples. You had not noticed that it was missing.

      [[/say @jessamy (glad): You'll be the people with the chart. The Choir is paying me very well to find out where you are going with it. Shall we do this the dull way or the fun way?]]

      [[/go #The toll]]

      ## The toll

      - [[/choice Let her copy the chart]]
        - [[/say @jessamy (startled): What, just like that? Nobody has ever simply shown me. I'd prepared a speech.]]
        - [[/say She copies it on her cuff, and insists on paying. She seems a little put out to have been trusted.]]
        - [[/set circlesToll copy]] [[/settle @crakes-toll]]{The dull way} [[/go #Trusted]]
      - [[/choice Draw her a false copy]] [[/once]]
        - [[/check int]]
          - [[/pass]] [[/say You move all three circles into a bog. She pays handsomely, and blows on the ink.]] [[/set circlesToll forged]] [[/settle @crakes-toll]]{A forgery} [[/go #She leaves early]]
          - [[/fail]] [[/say @jessamy: That's very pretty. You have put the sea on a hill.]] [[/go #The toll]]
      - [[/choice Ask her men when they were last paid]] [[/once]]
        - [[/check cha]]
          - [[/pass]] [[/say There is some counting on fingers. Then the hired help holds a meeting, and rolls the wall back to town.]] [[/set circlesToll strike]] [[/settle @crakes-toll]]{A strike} [[/go #She leaves early]]
          - [[/fail]] [[/say The hired help: She says it's good experience.]] [[/go #The toll]]
      - [[/choice Steal the apple back]] [[/if party has thief]]
        - [[/say She bites on nothing. Your thief is holding the apple, her purse and one of her earrings, and hands back the earring.]]
        - [[/say @jessamy (glad): Oh, that was lovely. I didn't feel a thing. No toll for the trade.]]
        - [[/set circlesToll apple]] [[/settle @crakes-toll]]{Professional courtesy} [[/go #Trusted]]
      - [[/choice The fun way]]
        - [[/set circlesToll fought]] [[/exit]]
        - [[/fight @crakes-toll]]
          - [[/choice Kick out the bottom wheel]] [[/once]]
            - [[/check str]]
              - [[/pass]] [[/say The wall leaves in forty-four directions, and takes her with it.]] [[/damage 2d6 to Jessamy Crake]] [[/stun Jessamy Crake]]
              - [[/fail]] [[/say It is a very well made wheel.]]
          - [[/won]] [[/go #The hat]]
          - [[/fled]] [[/say She doesn't chase you. She has read the chart over your shoulder as you ran, and her men are already unstacking the wall.]] [[/go #She leaves early]]
          - [[/lost]] [[/heal 1]] [[/say You wake in a row in the shade. The wall has gone. The chart has been read, neatly folded, and put back.]] [[/go #She leaves early]]

      ## The hat

      [[/enter @jessamy]]

      > She sits down in the road. The hat rolls in a wide circle, and falls over at your feet. She is trying hard not to look at it.

      - [[/choice Dust it off and hand it back]]
        - [[/say @jessamy (startled): Oh. Thank you. People generally jump on it.]] [[/go #Trusted]]
      - [[/choice Keep the feather]]
        - [[/say @jessamy (angry): That came off a very rare bird, who was using it at the time. I shall want it back.]] [[/set circlesToll feather]] [[/go #She leaves early]]

      ## Trusted

      [[/once]] [[/set jessamy +1]]

      [[/go #She leaves early]]

      ## She leaves early

      [[/say @jessamy (glad): Three circles. Lovely. I never lose, you know. I sometimes leave early.]] [[/exit]]

      > She leaves early. By noon you are back in Emberwick, where the reeve counts the wheels in at the gate, twice.

      [[/quest @the-road-tax: done]] [[/go Running the chapter#What is due]]
  - name: After the first crater
    text: |
      Jessamy's ambush. Where it is depends on the first crater, and how it can end depends on the toll.

      - [[/set circlesBusy]] [[/heal all]]
      - [[/say You have a wash, clean bandages and something to eat. Under the boiled egg is a note. "More eggshell for sale, a mile out of town. Bring yours, to compare. A Friend."]]
      - [[/if first is brine]]
        - [[/picture marsh]]
        - [[/say The sea has gone home, and left a barge in a turnip field. On its tiller hangs a hat. While you are looking at the hat, somebody behind you coughs politely, and squelches.]]
        - [[/if brine is spared]] [[/say @jessamy: Forty feet of serpent went by me, wagging. And there was a man in the reeds with a tuning fork, looking as if it were his birthday.]]
        - [[/else]] [[/say @jessamy: I heard it die from three fields off. So did a man in the reeds, with a tuning fork. He took his hood off, after.]]
      - [[/if first is prism]]
        - [[/picture ruins]]
        - [[/say The colours have come back to a roofless farm, not all to the right places. On its violet gate hangs a hat. Behind the hedge, some people who dressed in grey to hide are now bright orange.]]
        - [[/if prism is spared]] [[/say @jessamy: Something flew over, and I've been this colour ever since. There was a man behind a bush with a tuning fork. He didn't even look up.]]
        - [[/else]] [[/say @jessamy: The whole wood burst like a paintbox, and nothing flew out. There was a man behind a bush with a tuning fork. He wrote that down.]]
      - [[/if first is mirror]]
        - [[/picture mirror]]
        - [[/say On the bare glass stands a hat, with nobody for miles. But the hat's reflection has a woman under it, who is just back from the palace and hasn't been told the plan. She waves.]]
        - [[/if mirror is spared]] [[/say @jessamy: Stop that. She's been unbearable since the queen said sorry. She says there was a man behind the throne, with a tuning fork.]]
        - [[/else]] [[/say @jessamy: Stop that. She came home with a crack in her when you broke the queen. She says a man stood by with a tuning fork, and did nothing.]]
      - [[/enter @jessamy]]
      - [[/if craters >= 2]] [[/say @jessamy (angry): That was days ago. You might stop between craters. I have had to move this ambush twice.]]
      - [[/say @jessamy: So the Choir has its note. But they'd pay double for the chime itself, and I have expensive feet.]]
      - [[/if circlesToll is copy or circlesToll is apple]] [[/say @jessamy (sad): You were nice about the toll, which makes this awkward. I have brought extra men, to get over it.]]
      - [[/if circlesToll is forged]] [[/say @jessamy (angry): Also, I spent three days in a bog. It was exactly where you said that it would be.]]
      - [[/if circlesToll is strike]] [[/say Her men are the same ones, with a captain. They have a small banner now, and they nod to you.]]
      - [[/if circlesToll is feather]] [[/say @jessamy (angry): And you have my feather.]]
      - [[/if circlesToll is fought]] [[/say @jessamy: I've been practising since the cartwheels. Nobody is to hit me while I'm juggling, this time.]]
      - [[/go #The ambush]]

      ## The ambush

      - [[/choice Tell her what it was like in there]] [[/once]]
        - [[/say You tell her what you found in the crater, and how long it had been calling, and that nobody came.]]
        - [[/if jessamy >= 1]] [[/go #She wonders]]
        - [[/check cha]]
          - [[/pass]] [[/go #She wonders]]
          - [[/fail]] [[/say @jessamy: Very moving. But I should have to believe you, and we're not on those terms.]] [[/go #The ambush]]
      - [[/choice Give back her feather]] [[/if circlesToll is feather]]
        - [[/say She smooths it for some time. While her mouth is shut, you tell her what was in the crater.]] [[/go #She wonders]]
      - [[/choice Own up, and buy her new boots]] [[/if circlesToll is forged]] [[/pay 30 GP]]
        - [[/say @jessamy (startled): An apology with money in it. That's my favourite kind. Go on, then. What was really there?]] [[/go #She wonders]]
      - [[/choice Ask her men about overtime]] [[/if circlesToll is strike]]
        - [[/say The captain: Ambushes are time and a half. We did say, miss. Down tools, lads.]]
        - [[/settle @crakes-ambush]]{Another strike} [[/go #Beaten]]
      - [[/choice Back away over the soft mud]] [[/if first is brine]] [[/once]]
        - [[/check wis]]
          - [[/pass]] [[/say Fen rules. You step on nothing green. They do, and go in to the belt.]] [[/settle @crakes-ambush]]{Stuck fast} [[/go #Beaten]]
          - [[/fail]] [[/say You pick the wrong tussock, and everyone waits while you find your boot.]] [[/go #The ambush]]
      - [[/choice Let the bull see the orange men]] [[/if first is prism]] [[/once]]
        - [[/check dex]]
          - [[/pass]] [[/say You have the gate open in a moment. The bull has seen nothing but grey since spring, and is delighted.]] [[/settle @crakes-ambush]]{Chased off} [[/go #Beaten]]
          - [[/fail]] [[/say The latch sticks. The bull goes back to admiring a poppy.]] [[/go #The ambush]]
      - [[/choice Ask her reflection for the plan]] [[/if first is mirror]] [[/once]]
        - [[/check int]]
          - [[/pass]] [[/say It mimes the whole thing, backwards. You walk round to where her men are hiding, and stand on the lid.]] [[/settle @crakes-ambush]]{Given away} [[/go #Beaten]]
          - [[/fail]] [[/say It mimes the whole thing, backwards. You gather that there is a horse in it.]] [[/go #The ambush]]
      - [[/choice Come and get it]]
        - [[/exit]]
        - [[/fight @crakes-ambush]]
          - [[/round 1]] [[/if circlesToll is forged]] [[/say Her boots are still full of bog.]] [[/stun Jessamy Crake]]
          - [[/won]] [[/go #Beaten]]
          - [[/fled]] [[/say You run. In town you find that she has had the chime out of your pack on the way.]] [[/go #By post]]
          - [[/lost]] [[/heal 1]] [[/say She takes the chime, and can't look at you. You limp back to town.]] [[/go #By post]]

      ## She wonders

      - [[/say @jessamy (sad): And the Choir is collecting the noise that they make. What does anyone want with that? I never asked. It's a rule of mine.]]
      - [[/say She sends her men home, and gives you their wages and her second-best knife. She has lost her appetite.]]
      - [[/settle @crakes-ambush]]{Second thoughts} [[/go #Trusted]]

      ## Beaten

      [[/enter @jessamy]]

      > She is on her own. She puts down her purse, her spare boots and a green knife, and holds out her wrists as if for bracelets.

      - [[/choice Share your lunch, and let her go]]
        - [[/say @jessamy (startled): Is this a trick? It's cheese. I don't know what to do about people like you.]] [[/go #Trusted]]
      - [[/choice March her to the lock-up]]
        - [[/say She goes quietly, in at the front door and out at the back. She calls to you from the roof.]] [[/go #Parting]]

      ## By post

      > It comes back by the next morning's post, wrapped in a stocking. "It cries at night. I didn't know they did that. J.C." She is across the street, pretending to read a wall.

      - [[/choice Go over and thank her]]
        - [[/say @jessamy (startled): Don't. Somebody might see.]] [[/go #Trusted]]
      - [[/choice Count your spoons at her]] [[/go #Parting]]

      ## Trusted

      [[/once]] [[/set jessamy +1]]

      [[/go #Parting]]

      ## Parting

      [[/say @jessamy: They did say that I needn't worry about saving my fee. I thought that was a compliment.]]

      [[/set circlesAmbush]] [[/exit]] [[/go Running the chapter#What is due]]
  - name: After the second crater
    text: |
      The reversal. Two chimes are lost whatever the party does. Getting the better of the @[ash-deacon]{deacons} earns a prisoner, who knows how to spoil the last note.

      - [[/set circlesBusy]] [[/set circlesNight]] [[/heal all]] [[/picture inn]]
      - [[/if not brine]] [[/set circlesKept brine]]
      - [[/if not prism]] [[/set circlesKept prism]]
      - [[/if not mirror]] [[/set circlesKept mirror]]
      - [[/if craters >= 3 and first is mirror]] [[/set circlesKept prism]]
      - [[/if craters >= 3 and first is not mirror]] [[/set circlesKept mirror]]
      - [[/if circlesAt is emberwick]] [[/say That night Hob Merrily gives you the best room at the Snuffed Candle, and a supper with three kinds of pie.]]
      - [[/if circlesAt is stiltmarket]] [[/say That night Stiltmarket gives you the dry bedroom, and a supper with three kinds of eel.]]
      - [[/if circlesAt is highglass]] [[/say That night Highglass gives you the room with the biggest skylight, and a supper under three glass covers.]]

      > It has all been paid for, by a gentleman in grey. He booked it a month ago. You had not left Emberwick a month ago.

      [[/music off]] [[/enter @jessamy]]

      > At midnight Jessamy Crake comes in by the door. She has never done that before, and it frightens you.

      - [[/say @jessamy (sad): I took them my copy of your chart. The clerk didn't even unroll it. He asked whether you'd found it clear. He said that he'd been worried about the inns.]]
      - [[/if circlesToll is forged]] [[/say @jessamy: Then he did unroll it, and corrected your bog. From memory.]]
      - [[/say @jessamy: Get it out. Hold it up to the candle.]]
      - [[/choice Hold the chart to the candle]]

      > There is pencil on the back, rubbed out by someone tidy. "Put this where they will find it. Not too easily. They like to have earned things. O."

      - [[/say @jessamy: I read the clerk's book. They've chiselled those eggs and starved them and flattered them, and all they get is noise. The true note comes only once.]]
      - [[/say @jessamy (sad): It comes when the thing is killed, or when it's set free. They hadn't anyone strong enough for the one, or kind enough for the other. So they sent for you.]]
      - [[/say @jessamy (angry): And I was to get in your way, so that you'd think it worth doing. I'm in the accounts. I'm under Scenery.]]
      - [[/go #Questions]]

      ## Questions

      - [[/choice How long have they been watching?]] [[/once]]
        - [[/say @jessamy: Since before the well. They warmed it up to see who would come. You were the only ones who answered the advertisement.]] [[/go #Questions]]
      - [[/choice The doors left open, the kind notes…]] [[/once]]
        - [[/say @jessamy: There's a committee. They've been dreadfully worried about you. One of them is knitting you something.]] [[/go #Questions]]
      - [[/choice What is that singing?]]

      [[/go #The street]]

      ## The street

      > The street is full of grey robes and torches. Iron figures are knocking on the door of the inn, quite gently, with a battering ram. Overhead there is a new star. It is much too large.

      [[/say @jessamy: They'll want the chimes. I could take them over the roofs. I know how that sounds, coming from me.]]

      - [[/choice Put the chimes in her hands]] [[/set circlesHeld jessamy]]
        - [[/say @jessamy (startled): You do know what these would fetch? Yes. You do. Oh, bother you.]]
      - [[/choice Hide them up the chimney]] [[/set circlesHeld chimney]]
      - [[/choice Keep them inside your shirt]] [[/set circlesHeld shirt]]

      [[/exit]] [[/picture town]] [[/enter @ash-deacon]] [[/say Downstairs, the door is beginning to give. The deacons are apologising to it.]] [[/go #The door]]

      ## The door

      - [[/choice Take a robe, and pull rank]] [[/once]]
        - [[/check cha]]
          - [[/pass]] [[/say Deacons obey anyone who is cross enough. You send them home to think about what they have done.]] [[/settle @the-choir-comes-calling]]{Outranked} [[/set circlesStood]] [[/go #The forks]]
          - [[/fail]] [[/say A deacon: That is a dressing gown.]] [[/go #The door]]
      - [[/choice Rouse the town]] [[/once]]
        - [[/if circlesAt is emberwick or (circlesAt is stiltmarket and quest @rot-in-the-stilts done) or (circlesAt is highglass and quest @the-runaway-heavens done)]]
          - [[/say You need only shout once. This town owes you a favour.]] [[/go #Buckets]]
        - [[/check con]]
          - [[/pass]] [[/go #Buckets]]
          - [[/fail]] [[/say You can't be heard above the hymn. One shutter opens, and asks you to keep it down.]] [[/go #The door]]
      - [[/choice Open the door, and fight]]
        - [[/fight @the-choir-comes-calling]]
          - [[/round 1]] [[/if jessamy >= 2]] [[/say A chimney pot comes down on the deacons, and then the rest of the chimney. Somebody on the roof says "Scenery!"]] [[/damage 1d6 to Ash Deacon]]
          - [[/won]] [[/set circlesStood]] [[/say The last deacon goes over like a stove. The street is yours. For about a breath, you have won.]]
          - [[/fled]] [[/say You get as far as the stable yard. Somebody has known all along that you would.]]
          - [[/lost]] [[/heal 1]] [[/say You come round on the step. Somebody has put a folded robe under each of your heads.]]
        - [[/go #The forks]]

      ## Buckets

      > Every shutter opens, and there is a bucket at each. Hot iron does not care for that. The deacons creak away in a cloud of steam.

      [[/settle @the-choir-comes-calling]]{The whole town} [[/set circlesStood]] [[/go #The forks]]

      ## The forks

      [[/music off]] [[/exit]]

      > On the roof across the way stands a small grey man with a case of tuning forks. You have seen him before, from the corner of your eye, just when you were busiest. He strikes one.

      - [[/if first is brine]] [[/say It is Saltney, where you began. You can smell the weed.]]
      - [[/if first is prism]] [[/say It is the oldest oak, where you began. You can feel the threads on your sleeve.]]
      - [[/if first is mirror]] [[/say It is the throne room, where you began. You can hear the dancers stop.]]
      - [[/say He strikes another. You know them both. You were there when they were made.]]
      - [[/if circlesKept is not brine]]
        - [[/if brine is spared]] [[/say The low one is the sound that the serpent made when it saw the open sea. You had been so proud of that.]]
        - [[/else]] [[/say The low one is the sound that the serpent made when it understood that you had not come to play.]]
      - [[/if circlesKept is not mirror]]
        - [[/if mirror is spared]] [[/say The middle one is the queen saying "Oh". You had thought that it was private.]]
        - [[/else]] [[/say The middle one is the queen, breaking. It goes on for longer than you remembered.]]
      - [[/if circlesKept is not prism]]
        - [[/if prism is spared]] [[/say The high one is a pair of wings, opening for the first time. He has got the joy exactly.]]
        - [[/else]] [[/say The high one is a pair of wings that were not finished. He has got it exactly.]]
      - [[/say And the chimes answer. They go to their own voices as lambs go to a ewe.]]
      - [[/if circlesHeld is jessamy]] [[/say Jessamy is three roofs away, with a clear run. They drag her back over all three. She doesn't let go until they have cut through her gloves.]]
      - [[/if circlesHeld is chimney]] [[/say They come out of the chimney like two sparks, and cross the street.]]
      - [[/if circlesHeld is shirt]] [[/say They go out through your shirt, and through your fingers, and they are warm, and they are glad to go.]]
      - [[/if circlesKept is not brine and have Brine Chime]] [[/pay Brine Chime]]
      - [[/if circlesKept is not prism and have Prism Chime]] [[/pay Prism Chime]]
      - [[/if circlesKept is not mirror and have Mirror Chime]] [[/pay Mirror Chime]]
      - [[/if craters >= 3]] [[/say He tries a third fork, but the last chime has got wedged in a boot, and only buzzes. He shrugs. Two will do.]]
      - [[/say He shuts the case, bows, and is gone. Where the singers stood there is a letter, under a pot of jam.]]
      - [[/choice Read the letter]]

      [[/say The letter: Dear friends. Thank you. We tried for eleven years, and you have done it in a few weeks. I have followed it all, and been so anxious about your feet.]]

      - [[/if brine is not slain and prism is not slain and mirror is not slain]] [[/say The letter: I am glad that you were gentle. It makes no difference to the note, but I am glad.]]
      - [[/if brine is not spared and prism is not spared and mirror is not spared]] [[/say The letter: You must not feel badly about the killing. I could never have done it, and I asked it of you, so it is mine.]]
      - [[/if (brine is spared or prism is spared or mirror is spared) and (brine is slain or prism is slain or mirror is slain)]] [[/say The letter: You have tried both mercy and the sword. You will have noticed that it comes out the same. I noticed that too.]]
      - [[/if craters < 3]]
        - [[/say The letter: You will think now of leaving the third alone. I should, in your place.]]
        - [[/if not brine]] [[/say The letter: But the sea is in the streets of Stiltmarket, and there are children there. So you will go. It is why I chose you.]]
        - [[/if not prism]] [[/say The letter: But the grey has reached the school at Highglass. So you will go. It is why I chose you.]]
        - [[/if not mirror]] [[/say The letter: But in Highglass the people have begun to walk after their reflections. So you will go. It is why I chose you.]]
      - [[/say The letter: It will all be over soon, for everybody, and I do hope that you will be somewhere with a view. The jam is damson. Ossery, Precentor.]]
      - [[/if circlesStood]] [[/go #The prisoner]]
      - [[/go #Before dawn]]

      ## The prisoner

      > One acolyte has been left behind, with his foot in a bucket. He is about fifteen, and he has been crying since the forks.

      - [[/if singers is friends]] [[/say The acolyte: Sister Tinder said you were all right. She said you had tea.]]
      - [[/say The acolyte: He isn't wicked. He had a little girl, Linnet. He was out, the night the sky fell. We were all out. That's what the Choir is.]]
      - [[/say He gives you the red sash that the deacons kept for best.]]
      - [[/if craters < 3]]
        - [[/set circlesTip]] [[/say The acolyte: The note only comes the once, and the listener has to get it down. If he was stopped, or heard wrong, we'd be singing her a false note. I didn't say that.]]
      - [[/choice Send him home to his aunt]] [[/say He goes, clanking.]]
      - [[/choice Give him the jam]] [[/say He looks at it, and says that he helped to stone them. He goes, clanking, and not toward the mountain.]]

      [[/go #Before dawn]]

      ## Before dawn

      [[/enter @jessamy]]

      > Jessamy is sitting on the step, looking at the star.

      - [[/say @jessamy (sad): For everybody. That's why I needn't save. I have worked for some shocking people, but they all expected there to be a next week.]]
      - [[/if circlesHeld is jessamy]]
        - [[/say @jessamy: I didn't let go. I should like that written down somewhere.]] [[/set circlesFriend]]
      - [[/choice He fooled us too. It isn't your fault]] [[/set circlesFriend]]
        - [[/say @jessamy: It is, a bit. But thank you for rounding down.]]
      - [[/choice You took his money]] [[/set circlesFriend off]]
        - [[/say @jessamy (angry): And you took his chart. At least I knew that I was being used. I only had the wrong idea of what for.]]
      - [[/choice Sit down beside her, and say nothing]]
        - [[/say The star does not twinkle. After a while she passes you an apple. It is one of yours.]]

      [[/if circlesFriend]] [[/once]] [[/set jessamy +1]]

      - [[/say @jessamy: As it happens, he still owes me the second half. I am going up that mountain to be paid. And then I'm going to ask him, to his face, what it was all for.]]
      - [[/if jessamy >= 2]] [[/say @jessamy (sad): If I'm not back, I expect I'm somewhere with a lock on it. You might look in.]]
      - [[/else]] [[/say @jessamy: Don't come after me. I don't suppose you were going to.]]
      - [[/exit]] [[/say For once, she stays until the end of the conversation. Then she goes north.]]
      - [[/if craters < 3]] [[/say There is one red circle left. He is quite right. You will go.]]
      - [[/set betrayed]] [[/heal all]] [[/go Running the chapter#What is due]]
  - name: After the last crater
    text: |
      [[/set circlesBusy]] [[/picture highglass]] [[/enter @doctor-azimuth]]

      > Doctor Azimuth has you up the observatory stairs before you can put anything down. She hangs your one chime in her window, between two empty hooks.

      - [[/say @doctor-azimuth: One. Well, I have worked with less. You heard the other two, and I don't suppose you will ever be rid of them. Hum.]]
      - [[/choice Hum them]] [[/say You have them perfectly. You wish that you hadn't.]]
      - [[/choice Play them on her wine glasses]] [[/say She drinks each one down to the right pitch herself, in the interests of science.]]

      > Low, high, middle. Every dog in Highglass howls. Far up in the daylight, something turns over.

      - [[/say @doctor-azimuth (sad): That is a child calling for its mother. The Meteorfall was a laying, and the new star is the hen. She has been going round and round, looking.]]
      - [[/say @doctor-azimuth: The Choir has a volcano to sing it through. If she lands, there will be no more ground.]]
      - [[/if falseNote]] [[/say @doctor-azimuth (glad): You spoiled their last note? Then they will be calling her with a wrong name. She'll come, but she will come doubtfully.]]
      - [[/say @doctor-azimuth: But a child learns its notes from somebody. She must have sung them first, in some other order. What would she sing to an egg?]]
      - [[/go #Three notes]]

      ## Three notes

      - [[/choice Low, middle, high]] [[/once]]
        - [[/say @doctor-azimuth: That's a question. It would keep anyone awake.]] [[/go #Three notes]]
      - [[/choice Middle, low, high]] [[/once]]
        - [[/say A man comes up from the street to ask who wanted coal.]] [[/go #Three notes]]
      - [[/choice High, middle, low]]

      [[/music off]]

      > It comes down like someone sitting on the end of a bed. The dogs stop. It is the start of every lullaby that you have ever heard. Doctor Azimuth, who has not slept properly for eleven years, yawns.

      - [[/say @doctor-azimuth (startled): Prism, Mirror, Brine. He can keep his chimes. You have it by heart, and he can't send a man with a fork for that.]]
      - [[/if brine is spared and prism is spared and mirror is spared]] [[/say @doctor-azimuth (glad): And when she looks down, there will be children to count. That may matter more than the tune.]]
      - [[/else]] [[/say @doctor-azimuth (sad): She will count them, you know. I should sing it very well.]]
      - [[/say @doctor-azimuth: Take my doorstop. It came through the roof on the night, and Tomas put a handle on it. It has always wanted another go.]]
      - [[/quest @the-star-chart: done]]
      - [[/say @doctor-azimuth: By my figures we have until Thursday. And if you see that Crake woman, she went up there to be paid, and she hasn't come down.]]
      - [[/exit]] [[/show @ash-cathedral]] [[/go Running the chapter#What is due]]
  - name: The mile of fire
    text: |
      The largest egg hatched long ago. The @[comet-wyrm] is deadly even at level 3, and never starts a fight. Goody Anneal can call it down again.

      [[/picture crater]] [[/music off]] [[/enter @comet-wyrm]]

      - [[/if not circlesWyrm]]
        - [[/say That night a streak of fire crosses the sky, stops, and comes back. You go out on the glass to look. It lands in front of you, and goes on landing for about a minute.]]
        - [[/say @comet-wyrm: EXCUSE ME. I AM LOOKING FOR THE WAY UP. I HAD IT A MOMENT AGO.]]
      - [[/else]] [[/say After dark, Goody Anneal waves her lamp. A mile of fire comes down on the glass, and tucks in its tail.]] [[/say @comet-wyrm: HELLO AGAIN. IS THERE ANY NEWS ABOUT UP?]]
      - [[/set circlesWyrm]] [[/go #Asking the way]]

      ## Asking the way

      - [[/choice Point up]] [[/once]]
        - [[/say @comet-wyrm: I HAVE TRIED THAT. IT GOES ON FOR A BIT AND THEN IT IS ALL THE SAME, AND NOBODY IS THERE.]] [[/go #Asking the way]]
      - [[/choice Ask who it is looking for]] [[/once]]
        - [[/say @comet-wyrm: I DO NOT KNOW. IT WAS WARM, AND SOMEBODY WAS HUMMING. THEN I WAS A HOLE IN A DESERT.]] [[/go #Asking the way]]
      - [[/choice Promise to find it the way]]
        - [[/set wyrm]] [[/say @comet-wyrm: NOBODY HAS SAID THAT BEFORE. THEY MOSTLY SAY "AAAH".]]
        - [[/if quest @the-star-chart done]] [[/go #The way up]]
        - [[/say @comet-wyrm: I WILL STAY NEAR HIGHGLASS. I AM GOOD AT WAITING. I DO IT IN CIRCLES.]]
      - [[/choice Say that you are strangers here]]
        - [[/say @comet-wyrm: SO AM I. SORRY TO HAVE TROUBLED YOU. THE OLD LADY ON THE WALL KNOWS WHERE TO FIND ME.]]
      - [[/choice Draw your weapons]]
        - [[/say Each of its teeth is taller than you are. This is the most dangerous thing in Crater Country, and some of you will probably die.]]
        - [[/choice Put them away again]] [[/say @comet-wyrm: THOSE WERE NICE. WHAT ARE THEY FOR?]] [[/go #Asking the way]]
        - [[/choice Insist]]
          - [[/fight @the-mile-of-fire]]
            - [[/won]] [[/exit]] [[/say It leaves the tip of its tail on the glass, and goes off low and crooked. It does not ask anyone the way again.]]
            - [[/fled]] [[/say @comet-wyrm: WAS IT SOMETHING I SAID?]]
            - [[/lost]] [[/heal 1]] [[/say It carries you to the gate of Highglass, and lays you out in order of size.]] [[/say @comet-wyrm: THESE CAME APART. I AM VERY SORRY.]]

      [[/go Running the chapter#Where next]]

      ## The way up

      [[/picture crater]] [[/music off]] [[/enter @comet-wyrm]]

      > You have a promise to keep. Out on the dark glass, you hum three notes, and point at the new star. A mile of fire goes perfectly still.

      - [[/say @comet-wyrm: THAT IS THE HUMMING. THAT IS WHO. I THOUGHT SHE WAS A STAR, AND DID NOT LIKE TO STARE.]]
      - [[/say @comet-wyrm: SING IT WHERE SHE CAN HEAR, AND I WILL FOLLOW IT UP. PLEASE HAVE THIS. I HAVE A GREAT DEAL MORE.]]
      - [[/settle @the-mile-of-fire]]{The tip of its tail} [[/go Running the chapter#Where next]]
  - name: Stiltmarket
    text: |
      @[world:stiltmarket] sells potions and white magic. If the belfry is left until last, the town loses its lower streets for good.

      - [[/once]] [[/say The road becomes a causeway, the causeway becomes a plank, and there is the town, standing in the fen on a thousand legs. Washing hangs between the chimneys. A child goes by underneath you in a barrel.]]
      - [[/if craters = 2 and not brine]]
        - [[/picture marsh]] [[/say The sea has got here first. Three streets are under it, and the rest are living on the roofs. A cradle floats by with a hen in it. Nobody asks where you have been.]]
      - [[/if brine and not ending]] [[/once]]
        - [[/if brine is spared]] [[/say The water is down. Far out, something green is jumping over the waves for the fun of it, and a soft rain follows it about.]]
        - [[/else]] [[/say The water is down. The town has hung out flags, but nobody is dancing, and it is very quiet at night without the bell.]]
        - [[/if circlesLast is brine]] [[/say The three lowest streets have not come up again. Their people have chalked the old addresses on their boats.]]
      - [[/if ending]] [[/once]] [[/say Stiltmarket has put out every flag that it has, and some of the washing. The child in the barrel salutes.]]
      - [[/set town stiltmarket]] [[/go Running the chapter]]
  - name: Maud Heronshaw
    text: |
      - [[/if not chart]] [[/say @maud-heronshaw: Emberwick folk? I hear your well's on the boil. See to your own water first, and then you can come and look at ours.]]
      - [[/if chart and not brine and craters < 2]] [[/say @maud-heronshaw: I was born in Saltney. It's under the crater now. On a still night I can hear our bell, and it's getting nearer.]]
      - [[/if not brine and craters >= 2]] [[/say @maud-heronshaw (angry): I got everyone off Low Street, in eleven trips. I dare say the other places needed you. I'd just like it to be our turn.]]
      - [[/if brine and not ending]]
        - [[/if first is brine]] [[/say @maud-heronshaw (glad): Three craters, and you came to ours first. That'll be remembered. We've not much to do here but remember.]]
        - [[/if circlesLast is brine]] [[/say @maud-heronshaw (sad): You came. Late, but so does the ferry.]]
        - [[/if brine is spared]] [[/say @maud-heronshaw: It follows the punt sometimes. I've had to take the bell off.]]
        - [[/else]] [[/say @maud-heronshaw: It was it or us, and I'm glad it was us. I do keep listening for it, though.]]
      - [[/if betrayed and not ending]] [[/say @maud-heronshaw: So you were somebody's ferry. It happens. You don't pick the passengers, but you've still got hold of the pole.]]
      - [[/if ending is starfall]] [[/say @maud-heronshaw: Still here, then. The tides have been low since she left, as if they'd been told off.]]
      - [[/if ending and ending is not starfall]] [[/say @maud-heronshaw (glad): The whole fen slept that night, even the frogs. You ride free, for life. Don't spread it about.]]
      - [[/choice Ask why the town is ringing]] [[/if not quest @rot-in-the-stilts done and not quest @rot-in-the-stilts active]] [[/go Rot in the stilts]]
      - [[/choice See about the stilts]] [[/if quest @rot-in-the-stilts active]] [[/go Rot in the stilts#Tonight]]
      - [[/choice Take the punt to Saltney]] [[/if chart and not brine]] [[/say @maud-heronshaw: Fen rules. Never step on anything green, and never wave back at a bulrush.]] [[/travel @drowned-belfry]]
      - [[/choice Leave her to it]]
  - name: Alderman Plumb
    text: |
      - [[/once]] [[/say A worried man is lowering a knotted string through a hole in the street.]]
      - [[/if not brine and craters < 2]] [[/say @alderman-plumb: Nine feet to the water. It was twelve at midsummer. Either it's coming up or we're going down, and I'm afraid that it's both.]]
      - [[/if not brine and craters >= 2]] [[/say @alderman-plumb (sad): I don't need the string any more. I just look at my knees.]]
      - [[/if brine and not ending]] [[/say @alderman-plumb (glad): Fourteen feet, and then mud! I have had to send for more string.]]
      - [[/if betrayed and not ending]] [[/say @alderman-plumb: I have started measuring the star instead. Yesterday it was one thumb. I don't think I shall tell you about today.]]
      - [[/if ending]] [[/say @alderman-plumb: Nothing has got any nearer for days. I hardly know what to do with myself.]]
      - [[/if circlesLast is brine and not circlesLowStreet]]
        - [[/say @alderman-plumb: I am collecting for Low Street. They want new poles.]]
        - [[/choice Give 100 GP]] [[/pay 100 GP]] [[/set circlesLowStreet]]
          - [[/say @alderman-plumb (glad): That's a whole street! Take these. They floated out of the apothecary's, and he says that they count as salvage.]] [[/give 2 healing potions]]
        - [[/choice Not today]]
      - [[/if circlesLowStreet]] [[/say New poles are going up behind him. The sign says HIGH LOW STREET.]]
  - name: Barrel Tib
    text: |
      - [[/once]] [[/say A barrel bumps against the nearest ladder, and a head comes out of it.]]
      - [[/if not quest @rot-in-the-stilts done]]
        - [[/say @barrel-tib: There's bells under the town, with eyes. They're in love with a bigger one that's stuck in the mud by the ninth pole. I'd tell Maud, but I'm not allowed there.]] [[/set circlesBell]]
      - [[/else]] [[/say @barrel-tib: It's boring underneath now. Thanks very much.]]
      - [[/if chart and not betrayed]] [[/say @barrel-tib: A man in grey gave me a penny to say when you came. He asked if you were eating properly.]]
      - [[/if betrayed and not ending]] [[/say @barrel-tib (sad): I threw that grey man's penny in the fen. I know where, though.]]
      - [[/if brine is spared]] [[/say @barrel-tib (glad): The serpent gave me a push! I went all the way to the eel traps!]]
      - [[/if ending]] [[/say @barrel-tib (glad): We play you, now. I'm the star. I get to land on people.]]
  - name: Rot in the stilts
    text: |
      [[/say @maud-heronshaw: Every night our legs ring like a wedding, and every morning we're an inch lower. I'd go and look, but somebody has to be on top.]]

      [[/quest @rot-in-the-stilts]] [[/go #Tonight]]

      ## Tonight

      - [[/if beaten @under-the-stilts]] [[/go #Thanks]]
      - [[/if not craters]] [[/say @maud-heronshaw: You look a bit new. There's an eel down there as long as a ladder, so go rested, and talk to the child in the barrel first.]]
      - [[/choice Go under the town tonight]]
      - [[/choice Another night]] [[/say @maud-heronshaw: We'll be here. Lower, but here.]] [[/end]]

      [[/picture marsh]] [[/music dungeon]]

      > Under the town it is all black water and dripping. Something has peeled the copper from the piles in neat spirals. Ahead, some church bells are slowly climbing a post.

      - [[/quest @rot-in-the-stilts: 1]]
      - [[/once]]
        - [[/say The beams are slimy, and somebody has to go first.]]
        - [[/skill climb]]
          - [[/pass]] [[/say You cross dry, and find a loose plank for the others.]]
          - [[/fail]] [[/say You find out how deep it is. Something long has a taste of your ankle.]] [[/damage 1]]
      - [[/enter @bell-snail]] [[/go #The snails]]

      ## The snails

      - [[/choice Dig by the ninth pole, as Tib said]] [[/if circlesBell]] [[/go #The better bell]]
      - [[/choice Feel about in the mud]] [[/if not circlesBell]] [[/once]]
        - [[/skill search]]
          - [[/pass]] [[/go #The better bell]]
          - [[/fail]] [[/say You find eleven years of other people's change, all of it foreign.]] [[/go #The snails]]
      - [[/choice Send up for 40 GP of salt]] [[/pay 40 GP]]
        - [[/say You ring every pile with it. The snails leave, tolling with disgust, and the eel goes after them for the scraps.]] [[/settle @under-the-stilts]]{Salted}
      - [[/choice Knock them off the post]]
        - [[/fight @under-the-stilts]]
          - [[/fled]] [[/say You come up the ladder a good deal faster than you went down. Maud will show you the way again.]] [[/end]]
      - [[/choice Climb back up]] [[/end]]

      [[/go #Thanks]]

      ## The better bell

      > It is a ship's bell, with a lovely shoulder. You set it on a plank, ring it once, and push it out to sea. The snails follow in a line, sighing, and the eel follows the snails.

      [[/exit]] [[/settle @under-the-stilts]]{A better bell} [[/go #Thanks]]

      ## Thanks

      [[/exit]] [[/say @maud-heronshaw (glad): Not a clang all night. Nobody slept a wink. Here, this came up in a net, and it's no use to people who are damp already.]]

      [[/quest @rot-in-the-stilts: done]]
  - name: Highglass
    text: |
      @[world:highglass] sells steel, foci and black magic. It suffers if the wood or the deep is left until last.

      - [[/once]] [[/say You see Highglass an hour before you reach it, and have to shade your eyes. Every roof is a skylight. Behind it the desert lies flat and green and shining, all the way to the edge of the world.]]
      - [[/if craters = 2 and not mirror]]
        - [[/picture mirror]] [[/say Every pane in town has been hung with sacking. People have begun to walk east in their sleep, after their reflections, and the children are tied to the bedposts.]]
      - [[/if craters = 2 and not prism]]
        - [[/picture ruins]] [[/say The grey has come over the wall. The furnaces burn like wet ash, and the blowers can't tell hot glass from cold. Half the town has bandaged hands.]]
      - [[/if mirror and not ending]] [[/once]]
        - [[/if mirror is spared]] [[/say The reflections are home. All down the street, people are standing at windows, catching up.]]
        - [[/else]] [[/say The reflections are home, each with a fine crack across it. People are learning to stand a little to one side.]]
        - [[/if circlesLast is mirror]] [[/say Seven came back to find that their owners had walked out on the glass. They wait in the windows of empty houses.]]
      - [[/if prism and not ending]] [[/once]]
        - [[/if prism is spared]] [[/say Something with wings has been over, and every skylight has kept a little of the colour.]]
        - [[/else]] [[/say The colour from the wood has come down in splashes, as if something had been dropped.]]
        - [[/if circlesLast is prism]] [[/say It came too late for the school. Thirty children will be grey for life, and have formed a club.]]
      - [[/if ending]] [[/once]] [[/say All Highglass is out on its roofs, looking at a sky with nothing the matter with it.]]
      - [[/set town highglass]] [[/go Running the chapter]]
  - name: Doctor Azimuth
    text: |
      - [[/if not chart]] [[/say @doctor-azimuth: There is a star that is not on any chart. It goes round, and round, and lately it has been going round lower. If you ever find a chart that explains it, do call.]]
      - [[/if chart and not craters]] [[/say @doctor-azimuth: Every shell has one piece that rings. Bring me all three. I have a horrible idea, and should like to be wrong.]]
      - [[/if craters = 1]]
        - [[/if first is mirror]] [[/say @doctor-azimuth (glad): I have my face back, and before anyone else had anything. I shan't pretend that it was the scientific choice.]]
        - [[/say @doctor-azimuth: One note. The star dipped at the very hour that you got it. One can't draw a line through one point, but one can worry.]]
      - [[/if betrayed and not quest @the-star-chart done]]
        - [[/say @doctor-azimuth (sad): I told you to collect them too, you know. He didn't even have to pay me. Bring me the last, and don't forget how the others went.]]
        - [[/if circlesTip and craters < 3]] [[/say @doctor-azimuth: And that boy was right. Look for the listener, and spoil his note.]]
      - [[/if quest @the-star-chart done and not ending]] [[/say @doctor-azimuth: High, middle, low. Two days north, and you can't miss it. It's the mountain that is singing.]]
      - [[/if ending is starfall]] [[/say @doctor-azimuth (sad): She is a little smaller every night. I keep the telescope on her. It seems rude to look the other way twice.]]
      - [[/if ending and ending is not starfall]] [[/say @doctor-azimuth (glad): I slept for nineteen hours. Did I miss anything? No? How marvellous.]]
      - [[/if chart and not mirror]]
        - [[/choice Set out for the Mirror Deep]] [[/say @doctor-azimuth: If you see me, tell me that I'm needed at home.]] [[/travel @mirror-deep]]
        - [[/choice Not yet]]
  - name: Goody Anneal
    text: |
      - [[/once]] [[/say An old woman sits on the wall with a lamp and some knitting, facing the desert.]]
      - [[/if not circlesWyrm and not ending]] [[/say @goody-anneal: I keep the lamp for anyone who's out on the glass. There's a long shiny one goes over most nights. Lost, if you ask me.]]
      - [[/if craters = 2 and not mirror]] [[/say @goody-anneal (sad): Seven have gone past me in their nightshirts. I can only catch one at a time.]]
      - [[/if craters = 2 and not prism]] [[/say @goody-anneal (sad): This was a red scarf when I began it.]]
      - [[/if ending]]
        - [[/say @goody-anneal: I still light it. There's always somebody.]]
        - [[/if wyrm and not beaten @the-mile-of-fire]] [[/say @goody-anneal (glad): Your long friend found its way. It left you this.]] [[/settle @the-mile-of-fire]]{The tip of its tail}
        - [[/end]]
      - [[/if wyrm]] [[/say @goody-anneal (glad): It tells everyone that you promised. I've had to ask it to whisper.]]
      - [[/if beaten @the-mile-of-fire and not wyrm]] [[/say @goody-anneal (angry): It doesn't come to the lamp any more. I hope that you needed the tail.]]
      - [[/if circlesWyrm and not wyrm and not beaten @the-mile-of-fire]]
        - [[/say @goody-anneal: It's still up there, poor lamb. I can wave it down, if you've thought of something.]]
        - [[/choice Ask her to wave the lamp]] [[/set circlesAt highglass]] [[/go The mile of fire]]
        - [[/choice Not tonight]]
  - name: Tomas Frit
    text: |
      - [[/if not craters]] [[/say @tomas-frit: A spell is only light going round a corner. Give me a week and I'll build you the corner.]]
      - [[/if craters = 2 and not prism]] [[/say @tomas-frit (sad): I judge the heat by the colour. Judged. That was my good thumb.]]
      - [[/if craters and not betrayed]] [[/say @tomas-frit: A grey gentleman ordered three tuning forks from me, last winter. He said that some friends would be providing the notes.]]
      - [[/if betrayed and not ending]] [[/say @tomas-frit (sad): I made those forks. They were the best work I ever did. I do wish that I were worse at things.]]
      - [[/if ending]] [[/say @tomas-frit (glad): My eyebrows are coming back! I put it down to the general optimism.]]
      - [[/if quest @the-runaway-heavens done]] [[/say Behind him the orrery ticks in its sleep.]] [[/end]]
      - [[/if quest @the-runaway-heavens active]] [[/say @tomas-frit: It's still in the market. The cheese stall has phases now.]]
      - [[/else]] [[/say @tomas-frit (startled): That noise? The orrery. I only oiled it. Now it's in the market, putting everything in orbit. Stop it, and I'll teach anyone you like how spells really work.]] [[/quest @the-runaway-heavens]]
      - [[/if not craters]] [[/say @tomas-frit: It does weigh two tons. I shouldn't fight it until you have a crater behind you. It suits heroes of level 2.]]
      - [[/choice Go to the market]] [[/go The runaway heavens]]
      - [[/choice Later]]
  - name: The runaway heavens
    text: |
      The @[walking-orrery] failed to predict the Meteorfall. It stops when its heavens have the missing star in them.

      - [[/if beaten @market-day-in-orbit]] [[/go #Thanks]]
      - [[/picture town]] [[/enter @walking-orrery]]
      - [[/say The brass heavens are striding about the market on a tripod. Eleven cabbages and a small dog are going round them. One arm keeps reaching for something that isn't there.]]
      - [[/say @tomas-frit: When the arms click into line, hit it with a weapon, any weapon, or it'll focus on you. And acid gets in the gears.]]
      - [[/go #In orbit]]

      ## In orbit

      - [[/choice Walk round it, like a moon]] [[/once]]
        - [[/check dex]]
          - [[/pass]] [[/say It glances at you, finds you correct, and lets you spiral in.]] [[/set circlesMoon]]
          - [[/fail]] [[/say You wobble. It corrects you, with a planet.]] [[/damage 1d4]]
        - [[/go #In orbit]]
      - [[/choice Work out what it is missing]] [[/if circlesMoon]] [[/once]]
        - [[/check int +2]]
          - [[/pass]] [[/go #The missing star]]
          - [[/fail]] [[/say You count its stars, and get the same answer as it does. Perhaps the sky has one more, lately. Perhaps it will be plainer in a week or two.]] [[/go #In orbit]]
      - [[/choice Show it the new star]] [[/if betrayed]] [[/say You turn its biggest lens toward the thing that is hanging over the mountain.]] [[/go #The missing star]]
      - [[/choice Stop it the hard way]]
        - [[/fight @market-day-in-orbit]]
          - [[/choice Jam a cabbage in the gears]] [[/once]]
            - [[/check dex]]
              - [[/pass]] [[/say There is a brief eclipse, and coleslaw.]] [[/stun Walking Orrery]]
              - [[/fail]] [[/say The cabbage goes back into orbit.]]
          - [[/won]] [[/say It folds up, one planet at a time. The dog comes down.]] [[/go #Thanks]]
          - [[/fled]] [[/say You reach escape velocity. Tomas says to tell him when you want another try.]] [[/end]]
      - [[/choice Leave it for now]] [[/end]]

      ## The missing star

      > It is one star short, and it has known for eleven years. You put a turnip on the empty arm. The heavens go round once, in perfect order, and sit down.

      [[/settle @market-day-in-orbit]]{The missing star} [[/go #Thanks]]

      ## Thanks

      [[/say @tomas-frit (glad): Hardly bent at all! Keep that arm, it makes a very good staff. Now. Spells. Does anyone here mind about eyebrows?]]

      [[/quest @the-runaway-heavens: done]]
  - name: Sergeant Pike
    text: |
      - [[/if not betrayed]] [[/say @sergeant-pike: Going up is only courage. Coming down point first, that's a trade.]]
      - [[/if betrayed and not ending]] [[/say @sergeant-pike: Used, were you? That's called being in the army. What counts is what you do once you've noticed.]]
      - [[/if ending is starfall]] [[/say @sergeant-pike: You hit the sky, and it went away. Thirty years I trained for that. I thought that I'd feel better.]]
      - [[/if ending and ending is not starfall]] [[/say @sergeant-pike (glad): Sang at it. That's not in the manual. I'm putting it in.]]
      - [[/if quest @the-weathercock-thief done]] [[/say @sergeant-pike: Wind's in the west. I know, because we have a weathercock.]] [[/end]]
      - [[/if quest @the-weathercock-thief active]] [[/say @sergeant-pike: That heron's still up there.]]
      - [[/else]] [[/say @sergeant-pike: There were thirty of us in the sky watch. Now there's me, one knee, and a heron on the observatory. Get above it, and I'll show you how we used to come down.]] [[/quest @the-weathercock-thief]]
      - [[/if craters < 2]] [[/say @sergeant-pike (angry): Not as you are, mind. That's a bird for heroes of level 3. It would have you in one swallow.]]
      - [[/choice Climb the observatory]] [[/go The weathercock thief]]
      - [[/choice Later]]
  - name: The weathercock thief
    text: |
      The @[thunder-heron] is trying to hatch the nexus @[tessarak]. Acid spoils its wind-up.

      - [[/if beaten @the-nest-of-vanes]] [[/go #Thanks]]
      - [[/say @sergeant-pike: It takes you for fish, and it can't abide vinegar on its fish. When the crest goes up, give it acid. Any acid. It forgets all about the lightning.]]
      - [[/once]] [[/say @sergeant-pike: This is off my pickled eggs. Don't get it on the stairs.]] [[/give acid flask]]
      - [[/picture mountain]]
      - [[/once]]
        - [[/say The dome is glass, and wet, and has its own gale. Somebody must take the line up.]]
        - [[/if party has dragoon or have climbing gear]] [[/say You have come prepared, and Pike is almost disappointed.]]
        - [[/else]]
          - [[/skill climb]]
            - [[/fail]] [[/say You get there, by way of the gutter.]] [[/trap dex 1d6]]
      - [[/quest @the-weathercock-thief: 1]]
      - [[/enter @thunder-heron]]
      - [[/say At the top is a nest of weathercocks, all pointing different ways. A heron as tall as a steeple is sitting on a humming stone, and looking hopeful.]]
      - [[/go #The nest]]

      ## The nest

      - [[/choice Swap the stone for a glass float]] [[/once]]
        - [[/skill steal]]
          - [[/pass]] [[/go #A better egg]]
          - [[/fail]] [[/say An eye like a dinner plate comes down level with yours. You pretend to be a weathercock.]] [[/go #The nest]]
      - [[/choice Offer it a spare brass planet]] [[/if quest @the-runaway-heavens done]]
        - [[/say Tomas had one left over. It is round, it is shiny, and it ticks as if it might hatch at any moment.]] [[/go #A better egg]]
      - [[/choice Ask the stone to play dead]] [[/if party has summoner]]
        - [[/say The humming stops. The heron listens, turns the stone over, and sadly picks out a doorknob instead.]] [[/go #A better egg]]
      - [[/choice Come down on it, point first]]
        - [[/fight @the-nest-of-vanes]]
          - [[/choice Throw a pickled egg]] [[/if circlesEggs < 3]] [[/set circlesEggs +1]] [[/damage 1d4 acid to Thunder Heron]]
          - [[/round 1]] [[/if circlesEggs < 3]] [[/say Pike has put some pickled eggs in your pockets. They are mostly acid.]]
          - [[/won]] [[/say It gets up, folds its legs, and takes its weather somewhere else.]] [[/go #Thanks]]
          - [[/fled]] [[/say You come down the dome on your backs. Pike says that it's a start.]] [[/end]]
      - [[/choice Climb down again]] [[/end]]

      ## A better egg

      > The heron has never seen such a promising egg. It carries it off in triumph, and the storm goes with them.

      [[/exit]] [[/settle @the-nest-of-vanes]]{A better egg} [[/go #Thanks]]

      ## Thanks

      [[/exit]] [[/say @sergeant-pike (glad): That's the captain's bow, in the nest! Keep it. Keep the stone too, it's giving me toothache. Now, knees together, and think like a hailstone.]]

      [[/quest @the-weathercock-thief: done]]
  - name: The way to the belfry
    text: |
      - [[/if chart or quest @the-star-chart active]] [[/chapter 3]]
      - [[/say Fog lies on the water, and a bell is ringing somewhere in it. Without a chart you would only go round in circles. Stiltmarket is a day behind you, and Emberwick needs you first.]]
  - name: The way to the wood
    text: |
      - [[/if not chart and not quest @the-star-chart active]] [[/say The road skirts a wood of grey glass. Without a chart, every path leads out again. Emberwick is a day one way, and Highglass a day the other.]] [[/end]]
      - [[/if not prism]] [[/say The road bends round a wood of grey glass, as if it didn't like to touch. One path goes in, toward the red circle on your chart.]]
      - [[/if prism is spared]] [[/say The wood is so bright that the road has stripes. Something large and happy is sunning its wings on the oldest oak.]]
      - [[/if prism is slain]] [[/say The wood has its colours back. Nothing moves in it but the light.]]
      - [[/choice Go into the wood]] [[/chapter 4]]
      - [[/choice Pass by, to Highglass]] [[/travel @highglass]]
      - [[/choice Pass by, to Emberwick]] [[/travel @emberwick]]
  - name: The way to the deep
    text: |
      - [[/if chart or quest @the-star-chart active]] [[/chapter 5]]
      - [[/say The glass is the same in every direction, including down. Without a chart you will never find the stair. Highglass is a day behind you, and Emberwick needs you first.]]
  - name: The way to the cathedral
    text: |
      - [[/if quest @the-star-chart done]] [[/chapter 6]]
      - [[/say The mountain is humming, and the ash drives you back from the door. You have nothing to answer it with yet. Settle the three craters, and then see Doctor Azimuth in Highglass.]]
