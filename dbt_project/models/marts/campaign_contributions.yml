models:
  - name: campaign_contributions
    description: >-
      One row per transaction from a committee to or about a candidate. Only `kind = 'gift'` is money
      received; sum amounts so that refunds net out. A cycle's file may be partial.
    data_tests:
      - grain:
          name: campaign_contributions_grain
          description: No two rows share a key.
          arguments:
            columns: [transaction_id]
    columns:
      - name: transaction_id
        description: "The FEC's `SUB_ID`."
      - name: cycle
        description: '{{ doc("cycle") }}'
      - name: donor_id
        description: '{{ doc("donor_id") }}'
      - name: candidate_id
        description: '{{ doc("candidate_id") }}'
      - name: legislator_id
        description: '{{ doc("legislator_id") }}'
      - name: transaction_type
        description: "The FEC's code, such as `24K`."
      - name: kind
        description: "`gift` (24K, 24Z), `spent_for` (24E, 24C, 24F), `spent_against` (24A, 24N) or `other`."
      - name: amount
        description: Dollars; negative for a refund.
      - name: given_on
        description: Day of the transaction; null where the filed date is invalid or far from the cycle.
      - name: is_memo
        description: "Whether it is a memo entry, which the filer's totals leave out."
