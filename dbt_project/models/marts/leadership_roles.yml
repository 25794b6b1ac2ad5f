models:
  - name: leadership_roles
    description: >-
      One row per member and spell in a party or chamber office. Sparse for members who left before 2013.
    data_tests:
      - grain:
          name: leadership_roles_grain
          description: No two rows share a key.
          arguments:
            columns: [legislator_id, office, started_on, ended_on]
    columns:
      - name: legislator_id
        description: '{{ doc("legislator_id") }}'
      - name: chamber
        description: '{{ doc("chamber") }}'
      - name: office
        description: The office, such as Speaker of the House.
      - name: started_on
        description: '{{ doc("started_on") }}'
      - name: ended_on
        description: '{{ doc("ended_on") }}'
