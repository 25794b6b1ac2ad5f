# These compare sources or judge plausibility, so they warn. `ref` is the asset whose check each one is.
data_tests:
  - name: bill_formats_agree
    description: >-
      Where JSON and XML both hold a bill, they give the same introduction day, sponsor and outcomes.
    config: {severity: warn, meta: {dagster: {ref: {name: bill_outcomes}}}}
  - name: vote_sources_agree_on_positions
    description: >-
      Where GovTrack and Voteview both cover a roll call, they give every member the same position.
    config: {severity: warn, meta: {dagster: {ref: {name: member_votes}}}}
  - name: vote_sources_agree_on_roll_calls
    description: >-
      Where GovTrack and Voteview both cover a roll call, they give the same day and bill, and 97% of the time
      the same category and threshold.
    config: {severity: warn, meta: {dagster: {ref: {name: roll_calls}}}}
  - name: voteview_tallies_match
    description: >-
      Voteview's votes add up to the tallies it states, with or without delegates, pairs and the President.
    config: {severity: warn, meta: {dagster: {ref: {name: int_voteview_votes}}}}
  - name: voteview_votes_have_roll_calls
    description: >-
      Every Voteview vote belongs to a listed roll call, and every roll call has its votes.
    config: {severity: warn, meta: {dagster: {ref: {name: int_voteview_roll_calls}}}}
  - name: parties_agree_with_roll_calls
    description: >-
      Roll calls list a member under the caucus that the terms give, on all but two days a Congress.
    config: {severity: warn, meta: {dagster: {ref: {name: legislator_terms}}}}
  - name: sponsors_were_serving
    description: >-
      A bill's sponsor has a term in its Congress and chamber.
    config: {severity: warn, meta: {dagster: {ref: {name: bills}}}}
  - name: counts_are_plausible
    description: >-
      A real Congress that has ended has 3,000 to 25,000 H.R., of which 3% to 25% survived committee, and in
      each chamber with votes 250 to 2,500 roll calls. No type of bill lacks over 2% of its numbers.
    config: {severity: warn, meta: {dagster: {ref: {name: congresses}}}}
  - name: committees_have_one_chair
    description: >-
      No committee of one chamber has two chairs at once. Where a roster gives two, the higher rank is taken
      for the chair: say who it was in the seed `roster_corrections`.
    config: {severity: warn, meta: {dagster: {ref: {name: committee_seats}}}}
  - name: members_have_campaign_totals
    description: >-
      Where the cycle that elected a House is loaded, 90% of its members are matched to FEC totals.
    config: {severity: warn, meta: {dagster: {ref: {name: campaign_finances}}}}
  - name: results_follow_tallies
    description: >-
      What passed had no more nays than yeas.
    config: {severity: warn, meta: {dagster: {ref: {name: roll_calls}}}}
  - name: roll_calls_follow_their_bills
    description: >-
      No roll call is held before its bill is introduced.
    config: {severity: warn, meta: {dagster: {ref: {name: roll_calls}}}}
  - name: coded_passages_are_understood
    description: >-
      Each passage that the Library of Congress codes is also in words that we know. One that is not counts
      as a passage, but whether it amended the text is a guess: add its wording to `action_wordings`.
    config: {severity: warn, meta: {dagster: {ref: {name: int_action_events}}}}
  - name: no_stray_actions
    description: >-
      Each passage, presentation, veto and enactment fits where its measure stood. One that does not, such as a law
      line on a resolution, sets no stage.
    config: {severity: warn, meta: {dagster: {ref: {name: bill_stages}}}}
  - name: laws_passed_both_chambers
    description: >-
      Every law passed the House and the Senate, and they agreed on it, by the day of its enactment.
    config: {severity: warn, meta: {dagster: {ref: {name: bill_stages}}}}
