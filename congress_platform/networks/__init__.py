"""Who leads, who follows and who pays: cosponsorship, committees and money."""
