from django.urls import include, path, register_converter
from django.urls.converters import StringConverter

from vedaclass.rooms.views import children, desk, joining, register, rooms, screens, teams


class ScreenConverter(StringConverter):
    regex = "board|desk|hand"


register_converter(ScreenConverter, "screen")

in_a_room = [
    path("<screen:screen>/", screens.screen, name="screen"),
    path("<screen:screen>/now/", screens.snapshot, name="snapshot"),
    path("lobby/", rooms.lobby, name="lobby"),
    path("class/", rooms.choose_class, name="choose_class"),
    path("invitation/", rooms.invitation, name="invitation"),
    path("address/", rooms.address, name="address"),
    path("help/", rooms.help_page, name="help"),
    path("leave/", joining.leave, name="leave"),
    path("lock/", children.lock, name="lock"),
    path("children/", children.panel, name="panel"),
    path("children/add/", children.add, name="add"),
    path("children/admit/", children.admit, name="admit"),
    path("children/hand-over/", children.hand_over, name="hand_over"),
    path("children/<int:child>/free/", children.free, name="free"),
    path("children/<int:child>/rename/", children.rename, name="rename"),
    path("children/<int:child>/move/", children.move, name="move"),
    path("children/<int:child>/remove/", children.remove, name="remove"),
    path("children/<int:child>/bring-back/", children.bring_back, name="bring_back"),
    path("children/<int:child>/drop-answers/", children.disown, name="disown"),
    path("children/keep-answers/", children.settle, name="settle"),
    path("children/<int:child>/absent/", register.mark, name="mark"),
    path("children/<int:child>/never-came/", register.never_came, name="never_came"),
    path("attendance/", register.who_is_here, name="attendance"),
    path("seating/", register.seating_plan, name="seating"),
    path("seating/change/", register.reseat, name="reseat"),
    path("scores/", register.scores, name="scores"),
    path("phones/", register.invite_phones, name="invite_phones"),
    path("teams/undo/", teams.undo, name="undo_teams"),
    path("teams/split/", teams.split, name="split"),
    path("teams/spread-phones/", teams.spread_phones, name="spread_phones"),
    path("teams/fill/", teams.fill, name="fill"),
    path("teams/<int:team>/rename/", teams.rename, name="rename_team"),
    path("teams/<int:team>/remove/", teams.remove, name="remove_team"),
    path("pairing/offer/", desk.offer, name="offer_desk"),
    path("pairing/number/", desk.number, name="desk_number"),
    path("pairing/confirm/", desk.confirm, name="confirm_desk"),
    path("pairing/end/", desk.unpair, name="unpair"),
]

app_name = "rooms"
urlpatterns = [
    path("join/", joining.code, name="join"),
    path("join/<slug:key>/", joining.names, name="names"),
    path("desk/", desk.code, name="desk_code"),
    path("classes/<int:pk>/seating/", register.class_seating, name="class_seating"),
    path("rooms/open/", rooms.open_room, name="open"),
    path("rooms/<int:pk>/", include(in_a_room)),
]
