# Builders work as a crew, by HTN. They share a queue of jobs, and each breaks the next one down into steps.
actions:
  build:
    label: building
    activity: work
    at: post
    when: me.job == 'builder' and schedule.activity == 'work' and schedule.minutes_left > target.minutes + 3
    runs: builder
    minutes: 150
    appeal: 1
    satisfies: {work: 0.3, respect: 0.1, recognition: 0.035, social: 0.05}
    transfers:
      wages: {good: coin, amount: job.wage, per_hour: true, from: place, to: me, shortfall_from: trade}
    ends_with_schedule: true

leaves:
  Lift: {description: picking up timber, seconds: 3}
  Saw: {description: sawing timber, seconds: 12}
  Hammer: {description: hammering, seconds: 15, ports: {at: point}}
  Thatch: {description: thatching, seconds: 25, ports: {at: point}}

groups:
  crew:
    per_place: true
    jobs: [wall, roof]
    keys:
      planks: {type: float, min: 0}
      bays: float
      yard: vector

classes:
  builder:
    # A job that cannot be done is dropped.
    do: >-
      <KeepRunningUntilFailure><Fallback>
      <Building/><Sequence><FinishJob _skipIf="job == 'none'"/><Sleep msec="3000"/></Sequence>
      </Fallback></KeepRunningUntilFailure>
    pattern: htn
    rationale: Each job comes down to the same few steps in a set order, and the crew must not do one twice.
    rejected: {goap: there is no cheaper order to be found}
    budget: 0.1
    every: 15
    navigation: person
    group: crew
    keys: {spot: vector, has_plank: bool}

planners:
  Building:
    task: work
    steps:
      work:
        methods:
          carry_on: {when: job != 'none', tasks: [do_the_job]}
          next_job: {when: job == 'none' and group.jobs > 0, tasks: [take_a_job]}
          next_bay: {when: job == 'none', tasks: [mark_out_a_bay]}
      do_the_job:
        methods:
          wall: {when: job == 'wall', tasks: [get_a_plank, raise_the_wall]}
          roof: {when: job == 'roof', tasks: [get_a_plank, lay_the_roof]}
      get_a_plank:
        methods:
          in_hand: {when: has_plank}
          from_the_stack: {when: group.planks > 0, tasks: [fetch]}
          cut_more: {tasks: [saw, get_a_plank]}

      take_a_job: {do: <TakeJob/>}
      mark_out_a_bay:
        set: {group.bays: group.bays + 1}
        do: >-
          <FindPoint query="yard" into="{@yard}" _skipIf="@yard.known"/>
          <Repeat num_cycles="3"><Sequence><FindPoint query="wall_to_raise" into="{spot}"/><QueueJob job="wall" at="{spot}"/></Sequence></Repeat>
          <QueueJob job="roof" at="{spot}"/>
      saw:
        set: {group.planks: group.planks + 3}
        do: <MoveTo to="{@yard}" within="1.5"/><Saw/>
      fetch:
        when: group.planks > 0
        set: {group.planks: group.planks - 1, has_plank: true}
        do: <MoveTo to="{@yard}" within="1.5"/><Lift/>
      raise_the_wall:
        set: {has_plank: false}
        do: <MoveTo to="{job_site}" within="1" pace="0.8"/><Hammer at="{job_site}"/><FinishJob/>
      lay_the_roof:
        set: {has_plank: false}
        do: <MoveTo to="{job_site}" within="1" pace="0.8"/><Thatch at="{job_site}"/><FinishJob/>

queries:
  yard:
    generate: doors
    around: post
    radius: 60
    count: 1
  wall_to_raise:
    generate: grid
    around: post
    radius: 4
    count: 16
    tests:
      at_hand: {measure: path, from: post, max: 7}
      whim: {measure: random, score: [[0, 0], [1, 1]]}
