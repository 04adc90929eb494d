import { expect, test } from 'vitest'
import type { JsonObject } from './fields.ts'
import { spacesFor, spaceTemplateSchema } from './space-names.ts'

test.for<[string[], JsonObject, string[]]>([
  [['help', 'help-{{ context.org.id }}'], { org: { id: 'a' } }, ['help', 'help-a']],
  [['help', 'help-{{context.org}}'], {}, ['help']],
  [['{{context.a}}:{{context.b}}'], { a: 'x-y', b: 'z' }, ['x-y:z']],
  [['{{context.a}}-{{context.b}}'], { a: 'x', b: 'y-z' }, []],
  [['{{context.a}}', '{{context.b}}'], { a: 'x', b: 'x' }, ['x']],
  [['t-{{context.a}}', 't-{{context.a}}-staff'], { a: 'x-staff' }, ['t-x-staff-staff']],
  [['{{context.a}}::{{context.b}}'], { a: 'x:', b: 'y' }, []],
  [['{{context.a}}::{{context.b}}'], { a: 'x', b: ':y' }, []],
  [['{{context.a}}::{{context.b}}'], { a: 'x:x', b: 'y' }, ['x:x::y']],
  [['u-{{context.a}}', '{{context.a}}-v'], { a: 'x-v' }, ['x-v-v']],
  [['t-{{context.constructor}}'], {}, []],
])('%j with %j gives %j', ([templates, context, names]) => {
  expect(spacesFor(templates, context)).toEqual(names)
})

test.for(['{{tenant}}', '{{state.tenant}}', 'a{{context.a', '{{context.a}}{{context.b}}', ''])(
  '"%s" is refused',
  (template) => expect(spaceTemplateSchema.safeParse(template).success).toBe(false),
)
