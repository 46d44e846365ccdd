# What people want of their lives. A stage takes about a month.
plans:
  ambitions:
    artist:
      text: to paint something that will last
      appeal: max(trait.artistry - 40, 0)
      stages:
        study: {text: Learn to paint, action: paint, times: 8}
        exhibit: {text: Get the work seen, action: post_notice, times: 4, per_week: 1}
    scholar:
      text: to understand the world
      appeal: max(value.knowledge + trait.curiosity - 90, 0) / 2
      stages:
        read: {text: Read through a shelf of books, action: read, times: 12, per_week: 3}
        write: {text: Get a letter into print, action: write_for_the_paper, times: 2, per_week: 1}
    pillar:
      text: to be someone whom the town looks up to
      appeal: if(me.age >= 18, max(value.kindness + trait.ambition - 90, 0) / 2, 0)
      stages:
        serve: {text: Be seen to help, action: volunteer, times: 8}
        speak: {text: Find a voice, action: post_notice, times: 4, per_week: 1}
    friend:
      text: never to be short of friends
      appeal: 2 + max(value.merriment + trait.gregariousness - 90, 0) / 2
      stages:
        go_out: {text: Get out more, action: meet_friends, times: 8}
        entertain: {text: Become good company, action: tell_stories, times: 8}
    homemaker:
      text: to keep a happy home
      appeal: if(me.age >= 18 and me.household > 1, max(value.family - 35, 0) / 2, 0)
      stages:
        tidy: {text: Put the house in order, action: do_chores, times: 8}
        together: {text: Make time for the family, action: family_time, times: 12, per_week: 3}

  steps:
    work: {begin: getting on with the day's work, finish: finishing a piece of work, check: checking it over, next: seeing what is next}
    do_chores: {sweep: sweeping, scrub: scrubbing, tidy: putting things away}
    eat_at_home: {cook: making a meal, eat: eating}
    read: {choose: choosing a book, read: reading, think: thinking it over}

facts:
  reached_goal: {text: "{subject} has done what {subject, gender, female {she} male {he} other {they}} set out to: {detail}.", says: "At last!", importance: 0.8}
  gave_up_goal: {text: "{subject} has given up a wish: {detail}.", importance: 0.5}

meanings:
  reached_goal: {doer: subject, doing: {feel: {joy: 1}}, interest: 0.025}
  gave_up_goal: {doer: subject, doing: {feel: {sadness: 0.4}}}
