"""The one logger. Nothing that it is given holds note text."""

import logging

LOG = logging.getLogger("smokeext")
