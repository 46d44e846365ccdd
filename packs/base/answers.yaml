# What people answer. Each line may choose by `manner`, and many by a `kind`.
conversation:
  lines:
    greet: "{manner, select, warm {{player}! Good to see you.} cold {Oh. It's you.} curt {{player}.} afraid {Please, I don't want trouble.} other {Hello, {player}.}}"
    greet_stranger: "{manner, select, warm {Hello there! I don't think we've met.} cold {What do you want?} curt {Yes?} afraid {Who's there?} other {Hello.}}"
    woken: "Mm? I was asleep."
    part: "{manner, select, warm {Take care, {player}!} cold {Good riddance.} curt {Right.} other {Goodbye.}}"
    thanked: "{manner, select, warm {Any time.} cold {Hm.} curt {Sure.} other {You're welcome.}}"
    insulted: "{manner, select, afraid {Please leave me be.} other {How dare you!}}"
    snub: I have nothing to say to you.
    deflect: I won't talk about that.
    puzzled: "{manner, select, cold {What are you on about?} curt {What?} other {I'm not sure what you mean.}}"
    nod: "{manner, select, cold {If you say so.} other {I see.}}"

    name: "I'm {person}."
    age: "I'm {count}."
    partner: "I'm with {other}."
    no_partner: I'm on my own.
    job: "{kind, select, pupil {I go to school at {place}.} other {I'm the {detail} at {place}.}}"
    no_job: I have no job.
    home: I live at {place}.
    doing: "I was just {detail}."
    feeling: I'm feeling {detail}.
    mood: "{kind, select, good {Very well, thank you.} bad {I've been better.} other {Well enough.}}"
    time: It's about {time}.

    unknown: "{manner, select, cold {No idea.} curt {Don't know.} warm {I'm sorry, I don't know anything about that.} other {I don't know anything about that.}}"
    aside: I only know this.
    again: It's as I said.
    no_news: I haven't heard anything that you don't know.
    heard_from: "{other} told me."
    heard_from_you: You told me so yourself.
    unsure: Or so {other} says.
    in_confidence: Keep this to yourself.
    going: I mean to be there.
    stranger: I don't know {other}.
    acquaintance: I know {other}.
    kin: "{other} lives with me."
    opinion: "{kind, select, distrust {I don't trust {other}.} dislike {I don't care for {other}.} like {I'm fond of {other}.} neutral {{other} is all right.} other {I hardly know {other}.}}"
    opinion_of_you: "{kind, select, distrust {I don't trust you.} dislike {I don't much like you.} like {I'm fond of you, {player}.} neutral {You seem all right.} other {I hardly know you.}}"
    last_seen: I last saw {other} at {place}.
    not_seen: I couldn't say where {other} is.
    lives_at: "{other, gender, female {She lives} male {He lives} other {They live}} at {place}."
    here: This is {place}.
    directions: "{place} is about {count} metres {kind} of here."

    wares: I can sell you {goods}.
    ware: "{goods} for {price}"
    and: "{goods}, or {detail}"
    no_wares: I have nothing to sell.
    not_for_sale: I have none of that to sell.
    too_many: I can only spare {goods}.
    which_ware: For what, exactly?
    price: "That would be {price} for {goods}."
    bid: I'd give you {price} for {goods}.
    counter: "{manner, select, warm {I wish I could. Shall we say {price}?} cold {Don't waste my time. {price}.} other {I can't do that. I could do {price}.}}"
    final: "{price}, and that's my last word."
    sold: "{manner, select, warm {For you, yes: {goods} for {price}.} other {Done: {goods} for {price}.}}"
    bought: "Done: {price} for {goods}."
    cannot_pay: You don't have {price}.
    cannot_buy: I don't have {price} to spend.
    you_lack: You don't have {goods}.
    no_deal: "{manner, select, warm {Another time, then.} other {Suit yourself.}}"

    gift: "{goods}, for me? Thank you!"
    trifle: Thanks.
    how_much: How much?
    gives: "Here: {goods}."
    gives_some: I can spare {goods}, and no more.
    will_not_give: "{manner, select, afraid {I've nothing I can give you!} warm {I'm sorry, I can't spare that.} cold {Not a chance.} other {No, I won't give you that.}}"
    agrees: "{manner, select, afraid {Whatever you say.} warm {Of course.} other {All right, I will.}}"
    will_come: "{kind, select, now {I'll go to {place} now.} other {I'll be at {place} at {time}.}}"
    will_think: "{manner, select, warm {You may be right. Let me sleep on it.} cold {I'll think about it, and no more.} other {I'll think about it.}}"
    will_not: "{manner, select, cold {Why would I do anything for you?} curt {No.} other {I'd rather not.}}"
    cannot: I would, but I can't.
    too_busy: I'm not free then.

    yields: Please, don't hurt me. What do you want?
    hands_over: "Take it: {goods}. Just leave me alone."
    flees: Help! Somebody, help!
    attacks: You'll be sorry you said that!
    defies: You don't frighten me.
    believes: "{kind, select, scandal {No! I'd never have thought it.} claim {Are you? Well, well.} other {Is that so? I hadn't heard.}}"
    knew: Yes, I know.
    doubts: I find that hard to believe.
    knows_better: That never happened, and I should know.
    impressed: Oh! I beg your pardon. What can I do for you?
    contradicted: That's not the story I've heard from you.

    promise_noted: "{manner, select, cold {We'll see.} other {I'll hold you to that.}}"
    promise_reminder: 'I haven''t forgotten what you said: "{detail}."'
    promise_kept: You're as good as your word.
    still_owed: That leaves {goods}.
    too_many_promises: Keep the promises that you've made first.
    quest: I need someone to {detail}. Will you?
    quest_reward: I need someone to {detail}. I'd pay {price}. Will you?
    quest_taken: Thank you. I'm counting on you.
    quest_reminder: Did you manage to {detail}?
    quest_done: You did it! Thank you.
    quest_paid: "{kind, select, short {I only have {price}, but that's yours.} other {Here's {price}, as agreed.}}"
    no_work: I don't know of anything that needs doing.

    joins: Lead the way.
    will_not_join: "{manner, select, warm {I like you, but my place is here.} cold {With you? Never.} other {No, I'm staying here.}}"
    dismissed: "{kind, select, companion {I'll leave you to it, then.} other {As you like.}}"
    leaves: I've had enough, {player}. You can go on without me.
    reminisces: "I keep thinking about it. {detail} That was well done."
    complains: "I can't let it go. {detail} It wasn't right."
    courts: I feel the same, {player}.
    spurns: "{manner, select, warm {You're sweet, but no.} cold {Don't make me laugh.} other {I don't think of you that way.}}"
    jilts: It's over between us.
