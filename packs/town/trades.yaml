# What the town has beyond the base pack: its crafts, its baths, and its watch.
objects:
  oven: {slots: 2}
  forge: {slots: 2}
  millstone: {slots: 2}
  field: {slots: 4, outdoors: true}
  shower: {actions: [shower, bathe]}

places:
  bakery:
    public: true
    opens: "7:00"
    closes: "14:30"
    area: 40
    furniture: {oven: 1, shelf: 2, toilet: 0.2, sink: 0.2}
  smithy: {area: 15, furniture: {forge: 1, toilet: 0.1, sink: 0.1}}
  mill: {area: 40, furniture: {millstone: 1, toilet: 0.2, sink: 0.2}}
  tailor: {area: 15, furniture: {workbench: 1, toilet: 0.1, sink: 0.1}}
  farm: {outdoors: true, area: 100, furniture: {field: 1, toilet: 0.1, sink: 0.1}}
  watch_house: {area: 40, furniture: {desk: 1, toilet: 0.2, sink: 0.2}}
  town_hall: {area: 15, furniture: {desk: 1, toilet: 0.1, sink: 0.1}}
  bathhouse:
    public: true
    opens: "7:00"
    closes: "21:00"
    area: 40
    furniture: {counter: 1, shower: 2, toilet: 0.2, sink: 0.2}

jobs:
  baker: {at: bakery, uses: oven, schedule: early_shift, wage: 14}
  smith: {at: smithy, uses: forge, schedule: office_hours, wage: 17}
  miller: {at: mill, uses: millstone, schedule: early_shift, wage: 14}
  tailor: {at: tailor, uses: workbench, schedule: office_hours, wage: 14}
  farmer: {at: farm, uses: field, schedule: early_shift, wage: 12}
  watchman: {at: watch_house, uses: desk, schedule: [early_shift, evening_shift, office_hours], wage: 15}
  registrar: {at: town_hall, uses: desk, schedule: office_hours, wage: 19}
  bath_attendant: {at: bathhouse, uses: counter, schedule: [early_shift, late_shift], wage: 11}

actions:
  buy_food: {in: [shop, bakery]}
  bathe:
    label: bathing
    activity: wash
    at: public
    in: [bathhouse]
    when: need.hygiene < 0.6 and me.age >= 18
    minutes: 35
    satisfies: {hygiene: 1, social: 0.2}
    transfers:
      baths: {good: coin, amount: 4, from: me, to: place}
    sociable: false

rules:
  dirty_work:
    when: me.activity == 'work' and me.job in ['smith', 'farmer', 'builder', 'miller']
    add: {need.hygiene: -0.03}

goods:
  lantern: {description: For the dark streets, per_person: 1}

conversation:
  wares:
    lantern:
      text: "{count, plural, one {a lantern} other {# lanterns}}"
      names: [lantern, lanterns, lamp, lamps]
      price: 50
      sold_by: [shopkeeper, smith]
      stocked_from: trade
