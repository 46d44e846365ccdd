# The words by which an order names a place, a thing or a foe. Names and tags are read through the same synonyms.
references:
  synonyms:
    door: [doors, doorway, doorways, entrance, entryway, entry, exit, hatch]
    window: [windows]
    room: [rooms, inside]
    building: [buildings, structure, compound, place]
    roof: [rooftop, rooftops, roofs]
    hall: [hallway, corridor, lobby, foyer]
    stairs: [staircase, stairwell, stairway, steps]
    back: [rear]
    front: [main]
    yard: [garden, lawn, courtyard]
    hostile: [hostiles, enemy, enemies, tango, tangos, target, targets, contact, contacts, threat, threats, suspect, suspects, guy, guys,
      man, men, gunman, gunmen, shooter, shooters, terrorist, terrorists, bastard, bastards, him, her, them]
    sniper: [snipers, marksman]
    guard: [guards, sentry, sentries]
    hostage: [hostages, civilian, civilians, captive, prisoner, vip]
    extraction: [extract, exfil, evac]
    crates: [crate, box, boxes]
    first: [1st]
    second: [2nd]
    third: [3rd]
    fourth: [4th]
    floor: [storey, story, level]
    left: [leftmost]
    right: [rightmost]
    grey: [gray]
  filler: [the, a, an, their, his, your, all, both, any, s, m, am, side, flank, hand, area, position, spot, way, direction, team, over, up, down,
    just, through, same, one, nearest, closest, far, bad, damn, bloody, fucking, o, clock, where]
  links: [of, in, "on", at, by, near, beside, with, from, to, under, above, opposite]
  pointing: [that, this, those, these, there, it, looking, pointing, aiming, marked, marker, ping, pinged]
  speaker: [me, my, i, here]
  squad: [us, our, we, you]
  way_in: [came, entered, used]
  way_out: [outside, out, outdoors]
  onward: [next, other, another]
  ordinals: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, last: -1, top: -1}
  storey: floor
  storeys: {ground: 0, downstairs: 0, lower: 0, bottom: 0, upstairs: 1, upper: 1}
  bearings: {front: 0, ahead: 0, forward: 0, twelve: 0, right: 90, three: 90, left: -90, nine: -90, behind: 180, back: 180, six: 180}
  compass: {north: 0, northeast: 45, east: 90, southeast: 135, south: 180, southwest: 225, west: 270, northwest: 315}
  door: [door]
  room: [room]
  building: [building]
  foe: [hostile]
