# What people come to want, and what they do about it. Most traits lie between 40 and 60.
actions:
  go_courting: &errand
    label: courting
    activity: errand
    at: appointment
    when: plan.due
    priority: 2
    minutes: 240
    ends_with_schedule: true
  see_to_a_plan: {<<: *errand, label: making plans}
  talk_it_over: {<<: *errand, label: talking something over}
  lie_in_wait: {<<: *errand, label: hanging about, sociable: false}
  creep_in: {<<: *errand, label: creeping about, sociable: false}

personality:
  skills:
    stealth: {text: going unseen, practice: 60}

variables:
  buried_relics: {description: 1 while a ruin that has been found still holds any.}

society:
  happenings:
    finds_a_ruin:
      per_year: if(me.age >= 18, 0.4 / town.adults, 0)
      does:
        find: {fact: found_a_ruin, at: [park, building_site], set: {story.buried_relics: 1}, tells: [friends]}

  goals:
    # Greed and a rich neighbour lead to one or the other, by duty.
    steal:
      text: to rob {other}
      per_year: if(me.age >= 18 and me.age < 65 and trait.greed > 58, 0.5, 0)
      about: neighbour
      when: trait.greed > 58 and trait.duty < 45 and other.wealth > 2 * life.wealth + 500 and not other.is_kin
      rest: 112
      fact: coveted
      gives_up: other.wealth < 100
      steps:
        watch: {text: "Watch {other}'s house", action: lie_in_wait, where: their_home, hour: "20:30", hours: 0.5, times: 2}
        enter: &break_in {text: Break in, action: creep_in, where: their_home, hour: "22:00", hours: 0.5}
      succeeds: &burglary 0.6 + skill.stealth / 200
      success: &loot
        take:
          who: other
          pay: {amount: "min(life.wealth / 3, 1500)", from: me, to: other}
          fact: burgled
          seen: 0.4
          traces: 0.5
        miss: {who: other, fact: found_coin_missing, alone: true, tells: [family]}
        learn: {add: {skill.stealth: 10}}
      failure: &disturbed
        flee: {who: other, fact: broke_in, seen: 0.9, traces: 0.3}
      given_up: &second_thoughts
        drop: {fact: thought_better_of_it}
    enterprise:
      text: to have a business of one's own
      per_year: if(me.age >= 20 and me.age < 60 and trait.greed > 58 and life.firms == 0, 100 * town.shut_firms / town.adults, 0)
      about: neighbour
      when: trait.greed > 58 and trait.duty >= 45 and other.wealth > 2 * life.wealth + 500 and not other.is_kin
      rest: 224
      fact: resolved_to_rise
      patience: 112
      gives_up: town.shut_firms == 0
      steps:
        learn: {text: Learn how books are kept, action: see_to_a_plan, at: [library], hour: "15:30", times: 3, every: 4}
        save: {text: Put money by, when: me.coin > 1000}
      success:
        open: {do: open_business, amount: 900, fact: opened_a_business, alone: true}
      failure: *second_thoughts
      given_up: *second_thoughts

    expedition:
      text: to dig out the ruin
      per_year: if(me.age >= 18 and me.age < 65 and trait.curiosity > 60 and story.buried_relics > 0, 6, 0)
      remembers: [found_a_ruin]
      within: 40
      when: trait.curiosity > 60 and value.knowledge > 40
      fact: resolved_to_dig
      patience: 56
      gives_up: story.buried_relics == 0
      steps:
        read: {text: Read up on it, action: see_to_a_plan, at: [library], hour: "15:30", times: 2}
        provide:
          text: Lay in provisions
          when: me.coin > 200
          does:
            provisions: {pay: {amount: 120, from: me, to: firm, at: [shop]}}
        dig: {text: Camp there and dig, action: dig_in_the_ruin, where: remembered, hour: "7:00", hours: 60}
      succeeds: story.buried_relics * (0.2 + skill.letters / 300 + trait.perseverance / 400)
      success:
        relics: {pay: {amount: 600 + 2400 * life.whim, from: outside, to: me}, fact: found_relics, tells: [friends]}
        fame: {add: {life.reputation: 25}, set: {story.buried_relics: 0}}
      failure:
        collapse: {chance: 0.08, do: die, fact: died_in_the_ruin}
        nothing: {fact: dug_in_vain}
      given_up: *second_thoughts

    # A grudge leads to blows, and in a few to worse.
    thrash:
      text: to teach {other} a lesson
      per_year: if(me.age >= 18 and me.age < 60 and trait.violence > 56, 0.5, 0)
      about: acquaintance
      when: other.grievance > 85 - trait.violence * 0.8 and other.age >= 18 and not other.is_kin and not other.is_player
      rest: 112
      fact: nursed_a_grudge
      gives_up: other.grievance < 15
      steps:
        brood: {text: Brood on it, action: lie_in_wait, at: [tavern], hour: "20:30", times: 2}
        call: &call_round {text: "Have it out with {other}", action: lie_in_wait, where: their_home, hour: "21:15", hours: 0.5, finds_them: true}
      succeeds: 0.4 + skill.fighting / 200
      success:
        beat: {who: other, fact: beat_up, seen: 0.9, tells: [family]}
        vent: {regard: {grievance: -30}}
        feud: {who: other, when: trait.vengeance + trait.pride > 112, do: feud, fact: feud_began}
      failure:
        lose: {fact: was_seen_off, regard: {grievance: 15}}
      given_up: *second_thoughts
    murder:
      text: to be rid of {other}
      per_year: if(me.age >= 18 and me.age < 65 and trait.violence + trait.cruelty > 120, 0.35, 0)
      about: acquaintance
      when: other.grievance > 45 and value.kindness < 55 and other.age >= 18 and not other.is_kin and not other.is_player
      rest: 336
      priority: 2
      fact: wished_them_dead
      gives_up: other.grievance < 25
      steps:
        watch: {text: "Learn {other}'s ways", action: lie_in_wait, where: their_home, hour: "20:30", hours: 0.5, times: 2, every: 4}
        strike: *call_round
      succeeds: 0.55 + skill.fighting / 300
      success: &killing
        kill: {who: other, fact: murdered, seen: 0.6, traces: 0.5}
        die: {who: other, do: die, fact: was_found_slain, alone: true, tells: [family]}
      failure: &botched
        wound: {who: other, fact: tried_to_kill, seen: 0.9, tells: [family]}
      given_up: *second_thoughts
    revenge:
      text: to take revenge on {other}
      per_year: if(me.age >= 18 and me.age < 70 and trait.bravery > 52, 6, 0)
      remembers: [murdered]
      within: 560
      about: doer
      when: memory.of_kin and trait.bravery > 52 and trait.vengeance > 42 and not other.confined and not other.is_kin
      priority: 3
      fact: swore_revenge
      patience: 84
      gives_up: other.confined
      steps:
        swear:
          text: Rouse the family
          does:
            feud: {do: feud, fact: feud_began}
        train: {text: Learn to fight, action: see_to_a_plan, at: [park], times: 3, does: {drill: {add: {skill.fighting: 150}}}}
        strike: *call_round
      succeeds: 0.45 + skill.fighting / 250
      success: *killing
      failure: *botched
      given_up: *second_thoughts

    # Want and no work lead to one or the other, by what the law is worth to them.
    steal_to_eat:
      text: to rob {other} for food
      per_year: if(me.privation > 0.4 and me.age < 70, 4, 0)
      about: neighbour
      when: me.privation > 0.4 and (life.idle_days > 7 or me.privation > 0.8) and value.law < 45 and other.wealth > 300 and not other.is_kin
      rest: 28
      priority: 2
      fact: grew_desperate
      gives_up: me.privation < 0.1
      steps:
        enter: *break_in
      succeeds: *burglary
      success: *loot
      failure: *disturbed
    emigrate:
      text: to seek a living elsewhere
      per_year: if(me.privation > 0.4 and me.age < 60, 1.5, 0)
      when: me.privation > 0.4 and (life.idle_days > 7 or me.privation > 0.8) and value.law >= 45
      rest: 56
      priority: 2
      fact: resolved_to_leave
      gives_up: me.privation < 0.2
      steps:
        ask: {text: Ask about the road, action: see_to_a_plan, at: [square], times: 2, every: 5}
        pack: {text: Pack, action: see_to_a_plan, where: home}
      success:
        go: {do: leave, fact: emigrated}
      given_up:
        stay: {fact: stayed_after_all}

    # What a player talks someone into goes by the same steps as anything else.
    new_career:
      text: to take up another trade
      per_year: 112
      remembers: [urged_a_career]
      within: 7
      about: doer
      when: memory.of_me and memory.names_a_job and me.age >= 18 and other.trust + trait.suggestibility > 45
      priority: 2
      fact: resolved_on_a_trade
      steps:
        ask: {text: Ask around, action: see_to_a_plan, at: [square], times: 2, every: 1}
      success:
        change: {do: change_career, fact: changed_career, alone: true}
      failure:
        none: {fact: found_no_opening}

conversation:
  judgements:
    heeds: (trait.suggestibility + other.trust + other.affinity - 2 * other.grievance) / 100 + talk.reason / 4 + talk.rank / 2 + talk.reputation / 2 - 0.6
  cues:
    urging_a_career:
      before: favour
      act: request
      fact: urged_a_career
      says: ["you should|could|must|ought to? become a|an {rest}", "you should|ought to? be a|an {rest}",
        "you should|could|must|ought to? work as a|an? {rest}", "^ please? become a|an {rest}"]

facts:
  coveted: {text: "{subject} came to covet what {subject, gender, female {her} male {his} other {their}} rich neighbour {actor} had.", importance: 0}
  thought_better_of_it: {text: "{subject} thought better of it.", importance: 0}
  resolved_to_rise: {text: "{subject} resolved to be as rich as {subject, gender, female {her} male {his} other {their}} neighbour {actor}, and honestly.", importance: 0}
  found_a_ruin: {text: "{subject} came upon a buried ruin at {place}.", importance: 0.9}
  resolved_to_dig: {text: "{subject} could not rest for wondering about the ruin at {place}.", importance: 0}
  found_relics: {text: "{subject} dug relics out of the ruin at {place}, which fetched {detail} coins.", importance: 0.9}
  dug_in_vain: {text: "{subject} dug for days at {place}, and found nothing.", importance: 0.5}
  died_in_the_ruin: {text: "The ruin at {place} fell in, and killed {subject}.", importance: 0}
  nursed_a_grudge: {text: "{subject} made up {subject, gender, female {her} male {his} other {their}} mind to teach {actor} a lesson.", importance: 0}
  was_seen_off: {text: "{subject} went for {actor}, and got the worst of it.", importance: 0.6}
  wished_them_dead: {text: "{subject} came to wish {actor} dead.", importance: 0}
  swore_revenge: {text: "{subject} swore revenge on {actor}.", importance: 0}
  grew_desperate: {text: "{subject} grew desperate enough to rob {actor}.", importance: 0}
  resolved_to_leave: {text: "{subject} resolved to seek a living elsewhere.", importance: 0.5}
  emigrated: {text: "{subject} left the town for good.", importance: 0.7}
  stayed_after_all: {text: "{subject} stayed after all.", importance: 0}
  urged_a_career: {text: "{actor} urged {subject} to take up a new trade: {detail}.", importance: 0.6}
  resolved_on_a_trade: {text: "{subject} took {actor}'s advice, and looked for a place as {detail}.", importance: 0.4}
  found_no_opening: {text: "{subject} could find no such work.", importance: 0.4}

meanings:
  found_a_ruin: {doer: subject, interest: 0.05}
  found_relics: {doer: subject, doing: {feel: {joy: 1}}, interest: 0.04}
  was_seen_off: {doer: subject, undergoing: {regard: {trust: -30, affinity: -30, grievance: 20}}, values: {peace: -1}, interest: 0.02}
  emigrated: {doer: subject}
