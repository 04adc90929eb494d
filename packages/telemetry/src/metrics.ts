import type { Registry } from 'prom-client'

export const METRICS_CONTENT_TYPE = 'text/plain; version=0.0.4; charset=utf-8'

/** A gauge as it stands at one scrape. */
export interface Reading {
  name: string
  help: string
  samples: [labels: Record<string, string | number>, value: number][]
}

// Node's own metrics watch the event loop and the collector, so a process has them only once.
let processMetrics: Registry | undefined

/** Prometheus text: these readings, then the process's CPU, memory and event loop. */
export async function renderMetrics(readings: Reading[]): Promise<string> {
  // Imported on first use, to keep start-up quick.
  const client = await import('prom-client')
  if (!processMetrics) {
    processMetrics = new client.Registry()
    client.collectDefaultMetrics({ register: processMetrics })
  }
  const registry = new client.Registry()
  for (const { name, help, samples } of readings.filter((each) => each.samples.length > 0)) {
    const labelNames = Object.keys(samples[0]?.[0] ?? {})
    const gauge = new client.Gauge({ name, help, labelNames, registers: [registry] })
    for (const [labels, value] of samples) gauge.set(labels, value)
  }
  return client.Registry.merge([registry, processMetrics]).metrics()
}
