# Sleeping, eating, drinking, washing and staying alive.
actions:
  sleep:
    label: sleeping
    activity: sleep
    at: home
    when: schedule.activity == 'sleep'
    minutes: 720
    appeal: 0.3
    satisfies: {sleep: 1.2, safety: 0.5, intimacy: 0.45}
    asleep: true
    ends_with_schedule: true
    resume: true
  nap:
    label: napping
    activity: sleep
    at: home
    when: schedule.activity != 'sleep' and need.sleep < 0.3
    minutes: 90
    satisfies: {sleep: 0.35}
    asleep: true

  eat_at_home:
    label: eating at home
    activity: eat
    at: home
    when: need.eat < 0.62
    minutes: 25
    satisfies: {eat: 0.62, drink: 0.4, family: 0.04}
    considerations:
      near: &near {input: target.minutes, curve: [[4, 1], [25, 0.45]]}
    transfers:
      # Children eat at the grown-ups' expense.
      meals_at_home: {good: food, amount: "me.age >= 18", from: me, to: eaten}
    resume: true
  eat_packed_lunch:
    label: eating a packed lunch
    activity: eat
    at: here
    when: me.at_work and need.eat < 0.62
    minutes: 20
    satisfies: {eat: 0.55, drink: 0.35}
    considerations:
      plain_fare: 0.85
    transfers:
      packed_lunches: {good: food, amount: "me.age >= 18", from: me, to: eaten}
    resume: true
  dine_out:
    label: eating out
    activity: eat
    at: public
    in: [cafe, tavern]
    when: need.eat < 0.62 and me.age >= 18
    minutes: 35
    satisfies: {eat: 0.7, drink: 0.45, social: 0.15}
    considerations:
      near: *near
      means: {input: me.coin, curve: [[20, 0.5], [200, 0.95]]}
    transfers:
      meals_bought: {good: coin, amount: 14, from: me, to: place}
    resume: true
  eat_scraps:
    label: making do with scraps
    activity: eat
    at: home
    when: me.food < 1 and need.eat < 0.5
    minutes: 20
    satisfies: {eat: 0.5}
    considerations:
      cheerless: 0.6
  drink_water:
    label: drinking water
    activity: eat
    when: need.drink < 0.5
    minutes: 2
    satisfies: {drink: 0.7}
    considerations:
      near: *near
    sociable: false

  use_toilet:
    label: using the toilet
    activity: wash
    when: need.excrete < 0.5
    minutes: 4
    satisfies: {excrete: 1}
    sociable: false
  shower:
    label: having a shower
    activity: wash
    at: home
    when: need.hygiene < 0.65
    minutes: 12
    satisfies: {hygiene: 0.9}
    considerations:
      near: *near
    sociable: false
  wash:
    label: washing at the sink
    activity: wash
    when: need.hygiene < 0.3
    minutes: 6
    satisfies: {hygiene: 0.4}
    sociable: false

  flee:
    label: running for cover
    activity: danger
    at: elsewhere
    when: me.fear > 0.5
    priority: 4
    appeal: 2
    minutes: 20
    pace: 2.5
    changes: {me.fear: -0.6}
    sociable: false
  cower:
    label: cowering
    activity: danger
    at: here
    when: me.fear > 0.5
    priority: 4
    appeal: 0.1
    minutes: 10
    changes: {me.fear: -0.3}
    sociable: false
  lie_low:
    label: lying low
    activity: danger
    at: home
    when: need.safety < 0.3
    minutes: 60
    satisfies: {safety: 0.5}

properties:
  fear: {description: Fright that passes within the hour, drift: -1}

facts:
  shot_at: {text: "{actor} shot at {subject} at {place}.", says: "Help!", importance: 0.9, loudness: 3, hurts: true}
  no_way: {text: "{subject} found no way to {detail}.", importance: 0.1}
  gave_up: "{subject} gave up trying to reach {detail}."
  neglected: "{subject} went for hours without meeting {detail}."

rules:
  fright:
    on_fact: shot_at
    set: {me.fear: 1, need.safety: 0.1}
