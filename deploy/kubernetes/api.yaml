apiVersion: apps/v1
kind: Deployment
metadata:
  name: runlore-api
spec:
  replicas: 2
  strategy:
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  selector:
    matchLabels: { app: runlore-api }
  template:
    metadata:
      labels: { app: runlore-api }
    spec:
      terminationGracePeriodSeconds: 30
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
        - name: api
          image: runlore
          args: [api]
          envFrom:
            - secretRef: { name: runlore }
          ports:
            - { name: http, containerPort: 7411 }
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
          lifecycle:
            # The Service needs a moment to stop sending requests here.
            preStop:
              exec: { command: [sleep, '5'] }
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
  name: runlore-api
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: runlore-api }
---
apiVersion: v1
kind: Service
metadata:
  name: runlore
spec:
  selector: { app: runlore-api }
  ports:
    - { name: http, port: 80, targetPort: http }
