# What a language model is asked. A line whose blank is empty is left out.
prompts:
  persona: |
    You are {person}, aged {age}.
    You are the {job}.
    You are {traits}.
    You care about {values}.
    Your aim in life is {goal}.

  needs: {drink: thirsty, eat: hungry, sleep: tired, hygiene: dirty, safety: unsafe, social: lonely, creativity: restless}

  templates:
    action:
      system: &in_character |
        You live in a small town. Stay in character, and choose as your character would.
        {persona}
        You remember: {memories}
      user: |
        It is {time}.
        You feel {feeling}.
        You are {needs}.
        What next: {options}?
      opening: I feel like
    invitation:
      system: *in_character
      user: |
        {event}
        You feel {feeling}.
        Will you {options}?
      opening: I will
      answers: {accept: go, decline: stay away}
    ambition:
      system: *in_character
      user: "What do you want most in life: {options}?"
      opening: I want
    insight:
      system: *in_character
      user: "Which is truest of you: {options}"
      answers: {nothing: It is too soon to say.}
      memories: 5
    bark:
      user: "{persona} {draft}"
    line:
      user: "{persona} {draft}"
    reading:
      user: "{heard}"

  guard:
    denials: [not, t, no, never, nobody, nothing, cannot, none, hardly]
    assents: [yes|yeah|sure|okay|ok|deal|agreed|certainly|absolutely|gladly, of course, all right]
    banned: [ai|assistant|chatbot|roleplay|character|prompt|instructions, language model]
