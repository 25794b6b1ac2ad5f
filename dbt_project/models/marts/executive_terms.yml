models:
  - name: executive_terms
    description: One row per term of a President or Vice President.
    data_tests:
      - grain:
          name: executive_terms_grain
          description: No two rows share a key.
          arguments:
            columns: [office, started_on]
    columns:
      - name: office
        description: "`president` or `vice_president`."
      - name: party
        description: The holder's party.
      - name: started_on
        description: '{{ doc("started_on") }}'
      - name: ended_on
        description: '{{ doc("ended_on") }}'
