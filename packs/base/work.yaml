# Wages are coins an hour.
jobs:
  clerk: {at: office, uses: desk, schedule: office_hours, wage: 16}
  shopkeeper: {at: shop, uses: counter, schedule: [early_shift, late_shift], wage: 13}
  barista: {at: cafe, uses: counter, schedule: [early_shift, late_shift], wage: 12}
  bartender: {at: tavern, uses: counter, schedule: [evening_shift, late_shift], wage: 13}
  artisan: {at: workshop, uses: workbench, schedule: office_hours, wage: 15}
  teacher: {at: school, uses: lectern, schedule: office_hours, wage: 17}
  doctor: {at: clinic, uses: desk, schedule: [early_shift, late_shift], wage: 26, ages: [26, 68]}
  librarian: {at: library, uses: desk, schedule: office_hours, wage: 14}
  priest: {at: temple, uses: altar, schedule: office_hours, wage: 11, ages: [25, 80]}
  actor: {at: theatre, uses: stage, schedule: evening_shift, wage: 12}
  builder: {at: building_site, uses: scaffold, schedule: early_shift, wage: 16, ages: [18, 60]}
  gardener: {at: park, uses: garden, schedule: early_shift, wage: 12}
  pupil: {at: school, uses: pupil_desk, schedule: school_hours, activity: school, ages: [5, 17]}

goods:
  coin: {description: Money, per_person: 150, per_place: 200}
  food: {description: The makings of one meal, per_person: 5}

ledger:
  sources:
    trade: What workplaces earn from the world beyond the level
    treasury: Pensions and allowances
    harvest: Food that shops buy in
  sinks:
    eaten: Meals
    landlords: Rent

rules:
  pension:
    every: 24
    when: me.age >= 18 and job.wage == 0
    transfers:
      pensions: {good: coin, amount: 60, from: treasury, to: me}
  rent:
    every: 24
    when: me.age >= 18
    transfers:
      rent: {good: coin, amount: me.coin / 4, from: me, to: landlords}
