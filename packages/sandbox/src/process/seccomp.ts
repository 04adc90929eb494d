// System calls that the code is refused: those that hold memory which no process is charged for,
// and wide parts of the kernel that a script has no need of. Numbers for x64, then arm64.
const REFUSED = {
  memfd_create: [319, 279],
  memfd_secret: [447, 447],
  shmget: [29, 194],
  msgget: [68, 186],
  semget: [64, 190],
  io_uring_setup: [425, 425],
  bpf: [321, 280],
  perf_event_open: [298, 241],
  userfaultfd: [323, 282],
  add_key: [248, 217],
  request_key: [249, 218],
  keyctl: [250, 219],
  ptrace: [101, 117],
} as const

const ARCHITECTURES: Record<string, { audit: number; column: 0 | 1 }> = {
  x64: { audit: 0xc000003e, column: 0 },
  arm64: { audit: 0xc00000b7, column: 1 },
}

const [LOAD, IF_EQUAL, IF_AT_LEAST, RETURN] = [0x20, 0x15, 0x35, 0x06]
const [ALLOW, ENOSYS] = [0x7fff0000, 0x00050026]
const X32_CALLS = 0x40000000

function instruction(code: number, value: number, skipIfTrue = 0, skipIfFalse = 0): Buffer {
  const bytes = Buffer.from([code, 0, skipIfTrue, skipIfFalse, 0, 0, 0, 0])
  bytes.writeUInt32LE(value, 4)
  return bytes
}

/** A classic BPF program, as bubblewrap reads it. Undefined on other processors. */
export function seccompFilter(): Buffer | undefined {
  const architecture = ARCHITECTURES[process.arch]
  if (!architecture) return undefined
  const refuse = instruction(RETURN, ENOSYS)
  return Buffer.concat([
    instruction(LOAD, 4),
    instruction(IF_EQUAL, architecture.audit, 1),
    refuse,
    instruction(LOAD, 0),
    instruction(IF_AT_LEAST, X32_CALLS, 0, 1),
    refuse,
    ...Object.values(REFUSED).flatMap((numbers) => [
      instruction(IF_EQUAL, numbers[architecture.column], 0, 1),
      refuse,
    ]),
    instruction(RETURN, ALLOW),
  ])
}
