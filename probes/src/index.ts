export { type Boot, type LinkResult, probeMemoryChain } from './memory-chain/probe.ts'
export { type Conversation, CUTS, measureRecall } from './recall/measure.ts'
