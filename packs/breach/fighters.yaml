fighters:
  Commander: {side: squad, player: true, position: [-4, 0, 29.5], face: &house [0, 0, 0], character: {experience: 0.8}}

  # Alpha are veterans, Bravo are steady, and Charlie have a marksman and two rookies.
  Novak: {side: squad, team: alpha, position: [-8, 0, 29.3], face: [-8, 0, 0], character: {<<: &veteran {experience: 0.9, discipline: 0.9, bravery: 0.7, caution: 0.5, aggression: 0.5, loyalty: 0.7}, bravery: 0.9}}
  Reyes: {side: squad, team: alpha, position: [-9.5, 0, 30.5], face: [-9, 0, 0], character: {<<: *veteran, aggression: 0.75}}
  Okafor: {side: squad, team: alpha, position: [-6.5, 0, 30.5], face: [-6, 0, 0], character: {<<: *veteran, loyalty: 0.95}}
  Lindqvist: {side: squad, team: alpha, position: [-11, 0, 29.3], face: [-11, 0, 0], character: *veteran}
  Haddad: {side: squad, team: bravo, position: [6, 0, 29.3], face: [6, 0, 0], character: {<<: &steady {experience: 0.6, discipline: 0.75, bravery: 0.6, caution: 0.5, aggression: 0.4, loyalty: 0.6}, bravery: 0.85}}
  Brennan: {side: squad, team: bravo, position: [4.5, 0, 30.5], face: [4, 0, 0], character: *steady}
  Sato: {side: squad, team: bravo, position: [7.5, 0, 30.5], face: [7, 0, 0], character: {<<: *steady, caution: 0.85}}
  Moreau: {side: squad, team: bravo, position: [9, 0, 29.3], face: [9, 0, 0], character: *steady}
  Kowalski: {side: squad, team: charlie, position: [14, 0, 29.3], face: [14, 0, 0], character: {<<: *steady, bravery: 0.8}}
  Varga: {side: squad, team: charlie, position: [12.5, 0, 30.5], face: [12, 0, 0], weapon: marksman_rifle, character: *veteran}
  Pike: {side: squad, team: charlie, position: [15.5, 0, 30.5], face: [15, 0, 0], character: &rookie {experience: 0.15, discipline: 0.55, bravery: 0.4, caution: 0.4, aggression: 0.4, loyalty: 0.5}}
  Quill: {side: squad, team: charlie, position: [17, 0, 29.3], face: [17, 0, 0], character: *rookie}

  Sniper: {side: hostiles, position: [3, 6, 5.3], face: [0, 0, 30], weapon: marksman_rifle, tags: [sniper], known: true, character: {experience: 0.4}}
  Hall Guard: {side: hostiles, position: [-1.2, 0, 0], face: [0, 0, 6], tags: &guard [guard], leash: 2}
  Cook: {side: hostiles, position: [-6, 0, -3], face: [-3, 0, -6], tags: *guard, leash: 2}
  Kitchen Guard: {side: hostiles, position: [1.5, 0, -3], face: [-3, 0, -6], tags: *guard, leash: 2}
  Lounger: {side: hostiles, position: [-6.5, 0, 0], face: [-2.5, 0, 1], tags: *guard, leash: 2}
  Clerk: {side: hostiles, position: [4, 3, -4.5], face: [-0.8, 3, -2], weapon: pistol, tags: *guard, leash: 2}
  Lookout: {side: hostiles, position: [5.5, 3, 3], face: [5, 3, 30], tags: *guard}
  Captor: {side: hostiles, position: [-3.3, 3, -1.2], face: [-2.5, 3, 2], weapon: pistol, tags: [captor, leader], leash: 0}
  Hostage: {side: hostages, position: [-6.5, 3, -0.8], tags: [hostage], known: true}

voice:
  pronunciations: {Okafor: /oʊkˈɑːfɔː/, Reyes: ray ess, Lindqvist: lind quist, Moreau: more oh, Haddad: /hɐdˈad/}
