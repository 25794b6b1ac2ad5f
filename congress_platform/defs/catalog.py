"""Every asset that is made from the marts, and every table."""

from congress_platform.defs.assets import evaluation, features, forecasts, models, site, studies
from congress_platform.defs.table_assets import TableAsset

TABLE_ASSETS = [
    asset
    for module in (features, models, forecasts, evaluation, site, studies)
    for asset in vars(module).values()
    if isinstance(asset, TableAsset)
]
MAKERS = {name: asset for asset in TABLE_ASSETS for name in asset.assets}
TABLES = {table.name: table for asset in TABLE_ASSETS for table in asset.tables}
