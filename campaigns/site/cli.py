"""The `haversack` command, which `manage.py` runs too."""

import os

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "campaigns.site.settings"
    execute_from_command_line()
