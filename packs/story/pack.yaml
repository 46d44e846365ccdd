name: story
description: One world with everything in it. A lawless town, a watch that fights, neighbours who sell timber, and a tour.
extends: [town, squad, houses]
clock: {start: "9:30"}
