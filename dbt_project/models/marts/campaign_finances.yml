models:
  - name: campaign_finances
    description: >-
      One row per FEC candidate id and cycle, in dollars. `legislator_id` is null for those who never served.
      Totals of a running cycle grow until it ends.
    data_tests:
      - grain:
          name: campaign_finances_grain
          description: No two rows share a key.
          arguments:
            columns: [cycle, candidate_id]
    columns:
      - name: cycle
        description: '{{ doc("cycle") }}'
      - name: candidate_id
        description: '{{ doc("candidate_id") }}'
      - name: candidate_name
        description: Name as filed.
      - name: state
        description: '{{ doc("state") }}'
      - name: receipts
        description: "All receipts, including transfers between the candidate's own committees."
      - name: disbursements
        description: All spending.
      - name: cash_on_hand
        description: Cash at the close of the period.
      - name: from_individuals
        description: Gifts from people.
      - name: from_pacs
        description: Gifts from political committees other than parties.
      - name: from_parties
        description: Gifts from party committees.
      - name: from_candidate
        description: "The candidate's own gifts."
      - name: loans_from_candidate
        description: "The candidate's own loans."
      - name: from_own_committees
        description: "Transfers from the candidate's other committees."
      - name: refunds_to_individuals
        description: Gifts returned to people.
      - name: refunds_to_committees
        description: Gifts returned to committees.
      - name: legislator_id
        description: '{{ doc("legislator_id") }}'
      - name: covered_through
        description: Last day that the totals cover.
