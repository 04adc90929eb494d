export * from './call-tool.ts'
export * from './tool.ts'
export * from './validator.ts'
export * from './outbound/index.ts'
