# What a commander is likely to say, and what the squad must be able to answer at once.
voice:
  all_teams: [everyone, everybody, team, squad, guys]
  context: Alpha, stack up. Bravo, flank left. Charlie, breach and clear. Cease fire!
  words:
    [stack up, breach, clear, flank, flash, flashbang, smoke, cover, suppress, engage, overwatch, wedge, column, diamond, formation, hold,
     cease fire, weapons free, fall in, fall back, retreat, advance, bounding, non-lethal, sniper, hostage, signal, tighten, spread out,
     loud, quiet, cancel, stop, shot, door, window, position, form, pop, move, watch, hold fire, everyone, everybody, someone, hostile, guard]
  # The first words of each acknowledgement in `radio.yaml`.
  ready:
    ["{team} copies,", "{team},", You got it., "Uh, okay, okay.", Right., Just say the word., You start it., "Negative,", "Say again:",
     "Understood,", "Sorry,"]
