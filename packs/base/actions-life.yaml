# Work, errands, company and pastimes.
actions:
  work:
    label: working
    activity: work
    at: post
    when: schedule.activity == 'work' and schedule.minutes_left > target.minutes + 3
    minutes: 150
    satisfies: {work: 0.3, respect: 0.1, recognition: 0.035, social: 0.05}
    transfers:
      wages: {good: coin, amount: job.wage, per_hour: true, from: place, to: me, shortfall_from: trade}
    ends_with_schedule: true
    resume: true
  study:
    label: studying
    activity: school
    at: post
    when: schedule.activity == 'school' and schedule.minutes_left > target.minutes + 3
    minutes: 120
    satisfies: {work: 0.25, respect: 0.09, recognition: 0.04, creativity: 0.05, social: 0.08, friendship: 0.05}
    ends_with_schedule: true
    resume: true
  do_chores:
    label: doing the housework
    activity: chores
    at: home
    when: me.age >= 18
    minutes: 45
    appeal: 0.04
    satisfies: {work: 0.35, respect: 0.05}
  buy_food:
    label: buying groceries
    activity: chores
    at: public
    in: [shop]
    when: me.age >= 18 and me.food < 5
    minutes: 15
    appeal: 0.5
    considerations:
      bare_larder: {input: me.food, curve: [[0, 2], [2, 1.2], [5, 0.3]]}
    transfers:
      groceries_bought: {good: coin, amount: 32, from: me, to: place}
      groceries: {good: food, amount: 8, from: place, to: me, shortfall_from: harvest}

  chat:
    label: chatting
    activity: social
    with: anyone
    when: need.social < 0.9
    minutes: 12
    appeal: 0.14
    satisfies: {social: 0.45, friendship: 0.04}
    considerations:
      on_a_break: {input: "me.at_work and schedule.next in ['work', 'school']", curve: [[0, 1], [1, 3]]}
  greet:
    label: greeting a player
    activity: social
    at: here
    when: player.in_sight and player.distance < 3 and me.greeted == 0 and me.activity != 'wash'
    priority: 2
    minutes: 0.5
    variation: 0
    appeal: 0.5
    emit: greeted
  family_time:
    label: spending time with the family
    activity: social
    with: family
    when: me.at_home
    minutes: 40
    appeal: 0.03
    satisfies: {family: 0.45, social: 0.25}
  time_together:
    label: having a quiet hour for two
    activity: social
    with: partner
    when: me.at_home and need.intimacy < 0.7
    minutes: 50
    satisfies: {intimacy: 0.6, social: 0.2, family: 0.1}
  meet_friends:
    label: meeting friends
    activity: social
    at: public
    in: [cafe, tavern, park, square]
    when: time.hour > 8 and time.hour < 22:30
    minutes: 70
    appeal: 0.06
    satisfies: {friendship: 0.6, social: 0.6}
    considerations:
      spirits: {input: me.mood, curve: [[-1, 0.3], [-0.3, 1], [0.3, 1], [1, 1.2]]}
      temper: {input: big5.extraversion, curve: [[20, 0.6], [50, 1], [80, 1.2]]}
      shelter: &shelter
        input: "target.outdoors and (weather.kind in ['rain', 'snow'] or weather.temperature < 2)"
        curve: [[0, 1], [1, 0.3]]
      time_enough: &time_enough {input: schedule.minutes_left - 2 * target.minutes, curve: [[10, 0.15], [45, 1]]}
    resume: true
  have_a_drink:
    label: having a drink
    activity: social
    at: public
    in: [tavern]
    when: me.age >= 18 and time.hour > 17 and time.hour < 22:30 and need.social < 0.9
    minutes: 60
    appeal: 0.12
    satisfies: {drink: 0.5, social: 0.5, friendship: 0.35, recognition: 0.1}
    transfers:
      drinks_bought: {good: coin, amount: 5, from: me, to: place}
    considerations:
      time_enough: *time_enough
    resume: true
  write_letters:
    label: writing letters
    activity: social
    at: home
    when: min(need.family, need.friendship, need.social) < 0.4
    minutes: 35
    appeal: 0.2
    satisfies: {family: 0.35, friendship: 0.25, social: 0.25}
    considerations:
      second_best: 0.7
  write_home:
    label: writing a note home
    activity: social
    at: here
    when: not me.at_home and not me.walking and min(need.family, need.intimacy) < 0.2
    minutes: 15
    satisfies: {family: 0.5, intimacy: 0.5}
  tell_stories:
    label: telling stories
    activity: social
    with: anyone
    when: need.recognition < 0.6
    minutes: 20
    satisfies: {recognition: 0.35, social: 0.2}

  perform:
    label: taking the stage
    activity: leisure
    at: public
    when: time.hour > 10 and time.hour < 22
    minutes: 40
    satisfies: {recognition: 0.6, creativity: 0.3}
    considerations:
      time_enough: *time_enough
  post_notice:
    label: pinning up a notice
    activity: leisure
    at: public
    when: time.hour > 8 and time.hour < 20 and need.recognition < 0.6
    minutes: 10
    satisfies: {recognition: 0.3, respect: 0.1}
  worship:
    label: attending a service
    activity: social
    at: public
    in: [temple]
    minutes: 45
    satisfies: {respect: 0.5, safety: 0.3, social: 0.2}
    considerations:
      time_enough: *time_enough
  volunteer:
    label: lending a hand
    activity: chores
    at: public
    when: time.hour > 8 and time.hour < 20
    minutes: 60
    satisfies: {respect: 0.5, work: 0.3}
    considerations:
      shelter: *shelter
      time_enough: *time_enough
  write_for_the_paper:
    label: writing to the paper
    activity: leisure
    at: home
    when: min(need.recognition, need.respect) < 0.35
    minutes: 40
    appeal: 0.2
    satisfies: {recognition: 0.35, respect: 0.35}
    considerations:
      second_best: 0.7
  paint:
    label: painting
    activity: leisure
    at: [home, public]
    minutes: 60
    appeal: 0.06
    satisfies: {creativity: 0.6, recognition: 0.05}
  play_music:
    label: playing music
    activity: leisure
    at: [home, public]
    minutes: 45
    appeal: 0.06
    satisfies: {creativity: 0.6, recognition: 0.05}
  sketch:
    label: sketching
    activity: leisure
    at: home
    when: need.creativity < 0.55
    minutes: 35
    appeal: 0.08
    satisfies: {creativity: 0.4}
  doodle:
    label: doodling
    activity: leisure
    at: here
    when: not me.walking and need.creativity < 0.2
    minutes: 20
    satisfies: {creativity: 0.5}
  tend_garden:
    label: gardening
    activity: leisure
    at: home
    when: time.hour > 8 and time.hour < 20
    minutes: 50
    appeal: 0.08
    satisfies: {creativity: 0.25, work: 0.2}
    considerations:
      shelter: *shelter
      time_enough: *time_enough
  read:
    label: reading
    activity: leisure
    at: [home, public]
    minutes: 50
    appeal: 0.12
    satisfies: {creativity: 0.06}
    considerations:
      time_enough: *time_enough
  take_the_air:
    label: taking the air
    activity: leisure
    at: public
    in: [park, square]
    when: time.hour > 8 and time.hour < 20
    minutes: 45
    appeal: 0.17
    satisfies: {social: 0.1}
    considerations:
      shelter: *shelter
      time_enough: *time_enough
  celebrate:
    label: joining in the festival
    activity: social
    at: public
    in: [square, park]
    when: story.festival > 0 and time.hour > 8
    minutes: 60
    appeal: 1.5
    satisfies: {social: 0.6, friendship: 0.4}
    considerations:
      spirit: {input: story.festival, curve: [[0, 0], [1, 1]]}
  relax:
    label: relaxing
    activity: leisure
    at: home
    minutes: 45
    appeal: 0.14
    considerations:
      spirits: {input: me.mood, curve: [[-1, 2], [-0.4, 1]]}
  take_a_break:
    label: taking a break
    activity: leisure
    at: here
    when: me.at_work and if(me.on_duty, schedule.minutes_left < 5, schedule.next in ['work', 'school'] and schedule.minutes_left < 45)
    minutes: 10
    appeal: 0.5

variables:
  festival: {description: "From 0 to 1. It draws people to the squares and parks, and at 1 even from their work."}

properties:
  greeted: {description: Has greeted a player within the hour, drift: -1}

facts:
  noticed: {text: "{subject} noticed {actor} at {place}.", importance: 0}
  greeted: {text: "{subject} greeted a player at {place}.", says: "Hello there!", importance: 0.1}

rules:
  once_is_enough:
    on_fact: greeted
    set: {me.greeted: 1}
