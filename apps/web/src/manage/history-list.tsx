import type { ComponentChildren } from 'preact';
import { useRef } from 'preact/hooks';
import type { History } from './use-history.ts';
import { describeEdit, describeTime, describeVia } from './wording.ts';

interface Props {
  history: History;
  /** Absent for those who may not. 0 is the beginning. */
  onRestore?(edit: number): void;
}

export function HistoryList({ history, onRestore }: Props) {
  const list = useRef<HTMLOListElement>(null);
  const { edits, hasNewer, hasOlder } = history;
  if (!edits) return history.problem ? null : <p class="aside">Loading…</p>;
  if (edits.length === 0) return <p class="aside">Nothing has been built here yet. Every edit will be listed here.</p>;

  const turnPage = (turn: () => void) => {
    turn();
    list.current?.focus({ preventScroll: true });
    list.current?.parentElement?.scrollTo(0, 0);
  };
  return (
    <>
      <ol class="manage-rows" aria-label="Edits" ref={list} tabIndex={-1}>
        {edits.map((edit) => (
          <Row key={edit.id} edit={edit.id} what={describeEdit(edit, history.uploadNames)} onRestore={onRestore}>
            <bdi>{edit.author.name}</bdi>, via <bdi>{describeVia(edit.author)}</bdi>
            <br />
            Edit {edit.id} · {describeTime(edit.at)}
          </Row>
        ))}
        {!hasOlder && !history.author && (
          <Row edit={0} what="The very beginning" onRestore={onRestore}>
            Before any edit
          </Row>
        )}
      </ol>
      {(hasNewer || hasOlder) && (
        <div class="button-row">
          <button type="button" class="button small" disabled={!hasNewer} onClick={() => turnPage(history.showNewer)}>
            Newer
          </button>
          <button type="button" class="button small" disabled={!hasOlder} onClick={() => turnPage(history.showOlder)}>
            Older
          </button>
        </div>
      )}
    </>
  );
}

interface RowProps extends Pick<Props, 'onRestore'> {
  edit: number;
  what: string;
  children: ComponentChildren;
}

function Row({ edit, what, onRestore, children }: RowProps) {
  return (
    <li>
      <div id={`edit-${edit}`}>
        <strong>{what}</strong>
        <small>{children}</small>
      </div>
      {onRestore && (
        <button type="button" class="button small" aria-describedby={`edit-${edit}`} onClick={() => onRestore(edit)}>
          Restore to here
        </button>
      )}
    </li>
  );
}
