# How a player's speech is heard, and how people sound.
voice:
  wake_words: [hey, hi, hay, hello]
  overheard: said_aloud
  sounds:
    # C is the sound of "ch", S of "sh" and T of "th".
    spellings:
      [[^kn, n], [^wr, r], [^y, j], [^x, s], [tch, C], [sch, S], [chr, kr], [chl, kl], [ch, C], [sh, S], [th, T], [ph, f], [gh, ""],
       [ck, k], [ce$, s], [ce, se], [ci, si], [cy, si], [c, k], [qu, kw], [q, k], [x, ks], [dg, J], [ge, Je], [j, J], [wh, w], [z, s],
       [er$, a], [or$, a], [ar$, a], [ah, a], [oh, o], [ee, i], [ea, i], [ie, i], [ey$, i], [oo, u], [ou, u], [ow, o], [aw, o], [oa, o],
       [ai, e], [ay, e], [ei, e], [ey, e], [e$, ""], [y, i],
       [á, a], [à, a], [â, a], [ä, a], [å, o], [é, e], [è, e], [ë, e], [í, i], [ï, i], [ó, o], [ô, o], [ö, o], [ø, o], [ú, u], [ü, u],
       [ñ, n], [ç, s]]
    vowels: aeiou
    faint: hwj
    alike: [pb, td, kg, fvT, bv, vw, mn, sS, SCJ, Tt, Jj, kC]
  # `voice.timbre` is from -1 to 1, and is someone's for life. Their strongest emotion also bends pitch and pace.
  delivery:
    pitch: >-
      1 + voice.timbre * 0.06 + (trait.anxiety + trait.cheer - trait.assertiveness - 50) / 1500
      + if(me.age < 14, 0.17, 0) - if(me.age > 65, 0.03, 0)
    pace: 1 + (trait.energy - 50) / 350 + (trait.rashness - 50) / 600 - if(me.age > 65, 0.08, 0)
    volume: >-
      1 + (trait.assertiveness - trait.shyness) / 300 + emotion.anger * 0.6 + emotion.joy * 0.2 - emotion.sadness * 0.4
      - emotion.shame * 0.4
    tremor: emotion.fear * 0.9 + emotion.sadness * 0.4 + if(me.age > 75, 0.25, 0)
    pause: 0.25 + emotion.sadness * 0.5 + emotion.shame * 0.4 - emotion.anger * 0.15 - emotion.fear * 0.1
    whisper: voice.quiet

facts:
  said_aloud: {text: '{subject} was heard to say: "{detail}"', importance: 0.3}

meanings:
  said_aloud: {doer: subject}
