models:
  - name: bill_outcomes
    description: >-
      One row per bill, from its dated actions. While `is_final` is false, a false outcome means not yet.
      `enacted` is about the bill's own number: text folded into another law does not count.
    data_tests:
      - grain:
          name: bill_outcomes_grain
          description: No two rows share a key.
          arguments:
            columns: [bill_id]
      - mostly_holds:
          name: outcomes_follow_one_another
          description: A law passed its own chamber first.
          config: {severity: warn}
          arguments:
            rule: not enacted or passed_origin_on <= enacted_on
            show: [bill_id]
            share: 1
    columns:
      - name: bill_id
        description: '{{ doc("bill_id") }}'
      - name: congress
        description: '{{ doc("congress") }}'
      - name: reported
        description: Whether a committee of its own chamber reported it. Being ordered reported or discharged is not enough.
      - name: survived_committee
        description: Whether it was reported, or reached the floor of its own chamber without that.
      - name: passed_origin
        description: Whether its own chamber passed it, and did not vacate that.
      - name: enacted
        description: Whether it was signed or became law.
      - name: reported_on
        description: Day of the first report.
      - name: survived_committee_on
        description: Day of the first report or floor action.
      - name: passed_origin_on
        description: Day of the passage that stands in its own chamber.
      - name: enacted_on
        description: Day it was signed, passed over a veto or otherwise became law, whichever is first.
      - name: expired_on
        description: Day it died undecided with its Congress.
      - name: final_on
        description: Day from which its outcomes could no longer change.
      - name: is_final
        description: Whether it is decided or expired. A bill with the President stays open after its Congress ends; one that both chambers passed, for 30 days.

unit_tests:
  - name: the_data_decides_what_is_final
    description: The 110th's files go to a week after its end; the 111th's, to its second month.
    model: bill_outcomes
    given:
      - input: ref('int_coverage')
        format: csv
        rows: |
          congress,complete_through
          110,2009-01-10
          111,2009-02-10
      - input: ref('bills')
        format: csv
        rows: |
          bill_id,congress,bill_type,can_become_law
          ignored,110,hr,true
          with the President,110,hr,true
          being enrolled,110,hr,true
          vetoed,110,hr,true
          waiting,111,hr,true
          law,111,hr,true
          veto not yet tested,111,hr,true
          adopted,111,hres,false
      - input: ref('int_milestones')
        format: csv
        rows: |
          bill_id,is_chosen,reported_on,reached_floor_on,passed_origin_on,agreed_by_both_on,presented_on,vetoed_on,enacted_on
          ignored,true,,,,,,,
          with the President,true,2008-03-01,2008-04-01,2008-04-01,2008-12-20,2009-01-02,,
          being enrolled,true,,2008-04-01,2008-04-01,2009-01-02,,,
          vetoed,true,,2008-04-01,2008-04-01,2008-05-01,2008-05-02,2008-05-03,
          waiting,true,,,,,,,
          law,true,,2009-01-20,2009-01-20,2009-01-25,2009-01-26,,2009-02-01
          veto not yet tested,true,,2009-01-20,2009-01-20,2009-01-25,2009-01-26,2009-02-01,
          adopted,true,,2009-01-20,2009-01-20,,,,
    expect:
      format: csv
      rows: |
        bill_id,reported,survived_committee,survived_committee_on,enacted,is_final,expired_on
        ignored,false,false,,false,true,2009-01-03
        with the President,true,true,2008-03-01,false,false,
        being enrolled,false,true,2008-04-01,false,false,
        vetoed,false,true,2008-04-01,false,true,2009-01-03
        waiting,false,false,,false,false,
        law,false,true,2009-01-20,true,true,
        veto not yet tested,false,true,2009-01-20,false,false,
        adopted,false,true,2009-01-20,false,true,
