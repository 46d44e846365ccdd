# What people band together for. In `accepts` and `stays`, `other` is the leader and `foe` is whom it is against.
society:
  groups:
    alliance:
      text: the alliance
      per_year: if(me.age >= 18, 0.08, 0)
      about: acquaintance
      when: other.grievance > 30 and other.age >= 18 and not other.is_kin
      rest: 224
      fact: formed_an_alliance
      size: [2, 5]
      accepts: min(foe.grievance - 15, other.trust - 20)
      wavers: 6
      stays: foe.is_here and foe.grievance > 5 and other.trust > 5 and group.days < 112
    gang:
      text: the gang
      per_year: if(me.age >= 18 and me.age < 55 and value.law < 35, 0.25, 0)
      when: value.law < 35 and (life.convictions > 0 or trait.greed > 57 or me.privation > 0.4)
      rest: 224
      fact: formed_a_gang
      size: [3, 4]
      skills: [stealth, fighting, trade]
      # Each must bring something that the rest lack.
      accepts: min(42 - value.law, other.trust - 15, group.gain - 5, 60 - me.age)
      wavers: 6
      stays: other.trust + 20 * life.whim > 10 + 15 * life.convictions + group.days / 12 and other.grievance < 25
    study_circle:
      text: the study circle
      per_year: if(me.age >= 18 and value.knowledge > 70, 0.1, 0)
      when: value.knowledge > 70 and trait.curiosity > 52
      rest: 336
      fact: formed_a_circle
      size: [3, 6]
      skills: [letters]
      accepts: min(value.knowledge - 60, other.trust - 10)
      wavers: 6
      stays: value.knowledge + other.affinity / 2 > 50 + group.days / 8 and other.grievance < 25
    exodus:
      text: the band of emigrants
      per_year: if(times.famine and me.privation > 0.4, 0.4, 0)
      when: times.famine and me.privation > 0.4 and trait.assertiveness > 50
      rest: 56
      fact: called_for_an_exodus
      size: [4, 10]
      neighbours: true
      # Each who goes leaves more to those who stay.
      accepts: >-
        me.privation * 100 + other.trust / 2 - trait.attachment - 30 * life.homes - 20 * (job.wage > 0) - max(me.age - 55, 0) * 2
        - 250 * max(0.95 - town.crowding, 0)
      wavers: 8
      stays: times.famine and me.privation > 0.1

  goals:
    denounce:
      text: to turn the town against {other}
      group: alliance
      per_year: 12
      about: foe
      rest: 112
      steps:
        meet: {text: Agree on a story, action: talk_it_over, at: [tavern], times: 2, every: 3}
        speak: {text: Speak out in public, action: talk_it_over, at: [square]}
      succeeds: 0.25 + group.size / 8 + life.reputation / 100 - other.reputation / 100
      success:
        shame: {fact: denounced, tells: [friends]}
        disgrace: {who: other, add: {life.reputation: -30}}
        dismissal: {who: other, chance: 0.4, do: lose_job, fact: was_dismissed, alone: true}
        done: {do: disband}
      failure:
        flop: {fact: were_not_believed, add: {life.reputation: -10}}
        blame: {who: members, regard: {trust: -10}}
    heist:
      text: to rob {other}
      group: gang
      per_year: 2
      about: townsperson
      when: other.wealth > 2 * town.wealth and not other.is_kin and other.affinity < 10
      rest: 56
      priority: 2
      fact: marked_a_victim
      steps:
        plot: {text: Lay plans, action: talk_it_over, at: [tavern], hour: "20:30", times: 2}
        enter: {text: Break in together, action: creep_in, where: their_home, hour: "22:00", hours: 0.5}
      succeeds: 0.35 + group.skill / 120
      success:
        shares: {who: members, pay: {amount: "min(other.wealth / 8, 700)", from: other, to: me}}
        rob: {fact: robbed_with_a_gang, seen: 0.5, traces: 0.6}
        miss: {who: other, fact: found_coin_missing, alone: true, tells: [family]}
      failure:
        flee: {who: other, fact: broke_in, seen: 0.9, traces: 0.5}
    research:
      text: to get to the bottom of something
      group: study_circle
      per_year: 2
      patience: 84
      steps:
        meet:
          text: Read and argue together
          action: talk_it_over
          at: [cafe]
          hour: "19:45"
          times: 6
          every: 7
          does:
            learn: {who: members, add: {skill.letters: 60}}
      succeeds: group.skill / 300
      success:
        publish: {fact: published_a_treatise, tells: [friends]}
        fame: {who: members, add: {life.reputation: 15}}
    flee_the_famine:
      text: to lead the hungry away
      group: exodus
      per_year: 112
      priority: 3
      steps:
        meet: {text: Meet and decide, action: talk_it_over, at: [square], times: 2, every: 3}
      succeeds: group.size >= 3
      success:
        lead: {fact: led_an_exodus}
        done: {do: disband}
        go: {who: members, do: leave}

facts:
  formed_an_alliance: {text: "{subject} made common cause against {actor}.", importance: 0}
  formed_a_gang: {text: "{subject} got a gang together.", importance: 0}
  formed_a_circle: {text: "{subject} founded a study circle.", importance: 0.5}
  called_for_an_exodus: {text: "{subject} called on the hungry to leave together.", importance: 0.7}
  left_a_group: {text: "{subject} walked out of {detail}.", importance: 0}
  group_fell_apart: {text: "{subject} could not hold {detail} together.", importance: 0}
  denounced: {text: "{subject} denounced {actor} at {place}, and was believed.", importance: 0.7}
  were_not_believed: {text: "{subject} denounced {actor} at {place}, but nobody listened.", importance: 0.6}
  was_dismissed: {text: "{subject} was dismissed as {detail} at {place}.", importance: 0.7}
  marked_a_victim: {text: "{subject}'s gang picked out {actor}, who was rich.", importance: 0}
  published_a_treatise: {text: "{subject}'s circle published a treatise that was read far beyond the town.", importance: 0.7}
  led_an_exodus: {text: "{subject} led the hungry out of the town for good, with their families.", importance: 0.8}

meanings:
  denounced:
    doer: subject
    undergoing: &slighted {feel: {anger: 0.6, shame: 0.6}, regard: {trust: -40, affinity: -40, grievance: 35}}
    interest: 0.03
  were_not_believed: {doer: subject, undergoing: *slighted}
  published_a_treatise: {doer: subject, doing: {feel: {joy: 0.8}}, interest: 0.01}
