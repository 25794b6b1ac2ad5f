"""Names in common use that the Library of Congress does not list, by a name that it does. Model-labelled."""

NICKNAMES = {
    "Contract with America Advancement Act of 1996": ("Congressional Review Act",),
    "Cuban Liberty and Democratic Solidarity (LIBERTAD) Act of 1996": ("Helms-Burton",),
    "Health Insurance Portability and Accountability Act of 1996": ("Kennedy-Kassebaum",),
    "Economic Growth and Tax Relief Reconciliation Act of 2001": ("Bush tax cuts",),
    "Bipartisan Campaign Reform Act of 2002": ("McCain-Feingold",),
    "Sarbanes-Oxley Act of 2002": ("SOX",),
    "United States Leadership Against HIV/AIDS, Tuberculosis, and Malaria Act of 2003": ("PEPFAR",),
    "Medicare Prescription Drug, Improvement, and Modernization Act of 2003": ("Medicare Part D",),
    "Supplemental Appropriations Act, 2008": ("Post-9/11 GI Bill",),
    "Emergency Economic Stabilization Act of 2008": ("TARP", "Troubled Asset Relief Program"),
    "American Recovery and Reinvestment Act of 2009": ("Recovery Act",),
    "American Clean Energy and Security Act of 2009": ("Waxman-Markey",),
    "Patient Protection and Affordable Care Act": ("Obamacare", "ACA"),
    "Veterans Access, Choice, and Accountability Act of 2014": ("Veterans Choice Act",),
    "Harry W. Colmery Veterans Educational Assistance Act of 2017": ("Forever GI Bill",),
    "Tax Cuts and Jobs Act": ("Trump tax cuts",),
    "SUPPORT for Patients and Communities Act": ("SUPPORT Act",),
    "United States-Mexico-Canada Agreement Implementation Act": ("USMCA",),
    "Infrastructure Investment and Jobs Act": ("Bipartisan Infrastructure Law",),
    "CHIPS and Science Act": ("CHIPS Act",),
}
