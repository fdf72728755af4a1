from django.urls import path

from sheets.demo import views

root_urlpatterns = [path("demo/", views.start_demo, name="demo")]
