# What fighters say. A blank with nothing in it is `none`.
radio:
  manners:
    whisper: me.quiet
    nervous: me.fear * (2 - me.bravery - me.experience) > 0.6 or me.experience < 0.25
    brash: me.aggression > 0.7
    calm: 1
  lines:
    # The blank `named` is a friend's name as it is, and any other target by this.
    thing: "the {target}"
    copy: "{manner, select, whisper {{team}, {drill}. Quietly.} nervous {Uh, okay, okay. {team}, {drill}.} brash {You got it. {team}, {drill}!} other {{team} copies, {drill}.}}"
    on_signal: "{manner, select, nervous {Right. {team}, {drill}, but only when you say.} brash {Just say the word. {team}, {drill} on your signal.} other {{team} copies, {drill} on your signal.}}"
    on_first_shot: "{manner, select, brash {You start it. {team}, {drill} on your shot.} other {{team} copies, {drill} on your shot.}}"
    afterwards: "And after that, {drill}."
    ask: "{manner, select, nervous {Sorry, do you want us} other {Confirm you want us}} {drill}?"
    never_mind: Understood, disregarding.
    nobody: "{detail, select, none {Nobody is left for that.} other {There is no answer from {detail}.}}"
    pinned: "{manner, select, nervous {I can't, I can't! They've got us pinned!} other {Negative, {team} is pinned down!}}"
    no_path: "Negative, {team} has no way {target, select, none {through} other {to {named}}}."
    no_item: "Negative, {team} has no {detail} left."
    no_ammunition: "Negative, {team} is out of ammunition."
    friendly: "Negative, that is no hostile."
    no_target: "{detail, select, none {Say again: where?} other {Say again: {team} cannot place \"{detail}\".}}"
    no_sight: "Negative, {team} cannot get eyes on {target, select, none {that} other {{named}}}."
    no_door: "Negative, {team} sees no way in there."
    nothing_waiting: Go where? Nobody is waiting on you.
    not_ready: "{team} is not set yet. We go as soon as we are."
    in_position: "{team} in position{target, select, none {} other { at {named}}}."
    stacked: "{team} stacked{target, select, none {} other { on {named}}}, standing by."
    throwing: "{detail, select, flashbang {Flash} smoke {Smoke} other {Grenade}} out!"
    breaching: "{manner, select, whisper {{team}, going in.} other {{team} going in! Go, go!}}"
    clear: "{target, select, none {All} other {{target}}} clear."
    contact: >-
      {manner, select, whisper {Eyes on.} nervous {Oh no. Contact!} other {Contact!}}
      {count, plural, one {One hostile} =2 {Two hostiles} =3 {Three hostiles} other {# hostiles}}{target, select, none {} other {, {target}}}{storey, plural, =1 {, upstairs} other {}},
      {direction, select, ahead {to our front} behind {behind us} other {on our {direction}}}{manner, select, whisper {.} other {!}}
    foe_down: "{manner, select, nervous {I... I got one} brash {Got him} other {Hostile down}}{target, select, none {} other {, {target}}}."
    man_down: "{detail} is down{target, select, none {} other {, {target}}}!"
    reloading: Reloading!
    need_ammunition: "{count, plural, =0 {I'm out! I need ammunition!} one {One round left, I need ammunition!} other {# rounds left, I need ammunition!}}"
    passing_ammunition: "Here, {detail}: {count} rounds."
    dragging: "I've got {detail}, pulling them to cover!"
    treated: "{detail} is patched up."
    challenge: Drop it! Hands up!
    arrested: "Suspect in custody{target, select, none {} other {, {target}}}."
    freed: "Hostage secure{target, select, none {} other {, {target}}}."
    lane_blocked: No shot, friendly in the way!
    other_door: "We were hit the other way last time. Using {target, select, none {another way in} other {{named}}}."
