export { type Boot, type LinkResult, probeMemoryChain } from './memory-chain/probe.ts'
