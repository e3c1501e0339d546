from typing import Any

from axes.handlers.proxy import AxesProxyHandler
from axes.models import AccessAttempt
from django.apps import apps
from django.conf import settings
from django.core.management import call_command
from django.core.management.base import BaseCommand
from django.db import transaction
from django.utils import timezone

from heritage.tasks import workers
from heritage.upkeep.erasing import empty_the_log

SIGN_IN_LOG_DAYS = 30


class Command(BaseCommand):
    help = "Delete expired games, sessions and the like. `serve` does this every hour."
    requires_system_checks = ()

    def handle(self, *args: Any, verbosity: int, **options: Any) -> None:
        call_command("clearsessions")
        AxesProxyHandler.reset_logs(age_days=SIGN_IN_LOG_DAYS)
        cooled_off = timezone.now() - settings.AXES_COOLOFF_TIME
        AccessAttempt.objects.filter(attempt_time__lt=cooled_off).delete()
        # One of our models joins in by giving its default manager an `expired()`.
        for model in apps.get_models():
            expired = getattr(model._default_manager, "expired", None)
            if expired and model._meta.app_label.startswith("troxua_"):
                _, deleted = expired().delete()
                if verbosity:
                    self.stdout.write(f"{model._meta.label}: {deleted.get(model._meta.label, 0)}")
        transaction.on_commit(empty_the_log)
        # A site whose cron has no `run_tasks` still takes up interrupted work every hour.
        transaction.on_commit(workers.wake_all)
