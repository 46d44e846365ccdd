# A generated city of over 16 km², of which only the ground near observers is in memory.
extends: town
population: 100000

streaming: {folder: regions}

clock: {ratio: 1, start: "8:00"}

layout:
  city: {density: 6200}
