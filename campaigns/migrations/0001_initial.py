import campaigns.models.base
import campaigns.models.people
import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='Campaign',
            fields=[
                ('id', models.CharField(default=campaigns.models.base.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('name', models.CharField(max_length=120)),
                ('revision', models.PositiveIntegerField(default=0)),
                ('created', models.DateTimeField(default=django.utils.timezone.now)),
                ('is_demo', models.BooleanField(default=False)),
                ('day', models.PositiveIntegerField(default=1)),
                ('rations_per_day', models.PositiveSmallIntegerField(default=1)),
                ('drinks_per_day', models.PositiveSmallIntegerField(default=1)),
                ('penalty_on_player_rolls', models.BooleanField(default=True)),
                ('fall_ruling', models.CharField(default='at_zero', max_length=20)),
                ('death_ruling', models.CharField(default='failures_first', max_length=20)),
                ('medicine_ruling', models.CharField(default='scored', max_length=20)),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='RateCounter',
            fields=[
                ('key', models.CharField(max_length=100, primary_key=True, serialize=False)),
                ('count', models.PositiveIntegerField(default=0)),
                ('expires', models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name='Evening',
            fields=[
                ('id', models.CharField(default=campaigns.models.base.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('title', models.CharField(max_length=120)),
                ('notes', models.TextField(blank=True, default='')),
                ('date', models.CharField(max_length=10)),
                ('last_revision', models.PositiveIntegerField()),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Player',
            fields=[
                ('id', models.CharField(default=campaigns.models.base.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('name', models.CharField(max_length=120)),
                ('joined', models.DateTimeField(default=django.utils.timezone.now)),
                ('removed', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='players', to='campaigns.campaign')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Link',
            fields=[
                ('id', models.CharField(default=campaigns.models.base.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('role', models.CharField(max_length=20)),
                ('secret', models.CharField(default=campaigns.models.people.new_secret, max_length=64, unique=True)),
                ('sheet_id', models.CharField(blank=True, default='', max_length=16)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='links', to='campaigns.campaign')),
                ('player', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='links', to='campaigns.player')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Entry',
            fields=[
                ('id', models.CharField(default=campaigns.models.base.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('revision', models.PositiveIntegerField()),
                ('schema', models.PositiveSmallIntegerField(default=1)),
                ('at', models.DateTimeField(default=django.utils.timezone.now)),
                ('actor_id', models.CharField(max_length=16)),
                ('actor_name', models.CharField(blank=True, max_length=120)),
                ('key', models.CharField(blank=True, default='', max_length=64)),
                ('kind', models.CharField(max_length=60)),
                ('lines', models.JSONField(default=list)),
                ('dice', models.JSONField(default=list)),
                ('changes', models.JSONField(default=list)),
                ('checks', models.JSONField(default=list)),
                ('subjects', models.TextField(blank=True, default='')),
                ('audience', models.CharField(blank=True, default='', max_length=16)),
                ('group', models.CharField(blank=True, default='', max_length=16)),
                ('goes_to', models.CharField(blank=True, default='', max_length=200)),
                ('undoable', models.BooleanField(default=True)),
                ('undone_by', models.PositiveIntegerField(null=True)),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='entries', to='campaigns.campaign')),
            ],
            options={
                'indexes': [models.Index(fields=['campaign', 'key'], name='entry_by_key'), models.Index(fields=['campaign', 'actor_id', 'revision'], name='entry_by_actor')],
                'constraints': [models.UniqueConstraint(fields=('campaign', 'revision'), name='one_entry_a_revision')],
            },
        ),
        migrations.CreateModel(
            name='Grant',
            fields=[
                ('id', models.CharField(default=campaigns.models.base.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('browser', models.CharField(max_length=64)),
                ('chosen', models.DateTimeField(null=True)),
                ('last_seen', models.DateTimeField(default=django.utils.timezone.now)),
                ('seen_revision', models.PositiveIntegerField(default=0)),
                ('link', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='grants', to='campaigns.link')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('browser', 'link'), name='one_grant')],
            },
        ),
    ]
