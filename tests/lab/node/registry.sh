#!/bin/bash
# Starts a real registry, images.corp.test, that holds only apps/web:1.9.0.
. /opt/lab/scripts/common.sh
HOST=images.corp.test ADDRESS=${NODE_IP%.*}.50 PKI=/etc/kubernetes/pki

ip addr add "$ADDRESS/32" dev eth0
echo "$ADDRESS $HOST" >>/etc/hosts
openssl req -config /dev/null -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 30 -subj /CN=$HOST \
    -addext subjectAltName=DNS:$HOST -CA $PKI/ca.crt -CAkey $PKI/ca.key -keyout /etc/registry.key -out /etc/registry.crt
cat >/etc/registry.yaml <<END
version: "0.1"
storage: {filesystem: {rootdirectory: /var/lib/registry}}
http: {addr: "$ADDRESS:443", tls: {certificate: /etc/registry.crt, key: /etc/registry.key}}
END
start registry docker-registry serve /etc/registry.yaml
await curl -fs --max-time 2 https://$HOST/v2/
ctr -n k8s.io images push $HOST/apps/web:1.9.0 registry.lab.test/apps/web:1.8.2
