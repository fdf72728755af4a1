"""Django's settings. Hosts configure Haversack through the environment, not in this file."""

import os

from campaigns.site import environment

YEAR = 365 * 24 * 60 * 60

DATA_DIR = environment.data_folder()
PUBLIC_URL = environment.public_url()
SECRET_KEY = environment.secret(DATA_DIR)
PASSPHRASE = os.environ.get("HAVERSACK_PASSPHRASE", "").strip()
PATIENCE = environment.patience()
DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
DEBUG = False
# A pasted character of 10 MB must reach the importer, which words its own limit.
DATA_UPLOAD_MAX_MEMORY_SIZE = 12 * 1024 * 1024

_https = PUBLIC_URL.startswith("https://")
_reloading = environment.is_reloading()

INSTALLED_APPS = ["campaigns", "sheets", "django_htmx", "django.contrib.staticfiles"]
ROOT_URLCONF = "campaigns.site.urls"
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "campaigns.web.middleware.BrowserMiddleware",
]

_loaders = [
    "django.template.loaders.filesystem.Loader",
    "django.template.loaders.app_directories.Loader",
]
_cached_loaders = [("django.template.loaders.cached.Loader", _loaders)]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [environment.ASSETS / "templates"],
        "OPTIONS": {
            "loaders": _loaders if _reloading else _cached_loaders,
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
                "campaigns.web.context.frame",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "campaigns.templatetags.haversack",
            ],
        },
    }
]

# The fingerprint names the folder, not each file, so ES modules can import their neighbours.
RELEASE = "live" if _reloading else environment.fingerprint(environment.ASSETS / "static")
STATIC_URL = f"/static/{RELEASE}/"
STATIC_ROOT = DATA_DIR / "static" / RELEASE
STATICFILES_DIRS = [environment.ASSETS / "static"]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "campaigns.site.static_files.Storage"},
}
WHITENOISE_AUTOREFRESH = WHITENOISE_USE_FINDERS = _reloading
WHITENOISE_IMMUTABLE_FILE_TEST = r"^/static/[0-9a-f]{12}/"
WHITENOISE_MAX_AGE = 0
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}

LANGUAGE_CODE = "en"
LANGUAGES = [("de", "Deutsch"), ("en", "English")]
LOCALE_PATHS = [environment.PACKAGE / "locale"]
LANGUAGE_COOKIE_AGE = YEAR
LANGUAGE_COOKIE_SAMESITE = "Lax"
TIME_ZONE = "UTC"
USE_TZ = True

# A table reaches its laptop under any name or address, and no link is mailed from the Host header.
ALLOWED_HOSTS = ["*"]
CSRF_FAILURE_VIEW = "campaigns.web.errors.csrf_failed"
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
SECURE_REFERRER_POLICY = "same-origin"
# Browsers ignore this header on plain http, and complain about it.
SECURE_CROSS_ORIGIN_OPENER_POLICY = "same-origin" if _https else None
CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = SESSION_COOKIE_SECURE = _https
SECURE_HSTS_SECONDS = YEAR if _https else 0
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if _https else None
SECURE_SSL_REDIRECT = _https
SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://") if _https else None
SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
# HSTS for subdomains and preloading bind a whole domain, so they are the host's choice.
SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "discreet": {
            "()": "campaigns.site.logs.DiscreetFormatter",
            "fmt": "%(asctime)s %(levelname)s %(name)s: %(message)s",
        }
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # Refusals and wrong links are everyday answers, not faults.
        "django.request": {"level": "ERROR"},
    },
}
