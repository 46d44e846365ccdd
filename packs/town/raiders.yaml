# A raider plans a robbery by GOAP, and plans again when a step fails or the watch turns up.
properties:
  desperate: {description: Will rob a shop at the first chance}

facts:
  fell_on_hard_times: {text: "{subject} fell on hard times.", says: "I'll take what I'm owed.", importance: 0.5}
  robbed_a_shop: {text: "{subject} robbed {place}.", says: "That'll do nicely.", importance: 0.8, loudness: 2}

rules:
  hard_times: {on_fact: fell_on_hard_times, set: {me.desperate: 1}}
  # The young who have no work grow desperate in three days or so.
  brooding:
    every: 24
    when: me.job == 'none' and me.age > 20 and me.age < 30
    add: {me.desperate: 0.34}
  hue_and_cry: {on_fact: robbed_a_shop, set: {me.wanted: 1, me.desperate: 0}}

actions:
  raid:
    label: up to no good
    activity: chores
    at: here
    when: me.desperate > 0.99 and not me.asleep and me.age >= 18
    runs: raider
    minutes: 60
    appeal: 2
    changes: {me.desperate: -0.5}
    sociable: false
  rob:
    label: emptying the till
    activity: chores
    when: false
    minutes: 1
    transfers:
      robberies: {good: coin, amount: 60, from: place, to: me}
    emit: robbed_a_shop
    sociable: false

classes:
  raider:
    do: Robbery
    rationale: What it should do next depends on what it holds and who is about, and it must find another way when one fails.
    rejected: {tree: every order of hiding and robbing and running would need a branch}
    budget: 0.1
    navigation: person
    priority: 2
    keys:
      shelf: object
      hideout: vector
      has_loot: bool
      has_escaped: bool
    senses:
      notice: {door_guard: true, patrolling_guard: true}
      sight: {cone: 160, range: 25}
      threat: {on_sight: 3, search: 4, pursue: 0}

planners:
  Robbery:
    goal: has_escaped
    attempts: 5
    steps:
      pick_a_shop:
        when: not shelf.known
        set: {shelf.known: true, shelf.distance: 40}
        do: <FindPoint query="loot" into="{shelf}"/>
      lie_low:
        when: alert != 'idle' and not has_loot
        set: {alert: idle}
        cost: 4
        do: <FindPoint query="cover" into="{hideout}"/><MoveTo to="{hideout}" pace="1.5"/><Sleep msec="8000"/>
      sneak_in:
        when: shelf.known and shelf.distance > 3 and alert == 'idle'
        set: {shelf.distance: 0}
        cost: shelf.distance * 0.1
        do: <ReactiveSequence><ScriptCondition code="alert == 'idle'"/><MoveTo to="{shelf}" within="2"/></ReactiveSequence>
      dash_in:
        when: shelf.known and shelf.distance > 3
        set: {shelf.distance: 0}
        cost: shelf.distance * 0.1 + 8
        do: <MoveTo to="{shelf}" within="2" pace="2"/>
      rob:
        when: shelf.distance <= 3 and not has_loot
        set: {has_loot: true}
        do: <Do action="rob" at="{shelf}"/>
      run:
        when: has_loot
        set: {has_escaped: true}
        cost: 2
        do: <FindPoint query="getaway" into="{hideout}"/><MoveTo to="{hideout}" pace="1.9"/><Sleep msec="10000"/>

queries:
  loot:
    generate: objects
    kind: shelf
    radius: 200
    count: 12
    tests:
      near: {measure: path, score: [[0, 1], [250, 0]]}
      whim: {measure: random, score: [[0, 0], [1, 0.3]]}
  cover:
    generate: cover
    radius: 12
    count: 36
    tests:
      unseen: {measure: visible, from: last_known, max: 0}
      near: {measure: path, max: 25, score: [[0, 1], [25, 0]]}
  getaway:
    generate: doors
    radius: 70
    count: 60
    tests:
      far: {measure: distance, min: 35, score: [[35, 0], [70, 1]]}
      whim: {measure: random, score: [[0, 0], [1, 1]]}
