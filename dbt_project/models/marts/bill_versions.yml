models:
  - name: bill_versions
    description: One row per version of a bill whose text is in the archive. The words are in `bill_texts` and `later_texts`.
    data_tests:
      - grain:
          name: bill_versions_grain
          description: No two rows share a key.
          arguments:
            columns: [version_id]
    columns:
      - name: version_id
        description: '{{ doc("version_id") }}'
      - name: bill_id
        description: '{{ doc("bill_id") }}'
      - name: congress
        description: '{{ doc("congress") }}'
      - name: version
        description: >-
          GPO's code: `ih` and `is` introduced, `rh` and `rs` reported, `eh` and `es` passed, `eah` and `eas` amended by
          the other chamber, `enr` enrolled, and rarer ones.
      - name: text_format
        description: "`xml` or `txt`. XML wins where there are both."
      - name: is_whole
        description: False for one chamber's amendment that changes only parts of the other's text.
      - name: made_on
        description: >-
          Day of the action that made the version. It is null, and the version is not used, while the bill's record has no
          such action, and for rare prints that no one action makes.
