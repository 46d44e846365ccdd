# An observer walks through central Helsinki from south to north during the morning rush.
# `kith new` sets this level's clock to about 3, so the 1.4 km take most of an hour.
- {at: "7:50", command: observe, name: walker, position: [0, 0, 700], towards: [0, 0, -700], speed: 1.4}
- {at: "9:00", command: stop_observing, name: walker}
