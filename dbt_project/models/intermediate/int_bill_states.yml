unit_tests:
  - name: agreement_needs_the_same_text
    description: The second chamber amends, the first amends again, and a part that it then accepts settles nothing.
    model: int_bill_states
    given:
      - input: ref('int_bill_days')
        rows:
          - <<: &quiet_day {
              record_id: 1, can_become_law: true, needs_both_chambers: true,
              first_passes: false, first_passes_part: false, first_amends: false,
              first_disagrees: false, first_accepts: false, first_recedes: false,
              first_ends_accepting: false, first_adopts_report: false, first_rejects_report: false,
              first_vacates_passage: false, first_vacates_action: false, first_overrides: false,
              second_passes: false, second_passes_part: false, second_amends: false,
              second_disagrees: false, second_accepts: false, second_recedes: false,
              second_ends_accepting: false, second_adopts_report: false,
              second_rejects_report: false, second_vacates_passage: false,
              second_vacates_action: false, second_overrides: false, second_sends_amendment: false,
              is_conference_report_filed: false, is_cleared: false, is_presented: false,
              is_vetoed: false, is_pocket_vetoed: false, is_override_failed: false,
              is_left_unsigned: false, is_enacted: false
            }
            day_number: 1
            acted_on: 2007-02-01
            first_passes: true
          - {<<: *quiet_day, day_number: 2, acted_on: 2007-02-02, second_passes: true, second_amends: true}
          - {<<: *quiet_day, day_number: 3, acted_on: 2007-02-03, first_amends: true}
          - {<<: *quiet_day, day_number: 4, acted_on: 2007-02-04, first_accepts: true}
          - {<<: *quiet_day, day_number: 5, acted_on: 2007-02-05, second_accepts: true}
    expect:
      format: csv
      rows: |
        acted_on,agreed_on
        2007-02-01,
        2007-02-02,
        2007-02-03,
        2007-02-04,
        2007-02-05,2007-02-05

  - name: an_unannounced_amendment_undoes_the_agreement
    description: The agreement stood until the House's message came.
    model: int_bill_states
    given:
      - input: ref('int_bill_days')
        rows:
          - {<<: *quiet_day, day_number: 1, acted_on: 2007-02-01, first_passes: true}
          - {<<: *quiet_day, day_number: 2, acted_on: 2007-02-02, second_passes: true}
          - {<<: *quiet_day, day_number: 3, acted_on: 2007-02-03, second_sends_amendment: true}
          - {<<: *quiet_day, day_number: 4, acted_on: 2007-02-04, first_accepts: true}
    expect:
      format: csv
      rows: |
        acted_on,agreed_on
        2007-02-01,
        2007-02-02,2007-02-02
        2007-02-03,
        2007-02-04,2007-02-04

  - name: a_conference_report_needs_both_chambers
    description: A second report needs new votes.
    model: int_bill_states
    given:
      - input: ref('int_bill_days')
        rows:
          - {<<: *quiet_day, day_number: 1, acted_on: 2007-02-01, first_passes: true}
          - {<<: *quiet_day, day_number: 2, acted_on: 2007-02-02, second_passes: true, second_amends: true}
          - {<<: *quiet_day, day_number: 3, acted_on: 2007-02-03, first_adopts_report: true}
          - {<<: *quiet_day, day_number: 4, acted_on: 2007-02-04, is_conference_report_filed: true, second_adopts_report: true}
          - {<<: *quiet_day, day_number: 5, acted_on: 2007-02-05, first_adopts_report: true}
    expect:
      format: csv
      rows: |
        acted_on,agreed_on
        2007-02-01,
        2007-02-02,
        2007-02-03,
        2007-02-04,
        2007-02-05,2007-02-05

  - name: a_vacated_passage_stood_until_then
    description: Passing again gives the later day.
    model: int_bill_states
    given:
      - input: ref('int_bill_days')
        rows:
          - {<<: *quiet_day, day_number: 1, acted_on: 2007-02-01, first_passes: true}
          - {<<: *quiet_day, day_number: 2, acted_on: 2007-02-02, second_passes: true}
          - {<<: *quiet_day, day_number: 3, acted_on: 2007-02-03, second_vacates_passage: true}
          - {<<: *quiet_day, day_number: 4, acted_on: 2007-02-04, second_passes: true}
    expect:
      format: csv
      rows: |
        acted_on,second_passed_on,agreed_on
        2007-02-01,,
        2007-02-02,2007-02-02,2007-02-02
        2007-02-03,,
        2007-02-04,2007-02-04,2007-02-04

  - name: a_resolution_in_parts_is_adopted_with_the_last
    description: Each part replaces the day.
    model: int_bill_states
    given:
      - input: ref('int_bill_days')
        rows:
          - {<<: *quiet_day, day_number: 1, acted_on: 2007-02-01, first_passes: true, first_passes_part: true}
          - {<<: *quiet_day, day_number: 2, acted_on: 2007-02-02, first_passes: true, first_passes_part: true}
    expect:
      format: csv
      rows: |
        acted_on,first_passed_on
        2007-02-01,2007-02-01
        2007-02-02,2007-02-02

  - name: stray_lines_set_no_stage
    description: Nothing reaches the second chamber or the President from committee.
    model: int_bill_states
    given:
      - input: ref('int_bill_days')
        rows:
          - {<<: *quiet_day, day_number: 1, acted_on: 2007-02-01, second_passes: true}
          - {<<: *quiet_day, day_number: 2, acted_on: 2007-02-02, is_presented: true}
          - {<<: *quiet_day, day_number: 3, acted_on: 2007-02-03, is_enacted: true}
    expect:
      format: csv
      rows: |
        acted_on,second_passed_on,presented_on,enacted_on
        2007-02-01,,,
        2007-02-02,,,
        2007-02-03,,,

  - name: a_bill_becomes_law_unsigned
    description: No law line is needed.
    model: int_bill_states
    given:
      - input: ref('int_bill_days')
        rows:
          - {<<: *quiet_day, day_number: 1, acted_on: 2007-02-01, first_passes: true, second_passes: true}
          - {<<: *quiet_day, day_number: 2, acted_on: 2007-02-02, is_presented: true}
          - {<<: *quiet_day, day_number: 3, acted_on: 2007-02-03, is_left_unsigned: true}
    expect:
      format: csv
      rows: |
        acted_on,enacted_on
        2007-02-01,
        2007-02-02,
        2007-02-03,2007-02-03

  - name: an_override_needs_both_chambers
    description: The bill is law with the second vote.
    model: int_bill_states
    given:
      - input: ref('int_bill_days')
        rows:
          - {<<: *quiet_day, day_number: 1, acted_on: 2007-02-01, first_passes: true, second_passes: true, is_presented: true}
          - {<<: *quiet_day, day_number: 2, acted_on: 2007-02-02, is_vetoed: true}
          - {<<: *quiet_day, day_number: 3, acted_on: 2007-02-03, first_overrides: true}
          - {<<: *quiet_day, day_number: 4, acted_on: 2007-02-04, second_overrides: true}
    expect:
      format: csv
      rows: |
        acted_on,veto_overridden_on,enacted_on
        2007-02-01,,
        2007-02-02,,
        2007-02-03,,
        2007-02-04,2007-02-04,2007-02-04

  - name: one_chamber_sustains_a_veto
    description: The other's override does not matter.
    model: int_bill_states
    given:
      - input: ref('int_bill_days')
        rows:
          - {<<: *quiet_day, day_number: 1, acted_on: 2007-02-01, first_passes: true, second_passes: true, is_presented: true}
          - {<<: *quiet_day, day_number: 2, acted_on: 2007-02-02, is_vetoed: true}
          - {<<: *quiet_day, day_number: 3, acted_on: 2007-02-03, first_overrides: true}
          - {<<: *quiet_day, day_number: 4, acted_on: 2007-02-04, is_override_failed: true}
    expect:
      format: csv
      rows: |
        acted_on,veto_sustained_on,enacted_on
        2007-02-01,,
        2007-02-02,,
        2007-02-03,,
        2007-02-04,2007-02-04,
