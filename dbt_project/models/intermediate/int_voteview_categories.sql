-- Voteview gives neither category nor threshold. Most follow from the question. For the Senate's bare
-- "On the Motion" and its sixty-vote agreements, the bills' own actions say more, where the archive has them.
with notes as (
    select
        congress, acted_on, text,
        if(contains(text, 'Record Vote N'), 'senate', 'house') as chamber,
        try_cast(regexp_extract(text, '(?:Record Vote N\w+|Roll [Nn]o)\.?:? (\d+)', 1) as int) as number
    from (
        select record_id, acted_on, text from {{ ref('stg_amendment_votes') }} where contains(text, 'Record Vote N')
        union all
        select record_id, acted_on, text from {{ ref('int_actions') }}
        where contains(text, 'Record Vote N') or contains(text, '2/3 required')
    )
    inner join {{ ref('int_bill_records') }} using (record_id)
),

noted as (
    select rolls.roll_call_id, lower(string_agg(notes.text, ' | ' order by notes.text)) as note
    from {{ ref('int_voteview_roll_calls') }} as rolls
    inner join notes using (congress, chamber, number)
    where abs(rolls.voted_on - notes.acted_on) <= 3
    group by all
),

rolls as (
    select
        roll_call_id, congress, chamber, number, voted_on, bill_id, on_nomination, note, stated_yeas,
        coalesce(lower(question), '') as asked,
        coalesce(lower(description), '') as about,
        {{ question_category('asked') }} as by_question,
        regexp_matches(about, '^(an? (original )?(bill|act|joint resolution|concurrent resolution|resolution)|$)')
            as about_the_measure,
        coalesce(regexp_matches(lower(result), 'rejected|defeated|failed') and stated_yeas > stated_nays, false)
            as majority_was_not_enough,
        regexp_matches(lower(result), 'agreed') as was_agreed,
        -- Three fifths of the Senate is 59 with two vacancies. Under 51 voting, the tally is not a whole Senate's.
        coalesce(regexp_matches(lower(result), 'agreed|passed|confirmed') and stated_yeas < 59 and stated_yeas + stated_nays > 50, false)
            as carried_without_sixty,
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
            when chamber = 'house' and about like 'impeaching %' and asked not like '%veto%'
                and not regexp_matches(asked, 'table|refer|previous question') then 'impeachment'
            when by_question not in ('procedural', 'unknown') or asked != 'on the motion' then by_question
            when asked = 'on the motion' and note is not null then case
                when regexp_matches(note, 'cloture') then 'cloture'
                when regexp_matches(note, 'senate (agreed to|concurred in).* house|motion to concur') and note not like '%waive%'
                    then 'passage'
                else 'procedural'
            end
            when asked = 'on the motion' and about_the_measure and was_agreed and ends_a_debate then 'passage'
            else 'procedural'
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
        when category = 'passage' and bill_id like '_res%' and regexp_matches(
            about, '(expulsion of|expel(ling)?) (representative|senator|congress(wo)?man|delegate|.* from the [a-z. ]*(house|senate))'
        ) then '2/3'
        when chamber = 'house' then if(majority_was_not_enough or note like '%2/3 required%', '2/3', '1/2')
        when carried_without_sixty then '1/2'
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
