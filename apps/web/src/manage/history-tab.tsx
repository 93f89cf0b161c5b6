import { useSignal } from '@preact/signals';
import type { Author } from '@wingyard/game';
import type { Visit } from '../page/visit.ts';
import { Confirmation } from '../ui/confirmation.tsx';
import { Problem, useTask } from '../ui/requests.tsx';
import { HistoryList } from './history-list.tsx';
import { Outcome } from './outcome.tsx';
import { type History, useHistory } from './use-history.ts';
import { describeStepBack, describeVia, type StepBack } from './wording.ts';

/** A step back that waits for the owner's yes. */
interface Proposal {
  title: string;
  action: string;
  effect: string;
  path: string;
  body?: unknown;
}

function restoring(edit: number): Proposal {
  const moment = edit === 0 ? 'the very beginning' : `just after edit ${edit}`;
  const effect = `The world goes back to ${moment}. Every later edit, by anyone, is taken back.`;
  return { title: 'Restore the world?', action: 'Restore', effect, path: `/history/${edit}/restore` };
}

function reverting({ id, name }: Author): Proposal {
  const effect = `Everything that “${name}” did in this world is taken back, apart from what others have changed since.`;
  return { title: 'Revert these edits?', action: 'Revert', effect, path: '/history/revert', body: { author: id } };
}

export function HistoryTab({ visit: { api, role } }: { visit: Visit }) {
  const history = useHistory(api);
  const proposal = useSignal<Proposal | null>(null);
  const result = useSignal<StepBack | null>(null);
  const undoing = useTask();
  const isOwner = role.value === 'owner';
  const { author } = history;

  const propose = (next: Proposal | null) => {
    proposal.value = next;
  };
  const stepBack = async (path: string, body?: unknown) => {
    result.value = await api.json<StepBack>('POST', api.inWorld(path), body);
    history.showNewest('');
  };
  const undo = () => undoing.run(() => stepBack(`/history/${result.value?.edit}/undo`));

  const asked = proposal.value;
  return (
    <>
      <div class="manage-form">
        <AuthorFilter history={history} />
        {isOwner && history.authors.length > 0 && (
          <button
            type="button"
            class="button small"
            disabled={!author}
            onClick={() => author && propose(reverting(author))}
          >
            Revert this builder’s edits
          </button>
        )}
      </div>
      {result.value && (
        <Outcome key={result.value} text={describeStepBack(result.value)}>
          {result.value.edit !== null && (
            <button type="button" class="button small" onClick={undo}>
              Undo that
            </button>
          )}
        </Outcome>
      )}
      <Problem text={undoing.problem} />
      <Problem text={history.problem} onRetry={history.reload} />
      <HistoryList history={history} onRestore={isOwner ? (edit) => propose(restoring(edit)) : undefined} />
      {asked && (
        <Confirmation
          title={asked.title}
          action={asked.action}
          onConfirm={() => stepBack(asked.path, asked.body)}
          onClose={() => propose(null)}
        >
          <p>{asked.effect}</p>
          <p>Nothing is lost: this is added to the history, and can itself be undone.</p>
        </Confirmation>
      )}
    </>
  );
}

function AuthorFilter({ history }: { history: History }) {
  return (
    <div class="manage-field">
      <label for="history-author">Edits by</label>
      <select
        id="history-author"
        value={history.author?.id ?? ''}
        onChange={(event) => history.showNewest(event.currentTarget.value)}
      >
        <option value="">Everyone</option>
        {history.authors.map((author) => (
          <option key={author.id} value={author.id}>
            {author.name}, via {describeVia(author)}
          </option>
        ))}
      </select>
    </div>
  );
}
