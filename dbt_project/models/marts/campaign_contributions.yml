models:
  - name: campaign_contributions
    description: >-
      One row per transaction from a committee to or about a candidate. Only `kind = 'gift'` is money
      received; leave out `is_repeat` rows, and sum amounts so that refunds net out. A cycle's file may be partial.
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
        description: "Whether it is a memo entry, which the filer's totals leave out. The FEC advises counting these."
      - name: is_repeat
        description: "Whether another row, or an earlier cycle, already holds this money: a memo that restates or redesignates a gift, or the payment for spending that a memo announced."

unit_tests:
  - name: each_gift_counts_once
    description: >-
      A's two memos are its only record of two gifts. B's memo restates its gift, and C's move one to another election.
      D's is of the cycle before. E announces spending and then pays for it. F gives twice on one day.
    model: campaign_contributions
    given:
      - input: ref('stg_fec_transactions')
        format: csv
        rows: |
          transaction_id,cycle,donor_id,candidate_id,transaction_type,election,report_id,given_on,amount,is_memo,mentions_redesignation
          1,2020,A,H1,24K,P,1,2019-02-18,5000,true,false
          2,2020,A,H1,24K,P,1,2019-02-18,5000,true,false
          3,2020,B,H1,24K,P,1,2019-02-18,1000,false,false
          4,2020,B,H1,24K,P,2,2019-02-18,1000,true,false
          5,2020,C,H1,24K,P,1,2019-02-18,900,false,false
          6,2020,C,H1,24K,P,2,2019-03-18,-900,true,false
          7,2020,C,H1,24K,G,2,2019-03-18,900,true,true
          8,2020,D,H1,24K,G,1,2018-10-01,700,true,false
          9,2020,E,H1,24E,G,1,2020-10-01,600,true,false
          10,2020,E,H1,24E,G,2,2020-11-15,600,false,false
          11,2020,F,H1,24K,P,1,2019-02-18,500,false,false
          12,2020,F,H1,24K,P,1,2019-02-18,500,false,false
      - input: ref('stg_fec_candidates')
        rows: []
      - input: ref('int_candidates')
        rows: []
    expect:
      format: csv
      rows: |
        transaction_id,is_repeat
        1,false
        2,false
        3,false
        4,true
        5,false
        6,true
        7,true
        8,true
        9,false
        10,true
        11,false
        12,false
