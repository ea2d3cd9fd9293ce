from django.urls import path

from quiz.exams import teacher_urls
from quiz.exams.views import pupils

app_name = "exams"
urlpatterns = [
    path("my/<int:pk>/", pupils.paper, name="paper"),
    path("my/<int:pk>/answers/", pupils.answers, name="answers"),
    *teacher_urls.urlpatterns,
]
