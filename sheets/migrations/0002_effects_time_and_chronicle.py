import campaigns.models.base
import campaigns.models.people
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('campaigns', '0002_effects_time_and_chronicle'),
        ('sheets', '0001_initial'),
    ]

    operations = [
        migrations.AddField(
            model_name='call',
            name='attacker',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='sheets.combatant'),
        ),
        migrations.AddField(
            model_name='call',
            name='ended',
            field=models.CharField(blank=True, default='', max_length=12),
        ),
        migrations.AddField(
            model_name='call',
            name='position',
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='call',
            name='rider',
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name='characterrow',
            name='auras',
            field=models.JSONField(default=list),
        ),
        migrations.AddField(
            model_name='characterrow',
            name='choices_settled',
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name='characterrow',
            name='form_wounds',
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='characterrow',
            name='rest_on_clock',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='characterrow',
            name='reviewed',
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name='characterrow',
            name='rolled_hp',
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name='characterrow',
            name='slots_made',
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name='characterrow',
            name='stable_for',
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='characterrow',
            name='turn_marks',
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name='characterrow',
            name='waking_hours',
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='combatant',
            name='details',
            field=models.JSONField(default=None, null=True),
        ),
        migrations.AddField(
            model_name='combatant',
            name='landed',
            field=models.JSONField(default=None, null=True),
        ),
        migrations.AddField(
            model_name='combatant',
            name='origin',
            field=models.CharField(blank=True, default='', max_length=80),
        ),
        migrations.AddField(
            model_name='combatant',
            name='spent',
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name='combatant',
            name='true_form',
            field=models.JSONField(default=None, null=True),
        ),
        migrations.AddField(
            model_name='concentration',
            name='seconds_left',
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='featurerow',
            name='effects',
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name='item',
            name='effects',
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name='item',
            name='flame',
            field=models.CharField(blank=True, default='', max_length=6),
        ),
        migrations.AddField(
            model_name='item',
            name='fuel',
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AddField(
            model_name='item',
            name='magic',
            field=models.CharField(blank=True, default='', max_length=80),
        ),
        migrations.AddField(
            model_name='item',
            name='recharge',
            field=models.CharField(blank=True, default='', max_length=200),
        ),
        migrations.AddField(
            model_name='item',
            name='secret',
            field=models.CharField(blank=True, default='', max_length=16),
        ),
        migrations.AddField(
            model_name='item',
            name='spells',
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name='savedmonster',
            name='details',
            field=models.JSONField(default=None, null=True),
        ),
        migrations.AddField(
            model_name='savedmonster',
            name='origin',
            field=models.CharField(blank=True, default='', max_length=80),
        ),
        migrations.AddField(
            model_name='spellrow',
            name='effects',
            field=models.JSONField(null=True),
        ),
        migrations.AddField(
            model_name='spellrow',
            name='granted',
            field=models.BooleanField(default=False),
        ),
        migrations.CreateModel(
            name='Debt',
            fields=[
                ('id', models.CharField(default=campaigns.models.base.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('stranger', models.CharField(blank=True, default='', max_length=120)),
                ('copper', models.PositiveBigIntegerField()),
                ('reason', models.CharField(blank=True, default='', max_length=120)),
                ('position', models.PositiveIntegerField(default=0)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('creditor', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='sheets.holder')),
                ('debtor', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='sheets.holder')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Handout',
            fields=[
                ('id', models.CharField(default=campaigns.models.base.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('image', models.BinaryField()),
                ('private', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='ItemSecret',
            fields=[
                ('id', models.CharField(default=campaigns.models.base.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('truth', models.JSONField(null=True)),
                ('note', models.TextField(blank=True, default='')),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='LibraryEntry',
            fields=[
                ('id', models.CharField(default=campaigns.models.base.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('name', models.CharField(max_length=120)),
                ('position', models.PositiveIntegerField(default=0)),
                ('effects', models.JSONField(default=list)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='Note',
            fields=[
                ('id', models.CharField(default=campaigns.models.base.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('kind', models.CharField(default='note', max_length=12)),
                ('title', models.CharField(max_length=120)),
                ('aliases', models.CharField(blank=True, default='', max_length=500)),
                ('text', models.TextField(blank=True, default='', max_length=20000)),
                ('state', models.CharField(default='open', max_length=12)),
                ('audience', models.CharField(blank=True, default='', max_length=16)),
                ('author_id', models.CharField(default='gm', max_length=16)),
                ('picture_id', models.CharField(blank=True, default='', max_length=16)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='RecapLink',
            fields=[
                ('id', models.CharField(default=campaigns.models.base.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('evening_id', models.CharField(max_length=16, unique=True)),
                ('secret', models.CharField(default=campaigns.models.people.new_secret, max_length=64, unique=True)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='RuleFile',
            fields=[
                ('id', models.CharField(default=campaigns.models.base.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('name', models.CharField(max_length=120)),
                ('language', models.CharField(max_length=2)),
                ('part', models.CharField(max_length=20)),
                ('count', models.PositiveIntegerField(default=0)),
                ('texts_id', models.CharField(max_length=16)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='RuleTexts',
            fields=[
                ('id', models.CharField(default=campaigns.models.base.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('revision', models.PositiveIntegerField(default=0)),
                ('passages', models.JSONField(default=dict)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
            ],
            options={
                'abstract': False,
            },
        ),
        migrations.CreateModel(
            name='RunningEffect',
            fields=[
                ('id', models.CharField(default=campaigns.models.base.new_id, editable=False, max_length=16, primary_key=True, serialize=False)),
                ('source', models.CharField(blank=True, default='', max_length=120)),
                ('position', models.PositiveIntegerField(default=0)),
                ('group', models.CharField(blank=True, default='', max_length=16)),
                ('effect', models.JSONField()),
                ('seconds_left', models.PositiveIntegerField(default=0)),
                ('concentration', models.BooleanField(default=False)),
                ('campaign', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to='campaigns.campaign')),
                ('caster', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='sheets.holder')),
                ('combatant', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='sheets.combatant')),
                ('holder', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='+', to='sheets.holder')),
            ],
            options={
                'abstract': False,
            },
        ),
    ]
