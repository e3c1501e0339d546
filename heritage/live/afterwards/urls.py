from django.urls import path

from heritage.live.afterwards import views

app_name = "live-report"

urlpatterns = [
    path("", views.past, name="list"),
    path("<int:lesson_id>/", views.report, name="report"),
    path("<int:lesson_id>/count/", views.count, name="count"),
    path("<int:lesson_id>/stop-counting/", views.uncount, name="stop-counting"),
    path("<int:lesson_id>/homework/", views.homework, name="homework"),
    path("<int:lesson_id>/keys/<int:step_id>/", views.correct, name="correct-key"),
    path("<int:lesson_id>/delete/", views.delete, name="delete"),
]
