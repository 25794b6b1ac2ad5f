unit_tests:
  - name: thresholds_follow_the_question_and_the_result
    model: int_voteview_categories
    given:
      - input: ref('int_voteview_roll_calls')
        format: csv
        rows: |
          roll_call_id,congress,chamber,number,voted_on,bill_id,on_nomination,stated_yeas,stated_nays,result,question,description
          expulsion,118,house,1,2023-11-01,hres1-118,false,179,213,Failed,On Agreeing to the Resolution,Providing for the expulsion of Representative Doe from the House
          tabling,118,house,2,2023-11-01,hres1-118,false,220,200,Passed,On Motion to Table,Providing for the expulsion of Representative Doe from the House
          diplomats,118,house,3,2023-11-01,hres2-118,false,400,9,Passed,On Agreeing to the Resolution,Condemning the expulsion of diplomats from Ruritania
          quorum,118,house,4,2023-11-01,,false,0,0,Passed,Call in Committee,
          speaker,118,house,5,2023-11-01,,false,0,0,Doe,ELECTION OF SPEAKER,
          carried,119,senate,1,2025-09-01,sres3-119,false,53,45,Cloture Motion Agreed to,On the Cloture Motion,An executive resolution
          lost,119,senate,2,2025-10-01,s4-119,false,53,45,Cloture Motion Rejected,On the Cloture Motion,A bill to test
      - input: ref('stg_amendment_votes')
        rows: []
      - input: ref('int_actions')
        rows: []
      - input: ref('int_bill_records')
        rows: []
    expect:
      format: csv
      rows: |
        roll_call_id,category,threshold
        expulsion,passage,2/3
        tabling,procedural,1/2
        diplomats,passage,1/2
        quorum,quorum,quorum
        speaker,leadership,1/2
        carried,cloture,1/2
        lost,cloture,3/5
