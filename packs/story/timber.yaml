# The town has no woods. Its neighbours have, and will take grain for them.
ledger:
  sinks:
    on_the_road: What carriers have with them between a house and the town

society:
  economy:
    wares:
      timber: {price: 2, opening: 0, elasticity: 0}
  chronicle:
    events:
      carrier_set_out: 0.5
      carrier_came: 1

actions:
  carry_a_load:
    label: carrying a load
    activity: errand
    at: appointment
    when: plan.due
    priority: 3
    minutes: 180
    ends_with_schedule: true

carriage:
  wares: [timber]
  paid_in: grain
  road: on_the_road
  action: carry_a_load
  ordered: carrier_set_out
  delivered: carrier_came

facts:
  carrier_set_out: {text: "{detail} sent a carrier with timber for {place}.", importance: 0}
  carrier_came: {text: "{subject} of {detail} brought timber to {place}.", says: "Where do you want it?", importance: 0.4}

houses:
  sites:
    oak_rise: {title: Oak Rise, position: [2600, 0, 1900], has: {soil: 0.9, woods: 1.4}}
    reed_landing: {title: Reed Landing, position: [-600, 0, 3600], has: {soil: 0.6, river: 1.3, woods: 1, rock: 1.2}}
  roll:
    oak:
      title: Oakhold
      site: oak_rise
      leader: {name: Garrick Oak, traits: {caution: 0.3, ambition: 0.2, sociability: 0.7}}
      competence: 0.8
      workers: 16
      dependants: 4
      goods: {food: 80, grain: 60, timber: 90, stone: 40}
      buildings: [hall, {kind: field, staff: 6}, {kind: workshop, staff: 2}, {kind: woodyard, staff: 4}]
      knows: [reed]
    reed:
      title: Reed Company
      site: reed_landing
      leader: {name: Tobin Reed, traits: {caution: 0.35, ambition: 0.3, sociability: 0.9}}
      competence: 0.7
      workers: 16
      dependants: 4
      goods: {food: 70, fish: 25, timber: 70, stone: 40}
      buildings: [hall, {kind: fishery, staff: 5}, {kind: workshop, recipe: smoking}, {kind: quarry, staff: 2}, {kind: woodyard, staff: 2}, {kind: field, staff: 3}]
