/** The quick chat's phrases. Nothing changes for players until the list is saved. */
import { useSignal } from '@preact/signals';
import { DEFAULT_PHRASES, MAX_PHRASES, PHRASE_LIMIT } from '@wingyard/game';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Visit } from '../page/visit.ts';
import { Problem, useTask } from '../ui/requests.tsx';
import { counted } from './wording.ts';

export function PhraseEditor({ visit }: { visit: Visit }) {
  const phrases = visit.standing.info.value?.settings.phrases ?? [];
  const isOpen = useSignal(false);
  const toggle = () => {
    isOpen.value = !isOpen.value;
  };
  const save = async (list: string[]) => {
    await visit.api.request('PATCH', visit.api.inWorld(), { phrases: list });
    await visit.refreshRole();
    isOpen.value = false;
  };
  return (
    <>
      <div class="manage-offer">
        <p>The quick chat has {counted(phrases.length, 'phrase')}.</p>
        <button type="button" class="button small" aria-expanded={isOpen.value} onClick={toggle}>
          {isOpen.value ? 'Cancel' : 'Edit phrases'}
        </button>
      </div>
      {isOpen.value && <PhraseForm phrases={phrases} onSave={save} />}
    </>
  );
}

function PhraseForm({ phrases, onSave }: { phrases: string[]; onSave(list: string[]): Promise<void> }) {
  const draft = useSignal(phrases);
  const task = useTask();
  const list = useRef<HTMLOListElement>(null);
  const addedCount = useSignal(0);
  useLayoutEffect(() => {
    if (addedCount.value > 0) list.current?.lastElementChild?.querySelector('input')?.focus();
  }, [addedCount.value]);

  const show = (next: readonly string[]) => {
    draft.value = [...next];
  };
  const add = () => {
    show([...draft.value, '']);
    addedCount.value++;
  };
  const save = () => onSave([...new Set(draft.value.map((phrase) => phrase.trim()))].filter(Boolean));

  return (
    <form class="phrase-form" onSubmit={task.onSubmit(save)}>
      <ol ref={list}>
        {draft.value.map((phrase, index) => (
          <PhraseRow
            key={index}
            number={index + 1}
            phrase={phrase}
            onInput={(text) => show(draft.value.map((other, at) => (at === index ? text : other)))}
            onRemove={() => show(draft.value.filter((_, at) => at !== index))}
          />
        ))}
      </ol>
      <p class="aside">
        Up to {MAX_PHRASES} phrases of {PHRASE_LIMIT} characters.
      </p>
      <div class="phrase-actions">
        <Problem text={task.problem} />
        <div class="button-row">
          <button type="button" class="button small" disabled={draft.value.length >= MAX_PHRASES} onClick={add}>
            Add a phrase
          </button>
          <button type="button" class="button small" onClick={() => show(DEFAULT_PHRASES)}>
            Reset
          </button>
          <button type="submit" class="button small primary">
            Save phrases
          </button>
        </div>
      </div>
    </form>
  );
}

interface RowProps {
  number: number;
  phrase: string;
  onInput(text: string): void;
  onRemove(): void;
}

function PhraseRow({ number, phrase, onInput, onRemove }: RowProps) {
  return (
    <li>
      <input
        type="text"
        dir="auto"
        autocomplete="off"
        aria-label={`Phrase ${number}`}
        maxLength={PHRASE_LIMIT}
        value={phrase}
        onInput={(event) => onInput(event.currentTarget.value)}
      />
      <button type="button" class="round" aria-label={`Remove phrase ${number}`} onClick={onRemove}>
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M7 7l10 10M17 7 7 17" />
        </svg>
      </button>
    </li>
  );
}
