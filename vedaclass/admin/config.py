from django.contrib.admin.apps import AdminConfig


class MaterialsAdminConfig(AdminConfig):
    default_site = "vedaclass.admin.site.MaterialsSite"
