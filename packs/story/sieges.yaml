# A gang does not come quietly. It holds a house until it is stormed, or has had enough.
sides:
  watch:
    against: [gang]
    radio: true
    night_sight: true
    fire: wary
    armour: 0.6
    weapon: carbine
    less_lethal: stun_gun
    kit: {rounds: 90, darts: 12, flashbangs: 2, medkits: 1}
  gang: {weapon: pistol, kit: {rounds: 36}}

# Nobody closes in on a foe who is out of reach, so these must carry the length of a hall.
weapons:
  stun_gun: {range: 20}
combat: {challenge: 20}

actions:
  hold_out:
    label: holding out against the watch
    activity: confinement
    at: appointment
    when: plan.due
    priority: 3
    minutes: 240
    changes:
      {need.drink: 0.8, need.eat: 0.8, need.sleep: 0.5, need.excrete: 1, need.hygiene: 0.3, need.safety: 0.1, need.social: 0.4,
       need.friendship: 0.15, need.family: 0.15, need.intimacy: 0.15, need.work: 0.15, need.respect: 0.1, need.recognition: 0.1,
       need.creativity: 0.1}
    ends_with_schedule: true
    sociable: false

sieges:
  groups: [gang]
  resists: value.law < 60
  # A small house, with few to turn out of it.
  hideout: 1 / (building.floor + 10 * building.residents)
  action: hold_out
  days: 3
  side: gang
  officers: watch
  begun: holed_up
  taken: hideout_was_taken
  given_up: hideout_was_given_up
  crime: took_up_arms
  damage: {round: 0.01, grenade: 0.025, door: 0.05, fact: fighting_broke_out}

society:
  law:
    crimes:
      resistance:
        text: armed resistance
        facts: [took_up_arms]
        penalty:
          disgrace: {add: {life.reputation: -30}}
          gaol: {do: confine, action: serve_time, at: [watch_house], amount: 14 + 28 * policy.severity, fact: was_gaoled, alone: true}
  chronicle:
    events:
      holed_up: 5
      fighting_broke_out: 4
      hideout_was_taken: 4
      hideout_was_given_up: 2
      began_making_good: 1
      made_it_good: 1

city:
  works:
    make_good:
      per_year: if(building.harm > 0, 112, 0)
      paid_by: town
      crew: 2
      condition: here.condition + building.harm
      stages:
        joinery: {hours: 4 + 30 * building.harm, materials: {timber: 4 + 60 * building.harm}}
      begun: began_making_good
      done: made_it_good

facts:
  shot_at: {says: "Look out!"}
  holed_up: {text: "{subject}'s gang would not come quietly, and holed up at {place}.", importance: 0}
  fighting_broke_out: {text: "There was fighting at {place}.", importance: 0.9}
  hideout_was_taken: {text: "The watch took {place} by storm.", importance: 0}
  hideout_was_given_up: {text: "The gang at {place} gave themselves up.", importance: 0}
  took_up_arms: {text: "{subject} took up arms against the watch at {place}.", importance: 0}
  began_making_good: {text: "The town began to make good the damage at {place}.", importance: 0}
  made_it_good: {text: "The damage at {place} was made good.", importance: 0}

meanings:
  fighting_broke_out: {seeing: {feel: {fear: 0.5}}, hearing: {feel: {fear: 0.2}}, interest: 0.1}
  took_up_arms: {doer: subject}
