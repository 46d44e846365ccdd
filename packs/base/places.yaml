# An object's first action is its purpose: a place that has a double bed does not lack a bed.
objects:
  bed: {actions: [sleep, nap, lie_low, keep_away]}
  double_bed: {slots: 2, actions: [sleep, nap, lie_low, keep_away]}
  toilet: {actions: [use_toilet]}
  shower: {actions: [shower]}
  sink: {actions: [drink_water, wash, do_chores]}
  stove: {actions: [do_chores]}
  table:
    slots: 4
    actions: [eat_at_home, eat_scraps, dine_out, meet_friends, have_a_drink, write_letters, write_for_the_paper, sketch, attend]
  seat: {actions: [dine_out, meet_friends, have_a_drink, worship, take_the_air, relax, attend]}
  sofa: {slots: 3, actions: [relax, attend]}
  fireplace: {slots: 3, actions: [relax]}
  bookshelf: {slots: 2, actions: [read]}
  easel: {actions: [paint]}
  instrument: {actions: [play_music]}
  desk: {actions: [write_letters, write_for_the_paper, sketch]}
  pupil_desk: {slots: 2}
  lectern: {}
  counter: {slots: 2}
  shelf: {slots: 3, actions: [buy_food]}
  workbench: {slots: 2}
  altar: {}
  stage: {slots: 3, actions: [perform]}
  bench: {slots: 3, actions: [take_the_air, meet_friends, worship, celebrate, attend]}
  well: {slots: 3, outdoors: true, actions: [drink_water, wash]}
  garden: {slots: 3, outdoors: true, actions: [tend_garden, volunteer]}
  noticeboard: {slots: 3, actions: [post_notice]}
  scaffold: {slots: 4, outdoors: true}

# Furniture is in slots for each occupant. Shares matter only where a level leaves things unsaid.
places:
  house:
    home: true
    area: 30
    size: 4
    furniture: &home {bed: 1, toilet: 0.3, shower: 0.3, sink: 0.4, stove: 0.3, table: 0.9, sofa: 0.9}
  apartments: {home: true, area: 30, share: 1, size: 4, furniture: *home}

  office: {area: 15, share: 0.3, size: 10, furniture: {desk: 1, toilet: 0.1, sink: 0.1}}
  workshop: {area: 15, share: 0.08, size: 6, furniture: {workbench: 1, toilet: 0.1, sink: 0.1}}
  school:
    area: 6
    share: 0.24
    size: 24
    furniture: {pupil_desk: 1, lectern: 0.07, toilet: 0.1, sink: 0.1}
  clinic: {area: 40, share: 0.02, size: 3, furniture: {desk: 1, toilet: 0.2, sink: 0.2}}
  building_site: {outdoors: true, area: 60, share: 0.02, size: 4, furniture: {scaffold: 1, toilet: 0.1, well: 0.2}}

  shop:
    public: true
    opens: "7:00"
    closes: "21:00"
    area: 40
    share: 0.06
    size: 3
    furniture: {counter: 1, shelf: 2, toilet: 0.2, sink: 0.2}
  cafe:
    public: true
    opens: "7:00"
    closes: "21:00"
    area: 3
    share: 0.14
    furniture: &dining {seat: 1, counter: 0.12, toilet: 0.08, sink: 0.08}
  tavern: {public: true, opens: "12:00", closes: "23:15", area: 3, share: 0.12, furniture: *dining}
  library:
    public: true
    opens: "9:00"
    closes: "17:00"
    area: 8
    share: 0.03
    furniture: {bookshelf: 1, desk: 0.15, toilet: 0.1, sink: 0.1}
  temple:
    public: true
    opens: "8:30"
    closes: "20:00"
    area: 4
    share: 0.04
    furniture: {bench: 1, altar: 0.04, toilet: 0.04, sink: 0.04}
  theatre:
    public: true
    opens: "12:00"
    closes: "23:00"
    area: 8
    share: 0.02
    furniture: {stage: 0.5, toilet: 0.1, sink: 0.1}
  park:
    public: true
    outdoors: true
    area: 40
    share: 0.12
    size: 20
    furniture: {bench: 1, garden: 0.2}
  square:
    public: true
    outdoors: true
    area: 20
    share: 0.05
    size: 20
    furniture: {bench: 1, well: 0.1, noticeboard: 0.1}
