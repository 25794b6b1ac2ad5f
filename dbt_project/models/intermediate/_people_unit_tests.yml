unit_tests:
  - name: a_current_id_wins_over_a_former_one
    model: int_former_ids
    given:
      - input: ref('int_people')
        format: sql
        rows: select 'X999000' as legislator_id, ['X999001'] as former_ids
      - input: ref('int_terms')
        format: csv
        rows: |
          legislator_id,congress
          X999000,116
          X999000,117
          X999001,117
    expect:
      rows:
        - {former_id: X999001, in_congress: 116, legislator_id: X999000}

  - name: roll_calls_and_successors_correct_a_term
    description: >-
      A dies in July, and B's start is only a year. C leaves with no successor. D is Speaker, and seldom listed.
      F is said to start with E, who left in May. G wins a special election, and H is seated late for a regular term.
    model: int_service
    given:
      - input: ref('int_terms')
        format: csv
        rows: |
          legislator_id,congress,chamber,state,senate_class,is_delegate,is_appointed,term_started_on,started_on,ended_on
          A,106,senate,GA,3,false,false,1999-01-06,1999-01-03,2001-01-03
          B,106,senate,GA,3,false,true,2000-01-01,2000-01-01,2001-01-03
          C,106,house,MD,,false,false,1999-01-06,1999-01-03,2001-01-03
          D,106,house,WI,,false,false,1999-01-06,1999-01-03,2001-01-03
          E,106,house,VT,,false,false,1999-01-06,1999-01-03,1999-05-01
          F,106,house,VT,,false,false,1999-01-06,1999-01-03,2001-01-03
          G,106,house,SC,,false,false,1999-05-15,1999-05-15,2001-01-03
          H,106,senate,MN,3,false,false,1999-07-07,1999-07-07,2001-01-03
      - input: ref('int_attendance')
        format: csv
        rows: |
          legislator_id,congress,chamber,first_listed_on,last_missing_before_on,first_missing_after_on
          A,106,senate,1999-01-08,,2000-07-19
          B,106,senate,2000-07-27,2000-07-26,
          C,106,house,1999-01-06,,1999-10-17
          D,106,house,1999-01-06,,2000-09-01
      - input: ref('stg_leadership_roles')
        rows:
          - {legislator_id: D, office: Speaker of the House, started_on: 1999-01-06}
    expect:
      format: csv
      rows: |
        legislator_id,started_on,ended_on,election_cycle
        A,1999-01-03,2000-07-19,1998
        B,2000-07-27,2001-01-03,2000
        C,1999-01-03,1999-10-17,1998
        D,1999-01-03,2001-01-03,1998
        E,1999-01-03,1999-05-01,1998
        F,1999-05-01,2001-01-03,2000
        G,1999-05-15,2001-01-03,2000
        H,1999-07-07,2001-01-03,1998

  - name: a_surname_never_outweighs_the_state
    model: int_assignment_seats
    given:
      - input: ref('stg_assignments')
        format: csv
        rows: |
          file,chamber,congress,committee_code,icpsr_id,listed_name,state,side_code,rank,role_code
          a,senate,111,1,999,"Birtch, Ann",CO,1,1,0
          a,senate,111,1,998,"Birtch, Bo",OH,1,2,0
      - input: ref('assignment_committees')
        rows:
          - {committee_code: 1, committee_id: SSAF}
      - input: ref('int_person_ids')
        rows: []
      - input: ref('int_terms')
        format: csv
        rows: |
          legislator_id,congress,chamber,state,surname
          X1,111,senate,UT,birtch
          X2,111,senate,CO,birch
    expect:
      rows:
        - {rank: 1, legislator_id: X2}
        - {rank: 2, legislator_id: null}

  - name: a_committee_has_one_chair
    description: A correction wins; without one, the higher rank does.
    model: int_roster_seats
    given:
      - input: ref('stg_roster_seats')
        format: csv
        rows: |
          congress,listed_on,committee_id,bioguide_id,side,rank,title
          115,2017-02-01,SSAA,X1,majority,1,chairman
          115,2017-02-01,SSAA,X2,majority,6,chairman
          115,2017-02-01,SSBB,X1,majority,1,chairman
          115,2017-02-01,SSBB,X2,majority,9,
      - input: ref('roster_corrections')
        format: csv
        rows: |
          committee_id,legislator_id,listed_from,listed_through,role
          SSBB,X1,2017-01-03,2017-12-31,none
          SSBB,X2,2017-01-03,2017-12-31,chair
      - input: ref('int_former_ids')
        rows: []
      - input: ref('int_person_ids')
        rows: []
      - input: ref('int_service')
        rows: []
    expect:
      format: csv
      rows: |
        committee_id,legislator_id,role,is_second_chair
        SSAA,X1,chair,false
        SSAA,X2,member,true
        SSBB,X2,chair,false

  - name: a_lost_sponsor_comes_from_the_other_format
    model: int_sponsors
    given:
      - input: ref('int_bill_records')
        format: csv
        rows: |
          record_id,bill_id,congress,chamber,is_chosen
          1,s1-113,113,senate,true
          2,s1-113,113,senate,false
      - input: ref('stg_bill_sponsors')
        format: csv
        rows: |
          record_id,is_cosponsor,bioguide_id
          1,true,X2
          2,false,X1
          2,true,X3
      - input: ref('int_terms')
        rows: []
      - input: ref('int_former_ids')
        rows: []
      - input: ref('int_person_ids')
        rows: []
    expect:
      format: csv
      rows: |
        legislator_id,is_chosen
        X1,true
        X2,true
        X3,false
