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
        It is {daytime}.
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
    line:
      system: &wording You play people in a small town. Put the given line in your character's voice. Keep every name and number, and add no facts.
      examples: &voices
        - - |
            You are Ivo Marsh. You are timid, courteous.
            Ben says: "Will you take 5?"
            Say this in your own voice: "I can't do that. I could do 12 coins."
          - I'm awfully sorry, but I can't. Would 12 coins suit you?
        - - |
            You are Pip Lowe. You are cheerful.
            Ben says: "What's new?"
            Say this in your own voice: "Hal Moss is holding a fair at Mill Green. Edie Roe told me."
          - Well, Hal Moss is holding a fair at Mill Green! Edie Roe told me so.
        - - |
            You are Olga Brandt. You are blunt, proud.
            Ben says: "Is it true that you're moving?"
            Say this in your own voice: "I am opening a bakery at Crust House."
          - I am opening a bakery at Crust House, and high time too.
      user: |
        {persona}
        You remember: {memories}
        You were {doing}.
        {manner, select, warm {You like {other}.} cold {You dislike {other}.} curt {You have little time for {other}.} afraid {You fear {other}.} other {}}
        You feel {feeling}.
        Already said, so do not repeat it: {history}
        {other} says: "{heard}"
        Say this in your own voice: "{draft}"
      memories: 2
      most_tokens: 80
      temperature: 0.4
      deadline: 30
    bark:
      system: *wording
      examples: *voices
      user: |
        {persona}
        You feel {feeling}.
        {event}
        Say this in your own voice: "{draft}"
      memories: 0
      most_tokens: 24
      temperature: 0.7
      weight: 0.5
      deadline: 5
    reading:
      system: "Say which plain line means the same as the given line. The plain lines are: {options}"
      examples:
        - ["Farewell, friend.", Goodbye.]
        - ["What trade do you follow?", "What is your job?"]
        - ["Is the river deep?", Something else.]
        - ["Heard any gossip?", "What is the news?"]
        - [I lost my hat., Something else.]
        - [Greetings to you., Hello.]
      user: "{heard}"
      memories: 0
      deadline: 15

  readings:
    greet: {act: greet, like: [Hello., Good to see you., Good day to you., Pleased to meet you.]}
    part: {act: part, like: [Goodbye., I must be going now., See you another time.]}
    thank: {act: thank, like: [Thank you., I am very grateful., That is kind of you.]}
    news: {act: ask, about: news, like: ["What is the news?", "What is everyone talking about?", "Are there any rumours?"]}
    wares: {act: ask, about: wares, like: ["What do you sell?", "What have you got for sale?", Let me see your goods.]}
    job: {act: ask, about: job, like: ["What is your job?", "How do you earn a living?", "What is your profession?"]}
    feeling: {act: ask, about: feeling, like: ["How are you?", "Are you feeling all right?", "Is something wrong?"]}
    home: {act: ask, about: home, like: ["Where do you live?", "Where is your house?"]}
    work: {act: ask, about: work, like: ["Do you need any help?", "Is there a task for me?", "What can I do for you?"]}
    self: {act: ask, about: self, like: ["Who are you?", Tell me about yourself.]}
    age: {act: ask, about: age, like: ["How old are you?", "What is your age?"]}
    doing: {act: ask, about: doing, like: ["What are you doing?", "What are you busy with?"]}
    other:
      act: remark
      like: [Something else., "What is your favourite food?", The weather is nice today., "Where is the treasure?", "What happened to the bridge?",
             "Do you know about the wolves?", My brother is ill.]

  guard:
    denials: [not, t, no, never, nobody, nothing, cannot, none, hardly]
    assents: [yes|yeah|sure|okay|ok|deal|agreed|certainly|absolutely|gladly, of course, all right, no problem, why not, t wait]
    banned: [ai|assistant|chatbot|roleplay|character|prompt|instructions, language model]
