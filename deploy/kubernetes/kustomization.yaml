# Needs a Secret named "runlore" with DATABASE_URL and the rest. See docs/deployment.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - api.yaml
  - worker.yaml
images:
  # The image that you built from the Dockerfile and pushed.
  - name: runlore
    newName: registry.example.com/runlore
    newTag: 0.1.0
