# What an order may name. A word that is not here still fits, with some doubt, and so does whatever the world has a name for.
orders:
  phrases:
    the: [the|that|this|those|these|a|an|their|his|her|our|my|your|both|all|every|each|any|(all the|those|these)|(both the)|(one of the|those)]
    # Before a noun that is not here. "Watch your language" names nothing.
    some: [the, that, this, those, these, their, a ~, our ~]
    kind:
      - front|back|rear|side|main|left|right|middle|center|centre|far|near|nearest|closest|next|last|other|same|opposite|inner|outer|end
      - first|second|third|fourth|fifth|1st|2nd|3rd|top|bottom|ground|upper|lower|upstairs|downstairs|leftmost|rightmost|hand|previous
      - north|south|east|west|northern|southern|eastern|western|northeast|northwest|southeast|southwest
      - red|blue|green|white|black|grey|gray|yellow|brown|orange|dark|big|small|little|large|tall|low|high|long|old|open|closed|locked|double
      - wooden|metal|steel|stone|brick|glass|concrete|broken|burning|parked|ruined|wrecked|whole|entire|master|guest|two|three|remaining
      - enemy|hostile|armed|damn|bloody|fucking|goddamn|living|dining|loading|parking|storage|server|control|rally|extraction|fire|machine
      - sniper|guard|gun|mg|breach
      - <room>|<opening>|<ground>|<object>
    opening: [door, doors, doorway, doorways, gate, gates, entrance, entrances, entry point, entryway, exit, exits, hatch, window, windows, shutter,
      skylight, archway, opening, gap, trapdoor, backdoor]
    room: [room, rooms, kitchen, hall, hallway, corridor, study, bedroom, bedrooms, bathroom, toilet, lounge, office, offices, basement,
      cellar, attic, loft, garage, shed, house, building, buildings, warehouse, barn, lobby, foyer, closet, pantry, library, lab, vault,
      armory, armoury, bunker, cabin, hut, shack, hangar, church, chapel, shop, store, bar, cafe, diner, restaurant, apartment, flat,
      compound, storeroom, workshop, barracks, factory, mill, farmhouse, cottage, villa, mansion, motel, hotel, bank, station, trailer,
      guardhouse, gatehouse, outhouse, greenhouse, stable, stables, reception, cafeteria, canteen, gym, cell, cells, floor, storey, story,
      wing, annex, depot, safehouse, tent, interior, structure, place, den, nursery, laundry, restroom, conservatory]
    ground: [roof, rooftop, rooftops, roofs, stairs, staircase, stairwell, stairway, steps, landing, balcony, porch, patio, terrace, deck,
      yard, backyard, courtyard, garden, lawn, driveway, drive, street, road, lane, path, trail, track, tracks, alley, alleyway, bridge,
      tunnel, field, hill, hilltop, ridge, ridgeline, cliff, valley, river, stream, creek, ditch, trench, treeline, tree line, woods, forest,
      clearing, square, plaza, market, park, lot, carpark, dock, docks, pier, bay, ramp, ladder, elevator, lift, catwalk, walkway, platform,
      tower, watchtower, corner, corners, intersection, junction, crossroads, crossing, checkpoint, roadblock, perimeter, point, position,
      positions, spot, area, zone, sector, objective, waypoint, marker, extraction, extract, exfil, evac, lz, helipad, rendezvous, rv, base,
      camp, outpost, approach, route, flank, flanks, side, sides, end, escape, chokepoint, nest, emplacement, high ground, open ground,
      ruins, village, farm, sewer, passage, location, level, runway, beach, shore, marsh, swamp, quarry, mine, cave, canyon, gully, slope,
      orchard, vineyard, graveyard, cemetery, playground, highway, overpass, underpass, culvert, canal, dam, harbour, harbor, railway,
      mezzanine, veranda, gazebo, pavement, sidewalk, aisle, stage, site, front line, foxhole, crater, shadows]
    object: [van, car, cars, truck, trucks, lorry, jeep, humvee, bus, vehicle, vehicles, tank, apc, technical, helicopter, chopper, boat,
      wreck, wall, walls, fence, hedge, hedges, bush, bushes, tree, trees, rock, rocks, boulder, log, crate, crates, box, boxes, barrel,
      barrels, container, containers, dumpster, bins, sandbags, barrier, barriers, barricade, pillar, pillars, statue, fountain, well,
      table, desk, counter, sofa, couch, shelves, fridge, generator, pallets, rubble, silo, crane, antenna, bomb, laptop, package, flag, pool, bed, mailbox, kiosk, booth, pump, tractor, ambulance, train, carriage, wagon, plane,
      console, terminal, safe ~, shelf, cabinet, lockers, scaffolding, hay, monument, mast, pylon, radio, cache, intel, supplies]
    foe: [hostile, hostiles, enemy, enemies, tango, tangos, target, targets, contact, contacts, threat, threats, sniper, snipers, shooter,
      shooters, gunner, gunners, gunman, gunmen, guard, guards, sentry, sentries, lookout, patrol, suspect, suspects, guy, guys, man, men,
      woman, dude, bloke, bastard, bastards, fucker, asshole, bad guy|guys, terrorist, terrorists, leader, boss, driver, runner, spotter,
      rifleman, marksman, soldier, soldiers, officer, commander, hostage taker, kidnapper, captor, perp, mg, gun, turret, rpg, drone, dog,
      reinforcements, infantry, hvt, one, ones]
    friend: [hostage, hostages, civilian, civilians, civ, vip, prisoner, prisoners, medic, wounded, witness]

    kinds: <kind>|_ <kind>|_? <kind>|_?
    landmark: ["<the>? <kinds>? <room>|<opening>|<ground>|<object>|<thing>|<foe>|<friend>", "<some> <kinds>? _"]
    # What may follow a noun, to say which one is meant.
    which:
      - on|to|from|at the|my|our|your|their far? left|right|front|back|rear|end|top|north|south|east|west hand? side?
      - on|in|at|by|near|behind|beside|inside|outside|under|above|opposite|across|of|(next to)|(in front of)|(on top of)|(left|right of) <landmark>
      - over|up|down|in|out|back|right? there|here
      - upstairs|downstairs|ahead|(up ahead|top)|(in front)|opposite
      - at|on our|my|your? <hour> o'clock
      - behind|(ahead of)|(in front of)|(next to)|near|beside|above us|me|you
      - that|where? we|i|you|they just? came|went|entered|got|used|started|passed|cleared in|out|through|from? through|by|from?
      - that? i'm|(i am) looking|pointing|aiming at
      - that? i just? marked|pinged|tagged
      - (with|by|in|on|behind|near <some> _ _?) ~
      - with|holding|wearing|carrying|in the|a? <kinds>? <gear>|<opening>|<friend>|hat|mask|jacket|shirt|vest|red|black|blue|white|roof
    whiches: <which> <which>?
    label: alpha|bravo|charlie|delta|a|b|c|one|two|three|four|#|red|blue|green
    hour: one|#|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve
    direction:
      - the|our|my|your|their? far? left|right|north|south|east|west|northeast|northwest|southeast|southwest side|flank?
      - the|our|my|your front|rear|six|6|twelve|12|three|nine|back|backs|flank|flanks o'clock?
      - upstairs|downstairs|inside|outside|rear|front|six
      - behind|(ahead of)|(in front of) us|me
      - that|this way|direction
      - the|our|my|your? <hour> o'clock
    there: [there, here, it, that ~, this ~]

    a_door: <the>? <kinds>? <opening> <whiches>?
    a_room: ["<the>? <kinds>? <room> <whiches>?", upstairs|downstairs, room <label>]
    a_foe: ["<the>? <kinds>? <foe> <whiches>?", "him|her|them <which>?"]
    a_friend: ["<the>? <kinds>? <friend> <whiches>?", "<team> team?", <member>]
    # Plainly somewhere in a level.
    a_spot:
      - <the>? <kinds>? <room>|<opening>|<ground>|<object>|<thing> <whiches>?
      - waypoint|point|checkpoint|objective|position|marker|site|building|sector|(rally point)|(phase line) <label>
      - the <kind> of <landmark>
      - my marker|ping|waypoint
      - where we|i|you started|began|(came in|from)
      - where i'm|(i am) pointing|looking|aiming
      - the|that <kind>? middle|center|centre|top|bottom
    a_place: [<a_spot>, <direction>, <there>, "<some> <kinds>? _ <whiches>?", "_ _? ~"]
    anything: [<a_place>, <a_foe>, <a_friend>]
    a_way_in: [<a_door>, <a_room>, <a_spot>, <there>, that|this one, "<some> <kinds>? _ <whiches>?"]

    gear: [shotgun, rifle, gun, guns, pistol, ram, charge, charges, c4, c2, explosives, crowbar, taser, tasers, lmg, mg, grenade, grenades,
      shield, scope, knife, ak]
