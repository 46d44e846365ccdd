# How a player's English is understood. The first cue that fits is taken, so the particular comes before the general.
conversation:
  cues:
    small_talk:
      act: remark
      about: feeling
      says: ["^ i m|am a bit|little|lot|tad", "^ i? m|am? so? sorry $", "^ i see $", "^ me too $", "^ that s good|nice|interesting|terrible|awful|sad $", "^ nice|lovely weather|day"]
    threat:
      act: threaten
      says:
        - or else $
        - i ll|will|shall kill|hurt|beat|stab|shoot|gut|ruin you
        - i ll|will|shall break|burn|smash|cut|slit your
        - i m|am going|gonna to? kill|hurt|beat|stab|shoot|ruin you
        - i m|am going|gonna to? break|burn|smash your
        - you ll|will regret|suffer|die $
        - you ll|will regret this|it|that $
        - you ll|will be sorry $
        - you don t want * enemy of me
        - or you|your die|life $
        - ^ hand over
        - ^ hand it over
        - this is a robbery
        - ^ watch your back $
        - if you know what s|is good for you
    insult:
      act: insult
      says:
        - ^ you re|are * idiot|fool|moron|coward|pig|stupid|ugly|useless|worthless|pathetic|liar $
        - ^ you? stupid? idiot|fool|moron|coward $
        - ^ shut up
        - i hate|despise you
        - ^ you stink $
    flirt:
      act: flirt
      says:
        - i love|adore|fancy you
        - in love with you
        - marry|kiss me
        - go out with me
        - you re|are|look so|very? beautiful|handsome|lovely|gorgeous
    promise_to_return:
      act: promise
      about: coming
      says: [i ll|will|shall be|come back, i ll|will|shall return, i promise|swear to return, i promise|swear to come|be back]
    promise:
      act: promise
      says:
        - ^ i promise|swear|vow $
        - ^ i promise|swear|vow to
        - ^ i promise|swear|vow you? that? i ll|will|shall|won
        - you have my word
        - i ll|will|shall bring|fetch|repay|deliver
        - i ll|will|shall pay you? back
        - i ll|will|shall give|pay|get you * tomorrow|later|tonight|days|week

    selling:
      act: offer
      about: selling
      says:
        - "^ i ll|will|can|could|d? sell you? #?"
        - "i want|like|wish to sell you? #?"
        - "will|would|do you buy #?"
        - you like|want to buy
        - ^ want|wanna to? buy my|some|a|this
        - will|would you give|pay me * for
    haggling:
      act: offer
      says:
        - "# * instead of #"
        - "you do|take|accept|make it? #"
        - "how|what about #"
        - "make it #"
        - "i ll|will|can|could|d? only? offer|pay you? #"
        - "i ll|will|can|could|d give you # {ware}? for"
        - "i ll|will|can|could|d give you # $"
        - "you a deal at|of #"
        - "^ # {ware}? $"
        - "^ # {ware}? for|and"
        - "# {ware}? * final|last offer"
        - too much|expensive|dear|steep|high
        - cheaper|discount
        - better|lower price
    buying:
      act: offer
      about: buying
      outright: true
      says:
        - "i ll|will buy|take|have a|an|the|your|that|some|this? #? more? {ware}"
        - "i d|would? like|want to? buy? a|an|the|your|that|some? #? more? {ware}"
        - "i ll|will take|have|buy # $"
        - "^ please? sell me a|an|the|your|that|some? #? {ware}"
        - "give me a|an|the|your|that|some? #? {ware} for #"
    price:
      act: ask
      about: wares
      says:
        - how much * {ware}
        - ^ how much is it|that|this
        - ^ how much $
        - price|prices|cost|costs * {ware}
        - "{ware} cost|costs"
        - buy|sell * {ware}
        - what * you * sell|selling
        - what else? do|have you have|got $
        - for sale
        - do you sell
        - ^ do? you? have|got you? got? any|a|some {ware}
        - your wares|goods|stock|prices
        - let s trade
        - i d? want|like to? trade|shop
        - buy something|anything
        - what can i buy
    gift:
      act: offer
      about: gift
      outright: true
      says:
        - "^ here s|is|are|take|have your|the|my|a|some|these|this? #? {ware}"
        - ^ here you go|are $
        - ^ here it|they is|are $
        - "^ please? take|accept my|a|some|these|this? #? {ware}"
        - "i ve|have? brought you? your|the|a|some? #? {ware}"
        - i ve|have? brought it|them $
        - i ve|have got? your {ware}
        - "i ll|will give you my|a|some|these|this? #? {ware} $"
        - "^ this|these|the? #? {ware} is|are for you"
    begging:
      act: request
      about: goods
      says: ["give|lend|hand|pay|spare me * {ware}", "give|lend|pay me #", "you spare * {ware}", "i borrow|have|get * {ware} please? $", "^ i need * {ware}", "give me everything|all"]

    joining:
      act: request
      about: following
      says: [follow|join|accompany me|us, come|travel|walk with me|us, come along, be my companion]
    dismissing:
      act: request
      about: leaving
      says: [stop following, "you can|may go|leave now? $", "^ go away|home", leave me, "^ wait|stay here", you re|are dismissed, part ways]
    meeting:
      act: request
      about: coming
      says: ["meet|see me * at|in|by the? {place}", "^ please? go|come|head|walk|run to the? {place}", "can|could|would|will you please? go|come|head|walk to the? {place}"]
    dancing: {act: request, action: rejoice, says: ["^ please? dance", "can|could|would|will you please? dance"]}

    work:
      act: ask
      about: work
      says:
        - any|some work|job|jobs|quest|quests|task|tasks|errands
        - a quest|task
        - looking for work
        - can|may i help
        - need any|some|my? help
        - need a hand
        - i can do for you
        - can i do for you
    self: {act: ask, about: self, says: [about yourself, introduce yourself]}
    partner: {act: ask, about: partner, says: [are you married|single, you have a wife|husband|partner]}
    name: {act: ask, about: name, says: [your name, "who are you $", what are you called]}
    age: {act: ask, about: age, says: [how old are you, your age]}
    job: {act: ask, about: job, says: ["what do you do $", for a living, your job|trade|occupation|profession, where do you work]}
    home: {act: ask, about: home, says: [where do you live, where s|is your home|house]}
    doing: {act: ask, about: doing, says: ["what are you doing now|here? $", "what are you up to now? $", "where are you going|headed|off to? $"]}
    feeling:
      act: ask
      about: feeling
      says: ["how are you today|doing|feeling? $", "how do you feel today? $", how s|is it going, "are you ok|okay|alright|well $", are you all right]
    time: {act: ask, about: time, says: ["what time is it now? $", "what s|is the time now? $"]}
    opinion:
      act: ask
      about: opinion
      says: ["you think|make|feel of|about {anyone} $", "do you like|trust|hate {anyone} $", "your opinion of {anyone}", "are we friends"]
    whereabouts:
      act: ask
      about: whereabouts
      says:
        - where s|is {anyone} now|today? $
        - where s|is the|a? nearest? {place} $
        - where can|do|would i find the|a? {place} $
        - where can|do|would i find {anyone} $
        - where does {anyone} live
        - where {anyone} is|lives $
        - where the? {place} is $
        - you seen {anyone} today|lately|anywhere? $
        - get|way|directions to the|a? nearest? {place} $
        - where am|are i|we $
    who: {act: ask, about: person, says: ["who s|is {anyone} $", "do you know|remember {anyone} $", "who am {anyone} $"]}
    news:
      act: ask
      about: news
      says:
        - any|the|some latest|other|more? news|gossip|rumours|rumors today|lately? $
        - what s|is new|happening|up today|lately|here? $
        - what s|is going on today|here? $
        - heard anything new|interesting? lately|today? $
        - anything|what else $
        - anything interesting|new|special? happening|planned|coming|going on|up? $
        - any plans $
        - what are your plans $
        - you planning anything $
    question:
      act: ask
      says:
        - ^ please? tell me
        - you tell me
        - ^ i heard|hear about|of|there|you
        - ^ i want|like|need to know|hear
        - ^ who|whose|what|when|where|why|how|which
        - ^ do|did|does|are|is|was|were|has|have you|there|the|it|he|she|they|anyone|anybody
        - ^ do|did|does|is|was|has|will {person}
    favour:
      act: request
      says: [help me|us, i|we need your|you, "^ please", "^ can|could|would|will you", you must|should, i m|am begging]

    claim:
      act: claim
      says: ["^ i m|am ( a|an|the {rest}", "^ i work as {rest}"]
    theft: {act: tell, fact: stole, says: ["{anyone} has|just? stole|stolen|steals|nicked * from {anyone}", "{anyone} has|just? robbed|pickpocketed {anyone}", "{anyone} has|just? stole|stolen {anyone}"]}
    slight: {act: tell, fact: insulted, says: ["{anyone} has|just? insulted|mocked {anyone}"]}
    kindness: {act: tell, fact: helped, says: ["{anyone} has|just? helped|saved|rescued {anyone}"]}
    menace: {act: tell, fact: threatened, says: ["{anyone} has|just? threatened {anyone}"]}
    fight: {act: tell, fact: came_to_blows, says: ["{anyone} has|just? hit|punched|attacked|fought {anyone}"]}

    agreeing:
      act: agree
      outright: true
      says:
        - ^ yes|yeah|yep|aye|ok|okay|sure|deal|agreed|done|fine|alright please|then|thanks? $
        - ^ all right then? $
        - ^ it s a deal $
        - i ll|will take|do|buy it|them|that $
        - ^ i accept|will $
        - ^ of course $
        - ^ very well $
        - count me in
    declining: {act: decline, says: ["^ no|nope|nah $", "^ no thanks|thank|deal|way", never mind, forget it, "not interested|now|today $", "^ i can t|cannot", "^ i won t"]}
    gossip:
      act: tell
      says: ["^ {person} {rest}", "^ i heard|hear|think|know|believe that? {person} {rest}"]
    thanks: {act: thank, says: [thanks|cheers, thank you, much obliged]}
    farewell: {act: part, says: [goodbye|bye|farewell, good night|bye, see you, take care, have a nice|good day|evening|night, i must|should go|leave, i have to go|leave]}
    greeting: {act: greet, says: ["^ hello|hi|hey|greetings|howdy", "^ good morning|afternoon|evening|day", "^ excuse me", nice|pleased|good to meet you, my name is]}
    report: {act: tell, says: ["^ the|there|a|some|someone|somebody|they|people|we * is|are|was|were|has|have|will|s|re|saw"]}

  words:
    speaker: [i, me, my]
    hearer: [you, your]
    third: [he, him, his, she, her]
    hedges: [not, t, no, never, nobody, nothing, cannot, if, unless, whether, why, doubt]
    filler:
      [know, knew, hear, heard, tell, told, say, said, talk, think, remember, anything, something, anyone, anybody, someone,
       somebody, everyone, people, thing, more, else, please, really, actually, exactly, true, sure, yes, well, hey, hello, hi, oh, ok,
       news, word, rumour, rumor, detail, idea, happen, going, go, come, get, got, like, want, mean, time, day, date, today,
       tomorrow, tonight, week, soon, upcoming, start, begin, end, place, take, held, hold, having, host, throw, organise, organize,
       plan, town, village, around, all, kind, sort, again, still, yet, ever, chance, invite, attend, one]
    synonyms:
      party: [celebration, gathering, festivity, event, feast]
      stole: [steal, stolen, theft, thief, rob, robbed, robbery]
      mayor: [election, candidate, candidacy, mayoral]
      died: [dead, death, die, killed]
      quarrel: [argument, argue, row]
      blows: [fight, fought, brawl]
      lies: [lie, liar, lied]
      fire: [blaze, burning]
    numbers:
      {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, dozen: 12,
       thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30,
       forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, hundred: 100, thousand: 1000, million: 1000000}
    priced: ["for|at # $", "for # please|then|altogether"]
    quoted: ["instead of #", "rather than #", "not #", "# {ware}? is too"]
    reason: [because|since|otherwise|urgent|danger|emergency|dying|worse|attack|attacking|hurt|sick|starving]
    rank: [inspector|officer|guard|captain|sheriff|mayor|lord|lady|king|queen|judge|magistrate|police|official|collector|commander|constable|knight]
    at_hour: ["at|by|around #"]
    afternoon: [pm|afternoon|evening|tonight]
    hours: {dawn: 6, morning: 9, noon: 12, midday: 12, afternoon: 15, evening: 19, tonight: 20, midnight: 24}
    spans:
      minutes: {says: ["# minutes"], hours: 0.0167}
      hours: {says: ["# hour|hours", an hour], hours: 1}
      days: {says: ["# day|days"], hours: 24}
      weeks: {says: ["# week|weeks", a|next week], hours: 168}
      tomorrow: {says: [tomorrow], hours: 36}

    # The longest that fits is taken.
    pronouns:
      - ["^{me}", I]
      - ["{me}", me]
      - ["{me}'s", my]
      - ["{me} is", I am]
      - ["{me} has", I have]
      - ["{me} finds", I find]
      - ["{me} thinks", I think]
      - ["{me} believes", I believe]
      - ["what {me}", what I]
      - ["{you}", you]
      - ["{you}'s", your]
      - ["{you} is", you are]
      - ["{you} was", you were]
      - ["{you} has", you have]
      - ["{you} means", you mean]
    second_person:
      - [you, I]
      - [your, my]
      - [yours, mine]
      - [yourself, myself]
      - [you are, I am]
      - [you were, I was]
      - ["you're", "I'm"]
      - [you and, me and]
      - [you two, we two]
      - [you two are, we two are]
      - [to you, to me]
      - [with you, with me]
      - [for you, for me]
      - [of you, of me]
      - [at you, at me]
      - [from you, from me]
      - [about you, about me]
      - [than you, than me]
      - [loves you, loves me]
      - [likes you, likes me]
      - [knows you, knows me]
