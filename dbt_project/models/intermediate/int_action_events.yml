unit_tests:
  - name: wordings_become_events
    description: Ordered reported and a rule's report are not reports; a vote on a veto is not a vote on passage.
    model: int_action_events
    given:
      - input: ref('int_bill_records')
        rows:
          - {record_id: 1, congress: 110, bill_type: hr, number: 1}
      - input: ref('int_actions')
        format: csv
        rows: |
          record_id,position,acted_on,text
          1,1,2007-02-01,Ordered to be Reported by Voice Vote.
          1,2,2007-02-01,Committee on Rules discharged.
          1,3,2007-02-01,Rules Committee Resolution H. Res. 9 Reported to House.
          1,4,2007-02-01,Reported adversely by the Committee on the Budget. H. Rept. 110-1.
          1,5,2007-02-01,"The House Committee on Appropriations reported an original measure, H. Rept. 110-3."
          1,6,2007-02-01,Committee on Finance. Reported by Senator Roe without amendment.
          1,7,2007-02-01,On motion to suspend the rules and pass the bill Failed by the Yeas and Nays: 200 - 200.
          1,8,2005-10-01,On passage Passed by voice vote.
          1,9,2007-02-01,"Received in the Senate, considered, and passed without amendment by Unanimous Consent."
          1,10,2007-02-01,"Received in the Senate, read twice, considered, read the third time, and agreed to without amendment."
          1,11,2007-02-01,Passed Senate without amendment and an amendment to the Title by Unanimous Consent.
          1,12,2007-02-01,On motion to agree to Senate amendment with House amendment No. 2 Agreed to by voice vote.
          1,13,2007-02-01,Passed Senate over veto by Yea-Nay Vote. 80 - 20.
          1,14,2007-02-01,On agreeing to Title II of the resolution Agreed to by voice vote.
          1,15,2007-02-01,"Pursuant to an earlier unanimous consent agreement, the resolution was deemed agreed to."
          1,16,2007-02-01,Second cloture on the motion to proceed not invoked in Senate by Yea-Nay Vote. 50 - 45.
          1,17,2007-02-01,Cloture motion on the bill presented in Senate.
          1,18,2007-02-01,Motion to proceed to consideration of measure not agreed to in Senate.
          1,19,2007-02-01,Motion to Discharge Committee filed by Mr. Doe. Petition No: 110-1.
          1,20,2007-02-01,The rule makes in order a motion that the House concur in the Senate amendment.
          1,21,2007-02-01,"Pursuant to the provisions of H. Res. 7, proceedings on H.R. 1 are considered vacated."
          1,22,2007-02-01,"Pursuant to the provisions of H. Res. 7, H.R. 12 is considered passed House."
    expect:
      format: csv
      rows: |
        position,event,chamber,amends
        1,ordered_reported,,
        2,discharged,house,
        3,rule_reported,house,
        4,reported,house,
        5,reported,house,
        6,reported,senate,
        7,failed,house,
        9,passed,senate,false
        10,passed,senate,false
        11,passed,senate,true
        12,concurred,house,true
        13,override_passed,senate,
        14,passed_in_part,house,
        15,passed,house,
        16,cloture_rejected,senate,
        17,cloture_filed,senate,
        18,motion_to_proceed_rejected,senate,
        19,discharge_petition_filed,house,

  - name: passage_en_bloc_goes_by_the_bills_own_entry
    model: int_action_events
    given:
      - input: ref('int_bill_records')
        format: csv
        rows: |
          record_id,congress,bill_type,number
          1,117,hr,9001
          2,117,hr,9100
          3,117,hr,900
          4,117,s,50
          5,117,hres,50
          6,117,hres,7
      - input: ref('int_actions')
        format: sql
        rows: |
          select
              range as record_id, 0 as position, 0 as last_position, date '2021-06-01' as acted_on, []::varchar[] as action_codes,
              'Pursuant to section 3 of H. Res. 50, and the motion offered by Mr. A, the following bills passed under '
              || 'suspension of the rules: H.R. 9001; H.R. 9100, as amended; and S. 50; and the following resolution was '
              || 'agreed to under suspension of the rules: H. Res. 7, as amended.' as text
          from range(1, 7)
    expect:
      format: csv
      rows: |
        record_id,event,amends
        1,passed,false
        2,passed,true
        4,passed,false
        6,passed,true

  - name: a_code_counts_where_the_words_are_new
    model: int_action_events
    given:
      - input: ref('int_bill_records')
        rows:
          - {record_id: 1, congress: 119, bill_type: hr, number: 1}
      - input: ref('int_actions')
        format: sql
        rows: |
          select 1 as record_id, 0 as position, 0 as last_position, date '2025-06-01' as acted_on,
              ['8000'] as action_codes, 'The House carried the bill by acclamation.' as text
    expect:
      rows:
        - {event: passed, chamber: house, is_worded: false, is_coded: true}
