# From the cradle to the grave. `per_year` is how often a thing comes up; it then happens if `when` holds.
schedules:
  infancy:
    blocks:
      morning: {from: "0:00", to: "12:00", activity: confinement}
      evening: {from: "12:00", to: "0:00", activity: confinement}

properties:
  infirmity: {description: How ill they are, drift: -0.006}

# Whoever is shut away is fed and cared for there. These give by `changes`, so that no need draws anyone to them.
actions:
  be_minded:
    label: being looked after
    activity: confinement
    at: here
    when: schedule.activity == 'confinement' and not plan.due
    priority: 3
    minutes: 240
    changes: &kept
      {need.drink: 0.8, need.eat: 0.8, need.sleep: 0.5, need.excrete: 1, need.hygiene: 0.3, need.safety: 0.1, need.social: 0.4,
       need.friendship: 0.15, need.family: 0.15, need.intimacy: 0.15, need.work: 0.15, need.respect: 0.1, need.recognition: 0.1,
       need.creativity: 0.1}
    ends_with_schedule: true
    sociable: false
  lie_ill: &shut_away
    label: lying ill
    activity: confinement
    at: appointment
    when: plan.due
    priority: 3
    minutes: 240
    changes: *kept
    ends_with_schedule: true
    sociable: false
  serve_time: {<<: *shut_away, label: being held by the watch}
  dig_in_the_ruin: {<<: *shut_away, label: digging in the ruins, activity: errand, sociable: true}
  camp_with_the_levy: {<<: *shut_away, label: camping with the levy, activity: errand, sociable: true}

society:
  lives:
    infancy: infancy
    heritable: [trait.greed, trait.duty, trait.bravery, trait.curiosity, trait.anger, trait.violence, trait.vengeance,
      trait.ambition, trait.cheer, trait.gregariousness, value.law, value.knowledge]

  happenings:
    # Fewer are born as the homes fill up. That, and nothing else, keeps the town's size.
    birth:
      per_year: >-
        if(me.has_partner and me.age <= 44 and life.gender != 'male',
           0.45 * clamp((1.13 - town.crowding) * 4, 0, 2) * (1 - me.privation) / (1 + life.children / 2), 0)
      about: partner
      when: other.gender != 'female' and life.youngest >= 1 and not life.confined and not other.confined
      does:
        bear: {do: bear_child, fact: born, tells: [family]}
    leaves_home:
      per_year: if(me.age >= 22 and me.age < 40, 0.2, 0)
      when: life.with_parents and me.coin > 600
      does:
        move: {do: move_out, fact: set_up_house}
    outgrows_the_house:
      per_year: if(me.household > 2 and me.age >= 18, 0.5, 0)
      when: life.room < -1 and not life.with_parents
      does:
        move: {do: move_out}
    estrangement:
      per_year: if(me.has_partner, 0.05, 0)
      about: partner
      when: other.grievance > 25 or other.friction > 70 or other.reputation < -35
      does:
        part: {do: part, fact: separated, regard: {affinity: -40, trust: -30}}
    falling_out:
      per_year: if(me.age >= 18, max(trait.anger + trait.discord - 95, 0) / 50, 0)
      about: acquaintance
      when: other.age >= 18 and not other.is_player and other.friction + 2 * other.grievance > 45 and not other.is_kin
      rest: 28
      does:
        row: {fact: fell_out}

    illness:
      per_year: 0.12 + me.privation + if(me.age > 60, (me.age - 60) / 80, 0)
      when: me.infirmity == 0 and not life.confined
      does:
        sicken: {do: confine, action: lie_ill, amount: 4, set: {me.infirmity: 0.8}, fact: fell_ill}
    death_by_illness:
      per_year: if(me.infirmity > 0.2, 0.25 + 2 * me.privation + if(me.age < 5, 0.5, 0) + max(me.age - 60, 0) / 15, 0)
      does:
        die: {do: die, fact: died_of_illness}
    death_by_age:
      per_year: max(me.age - 58, 0) * max(me.age - 58, 0) * max(me.age - 58, 0) / 100000
      does:
        die: {do: die, fact: died_of_age}

  goals:
    court:
      text: to marry {other}
      per_year: if(me.age >= 19 and me.age < 62 and not me.has_partner, trait.love / 25 * if(me.age < 40, 1, 0.3), 0)
      about: townsperson
      when: >-
        not other.has_partner and not other.is_related and not other.is_player and abs(other.age - me.age) < 9
        and other.grievance < 10 and other.friction < 60 and other.reputation > -20
        and ((life.gender == 'male') != (other.gender == 'male')) != (life.whim < 0.06)
      fact: began_courting
      gives_up: other.has_partner or me.has_partner
      steps:
        walk_out:
          text: Walk out with {other}
          action: go_courting
          at: [park, square]
          hour: "19:45"
          times: 4
          every: 3
          together: true
          does:
            mine: {regard: &warming {familiarity: 12, trust: 8, affinity: (85 - other.friction) / 5}}
            theirs: {who: other, regard: *warming}
      consents: other.affinity + other.reputation / 2 - 2 * other.grievance - 25
      success:
        wed: {do: marry, fact: married, tells: [family]}
        mend: {when: other.feuding, do: end_feud, fact: feud_ended_in_marriage}
      failure:
        spurned: {fact: was_spurned, regard: {grievance: trait.pride / 3}}

facts:
  born: {text: "{subject} was born to {actor} and {detail}.", importance: 0.8}
  set_up_house: {text: "{subject} left home, and set up house at {place}.", importance: 0.6}
  began_courting: {text: "{subject} began to court {actor}.", importance: 0.5}
  married: {text: "{subject} married {actor}.", importance: 0.9}
  was_spurned: {text: "{actor} would not marry {subject}.", importance: 0.6}
  separated: {text: "{subject} left {actor}.", importance: 0.9}
  fell_out: {text: "{subject} fell out with {actor}.", importance: 0.5}
  fell_ill: {text: "{subject} fell ill.", importance: 0.3}
  died_of_illness: {text: "{subject} died of a fever.", importance: 0}
  died_of_age: {text: "{subject} died of old age.", importance: 0}
  inherited: {text: "{subject} came into the {detail} coins that {actor} had left.", importance: 0.5}
  fostered: {text: "{actor} took in {subject}, who had nobody left at home.", importance: 0.8}

meanings:
  born: {doing: &delight {feel: {joy: 1}}, kin: {feel: {joy: 0.5}}, interest: 0.01}
  married: {doer: subject, doing: *delight, undergoing: *delight, kin: {feel: {joy: 0.4}}, interest: 0.015}
  was_spurned: {undergoing: {feel: {sadness: 0.7}}}
  separated: {doer: subject, undergoing: {feel: {sadness: 0.8}, regard: {affinity: -40, grievance: 25}}, interest: 0.02}
  fell_out:
    doer: subject
    undergoing: {feel: {anger: trait.anger / 110}, regard: {affinity: -15, trust: -10, grievance: 8 + trait.vengeance / 4}}
    values: {peace: -1}
  fostered: {undergoing: {regard: {trust: 40, affinity: 40}}}
