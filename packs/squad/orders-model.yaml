# What a language model is asked about a compound order that is still in doubt.
orders:
  model:
    instructions: >-
      A squad leader's line is cut into numbered parts. Give each part's intent, or none if it is no order, and when it is to be done:
      now, after_previous, on_signal (on the leader's word) or on_first_shot (when the leader fires). The intents are:
    examples:
      - asked: "alpha nip over to the barn then keep those guys busy\n1. nip over to the barn\n2. keep those guys busy"
        answer: '{"intent1": "move_to", "when1": "now", "intent2": "suppress", "when2": "after_previous"}'
      - asked: "good work everyone bust in when you hear me whistle\n1. good work\n2. bust in"
        answer: '{"intent1": "none", "when1": "now", "intent2": "breach_and_clear", "when2": "on_signal"}'
      - asked: "stay hidden and drop the guard once my gun goes off\n1. stay hidden\n2. drop the guard"
        answer: '{"intent1": "go_quiet", "when1": "now", "intent2": "engage", "when2": "on_first_shot"}'
