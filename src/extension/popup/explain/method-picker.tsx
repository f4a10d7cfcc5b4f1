import { METHODS, type Method } from '../../../schema/vocabulary.ts'
import { t as popup } from '../messages.ts'
import type { PageSession } from '../page/page-session.ts'
import { t } from './messages.ts'

export function MethodPicker({ session }: { session: PageSession }) {
  return (
    <section class="card padded">
      <div class="row">
        <h2 class="grow">
          <label for="method">{t.method}</label>
        </h2>
        <select
          id="method"
          aria-describedby="method-advice"
          value={session.state.method}
          onChange={(event) => session.chooseMethod(event.currentTarget.value as Method)}
        >
          {METHODS.map((name) => (
            <option key={name} value={name}>
              {popup.methods[name]}
            </option>
          ))}
        </select>
      </div>
      <p id="method-advice" class="muted">
        {t.methodAdvice}
      </p>
    </section>
  )
}
