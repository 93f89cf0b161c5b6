import { useSignal } from '@preact/signals';
import type { Asset, Author, EditSummary } from '@wingyard/game';
import { useRef } from 'preact/hooks';
import type { ServerApi } from '../page/server-api.ts';
import { useLoaded } from '../ui/requests.tsx';

const PAGE_SIZE = 25;

/** One page of a world's history, newest first, and the ways to another. */
export function useHistory(api: ServerApi) {
  const authorId = useSignal('');
  /** The last edit of each page before this one. */
  const cursors = useSignal<number[]>([]);
  /** All those on the pages seen so far. */
  const authors = useRef(new Map<string, Author>()).current;
  const uploads = useLoaded(() => api.json<Asset[]>('GET', api.inWorld('/assets')));

  const page = useLoaded(async () => {
    // One more than is shown tells whether there is another page.
    const query = new URLSearchParams({ limit: String(PAGE_SIZE + 1) });
    if (authorId.value) query.set('author', authorId.value);
    if (cursors.value.length > 0) query.set('below', String(cursors.value.at(-1)));
    const edits = await api.json<EditSummary[]>('GET', api.inWorld(`/history?${query}`));
    for (const { author } of edits) if (!authors.has(author.id)) authors.set(author.id, author);
    return edits;
  }, [authorId.value, cursors.value]);

  const edits = page.value?.slice(0, PAGE_SIZE);
  const nextCursor = page.value?.[PAGE_SIZE] && edits?.at(-1)?.id;
  return {
    edits,
    problem: page.problem,
    reload: page.reload,
    uploadNames: new Map(uploads.value?.map(({ id, name }) => [id, name])),
    authors: [...authors.values()],
    author: authors.get(authorId.value),
    hasNewer: cursors.value.length > 0,
    hasOlder: nextCursor !== undefined,
    showNewer() {
      cursors.value = cursors.value.slice(0, -1);
    },
    showOlder() {
      if (nextCursor && nextCursor !== cursors.value.at(-1)) cursors.value = [...cursors.value, nextCursor];
    },
    /** With an empty id, everyone's. */
    showNewest(byAuthor: string) {
      authorId.value = byAuthor;
      cursors.value = [];
    },
  };
}

export type History = ReturnType<typeof useHistory>;
