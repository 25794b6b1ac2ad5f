"""Fifty laws by the names that people use, listed before the ranking was written. Model-labelled."""

LAWS = dict(
    pair.strip().split(" = ")
    for pair in """
    USA PATRIOT Act = hr3162-107; No Child Left Behind = hr1-107; Sarbanes-Oxley = hr3763-107;
    Affordable Care Act = hr3590-111; Dodd-Frank = hr4173-111; CARES Act = hr748-116; Tax Cuts and Jobs Act = hr1-115;
    First Step Act = s756-115; Every Student Succeeds Act = s1177-114; 21st Century Cures Act = hr34-114;
    FAST Act = hr22-114; USA FREEDOM Act = hr2048-114; JOBS Act = hr3606-112; STOCK Act = s2038-112;
    America Invents Act = hr1249-112; Budget Control Act = s365-112; Lilly Ledbetter = s181-111; Recovery Act = hr1-111;
    Credit CARD Act = hr627-111; Don't Ask, Don't Tell Repeal Act = hr2965-111;
    Food Safety Modernization Act = hr2751-111; Emergency Economic Stabilization Act = hr1424-110; GINA = hr493-110;
    HIPAA = hr3103-104; Defense of Marriage Act = hr3396-104; DMCA = hr2281-105; Help America Vote Act = hr3295-107;
    Homeland Security Act = hr5005-107; Bipartisan Campaign Reform Act = hr2356-107;
    Medicare Modernization Act = hr1-108; Secure Fence Act = hr6061-109; Energy Policy Act of 2005 = hr6-109;
    Pension Protection Act = hr4-109; Adam Walsh Act = hr4472-109; Fair Sentencing Act = s1789-111;
    MAP-21 = hr4348-112; WIOA = hr803-113; JASTA = s2040-114; PROMESA = s2328-114; Music Modernization Act = hr1551-115;
    VA MISSION Act = s2372-115; Great American Outdoors Act = hr1957-116;
    Families First Coronavirus Response Act = hr6201-116; TRACED Act = s151-116; MACRA = hr2-114;
    welfare reform = hr3734-104; Obamacare = hr3590-111; CAATSA = hr3364-115; Magnitsky Act = hr6156-112;
    FOSTA = hr1865-115
    """.split(";")
)
