# How this town differs from `town`: gangs come together more readily, a theft is bigger news, and the watch acts on
# hearsay against anyone in a group.
meanings:
  stole: {interest: 0.1}

society:
  groups:
    gang:
      per_year: if(me.age >= 18 and me.age < 55 and value.law < 45 and me.job != 'watchman', 0.6, 0)
      when: value.law < 45
      accepts: min(58 - value.law, other.trust - 5, 60 - me.age) - 100 * (me.job == 'watchman')
      stays: other.grievance < 40 and group.days < 224

  law:
    arrests: if(case.weight < if(life.in_group, 0.1, 1), 0, if(case.proof > 0 or life.in_group, 1, 0.002))

  goals:
    see_justice_done:
      text: to see {other} answer for it
      per_year: if(me.age >= 18 and value.law > 55, 112, 0)
      remembers: [stole]
      within: 7
      about: doer
      when: value.law > 55 and other.trust < 10 and not other.is_kin and not other.is_player
      priority: 2
      fact: resolved_on_justice
      patience: 7
      gives_up: other.confined and goal.days > 1
      steps:
        complain: {text: "Press the watch about {other}", action: see_to_a_plan, at: [watch_house], hour: "17:30"}
      success:
        press: {fact: pressed_the_watch}
  chronicle:
    events:
      resolved_on_justice: 1
      pressed_the_watch: 0.5

facts:
  resolved_on_justice: {text: "{subject} made up {subject, gender, female {her} male {his} other {their}} mind that {actor} should answer for it.", importance: 0}
  pressed_the_watch: {text: "{subject} pressed the watch to do something about {actor}.", importance: 0}

# Half of the town lives in sealed houses, whose insides are generated when they are wanted.
room_for: 280
layout:
  old_town: {population: 140}
  buildings:
    house: {city: {floor_per_head: 26, storeys: [1, 2]}}
    apartments: {city: {floor_per_head: 0}}
