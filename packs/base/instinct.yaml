# The net that picks the kind of action at tier 2. After a change to its inputs or kinds, run `kith distill`.
instinct:
  inputs:
    openness: big5.openness / 100
    conscientiousness: big5.conscientiousness / 100
    extraversion: big5.extraversion / 100
    agreeableness: big5.agreeableness / 100
    neuroticism: big5.neuroticism / 100
    # The worst of each sort, since the size of a need does not say whether company would meet it.
    worst_bodily_need: {rank: 1, needs: [drink, eat, sleep, excrete, hygiene, safety]}
    worst_social_need: {rank: 1, needs: [social, friendship, family, intimacy]}
    worst_other_need: {rank: 1, needs: [work, respect, recognition, creativity]}
    weather: weather.kind in ['rain', 'snow'] or weather.temperature < 2
    # The hour, set apart by what the person's own day has for it.
    time: time.hour / 24 + if(me.on_duty, 2, if(schedule.activity == 'sleep', -2, if(schedule.activity == 'eat', -1, 0)))
    danger: max(me.fear, emotion.fear) + 1 - need.safety
    company: {value: me.at_home / 2, company: [chat]}

  kinds:
    continue: {continues: true}
    meet_a_need: {activities: [sleep, eat, wash]}
    socialise: {activities: [social]}
    avoid: {actions: [keep_away, shun, lie_low]}
    pursue_a_goal: {activities: [work, school, chores], actions: [attend], planned: true}
    idle: {rest: true}
    emote: {actions: [throw_a_tantrum, weep, rejoice, quarrel]}
    flee: {activities: [danger]}

  training: {balance: 0.75, steps: 40000}
  teaching:
    days: 7
    events: {shot_at: 0.02, insulted: 0.2, helped: 0.2, reached_goal: 0.1}
