unit_tests:
  - name: survival_goes_by_the_bills_own_chamber
    description: The other chamber's report is not the bill's own; a passage that was undone still reached the floor.
    model: int_milestones
    given:
      - input: ref('int_bill_records')
        format: csv
        rows: |
          record_id,bill_id,chamber
          1,hr1-110,house
          2,hr2-110,house
          3,s3-110,senate
          4,s4-110,senate
      - input: ref('int_action_events')
        format: csv
        rows: |
          record_id,acted_on,event,chamber
          1,2007-02-01,ordered_reported,
          1,2007-03-01,discharged,house
          2,2007-05-01,reported,house
          2,2007-04-01,reported,house
          3,2007-02-01,passed,senate
          3,2007-03-01,reported,house
          4,2007-02-01,passed,senate
      - input: ref('int_stage_spells')
        format: csv
        rows: |
          record_id,stage,reached_on,undone_on
          3,passed_senate,2007-02-01,
          4,passed_senate,2007-02-01,2007-02-09
    expect:
      format: csv
      rows: |
        bill_id,reported_on,reached_floor_on,passed_origin_on
        hr1-110,,,
        hr2-110,2007-04-01,,
        s3-110,,2007-02-01,2007-02-01
        s4-110,,2007-02-01,
