from django.urls import path

from heritage.classroom.views import answering, entrance, looking_back, pools

app_name = "pupil"

urlpatterns = [
    path("", entrance.door, name="door"),
    path("class/<str:code>/", entrance.nickname, name="nickname"),
    path("leave/", entrance.leave, name="leave"),
    path("work/", answering.home, name="home"),
    path("work/<int:assignment_id>/", answering.resume, name="resume"),
    path("work/<int:assignment_id>/<int:number>/", answering.step, name="step"),
    path("work/<int:assignment_id>/marked/", looking_back.look_back, name="look-back"),
    path("work/<int:assignment_id>/practice/<int:number>/", looking_back.practise, name="practise"),
    path("throws/<int:pool_id>/", pools.take_part, name="pool"),
]
