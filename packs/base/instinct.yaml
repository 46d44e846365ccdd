# The net that picks the kind of action at tier 2. After a change to its inputs or kinds, run `kith distill`.
instinct:
  inputs:
    openness: 0
    conscientiousness: 0
    extraversion: 0
    agreeableness: 0
    neuroticism: 0
    # The worst of each sort, since how bad a need is says nothing of what would meet it.
    worst_bodily_need: {rank: 1, needs: [drink, eat, sleep, excrete, hygiene]}
    worst_social_need: {rank: 1, needs: [social, friendship, family, intimacy]}
    worst_higher_need: {rank: 1, needs: [work, respect, recognition, creativity]}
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
