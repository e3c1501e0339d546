from django.urls import include, path

from heritage.live.views import door, leader, people, phone, starting

app_name = "live"

for_phones = [
    path("screen/<str:key>/<int:version>/", phone.shared_screen, name="screen"),
    path("<str:code>/", phone.phone, name="phone"),
    path("<str:code>/door/", door.door, name="door"),
    path("<str:code>/leave/", door.leave, name="leave"),
]
for_teachers = [
    path("", starting.choose, name="start"),
    path("new/<uuid:key>/", starting.set_up, name="set-up"),
    path("<str:code>/projector/", leader.projector, name="projector"),
    path("<str:code>/remote/", leader.remote, name="remote"),
    path("<str:code>/people/", people.people, name="people"),
    path("<str:code>/pair/", people.pair, name="pair"),
    path("<str:code>/pair/<str:key>/", people.private_link, name="private-link"),
]
urlpatterns = [
    path("join/live/", include(for_phones)),
    path("teach/live/", include(for_teachers)),
]
