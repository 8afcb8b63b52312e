# shellcheck shell=bash disable=SC2154
# For recipes that need a Kubernetes cluster or a key pair. record.sh reads this file.

# key_pair NAME: a self-signed certificate for localhost, as certs/NAME.crt and certs/NAME.key.
key_pair() {
  mkdir -p certs
  openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=DNS:localhost \
    -keyout "certs/$1.key" -out "certs/$1.crt" 2>/dev/null
}

# control_plane: starts one with a tainted node, and the namespace `shop` as the default. There is no kubelet.
control_plane() {
  from_conda etcd kubernetes-server kubernetes-client kubernetes-helm
  export KUBECONFIG=$scratch/kubeconfig
  openssl genrsa -out "$scratch/sa.key" 2>/dev/null
  echo 'admin,admin,1,system:masters' >"$scratch/tokens.csv"
  (
    cd "$scratch" || exit
    kubectl config set-cluster ci --server https://127.0.0.1:6443 --insecure-skip-tls-verify
    kubectl config set-credentials ci --token admin
    kubectl config set-context ci --cluster ci --user ci --namespace shop
    kubectl config use-context ci
    cp kubeconfig admin.kubeconfig
    isolated etcd --data-dir etcd &
    isolated kube-apiserver --etcd-servers=http://127.0.0.1:2379 --bind-address=127.0.0.1 --advertise-address=127.0.0.1 \
      --endpoint-reconciler-type=none --cert-dir=certs --token-auth-file=tokens.csv --authorization-mode=RBAC \
      --service-account-issuer=https://kubernetes.default.svc --service-account-key-file=sa.key \
      --service-account-signing-key-file=sa.key --service-cluster-ip-range=10.96.0.0/16 &
    isolated timeout 120 bash -c 'until kubectl get --raw /readyz; do sleep 1; done'
    isolated kube-scheduler --kubeconfig=admin.kubeconfig --leader-elect=false --secure-port=0 &
    isolated kube-controller-manager --kubeconfig=admin.kubeconfig --leader-elect=false --secure-port=0 \
      --controllers='*,-node-lifecycle-controller' --service-account-private-key-file=sa.key &
  ) >"$scratch/control-plane.log" 2>&1
  add_namespace shop
  add_node control-plane node-role.kubernetes.io/control-plane:NoSchedule
}

add_namespace() {
  isolated kubectl create namespace "$1" >/dev/null
  isolated kubectl -n "$1" wait --for=create serviceaccount/default --timeout=120s >/dev/null
}

# add_node NAME [TAINT [MORE_CAPACITY]]: it has 4 CPUs and 16Gi, and the label `pool` with its name less any number.
add_node() {
  local room="{cpu: '4', memory: 16777216Ki, pods: '110', ${3:-}}"
  write "$scratch/node.yaml" <<END
{apiVersion: v1, kind: Node, metadata: {name: $1, labels: {pool: ${1%-[0-9]}, kubernetes.io/hostname: $1}},
 status: {capacity: $room, allocatable: $room, conditions: [{type: Ready, status: 'True'}]}}
END
  isolated kubectl create -f "$scratch/node.yaml" >/dev/null
  isolated kubectl taint node "$1" node.kubernetes.io/not-ready- ${2:+"$2"} >/dev/null
}

# deployment NAME REQUESTS [MORE_OF_THE_POD'S_SPEC]: prints its manifest.
deployment() {
  cat <<END
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: $1}
spec:
  selector: {matchLabels: {app: $1}}
  template:
    metadata: {labels: {app: $1}}
    spec: {containers: [{name: main, image: $1, resources: {limits: {$2}}}], ${3:-}}
END
}

# apply [FLAG...]: applies the manifests on standard input, outside the job's log.
apply() {
  write "$scratch/manifests.yaml"
  isolated kubectl apply -f "$scratch/manifests.yaml" "$@" >/dev/null
}

# reject_credentials: from here on, the cluster answers the job with 401.
reject_credentials() {
  kubectl config set-credentials ci --token revoked >/dev/null
}
