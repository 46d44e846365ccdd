# How fights go. Nothing here takes effect until someone is enlisted.
properties:
  health: {description: What wounds take away, start: 1}

goods:
  rounds: {description: Rifle and pistol ammunition}
  darts: {description: Cartridges for a stun gun}
  flashbangs: {description: Stun grenades}
  smokes: {description: Smoke grenades}
  medkits: {description: First aid for one}

ledger:
  sinks:
    spent: Ammunition, grenades and dressings

facts:
  wounded: {text: "{actor} wounded {subject} at {place}.", importance: 0.9, loudness: 1}
  treated: {text: "{actor} gave {subject} first aid at {place}.", importance: 0.8}
  arrested: {text: "{actor} arrested {subject} at {place}.", importance: 0.8}
  freed: {text: "{actor} set {subject} free at {place}.", says: "Thank you!", importance: 0.9}

meanings:
  # Gunfire frightens those who can answer it far less.
  shot_at:
    undergoing: {feel: {fear: "if(me.rounds > 0, 0.1, 1)"}}
    seeing: {feel: {fear: "(1.2 - trait.bravery / 100) * if(me.rounds > 0, 0.04, 1)"}}
  died: {seeing: {feel: {fear: "if(me.rounds > 0, 0.04, 0.3)"}}}
  wounded: {undergoing: {feel: {anger: 0.3}, regard: {trust: -60, affinity: -40, grievance: 50}}, values: {peace: -1}, interest: 0.08}
  treated: &saved
    undergoing: {feel: {gratitude: 0.8}, regard: {familiarity: 15, trust: 30, affinity: 25}}
    values: {kindness: 1}
  freed: *saved
  arrested: {undergoing: {feel: {shame: 0.4}}, values: {law: 1}, interest: 0.05}

sides:
  squad:
    against: [hostiles]
    radio: true
    fire: wary
    armour: 0.35
    weapon: carbine
    less_lethal: stun_gun
    kit: {rounds: 150, darts: 6, flashbangs: 1, smokes: 1, medkits: 1}
  hostiles: {weapon: rifle, kit: {rounds: 120}}
  hostages: {captive: true}

weapons:
  carbine: {ammunition: rounds, rate: 3, range: 50, accuracy: 0.7, damage: 0.42}
  rifle: {ammunition: rounds, rate: 3, range: 45, accuracy: 0.6, damage: 0.42, spread: 0.06}
  pistol: {ammunition: rounds, magazine: 12, rate: 2, range: 20, accuracy: 0.55, damage: 0.32, heard: 40}
  marksman_rifle: {ammunition: rounds, magazine: 8, rate: 0.7, range: 150, accuracy: 0.7, damage: 0.85, suppresses: 0.25, spread: 0.02, heard: 90}
  stun_gun: {ammunition: darts, magazine: 2, reload: 2, rate: 1, range: 9, accuracy: 0.9, damage: 0, heard: 6, heard_quietly: 4, subdues: true}

grenades:
  flashbang: {good: flashbangs, fuse: 1.2, radius: 7, stuns: 6, heard: 50}
  smoke: {good: smokes, fuse: 1.5, radius: 4, screens: 20, heard: 8}

formations:
  wedge: {arc: 240, slots: [[0, 0], [-0.8, 0.8], [0.8, 0.8], [-1.6, 1.6], [1.6, 1.6], [-2.4, 2.4], [2.4, 2.4]]}
  column: {slots: [[0, 0]]}
  line: {arc: 150, slots: [[0, 0], [-1, 0], [1, 0], [-2, 0], [2, 0], [-3, 0], [3, 0], [-4, 0], [4, 0]]}
  diamond: {slots: [[0, 0], [-0.9, 0.9], [0.9, 0.9], [0, 1.8]]}

combat:
  health: me.health
  medkit: medkits
  spent: spent
  fear: fear
  formation: wedge
  frightens: 0.015
  character:
    bravery: trait.bravery / 100
    caution: 1 - trait.rashness / 100
    aggression: trait.violence / 100
    discipline: (trait.duty + trait.order) / 200
    loyalty: (trait.duty + trait.attachment) / 200
    experience: min(max(me.age - 18, 0) / 40, 0.8)
  judgements:
    # It multiplies the weapon's accuracy.
    aim: >-
      (0.45 + 0.55 * me.experience) * (1 - 0.7 * min(foe.reach, 1)) * (1 - 0.3 * me.moving * (1.3 - me.experience))
      * (1 - 0.25 * foe.moving) * (1 - 0.55 * foe.covered) * (1 - 0.8 * me.suppression)
      * (1 - 0.4 * min(me.fear, 1) * (1 - me.bravery)) * (0.6 + 0.4 * me.health) * (1 + 1.2 * me.aimed) * (1 - foe.dark)
    # Seconds from seeing a foe to the first shot.
    reaction: 0.75 - 0.5 * me.experience + 0.8 * me.aimed + if(me.alert, 0, 0.3 + foe.distance / 12) + if(foe.in_sector, 0, 0.1) + foe.dark
    threat: >-
      (1 + 1.5 * foe.aims_at_me + 3 * me.loyalty * foe.aims_at_leader + foe.in_sector) * (1 - 0.5 * foe.stunned)
      * (1 - 0.3 * foe.covered) * 20 / (5 + foe.distance)
    # The suppression at which they duck, and whether they cannot move for it.
    nerve: 0.25 + 0.35 * me.bravery + 0.2 * me.experience - 0.2 * min(me.fear, 1) + 0.2 * me.aggressive - 0.1 * me.defensive
    pinned: me.suppression > 0.65 + 0.25 * me.bravery
    checks_lane: me.discipline >= 0.4
    # The chance in a second of firing when told not to, and the seconds that it takes them to stop.
    jumps_gun: max(0.4 - me.discipline, 0) * (0.5 + me.fear + me.aggression)
    overruns: max(0.5 - me.discipline, 0) * 5
    # Seconds out of cover, and behind it.
    peeks: 1.8 + 1.5 * me.aggression + me.aggressive
    ducks: 0.6 + 1.2 * me.caution + min(me.fear, 1) + me.defensive - 0.5 * me.experience
    pace: (1.1 - 0.25 * me.caution + 0.15 * me.aggressive) * (0.7 + 0.3 * me.health)
    # Seconds spent making sure of a room.
    sweeps: 1 + 4 * me.caution
    takes_point: me.bravery + me.aggression / 2
    pushes: me.health > 0.5 and me.aggression + 0.7 * me.aggressive - me.defensive - min(me.fear, 1) / 2 - me.suppression > 0.8
    rescues: me.loyalty + me.bravery - min(me.fear, 1) / 2 - 2 * me.suppression - 0.5 * min(foe.count, 2) > 0.3
    shields: me.loyalty > 0.8 and me.bravery > 0.4
    # The chance, at each challenge.
    surrenders: 0.25 - 0.4 * me.bravery + 0.7 * me.stunned + 0.4 * min(me.fear, 1) + 0.5 * (1 - me.health) + 0.3 * foe.dark
