# The shipped grammar, for a squad with the members that the labelled lines call by name.
extends: squad
population: 1
orders:
  addressees:
    you:
      - you two|three|both|there?
      - both|(the two) of you
      - byrne|novak|okafor|reyes|silva|tanaka
