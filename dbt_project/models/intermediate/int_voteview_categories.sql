-- Voteview gives neither category nor threshold. Most follow from the question. For the Senate's bare
-- "On the Motion" and its sixty-vote agreements, the bills' own actions say more, where the archive has them.
with notes as (
    select congress, acted_on, try_cast(regexp_extract(text, 'Record Vote N\w+\.?:? (\d+)', 1) as int) as number, text
    from (
        select record_id, acted_on, text from {{ ref('stg_amendment_votes') }}
        union all
        select record_id, acted_on, text from {{ ref('int_actions') }} where contains(text, 'Record Vote N')
    )
    inner join {{ ref('int_bill_records') }} using (record_id)
),

noted as (
    select rolls.roll_call_id, lower(string_agg(notes.text, ' | ' order by notes.text)) as note
    from {{ ref('int_voteview_roll_calls') }} as rolls
    inner join notes using (congress, number)
    where rolls.chamber = 'senate' and abs(rolls.voted_on - notes.acted_on) <= 3
    group by all
),

rolls as (
    select
        roll_call_id, congress, chamber, number, voted_on, bill_id, on_nomination, note, stated_yeas,
        coalesce(lower(question), '') as asked,
        coalesce(lower(description), '') as about,
        regexp_matches(about, '^(an? (original )?(bill|act|joint resolution|concurrent resolution|resolution)|$)')
            as about_the_measure,
        coalesce(regexp_matches(lower(result), 'rejected|defeated|failed') and stated_yeas > stated_nays, false)
            as majority_was_not_enough,
        regexp_matches(lower(result), 'agreed') as was_agreed,
        bool_or(asked like '%cloture%') over (
            partition by congress, chamber, bill_id order by voted_on range interval 7 day preceding
        ) and number = max(number) over (partition by congress, chamber, bill_id, voted_on) as ends_a_debate
    from {{ ref('int_voteview_roll_calls') }}
    left join noted using (roll_call_id)
),

categorised as (
    select
        *,
        case
            when regexp_matches(asked, 'overriding the veto|presidential veto|objections of the president') then 'veto-override'
            when chamber = 'house' and about like 'impeaching %' then 'impeachment'
            when asked like '%guilty%' then 'conviction'
            when asked like '%resolution of ratification%' then 'treaty'
            when asked like '%cloture%' then 'cloture'
            when asked like 'on the nomination%' then 'nomination'
            when asked like 'election of the speaker%' then 'leadership'
            when regexp_matches(asked, '^(call of the house|call by states|quorum)') then 'quorum'
            when chamber = 'house' and regexp_matches(asked, 'suspend.* (pass|agree|concur)') then 'passage-suspension'
            when regexp_matches(asked, '^(on )?(the )?motion to recommit') then 'recommit'
            when regexp_matches(asked, 'table|previous question|reconsider|instruct') then 'procedural'
            when regexp_matches(asked, '^(on )?passage|concur(ring)? (in|with)|agree(ing)? to (the )?senate (amendment|am?dt)')
                or regexp_matches(asked, '^on (agreeing to )?the ((joint |concurrent )?resolution|conference report)')
                then 'passage'
            when regexp_matches(asked, '^on (agreeing to )?the (en bloc )?amendment') then 'amendment'
            when asked = 'on the motion' and note is not null then case
                when regexp_matches(note, 'cloture') then 'cloture'
                when regexp_matches(note, 'senate (agreed to|concurred in).* house|motion to concur') and note not like '%waive%'
                    then 'passage'
                else 'procedural'
            end
            when asked = 'on the motion' and about_the_measure and was_agreed and ends_a_debate then 'passage'
            when regexp_matches(asked, 'motion|journal|consider|point of order|of the chair|conferees|germane') then 'procedural'
            else 'unknown'
        end as category
    from rolls
)

select
    roll_call_id,
    category,
    case
        when category = 'quorum' then 'quorum'
        when category in ('veto-override', 'conviction', 'treaty', 'passage-suspension') then '2/3'
        when category = 'passage' and bill_id like '_jres%' and about like '%amendment to the constitution%' then '2/3'
        when chamber = 'house' then '1/2'
        -- A majority has ended debate on nominations since 21 November 2013; for the Supreme Court, since 6 April 2017.
        when category = 'cloture' then if(
            on_nomination and voted_on >= if(about like '%justice of the%supreme court%', date '2017-04-06', date '2013-11-21')
                and not majority_was_not_enough,
            '1/2', '3/5'
        )
        when regexp_matches(note, 'two-thirds| 2/3 |suspend (the )?rule|67 votes') then '2/3'
        when regexp_matches(note, '60 votes|three-fifths|motion to waive') and asked not like '%table%' then '3/5'
        when majority_was_not_enough then '3/5'
        when note is not null then '1/2'
        -- A bare motion about an amendment is a motion to waive the Budget Act.
        when asked = 'on the motion' and not about_the_measure and category = 'procedural' then '3/5'
        -- An agreement to require sixty votes covers a day's run of amendments.
        when category = 'amendment' and bool_or(majority_was_not_enough) over run_of_votes
            and not bool_or(was_agreed and stated_yeas < 60) over run_of_votes then '3/5'
        else '1/2'
    end as threshold
from categorised
window run_of_votes as (partition by congress, chamber, bill_id, voted_on, category)
