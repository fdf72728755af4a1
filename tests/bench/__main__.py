import os
from contextlib import suppress
from importlib import import_module

import django

os.environ.pop("DATABASE_URL", None)
os.environ["DJANGO_SETTINGS_MODULE"] = "campaigns.site.settings"
django.setup()

# A thousand streams need more open files than a shell usually allows. Windows has no such limit.
with suppress(ImportError, ValueError):
    limits = import_module("resource")
    limits.setrlimit(limits.RLIMIT_NOFILE, (4096, limits.getrlimit(limits.RLIMIT_NOFILE)[1]))

import_module("tests.bench.report").run()
