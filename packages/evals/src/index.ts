export { readCases } from './cases.ts'
export { chooseRuns } from './choose-runs.ts'
export { getEval, listEvals } from './read.ts'
export { type EvalServices, type Finished, runEval, type Subject } from './run-eval.ts'
