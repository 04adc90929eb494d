// The config of a worker that is a process of its own.
import { fetchTool } from './support.ts'

export default {
  agents: { assistant: { tools: ['fetch'], maxSteps: 600, memory: false } },
  tools: { fetch: fetchTool(20_000) },
}
