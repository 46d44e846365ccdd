name: motley
description: A small town with a society, a squad, houses and agents at work in it, and so quick a clock that a short run sees days go by.
extends: [valley, squad, town]
population: 40
furnish: true
clock: {ratio: 60, start: "7:30"}
tiers: {reach: [0, 20, 50, 110]}
conversation: {reach: 1000}
memory: {reflects_at: 15}
city: {crews: {reach: 1000}}
houses: {roll: {yew: {site: heron_marsh, later: true}}}

fighters:
  Ann: {side: squad, team: alpha, place: Market Square}
  Bea: {side: squad, team: alpha, place: Market Square}
  Cy: {side: squad, team: bravo, place: Market Square}

# Sentries count each state that they enter into a key of their team's, which outlives them, and count it out again.
groups:
  sentries: {keys: {inside: float, entered: float}}
leaves: {Wave: {seconds: 1}, Bow: {seconds: 2}}
machines:
  Sentry:
    states:
      pacing: &counted
        enter: depth += 1; @inside += 1; @entered += 1
        exit: depth -= 1; @inside -= 1
        do: <FindPoint query="nearby" into="{spot}"/><MoveTo to="{spot}"/><Wave/>
        to: {bowing: state.done or state.failed}
      bowing:
        <<: *counted
        do: <Bow/>
        to: {pacing: state.done or state.failed}
queries:
  nearby: {generate: ring, radius: 2, tests: {whim: {measure: random, score: [[0, 0], [1, 1]]}}}
classes:
  sentry:
    do: Sentry
    rationale: It takes turns at two things.
    budget: 0.1
    navigation: person
    group: sentries
    keys: {depth: float, spot: vector}
agents:
  Sentry: {class: sentry, place: Market Square}
actions:
  stand_sentry: {activity: chores, at: here, when: me.age > 55, appeal: 1.5, minutes: 20, runs: sentry}
