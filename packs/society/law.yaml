# Crime and punishment. The law knows only what it is told and what it finds, so it can be wrong.
society:
  law:
    held: serve_time
    reports: >-
      ((value.law + trait.duty) / 150 + 0.6 * (memory.of_me or memory.of_kin) + other.grievance / 100 - other.affinity / 80
       - 2 * other.is_kin - 2 * other.same_group) * if(memory.first_hand or memory.of_me or memory.of_kin, 1, 0.08)
    testimony: memory.confidence * if(memory.first_hand, 1.2, 0.25) * (1 + life.reputation / 100)
    finds: 0.04
    evidence: 1.2
    # Slander is common, so on hearsay alone the watch seldom troubles any but those of bad name.
    arrests: if(case.weight < 1, 0, if(case.proof > 0, 0.5, 0.002 + max(-life.reputation - 10, 0) / 4000))
    convicts: (min(case.weight, 1.6) + case.proof / 2 - 1) / 1.4 + policy.severity / 5 - life.reputation / 200

    crimes:
      theft:
        text: theft
        facts: [burgled, broke_in, robbed_with_a_gang, stole, robbed]
        penalty:
          restore: {pay: {amount: "min(me.coin / 2, 800)", from: me, to: other}}
          disgrace: &disgrace {add: {life.reputation: -30}}
          banish: {when: life.convictions >= 5 - 2 * policy.severity, do: leave, fact: was_banished, alone: true}
          dismiss: &dismiss {chance: 0.5, do: lose_job, fact: was_dismissed, alone: true}
          gaol: &gaol {do: confine, action: serve_time, amount: (7 + 21 * policy.severity) * life.convictions, fact: was_gaoled, alone: true}
      assault:
        text: assault
        facts: [beat_up]
        penalty:
          fine: {pay: {amount: "min(me.coin / 4, 300)", from: me, to: town_chest}}
          disgrace: {add: {life.reputation: -15}}
          gaol: {<<: *gaol, amount: (3 + 10 * policy.severity) * life.convictions}
      attempted_murder:
        text: attempted murder
        facts: [tried_to_kill, shot_at]
        lapses: 56
        penalty:
          disgrace: {add: {life.reputation: -50}}
          dismiss: &forfeit {<<: *dismiss, chance: 1, fact: ""}
          gaol: {<<: *gaol, amount: 42 + 84 * policy.severity}
      murder:
        text: murder
        facts: [murdered]
        lapses: 112
        penalty:
          disgrace: {add: {life.reputation: -80}}
          hang: {when: policy.severity > 0.7, do: die, fact: was_hanged, alone: true}
          dismiss: *forfeit
          gaol: {<<: *gaol, amount: 112 + 224 * policy.severity}

  happenings:
    # Whoever does not know who wronged them blames someone whom they dislike, and says so.
    suspects_a_thief:
      per_year: if(me.age >= 18 and trait.trust < 48, 6, 0)
      remembers: [found_coin_missing]
      within: 10
      about: acquaintance
      when: memory.of_me and other.grievance - other.reputation > 25 and other.age >= 18 and not other.is_kin and not other.is_player
      does:
        blame: {do: accuse, of: burgled, fact: suspected, tells: [family, friends]}
    suspects_a_killer:
      per_year: if(me.age >= 18 and trait.trust < 48, 4, 0)
      remembers: [was_found_slain]
      within: 20
      about: acquaintance
      when: memory.of_kin and other.grievance - other.reputation > 25 and other.age >= 18 and not other.is_kin and not other.is_player
      does:
        blame: {do: accuse, of: murdered, fact: suspected, tells: [family, friends]}

    brawl:
      per_year: if(life.in_feud and me.age >= 18 and me.age < 60, max(trait.violence + trait.anger - 95, 0) / 80, 0)
      about: rival
      when: other.age >= 18 and not other.confined and not life.confined
      rest: 56
      does:
        fight: {fact: brawled, at: [tavern, square], regard: {grievance: 15}, tells: [family]}
    makes_peace:
      per_year: if(life.in_feud and me.age >= 30, max(value.peace - 65, 0) / 150, 0)
      about: rival
      when: other.age >= 30 and other.grievance < 20
      does:
        mend: {do: end_feud, fact: ended_a_feud, regard: {grievance: -20}}

facts:
  burgled: {text: "{actor} broke into {subject}'s house, and made off with the savings.", importance: 0.8}
  broke_in: {text: "{actor} broke into {subject}'s house, but fled with nothing.", importance: 0.7}
  robbed_with_a_gang: {text: "{subject} broke into {actor}'s house, and stripped it.", importance: 0.8}
  found_coin_missing: {text: "{subject} found money missing.", importance: 0.7}
  beat_up: {text: "{actor} gave {subject} a beating at {place}.", importance: 0.8, loudness: 1, hurts: true}
  brawled: {text: "{subject} and {actor} came to blows over the feud at {place}.", importance: 0.7}
  tried_to_kill: {text: "{actor} tried to kill {subject} at {place}, and failed.", importance: 0.9, loudness: 1, hurts: true}
  murdered: {text: "{actor} killed {subject} at {place}.", importance: 1}
  was_found_slain: {text: "{subject} was found slain.", importance: 0.9}
  suspected: {text: "{subject} was sure that {actor} was the culprit, and said so.", importance: 0}
  reported_a_crime: {text: "{subject} went to the watch, and accused {actor} of {detail}.", importance: 0.6}
  found_evidence: {text: "{subject} of the watch found evidence of {detail} that pointed to {actor}.", importance: 0}
  arrested: {text: "{subject} was arrested for {detail} by {actor}.", importance: 0.7}
  convicted: {text: "{subject} was found guilty of {detail}.", importance: 0.8}
  acquitted: {text: "{subject} was tried for {detail}, and let go.", importance: 0.7}
  was_gaoled: {text: "{subject} was locked up for {detail} days.", importance: 0.7}
  was_banished: {text: "{subject} was banished.", importance: 0.8}
  was_hanged: {text: "{subject} was hanged.", importance: 0}
  feud_began: {text: "From then on {subject}'s family and {actor}'s were at feud.", importance: 0.8}
  ended_a_feud: {text: "{subject} went to {actor}, and made peace between their families.", importance: 0.8}
  feud_ended_in_marriage: {text: "The marriage ended the feud between their families.", importance: 0}
  feud_died_down: {text: "The feud between {subject}'s family and {actor}'s was at last forgotten.", importance: 0}

meanings:
  burgled: &burglary
    unbeknown: true
    undergoing: {feel: {anger: 0.3 + trait.anger / 150}, regard: {trust: -60, affinity: -40, grievance: 45}}
    kin: {feel: {anger: 0.3}, regard: {trust: -40, affinity: -25, grievance: 30}}
    seeing: {regard: {trust: -30, grievance: 10}}
    hearing: {regard: {trust: -20}}
    values: {honesty: -1, law: -1}
    interest: 0.06
  broke_in: *burglary
  robbed_with_a_gang: {<<: *burglary, doer: subject}
  found_coin_missing: {undergoing: {feel: {anger: 0.5, sadness: 0.3}}, shifts: {trust: -1}}
  beat_up: &violence
    undergoing: {feel: {fear: 0.4, anger: 0.6}, regard: {trust: -60, affinity: -60, grievance: 50}}
    kin: {feel: {anger: 0.5}, regard: {trust: -40, affinity: -30, grievance: 30}}
    seeing: {feel: {fear: 0.3}, regard: {trust: -30}}
    hearing: {regard: {trust: -15}}
    values: {peace: -1, law: -1}
    interest: 0.05
  tried_to_kill: *violence
  brawled: {doer: subject, undergoing: {feel: {anger: 0.6}, regard: {affinity: -20, grievance: 25}}, values: {peace: -1}, interest: 0.02}
  murdered:
    kin: {feel: {anger: 1, sadness: 1}, regard: {trust: -100, affinity: -100, grievance: 90}}
    seeing: {feel: {fear: 1}, regard: {trust: -80, affinity: -50}}
    hearing: {feel: {fear: 0.15}, regard: {trust: -50}}
    values: {peace: -2, law: -2, kindness: -2}
    shifts: {anxiety: 2, trust: -2}
    interest: 0.3
  was_found_slain: {kin: {feel: {fear: 0.4, anger: 0.5}}, interest: 0.1}
  reported_a_crime: {doer: subject, undergoing: {regard: {affinity: -20, grievance: 25}}}
  convicted: {doer: subject, doing: {feel: {shame: 0.8}}, values: {law: -1}}
  feud_began: {doer: subject, interest: 0.02}
