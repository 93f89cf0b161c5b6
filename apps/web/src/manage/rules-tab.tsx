/** Who may come into this world, and what they may say. */
import { CHAT_MODES, type ChatMode } from '@wingyard/game';
import type { Visit } from '../page/visit.ts';
import { Problem } from '../ui/requests.tsx';
import { PasswordSection } from './password-section.tsx';
import { PhraseEditor } from './phrase-editor.tsx';
import { SanctionList } from './sanction-list.tsx';
import { useSetting } from './use-setting.ts';

const CHAT_CHOICES: Record<ChatMode, { label: string; meaning: string }> = {
  free: { label: 'Free text', meaning: 'Players may type what they like.' },
  presets: { label: 'Presets only', meaning: 'Players may send only the emoji and the phrases.' },
  off: { label: 'Off', meaning: 'Nobody may send text, emoji or phrases.' },
};

export function RulesTab({ visit }: { visit: Visit }) {
  return (
    <>
      <section>
        <h2>
          Talk in <bdi>{visit.api.world}</bdi>
        </h2>
        <ChatChoice visit={visit} />
        <VoiceChoice visit={visit} />
        <PhraseEditor visit={visit} />
      </section>
      <PasswordSection visit={visit} />
      <SanctionList api={visit.api} />
    </>
  );
}

function ChatChoice({ visit }: { visit: Visit }) {
  const { value, change, problem } = useSetting(visit, 'chat');
  return (
    <>
      <fieldset class="choice chat-modes">
        <legend>Chat</legend>
        {CHAT_MODES.map((mode) => (
          <label key={mode}>
            <input type="radio" name="chat-mode" checked={mode === value} onChange={() => change(mode)} />
            {CHAT_CHOICES[mode].label}
          </label>
        ))}
      </fieldset>
      <p class="aside">{CHAT_CHOICES[value].meaning}</p>
      <Problem text={problem} />
    </>
  );
}

function VoiceChoice({ visit }: { visit: Visit }) {
  const { value, change, problem } = useSetting(visit, 'voice');
  return (
    <>
      <div class="choice">
        <label>
          <input type="checkbox" checked={value} onChange={() => change(!value)} />
          Players may talk by voice
        </label>
      </div>
      <Problem text={problem} />
    </>
  );
}
