# What the town is made of. The floor plans are in layout-homes.yaml, layout-trades.yaml and layout-public.yaml.
layout:
  centre: square

  old_town:
    population: 400
    lane_names: [High Street, Mill Lane, Bridge Road, Drovers Way, Church Street, Candle Row, Weavers Walk,
      Pudding Lane, Bell Close, Coopers Row, Orchard Lane, Honeysuckle Walk, Gooseberry Lane, Larks Rise,
      Badger Lane, Meadow End, Foxglove Lane, Thistle Walk, Barley Way, Hazel Grove, Windmill Rise,
      Sheep Lane, Nightingale Lane, Bramble End, Far Furlong]

  city:
    street_names: [Acorn, Albion, Alder, Amber, Anchor, Apple, Arbour, Ash, Aspen, Beacon, Beech, Birch,
      Bramley, Brook, Canal, Castle, Cedar, Chandler, Chapel, Cherry, Chestnut, Clover, Comet, Copper,
      Crown, Damson, Dove, Elder, Elm, Falcon, Fern, Ferry, Finch, Fountain, Garnet, Glover, Granary,
      Harbour, Hawthorn, Heather, Heron, Holly, Ivy, Juniper, Kestrel, Lantern, Laurel, Lavender, Linden,
      Magpie, Maple, Marble, Mercer, Mulberry, Myrtle, Oak, Olive, Otter, Pearl, Pepper, Pilgrim, Poplar,
      Potter, Primrose, Quarry, Quince, Raven, Robin, Rope, Rosemary, Rowan, Saffron, Salt, Silver,
      Sparrow, Spring, Swan, Sycamore, Tanner, Union, Vine, Walnut, Willow, Wren]
    street_endings: [Street, Road, Row, Terrace, Avenue, Way, Parade, Place]

  buildings:
    house:
      home: true
      distance: 0.6
      plans: [townhouse, cottage, family_house, farmhouse, couples_cottage, narrow_house, studio,
        gabled_house, townhouse, family_house, couples_cottage, farmhouse]
    apartments:
      home: true
      serves: 200
      at_least: 0
      distance: 0.3
      plans: [lodging_house]
      names: [The Wayfarers Rest, Lantern Lodgings]
      city: {floor_per_head: 30, storeys: [3, 7]}

    square:
      plans: [market_square, plaza, plaza, plaza]
      names: [Market Square]
      label: Square
      city: {people_per_block: 5000}
    park:
      serves: 260
      distance: 0.25
      plans: [green, pleasure_garden, city_park, city_park]
      names: [Linden Green, The Rose Walk]
      label: Gardens
      city: {people_per_block: 2000}
    farm:
      serves: 120
      distance: 1
      plans: [farm, smallholding]
      names: [Sunnyside Farm, Three Oaks Farm, Long Acre]
      label: Farm
      city: {people_per_block: 8000}
    building_site:
      serves: 240
      distance: 0.9
      plans: [building_site]
      names: [The New Granary, The Almshouse Works]
      label: Works
      city: {people_per_block: 8000}

    town_hall:
      distance: 0
      plans: [town_hall]
      names: [The Guildhall]
      label: Ward Hall
      city: {floor_per_head: 0.2, storeys: [2, 4]}
    tavern:
      serves: 120
      distance: 0.05
      plans: [tavern, inn]
      names: [The Fox and Fiddle, The Jolly Miller, The Three Herons, The Plough and Stars, The Green Man,
        The Lamplighter, The Ship Aground, The Cat and Cask, The Golden Hare, The Last Drop]
      label: Arms
      city: {floor_per_head: 0.45, storeys: [1, 1]}
    cafe:
      serves: 80
      distance: 0.1
      plans: [cafe, tea_room]
      names: [The Copper Kettle, The Blue Teapot, The Toasted Crumpet, The Sugar Mouse, The Early Bird,
        The Honey Pot, The Second Cup, The Quiet Corner, The Cinnamon Stick, The Morning Star]
      label: Cafe
      city: {floor_per_head: 0.6, storeys: [1, 1]}
    shop:
      serves: 60
      distance: 0.08
      plans: [grocer, corner_shop]
      names: [Pennyworth Stores, The Apple Cart, Odds and Ends, The Spice Box, Wick and Tallow, The Full Basket,
        Needful and Nice, The Old Curiosity]
      label: Stores
      city: {floor_per_head: 2.8, storeys: [1, 3]}
    bakery:
      serves: 120
      distance: 0.1
      plans: [bakery]
      names: [The Daily Loaf, Crust and Crumb, The Wheatsheaf]
      label: Bakery
      city: {floor_per_head: 0.6, storeys: [1, 2]}
    tailor:
      serves: 240
      distance: 0.15
      plans: [tailor]
      names: [The Silver Thimble, Needle and Thread]
      label: Tailors
      city: {floor_per_head: 0.5, storeys: [1, 3]}
    office:
      serves: 120
      distance: 0.2
      plans: [counting_house, chambers]
      names: [The Counting House, Quill Chambers, The Corn Exchange]
      label: Chambers
      city: {floor_per_head: 3.4, storeys: [4, 9]}
    workshop:
      serves: 80
      distance: 0.5
      plans: [workshop, yard_workshop]
      names: [The Joinery, The Cooperage, The Pottery, The Wheelwrights, The Bindery]
      label: Workshops
      city: {floor_per_head: 1.5, storeys: [2, 3]}
    smithy:
      serves: 240
      distance: 0.7
      plans: [smithy]
      names: [The Old Forge, Hammer and Tongs]
      label: Forge
      city: {floor_per_head: 0.3, storeys: [1, 2]}
    mill:
      serves: 240
      distance: 0.95
      plans: [mill]
      names: [Whitesail Mill, The Little Mill]
      label: Mill
      city: {floor_per_head: 0.2, storeys: [2, 4]}
    school:
      serves: 240
      distance: 0.25
      plans: [school]
      names: [Bellfield School, Acorn School]
      label: School
      city: {floor_per_head: 1.2, storeys: [2, 3]}
    temple:
      distance: 0.1
      plans: [temple]
      names: [The Temple of the Dawn]
      label: Chapel
      city: {floor_per_head: 0.15, storeys: [1, 1]}
    theatre:
      distance: 0.15
      plans: [theatre]
      names: [The Magpie Playhouse]
      label: Playhouse
      city: {floor_per_head: 0.3, storeys: [2, 3]}
    library:
      distance: 0.2
      plans: [library]
      names: [The Reading Rooms]
      label: Library
      city: {floor_per_head: 0.3, storeys: [2, 3]}
    clinic:
      serves: 300
      distance: 0.25
      plans: [clinic]
      names: [Feverfew Surgery]
      label: Surgery
      city: {floor_per_head: 1.2, storeys: [2, 5]}
    watch_house:
      distance: 0.2
      plans: [watch_house]
      names: [The Watch House]
      label: Watch
      city: {floor_per_head: 0.3, storeys: [2, 3]}
    bathhouse:
      serves: 300
      distance: 0.3
      plans: [bathhouse]
      names: [The Warm Springs]
      label: Baths
      city: {floor_per_head: 0.3, storeys: [1, 2]}

  # Beside these, every plan knows # wall, ~ hedge, + door, * tree and . floor.
  legend:
    A: {room: auditorium}
    B: {room: bedroom}
    C: {room: classroom}
    D: {room: dining room}
    G: {room: garden}
    H: {room: hall}
    K: {room: kitchen}
    L: {room: reading room}
    M: {room: shed}
    O: {room: office}
    P: {room: parlour}
    R: {room: workroom}
    S: {room: shop floor}
    T: {room: taproom}
    U: {room: surgery}
    V: {room: baths}
    W: {room: washroom}
    Y: {room: yard}
    a: {object: seat, spots: [[0, 0]]}
    b: {object: bed, sleeps: 1, spots: [[0, 0]]}
    c: {object: counter, spots: [[-0.5, 0.8], [0.5, 0.8]]}
    d: {object: double_bed, sleeps: 2, spots: [[-0.4, 0], [0.4, 0]]}
    e: {object: desk, spots: [[0, 0.8]]}
    f: {object: sofa, spots: [[-0.8, 0], [0, 0], [0.8, 0]]}
    g: {object: garden, spots: [[-1, 0], [0, 1], [1, 0]]}
    h: {object: shower, spots: [[0, 0]]}
    i: {object: instrument, spots: [[0, 0.8]]}
    j: {object: noticeboard, spots: [[-0.8, 1], [0, 1], [0.8, 1]]}
    k: {object: bookshelf, spots: [[-0.4, 0.8], [0.4, 0.8]]}
    l: {object: lectern, spots: [[0, 0.8]]}
    m: {object: table, spots: [[0, 0.9], [0.9, 0], [0, -0.9], [-0.9, 0]]}
    n: {object: bench, spots: [[-0.8, 0], [0, 0], [0.8, 0]]}
    o: {object: stove, spots: [[0, 0.8]]}
    p: {object: pupil_desk, spots: [[-0.4, 0.7], [0.4, 0.7]]}
    q: {object: oven, spots: [[-0.5, 1], [0.5, 1]]}
    r: {object: forge, spots: [[-0.5, 1], [0.5, 1]]}
    s: {object: sink, spots: [[0, 0.7]]}
    t: {object: toilet, spots: [[0, 0]]}
    u: {object: well, spots: [[0, 1.4], [1.2, -0.7], [-1.2, -0.7]]}
    v: {object: shelf, spots: [[-0.8, 0.9], [0, 0.9], [0.8, 0.9]]}
    w: {object: workbench, spots: [[-0.5, 0.8], [0.5, 0.8]]}
    x: {object: stage, spots: [[-1, 0], [0, 0], [1, 0]]}
    y: {object: easel, spots: [[0, 0.8]]}
    z: {object: millstone, spots: [[-1.1, 0], [1.1, 0]]}
    "%": {object: field, spots: [[-3, -2], [3, -2], [3, 2], [-3, 2]]}
    "=": {object: scaffold, spots: [[-1.8, 1], [-0.6, 1], [0.6, 1], [1.8, 1]]}
    "^": {object: altar, spots: [[0, 1]]}
    "&": {object: fireplace, spots: [[-0.8, 1], [0, 1.2], [0.8, 1]]}
