# The inspector and tests/story both play this. It names nobody: each step finds its people by asking the world.
tour:
  title: One lie
  text: >-
    You tell one lie in the market, and see where it leads. Nothing that follows is scripted: the tour gives only the
    commands that a game would, and waits. Another seed has other people, in another house.
  steps:
    gang:
      title: Give the town a past
      does:
        - {shows: {place: Market Square, scale: 4}, skips: 336, abridged: true}
        - {ask: society/groups, in: groups, where: {kind: gang, days: 0}, as: gang, skips: 24, abridged: true, tries: 336,
           otherwise: no gang has formed in three years; try another seed}
        - {ask: society/politics, in: offices.mayor.holder, as: mayor, skips: 24, abridged: true, tries: 28}
        - {ask: "people/{gang.members.0.person.id}", as: leader}
        - {ask: clock, as: now, shows: {person: "{leader.id}"}}
      says: It is day {now.day}, and {mayor} is mayor. {gang.members} have got a gang together.
      why: >-
        {leader} thinks little of the law ({gang.members.0.why}), and asked round. Each of the others weighed it for
        themselves: {gang.members.1.person} by {gang.members.1.why}.

    lie:
      title: Tell a lie in the market
      does:
        - {shows: {place: Market Square, scale: 18}, until: "12:30"}
        - {ask: places/Market Square, in: present, as: name, skips: 0.25, tries: 200}
        - {give: {command: join, name: You, place: Market Square}, as: you}
        - {give: {command: own, person: "{you.id}", body: false}}
        - {runs: 1}
        - {ask: "people/{name}", as: hearer}
        - {give: {command: move_person, person: "{you.id}", position: "{hearer.position}"}}
        - {shows: {person: "{hearer.id}", scale: 30}, runs: 0.5}
        - {speak: "Hey {hearer}, {leader} stole from {mayor}!", as: lie}
        - {runs: 2}
      says: You have told {hearer} that {leader} is a thief, and been believed. It never happened.
      why: >-
        Your words went to {hearer} because {lie.routing.because}. The world has no record of such a theft, so it marks the story as a lie.
        {hearer} cannot know that, and goes by trust and by how you look.

    rumour:
      title: Let it get round
      does:
        - {give: {command: leave, person: "{you.id}"}}
        - {shows: {place: Market Square, scale: 4}, skips: 28}
        - {ask: rumours, in: rumours, where: {lie: true, text: "{leader} stole from {mayor}."}, as: rumour, skips: 6, tries: 20}
        - {shows: {rumour: "{rumour.fact}"}}
      says: A day later the story has been told {rumour.told} times. The map shows each telling.
      why: People pass on what interests them, and only to someone who is really with them. Each hearer believes it a little less than the teller.

    plans:
      title: See whose plans it changes
      does:
        - {ask: society/goals, in: goals, where: {goal: see_justice_done, other.id: "{leader.id}", errand: any, person.id: "not {hearer.id}"},
           as: goal, skips: 1, tries: 168, otherwise: nobody who has heard it cares enough to act; try another seed}
        - {ask: "people/{goal.person.id}/memories", in: memories, where: {fact: "{rumour.fact}"}, as: hearsay}
        - {ask: "people/{goal.person.id}/plans", as: plans, shows: {person: "{goal.person.id}"}}
      says: "{goal.person} never spoke to you, but now means {goal.text}, and has made time to call at {goal.errand}."
      why: They heard it from {hearsay.teller} on {hearsay.time}. The goal arose from that memory, and from {goal.why}.

    siege:
      title: Wait for the law
      does:
        - {ask: sieges, in: sieges, where: {group: "{gang.id}", stage: holding}, as: siege, skips: 3, tries: 160,
           otherwise: the watch has not come for the gang; try another seed}
        - {ask: society/law, in: cases, where: {accused.id: "{siege.holders.0.person.id}", stage: open}, as: case}
        - {shows: {place: "{siege.place}"}, skips: 2}
      says: "{siege.constable} of the watch came for {case.accused}, who would not go. {siege.holders} have holed up at {siege.place}."
      why: >-
        The law knows only what it is told, and {case.testimonies.0.witness} reported the {case.crime}. A gang defies an arrest
        if it scorns the law ({siege.why}), and takes a house that it can hold. Whoever lived there has had to move.

    muster:
      title: Call out the watch at nightfall
      does:
        - {until: "21:00"}
        - {ask: "city/buildings/{siege.place}", as: house}
        - {ask: places/The Watch House, in: workers, all: true, as: watch}
        - {give: {command: join, name: You, place: "{house.networks.power.from}"}}
        - {give: {command: enlist, person: "{you.id}", side: watch}}
        - {each: watch, give: {command: move_person, person: "{it}", place: "{house.networks.power.from}"}}
        - {each: watch, give: {command: enlist, person: "{it}", side: watch, team: alpha}}
        - {shows: {place: "{siege.place}", scale: 18}, runs: 1}
        - {speak: "Alpha, move to {siege.place}."}
        - {ask: sieges, in: sieges, where: {place: "{siege.place}", stage: armed}, runs: 1, tries: 90}
        - {runs: 2}
        - {speak: "Alpha, stack up on the front door."}
        - {ask: squad, in: parties, where: {name: alpha, stage: settled}, runs: 1, tries: 90}
      says: "{watch} are at the front door. The gang have barred it, and taken up posts inside."
      why: >-
        Until now the house was a sealed block. As the watch came near, its rooms, doors and furniture were generated, and
        the gang became fighters. They are still the same people.

    blackout:
      title: Cut the power
      does:
        - {give: {command: set_line, network: power, place: "{siege.place}"}}
        - {shows: {place: "{siege.place}", scale: 34}, runs: 1}
        - {ask: sieges, in: sieges, where: {place: "{siege.place}", stage: armed}, as: dark}
      says: The lights are out at {siege.place}, and at every building further down its line. The gang see {dark.sight} as far as they did.
      why: Power is one of the city's networks, and the lights need it. The dark spoils the gang's aim and slows them. The watch is equipped for it.

    breach:
      title: Order the breach
      does:
        - {speak: "Alpha, go non-lethal."}
        - {runs: 1}
        - {speak: "Alpha, breach and clear {siege.place}."}
        - {ask: squad, in: parties, where: {name: alpha, stage: entering}, runs: 0.2, tries: 300}
        - {runs: 0.6}
      says: The lock is forced, and the watch is going in. Press Save now, and Rewind later, to see the rest again.
      why: Your words name a team, so they were taken as an order. The door and the rooms that they refer to did not exist a minute ago.

    clearing:
      title: Clear the house
      does:
        - {ask: sieges, in: sieges, where: {place: "{siege.place}", stage: taken}, as: taken, runs: 1, tries: 420,
           otherwise: "the gang still hold out; give orders of your own under Squad, and go on"}
        - {ask: sieges, in: affrays.-1, as: affray}
        - {ask: society/law, in: cases, where: {crime: armed resistance, stage: remanded}, all: true, as: charges}
        - {each: watch, give: {command: enlist, person: "{it}"}}
        - {give: {command: enlist, person: "{you.id}"}}
        - {give: {command: leave, person: "{you.id}"}}
      says: The house is taken. {taken.holders} are held for trial, and the fight has cost the building {affray.harm} of its condition.
      why: >-
        The team went room by room. Each arrest is now a case for the town's own court. The harm was done by forced doors ({affray.doors}),
        grenades ({affray.grenades}) and whichever of {affray.rounds} rounds missed.

    witnesses:
      title: Ask the neighbours
      does:
        - {until: "8:00"}
        - {ask: "people/{affray.witnesses.0.id}/memories", in: memories, where: {kind: fighting_broke_out}, as: memory}
        - {ask: "people/{affray.witnesses.0.id}", as: witness}
        - {give: {command: join, name: You, position: "{witness.position}"}}
        - {shows: {person: "{witness.id}", scale: 30}, runs: 3}
        - {ask: "people/{witness.id}", as: witness}
        - {give: {command: move_person, person: "{you.id}", position: "{witness.position}"}}
        - {runs: 0.2}
        - {speak: "What do you know about the fighting at {siege.place}?", hearer: "{witness.id}", as: testimony}
        - {runs: 1}
        - {give: {command: leave, person: "{you.id}"}}
      says: It is the next morning, and {witness} remembers. {affray.witnesses.#} neighbours heard it for themselves.
      why: They were in a neighbouring building on {memory.time}. Now it is news, and goes round as your lie did.

    timber:
      title: Wait for the timber
      does:
        - {shows: {place: "{siege.place}", scale: 5}}
        - {ask: carriage, in: consignments, where: {place: "{siege.place}", stage: delivering}, as: load, skips: 0.1, tries: 2400,
           otherwise: "no house has had timber to spare; wait longer, or give some with 'help_works'"}
        - {shows: {person: "{load.carrier.id}", scale: 12}}
        - {ask: carriage, in: consignments, where: {carrier.id: "{load.carrier.id}", delivered: not 0}, as: load, runs: 1, tries: 600}
      says: "{load.carrier} of {load.title} has brought {load.delivered} timber to {siege.place}, and been paid {load.paid} {load.paid_in}."
      why: >-
        The town began works to make good the harm, and its market has no timber. {load.title} had said that it could spare some, so it
        sent one of its workers. The timber left its store, and has been in the ledger all the way.

    repair:
      title: See the house repaired
      does:
        - {shows: {place: "{siege.place}"}}
        - {ask: chronicle/kinds/made_it_good, in: events, where: {place: "{siege.place}"}, as: mended, skips: 1, tries: 480}
        - {ask: "city/buildings/{siege.place}", as: repaired}
      says: "{mended.text} Its condition is {repaired.condition}, as it was {house.condition} before the fight."
      why: >-
        A crew was hired, walked there and was paid by the hour, and the timber was built in. Under Society, event {mended.id} of the
        chronicle leads back, cause by cause, to your lie.
