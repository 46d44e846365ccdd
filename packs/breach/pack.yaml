name: breach
description: Three teams, a house full of hostiles, a sniper on its roof and a hostage upstairs.
extends: squad
population: 0
level: house.obj
clock: {ratio: 1, start: "10:00"}
furnish: false
seasons: {spring: {weather: {cloudy: 0, rain: 0, fog: 0}}}
