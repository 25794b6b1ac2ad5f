models:
  - name: member_votes
    description: >-
      One row per roll call and member.
    data_tests:
      - grain:
          name: member_votes_grain
          description: No two rows share a key.
          arguments:
            columns: [roll_call_id, legislator_id, unresolved_name]
      - mostly_holds:
          name: voters_are_resolved
          description: In each Congress, 99.9% of votes have a bioguide id.
          config: {severity: warn}
          arguments:
            rule: legislator_id is not null
            show: [unresolved_name]
            share: 0.999
            per: congress
    columns:
      - name: roll_call_id
        description: '{{ doc("roll_call_id") }}'
      - name: congress
        description: '{{ doc("congress") }}'
      - name: legislator_id
        description: '{{ doc("legislator_id") }}'
      - name: unresolved_name
        description: '{{ doc("unresolved_name") }}'
      - name: position
        description: "`yea`, `nay`, `present`, `not_voting`, or `other` for a name in an election of the Speaker. Guilty is `yea`. A pair or an announced position is `not_voting`."
      - name: raw_vote
        description: "The clerk's word, or Voteview's cast code."
      - name: is_delegate
        description: '{{ doc("is_delegate") }}'
