"""What a title is about: an issue that divides the parties, or routine business. Both lists are model-written.

A bill with two signers says little by its signatures, and a regression on words gives "abortion" no more weight than
the forty words around it. Many issues divide only one way: a Republican's bill on aliens is a party's position, and a
Democrat's on renewable energy often is not.
"""

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

_UNDO = r"(?:repeal\w*|abolish\w*|terminat\w+|eliminat\w+|defund\w*|nullify\w*|rescind\w*|dismantl\w+)"
_CURB = (
    rf"(?:{_UNDO}|(?:prohibit|prevent|limit|restrict|delay|block|suspend|withh[oe]ld|den[yi])\w*|ba[nr]\b)"
)

OF_EITHER_PARTY = {
    "abortion": (
        r"abortion|unborn|fet(?:al tissue|us)|pro-life|right to life|life (?:at conception|begins)"
        r"|planned parenthood"
        r"|reproductive (?:health|right|freedom|choice|care)|contracepti|family planning|roe v"
        r"|born[- ]alive|embryo|mifepristone|pregnancy (?:resource |care )?center"
    ),
    "guns": (
        r"firearm|(?:hand|shot|machine ?)guns?\b|guns\b"
        r"|gun (?:viol|safe|contr|show|own|traff|buy|confis|right|free|law|sale|deal|purch|regis)"
        r"|ammunition|second amendment|assault weapon|semi-?automatic|silencer|concealed carry|bear arms"
        r"|rifles|(?:a|any) rifle|stand your ground"
    ),
    "sexuality and gender": (
        r"sexual orientation|gender[- ](?:identity|transition|affirming|ideology)|transgender|lgbt"
        r"|same[- ]sex|biological (?:sex|male)|conversion therapy|(?:defense|definition) of marriage"
        r"|relating to marriage|domestic partner|sex[- ]reassignment"
        r"|(?:women|girls).{0,12} sports|(?:abstinence|sexual risk avoidance) education|sex ed"
    ),
    "the Affordable Care Act": (
        r"affordable care act|obamacare|ppaca\b|(?:employer|individual|insurance) mandate"
        r"|health care and education reconciliation|mandate to purchase|health care law\b"
        r"|health benefit exchange|(?:through|on) an exchange|exchange health|medicaid expansion"
        r"|public (?:health insurance )?option|short-term,? limited[- ]duration"
    ),
    "unions": (
        r"national labor relations|labor (?:union|organization)|collective(?:ly)? bargain"
        r"|right[- ]to[- ]work|davis-bacon|prevailing wage|project labor|national mediation board"
        r"|union (?:dues|member|official|time)|official time|right to (?:organize|strike)|striking workers"
        r"|labor relations of|labor movement"
    ),
    "the minimum wage": r"minimum wage|living wage",
    "climate": (
        r"climate (?:change|crisis|emergency|system|risk|justice|polic)|global warming|greenhouse gas"
        r"|carbon (?:tax|fee|pollution|price|emission|dioxide emission)|emissions of carbon|low[- ]carbon"
        r"|cap[- ]and[- ]|paris (?:climate )?(?:agreement|accord)|green new deal|social cost of"
        r"|net[- ]zero"
    ),
    "elections": (
        r"vot(?:er|ing) (?:id|registration|rights|suppression|by mail)|condition of voting|vote by mail"
        r"|electoral college|redistricting|early voting|absentee ballot|ballot harvest|ranked[- ]choice"
        r"|right to vote|citizens united|public financing of|campaign (?:finance|contribution|expenditure)"
        r"|political (?:activit|expenditure|spending)|independent expenditure"
        r"|expenditures intended to affect elections|proof of (?:united states )?citizenship"
        r"|national voter registration act|financing of (?:\w+ )?elections|political contributions"
        r"|filibuster|limits on contributions|election integrity"
    ),
    "the estate tax": r"estate (?:and (?:gift|generation-skipping) )?(?:transfer )?tax|death tax",
    "the consumer bureau": r"bureau of consumer financial|consumer financial protection|dodd-frank",
    "Guantanamo": r"guantanamo",
    "net neutrality": r"net(?:work)? neutrality|open internet|fairness doctrine",
    "the courts": (
        r"(?:limit|remove) the jurisdiction of (?:the )?(?:federal|supreme)"
        r"|number of (?:associate )?justices|supreme court (?:ethics|term|justices)"
        r"|justices of the supreme|(?:nationwide|national) injunction"
    ),
    "regulation": r"disapproval under chapter 8",
    "home rule": r"admission of the state of|statehood for|district of columbia (?:home rule|council)",
    "a President": (
        r"(?:president|former president) (?:\w+\.? ){0,2}(?:trump|obama|biden)|(?:trump|obama|biden) administration"
        r"|impeachment|emoluments|january 6(?:th|, 2021)|insurrection|department of government efficiency"
    ),
}
OF_REPUBLICANS = {
    "immigration": (
        r"(?:illegal|unlawful|unauthorized|criminal|undocumented|inadmissible|deportable)\w* "
        r"(?:\w+ )?(?:aliens?|immigra|presen|border|entry|reentry|noncitizen)"
        r"|aliens? (?:who|unlawfully|convicted|not lawfully)|sanctuary (?:cit|jurisdiction|polic|state)"
        r"|e-verify|amnesty|deport|asylum|border (?:wall|fence|barrier)|(?:southern|southwest) border"
        r"|secure the border|(?:citizens|citizenship)(?: of the united states)? at birth|birthright"
        r"|diversity (?:immigrant|visa)|deferred action|family-sponsored|refugee (?:resettle|admission)"
        r"|official language|not citizens|non-?citizens?\b|parole (?:of|authority)"
        r"|immigration (?:law|enforcement|detainer|status)|unaccompanied alien|migrant protection"
        r"|lawfully present|(?:vetting|screening|admission) of refugees|security .{0,50}refugees"
    ),
    "regulation": (
        r"regulatory (?:impact|burden|accountability|budget|cost|freeze|flexibility|overreach|moratorium)"
        r"|(?:major|midnight|agency) rule"
        r"|(?:moratorium on|sunset\w*|costs? of) (?:\w+ ){0,3}(?:regulations|rules)|no force or effect"
        r"|congressional disapproval|disapproving (?:a|the) rule|judicial deference"
        r"|moratorium on regulatory|authority .{0,50}to issue regulations"
        r"|termination of federal regulations"
        rf"|{_CURB}.{{0,80}}(?:(?:final|proposed) rule|rule (?:entitled|submitted|issued|relating)|executive order)"
    ),
    "the environment": (
        rf"{_CURB}.{{0,80}}(?:environmental protection agency|national monument|endangered species"
        r"|regulation of|clean air act|electric vehicle)"
        r"|clean air act to (?:delay|prohibit|limit|exclude|repeal|provide that)"
        r"|waters of the united states|delist|endangered species act of 1973 to|keystone (?:xl|pipeline)"
        r"|coastal plain|hydraulic fracturing"
        r"|oil and (?:natural )?gas (?:leas|explor|operat|develop|produc)"
        r"|domestic (?:coal|energy production)|exempt.{0,80}national environmental policy|antiquities act"
        r"|ozone|sell certain federal lands|gas stove|inflation reduction act"
        rf"|{_CURB}.{{0,80}}(?:energy (?:conservation|efficiency)|fuel economy|emissions?) standard"
    ),
    "cutting programs": (
        rf"^(?:a bill )?to (?:amend .{{5,70}} to )?{_UNDO}(?: \w+){{0,3}} (?:the )?(?:[\w']+ ){{0,5}}"
        r"(?:department|agency|administration|commission|corporation|bureau|office|programs?"
        r"|endowment|board|fund|funding|funds|subsid\w+)\b"
        r"|(?:prohibit|limit)\w* (?:the )?(?:use|availability|provision|expenditure) of (?:\w+ ){0,2}funds"
        r"|prohibit (?:any )?(?:federal|appropriated|taxpayer) fund|prohibit funds|across-the-board"
        r"|rescissions? of|rescind (?:\w+ ){0,3}(?:funds|amounts|balances)|public broadcasting"
        r"|national public radio|reduc\w+ (?:in )?the number of federal employees"
        r"|(?:reduce|cap|limit) (?:\w+ ){0,2}spending|spending reductions|through attrition"
        r"|freeze on the pay|pay freeze"
    ),
    "the budget": (
        r"balanc\w+ (?:the )?(?:federal )?budget|(?:public )?debt (?:limit|ceiling)"
        r"|statutory (?:debt )?limit|spending limit|entitlement spending"
        r"|dynamic (?:economic|scoring|analysis)"
    ),
    "welfare": (
        r"work requirement|drug (?:testing|screening).{0,80}(?:assistance|compensation|benefits)"
        r"|supplemental nutrition.{0,80}(?:photo|identification)|means-tested|able-bodied"
        r"|block grants? (?:to|for) (?:the )?states|fail a drug test|categorical eligibility"
    ),
    "schools": (
        r"school choice|parental choice|education (?:savings account|freedom|voucher)"
        r"|opportunity scholarship|common core|academic content standards|parents'? bill of rights"
        rf"|{_CURB}.{{0,60}}(?:student loan (?:forgiveness|cancel)|cancel\w+ (?:\w+ ){{0,2}}student loan)"
    ),
    "religion": (
        r"conscience (?:protection|right)|rights? of conscience|religious (?:exemption|objection)"
        r"|religious (?:or|and) moral|johnson amendment|school prayer|ten commandments|voluntary prayer"
        r"|prayer (?:at|in) (?:public )?school"
    ),
    "the United Nations": (
        rf"(?:{_CURB}|\bend\b|withdraw\w*).{{0,80}}(?:united nations|world health organization)"
        r"|international criminal court|arms trade treaty|(?:withhold|prohibit).{0,40}contributions to"
    ),
    "the states' powers": (
        r"tenth amendment|10th amendment|states the right to repeal|sixteenth (?:article of )?amendment"
        r"|national sales tax|flat tax|2001 and 2003 tax"
    ),
    "lawsuits": r"malpractice (?:claim|lawsuit|liabilit|reform)|liability system|frivolous|lawsuit abuse",
    "the IRS": rf"{_CURB}.{{0,60}}(?:internal revenue service|\birs\b)",
    "race and diversity": (
        r"critical race|diversity, equity|dei\b|esg\b|environmental, social|woke\b|racial preference"
        r"|affirmative action|disparate impact|affirmatively furthering"
    ),
    "policing": r"defund\w* (?:the )?police|cashless bail|antifa\b",
    "mandates": r"(?:vaccin\w+|mask) (?:mandate|requirement|passport)|requir\w+ .{0,40}covid.19 vaccin",
}
OF_DEMOCRATS = {
    "immigration": (
        r"(?:immigration|immigrant) (?:detention|detainee|enforcement|system|reform|court|proceeding)"
        r"|unaccompanied (?:alien )?(?:child|minor)|asylum|deferred action|temporary protected status"
        r"|dream(?:ers| act)|cancellation of removal|removal proceedings|border wall"
        r"|family (?:unity|separation|reunification)|separat\w+ (?:of )?(?:children|families)"
        r"|customs enforcement|(?:treatment|detention|repatriation) of (?:certain )?aliens|detained aliens"
        r"|undocumented|public charge|path(?:way)? to citizenship|refugee admissions"
    ),
    "taxes": (
        r"tax (?:haven|shelter|loophole|avoidance|expenditures)|loopholes?\b.{0,40}tax|carried interest"
        r"|surtax|inverted (?:domestic )?corporation|corporate inversion|millionaire|billionaire"
        r"|high-income|wealth tax|fair share|windfall profit|executive compensation"
        r"|excessive (?:\w+ )?(?:compensation|remuneration)|personal service income"
        r"|(?:impose|establish) an? (?:\w+ ){0,2}tax on|increase the (?:\w+ ){0,3}(?:tax rate|rate of tax)"
        r"|stock buyback|(?:deny|disallow) (?:a |the |any )?(?:tax )?deduction"
    ),
    "fossil fuels": (
        r"fossil[- ](?:fuel|energy|infra)"
        rf"|{_CURB}.{{0,80}}(?:oil (?:and|or) (?:natural )?gas|drilling|oil compan|coal\b)|big oil"
        r"|integrated oil|hydraulic fracturing|arctic (?:national wildlife )?refuge|coastal plain"
        r"|mountaintop|renewable (?:electricity|portfolio|energy) standard|environmental justice"
        r"|zero-emission|red rock canyons"
    ),
    "health insurance": (
        r"single[- ]payer|medicare for all|health (?:insurance |care )?(?:coverage )?for all"
        r"|universal health|right .{0,50}to health care|negotiat\w+ .{0,40}(?:drug )?prices"
        r"|medicare buy-in|buy in ?to medicare|increases in premium rates"
    ),
    "workers": (
        r"paid (?:family|sick|parental|medical|leave)|equal pay|paycheck fairness"
        r"|wage (?:theft|discrimination)|payment of wages on the basis|occupational safety and health act"
        r"|full employment|jobs? guarantee|overtime (?:threshold|protection)"
        r"|(?:forced|mandatory|predispute) arbitration|with respect to arbitration|workers' rights"
        r"|work schedules|rights of (?:all )?workers"
    ),
    "lending": (
        r"usury|glass-steagall|too big to fail|(?:cancel|forgive) .{0,30}student (?:loan|debt)"
        r"|tuition-free|debt-free|(?:interest )?rate cap"
    ),
    "policing": (
        r"racial (?:profiling|justice|equity)|reparation|death penalty|qualified immunity|cash bail"
        r"|money bail|private prison|police (?:misconduct|brutality|accountability)|systemic racism"
        r"|black lives|confedera(?:te|cy)\b|white supremac"
    ),
}
ROUTINE = (
    r"veteran|servicemember|members? of the (?:armed forces|national guard|reserve)|gold star|purple heart"
    r"|medal of honor|technical (?:correction|amendment)|land exchange"
    r"|exchange of (?:certain )?(?:\w+ )?land|convey(?:ance)?\b|boundary of|into trust"
    r"|special resource study|feasibility|national (?:historic|heritage|memorial)"
    r"|(?:submit|conduct|require) (?:to congress )?an? (?:\w+ )?(?:report|study|assessment|review)"
    r"|comptroller general|awareness|cancer|disease|autism|alzheimer|opioid|overdose|suicide|elder abuse"
    r"|human trafficking|sex trafficking|child (?:abuse|pornography|exploitation)"
    r"|missing (?:children|persons)|identity theft|cybersecurity|first responder"
    r"|small business administration|small business act|homeland security act of 2002"
    r"|transportation security|federal emergency management|coast guard|anniversary|mourning|commemorat"
    r"|^(?:a bill )?for the relief of|suspend temporarily the duty"
)


def _mentions(titles: pd.Series, phrases: str) -> np.ndarray:
    """A phrase must begin a word: there is no "reparation" in "preparation"."""
    found = pc.match_substring_regex(pa.array(titles, pa.string()), rf"\b(?:{phrases})")
    return np.asarray(found.fill_null(False))


def party_issues(titles: pd.Series, lead: np.ndarray) -> pd.Series:
    """The first issue that makes each title a position of the party behind it, if any does."""
    found, titles = np.full(len(titles), None), titles.astype("str").str.lower()
    for issues, is_own in (
        (OF_DEMOCRATS, lead < 0),
        (OF_REPUBLICANS, lead > 0),
        (OF_EITHER_PARTY, lead != 0),
    ):
        if is_own.any():
            for name, phrases in reversed(issues.items()):
                found[is_own & _mentions(titles, phrases)] = name
    return pd.Series(found, titles.index, "str")


def is_routine(titles: pd.Series) -> np.ndarray:
    return _mentions(titles.astype("str").str.lower(), ROUTINE)
