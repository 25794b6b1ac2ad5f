models:
  - name: legislators
    description: >-
      One row per person who has served in Congress.
    data_tests:
      - grain:
          name: legislators_grain
          description: No two rows share a key.
          arguments:
            columns: [legislator_id]
    columns:
      - name: legislator_id
        description: '{{ doc("legislator_id") }}'
      - name: full_name
        description: Name as the member uses it.
      - name: first_name
        description: First name.
      - name: middle_name
        description: Middle name or initial.
      - name: last_name
        description: Last name.
      - name: nickname
        description: Name in everyday use, where it differs.
      - name: gender
        description: "`F` or `M`."
      - name: born_on
        description: Date of birth.
      - name: thomas_id
        description: THOMAS id, padded to five digits.
      - name: lis_id
        description: "The Senate's id."
      - name: icpsr_id
        description: ICPSR id. Voteview gives a second one to a member who changes party.
      - name: govtrack_id
        description: "GovTrack's id."
      - name: fec_ids
        description: Every FEC candidate id listed for the person.
      - name: first_served_on
        description: First day of the first term.
