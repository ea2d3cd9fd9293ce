from django.urls import path

from quiz.editor import exam_keys, mending, views

app_name = "editor"
urlpatterns = [
    path("<int:pk>/", views.question_page, name="question"),
    path("import/<slug:token>/<slug:name>/mend/", mending.mend, name="mend"),
    path("picture/", views.picture, name="picture"),
    path("sets/<int:pk>/new/", views.new_question, name="new"),
    path("sets/<int:pk>/preview/", views.preview, name="preview"),
    path("tests/<int:pk>/<int:number>/", exam_keys.mend_key, name="exam_key"),
]
