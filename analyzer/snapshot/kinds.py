"""Built-in kinds that need little beyond their fields."""

from analyzer.snapshot.resource import Resource


class Namespace(Resource):
    kind = "Namespace"


class ConfigMap(Resource):
    kind = "ConfigMap"


class Secret(Resource):
    """Usually known only by name, type and age."""

    kind = "Secret"


class ServiceAccount(Resource):
    kind = "ServiceAccount"


class ResourceQuota(Resource):
    kind = "ResourceQuota"


class PersistentVolumeClaim(Resource):
    kind = "PersistentVolumeClaim"


class PersistentVolume(Resource):
    kind = "PersistentVolume"


class StorageClass(Resource):
    kind, group = "StorageClass", "storage.k8s.io"


class ValidatingWebhookConfiguration(Resource):
    kind, group = "ValidatingWebhookConfiguration", "admissionregistration.k8s.io"


class MutatingWebhookConfiguration(Resource):
    kind, group = "MutatingWebhookConfiguration", "admissionregistration.k8s.io"
