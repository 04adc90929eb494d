// The names that an excerpt in the docs may use without declaring them. A block that has an import or
// an export of its own is a whole file, and is given none of these.
import type { useChat } from '@ai-sdk/react'
import type { ToolDefinition } from 'runlore'
import type { RunloreClient, SessionRef } from 'runlore/client'
import type { TestRunlore } from 'runlore/testing'

export { defineConfig, defineTool } from 'runlore'
export { callTool, scriptedModel } from 'runlore/testing'
export { z } from 'zod'

export declare const runlore: RunloreClient
export declare const session: SessionRef
export declare const chat: ReturnType<typeof useChat>

export declare const client: TestRunlore['client']
export declare const advance: TestRunlore['advance']
export declare const assert: Record<'equal' | 'deepEqual', (got: unknown, wanted: unknown) => void>

// The reader's own.
export declare const addToCart: ToolDefinition<{ sku: string }>
export declare const user: { id: string; plan: string; token: string }
export declare function pay(amount: number): Promise<string>
