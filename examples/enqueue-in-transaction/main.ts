// An order and the run that confirms it are committed together, or not at all.
// With Runlore running on the same DATABASE_URL: `node main.ts`.
import postgres from 'postgres'

const sql = postgres(process.env.DATABASE_URL ?? '', { onnotice: false })
await sql`create table if not exists example_orders (id serial primary key, item text not null)`

async function placeOrder(userId: string, item: string, isPaid: boolean): Promise<string> {
  return sql.begin(async (transaction) => {
    const [order] = await transaction<
      [{ id: number }]
    >`insert into example_orders (item) values (${item}) returning id`
    const request = {
      agent: 'demo',
      userId,
      input: `Confirm my order of ${item}.`,
      idempotencyKey: `order-${order.id}`,
    }
    const [run] = await transaction<
      [{ id: string }]
    >`select runlore.enqueue_run(${sql.json(request)}) as id`
    if (!isPaid) throw new Error('The card was declined, so there is no order and no run.')
    return run.id
  })
}

console.log('Accepted the run', await placeOrder('ada', 'walking boots', true))
await placeOrder('ada', 'a tent', false).catch((error: Error) => console.log(error.message))
await sql.end()
