# How a player's English is understood: the words round an order. The orders themselves, and what they may name, are in
# the files beside this one.
orders:
  teams:
    alpha: [alpha, alfa, team a $, a team $, team|squad|fireteam one|1]
    bravo: [bravo, team b, b team, team|squad|fireteam two|2]
    charlie: [charlie, charley, team c, c team, team|squad|fireteam three|3]
  named:
    - team|squad|fireteam|(fire team)? <team> team|squad|element|fireteam|unit|group|section|lead|leader|actual?
    - private|corporal|sergeant|sgt|officer|agent|lieutenant? <member>
  exceptions:
    - everyone|everybody|all teams|units? but|except|(except for)|(apart from)|(other than)|bar team? <team> team?
    - except|(except for)|(apart from) team? <team> team? $
  addressees:
    everyone:
      - everyone|everybody|(every one)|(every body)|y'all|(all hands)
      - all|both the? three? teams|units|squads|elements|callsigns|(call signs)|stations|fireteams|troops|members
      - every|each team|unit|squad|man
      - all|each|(every one)|(the lot) of you|us
      - you all|lot|guys|lads|boys|people
      - whole|entire|(the whole)|(the entire)|the? squad|team
      - guys|lads|boys|people|folks|fellas|gents|gentlemen|men|troops|gang|crew|chaps|soldiers|marines|troopers|ladies|platoon
      - ^ all|both ~
    you:
      - you two|three|both|there?
      - both|(the two) of you
    someone:
      - someone|somebody|anyone|anybody|(some one)
      - one|(any one)|any of you|us guys|lot|two?
      - one|(the nearest)|(the closest)|nearest|closest man|guy|person|team
      - whoever's|(whoever is) closest|nearest|free|close|available
      - a volunteer
    others:
      - everyone|everybody else
      - the? rest|remainder (of you|us|y'all|(the team|squad|teams))? guys|lot?
      - the|all|(all the)|you? others
      - the|all|(all the)? other|remaining two? teams|units|squads|members|elements
      - the other two
      - whoever's|(whoever is) left
  sides:
    left: ["left hand?", port]
    right: ["right hand?", starboard]
  shapes:
    wedge: [wedge, triangle, "flying? v", vee, arrowhead, "arrow head?", spearhead, chevron]
    column: ["staggered? column", "single|indian|ranger? file", single file line, snake, conga line, one behind the|each other]
    line: ["skirmish|firing|extended|straight|battle|assault? line abreast?", abreast, row, side by side, shoulder to shoulder]
    diamond: [diamond]

  signal:
    at:
      - but? only? on|at|upon|after my|the <signal>
      - on go|signal|mark|command|three|3
      - only? <once> i say|yell|shout|call|signal so|go|now|it|when|to|(the word)?
      - only? <once> i give you? the|my|a <signal>
      - only? <once> i tell you to?
      - only? <once> you hear|get|see the|my <signal>
      - on the|my count of three|3
      - but wait|hold for my|the <signal>
      - wait|(stand by) for my|the <signal> to|before|(before you)
    until:
      - wait|waiting|(stand by)|standby for|on my|the|a <signal>
      - await|awaiting my|the <signal>
      - for my <signal>
      - wait|but|(but not)|(but wait)? <until> i say|tell|signal|call so|go|you|otherwise|it|(you to)|(you otherwise)?
      - wait|but|(but not)|(but wait)? <until> (i give you?)|(you hear|get)? my|the <signal>
  first_shot:
    at:
      - on|at|after|upon|following|with my|the first|opening? shot|shots|fire
      - on first shot
      - my first? shot is|(will be) the|your signal|cue to?
      - only? <once> <my_shot>
      - <once> you hear|see my|the|me first? shot|shoot|fire|gun|gunshot
      - <once> the? shooting|firing starts|begins
      - <once> the? first shot is? fired|(goes off)|(rings out)
    until:
      - wait|but? <until> <my_shot>
      - wait|but? <until> my|the first? shot
      - wait for my|the first? shot
      - wait for me to shoot|fire|(open fire) first?

  waiting: hold_position
  ellipses: ["{<a_spot>} $", "the? <side> $"]

  sequels:
    - and? then
    - and? after that|which|(that's done)
    - and? afterwards|afterward|next|finally|lastly|subsequently
    - followed by
    - and? from there
    - and? <once> you're|(you are)|that's|it's|(it is)|you've? done|there|finished|set|ready|clear|inside|in|arrived|(in position|place)|(done that)
    - and? <once> you get|arrive there|in?
    - and? <once> it's|(it is)|(the smoke is)|(the smoke's) up|out|open|down
    - and? <once> <team> is|are|has|have|gets? done|there|finished|finishes|set|ready|clear|inside|in|arrived|arrives|(in position|place)
    - and? <once> they're|(they are) done|there|set|ready|inside|in|(in position|place)
  links: [and, "&", n, while, whilst, meanwhile, but, plus, also, as, at the same time, in the meantime, once|after you]
  consequences: ["so let's?", "now? let's"]

  fillers:
    - ok|okay|k|kk|alright|alrighty|(all right)|so|well|yeah|yes|yep|yup|no|nah|oh|ah|uh|um|umm|er|erm|hmm|hm|eh|like
    - ^ right|now|look|wait|first|quick|sorry|attention then|up? ~
    - good|great|fine|nice|cool $
    - hey|yo|oi|ay|whoa|woah|listen|(listen up)|(heads up)|(come on)|c'mon|cmon|(i repeat)|(i said)|(i say again)
    - please|pls|plz|kindly|(thanks|(thank you)|cheers|ty $)
    - just|actually|basically|maybe|perhaps|simply|literally|seriously|honestly|anyway|instead|first|firstly
    - quickly|quietly|slowly|carefully|immediately|silently|gently|cautiously|aggressively|stealthily
    - mate|man|dude|bro|bruv|buddy|pal|soldier|(you idiot|idiots|muppet|muppets|fool|fools|morons)
    - damn|dammit|damnit|goddammit|goddamn|shit|fuck|fucking|bloody|crap|jesus|christ|ffs|omg|lol|god|(damn|screw|fuck it)
    - for god's|christ's|fuck's|heaven's|goodness sake
    - change of plan|plans
    - new plan|orders
    - here's the plan
    - be advised
    - ^ three|3|two|2|one|1 $
    - stay frosty|sharp|alert
    - quit|stop messing|mucking|fooling|screwing|faffing|dicking about|around
    - whatever you do
    - for the love of god
  requests:
    - can|could|would|will|won't
    - mind
    - do you mind
    - i|we really? want|need|(would like)|(am going to need)
    - i'd|we'd like|love|prefer
    - i'm gonna|(going to) need|want
    - need|want
    - can|could i|we get|have
    - can|could|shall we
    - let's all|have|get?
    - let us
    - (it's|(it is))? time to|for
    - we've|you've got to
    - we|you all? gotta|must|(need to)|(have to)|(should)
    - should|must|gotta|(need|needs|have|has to)|(is|are to)|(is|are going to)
    - you're|(you are) to|gonna|(going to)
    - you're|(you are)|is|are? cleared|clear|free|authorised|authorized|good|ok|okay to
    - you may|can
    - you have? permission|clearance to
    - feel free to
    - go ahead and?
    - go and
    - try to|and?
    - make sure to|you|that?
    - be sure to
    - remember to
    - don't forget to
    - why don't you|we
    - how about you|we?
    - do me a favour|favor and?
    - get|be ready to
    - prepare|prep to|for
    - start|begin|keep|continue|commence|(carry on)|(keep on) to?
    - have|get|tell
    - to be?
    - your job is to
    - hurry up? and
    - i think|reckon|say|suggest we|you should|(need to)
    - i think|reckon <team> should|(needs to)
    - let <team>
    - you'd|we'd|(you|we had) better
    - now would be a good time to
    - see if you can
    - take a couple|few of? guys|men and
  tails:
    - right? now
    - right|straight away
    - at once
    - go|move|(move it)|(let's go)|(let's move)|(do it)|(get to it)|(get going)|(get moving)|(go for it)|(off you go)
    - asap|stat|pronto|fast|quick|sharpish|hurry|(hurry up)|hustle|already|again|too|yet|together|over|hard|slow|properly|(in pairs)|(as a team|unit)
    - on|at the double
    - double time it?
    - as? quick|quickly|fast|soon|quiet|quietly as possible|(you can|like)
    - nice and slow|easy|quiet|steady|tight|quick
    - real quick|quiet|slow
    - as well
    - for me|us|now|(the moment)|(the time being)
    - for|(just for) a sec|second|bit|moment|minute|while|change
    - a little? bit|little|tad|touch|lot more|further?
    - some? more
    - from here|now on out|in?
    - this time
    - at all costs|times
    - if you can|could|would|please|(don't mind)
    - if possible
    - will|would|can|could you
    - <once> ready|able|(you can)|(you're ready)
    - <until> further notice|orders
    - no matter what
    - that's an order
    - you know|hear
    - got it|that
    - understood|copy
    - with|using a|the|your _? <gear>
    - with everything you've|you got|have
    - yourself|yourselves
    - and wait|(stand by)|(get ready)|(be ready)
    - ready to go|enter|breach|move in?
    - no entry|risks|noise|excuses
    - on? both|either side|sides
    - slowly and carefully|quietly
    - whenever you're ready
    - today|anymore|(any more|longer)
    - out of you
    - all $
    - and have a look
    - in here|there
  asides:
    - while|whilst|as|so|before|until|till|and i|we|i'm|we're|i'll|we'll|they|they're|he|he's|she|it|it's
    - so that|nobody|(no one)|you
    - because|cause|cos|coz|cuz|since|(in case)|(or else)|(or we|you|they|we're|you'll|we'll|they'll)
    - i|i'm|i'll|i've|we|we're|we've|they|they're|they've|he|he's|she's|it's|that's|there's|you're|let
    - for any? movement|hostiles|enemies|runners|threats|targets|contacts|reinforcements|flankers
    - before|until|till|without
    - whenever|however you like|want
  remarks:
    - contact|contacts front|left|right|rear|ahead?
    - grenade|incoming|ambush|rpg|sniper|reloading|(man down)|(shots fired)|(taking fire)|(look|watch out)|careful
    - i'm|we're|(i am)|(we are) reloading|hit|pinned|down|out|moving|crossing|(going in)|blown|spotted|compromised|surrounded|done|leaving|hurt|ready|(taking fire) in|up|down|here?
    - they're|he's|she's|(they are)|(he is) coming|running|flanking|everywhere|armed|reloading|unarmed|surrendering|(onto us)|(getting away)
    - he's|she's|they've|he got|has a? gun|guns|knife|weapon
    - they|they've|he|he's saw|seen|spotted|heard|see|sees us|me
    - there's|(there are)? too many (of them)?
    - it's a trap
    - it's too hot|dangerous
    - nice|good|great shot|work|job|one
    - room|all|it's|coast's|area clear
    - they know we're here
    - our|the? cover's blown
    - i'm|we're taking|under heavy? fire
    - moving up|in|out? $
    - that's enough
    - frag|grenade out $
  conditions:
    - if|unless|whenever|when|once|(as soon as)|(in the event)|(let me)
    - should they|he|she|anyone
    - in|after about? a|#|two|three|five|ten|twenty|thirty|(a few) second|seconds|secs|minute|minutes
  corrections:
    - no|actually|sorry|oops|(hang on) wait|no|actually|sorry
    - wait no
    - no|sorry|wait? i mean|meant
    - or rather
    - no|wait|actually|(no wait)? scratch|belay|cancel|forget that
    - no|wait|actually|(no wait)? never mind $
    - no|wait|actually|(no wait)|(actually no)? don't|(do not)|not $
    - just? kidding|joking|jk
    - no|wait|actually|(no wait)? make that
  negations:
    - don't|not|never|nobody|noone|(no one)|none|neither|nor|can't|cannot|won't|mustn't|shouldn't|wouldn't|couldn't|needn't|ain't|didn't|doesn't
    - do not
    - avoid|without|(instead of)|(rather than)|(refrain from)|(hold off on)|(forget about)|skip
    - negative|(no go) on
    - no need|point|reason|more|time
    - ^ no|stop|quit|cancel|abort|forget <deed>
    - under no circumstances
    - wait to
    - ^ <deed> nothing|later|(is off|cancelled|canceled|forbidden)
    - ^ no weapons free
  resumptions: [but, instead, just]
  small_talk:
    - twitch|youtube|discord|instagram|tiktok|twitter|netflix|spotify|reddit|steam|stream|podcast|email|wifi|router|internet|subscription
    - menu|settings|mic|microphone|headset|headphones|keyboard|controller|volume|music|fps|lag|patch|tutorial|leaderboard|dlc|xp|screenshot
    - pizza|dinner|lunch|breakfast|coffee|tea|beer|snack|snacks|sandwich|takeaway|groceries|dishes|homework|rent|bills|bedtime|weekend
    - mum|mom|dad|wife|husband|girlfriend|boyfriend|kids|cat|doorbell|phone|tv|telly|movie|episode|birthday|holiday|vacation
    - yesterday|tomorrow|monday|tuesday|wednesday|thursday|friday|saturday|sunday
    - last|next time|round|game|match|night|week|year
    - go|off|back to bed|sleep|hell|work|school
    - smoke|toilet|bathroom|bio|quick break
    - push to talk
    - take the bins|trash|rubbish|garbage|dog out
    - take out the bins|trash|rubbish|garbage
    - good work|luck|game
    - thanks|thank|sorry you? for
    - take it easy
    - no way $
    - see you|ya later|soon? $
    - chat
    - ^ enemy smoke|flash|flashbang
    - go team $
    - all quiet $
    - gotta run|go $
    - smoke|fire alarm
    - hang tight chat
  yes:
    - yes|yeah|yea|yep|yup|y|aye|ok|okay|sure|right|correct|affirmative|affirm|roger|confirm|confirmed|exactly|absolutely|definitely|indeed that?
    - that's|(that is) right|correct|it|affirmative
    - do it|that|so
    - go ahead|on|(for it)
    - of course
    - uh huh
    - you got it
    - that one
  no:
    - no|nope|nah|n|negative|wrong|incorrect|cancel|nevermind|don't|(do not) that|(do it|that)?
    - never mind
    - forget|belay|scratch it|that
    - that's|(that is)? not that|it|right|now|yet|(that one)|(what i said|meant)
    - no way

  phrases:
    signal: [signal|mark|go|command|count|word|order|orders|call|cue|countdown|whistle|nod|(go ahead)|(go code)|(say so)|(green light)]
    once: [when|once|after|if|(as soon as)|(the moment|second|instant|minute)]
    until: [until|till|til|untill|unless|before]
    my_shot:
      - i|i've shoot|fire|fired|shot|engage|(open fire|up)|(start shooting|firing)|(pull the trigger)|(go loud) first?
      - i|i've take|taken|fire|make the|my|a first|opening? shot
      - i drop|shoot|kill|hit him|her|them
      - i do|(take mine)
    deed:
      - the|that|your? breach|breaching|flash|flashing|flashes|flashbang|flashbangs|bangs|smoke|smokes|smoking|flank|flanking|push|pushing|advance|advancing|retreat|retreating|clearing|stacking|entering|suppressing|overwatch|following|covering|going|falling|sniping|bounding|running|rushing

  word_classes: [opening, room, ground, object, foe, team, member, shape, side, kind]
  targets: [<anything>]
  sureness: {verbless: 0.58}
  articles: [the, a, an]
  pronouns: [it, there, them, him, her, that, room, that room, in there, inside, door]
  padding: [slowly, quickly, quietly, carefully, silently, cautiously, gently, immediately, directly, now, please, just, uh, um, er, erm,
    like, damn, goddamn, bloody, fucking, freaking]
  predicates: [is, was, were, are, isn't, wasn't, weren't, aren't, has, had, hasn't, been, did, does, doesn't, got, went, looks, looked,
    seems, sounds, sounded, feels, felt, sucks, sucked, means, meant, works, worked, costs, said, says, never, always, barely, failed,
    died, threw, ran, fell, took, came, gave, made, ruined, saved]
  talk: [i, i'm, i'll, i've, i'd, we, we're, we'll, we've, we'd, they, they're, they'll, they've, they'd, he, he's, he'll, he'd, she, she's,
    she'll, it's, it'll, that's, there's, here's, you're, you've, you'll, you'd, who, who's, whose, what, what's, when, where, where's, why,
    how, how's, which, am, do, have, should, shouldn't, would, could, can, will, might, may, didn't, won't, can't, wouldn't, couldn't, haven't, gonna, wanna, told, saw,
    called, love, hate, think, thought, remember, used, my, his, their, our, your, the, a, an, this, that, these, those, to, if, whether]
  closed: [and, "&", n, or, but, then, while, whilst, so, as, because, until, till, before, after, once, now, please, pls, plz, thanks, ok,
    okay, yeah, just, not, don't, no, you, me, us, it, him, her, them, yourself, yourselves, of, on, in, at, by, for, from, with, into,
    onto, up, down, out, off, over, under, through, towards, toward, behind, near, around, round, about, across, along, past, away,
    here, there, again, too, also, first, quickly, quietly, slowly, carefully, immediately, asap, fast, quick, already, yet, instead, more,
    everyone, everybody, someone, somebody, anyone, guys, lads, mate, bro, dude, alpha, bravo, charlie, team, squad, else, uh, um, go, get,
    be, take, keep, let's, lol, tonight, today, tomorrow, yesterday, later, together, all, some, any, every, very, really, way, fire, time]
  other_words: [beach, bread, break, reach, teach, preach, bleach, stock, stick, stuck, snack, slack, stake, flask, flesh, flush, blank,
    plank, frank, clean, clerk, cheer, lover, hover, cower, movie, love, smile, spoke, smoky, shout, short, sheet, shoe, hole, gold, told,
    cold, bold, fold, held, fill, full, fell, fail, file, fine, five, firm, form, from, wash, witch, match, patch, catch, water, sport,
    step, shop, spot, post, quite, quit, quote, lord, load, cloud, cancer, retweet, repeat, express, surprise, spend, speed, drink, blind,
    brave, chance, change, home, hope, push, posh, paint, pint, sleep, sweet, shower, dinner, lunch, chat, game, play, mute, ping, lag]
  spellings: {u: you, ya: you, yall: y'all, ur: your, r: are, em: them, im: i'm, dont: don't, lets: let's, thru: through, ppl: people, w: with,
    "2": to, nvm: nevermind, rn: now, teh: the, fwd: forward, pos: position, every1: everyone, some1: someone, sum1: someone, breech: breach,
    da: the, dat: that, ill: i'll, its: it's, thats: that's, theres: there's, theyre: they're, hes: he's, youre: you're, cant: can't, wont: won't}
  inflections:
    - {endings: [s, es], after: <addressee>}
    - {endings: [ing], after: ["want|need|like|mind|start|begin|keep|continue|commence|before|about|get|for", "let's have"]}
    - {endings: [ed, d, er, ly]}
