# What `make run` adds to the town: a player in the square, whose body Kith moves for the inspector.
- {at: "9:30", command: join, name: Visitor, place: Market Square}
- {at: "9:30", command: own, person: Visitor, body: false}
# And something for them to do. Word of it gets round, so ask anyone for work.
- {at: "9:30", command: add_quest, name: supper, giver: 3, task: bring three meals, good: food, amount: 3, reward: 20, hours: 24}
