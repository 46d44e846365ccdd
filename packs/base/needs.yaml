# Each need runs from 1, full, to 0. Decay is per hour.
needs:
  drink: {description: Thirst, decay: 0.1, asleep: 0.2, satisfied: 0.7, importance: 1.2}
  eat: {description: Hunger, decay: 0.085, asleep: 0.3, importance: 1.2, start: [0.45, 0.62]}
  sleep: {description: Tiredness, decay: 0.04, asleep: 0, urgent: 0.12, satisfied: 0.6, importance: 1.2, start: [0.65, 0.85]}
  excrete: {description: A full bladder, decay: 0.16, asleep: 0.2, satisfied: 0.65, importance: 1.4}
  hygiene: {description: Feeling clean, decay: 0.035, importance: 1}
  safety: {description: Feeling safe, decay: 0.01, asleep: 0, importance: 1.2}

  social: {description: Any company, decay: 0.06, asleep: 0, importance: 0.9, variation: 0.35}
  friendship: {description: Time with friends, decay: 0.022, asleep: 0, importance: 0.8, variation: 0.35}
  family: {description: Time with kin, decay: 0.022, asleep: 0, importance: 0.8, variation: 0.35}
  intimacy:
    description: Closeness to a partner
    when: me.has_partner
    decay: 0.02
    asleep: 0
    importance: 0.8
    variation: 0.35

  work:
    description: Being of use
    when: me.age >= 18
    decay: 0.025
    asleep: 0
    importance: 0.7
    variation: 0.35
  respect: {description: Standing among others, decay: 0.014, asleep: 0, importance: 0.7, variation: 0.35}
  recognition: {description: Being noticed, decay: 0.014, asleep: 0, importance: 0.7, variation: 0.35}
  creativity: {description: Making something, decay: 0.018, asleep: 0, importance: 0.7, variation: 0.35}
