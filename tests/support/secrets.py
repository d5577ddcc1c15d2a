"""Shapes of secret, each with the marker CANARY in it, and text that must come through redaction unchanged."""

import base64
import json

from tests.support.objects import resource

KEY_LINE = "MIIEvQIBADANBgkqhkiG9w0BAQEFAASCBKcwggSjCANARYEAAoIBAQC7VJTUt9Us"
PEM = f"-----BEGIN RSA PRIVATE KEY-----\n{KEY_LINE}\n{KEY_LINE}\nCANARYq==\n-----END RSA PRIVATE KEY-----"

IN_TEXT = {
    "password with =": "connecting with password=CANARY-1 to db",
    "password with a colon": "password: CANARY hunter two",
    "password in prose": "2026-03-01 INFO admin password: xCANARY",
    "quoted, with spaces": 'msg="login" passphrase="open CANARY sesame" user=bob',
    "env assignment": "export DB_PASSWORD='CANARY;$x'",
    "env with a key suffix": "STRIPE_KEY=CANARY12345",
    "env with the word inside": "PASSWORD_FOR_DB=CANARY12345",
    "describe output": "    Environment:\n      API_TOKEN:   CANARY-3\n      SENTRY_DSN:  CANARY-4",
    "ini": "[default]\naws_secret_access_key = CANARY/K7MDENG+bPxRfiCY",
    "HCL in a frame": '│   12:     values = { password = "CANARY-5" }',
    "camel case": "adminPassword: CANARY6",
    "camel case, short": "dbPass=CANARY6",
    "JSON log": '{"level":"info","client_secret":"CANARY-7","user":"a"}',
    "JSON in a JSON log": json.dumps({"msg": json.dumps({"token": "CANARY-8", "a": 1})}),
    "Python dict": "{'api_key': 'CANARY-9', 'debug': True}",
    "Go struct": "Config{Host:db Password:CANARY10 Port:5432}",
    "XML": "<password>CANARY11</password>",
    "flag with =": "run --db-password=CANARY12 --verbose",
    "flag with a space": "kubeadm join --token CANARY.0123456789abcdef --certificate-key CANARY13",
    "flag in a YAML list": "args:\n  - --token\n  - CANARY14",
    "helm --set": "helm upgrade x --set auth.rootPassword=CANARY15,replicas=2",
    "helm --set, under any name": "helm template . --set motto=CANARY --set image.tag=1",
    "mysql -p": "mysql -h db -u root -pCANARY16 shop",
    "docker login": "docker login -u ci -p CANARY17 registry.example",
    "curl -u": "curl -s -u admin:CANARY18 https://api.example",
    "URL": "postgres://app:CANARY19@db:5432/shop",
    "URL without a user": "redis://:CANARY20@cache:6379/0",
    "URL with an at sign": "amqp://app:p@ssCANARY21@queue/vhost",
    "URL with a slash": "mongodb://app:ab/CANARY22@mongo-0:27017,mongo-1:27017/db",
    "URL with a token as user": "https://CANARY23aaaaaaaaaaaaaaaa@git.example/repo.git",
    "proxy": "HTTPS_PROXY=http://corp:CANARY24@proxy.example:3128",
    "Go DSN": "app:CANARY25@tcp(db:3306)/shop",
    "JDBC": "jdbc:postgresql://db/shop?user=a&password=CANARY26&ssl=true",
    "ADO.NET": "Server=db;User Id=sa;Pwd=CANARY27;Encrypt=true",
    "Azure storage": "AccountName=a;AccountKey=CANARY28abc+/==;EndpointSuffix=core.windows.net",
    "signed URL": "GET https://b.s3.example/o?X-Amz-Signature=CANARY29&X-Amz-Expires=60",
    "Slack webhook": "posting to https://hooks.slack.com/services/T000/B000/CANARY30",
    "bearer": "Authorization: Bearer CANARYabc",
    "basic": '"Authorization": ["Basic CANARYdXNlcjpw"]',
    "API key header": "X-Api-Key: CANARY31",
    "cookie": "Set-Cookie: sid=CANARY32; HttpOnly",
    "JWT": "got eyJhbGciOiJSUzI1NiJ9.eyJzdWIiOiJCANARY.c2lnCANARY for user",
    "AWS key id": "using AKIACANARY0123456789",
    "Google key": "key AIzaCANARY0123456789012345678901234567",
    "GitHub token": "cloning with ghp_CANARY0123456789012345678901234567",
    "GitLab token": "glpat-CANARY01234567890123",
    "Slack token": "xoxb-1234-CANARY0123456789",
    "Vault token": "renewing hvs.CANARY0123456789012345",
    "k3s token": "K10" + "ab12" * 16 + "::server:CANARY33",
    "password hash": "root:$6$salt$CANARY34abcdefgh:19000:0",
    "PEM": PEM,
    "PEM in a log with times": "\n".join(f"2026-03-01T12:00:00.1Z {line}" for line in PEM.split("\n")),
    "PEM in JSON": json.dumps({"msg": PEM}),
    "PEM without its start": f"{KEY_LINE}\nCANARYq==\n-----END RSA PRIVATE KEY-----",
    "a key's line by itself": "/" + KEY_LINE[1:],
    "base64 PEM": "data LS0tLS1CRUdJTiBSU0EgCANARY35",
    "kubeconfig": "users:\n- name: a\n  user:\n    client-key-data: CANARY36\n    token: CANARY37",
    "registry login": '{"auths":{"r.example":{"auth":"CANARY38"}}}',
    "YAML env": "env:\n- name: DB_PASSWORD\n  value: CANARY39",
    "YAML block": "password: |\n  CANARY40\n  CANARY41\nport: 1",
    "YAML block in a log with times": "2026-03-01T12:00:00Z token: |\n2026-03-01T12:00:00Z   CANARY",
    "YAML Secret": "apiVersion: v1\ndata:\n  anything: CANARY42\nkind: Secret",
    "SQL": "CREATE USER a IDENTIFIED BY 'CANARY43'",
    "redis.conf": "requirepass CANARY44",
}


def _pod(**container):
    return resource("Pod", "a", spec={"containers": [{"name": "app", **container}]})


IN_OBJECTS = {
    "Secret data": resource("Secret", "a", data={"anything": "CANARY"}, stringData={"x": "CANARY"}),
    "Secret annotation": resource("Secret", "a", annotations={"note": "CANARY"}),
    "Secret without its kind": {"kind": "SecretList", "items": [{"metadata": {"name": "a"}, "data": {"x": "CANARY"}}]},
    "last-applied copy": resource(
        "Pod", "a", annotations={"kubectl.kubernetes.io/last-applied-configuration": '{"x":"CANARY"}'}
    ),
    "env": _pod(env=[{"name": "DB_PASSWORD", "value": "CANARY"}]),
    "env, loosely named": _pod(
        env=[{"name": "SECRET_SAUCE", "value": "CANARY"}, {"name": "MAPS_KEY", "value": "CANARY"}]
    ),
    "env, opaque": _pod(env=[{"name": "UPSTREAM", "value": "zx81CANARYq77f"}]),
    "env URL": _pod(env=[{"name": "DATABASE_URL", "value": "postgres://a:CANARY@db/x"}]),
    "env JSON": _pod(env=[{"name": "CONFIG", "value": '{"db": {"password": "CANARY"}}'}]),
    "argument": _pod(args=["--password=CANARY"]),
    "argument pair": _pod(args=["--token", "CANARY", "--port", "80"]),
    "shell command": _pod(command=["sh", "-c", "PGPASSWORD=CANARY psql -h db"]),
    "probe header": _pod(readinessProbe={"httpGet": {"httpHeaders": [{"name": "X-Probe", "value": "CANARY"}]}}),
    "ConfigMap key": resource("ConfigMap", "a", data={"api-token": "CANARY"}),
    "ConfigMap file": resource("ConfigMap", "a", data={"app.ini": "theme = light\napi_key = CANARY\n"}),
    "ConfigMap binary": resource("ConfigMap", "a", binaryData={"store.p12": "CANARY"}),
    "inline Helm values": resource(
        "HelmRelease",
        "a",
        api="helm.toolkit.fluxcd.io/v2",
        spec={"values": {"auth": {"rootPassword": "CANARY", "licenseKey": "CANARY"}}},
    ),
    "inline values as text": resource(
        "Application",
        "a",
        api="argoproj.io/v1alpha1",
        spec={"source": {"helm": {"values": "auth:\n  password: CANARY\n"}}},
    ),
    "Helm parameter": resource(
        "Application",
        "a",
        api="argoproj.io/v1alpha1",
        spec={"source": {"helm": {"parameters": [{"name": "db.password", "value": "CANARY"}]}}},
    ),
    "map of secrets": resource(
        "HelmRelease", "a", api="helm.toolkit.fluxcd.io/v2", spec={"values": {"secrets": {"stripe": "CANARY"}}}
    ),
    "adminPassword": resource(
        "HCSMachine", "a", api="infrastructure.cluster.x-k8s.io/v1beta1", spec={"adminPassword": "CANARY"}
    ),
    "bootstrap file": resource(
        "KubeadmConfig",
        "a",
        api="bootstrap.cluster.x-k8s.io/v1beta1",
        spec={"files": [{"path": "/etc/x", "content": "CANARY"}]},
    ),
    "helm status": {
        "name": "a",
        "info": {"notes": "log in with CANARY", "status": "failed"},
        "config": {"x": "CANARY"},
        "manifest": "CANARY",
    },
    "Helm release record": resource(
        "ConfigMap",
        "a.v1",
        data={"release": "H4sIAAAAAAAC/" + base64.b64encode(bytes(40)).decode().rstrip("=") + "CANARY"},
    ),
}

MUST_SURVIVE = [
    'FATAL:  password authentication failed for user "ledger"',
    'Error: secret "accounts-db" not found',
    "couldn't find key password in Secret shop/db",
    "TOKEN_TTL=60",
    "not authorized to perform: eks-auth:AssumeRoleForPodIdentity on resource",
    'Get "http://169.254.170.23/v1/credentials": dial tcp 169.254.170.23:80: i/o timeout',
    "event portal.18845c3e1b0f7a2d",
    "/var/lib/kubelet/pods/volumes/projected/configuration/settings/all",
    "TOKEN_TTL=86400 PASSWORD_MIN_LENGTH=12",
    'failed to get cluster secret: secrets "prod-eu" not found',
    "failed to fetch anonymous token: unexpected status: 401 Unauthorized",
    "failed to refresh cached credentials: NoCredentialProviders: no valid providers in chain",
    "Access denied for user 'a'@'10.0.0.1' (using password: YES)",
    "invalid bearer token, service account token has expired",
    "authorization failed: no basic auth credentials",
    'secret="shop/db-credentials" reason="not found"',
    "secretName: db-credentials",
    "existingSecret: db-credentials",
    "      DB_PASSWORD:  <set to the key 'password' in secret 'db'>  Optional: false",
    "AWS_CONTAINER_AUTHORIZATION_TOKEN_FILE=/var/run/secrets/pods.eks.amazonaws.com/serviceaccount/eks-pod-identity-token",
    "AWS_CONTAINER_CREDENTIALS_FULL_URI=http://169.254.170.23/v1/credentials",
    "automountServiceAccountToken: false",
    "registry.example/shop/app@sha256:" + "0a1b" * 16,
    "https://registry.example:5000/shop/app@sha256:" + "0a1b" * 16,
    "oci://ghcr.io/shop/app:1.2.3@sha256:" + "0a1b" * 16,
    "containerd://" + "0a1b" * 16,
    "uid 3b4272a6-88ae-4df7-b50e-bed6ea420624 on v1.34.3",
    "dial tcp 10.96.0.1:443: i/o timeout",
    'Get "https://policy.platform.svc:443/validate?timeout=5s" as ops@corp.example',
    'User "system:serviceaccount:shop:external-secret" cannot list resource "secrets"',
    "arn:aws:secretsmanager:eu-west-1:1:secret:shop/db",
    "pulling registry.example/auth:1.4.2 and vault/token:2.0",
    "--token-file=/etc/token --auth-mode webhook",
    "kube.external_dns.values must not carry secrets: move them to a Secret named in values_secret.",
    "Create Secret shop/db, or refresh pull secret regcred.",
    "node(s) had untolerated taint {key: value}",
    "rpc error: code = NotFound desc = not found",
    "kubectl -n shop describe secret/db-password",
]
