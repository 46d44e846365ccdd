# The net that picks the kind of action at tier 2. After a change to its inputs or kinds, run `kith distill`.
instinct:
  inputs:
    openness: 0
    conscientiousness: 0
    extraversion: 0
    agreeableness: 0
    neuroticism: 0
    worst_need: {rank: 1}
    second_worst_need: {rank: 2}
    third_worst_need: {rank: 3}
    weather: weather.kind in ['rain', 'snow'] or weather.temperature < 2
    # The hour, set apart by what the person's own day has for it.
    time: time.hour / 24 + if(me.on_duty, 2, if(schedule.activity == 'sleep', -2, if(schedule.activity == 'eat', -1, 0)))
    danger: me.fear + 1 - need.safety
    company: {value: me.at_home / 2, company: [chat, family_time]}

  kinds:
    continue: {continues: true}
    meet_a_need: {activities: [sleep, eat, wash]}
    socialise: {activities: [social]}
    avoid: {actions: [lie_low]}
    pursue_a_goal: {activities: [work, school, chores]}
    idle: {rest: true}
    emote: {}
    flee: {activities: [danger]}

  teaching:
    days: 7
    events: {shot_at: 0.1}
