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
        description: "The result in the clerk's words; `Vacated` for a vote that the chamber set aside."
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

unit_tests:
  - name: govtracks_roll_calls_are_mended
    model: roll_calls
    given:
      - input: ref('int_govtrack_roll_calls')
        format: csv
        rows: |
          roll_call_id,congress,chamber,voted_on,category,threshold,result,bill_id,question
          quorum,106,house,1999-02-01,unknown,1/2,Passed,,CALL OF THE ROLL BY STATES
          speaker,106,house,1999-02-01,unknown,1/2,Doe,,ELECTION OF SPEAKER
          vacated,106,house,1999-02-01,passage,1/2,Passed,,On Passage: Proceedings on Roll Call 9 were vacated by unanimous consent.
          trial,106,senate,1999-02-12,conviction,2/3,Not Guilty,hres7-106,Guilty or Not Guilty H.Res. 7
          own trial,106,senate,1999-06-01,conviction,2/3,Guilty,hres8-106,Guilty or Not Guilty H.Res. 8
      - input: ref('bills')
        format: csv
        rows: |
          bill_id,introduced_on
          hres7-106,2000-10-04
          hres8-106,1999-03-01
      - input: ref('int_voteview_roll_calls')
        rows: []
      - input: ref('int_voteview_categories')
        rows: []
      - input: ref('member_votes')
        rows: []
    expect:
      format: csv
      rows: |
        roll_call_id,category,threshold,result,bill_id
        quorum,quorum,quorum,Passed,
        speaker,leadership,1/2,Doe,
        vacated,passage,1/2,Vacated,
        trial,conviction,2/3,Not Guilty,hres7-105
        own trial,conviction,2/3,Guilty,hres8-106
