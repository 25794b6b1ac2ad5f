"""`python -m congress_platform` is the `congress` command."""

import sys

from congress_platform.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
