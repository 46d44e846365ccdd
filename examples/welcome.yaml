# What `make run` adds to the town: a player in the square, whose body Kith moves for the inspector.
- {at: "9:30", command: join, name: Visitor, place: Market Square}
- {at: "9:30", command: own, person: Visitor, body: false}
