import type { Signal } from '@preact/signals';
import { TEST_LINKS, type TestLinkName } from '@wingyard/net/testing';
import type { Diagnostics } from '../page/diagnostics.ts';

const LINK_NAMES = Object.keys(TEST_LINKS) as TestLinkName[];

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
