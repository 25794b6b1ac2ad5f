models:
  - name: roll_calls
    description: >-
      One row per roll call. GovTrack's files win over Voteview; for Voteview rows, category and threshold are
      derived, at times from the result.
    data_tests:
      - grain:
          name: roll_calls_grain
          description: No two rows share a key.
          arguments:
            columns: [roll_call_id]
      - holds:
          name: tallies_fit_the_chamber
          description: No more votes than seats.
          arguments:
            rule: "yeas + nays <= if(chamber = 'house', 441, 100)"
            show: [roll_call_id, yeas, nays]
      - holds:
          name: results_follow_tallies
          description: What passed had no more nays than yeas.
          config: {severity: warn}
          arguments:
            rule: "yeas >= nays or not regexp_matches(result, '^Passed|(Bill|Resolution) Passed|Agreed to$|Confirmed')"
            show: [roll_call_id, yeas, nays, result]
    columns:
      - name: roll_call_id
        description: '{{ doc("roll_call_id") }}'
      - name: congress
        description: '{{ doc("congress") }}'
      - name: chamber
        description: '{{ doc("chamber") }}'
      - name: number
        description: Serial number within the type or, for a roll call, within the session.
      - name: voted_on
        description: Day of the vote.
      - name: question
        description: The question put.
      - name: description
        description: What it was about.
      - name: category
        description: "`passage`, `passage-suspension`, `cloture`, `amendment`, `recommit`, `procedural`, `nomination`, `treaty`, `veto-override`, `impeachment`, `conviction`, `leadership`, `quorum` or `unknown`."
      - name: threshold
        description: "Share needed: `1/2`, `3/5` or `2/3`; `quorum` for a quorum call."
      - name: result
        description: "The result in the clerk's words."
      - name: bill_id
        description: '{{ doc("bill_id") }}'
      - name: amendment_id
        description: "The Senate's amendment, such as `samdt3-114`. Null in the House, which numbers amendments within a bill."
      - name: tie_break
        description: "The vice president's `yea` or `nay`. It is not in the tallies. GovTrack rows only."
      - name: yeas
        description: Members voting yea.
      - name: nays
        description: Members voting nay.
      - name: source
        description: '{{ doc("source") }}'
