# The baseline of the `year` scene: people who forget nothing and nobody, as in a plain memory stream.
extends: town
memory: {most: [100000, 100000], lasts: 1000000, merges_up_to: 0}
relationships: {most: [100000, 100000]}
