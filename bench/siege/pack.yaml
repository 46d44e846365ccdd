# The city of the `frame` scene, with sides that last: nobody falls or runs dry, so all 36 fight for the whole minute.
extends: [squad, ../rush]

sides:
  squad: {armour: 0.995, kit: {rounds: 1000}}
  hostiles: {armour: 0.995, kit: {rounds: 1000}}
