import numpy as np
import pandas as pd

from congress_platform.features.bills.signing import SIGNING_FEATURES
from congress_platform.models.bills.signing import fit_signing, signing_chance


def test_many_signers_of_one_party_draw_that_party_and_put_off_the_other():
    rates = {(1, 1): 0.02, (1, 5): 0.4, (0, 1): 0.02, (0, 5): 0.002}
    cells = pd.DataFrame(rates.keys(), columns=["same_party", "all_signers"])
    cells = cells.reindex(columns=list(SIGNING_FEATURES), fill_value=0).assign(log_time_left=6)
    past = cells.loc[cells.index.repeat(2000)].reset_index(drop=True)
    past["signed_later"] = np.concatenate([np.arange(2000) < 2000 * rate for rate in rates.values()])
    np.testing.assert_allclose(signing_chance(fit_signing(past), cells), list(rates.values()), rtol=0.25)
