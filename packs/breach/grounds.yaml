# The house faces south, towards plus z. The squad waits in the street, behind the wall.
doors:
  front door: {position: [0, 0, 6], along: [1, 0, 0], width: 1.4, state: closed}
  back door: {position: [-3, 0, -6], along: [1, 0, 0], width: 1.4, state: closed}
  hall door: {position: [-0.8, 0, -2], along: [1, 0, 0], width: 1.4, state: closed}
  living room door: {position: [-2.5, 0, 2], along: [0, 0, 1], width: 1.4, state: closed}
  study door: {position: [2.5, 0, 4.8], along: [0, 0, 1], width: 1.4, state: closed}
  bedroom door: {position: [-2.5, 3, 2], along: [0, 0, 1], width: 1.4, state: locked}
  office door: {position: [2.5, 3, 4.8], along: [0, 0, 1], width: 1.4, state: closed}
  store door: {position: [-0.8, 3, -2], along: [1, 0, 0], width: 1.4, state: closed}
  barn door: {position: [-18, 0, 8], along: [0, 0, 1], width: 2, state: closed}

links:
  ladder: {kind: ladder, from: [9, 0, -4], to: [7, 6, -4]}

landmarks:
  House: {position: [0, 3, 0], tags: [white, stone, big]}
  Barn: {position: [-22, 2, 8], tags: [red, wooden, shed]}
  Living Room: {position: [-5, 0, 2], tags: [lounge]}
  living room window 1: {position: [-6.5, 1.5, 5.9], tags: &window [window]}
  living room window 2: {position: [-4, 1.5, 5.9], tags: *window}
  study window 1: {position: [4, 1.5, 5.9], tags: *window}
  study window 2: {position: [6.5, 1.5, 5.9], tags: *window}
  kitchen window: {position: [3, 1.5, -5.9], tags: *window}
  bedroom window 1: {position: [-6.5, 4.5, 5.9], tags: *window}
  bedroom window 2: {position: [-4, 4.5, 5.9], tags: *window}
  office window 1: {position: [4, 4.5, 5.9], tags: *window}
  office window 2: {position: [6.5, 4.5, 5.9], tags: *window}
  stairs: {position: [1.7, 0.5, 4.3]}
  ladder: {position: [9, 1, -4]}
  van: {position: [12, 1, 20], radius: 2.5, tags: [blue, vehicle, truck]}
  car: {position: [-9, 0.7, 17], radius: 2, tags: [black, vehicle]}
  crates: {position: [5, 0.6, 14], radius: 1.3, tags: [wooden]}
  low wall: {position: [-1, 0.5, 20], radius: 0.5, tags: [stone]}
  gate: {position: [0, 1, 28], radius: 0.1}
  front yard: {position: [0, 0.5, 14], radius: 0.1}
  back yard: {position: [0, 0.5, -13], radius: 0.1}
  rally point: {position: [-8, 0.5, 31], radius: 0.1, tags: [waypoint]}
  extraction point: {position: [22, 0.5, 34], radius: 0.1}
