models:
  - name: bill_events
    description: >-
      One row per procedural event in a bill's actions. Unlike a stage, an event can happen many times.
    data_tests:
      - grain:
          name: bill_events_grain
          description: No two rows share a key.
          arguments:
            columns: [bill_id, sequence, event, chamber]
    columns:
      - name: bill_id
        description: '{{ doc("bill_id") }}'
      - name: sequence
        description: The action's place in `bill_actions`.
      - name: acted_on
        description: Day of the action.
      - name: event
        description: >-
          `discharged`, `discharge_petition_filed`, `placed_on_calendar`; `rule_reported`, `rule_adopted`, `rule_rejected`;
          `motion_to_proceed_made`, `_agreed`, `_rejected`; `cloture_filed`, `_invoked`, `_rejected`, `_withdrawn`;
          `taken_up`, `passed`, `failed`, `passage_vacated`; `concurred`, `concurred_with_amendment`, `disagreed`; `conference_requested`,
          `conference_held`, `conference_report_filed`, `_agreed`, `_rejected`; `pocket_vetoed`, `override_passed`, `override_failed`.
          Cloture can be on the measure, an amendment or a motion: `text` says which.
      - name: chamber
        description: The chamber that acted; null for a conference's own work, and the President's.
      - name: text
        description: "The action in the publisher's words."
