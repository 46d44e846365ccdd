# The city of the `frame` scene: sealed, dense, and all due at work or school at half past eight. It has every system.
extends: [valley, squad, town]
population: 100000
furnish: true

clock: {ratio: 1, start: "8:15"}
tiers: {cap: [8, 64, 10100, 40400]} # full tiers run about 1% short of their caps

layout:
  old_town: {population: 0}
  city: {street_width: 4, avenue_width: 6, density: 120000}
  buildings:
    square: &built_over {city: {people_per_block: 0}}
    park: *built_over
    farm: *built_over
    building_site: *built_over

schedules:
  office_hours: &rush
    spread: 3
    blocks:
      day: {from: "8:30", to: "17:00", activity: work}
  early_shift: *rush
  late_shift: *rush
  evening_shift: *rush
  school_hours:
    spread: 3
    blocks:
      lessons: {from: "8:30"}

remove: [schedules.early_shift, schedules.late_shift, schedules.evening_shift]

# Nobody falls or runs dry, so a fight lasts for as long as it is measured.
sides:
  squad: {armour: 0.995, kit: {rounds: 1000}}
  hostiles: {armour: 0.995, kit: {rounds: 1000}}
