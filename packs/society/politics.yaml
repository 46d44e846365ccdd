# Who rules, what they decide, and what people make of it. The town's one neighbour is Eastmarch.
variables:
  town_at_war: {description: 1 while the town is at war.}
  border_tension: {description: "From 0 to 1: how near the town is to war."}

society:
  figures:
    war_days: if(story.town_at_war > 0, town.war_days + 1, 0)

  times:
    war: {text: war, when: story.town_at_war > 0}

  politics:
    policies:
      tax:
        text: the tax
        start: 0.27
        feels: (0.27 - policy.tax - story.town_at_war / 20) * (120 + me.coin / 25) + (value.kindness - 50) / 4 - 60 * (1 - town.means)
      relief:
        text: poor relief
        start: 30
        feels: (policy.relief * town.means - 30) * if(job.wage == 0, 4, (value.kindness - 50) / 25) - 100 * me.privation
      severity:
        text: the penalties for crime
        start: 0.5
        feels: (policy.severity - 0.5) * (3 * (value.law - 50) - 100 * life.convictions)
      war:
        text: the war
        feels: story.town_at_war * (trait.violence - value.peace - 25)

    factions:
      commons:
        text: the Commons
        appeal: 30 + (value.kindness - 50) / 2 + 15 * (job.wage == 0) + 40 * me.privation - me.coin / 400 - opinion.relief / 3
        policies: {tax: 0.32, relief: 38, severity: 0.3}
      guilds:
        text: the Guilds
        appeal: 24 + (trait.greed - 50) / 2 + (value.craft - 50) / 3 + 15 * life.firms + me.coin / 600 - opinion.tax / 3
        policies: {tax: 0.23, relief: 22, severity: 0.5}
      old_guard:
        text: the Old Guard
        appeal: 27 + (value.law - 50) / 2 + (me.age - 45) / 4 - 30 * life.convictions - opinion.severity / 5
        policies: {tax: 0.27, relief: 28, severity: 0.8}

    offices:
      mayor:
        text: mayor
        term: 4
        rules: true
        stands: >-
          if(me.age >= 30 and me.age < 72 and life.convictions == 0,
             trait.ambition + trait.assertiveness / 2 + life.reputation + skill.speaking / 3 + 25 * holds.mayor, 0)
        # Those in power answer for how things are, and wear out their welcome.
        votes: >-
          50 + 25 * other.same_faction + other.reputation / 3 + other.affinity / 2 - other.grievance - other.friction / 4
          + other.in_power * (life.approval - 4)
      warden:
        text: warden of the commons
        by: succession
        stands: if(me.age >= 40, me.coin + 500 * life.homes, 0)

  economy:
    dues:
      stipend: {when: holds.mayor or holds.warden, amount: 40 * town.means, from: town_chest, to: me}

  happenings:
    border_quarrel:
      town: true
      per_year: if(story.town_at_war == 0, 0.25, 0)
      does:
        raid: {fact: border_raided, set: {story.border_tension: "min(story.border_tension + 0.35, 1)"}}
    tempers_cool:
      town: true
      per_year: if(story.border_tension > 0, 1, 0)
      does:
        cool: {set: {story.border_tension: "max(story.border_tension - 0.07, 0)"}}
    declares_war:
      per_year: if(holds.mayor and story.town_at_war == 0, 1, 0)
      when: story.border_tension * 100 + trait.violence + trait.pride - value.peace > 110
      does: &war
        declare: {fact: declared_war, alone: true, set: {story.town_at_war: 1, story.border_tension: 0}, tells: [town]}
    is_talked_into_war:
      per_year: if(holds.mayor and story.town_at_war == 0, 112, 0)
      remembers: [urged_war]
      within: 7
      about: doer
      when: memory.of_me and story.border_tension * 100 + trait.violence + trait.pride - value.peace + other.trust + trait.suggestibility > 110
      does: *war
    sues_for_peace:
      per_year: if(holds.mayor and town.war_days > 42, 0.6 + value.peace / 100 + max(-town.approval, 0) / 10, 0)
      does: &peace
        treat: {fact: made_peace, alone: true, set: {story.town_at_war: 0}, tells: [town]}
    is_talked_into_peace:
      per_year: if(holds.mayor and story.town_at_war > 0, 112, 0)
      remembers: [urged_peace]
      within: 7
      about: doer
      when: memory.of_me and value.peace + other.trust + trait.suggestibility - trait.pride > 50
      does: *peace
    is_forced_out:
      per_year: if(holds.mayor and town.approval < -12, 1.5, 0)
      rest: 112
      does:
        resign: {do: resign, fact: resigned, add: {life.reputation: -40}}

  goals:
    serve:
      text: to serve with the levy
      per_year: if(story.town_at_war > 0 and me.age >= 18 and me.age < 45, 0.25, 0)
      when: trait.bravery + trait.duty - value.peace > 55 and not life.rules
      rest: 112
      priority: 2
      fact: enlisted
      gives_up: story.town_at_war == 0
      steps:
        drill: {text: Drill, action: see_to_a_plan, at: [square], times: 2, does: {drill: {add: {skill.fighting: 200}}}}
        march: {text: Hold the road, action: camp_with_the_levy, at: [building_site], hour: "7:00", hours: 240}
      succeeds: 0.82 + skill.fighting / 600
      success:
        return: {fact: came_home, add: {life.reputation: 20}}
      failure:
        fall: {do: die, fact: fell_in_battle}

conversation:
  cues:
    urging_war:
      before: favour
      act: request
      fact: urged_war
      says: ["^ please? declare|make|wage|start a? war", "^ please? go to war",
        "you|we should|must|ought|need|have to? declare|make|wage|start a? war", "you|we should|must|ought|need|have to? go to war",
        "urge|beg|want you to declare|make|wage|start a? war", "urge|beg|want you to go to war"]
    urging_peace:
      before: favour
      act: request
      fact: urged_peace
      says: ["^ please? make|seek|sue for? peace", "^ please? end|stop the|this war",
        "you|we should|must|ought|need|have to? make|seek|sue for? peace", "you|we should|must|ought|need|have to? end|stop the|this war",
        "urge|beg|want you to make|seek|sue for? peace", "urge|beg|want you to end|stop the|this war"]

prompts:
  templates:
    group:
      system: |
        You live in a small town. Stay in character, and choose as your character would.
        {persona}
        You remember: {memories}
      user: "You are getting together {event}. Who will join you: {options}?"
      opening: "These will:"

facts:
  elected: {text: "{subject} was elected {detail}.", importance: 0.9}
  lost_an_election: {text: "{subject} was voted out as {detail}.", importance: 0.8}
  succeeded: {text: "{subject} became {detail}.", importance: 0.9}
  resigned: {text: "{subject} had lost the town's trust, and resigned.", importance: 0.9}
  policy_raised: {text: "{subject} raised {detail}.", importance: 0}
  policy_lowered: {text: "{subject} lowered {detail}.", importance: 0}
  border_raided: {text: Riders from Eastmarch drove off the town's cattle., importance: 0}
  declared_war: {text: "{subject} declared war on Eastmarch.", importance: 0.8}
  made_peace: {text: "{subject} made peace with Eastmarch.", importance: 0.8}
  enlisted: {text: "{subject} joined the levy.", importance: 0.6}
  came_home: {text: "{subject} came home from the war.", importance: 0.7}
  fell_in_battle: {text: "{subject} fell in the war.", importance: 0}
  urged_war: {text: "{actor} urged {subject} to go to war.", importance: 0.6}
  urged_peace: {text: "{actor} urged {subject} to make peace.", importance: 0.6}

meanings:
  elected: {doer: subject, doing: {feel: {joy: 1}}, interest: 0.03}
  declared_war: {doer: subject, hearing: {feel: {fear: 0.2}, regard: {affinity: (trait.violence - value.peace) / 5}}, interest: 0.05}
  made_peace: {doer: subject, hearing: {feel: {joy: 0.2}}, interest: 0.05}
