apiVersion: apps/v1
kind: Deployment
metadata:
  name: runlore-worker
spec:
  replicas: 2
  strategy:
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  selector:
    matchLabels: { app: runlore-worker }
  template:
    metadata:
      labels: { app: runlore-worker }
      annotations:
        prometheus.io/scrape: 'true'
        prometheus.io/port: '7412'
    spec:
      # Longer than RUNLORE_DRAIN_SECONDS, so that it hands its runs over before it is killed.
      terminationGracePeriodSeconds: 35
      automountServiceAccountToken: false
      # Otherwise each Service adds variables, and those of ours would start with RUNLORE_.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        seccompProfile: { type: RuntimeDefault }
      initContainers:
        # Migrations take a lock, so every pod may try. On a current schema it changes nothing.
        - name: migrate
          image: runlore
          args: [migrate]
          envFrom:
            - secretRef: { name: runlore }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
      containers:
        - name: worker
          image: runlore
          args: [worker]
          envFrom:
            - secretRef: { name: runlore }
          env:
            - { name: RUNLORE_WORKER_PORT, value: '7412' }
          ports:
            - { name: http, containerPort: 7412 }
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 60
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            timeoutSeconds: 3
          resources:
            requests: { cpu: 500m, memory: 256Mi }
            limits: { memory: 1Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: runlore-worker
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: runlore-worker }
