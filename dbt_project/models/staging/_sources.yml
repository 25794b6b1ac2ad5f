# Each source is a folder of Parquet per partition, written by the Dagster asset raw/<source>.
sources:
  - name: legislators
    config: &parquet
      meta:
        external_location: >-
          read_parquet('raw/{schema}/[!.]*/{name}.parquet', hive_partitioning = false)
    tables:
      - name: people
      - name: terms
      - name: affiliations
      - name: leadership_roles
      - name: executive_terms
  - name: committees
    config: *parquet
    tables:
      - name: committees
  - name: assignments
    config: *parquet
    tables:
      - name: assignments
  - name: rosters
    config: *parquet
    tables:
      - name: seats
  - name: govtrack_bills
    config: *parquet
    tables:
      - name: bills
      - name: titles
      - name: sponsors
      - name: actions
      - name: committees
      - name: subjects
      - name: related_bills
      - name: summaries
      - name: amendment_votes
  - name: billstatus
    config: *parquet
    tables:
      - name: bills
      - name: titles
      - name: sponsors
      - name: actions
      - name: committees
      - name: subjects
      - name: related_bills
      - name: summaries
      - name: amendment_votes
  - name: bill_text
    config: *parquet
    tables:
      - name: texts
  - name: govtrack_votes
    config: *parquet
    tables:
      - name: roll_calls
      - name: votes
  - name: voteview
    config: *parquet
    tables:
      - name: members
      - name: rollcalls
      - name: votes
  - name: fec
    config: *parquet
    tables:
      - name: weball
      - name: cn
      - name: cm
      - name: pas2
  - name: download_records
    config: *parquet
    tables:
      - name: bill_downloads
  - name: labels
    config: *parquet
    tables:
      - name: labels
