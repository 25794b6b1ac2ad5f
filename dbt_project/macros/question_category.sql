{# The kind of a roll call, as far as its question, in lower case, tells it. #}
{% macro question_category(asked) -%}
    case
        when regexp_matches({{ asked }}, 'overriding the veto|presidential veto|objections of the president') then 'veto-override'
        when {{ asked }} like '%guilty%' then 'conviction'
        when {{ asked }} like '%resolution of ratification%' then 'treaty'
        when {{ asked }} like '%cloture%' then 'cloture'
        when {{ asked }} like 'on the nomination%' then 'nomination'
        when regexp_matches({{ asked }}, '^election of (the )?speaker') then 'leadership'
        when regexp_matches({{ asked }}, '^(call (of the (house|roll|states)|by (the )?states|in (the )?committee)|quorum)') then 'quorum'
        when chamber = 'house' and regexp_matches({{ asked }}, 'suspend.* (pass|agree|concur)') then 'passage-suspension'
        when regexp_matches({{ asked }}, '^(on )?(the )?(motion to )?recommit') then 'recommit'
        when regexp_matches({{ asked }}, 'table|previous question|reconsider|instruct') then 'procedural'
        when regexp_matches({{ asked }}, '^(on )?passage|concur(ring)? (in|with)|agree(ing)? to (the )?senate (amendment|am?dt)')
            or regexp_matches({{ asked }}, '^on (agreeing to )?the ((joint |concurrent )?resolution|conference report)')
            then 'passage'
        when regexp_matches({{ asked }}, '^on (agreeing to )?the (en bloc |substitute )?amendment|substitute amendment$') then 'amendment'
        when regexp_matches({{ asked }}, 'motion|journal|consider|point of order|of the chair|conferees|germane|clos\w+ portions|ordering a call')
            then 'procedural'
        else 'unknown'
    end
{%- endmacro %}
