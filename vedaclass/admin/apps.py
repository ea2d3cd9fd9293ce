from django.apps import AppConfig


class MaterialsConfig(AppConfig):
    name = "vedaclass.admin"
    # Django's own admin has the label "admin".
    label = "materials"
