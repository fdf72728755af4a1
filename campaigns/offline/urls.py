from django.urls import path

from campaigns.offline import views

urlpatterns = [
    path("manifest.webmanifest", views.manifest, name="manifest"),
    path("worker.js", views.worker, name="service-worker"),
    path("offline/", views.offline, name="offline"),
]
