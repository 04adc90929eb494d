export * from './billed-models.ts'
export {
  defineBudget,
  deleteBudget,
  getBudget,
  knownBudgets,
  listBudgetAccounts,
  listBudgets,
} from './budgets.ts'
export * from './csv.ts'
export * from './meter.ts'
export type { Payer } from './payer.ts'
export { createPrices } from './prices.ts'
export * from './report.ts'
export { sweepReservations } from './reservations.ts'
export { createGates, type Gates } from './gates.ts'
export * from './model-load.ts'
