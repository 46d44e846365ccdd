name: base
description: Needs, daily life and trades for any level. Extend it, and say only what differs.

profiles:
  person: {radius: 0.3, height: 1.8, slope: 45, step: 0.4}

census:
  household_sizes: [28, 34, 17, 14, 5, 2]
  schedule: at_leisure

utility:
  # A need whispers until it turns urgent, at 1, and then shouts over the schedule.
  drive: [[0, 0], [0.3, 0.07], [0.6, 0.22], [0.999, 0.55], [1, 3], [1.4, 4]]
  distance: [[1, 1], [10, 0.85], [30, 0.6], [120, 0.4]]
  scheduled: 1
