# What people feel, what makes them, and what they do about it.
emotions:
  joy: {text: glad, valence: 1, half_life: 1.5, animation: smile, pitch: 1.1, rate: 1.1}
  gratitude: {text: grateful, valence: 0.6, half_life: 4, animation: bow}
  sadness: {text: sad, valence: -1, half_life: 8, animation: slump, pitch: 0.9, rate: 0.8}
  anger: {text: angry, valence: -0.7, half_life: 1, animation: scowl, pitch: 1.05, rate: 1.25}
  fear: {text: afraid, valence: -0.7, half_life: 0.75, animation: cringe, pitch: 1.25, rate: 1.3}
  shame: {text: ashamed, valence: -0.6, half_life: 3, animation: look_down, pitch: 0.95, rate: 0.9}

facts:
  # For a game to emit.
  helped: {text: "{actor} helped {subject} at {place}.", says: "Thank you!", importance: 0.5}
  insulted: {text: "{actor} insulted {subject} at {place}.", says: "How dare you!", importance: 0.5, loudness: 0.5}
  stole: {text: "{actor} stole from {subject}.", says: "Thief!", importance: 0.7}
  fire: {text: "{subject} found {place} on fire.", says: "Fire!", importance: 0.9, loudness: 3}
  died: {text: "{subject} died at {place}.", importance: 1}
  # People's own doing.
  lent_a_hand: {text: "{subject} lent {actor} a hand at {place}.", says: "Let me help with that.", importance: 0.4}
  quarrelled: {text: "{subject} picked a quarrel with {actor} at {place}.", says: "Now you listen to me!", importance: 0.5, loudness: 0.6}
  threw_a_tantrum: {text: "{subject} flew into a rage at {place}.", says: "I have had enough!", importance: 0.6, loudness: 1}
  gave_a_present: {text: "{subject} gave {actor} a present.", says: "This is for all you've done.", importance: 0.5}
  # What those grow into.
  came_to_blows: {text: "{subject} came to blows with {actor} at {place}.", importance: 0.7}
  robbed: {text: "{actor} robbed {subject} of everything.", importance: 0.8}

meanings:
  helped:
    undergoing: &thankful
      feel: {gratitude: trait.gratitude / 120, joy: 0.2}
      regard: {familiarity: 8, trust: 6 + trait.trust / 25, affinity: 8, grievance: -5}
    values: {kindness: 1}
    interest: 0.02
  lent_a_hand: {doer: subject, undergoing: *thankful, doing: {feel: {joy: 0.15}}, values: {kindness: 1}}
  gave_a_present: {doer: subject, undergoing: *thankful, values: {kindness: 1}}
  insulted:
    undergoing: &stung
      feel: {anger: trait.anger / 110, shame: trait.shyness / 300}
      regard: {familiarity: 4, affinity: -8, grievance: trait.vengeance / 5}
    kin: {feel: {anger: 0.2}, regard: {affinity: -4, grievance: 4}}
    values: {kindness: -1, peace: -0.5}
    interest: 0.02
  quarrelled:
    doer: subject
    undergoing: *stung
    seeing: {regard: {affinity: -2}}
    values: {peace: -1}
    interest: 0.015
    grows_into: came_to_blows
  came_to_blows: {doer: subject, hearing: {regard: {trust: -4}}, values: {peace: -1}, interest: 0.025}
  threw_a_tantrum: {doer: subject, doing: {feel: {anger: -0.7, shame: 0.4}}, seeing: {feel: {fear: 0.2}, regard: {affinity: -4}}, values: {peace: -1}, interest: 0.025}
  stole: &theft
    undergoing: {feel: {anger: 0.3 + trait.anger / 150, sadness: 0.2}, regard: {trust: -40, affinity: -20, grievance: 30}}
    seeing: {regard: {trust: -25}}
    hearing: {regard: {trust: -15}}
    values: {honesty: -1, law: -1}
    shifts: {trust: -1}
    interest: 0.06
    grows_into: robbed
  robbed: {<<: *theft, grows_into: ""}
  shot_at:
    undergoing: {feel: {fear: 1, anger: trait.bravery / 150}, regard: {trust: -80, affinity: -60, grievance: 60}}
    kin: {feel: {fear: 0.5, anger: 0.5}, regard: {trust: -50, grievance: 40}}
    seeing: {feel: {fear: 1.2 - trait.bravery / 100}, regard: {trust: -40}}
    hearing: {feel: {fear: 0.15}, regard: {trust: -20}}
    values: {peace: -2, law: -1}
    shifts: {anxiety: 2, trust: -1}
    interest: 0.6
    reaches_kin: true
  fire:
    undergoing: {feel: {fear: 0.8}}
    seeing: {feel: {fear: 0.6}}
    shifts: {anxiety: 1}
    interest: 0.7
    reaches_kin: true
    reaches_workers: true
  died:
    kin: {feel: {sadness: 1}}
    seeing: {feel: {sadness: 0.4, fear: 0.3}}
    hearing: {feel: {sadness: 0.1}}
    shifts: {gloom: 2, hope: -1}
    interest: 0.8
    reaches_kin: true

actions:
  throw_a_tantrum:
    label: throwing a tantrum
    activity: danger
    at: here
    when: emotion.anger > 0.5 and trait.anger > 90
    priority: 3
    appeal: 2
    minutes: 4
    emit: threw_a_tantrum
    sociable: false
  weep:
    label: weeping
    activity: leisure
    at: here
    when: emotion.sadness > 0.8
    appeal: 0.8
    minutes: 15
    sociable: false
  rejoice:
    label: dancing for joy
    activity: leisure
    at: here
    when: emotion.joy > 0.7
    appeal: 0.8
    minutes: 5
  keep_away:
    label: keeping out of harm's way
    activity: danger
    at: home
    when: emotion.fear > 0.45
    priority: 2
    appeal: 0.6
    minutes: 20
    pace: 1.4
    sociable: false
  shun:
    label: steering clear of someone
    activity: danger
    at: elsewhere
    when: player.trust < -30 and player.distance < 8
    priority: 2
    appeal: 0.6
    minutes: 10
    sociable: false
  lend_a_hand:
    label: helping out
    activity: chores
    with: anyone
    when: trait.altruism > 60 and me.mood >= 0 and need.respect < 0.7
    minutes: 15
    satisfies: {respect: 0.3, social: 0.1}
    appeal: 0.1
    emit: lent_a_hand
    mutual: false
  quarrel:
    label: quarrelling
    activity: social
    with: anyone
    when: emotion.anger + trait.discord / 100 - me.mood > 0.8 and me.had_words == 0
    appeal: 0.3
    minutes: 5
    emit: quarrelled
    mutual: false
  thank_a_friend:
    label: giving a present
    activity: social
    at: here
    when: player.trust >= 40 and player.distance < 4 and me.gave == 0 and me.coin >= 20
    priority: 2
    appeal: 2
    minutes: 1
    for_player: true
    emit: gave_a_present
    transfers:
      presents: {good: coin, amount: 10, from: me, to: player}

properties:
  gave: {description: Has given a player a present of late, drift: -0.02}
  had_words: {description: Has quarrelled of late, drift: -0.015}

rules:
  one_present_will_do: {on_fact: gave_a_present, set: {me.gave: 1}}
  one_quarrel_will_do: {on_fact: quarrelled, set: {me.had_words: 1}}
