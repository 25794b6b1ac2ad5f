unit_tests:
  - name: house_outcomes_follow_the_words
    description: Ordered reported and discharged are not reported; the other chamber's report is not the bill's own.
    model: int_milestones
    given:
      - input: ref('int_bill_records')
        format: csv
        rows: |
          record_id,bill_id,congress,chamber,is_chosen
          1,hr1-110,110,house,true
          2,hr2-110,110,house,true
          3,hr3-110,110,house,true
          4,hr4-110,110,house,true
          5,hr5-110,110,house,true
          6,hr6-110,110,house,true
      - input: ref('int_actions')
        format: csv
        rows: |
          record_id,acted_on,text
          1,2007-02-01,Ordered to be Reported by Voice Vote.
          1,2007-03-01,Committee on Rules discharged.
          1,2007-03-02,Rules Committee Resolution H. Res. 9 Reported to House.
          2,2007-05-01,Reported (Amended) by the Committee on Rules. H. Rept. 110-2.
          2,2007-04-01,Reported adversely by the Committee on the Budget. H. Rept. 110-1.
          3,2007-02-01,Mr. Doe moved to suspend the rules and pass the bill.
          3,2007-02-02,On motion to suspend the rules and pass the bill Failed by the Yeas and Nays: 200 - 200.
          4,2007-02-01,On passage Passed by recorded vote: 300 - 100.
          4,2007-06-01,Committee on Finance. Reported by Senator Roe without amendment.
          4,2007-07-01,Passed Senate without amendment by Unanimous Consent.
          4,2007-07-20,Became Public Law No: 110-7.
          4,2007-07-19,Signed by President.
          5,2007-02-01,"The House Committee on Appropriations reported an original measure, H. Rept. 110-3."
          6,2005-10-01,On passage Passed by voice vote.
    expect:
      format: csv
      rows: |
        bill_id,reported_on,reached_floor_on,passed_origin_on,failed_on,agreed_by_both_on,enacted_on
        hr1-110,,,,,,
        hr2-110,2007-04-01,,,,,
        hr3-110,,2007-02-01,,2007-02-02,,
        hr4-110,,2007-02-01,2007-02-01,,2007-07-01,2007-07-19
        hr5-110,2007-02-01,,,,,
        hr6-110,,,,,,

  - name: senate_outcomes_follow_the_words
    description: Both chambers agree only once they have passed the same text.
    model: int_milestones
    given:
      - input: ref('int_bill_records')
        format: csv
        rows: |
          record_id,bill_id,congress,chamber,is_chosen
          1,s1-110,110,senate,true
          2,s2-110,110,senate,true
          3,s3-110,110,senate,true
      - input: ref('int_actions')
        format: csv
        rows: |
          record_id,acted_on,text
          1,2007-02-01,"Introduced in the Senate, read twice, considered, read the third time, and passed without amendment."
          1,2007-03-01,Reported by the Committee on Rules. H. Rept. 110-2.
          1,2007-04-01,"On motion to suspend the rules and pass the bill, as amended Agreed to by voice vote."
          1,2007-05-01,Senate agreed to the House amendment by Unanimous Consent.
          2,2007-02-01,Committee on Finance. Original measure reported to Senate by Senator Roe.
          2,2007-03-01,Measure laid before Senate by motion.
          2,2007-03-02,Passed Senate with an amendment by Voice Vote.
          2,2007-04-01,The House adopted the amendment in the nature of a substitute.
          2,2007-04-01,On passage Passed by recorded vote: 300 - 100.
          3,2007-02-01,Senate Committee on Finance discharged by Unanimous Consent.
    expect:
      format: csv
      rows: |
        bill_id,reported_on,reached_floor_on,passed_origin_on,passed_house_on,agreed_by_both_on
        s1-110,,2007-02-01,2007-02-01,2007-04-01,2007-05-01
        s2-110,2007-02-01,2007-03-01,2007-03-02,2007-04-01,
        s3-110,,,,,
