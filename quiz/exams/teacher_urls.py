from django.urls import path

from quiz.exams.views import marking, marks, watching

urlpatterns = [
    path("<int:pk>/", watching.watch, name="watch"),
    path("<int:pk>/pupils/", watching.pupils, name="pupils"),
    path("<int:pk>/terms/", watching.terms, name="terms"),
    path("<int:pk>/state/<slug:step>/", watching.change_state, name="state"),
    path("<int:pk>/questions/", marking.questions, name="questions"),
    path("<int:pk>/questions/<int:number>/", marking.one_question, name="marking"),
    path("<int:pk>/questions/<int:number>/verdict/", marking.verdict, name="verdict"),
    path("<int:pk>/marks/", marks.marks, name="marks"),
    path("<int:pk>/marks/scale/", marks.scale, name="scale"),
    path("<int:pk>/marks/excel/", marks.excel, name="excel"),
    path("<int:pk>/marks/<int:pupil>/", marks.pupils_paper, name="pupils_paper"),
    path("<int:pk>/print/", marks.print_test, name="print"),
    path("answers/<int:pk>/", marking.find_answer, name="find_answer"),
]
