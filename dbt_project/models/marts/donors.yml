models:
  - name: donors
    description: >-
      One row per FEC committee and cycle.
    data_tests:
      - grain:
          name: donors_grain
          description: No two rows share a key.
          arguments:
            columns: [cycle, donor_id]
    columns:
      - name: cycle
        description: '{{ doc("cycle") }}'
      - name: donor_id
        description: '{{ doc("donor_id") }}'
      - name: donor_name
        description: Name as filed.
      - name: donor_type
        description: "The FEC's committee type, such as `Q` for a qualified PAC."
      - name: organization_type
        description: "The FEC's interest group code, such as `C` for a corporation or `L` for labour."
      - name: organization
        description: The connected organisation.
