name: society
description: Livelihoods, goals, groups, law, politics and generations, for any level.
extends: base

society:
  on: true

  census:
    wealth: me.coin
    working: job.wage > 0
    idle: life.idle_days > 7 and me.age <= 66
    wanting: me.privation > 0.4
    approval: life.approval

  figures:
    # How far the treasury can meet what it has promised.
    means: clamp(town.treasury / (town.people * 60 + 1), 0, 1)
    # A meal over the counter.
    meal: 1.5 + 1.2 * price.food

activities:
  errand: Going about a goal
  confinement: In gaol, in a sickbed or in the cradle

# The distant come to know each other too, or they would have nobody to court, trust or hate. A death is remembered
# for a lifetime, which is too long to keep who told whom.
talk: {distant_meetings: 1, traced: 336}

# An abridged day. The chances give about what people do when they choose for themselves.
routine:
  gathering: {action: attend, when: plan.due}
  cradle: {action: be_minded, during: confinement}
  sleep: {action: sleep, during: sleep}
  work: {action: work, during: work}
  study: {action: study, during: school}
  eat_out: {action: dine_out, during: eat, chance: 0.34, when: me.age >= 18 and me.coin > 6 * town.meal + 40}
  eat_at_work: {action: eat_packed_lunch, during: eat, when: me.at_work and schedule.next == 'work'}
  eat: {action: eat_at_home, during: eat}
  go_without: {action: eat_scraps, during: eat}
  shop: {action: buy_food, when: me.age >= 18 and me.food < 5 and schedule.minutes_left > 30, brief: true}
  drink: {action: have_a_drink, chance: 0.45, when: me.age >= 18 and time.hour > 17 and time.hour < 22 and me.coin > 40}
  go_out: {action: meet_friends, chance: 0.3, when: time.hour > 8 and time.hour < 21 and schedule.minutes_left > 60}
  rest: {action: relax}
