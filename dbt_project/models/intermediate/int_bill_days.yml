unit_tests:
  - name: a_day_is_summed_up_for_each_chamber
    description: >-
      1 is passed and vacated at once; 2 is then passed again; 3 vacates an earlier day's passage. The House amends 4
      before a passage that does not say so, and accepts only a part of the Senate's amendments to 5.
    model: int_bill_days
    given:
      - input: ref('int_bill_records')
        format: sql
        rows: select range as record_id, 's' as bill_type, 'senate' as chamber from range(1, 6)
      - input: ref('int_action_events')
        format: csv
        rows: |
          record_id,acted_on,position,last_position,event,chamber,amends,is_partial
          1,2007-02-01,1,1,passed,senate,false,false
          1,2007-02-01,2,2,passage_vacated,senate,,false
          2,2007-02-01,1,3,passed,senate,false,false
          2,2007-02-01,2,2,passage_vacated,senate,,false
          3,2007-02-01,2,2,passage_vacated,senate,,false
          4,2007-02-01,1,1,amendment_prepared,house,,false
          4,2007-02-01,2,2,passed,house,,false
          5,2007-02-01,1,1,concurred,house,true,true
          5,2007-02-01,2,2,concurred,house,false,true
    expect:
      format: csv
      rows: |
        record_id,first_passes,first_vacates_passage,second_amends,second_ends_accepting
        1,false,false,false,false
        2,true,false,false,false
        3,false,true,false,false
        4,false,false,true,false
        5,false,false,true,false
