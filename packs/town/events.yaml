# Things that a game, a scenario or the inspector can make happen to someone. None happens by itself.
facts:
  found_a_purse: {text: "{subject} found a purse at {place}.", says: "My lucky day!", importance: 0.4}
  splashed: {text: "{subject} was splashed with mud at {place}.", says: "Look at the state of me!"}
  smelt_baking: {text: "{subject} smelt fresh bread at {place}.", says: "Is that bread?", importance: 0.1}
  had_an_idea: {text: "{subject} had an idea at {place}.", says: "I must get this down!"}

rules:
  finders_keepers:
    on_fact: found_a_purse
    transfers:
      purses_found: {good: coin, amount: 80, from: trade, to: me}
  muddy:
    on_fact: splashed
    set: {need.hygiene: 0.05}
  peckish:
    on_fact: smelt_baking
    set: {need.eat: 0.1}
  inspired:
    on_fact: had_an_idea
    set: {need.creativity: 0.05}
