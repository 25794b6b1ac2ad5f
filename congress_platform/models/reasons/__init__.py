"""Why a bill has the chances that it has, in sentences and points."""
