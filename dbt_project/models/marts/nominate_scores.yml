models:
  - name: nominate_scores
    description: >-
      One row per member, chamber and Congress: Voteview's DW-NOMINATE. A score rests on the member's whole
      career, later votes included, so no forecast may use it.
    data_tests:
      - grain:
          name: nominate_scores_grain
          description: No two rows share a key.
          arguments:
            columns: [congress, chamber, legislator_id]
    columns:
      - name: congress
        description: '{{ doc("congress") }}'
      - name: chamber
        description: '{{ doc("chamber") }}'
      - name: legislator_id
        description: '{{ doc("legislator_id") }}'
      - name: nominate_dim1
        description: First dimension, from -1 (liberal) to 1 (conservative).
      - name: nominate_dim2
        description: Second dimension.
