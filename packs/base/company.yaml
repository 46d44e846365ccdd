# How people come to know each other, what they tell each other, and what they make of it.
relationships:
  household: {familiarity: 80, trust: 50, affinity: 40}
  mentioned: {familiarity: 30, trust: 15, affinity: 10}
  # In a small town people soon make their own.
  old_friends: {familiarity: 55, trust: 30, affinity: 35}
  old_friends_from: 5000
  meeting:
    familiarity: 1 + (100 - other.familiarity) / 25
    trust: if(other.trust < 30 and other.grievance < 10, 0.7, 0)
    affinity: if(other.affinity < 40, (trait.friendliness - other.grievance * 3) / 60, 0)
    grievance: -0.4
  grudge: if(other.grievance < 60, max(other.friction - 60, 0) / 30, 0)
  companion: me.importance > 0 or other.familiarity >= 30

talk:
  chances: {social: 0.9, eat: 0.5, leisure: 0.35, chores: 0.3, idle: 0.3, work: 0.2, school: 0.2, travel: 0.25}
  openness: trait.gregariousness / 50 * (0.6 + other.familiarity / 200 + other.trust / 200 - other.grievance / 100)
  confides: other.trust > 15 + trait.privacy / 2
  credence: 0.75 + trait.trust / 400 + other.trust / 200
  distorts: trait.imagination / 400
  lies: if(other.grievance > 30 and value.honesty < 35, 0.0005, 0)
  lie: stole
  accepts: 0.15 + big5.extraversion / 100 + other.affinity / 150 - other.grievance / 50 + me.mood / 4
  activity: social

facts:
  # For a pack's `news`, or the command `inform`.
  gathering: {text: "{subject} is holding {detail} at {place} on {weekday} at {time}.", importance: 0.7}
  announcement: {text: "{subject} {detail}.", importance: 0.7}
  # Minds make these themselves.
  saw: {text: "{subject} saw {actor} {detail} at {place}.", importance: 0.1}
  told: {text: "{subject} told {actor} some news at {place}.", says: "Have you heard?", importance: 0}
  attended: {text: "{subject} came to a gathering at {place}.", importance: 0.2}
  lied: {text: "{actor} has been spreading lies about {subject}.", importance: 0.7}
  clashed: {text: "{subject} finds {actor} too {detail}.", importance: 0.3}
  approved: {text: "{subject} approved of what {actor} did.", says: "Well done.", importance: 0}
  disapproved: {text: "{subject} disapproved of what {actor} did.", says: "Was that called for?", importance: 0}
  # And these on reflection.
  finds_helpful: {text: "{subject} has come to rely on {actor}.", importance: 0.8}
  finds_hostile: {text: "{subject} thinks that {actor} means harm.", importance: 0.8}
  finds_dishonest: {text: "{subject} thinks that {actor} is not to be trusted.", importance: 0.8}
  believes_in_people: {text: "{subject} believes that people mostly mean well.", importance: 0.9}
  despairs_of_people: {text: "{subject} believes that people are out for themselves.", importance: 0.9}

insights:
  finds_helpful: {from: [helped, lent_a_hand, gave_a_present], at_least: 3, first_hand: true}
  finds_hostile: {from: [insulted, quarrelled, shot_at], at_least: 3, first_hand: true}
  finds_dishonest: {from: [stole, robbed, lied], at_least: 2}
  believes_in_people: {from: [finds_helpful], at_least: 2, about_anyone: true}
  despairs_of_people: {from: [finds_hostile, finds_dishonest], at_least: 3, about_anyone: true}

meanings:
  gathering: {doer: subject, interest: 0.055}
  announcement: {doer: subject, interest: 0.055}
  attended: {doer: subject, doing: {feel: {joy: 0.3}}}
  lied:
    undergoing: {feel: {anger: 0.6}, regard: {trust: -60, affinity: -30, grievance: 40}}
    hearing: {regard: {trust: -30}}
    values: {honesty: -1}
    shifts: {trust: -1}
    interest: 0.04
  finds_helpful: {undergoing: {regard: {trust: 25, affinity: 15}}}
  finds_hostile: {undergoing: {regard: {trust: -20, grievance: 20}}}
  finds_dishonest: {undergoing: {regard: {trust: -25}}}
  believes_in_people: {shifts: {trust: 5, hope: 3}}
  despairs_of_people: {shifts: {trust: -5, hope: -3}}

actions:
  attend:
    label: at a gathering
    activity: social
    at: appointment
    when: plan.due and schedule.minutes_left > target.minutes + 5
    minutes: 240
    appeal: 1.5
    satisfies: {social: 1.2, friendship: 1, recognition: 0.3}
    emit: attended
    ends_with_schedule: true
    resume: true
