export const DEMO_LABEL = '[demo model: fixed rules, not an LLM]'
