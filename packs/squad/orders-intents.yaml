# What can be ordered, and the ways of saying it.
orders:
  phrases:
    hell: [the hell|fuck|heck]
    self: [yourself|yourselves|(your ass|asses|arse|arses|butt|butts|team|men|guys)]
    go:
      - go|move|head|get|run|walk|proceed|relocate|reposition|sprint|rush|hustle|hurry|dash|jog|crawl|sneak|creep|climb|shift|travel|nip|come|cross|redeploy|deploy|report|return|drive|step|scoot <self>?
      - make|work|find your|their way
      - leg|book|hoof|(double time) it
      - haul ass
      - make a run|break|dash|beeline
      - get going|moving
    along: on? over|up|down|across|out|back|straight|right|off|on|in|round|around
    to: [to|into|towards|toward|onto|(for ~)|inside|(up to)|(over to)|(on to)|(in to)|(as far as)]
    at: [on|at|by|in|near|beside|outside|inside|behind|around|(next to)|(in front of)|(on top of)|(close to)|(outside of)]
    want: (i|we really? want|need|(would like))|(i'd|we'd like|love)|want|need
    round: [around|round|about]
    give: [give|get me|us, provide, i|we need|want, can|could i|we get|have, need, gimme]
    throw: throw|toss|pop|chuck|lob|deploy|drop|put|use|lay|get|roll|stick|send|launch|fire|bung|pull me|us? out|down|up|in?
    switch: go|get|be|stay|keep|remain|switch|change|play|act|move|turn|assume|adopt|take|use|become|run|proceed|going it|things|this? to|into|in|on|with|for? a|an|the?
    rather: ["a bit|little|lot? more", "way|much|even? more", real|really|very|super|extra|full|fully|totally|maximum|max|dead|(nice and)]
    manner: [mode|posture|stance|approach|tactics|footing|play]
    shooting: [shooting|firing|fire|engaging|attacking|blasting]
    weapons: [weapons|weapon|guns]
    bang: a|the|some|your? flash|flashbang|flashbangs|bang|banger|bangs|flashes|stun|stinger|(flash bang)|(nine|9 bang|banger) grenade|grenades|nade?
    fumes: a|the|some|your|more? smoke|smokes|smokescreen grenade|grenades|screen|nade|bomb|cover|canister?
    flash: [flash|bang|flashbang|(flash bang)|stun|(stun grenade)]
    and: [and|then|(and then)|n|&]
    force: [breach|kick|bust|break|blow|smash|ram|bash|force|boot|shotgun|blast|knock]
    enter:
      - go|move|get|head|push|rush|storm|run|charge|bust|burst|walk on|right|straight? in|inside there|(after it)?
      - enter|breach|clear|storm|sweep|entry|(make entry) it? out?
      - follow it in
      - take|secure it
      - rush|storm it|them
      - clean it out
    then_enter: (<and>|before|(before you)? <enter> (<and> clear it? out?)?)|(<and> go|in $)
    into: [in|into|inside|through|on|at|to|from|via|(in through|from|via|by)]
    stay_out:
      - and|but|then? just? hold|wait|stay|cover|stop there|outside|out|back|put|position|it|(at|by the door)?
      - and|but? don't|(do not) go|enter|move|step in|inside|through?
      - and|but? no entry
      - and|but stay|remain|keep outside|out|(on this side)
      - without entering|(going in)
    back_off:
      - retreat|withdraw|disengage|fallback|evacuate|bail|retire|(break contact|off)
      - fall|pull|drop <hell>? back
      - pull|bug|bail out
      - back <hell>? off|up|out|away
    to_side: ["the|their|our|your|his|my? far? <side> side?", "the|their|our|your|his|my far? <side> flank"]
    circle: [<go>|circle|loop|swing|wrap|cut|slip|flank|hook|work|skirt|pop|push]
    kill:
      - engage|attack|shoot|kill|eliminate|neutralize|neutralise|destroy|waste|blast|dispatch|slot|terminate
      - take out|down|on
      - (light up)|(gun|put|bring|mow|shoot down)|(deal with)|(take care of)|(get rid of)|(wipe out)|(finish off)
    vantage:
      - find|get|take|(take up)|grab|(get|go|move to|on|into) a|an|the|some? good|high|better? (vantage point|spot|position?)|(high ground)|elevation|height|perch|(elevated|high|sniper position|spot)
      - get|go|climb up|somewhere|(up somewhere) high up?
    bound: (bounding|bound overwatch|(over watch)?)|leapfrog|leapfrogging|(leap frog)|(fire|cover and move|movement|maneuver|manoeuvre)|(pepper pot)

  intents:
    stack_up:
      means: line up beside a door, ready to enter
      sort: movement
      cost: 0.2
      says:
        - go? stack|stackup it? up? (<at>|to|against|(left|right of)|(either side of)? {<a_way_in>})?
        - get|be stacked up? (<at>? {<a_way_in>})?
        - form|make|get|(get in|into)|(set up)|build a? stack up? (<at> {<a_way_in>})?
        - a stack <at> {<a_way_in>}
        - line|form|queue|post|set|group|pile up <at>|against {<a_door>}
        - line|queue up <at>|against {<a_room>}
        - get ready|set|(in|into position) <at> {<a_door>}
        - take|(take up) position|positions <at>|(either side of) {<a_door>}
        - get|be|stand ready|set to|for breach|enter|entry|(go in) <into>? {<a_way_in>}?
        - prepare|prep|(set up) to|for a? breach|enter|entry|(go in) (<at>? {<a_way_in>})?
        - get on {<a_door>}
        - take|(take up) a stack (<at> {<a_way_in>})?
        - stack up? <side>
        - get <self>? lined|formed|set|queued|posted up <at>|against {<a_door>}
        - line|position|ready <self> up? <at>|against {<a_door>} (for entry)?
        - file|ready|gather|assemble|bunch|(get in line) up? <at>|against {<a_door>}
        - get|take|assume|(take up) in|into? breach|breaching|entry position|positions (<at> {<a_way_in>})?
        - get|be in|into position to|for breach|enter|entry {<a_way_in>}?
        - stand by to breach|enter {<a_way_in>}?
        - be|get ready <at> {<a_door>}
        - hug the wall <at> {<a_door>}
        - post|set|line up on the? left|right side? of {<a_door>}
        - stack them|em up
        - form|make a stack {here|there}
        - ^ lined|formed|queued|posted up <at>|against {<a_door>}
    hold_position:
      means: stop, stay, or guard a place
      cost: 0.1
      says:
        - hold up|(down? the line|fort)
        - stay|remain|stop|stand|wait in|at|on your|this|that? spot|post|tracks|station|position|positions|place
        - hold|maintain|keep your|this|that|the|our|current|(your current)? position|positions|ground|pos|spot|post|station (<at>? {<a_place>})?
        - hold|stay|wait|remain|stop|stand|halt|sit|camp|park|hang|(hold up)|(post up)|(stay put)|(sit tight)|(stand by|guard|fast)|(dig in) right|out|over|back|up|down|in? {here|there|outside|inside|upstairs|downstairs}
        - hold|stay|wait|remain|stop|stand|halt|sit|camp|(hold up)|(post up)|(stay put)|(sit tight)|(stand by|guard|fast)|(dig in) <at> {<a_spot>|(<some> _ _?)}
        - stay|wait|remain with|by {<a_friend>|<a_spot>}
        - (stay <and>)? hold|guard|defend|(lock down)|(hold down)|protect|man|block {<a_spot>|<a_friend>|(<direction> ~)|(<some> <kinds>? _)}
        - lock|hold {<a_spot>|it} down
        - stay|stop|wait|hold|remain|freeze|stand right|exactly? where you|they are
        - stay|stand|hold|keep|sit|hang|remain put|still|tight|fast|firm|steady|(in place|position)
        - hold it right? there?
        - wait up
        - stand by|guard|(your ground)
        - stay|hang back|behind
        - halt|freeze|standby|hold|stay|(stop|wait ~) $
        - stop|quit moving|walking|advancing|running|(following me)
        - don't|(do not) you? move|budge (a muscle)|(an inch)|(from there|here|(that|this|your spot|position))?
        - don't|(do not) go anywhere|(any further)
        - nobody|(no one) move|moves|(go|goes anywhere) @everyone
        - no moving|movement|further
        - stay|stop|wait|stand|freeze right? where you're at|standing?
        - hold what you've|you got|have
        - hold your horses
        - come to a halt|stop
        - stop dead
        - go firm
        - wait|hang|chill|pause (for me)|on|out|around? {here|there}
        - plant <self> {here|there}
        - stand|keep guard|sentry over|<at> {<a_spot>|<a_friend>}
        - sit on {<a_friend>}
        - babysit|camp|anchor {<a_spot>|<a_friend>}
        - keep {<a_spot>|<a_friend>} secure|safe|(locked down)
        - don't|(do not) leave|abandon (your post|position)|{<a_spot>|<a_friend>}
        - don't|(do not) take another step
        - that's far enough
        - go wait <at>|over? {<a_spot>|there}
        - park it|<self> right? {here|there}
        - don't|(do not) give up|away {<a_spot>}
        - don't|(do not) advance|come|move any further|closer
        - stay as you are
        - you're staying {here|there}|put
    fall_in:
      means: follow me, regroup on me
      sort: movement
      cost: 0.1
      target: false
      says:
        - fall|form in|up (on|behind|with me|(my position|six))?
        - follow me|(my lead)|(behind me)|along|us in|up|upstairs|inside|closely?
        - follow $
        - regroup|rally|reform|(group up)|(link up)|(rally up)|(gather up|round|around) (on|to|with|at|around me|us|(my position|location))|here?
        - gather|group|form|converge|assemble|(meet up)|(catch up)|(fall back) on|to|with|around|at me|(my position|location)
        - come|get|return|move|run on? back|over? to|with|behind me|us|(my position|side|location)
        - come on? back|over|right? here
        - get back|over|(back over) here
        - come back|along
        - stick|stay|keep close? with|to|near|by|behind|on me|(my six|tail|heels|ass)
        - ^ you're|(you are)|back? on|with|to|behind me
        - ^ on my six|position|tail
        - join|rejoin|tail|shadow me|us
        - keep up
        - ^ this way $
        - tag|walk|move|run|travel along? with me
        - tag|follow along
        - get|bring <self> back? over? here
        - get|stay|keep|be right? on|behind|at me|(my six|tail|side)
        - keep up with me
        - accompany|trail|(come find) me
        - collapse|close|huddle|(close in) on|around me
        - fall in line behind me
        - you're coming with me
        - <go> back? to me
        - return|(get back) to|in|into formation
        - <want> <addressee> with|on|behind me
        - bring it in <and>? regroup
        - let's go follow me
        - ^ assemble $
        - come and find me
        - get back together
        - join up
    # Of two intents that fit equally well the earlier is taken, so "push left" is a flank.
    flank:
      means: go round one side
      sort: movement
      cost: 0.3
      side: true
      says:
        - go? flank|outflank {<the> <kinds>? <foe>} on|from|to <to_side>
        - go|(move|go to)? flank|outflank them|him|her|it|{<a_foe>|(<the> <kinds>? <room>|<object>|<thing>|position)}? <round>|out|wide? (on|to|from|via|by? <to_side>)?
        - flank|outflank|(<circle> <round>) <round>? on|to|from? <to_side> of|on|around {<anything>}
        - <go>|swing|hook|loop|circle|sweep|wrap|cut|work|peel|curl|skirt|slip|push out? <round>|wide|(wide <round>) them|him|it? on|to|from|via|by? <to_side>
        - swing|hook|loop|circle|sweep|wrap|peel|pincer out|off? to? <to_side>
        - take|hit|work the|their? <side> flank
        - take the <side> side?
        - <go>|swing <round>|down|up|along|on|to? the|their <side> flank
        - hit|attack|take|get|(come at)|approach|catch them|him|her|{<a_foe>} from|on <to_side>|(the side|flank)
        - come|attack|approach|go in? from <to_side>|(the side|flank)
        - <go>|swing|circle <round> the|their side|flank
        - ^ <side> side? flank
        - do|make|try? a? flanking manoeuvre|maneuver|move|attack (on|to? <to_side>)?
        - push|work|try|(go for)|(get on)|(roll up)|attack the|their? <side> flank
        - go|move|head|peel|swing out|wide? <side> and flank them|him|it?
        - get <round> them|(their flank|side)
        - get on|(go for)|find|work a|the|their flank
        - go|swing wide $
        - ^ <side> hook
        - take the long way <round> on|to <to_side>
        - <circle> up|down|along the|their <side> side
        - ^ wide <side>
        - go <side> and come|hit|attack them|in? on|from the|their side|flank
        - go|break|veer|peel|cut <side> and get behind|around them|him
        - push|go|break out|up? <side>
    advance:
      means: push forward
      sort: movement
      cost: 0.3
      says:
        - advance|push|(press on|forward|ahead|up) it? on|up|forward|forwards|ahead|in|through|out? (<to>|on|along|down|up|through|across? {<a_spot>|<direction>|there})?
        - advance|push|(press on|forward|ahead) up|forward|ahead? <to>|on {<a_place>|<a_foe>}
        - push|rush|charge {<a_foe>}
        - move|go|edge|creep|inch|head|walk|step|run|get|drive|roll|crawl|proceed|continue|sneak on? forward|forwards|ahead|onward|onwards (<to>|on {<a_place>})?
        - move|edge|creep|inch on? up (<to>|on {<a_place>})?
        - move|roll|head out|on
        - close in (on {<anything>})?
        - close the distance
        - keep moving|going|advancing|pushing up|forward?
        - get moving|going
        - gain|take some? ground
        - take point|(the lead)
        - ^ forward|forwards|onward|onwards|charge|move|(move it)|proceed $
        - move|take|step it up|forward (<to> {<a_place>})?
        - work|make|fight your way forward|forwards (<to> {<a_place>})?
        - move|get|edge|creep|inch closer <to> {<a_spot>|<a_foe>}
        - move|close|creep|sneak in|up on {<a_spot>|<a_foe>}
        - push|press|go|get|move|drive harder|deeper|further|farther in|up|on|forward? (<to>|up|down {<a_spot>})?
        - gain|take some? ground <to> {<a_place>}
        - go|move on|straight? ahead (of me)?
        - carry|continue on (<to> {<a_place>})?
        - continue|start|resume the advance|push
        - make a push (<to>|on {<a_place>})?
        - lead the way
        - move the line up|forward
        - forward march
        - step|bump|shift|scoot up|forward $
        - keep pressing|pushing|rolling on?
        - work|fight|make your way up|down|along {<a_spot>}
        - move on {<a_spot>|<a_foe>}
        - get|keep moving|going up|down|along {<a_spot>}
        - don't|(do not) stop moving|pushing|advancing
        - keep it moving
        - move|go ahead of us
    retreat:
      means: fall back
      sort: movement
      cost: 0.3
      says:
        - <back_off> (<and> <back_off>)? (<to>|behind|from {<a_place>})?
        - get|move|run|go|head|back <hell>? back|away from {<a_place>}
        - get|run|clear|pull|bug <self>|<hell>? out|outta|away (of|from? there|here)?
        - get|pull <self>|<hell>? out of {<a_spot>}
        - pull|get <addressee> back|out (<to> {<a_place>})?
        - get|move|go|head <hell>? back $
        - run away|(for it)|(for your lives)
        - ^ run|back $
        - abandon|leave your|the|that position
        - we're|(we are) <back_off>|retreating|withdrawing|leaving|(pulling|falling back|out) (<to> {<a_place>})?
        - evacuate|abandon {<a_spot>}
        - peel|ease|step|head|turn|double back (<to> {<a_place>})?
        - get|go|head|move back to safety
        - go|head back the way we|you came
        - give ground
        - beat|sound a|the hasty? retreat
        - full|tactical|general retreat|withdrawal
        - back it up
        - break off the attack|assault|fight
        - get clear
        - ^ flee|scram|(leg it)|(cut and run)|backtrack|(get out)
        - ^ get? out of {<a_spot>}
        - ^ evac|exfil|extract $
        - leave|exit|vacate {<a_room>}
        - peel off
        - <back_off> to|into cover|safety
    go_around_back:
      means: go round to the back of the building
      sort: movement
      cost: 0.3
      target: false
      says:
        - <circle> <round> to? the? back|rear|behind side|way? (of? the|that house|building|place)|it|them?
        - <circle> to? the? back|rear way|side|route? of the|that house|building|place
        - <circle> to|(over to) the back|rear side?
        - <circle> behind the|that house|building|place
        - circle|loop|swing|flank <round>? behind them|it?
        - go|head out back
        - take|use|try the back|rear way|route|side|entrance? in?
        - circle|(go <round>) the house|building (to the back|rear)?
        - <go> in? from the? back|rear|behind
        - send|get <addressee> <round> the? back|rear
        - ^ <round> the? back|rear
        - take|go the long way <round>? to? the? back|rear
        - go|take|(come in)|(find a way <round>) the back way?
        - take|hit the back|rear $
        - come|approach|attack|(hit them) in? from the? back|rear|behind
        - <circle> <round> the house|building
        - <circle> <round> to? the other|far side (of the house|building)?
        - <circle> <round> $
        - <circle> <round> to the back|rear door|entrance
    move_to:
      means: go to a place
      sort: movement
      cost: 0.2
      says:
        - take|(take up)|(get|move in|into|to) a? position|positions <at> {<a_place>}
        - <go> <hell>? <along>? <to> {<a_place>|<a_friend>}
        - <go> <along>? {there|here|upstairs|downstairs|inside|outside|(that|this way)}
        - go|move|head|run|walk|shift|step {<direction>}
        - <go> <along>? on|in|by|near|beside|up|down|through|across|under|(next to)|(on top of) {<a_spot>}
        - climb|cross|reach|approach|(make for) {<a_spot>}
        - take|grab|occupy {the roof|rooftop|stairs|hill|tower|ladder}
        - send|move|get|put|bring|<want>|position|post|station <addressee> <along>? <to>|in|at|by {<a_place>}
        - send|move|get|put|<want> <addressee> <along>? {there|here|upstairs|downstairs|inside|outside}
        - send|get|put|<want> <addressee> up? on {the roof|rooftop|balcony|hill|tower|(second|top|first floor)}
        - position <self> <at> {<a_place>}
        - meet|rendezvous|regroup|rally|gather|assemble|(link up) me|up? at|by|in|on {<a_spot>}
        - check|investigate out? {<a_spot>} ~
        - ^ over|up|down|off? to|into {<a_spot>} ~
        - ^ over|up|down|in {there} ~ $
        - ^ {upstairs|downstairs} ~ ~ $
        - pop|wander|mosey|trot|bolt|slide|rotate|displace|transition|exfil|(set off)|(hightail|haul|move it)|(make tracks)|(get a move on)|beeline <along>? <to> {<a_spot>}
        - go stand <at>|over? {<a_spot>|there}
        - link up with {<a_friend>}
        - go? join {<a_friend>}
        - be at {<a_spot>}
        - your destination is {<a_place>}
        - your next? stop is {<a_place>}
        - take|(take up)|find|grab a spot|position <at> {<a_spot>}
        - head|go|move in the direction of {<a_spot>}
        - <go> <along>? to where {<a_spot>} is
        - converge on {<a_spot>}
        - <want> <addressee> positioned|posted|stationed <at> {<a_place>}
        - <go> north|south|east|west|left|right <to> {<a_spot>}
        - <go> five|#|ten|twenty|thirty|fifty|(a few) metres|meters|yards|feet|steps|paces to? {<direction>}
        - keep moving|going|heading <to> {<a_spot>}
        - <go> down|up|through|across|along|past <a_spot> <to> {<a_spot>}
        - take|follow the stairs|ladder|road|path|wall|elevator|lift|corridor|hallway up|down? to {<a_spot>}
        - go stand over? <at> {<a_place>}

    breach_and_clear:
      means: force the door, go in and clear the room
      sort: entry
      cost: 0.9
      made_of: [[open_and_hold, breach_and_clear]]
      says:
        - breach <and>? clear? (<into>? {<a_way_in>})? <then_enter>?
        - go? clear|sweep|storm|raid out|through? {<a_way_in>} out|(room by room)?
        - assault|secure|take|hit|rush|search|enter|(clean out) {<a_room>} <then_enter>?
        - <force> in|down|open|through|into? {<a_door>} in|down|open|(off its hinges)? <then_enter>?
        - <force> {it} in|down|open <then_enter>?
        - <force> in|into|(your way in|into) {<a_way_in>}? <then_enter>?
        - <force>|open|sweep|enter|move|search it? <and> clear {<a_way_in>}? out?
        - <enter> <and> clear|secure|sweep out? {<a_way_in>}? out?
        - make|force an? dynamic|explosive|hard? entry (<into> {<a_way_in>})?
        - dynamic|explosive|hard entry|breach (<into> {<a_way_in>})?
        - go|move|head|get|storm|rush on? in hard|hot? ~ $
        - enter|(go in)|(come in) through|via|by|from {<a_way_in>}
        - ^ enter $
        - clear rooms|house
        - get|go in there <and> clear|secure|clean|(clean house) it? out?
        - get in there
        - go room by room (<and> clear {<a_way_in>}?)?
        - get|go|move in|into|inside {<a_room>} <and> clear|secure|sweep it out?
        - take|bring down? {<a_door>} down
        - take down? {<a_door>} <then_enter>
        - take down {<a_door>}
        - force|gain entry
        - barge|burst|crash in|into|through {<a_way_in>}?
        - flush|mop out|up {<a_room>}
        - <want>|get {<a_room>|<a_door>} cleared|swept|secured|breached out?
        - make sure {<a_room>} is clear|empty
        - put|plant|set|place a|the? charge|charges|c4|c2 on {<a_door>} <then_enter>?
        - <force> the lock|hinges <then_enter>?
        - kick|ram|bust|blow {it} $
        - c2|c4 {<a_door>} <then_enter>?
        - go|get through {<a_door>} <and> clear it|(the room)? out?
        - hit {<a_door>} <then_enter>?
        - check|search and clear {<a_way_in>}
        - <enter> and get|take|kill them out|down?
        - smash|bust|crash through <and> clear|sweep {<a_way_in>}?
    flash_and_clear:
      means: throw a flashbang, then go in and clear
      sort: entry
      cost: 0.9
      made_of: [[flash_and_clear, breach_and_clear], [breach_and_clear, flash_and_clear], [open_and_hold, flash_and_clear]]
      says:
        - (open|breach|kick it? <and>?)? <flash> out|entry? (<into>? {<a_way_in>|them})? out|first? <then_enter>?
        - <flash> <and>? clear|enter|breach|sweep|storm|(go in) out? <into>? {<a_way_in>}
        - <throw> <bang> in|inside|through? (<into> {<a_way_in>})? first? <then_enter>?
        - <bang> in? <into> {<a_way_in>} <then_enter>?
        - <enter> {<a_way_in>}? with|using|behind|after <bang>
        - blind {them} <then_enter>
        - <flash> {it}? <and> go in?
        - lead with <bang> <then_enter>?
        - hit|soften {<a_way_in>} up? with <bang> <then_enter>?
        - open|crack {<a_door>} <and> <flash> it? <then_enter>?
        - <bang> in|first|out <then_enter>
        - <bang> in <and> move
    smoke_and_enter:
      means: throw smoke, then go in
      sort: entry
      cost: 0.8
      made_of: [[smoke, breach_and_clear], [smoke_and_enter, breach_and_clear], [open_and_hold, smoke_and_enter]]
      says:
        - smoke|gas out|up? {<a_way_in>}? out|up|first? <then_enter>
        - smoke|gas <and> clear|enter|breach|sweep|(go|move|push in) <into>? {<a_way_in>}
        - <throw>? <fumes> in|inside? (<into> {<a_way_in>})? first? <then_enter>
        - <enter> {<a_way_in>}? with|using|under|behind|through (the? cover of)? <fumes>
        - <go> into {<a_way_in>} with|under|behind (the? cover of)? <fumes>
        - smoke entry <into> {<a_way_in>}
        - smoke your way in|into {<a_way_in>}?
        - use|(lead with)|pop <fumes> to|<and> <enter> {<a_way_in>}?
        - <throw>? <fumes> in|inside? <and> follow it? in?
        - fill {<a_way_in>} with <fumes> <then_enter>
        - smoke <and> go
        - smoke breach|entry {<a_way_in>}?
    open_and_hold:
      means: open the door and stay outside
      sort: entry
      cost: 0.6
      made_of: [[open_and_hold, hold_position], [open_and_hold, cover]]
      says:
        - open|crack|unlock|(crack|ease|push|pull|swing|nudge|pop open) up? {<a_door>|it|that} up|open? only|slowly|quietly|carefully|gently? <stay_out>?
        - open up? {<a_way_in>} up? <stay_out>
        - open up? {<a_room>}
        - ease|push|pull|swing|nudge|get|pop|prop|hold {<a_door>|it} open <stay_out>?
        - open up? <stay_out>
        - open <and>? hold <at>? {<a_way_in>}
        - get|pop {<a_door>} <stay_out>
        - <want> {<a_door>} open|opened
        - pick the lock (on {<a_door>})? <stay_out>?
        - peek {<a_door>}
        - open and peek|watch|look

    weapons_free:
      means: fire at will
      sort: stance
      cost: 0.8
      target: false
      says:
        - go|you're|are|(you are)? <weapons> free|hot|(are free)
        - fire|shoot|engage|attack (at will)|freely|(on sight|contact)|away|(as you see fit)|(at your discretion)|(when ready)
        - engage|shoot|kill any|all? targets|hostiles|enemies|them? (at will)|(on sight)|(as you see them|fit)|(of opportunity)
        - shoot|kill|engage|drop|waste|(light up)|(take out|down)|(fire at|on) anything|anyone|everything|whatever|anybody|whoever (that|who? moves|(comes out|in|through))|(you see|want|like)|hostile|armed?
        - you're|(you are)|is|are? free|cleared|clear|authorised|authorized|permission|(green light) granted? to fire|engage|shoot|(open fire) (at will)|(as you see fit)?
        - you may|can fire|shoot|engage
        - open fire
        - start|commence|begin|resume shooting|firing|fire|blasting
        - free fire
        - cleared hot
        - let rip|loose
        - let it|them rip|(have it)
        - shoot to kill
        - lethal|deadly force is? authorised|authorized
        - safeties off
        - return fire
        - ^ fire|(shoot ~) $
        - feel free to fire|engage|shoot|(open fire)
        - you're|(you are) allowed to fire|shoot|engage
        - fire|shoot|engage (as needed|required|necessary)|(as|when|whenever you please|want|like|wish)
        - engage|shoot targets|hostiles|them as they appear|come
        - light them up at will
        - open up|fire on anything|anyone|everything (you see)|(that moves)?
        - take any shot you get|have|can
        - blast away
        - cut loose
        - unleash hell
        - you're|going hot $
        - ^ open up $
        - lethal|deadly force? is? authorised|authorized|approved
        - if it|anything|anyone moves shoot|kill|drop it|them
        - if you see anyone|anything|(a|any <foe>) shoot|fire|engage them|it?
        - engage|shoot any target|targets|hostile|hostiles|enemy|enemies|threat|threats (you see|find)?
        - all weapons free
        - shoot|kill|drop anyone|anybody|whoever who|that? shows|pops|peeks (their face)|up|out?
    hold_fire:
      means: do not shoot
      sort: stance
      cost: 0
      target: false
      says:
        - hold your|the|all? fire|shots|shot
        - go? <weapons> hold|tight|safe|cold|down
        - don't|(do not)|never you? shoot|fire|engage|attack|(open fire)|(start shooting)|(take the|any shot|shots) (at|on? <a_foe>|<a_friend>|anyone|anything|anybody|back)?
        - nobody|(no one) shoot|shoots|fire|fires|engage|engages|(open|opens fire) @everyone
        - no shooting|firing|shots|gunfire|engaging
        - keep|take? your? finger|fingers off the|your? trigger|triggers
        - safeties|safety on
        - lower|holster your <weapons>
        - hold off on? shooting|firing
        - only fire|shoot if|when fired|shot upon|on|at
        - save your ammo|bullets
        - keep|put? your? <weapons> on safe
        - keep your <weapons> quiet|down|cold|holstered
        - don't|(do not) pull|touch the|your trigger
        - don't|(do not) fire a single? shot
        - not a single? shot
        - maintain? trigger|fire discipline
        - stay|easy off|on the trigger
        - refrain|avoid from? shooting|firing|engaging
        - i? don't want any|anyone|anybody|you to? shooting|firing|shoot|fire
        - you're|(you are) not cleared|authorised|authorized|allowed? to fire|shoot|engage
        - return fire only
        - keep your powder dry
        - don't anybody|anyone shoot|fire @everyone
        - nobody|(no one) take|takes|fire|fires a|the single? shot @everyone
        - nobody|(no one) start|starts shooting|firing @everyone
        - wait to|(before you) shoot|fire|engage
        - nobody|(no one) pulls|touches a|the trigger @everyone
        - not one shot|round
        - don't|(do not) initiate|make contact
        - don't|(do not) start a fight|firefight
        - shooting is not allowed
        - i? don't want any shots fired?
    cease_fire:
      means: stop shooting now
      sort: stance
      cost: 0
      target: false
      says:
        - cease|seize|sease|stop|quit|halt|cut|end all|the|your|that|(all that)? damn|bloody|fucking? <shooting> (at? <a_foe>|<a_friend>)?
        - ceasefire
        - check your? fire
        - that's? enough with? the? <shooting>
        - no more <shooting>|shots|rounds|bullets
        - knock off the <shooting>
        - stand down
        - stop suppressing
        - lift|kill your|the? fire
        - lay|ease|break off the|your? <shooting>|trigger
        - cut it out with the <shooting>
        - stop wasting ammo|bullets|rounds
        - put your <weapons> down
        - you can stop <shooting>
        - stop stop? stop shooting|firing
        - that's? enough <weapons> down
    engage:
      means: attack a target
      cost: 0.8
      says:
        - <kill> {<a_foe>|<a_spot>|it|that|(<some> <kinds>? _ <whiches>?)}
        - get|hit|take|drop|down|finish|nail|smoke|pop|tag|target|(go after|for) {<a_foe>}
        - take|light|gun|mow|put|bring|cut|wipe|finish|shoot {<a_foe>|(<the> <kinds>? <object>)|(<some> _ ~)} out|up|down|off
        - fire|shoot|(open fire|up)|unload|(return fire)|(start shooting|firing) at|on|upon|into {<anything>}
        - focus|concentrate|direct|shift your|all? fire? on|at {<anything>}
        - focus fire|down? {<a_foe>}
        - put some? rounds|bullets|(a bullet) in|into|on {<a_foe>}
        - <want> {<a_foe>} dead|gone|down|(taken out)
        - engage|attack $
        - handle|frag|murder|end|remove|execute|fight|(hunt down)|(sort out)|silence|(knock out) {<a_foe>}
        - blow {<a_foe>} away|up
        - let {him|her} have it
        - your target is {<a_foe>}
        - "{<a_foe>} needs|has to die|go"
        - target {<a_spot>}
        - move to engage {<a_foe>}?
    suppress:
      means: keep their heads down with fire
      cost: 0.6
      says:
        - suppress {<anything>}?
        - <give>|lay|put|pour|keep|start me? down|up? some|heavy? (suppressing|suppressive|covering|cover fire)|suppression down? (on|at|onto|into|towards|over? {<anything>})?
        - (suppressing|suppressive|covering|cover fire)|suppression (on|at|onto|into|towards {<anything>})?
        - lay|put|pour|keep|dump|rain|pump down|up? some|heavy? fire|rounds|lead|bullets down? on|at|onto|into {<a_place>}
        - lay down some? fire
        - pin {<anything>} down?
        - pin down {<anything>}
        - keep|get {<anything>} pinned|suppressed|busy|occupied|ducking down?
        - keep {<a_foe>} down
        - keep their|his|her|{<some> _} head|heads down
        - make {<a_foe>} duck|(keep their heads down)
        - spray|hose|pepper|hammer|rake down? {<anything>} down?
        - keep shooting|firing at|on {<anything>}
        - don't|(do not) let {<a_foe>} peek|move|shoot|breathe|(pop up|out)|(stick|get|pop|poke|raise their|his head|heads up|out?)
        - keep|stop {<a_foe>} from peeking|shooting|moving
        - keep up? the? fire|pressure up? on {<a_spot>}
        - put|lay|set|establish down|up? a base|wall of fire|lead (on {<anything>})?
        - heavy|sustained|constant fire on {<anything>}
        - saturate|blanket|drown|pin|hold|lock|fix {<anything>} down? with|in fire|bullets|lead|rounds
        - dump|empty a|your mag|magazine at|into|on {<anything>}
        - pour it on
    take_the_shot:
      means: fire one aimed shot
      cost: 1
      made_of: [[signal, take_the_shot]]
      says:
        - take|make the|your|that|a kill|head? shot (on|at {<a_foe>|(<some> _ _?)})?
        - snipe|headshot|(pick off) {<a_foe>|(<some> <kinds>? _ <whiches>?)}?
        - pick {<a_foe>} off
        - take|fire|put? one|(a single)|single clean|good|aimed|precise? shot|round|bullet (on|at|in|into {<a_foe>})?
        - if|when|once you've|you got|have|get the|a clear|clean? shot take it
        - you have|got? the|a? green light for|on the? shot
        - send it
        - pull|squeeze the trigger
        - shoot {<a_foe>} in the head
        - put one in|through his|her head
        - line up a|the|your shot|headshot (on {<a_foe>})? (and take it)?
        - go for the|a headshot|(head|kill shot) (on {<a_foe>})?
        - take the|your shot if|when you can|(have|get it|one)
        - take it if|when you have|get|got it
        - you have|got the shot take it
        - put one|(a round|bullet) in|through|between his|her|the head|eyes|skull
        - one bullet|round|shot for {<a_foe>}
        - the? shot's yours
        - make the|your|it shot? count
        - send the round
        - fire|shoot|(drop|take {<a_foe>} out|down?) if|when|once|(as soon as) you|you've have|get|got a|the clean|clear|good? shot
        - shoot|fire when|once|if you|you've have|get|got {him|her} (lined up)|(in your sights)?
        - green light on|for the shot
        - ^ sniper|marksman go|fire|engage $
        - aim and fire
        - line {<a_foe>} up and fire|shoot
        - you've got the shot take it
    cover_me:
      means: protect me
      cost: 0.1
      target: false
      says:
        - cover|protect|guard|defend|shield|escort me|us
        - cover|watch|protect|guard|get|have|mind my back|six|ass|arse|butt|move|advance|approach
        - keep me|us covered|safe|alive|protected
        - keep|get them|him|(those guys) off|(away from) of? me|(my back)
        - <give> some? cover|backup|protection
        - back me up
        - watch over|(out for) me
        - look after|(out for) me
        - ^ help me? $
        - <give> some? cover|(covering fire)|help|support for me
        - cover for me
        - i could use some cover|backup|help
        - keep an eye on|(out for) me|(my back)
        - get|keep <a_foe> off me
        - don't|(do not) let them|him|anyone shoot|get|flank|kill me
        - make sure nobody|(no one) shoots|gets|flanks|kills me
        - support|screen me
        - be my bodyguard
        - make sure nobody|(no one) sneaks|creeps up on me
        - don't|(do not) let me die|(get shot|hit|killed)
        - make sure i don't get shot|hit|killed
    cover:
      means: watch or aim at a place
      cost: 0.1
      says:
        - cover|watch|monitor|observe|scan|(aim at|on|towards)|(watch out for)|(look out for) {<anything>}
        - cover|watch|aim|look|face to|towards|over|down|up|at? {<direction>|there}
        - keep|get|put|have|want|need? a|an|your|some? eye|eyes|watch|lookout|bead out|peeled? on|for {<anything>}
        - keep|get|put|train|point|aim|have? a|your? <weapons>|sights|rifle|rifles|muzzle trained|pointed|aimed? on|at {<anything>}
        - keep|get|<want> {<anything>} covered|watched|(in your? sight|sights)
        - hold an|the|that angle (on {<anything>})?
        - check|mind|guard|protect|secure {our|your|the six|rear|flank|flanks|corners|back|backs}
        - pull|provide rear? security (on {<a_place>})?
        - put|<want>|get <addressee> on {<a_door>|<a_foe>|(the stairs)}
        - make sure nobody|(no one) comes|gets up|down|through|(out of)|from {<a_place>}
        - don't|(do not) take your eyes off of? {<anything>}
        - keep your eyes glued|fixed|locked to|on {<anything>}
        - keep tabs on {<anything>}
        - ^ eyes|guns up? {<direction>}
        - look|stare at|down {<a_spot>}
        - face|survey|surveil|(pay attention to)|(stay focused on)|(cover off|down) {<a_spot>}
        - watch|look out? for movement|anyone|anything|<a_foe> coming? in|on|at|from|up|down|through {<a_spot>|<direction>}
        - don't|(do not) let anyone|anybody|them|anything come|get? through|up|down|(out of) {<a_spot>}
        - your sector is {<a_place>}
        - you've|you got|have {<a_door>|<direction>|(the stairs)}
        - lock down {<the> angle}
        - don't|(do not) look away from {<anything>}
        - make sure {<anything>} is|are|stays covered|watched
        - guard|protect|secure {our|the|your left|right? flank|flanks}
    overwatch:
      means: take a vantage and watch over an area
      cost: 0.2
      made_of: [[overwatch, cover]]
      says:
        - <give>|(set up)|take|(take up)|establish|grab|run|play|get|go|do|pull|keep|maintain|hold|find|stay|be|you're|(you are)? on|in|into|to|an|some? overwatch|(over watch) position|duty? (on|over|of|for|from|at? {<anything>})?
        - <vantage> (<and>|to? watch|cover|overlook|overlooking over? {<anything>}|us|me)?
        - <vantage> on|over|above {<a_place>}
        - keep? watch|look over {<a_place>|<a_friend>}
        - overlook {<a_place>}
        - watch|cover {<anything>}? from above|(up high|top)|(the high ground)
        - take|grab|seize the high ground
        - be our|my|the? eyes|lookout|spotter (up top|high)|(from above)?
        - set|take up? a|an lookout|observation|sniper post|position|nest|spot (on|over|overlooking {<a_place>})?
        - find|get a good? spot|position|angle|somewhere (with a good? view of)|overlooking|over {<a_place>}
        - keep watch from {<a_spot>}
        - provide top cover
        - hang|stay|sit back and overwatch|(watch over us)
        - overwatch {<a_spot>} from <a_spot>
        - get|go up there|top|high <and> <give>? overwatch|watch
    smoke:
      means: throw smoke
      cost: 0.4
      says:
        - <throw>|<give>|want? <fumes> out|down|up? (on|at|in|into|by|near|over|across|onto|to|towards|between|(in front of)|(over by|on|to) {<anything>|me|us})?
        - <throw>|<give> <fumes> out|down|up|over? {there|here|<direction>}
        - smoke off|out|up? {<a_place>} off|out|up?
        - screen|conceal|cover|fill|blanket|obscure|mask|block {<anything>} with|in <fumes>
        - put|get|lay up|down a smoke screen
        - blind|hit {<anything>} with <fumes>
        - block their view|sight|(line of sight) with <fumes>
        - conceal|cover|hide us|me with <fumes>
        - <give> some? concealment
        - make|burn|crack|spark <fumes>
        - another <fumes> (on {<a_place>})?
        - <throw>|<give> <fumes> {between <anything>|us|me|you and <anything>}
    take_cover:
      means: get behind something
      sort: movement
      cost: 0
      says:
        - take|find|seek|grab|(get to|in|into|behind|under)|(go|move|run|head|dive to|for|into)|(stay in|behind) some|better|hard? cover|shelter (<at> {<a_place>})?
        - get|duck|hide|stay|crouch|dive|shelter|hunker|keep down|in? behind|under {<a_spot>|that|(<some> <kinds>? _)}
        - get|duck|hide behind something|anything solid?
        - get|stay|keep|duck|hunker|lie|lay|crouch|drop <self>|<hell>? down|low|flat
        - get|keep|put? your? bloody|damn|fucking? head|heads down
        - hit the deck|dirt|floor|ground
        - go|get prone|(to ground)
        - get out of the? open|sight|(line of fire)
        - use {<a_spot>} as|for cover
        - hide <at> {<a_spot>}
        - ^ duck|hide|down|cover $
        - get|drop|lie down? on|to the ground|floor|deck
        - duck and cover
        - find something|somewhere solid|(to hide behind?)
        - get out of their|his|the sights|way
        - get off the street|road
        - tuck|bunker|hunker in|down behind {<a_spot>}
        - hug the wall
        - scramble for cover
        - protect|hide yourself|yourselves
        - don't|stop stand|standing in the open
        - get|run to safety
        - get on the floor|ground $

    formation:
      means: take a shape
      sort: stance
      cost: 0.1
      target: false
      shape: true
      says:
        - <switch>|form|make|do|fall|shift|walk|advance|reform|hold|maintain|<give>|(set up)|(line up)|(take up)|(spread out)|(form up)|(move out)|(back to) back? in|into|to|as|on? a|an|the? tight|loose? <shape> formation|shape|pattern? (on|behind|around me)?
        - ^ in|into? a? <shape> formation|shape|up? (on|behind me)?
        - change|switch|set? the? formation to? <shape>
        - <shape> it $
        - spread|shake|line|arrange|put <self>|out|up? in|into a? <shape> formation?
        - switch|change|go from <the>? wedge|column|line|diamond|file to|into a? <shape>
        - get a <shape> formation? going
    tighten:
      means: move closer together
      sort: stance
      cost: 0.1
      target: false
      says:
        - tighten it|things? up|in? (the|your|that? formation|spacing|gaps|ranks|line)? up?
        - close|bunch|huddle|squeeze|pack it|things? up|together
        - close up? the|your|those? gap|gaps|ranks|formation|spacing|intervals up?
        - stay|keep|get|stick|move|come|pull|go|bring it|things|(the formation)? in? <rather>|(a bit|little)? close|closer|tight|tighter|together together|in|(to each other)?
        - bring|pull|draw|reel it in
        - reduce|shorten|decrease|shrink|less|smaller the|your? spacing|intervals|gaps|distance|spread|space
        - ^ tight|tighter|close|closer formation|spacing|together|intervals
        - ^ tighter|closer $
        - don't|stop|(do not) spread|spreading|straggle|straggling out? (so much)?
        - you're? too spread|far out|apart
        - close the distance between you|yourselves
        - close in together
        - less space|distance between you|yourselves|(each other)
        - tuck|snug|cinch it? in|up $
        - compress|condense|shrink|narrow the? formation|gaps
        - keep it compact
        - don't|(do not) drift|wander off|apart
        - no stragglers
        - nice and tight
        - don't|(do not) get separated|split up?
        - not so far apart
        - don't|(do not) string out
        - don't|(do not)|nobody lag|fall behind
        - close in a bit|little
    spread_out:
      means: move farther apart
      sort: stance
      cost: 0.1
      target: false
      says:
        - spread|fan|space|thin|string it|<self>? out|apart wide|wider?
        - disperse|scatter|(split up)|(loosen it? up)|(break it? up)|(spread $)
        - loosen|widen|open|increase|extend|watch|mind|keep|maintain up|out? the|your|some? formation|spacing|intervals|interval|gaps|distance|spread
        - get|keep|leave|put|make|<give>? some|more|(a bit|little more?) space|spacing|distance|room|separation between (each other)|you|yourselves
        - get|keep|leave|put|make? more|wider|bigger space|spacing|distance|gaps|intervals
        - give each other some|more? space|room
        - stay|move|get|keep further|farther|more? apart|loose|spread|wider out?
        - don't|stop|quit|(do not)|no bunch|bunching|cluster|clustering|clump|clumping|crowd|crowding|huddling|grouping up|together|me? (so much)?
        - ^ loose|wide|wider|open formation|spacing
        - you're? too close|bunched together|up
        - move|get|stay|keep away from each other
        - keep your distance from each other
        - keep? three|#|five|ten|(a few) metres|meters|metre|meter|m|feet|yards apart|spacing|spread|(between each? man|other|you|(of you))
        - put some distance between you|yourselves|(each other)
        - widen|stretch|open it|things? out
        - split|break apart
        - don't|(do not) stand|stay|get|all so|too|stand? close|together together?
        - separate|unbunch $
        - not so close|tight together?
        - don't|(do not) all? stand in one place|spot
        - spread|fan out across|along|around|over|in <a_spot>
    bounding_overwatch:
      means: leapfrog forward
      sort: movement
      cost: 0.3
      made_of: [[bounding_overwatch, advance], [advance, bounding_overwatch]]
      says:
        - use|do|go|(switch to)|(move|advance|proceed up|forward? in|by|with|using)? <bound> it? up|forward|forwards|ahead|over|(your way)? (<to>|across|down|up|along|through {<a_place>})?
        - move|advance|go|push up|forward? <to> {<a_place>} in|by|with|using bounds|<bound>
        - move|advance|go|push up|forward? in|by bounds|turns|pairs (<to> {<a_place>})?
        - take turns|(it in turns) to? moving|advancing|covering|move|advance up|forward? (<and> moving|covering)?
        - one team? covers|moves while|and? one|(the other) team? moves|covers
        - cover each other <and>|(as|while you) move|advance up|forward?
        - do the <bound> thing
        - bound|move|shoot <and> cover|move
        - cover <and> move
        - alternate|alternating|successive bounds|(moving and covering)
        - advance|(move up) while covering each other
        - move|go|advance from cover to cover
        - one|half moves|move one|half covers|cover
        - move|advance up|forward? (in pairs)? <and>? cover|covering each other

    go_loud:
      means: drop stealth
      sort: stance
      cost: 0.8
      target: false
      says:
        - <switch>|(go in)|(we're going)|(do this|it)|(make it) <rather>? loud|noisy <manner>?
        - go hot
        - screw|forget|drop|ditch|fuck|break|end|stop|quit|abandon|lose|sod|(no more)|(enough with|of?)|(so much for)|(to hell with)|(forget about) the|being? stealth|sneaking|quiet|stealthy|silence|subtlety|sneaky <round>|act?
        - stealth|stealth's is? over|off|blown|done
        - no need to be|stay|keep quiet|stealthy
        - make some noise
        - suppressors|silencers off
        - go in? guns blazing
        - ^ loud <manner>? $
        - guns blazing time?
        - loud and proud
        - no need|point (for stealth)|sneaking|(being quiet)
        - don't|(do not) bother|worry about|with? being|the? quiet|stealth|noise|sneaking
        - let them hear us|(know we're here)
        - make as much noise as you want|like
        - lose|ditch|(take off)|remove the|your suppressors|silencers
        - do it|this the loud way
        - bring the noise
        - go overt
        - guns out
        - no need to be|stay|keep quiet|stealthy any? more|longer
        - no more hiding|creeping|tiptoeing
        - be as loud as you like|want
        - noise doesn't matter
    go_quiet:
      means: use stealth
      sort: stance
      cost: 0.1
      target: false
      says:
        - <switch>|(go in)|(do this|it)|(back to)|(go back to)|maintain <rather>? quiet|silent|stealth|stealthy|sneaky|covert|undetected|unseen|hidden|silence|ninja <manner>?
        - go dark
        - move|proceed|go|(do this|it) quietly|silently|stealthily
        - ^ <rather>? quiet|stealth|silence|silent|shh|shhh|ssh|hush|stealthy|sneaky|sneak <manner>|down|only|time|(it up)?
        - maintain|keep|use? noise|sound discipline
        - keep it|(the noise)|(your voice|voices) down
        - keep a? low profile
        - no|(not a) noise|sound|peep
        - don't|(do not) make a|any noise|sound
        - don't|(do not) get|be seen|spotted|heard|noticed|detected
        - don't|(do not) let them see|hear you|us
        - suppressors|silencers on
        - sneak in
        - stop|quit|don't|(do not) making|make|being|be so much? noise|loud|noisy
        - less|(watch your|the) noise
        - quietly does it
        - nice|easy|slow and quiet
        - pipe down
        - radio silence
        - silent running|approach
        - tread lightly|softly|quietly
        - don't|(do not) alert|wake|spook them|anyone|(the guards) up?
        - don't|(do not) blow|raise|trip our|the|an cover|alarm
        - avoid detection
        - stay under the radar
        - put your? suppressors|silencers on
        - we're going|staying quiet|silent|dark|stealth
        - stay|keep out of sight
        - not a word
        - don't|(do not) give us away
        - don't|(do not) draw|attract any? attention
        - avoid being seen|spotted|heard
        - stay|keep in|to the shadows
    aggressive:
      means: fight aggressively
      sort: stance
      cost: 0.5
      target: false
      says:
        - <switch>|fight|push|want|<give>? <rather>? aggressive|aggro|offensive|aggression|offense|offence|assault <manner>?
        - <switch> attack <manner>
        - go on the attack
        - play|fight|be <rather>? aggressively|bold|bolder|ruthless
        - hit|push them hard|harder
        - go all out|in
        - press the attack|advantage
        - take the fight to them
        - no|(show no) mercy
        - don't|(do not) hold back
        - put|keep|(turn|ramp up) the pressure|aggression on? them?
        - give them hell
        - play it|this <rather>? aggressively
        - go hard|ham|nuts|berserk|wild
        - hit them? hard and fast
        - stop|don't|quit be|being so? timid|cautious|shy|passive|careful
        - get stuck in
        - get in their faces
        - full|(all out) assault|attack|send
        - crank|step|ramp|turn|dial|pile up|on the aggression|pressure|heat
        - ^ on the offensive|attack
        - take more risks
        - bring the fight to them
        - show them no mercy
        - no holding back
        - hit them with everything (you've|you got|have)?
        - stop hanging|holding back
        - don't|(do not) let up (on them)?
        - give them? no quarter
        - speed and violence|aggression
        - seek and destroy
        - hit them? fast and hard
    defensive:
      means: fight defensively
      sort: stance
      cost: 0.1
      target: false
      says:
        - <switch>|fight|want? <rather>? defensive|defence|defense|defensively <manner>|positions|position?
        - play|be|stay|keep it|this|things? <rather>? safe|safer|careful|cautious|conservative
        - turtle|bunker up|down?
        - dig in
        - take no|(don't take any?) risks|chances
        - don't take any? risks|chances
        - be less aggressive
        - defend yourselves
        - ^ on the defensive
        - play|fight it? <rather>? conservatively|carefully|cautiously|passive
        - no heroics|(unnecessary risks)
        - don't|(do not) overextend|(be a hero|heroes)|(do anything risky|stupid)
        - exercise|use|(proceed with) caution
        - ease|dial|tone off|back|down the aggression
        - stop|don't be|being so? aggressive|reckless
        - less aggression|aggressive
        - let them come to us|you
        - focus on defence|defense|defending|(staying alive)
        - set up a defence|defense|(defensive perimeter)
        - hunker down and defend
        - don't|(do not) be heroes|reckless|(get cocky)
        - slow|easy and careful|safe|steady $
        - take it slow and safe|careful|steady
        - don't|(do not) overcommit|(rush in)|(push your luck)|(get yourself|yourselves? killed)
        - sit|hold|hang back and defend
    non_lethal:
      means: take them alive
      sort: stance
      cost: 0.1
      says:
        - <switch>? (non|less|(less than) lethal|lethals)|nonlethal <manner>|force|<weapons>|rounds|takedown|takedowns? only? (on {<a_foe>})?
        - take|bring|<want>|keep|capture|get|catch|leave {<a_foe>|everyone|(<some> _ _?)|(them all)} in|taken|captured? alive|breathing|(into custody)
        - arrest|cuff|handcuff|detain|restrain|subdue|apprehend|capture|tase|taze|taser|(zip tie)|incapacitate|disarm {<a_foe>|everyone|(<some> _ _? <whiches>?)}
        - knock|tie {<a_foe>} out|up
        - don't|(do not) kill {<a_foe>|(<some> _)}
        - don't|(do not) kill anyone|anybody
        - no killing|kills|casualties|bodies|fatalities|(lethal|deadly force)
        - nobody|(no one) dies
        - <switch>? your? tasers|taser|beanbags|(bean bags)|beanbag|(rubber bullets)|(stun guns) rounds? only|out?
        - take prisoners
        - make|go? for? arrests only?
        - take {<a_foe>} prisoner|captive
        - take {<a_foe>} down without killing him|her|them?
        - bring {<a_foe>} in
        - put|get|place {<a_foe>} (in cuffs|handcuffs)|(under arrest)|(to surrender)
        - put|slap the? cuffs on {<a_foe>}
        - make {<a_foe>} surrender
        - let {<a_foe>} live
        - spare {<a_foe>}
        - shoot to wound|disable
        - stun|capture|knockouts|arrests only
        - set to stun
        - don't|(do not) use lethal|deadly force
        - try not to kill anyone|anybody
        - avoid killing anyone?
        - nobody|(no one) gets killed
        - we? want|need prisoners
        - nobody|(no one) has to die
        - capture|stun|wound|arrest|disable {him|her|them}? not|don't|(do not) kill|shoot

    signal:
      means: go now
      cost: 0.7
      target: false
      says:
        - ^ (that's|(this is)|here's the signal)? go|execute|(now|mark ~)|initiate go|now|execute? go|now? $
        - ^ do|hit it now? $
        - ^ go time|(for it)|ahead $
        - ^ let's go|roll|(do it|this) $
        - ^ it's a? go time? $
        - ^ you're|we're|(you|we are) a? go $
        - ^ (you have the|a)? green light $
        - ^ that's|(this is)|here's the|your signal|cue
        - execute the? plan|order|orders
        - ^ three|3 two|2 one|1 go|execute|now|mark $
        - ^ (ready set|steady)|(one two three)|(on your marks)|(off you) go $
        - ^ it's? showtime|(go code)|(punch it)|(make it happen)|(now's the time)|commence|begin|signal $
    cancel:
      means: forget the last order
      cost: 0.2
      target: false
      says:
        - cancel|belay|disregard|scratch|scrap|ignore|skip|(never mind)|(forget about?)|abort|strike|undo|rescind|nix|scrub that|it|everything|(that|the|my|all|those|last|previous last|previous? order|orders|command|plan|instruction)|(my|the|that last|previous one?)|(what i just? said)|(i said that|anything)
        - cancel|abort|(call off)|belay|scrub|scrap|stop|hold|delay|forget the|that? breach|entry|mission|attack|assault|flank|push
        - cancel|abort|disregard|belay|nevermind $
        - never mind that?
        - call it off
        - as you were
        - i take that|it back
        - stop that|(what you're doing)
        - forget|ignore what i told you
        - ignore me
        - i? changed my mind
        - on second thought|thoughts $
        - call off that|it
        - call that off
        - ^ no go $
        - hold|withdraw|countermand that|(the|my last) order
        - order|plan is? cancelled|canceled|rescinded|off
        - ^ don't|(do not) bother|(do that|it) $
        - stop doing that
        - wave off
        - abort mission
        - i didn't mean that|it
        - don't|(do not) do what i just? said
        - on second thought|thoughts don't|no
        - negative on that|my last
        - cancel|drop|forget your|the? target|targets
