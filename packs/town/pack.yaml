name: town
description: A market town that grows into a city to fit its population.
extends: society
population: 240
