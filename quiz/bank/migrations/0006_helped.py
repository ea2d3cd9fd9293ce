from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("bank", "0005_nearly_silent_signed_in")]

    operations = [migrations.AddField("answer", "helped", models.BooleanField(default=False))]
