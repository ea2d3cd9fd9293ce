from django.contrib.admin.apps import AdminConfig


class MaterialsAdminConfig(AdminConfig):
    default_site = "vedaclass.office.site.MaterialsSite"
