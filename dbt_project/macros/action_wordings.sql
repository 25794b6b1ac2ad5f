{# What an action means, as (event, chamber, pattern for its words, the Library of Congress's codes for it).
   THOMAS's records have words only. An action can be several events. #}
{% macro action_wordings() %}
{% set agreed = '.* Agreed to' %}
{% set suspend = '^On motion to suspend the rules and (pass|agree to the (concurrent |joint )?resolution)' %}
{% set on_measure = '^On (passage(, as amended)?|agreeing to the (concurrent |joint )?resolution(, as amended)?)[.,]?' %}
{% set house_motion = '^On motion ((that )?the House|to( to)?) (suspend the rules and )?' %}
{% set cloture = '(?i)^((second|third|fourth|fifth|upon reconsideration,?) )*cloture ' %}
{% set proceed = '^Motion (by Senator \\S+ )?to proceed' %}
{{ return([
    ('hearing', none, '(?i)hearings? (were )?held', []),
    ('ordered_reported', none, '(?i)ordered (to be )?(favorably |unfavorably )?reported', []),
    ('reported', 'house', '^Reported( \\(Amended\\))?,?( adversely,?)?( \\(Amended\\))? by (the )?(Select |Permanent |Joint )*Committee|reported an original measure', ['5000']),
    ('reported', 'senate', 'Reported (to Senate )?by Senator|\\. Reported with|Original measure reported to Senate', ['14000']),
    ('discharged', 'house', '^(The )?(House |Select |Permanent |Joint )*Committee on .* discharged', ['5500']),
    ('discharged', 'senate', '^Senate (Select |Special )?Committees? on .* discharged', ['14500']),
    ('discharge_petition_filed', 'house', '^Motion to Discharge Committee filed', ['H17000']),
    ('placed_on_calendar', 'house', '^(Placed on|Assigned to) the \\w+ Calendar', []),
    ('placed_on_calendar', 'senate', 'Placed on Senate Legislative Calendar', []),
    ('rule_reported', 'house', '^Rules Committee Resolution .{0,20}Reported to House', ['H1L210']),
    ('rule_adopted', 'house', '^Rule H.{0,20} passed House', []),
    ('rule_rejected', 'house', '^Rule H.{0,20} failed passage', []),
    ('motion_to_proceed_made', 'senate', proceed ~ '.* made in Senate', []),
    ('motion_to_proceed_agreed', 'senate', proceed ~ '.* agreed to', []),
    ('motion_to_proceed_rejected', 'senate', proceed ~ '.* (rejected|not agreed to|tabled)', []),
    ('cloture_filed', 'senate', cloture ~ '.*presented in Senate', []),
    ('cloture_invoked', 'senate', cloture ~ '(.* )?invoked', []),
    ('cloture_rejected', 'senate', cloture ~ '(.* )?not invoked', []),
    ('cloture_withdrawn', 'senate', cloture ~ '.*(withdrawn|rendered moot|vitiated)', []),
    ('taken_up', 'house', '^Considered (under|by [^S]|as|from|pursuant)|moved to suspend the rules and (pass|agree to the resolution)|^On passage|Called up|^On agreeing to the resolution', []),
    ('taken_up', 'senate', '^Considered by Senate|Measure laid before Senate|Failed of passage|^Resolution not agreed to in Senate', []),

    ('passed', 'house', on_measure ~ ' (Passed|Deemed passed|Agreed to)|' ~ suspend ~ agreed ~ '|^Passed House|(is|was) considered (as )?(passed|agreed to by)( the)? House|the resolution was deemed agreed to|upon passage of .*, the resolution was agreed to', ['8000']),
    ('passed', 'senate', '^Passed Senate|^Resolution agreed to in Senate|(considered|read the third time),? and (passed|agreed to)', ['17000']),
    ('passed_en_bloc', 'house', '(?i)the following .{0,40}(passed|agreed to) under suspension of the rules', []),
    ('passed_in_part', 'house', '^On (agreeing to|adoption of) (Article|Title|Section|(the |that )?(\\w+ )?(portion|remainder)|the remaining provisions)' ~ agreed, []),
    ('failed', 'house', on_measure ~ ' Failed|' ~ suspend ~ '.* Failed', ['9000']),
    ('failed', 'senate', '^Failed of passage in Senate|^Resolution not agreed to in Senate|^Disagreed to in Senate|failed of passage', ['18000']),
    ('passage_vacated', 'house', '^VACATING PROCEEDINGS ON ROLL CALL|^Proceedings on the passage .* vacated', []),
    ('passage_vacated', 'senate', '^Senate vitiated previous passage|the vote was vitiated', []),
    ('action_vacated', 'house', '^On motion to .*(vacate the previous proceedings|proceedings .* vacated)' ~ agreed, []),
    ('action_vacated', 'senate', '^(Senate vitiated previous actions?( of [0-9/]+| on [HS]\\.\\S+ ?\\d+)?|Previous actions vitiated)( by Unanimous|\\.)', []),

    ('amendment_prepared', 'house', '^The House (adopted the .*amendment|struck all)|^The title of the measure was amended|^On motion to recommit with instructions Agreed|^Reported \\(Amended\\)|^Pursuant to .*amendment.* considered as (having been )?adopted|text of amendment in the nature of a substitute: CR H|^On agreeing to the .*amendment' ~ agreed, []),
    ('amendment_sent', 'house', '^Message on House action received in Senate.*: House [Aa]mendments? to Senate ([Bb]ill|[Pp]reamble|[Rr]esolution)', []),
    ('amended_after_passage', 'senate', '^Measure amended in Senate after passage', []),
    ('concurred', 'house', house_motion ~ '((agree|concur) (with|(to|in) .*Senate (a|A)m?e?n?d)|adopt the \\w+ portion of the divided)' ~ agreed ~ '|^On (agreeing to the|concurring in) Senate amendment' ~ agreed ~ '|(^|^The |, the |announced that the )House (is considered to have )?(agreed?|concurred) (to|in) (the )?Senate [Aa]mendment', []),
    ('concurred', 'senate', '^Senate (agreed|concurred)(, having [^,]*,)?( to| in)? (the )?(motion to (concur in|agree to) (the )?)?(House [Aa]mendment|amendments? (\\([^)]*\\) )?of the House)', []),
    ('receded', 'house', '(' ~ house_motion ~ 'recede|^On receding)' ~ agreed ~ '|(^|, the )House receded', []),
    ('receded', 'senate', '^Senate receded', []),
    ('disagreed', 'house', '^On motion .*\\b(disagree|insist)\\b' ~ agreed ~ '|(^|, the )House (disagreed|insisted)|^On motion .*(concur|agree) (in|to) .*portion.* Failed', []),
    ('disagreed', 'senate', '^Senate (disagree[sd] to (the )?(House [Aa]mendment|[Aa]mendments? of the House)|insist(s|ed))', []),
    ('conference_requested', 'house', '(?i)(^On motion .*|House insisted.*)(request(ed)?|agree to|ask(ed)? for) a (further )?conference', []),
    ('conference_requested', 'senate', '^Senate .*(request(s|ed)?|asks for|hold)( for)?( a)?( further)? conference', []),
    ('conference_held', none, '^Conference held', []),
    ('conference_report_filed', none, '^Conference report H.* filed', ['20900']),
    ('conference_report_agreed', 'house', '^On (agreeing to|motion to suspend the rules and agree to) the conference report' ~ agreed, ['21000']),
    ('conference_report_agreed', 'senate', '^Senate agreed to (the |further )?conference report|the conference report was agreed to', ['23000']),
    ('conference_report_rejected', 'house', '^On agreeing to the conference report Failed|^On motion to recommit .*conference' ~ agreed ~ '|^Proceedings on Conference Rept.* vacated', []),
    ('conference_report_rejected', 'senate', '^Senate (disagreed to|vitiated previous adoption of the) conference report|^Conference report disagreed to', []),

    ('cleared', none, '^Cleared for White House', []),
    ('presented', none, '^Presented to President', ['28000', 'E20000']),
    ('vetoed', none, '^(Pocket )?Vetoed by President', ['30000', '31000']),
    ('pocket_vetoed', none, '^Pocket Vetoed by President', ['30000']),
    ('override_passed', 'house', '^Two-thirds of the Members present having voted in the affirmative|objections of the President to the contrary,? notwithstanding[.,]? Passed', ['32000']),
    ('override_passed', 'senate', '^Passed Senate over veto', ['34000']),
    ('override_failed', 'house', '^Failed of passage in House over veto|objections of the President to the contrary,? notwithstanding[.,]? Failed', ['33000']),
    ('override_failed', 'senate', '^Failed of passage in Senate over veto', ['35000']),
    ('left_unsigned', none, '^Sent to Archivist of the United States unsigned', []),
    ('enacted', none, '^Became (Public|Private) Law|^Signed by President', ['36000', '41000', 'E40000']),
]) }}
{% endmacro %}
