unit_tests:
  - name: a_version_is_dated_by_the_action_that_made_it
    description: >-
      The House prints a bill once it is on a calendar; a passage without amendment makes no text; each exchange of
      amendments makes another.
    model: int_version_actions
    given:
      - input: ref('int_bill_records')
        format: csv
        rows: |
          record_id,bill_id,chamber,introduced_on,is_chosen
          1,hr1-114,house,2015-01-06,true
          2,hr2-114,house,2015-01-07,true
      - input: ref('int_action_events')
        format: csv
        rows: |
          record_id,acted_on,event,chamber,amends
          1,2015-02-01,reported,house,
          1,2015-03-01,placed_on_calendar,house,
          1,2015-04-01,passed,house,
          1,2015-05-01,passed,senate,true
          1,2015-06-01,concurred,house,true
          1,2015-07-01,concurred,senate,true
          1,2015-08-01,concurred,house,false
          2,2015-02-02,reported,house,
          2,2015-05-02,passed,senate,false
      - input: ref('int_milestones')
        format: csv
        rows: |
          bill_id,is_chosen,passed_house_on,agreed_by_both_on,presented_on
          hr1-114,true,2015-04-01,2015-08-01,2015-08-09
      - input: ref('int_actions')
        format: csv
        rows: |
          record_id,acted_on,text
          1,2015-04-02,Received in the Senate.
    expect:
      format: csv
      rows: |
        bill_id,code,acted_on,repetition
        hr1-114,ih,2015-01-06,1
        hr1-114,is,2015-01-06,1
        hr1-114,rh,2015-03-01,1
        hr1-114,pch,2015-03-01,1
        hr1-114,eh,2015-04-01,1
        hr1-114,cph,2015-04-01,1
        hr1-114,ath,2015-04-01,1
        hr1-114,rds,2015-04-02,1
        hr1-114,rfs,2015-04-02,1
        hr1-114,hds,2015-04-02,1
        hr1-114,eas,2015-05-01,1
        hr1-114,eah,2015-06-01,1
        hr1-114,eas,2015-07-01,2
        hr1-114,enr,2015-08-01,1
        hr2-114,ih,2015-01-07,1
        hr2-114,is,2015-01-07,1
        hr2-114,rh,2015-02-02,1

  - name: a_repeated_version_waits_for_its_own_action
    model: bill_versions
    given:
      - input: ref('congresses')
        rows: []
      - input: ref('int_text_files')
        format: csv
        rows: |
          version_id,bill_id,version,is_chosen
          hr1-114-eas,hr1-114,eas,true
          hr1-114-eas,hr1-114,eas,false
          hr1-114-eas2,hr1-114,eas2,true
          hr1-114-eas3,hr1-114,eas3,true
          hr1-114-eh1s,hr1-114,eh1s,true
      - input: ref('int_version_actions')
        format: csv
        rows: |
          bill_id,code,acted_on,repetition
          hr1-114,eh,2015-04-01,1
          hr1-114,eas,2015-05-01,1
          hr1-114,eas,2015-07-01,2
    expect:
      format: csv
      rows: |
        version_id,made_on
        hr1-114-eas,2015-05-01
        hr1-114-eas2,2015-07-01
        hr1-114-eas3,
        hr1-114-eh1s,2015-04-01
