from django.db import migrations, models

from vedaclass.school.marks import new_marks
from vedaclass.school.models import new_card_token


class Migration(migrations.Migration):
    dependencies = [("school", "0003_password_links_and_tries")]

    operations = [
        migrations.AddField(
            "schoolclass",
            "card_token",
            models.CharField(default=new_card_token, editable=False, max_length=16),
        ),
        migrations.AddField(
            "schoolclass",
            "marks",
            models.CharField(default=new_marks, editable=False, max_length=49),
        ),
        migrations.AddField(
            "pupil", "marks", models.CharField(default=new_marks, editable=False, max_length=49)
        ),
    ]
