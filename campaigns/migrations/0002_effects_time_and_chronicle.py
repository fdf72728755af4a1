import campaigns.models.base
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0001_initial'),
    ]

    operations = [
        migrations.AddField(
            model_name='campaign',
            name='feeds_animals',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='campaign',
            name='imported',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='campaign',
            name='lighting',
            field=models.CharField(default='bright', max_length=6),
        ),
        migrations.AddField(
            model_name='campaign',
            name='milestones',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='campaign',
            name='next_date',
            field=models.CharField(blank=True, default='', max_length=10),
        ),
        migrations.AddField(
            model_name='campaign',
            name='next_place',
            field=models.CharField(blank=True, default='', max_length=120),
        ),
        migrations.AddField(
            model_name='campaign',
            name='next_time',
            field=models.CharField(blank=True, default='', max_length=5),
        ),
        migrations.AddField(
            model_name='campaign',
            name='reminders',
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name='campaign',
            name='since_dawn',
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='entry',
            name='lasting',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='entry',
            name='spilt',
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name='entry',
            name='wish',
            field=models.CharField(blank=True, default='', max_length=16),
        ),
        migrations.AddField(
            model_name='evening',
            name='recap',
            field=models.TextField(max_length=1600, null=True),
        ),
        migrations.AddField(
            model_name='evening',
            name='reopened',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='grant',
            name='missed_after',
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='grant',
            name='missed_since',
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name='grant',
            name='missed_until',
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='grant',
            name='rolling',
            field=models.CharField(blank=True, default='', max_length=8),
        ),
        migrations.AddField(
            model_name='grant',
            name='theme',
            field=models.CharField(blank=True, default='', max_length=8),
        ),
        migrations.AddField(
            model_name='link',
            name='made_by',
            field=models.CharField(blank=True, default='', max_length=16),
        ),
        migrations.CreateModel(
            name='SearchBlock',
            fields=[
                ('id', models.CharField(default=campaigns.models.base.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('language', models.CharField(max_length=8)),
                ('edition', models.CharField(max_length=64)),
                ('number', models.PositiveIntegerField()),
                ('text', models.TextField()),
                ('campaign', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('campaign', 'language', 'edition', 'number'), name='one_search_block')],
            },
        ),
    ]
