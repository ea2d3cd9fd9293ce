"""What the toolbar's scripts ask of the server. A refusal is answered as `problem`."""

from django import forms
from django.http import HttpRequest, JsonResponse
from django.views.decorators.http import require_POST, require_safe

from vedaclass.pictures.fields import PictureField
from vedaclass.richfield.validators import problems_in
from vedaclass.richtext import markup
from vedaclass.richtext.html import as_html
from vedaclass.richtext.text import with_pasted_tex
from vedaclass.school.access import teachers_only
from vedaclass.ui.jinja import picture_url


class InlinePictureForm(forms.Form):
    picture = PictureField(required=True)


@teachers_only
@require_safe
def draw(request: HttpRequest) -> JsonResponse:
    """A formula or a picture as pupils will see it."""
    mark = request.GET.get("mark", "")
    if found := problems_in(mark):
        return JsonResponse({"problem": " ".join(found)})
    return JsonResponse({"html": as_html(mark, picture_url)})


@teachers_only
@require_POST
def paste(request: HttpRequest) -> JsonResponse:
    return JsonResponse({"marks": with_pasted_tex(request.POST.get("text", ""))})


@teachers_only
@require_POST
def picture(request: HttpRequest) -> JsonResponse:
    form = InlinePictureForm(request.POST, request.FILES)
    if form.is_valid():
        return JsonResponse({"marks": markup.picture(form.cleaned_data["picture"])})
    return JsonResponse({"problem": form.errors["picture"][0]})
