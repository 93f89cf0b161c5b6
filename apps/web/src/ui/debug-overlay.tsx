import type { Signal } from '@preact/signals';
import type { OutcomeCounts } from '@wingyard/game';
import { TEST_LINKS, type TestLinkName } from '@wingyard/net/testing';
import type { Diagnostics } from '../page/diagnostics.ts';

const LINK_NAMES = Object.keys(TEST_LINKS) as TestLinkName[];
const OUTCOMES: (keyof OutcomeCounts)[] = ['none', 'blend', 'sleep', 'coast', 'snap'];

interface Props {
  diagnostics: Diagnostics;
  testLink: Signal<TestLinkName | null>;
}

export function DebugOverlay({ diagnostics, testLink }: Props) {
  const choose = (select: HTMLSelectElement) => {
    testLink.value = LINK_NAMES.find((name) => name === select.value) ?? null;
    // Hands the keys back to the game.
    select.blur();
  };
  return (
    <aside class="debug" aria-label="Debug">
      <table>
        <tbody>
          {diagnostics.rows.value.map(([label, value]) => (
            <tr key={label}>
              <th scope="row">{label}</th>
              <td>{value}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <OutcomeTable diagnostics={diagnostics} />
      <div>
        <label for="test-link">Test link</label>
        <select id="test-link" value={testLink.value ?? 'off'} onChange={(event) => choose(event.currentTarget)}>
          {['off', ...LINK_NAMES].map((name) => (
            <option key={name} value={name}>
              {name}
            </option>
          ))}
        </select>
      </div>
    </aside>
  );
}

function OutcomeTable({ diagnostics }: Pick<Props, 'diagnostics'>) {
  const counts = diagnostics.outcomes.value;
  if (!counts) return null;
  return (
    <table class="outcomes" aria-label="Outcomes">
      <thead>
        <tr>
          <th scope="col">Outcome</th>
          <th scope="col">Props</th>
          <th scope="col">Vehicles</th>
        </tr>
      </thead>
      <tbody>
        {OUTCOMES.map((outcome) => (
          <tr key={outcome}>
            <th scope="row">{outcome}</th>
            <td>{counts.props[outcome]}</td>
            <td>{counts.vehicles[outcome]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
