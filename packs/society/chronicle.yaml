# What the chronicle keeps, and how notable each kind is. An event's own rule gives it its first cause. `follows`
# adds one for a rule that reads a state, such as want, and lists the facts that bring that state about.
society:
  chronicle:
    events:
      # Livelihoods.
      hired: 0.1
      changed_career: 0.5
      laid_off: 1
      was_dismissed: 2
      retired: 0.2
      opened_a_business: 3
      business_failed: 3
      bought_a_home: 0.3
      fell_into_want: {weight: 2, follows: [laid_off, was_dismissed, was_gaoled, burgled, food_grew_dear, famine_began], within: 140}
      food_grew_dear: 3
      food_grew_cheap: 0.5
      famine_began: {weight: 8, follows: [food_grew_dear], within: 224}
      famine_ended: 1

      # Lives.
      born: 1
      set_up_house: 0.2
      began_courting: 0.3
      married: 1.5
      was_spurned: 1
      separated: {weight: 2, follows: [convicted, denounced], within: 224}
      fell_out: 0.5
      fell_ill: {weight: 0.05, follows: [fell_into_want]}
      died: 2
      died_of_illness: {weight: 1.5, follows: [fell_ill], within: 10}
      died_of_age: 1
      inherited: 0.5
      fostered: 3

      # Goals.
      coveted: 1.5
      thought_better_of_it: 0.2
      resolved_to_rise: 2
      found_a_ruin: 2
      resolved_to_dig: 1
      found_relics: 5
      dug_in_vain: 0.5
      died_in_the_ruin: 7
      nursed_a_grudge: &grudge
        weight: 1
        follows: [fell_out, burgled, broke_in, robbed_with_a_gang, beat_up, brawled, was_seen_off, tried_to_kill, denounced,
          were_not_believed, was_spurned, separated, reported_a_crime]
        shared: both
        within: 1120
      wished_them_dead: {<<: *grudge, weight: 2}
      was_seen_off: 1.5
      swore_revenge: 6
      grew_desperate: {weight: 2, follows: [fell_into_want], within: 60}
      resolved_to_leave: {weight: 1, follows: [fell_into_want], within: 60}
      emigrated: 3
      stayed_after_all: 0.5
      urged_a_career: 3
      resolved_on_a_trade: 2
      found_no_opening: 0.5

      # Groups.
      formed_an_alliance: {<<: *grudge, weight: 2}
      formed_a_gang: {weight: 3, follows: [was_gaoled, fell_into_want], within: 168}
      formed_a_circle: 2
      called_for_an_exodus: {weight: 4, follows: [famine_began], within: 336}
      left_a_group: 0.2
      group_fell_apart: 0.7
      denounced: 2
      were_not_believed: 1
      marked_a_victim: 1
      published_a_treatise: 3
      led_an_exodus: 10

      # Law.
      stole: 2
      robbed: 2
      shot_at: 4
      burgled: 3
      broke_in: 1.5
      robbed_with_a_gang: 4
      found_coin_missing: 0.2
      beat_up: 2.5
      brawled: 1.5
      tried_to_kill: 5
      murdered: 10
      was_found_slain: 0.5
      suspected: 2
      reported_a_crime: 0.5
      found_evidence: 1
      arrested: 1
      convicted: 2
      acquitted: 1.5
      was_gaoled: 1
      was_banished: 4
      was_hanged: 6
      feud_began: 4
      ended_a_feud: 4
      feud_ended_in_marriage: 9
      feud_died_down: 1

      # Politics.
      elected: 2
      lost_an_election: {weight: 3, follows: [famine_began, declared_war], within: 224}
      succeeded: 2
      resigned: {weight: 6, follows: [famine_began, declared_war, food_grew_dear], within: 224}
      policy_raised: 0.5
      policy_lowered: 0.5
      border_raided: 1
      urged_war: 5
      urged_peace: 5
      declared_war: {weight: 8, follows: [border_raided], within: 560}
      made_peace: {weight: 4, follows: [declared_war], shared: nobody, within: 2240}
      enlisted: {weight: 0.5, follows: [declared_war], shared: nobody, within: 2240}
      came_home: 0.5
      fell_in_battle: 4
