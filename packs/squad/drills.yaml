# What each intent makes a party do, and how they say so. `says` follows "Copy," or comes before a question mark.
drills:
  move_to: {does: move, says: "moving{target, select, none {} other { to {named}}}"}
  stack_up: {does: stack, nearest: true, says: "stacking up{target, select, none {} other { on {named}}}"}
  hold_position: {does: hold, says: "holding {target, select, none {position} other {{named}}}"}
  fall_in: {does: follow, says: falling in}
  advance: {does: advance, says: "advancing{target, select, none {} other { on {named}}}"}
  retreat: {does: retreat, hurried: true, says: "falling back{target, select, none {} other { to {named}}}"}
  flank: {does: flank, hurried: true, says: "flanking{direction, select, none {} other { {direction}}}"}
  go_around_back: {does: circle, target: back door, hurried: true, distance: 4, says: going round the back}

  breach_and_clear: {does: enter, nearest: true, heard: 15, says: "breaching{target, select, none {} other { {named}}}"}
  flash_and_clear: {does: enter, nearest: true, throws: flashbang, says: "flashing and clearing{target, select, none {} other { {named}}}"}
  smoke_and_enter: {does: enter, nearest: true, throws: smoke, says: "smoking and entering{target, select, none {} other { {named}}}"}
  open_and_hold: {does: open, nearest: true, heard: 4, says: "opening {target, select, none {up} other {{named}}} and holding"}

  weapons_free: {fire: free, says: weapons free}
  hold_fire: {fire: hold, says: holding fire}
  cease_fire: {fire: cease, says: ceasing fire}
  engage: {does: engage, fire: free, hurried: true, says: "engaging{target, select, none {} other { {named}}}"}
  suppress: {does: suppress, hurried: true, lasts: 12, says: "suppressing{target, select, none {} other { {named}}}"}
  take_the_shot: {does: snipe, one: true, distance: 20, says: "taking the shot{target, select, none {} other { on {named}}}"}
  cover_me: {does: escort, says: covering you}

  cover: {does: watch, says: "covering{target, select, none {} other { {named}}}"}
  overwatch: {does: overwatch, distance: 20, says: "taking overwatch{target, select, none {} other { on {named}}}"}
  smoke: {does: throw, nearest: true, throws: smoke, distance: 8, says: "smoking {target, select, none {it} other {{named}}}"}
  take_cover: {does: hide, hurried: true, distance: 10, lasts: 8, says: "taking cover{target, select, none {} other { at {named}}}"}

  formation: {says: "forming {detail, select, none {up} other {a {detail}}}"}
  tighten: {spacing: 1.1, says: tightening up}
  spread_out: {spacing: 4, says: spreading out}
  bounding_overwatch: {does: bound, distance: 7, says: "bounding {target, select, none {forward} other {to {named}}}"}

  go_loud: {quiet: false, fire: free, says: going loud}
  go_quiet: {quiet: true, fire: wary, says: going quiet}
  aggressive: {posture: aggressive, non_lethal: false, says: pushing hard}
  defensive: {posture: defensive, says: digging in}
  non_lethal: {non_lethal: true, says: going non-lethal}

  signal: {does: signal, says: going now}
  cancel: {does: cancel, says: standing down}
