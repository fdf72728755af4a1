from django.urls import path

from sheets.table.demo import views

urlpatterns = [path("demo/", views.start_demo, name="demo")]
